plinth_test(ragdolls fitting.cpp locked_axes.cpp manual.cpp motion.cpp targets.cpp)
target_link_libraries(ragdolls-tests PRIVATE test-support)
