plinth_test(core bodies.cpp events.cpp inspection.cpp materials.cpp queries.cpp refusals.cpp rows.cpp runner.cpp
            shapes.cpp wire.cpp)
# It also runs under ThreadSanitizer.
plinth_test(threads threads.cpp)
plinth_test(characters character_crowds.cpp character_events.cpp character_levels.cpp character_movers.cpp
            character_platforms.cpp character_prediction.cpp character_props.cpp character_rules.cpp
            character_walking.cpp character_yielding.cpp)
plinth_test(joints joint_lifetimes.cpp joint_motion.cpp)
plinth_test(rollback properties.cpp snapshots.cpp)
plinth_test(solver solver_bad_scenes.cpp solver_edge_cases.cpp solver_impacts.cpp solver_joints.cpp solver_resting.cpp
            solver_rolling.cpp solver_sweeps.cpp)
plinth_test(rules contact_rules.cpp)
if(TARGET plinth_replay)
  plinth_test(migration migration.cpp)
  target_link_libraries(migration-tests PRIVATE plinth::replay test-support)
endif()
# It replaces operator new, so it has a program to itself.
plinth_test(allocation allocation.cpp)

target_include_directories(threads-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)

foreach(label core threads characters joints rollback solver rules allocation)
  target_link_libraries(${label}-tests PRIVATE test-support)
endforeach()
