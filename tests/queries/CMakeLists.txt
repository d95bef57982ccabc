plinth_test(queries batches.cpp closest_points.cpp lists.cpp)
target_link_libraries(queries-tests PRIVATE plinth::core)
