plinth_test(streaming bases.cpp cooking.cpp levels.cpp manual.cpp)
target_link_libraries(streaming-tests PRIVATE plinth::replay test-support)
target_include_directories(streaming-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
