find_package(EnTT CONFIG REQUIRED)
plinth_library(ecs authoring.cpp bodies.cpp bridge.cpp checkpoint.cpp colliders.cpp hierarchy.cpp
               joints.cpp pair_rules.cpp physics.cpp queries.cpp ragdoll_limbs.cpp ragdolls.cpp shapes.cpp
               transform.cpp transform_cache.cpp tree.cpp trial.cpp vehicles.cpp world_undo.cpp write_back.cpp)
target_link_libraries(plinth_ecs PUBLIC plinth::core EnTT::EnTT)
target_compile_options(plinth_ecs PRIVATE $<$<CONFIG:Release>:-O2>)
