plinth_test(script hulls.cpp lines.cpp playing.cpp reading.cpp samples.cpp scenes.cpp traces.cpp)
target_link_libraries(script-tests PRIVATE plinth::script test-support)
target_include_directories(script-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
