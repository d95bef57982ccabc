plinth_test(ecs bodies.cpp changes.cpp trials.cpp world.cpp)
target_link_libraries(ecs-tests PRIVATE plinth::ecs)
