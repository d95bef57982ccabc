plinth_test(streaming bases.cpp cooking.cpp levels.cpp manual.cpp public_files.cpp)
target_link_libraries(streaming-tests PRIVATE plinth::assets plinth::replay test-support)
target_include_directories(streaming-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
