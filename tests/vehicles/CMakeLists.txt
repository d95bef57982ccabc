plinth_test(vehicles driving.cpp ground.cpp lifetimes.cpp manual.cpp)
target_link_libraries(vehicles-tests PRIVATE test-support)
