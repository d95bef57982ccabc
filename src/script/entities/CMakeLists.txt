target_sources(plinth_script PRIVATE advice.cpp reader.cpp report.cpp runs.cpp scene.cpp)
target_link_libraries(plinth_script PUBLIC plinth::gameplay)
set_source_files_properties(advice.cpp reader.cpp report.cpp runs.cpp scene.cpp TARGET_DIRECTORY plinth_script
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
