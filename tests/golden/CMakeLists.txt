plinth_test(golden golden.cpp)
target_link_libraries(golden-tests PRIVATE test-support plinth::script)
