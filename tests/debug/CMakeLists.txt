plinth_test(debug lines.cpp)
target_link_libraries(debug-tests PRIVATE test-support)
