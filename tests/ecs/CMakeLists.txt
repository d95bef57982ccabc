plinth_test(ecs bodies.cpp changes.cpp contact_rules.cpp ragdolls.cpp trials.cpp vehicles.cpp world.cpp)
target_link_libraries(ecs-tests PRIVATE plinth::ecs)
