plinth_test(water floating.cpp manual.cpp pools.cpp)
target_link_libraries(water-tests PRIVATE test-support)
