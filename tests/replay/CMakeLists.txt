plinth_test(replay recordings.cpp)
target_link_libraries(replay-tests PRIVATE plinth::replay test-support)
target_include_directories(replay-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
