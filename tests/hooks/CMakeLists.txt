# An allocator serves the whole process, so it has a program to itself.
plinth_test(hooks hooks.cpp)
target_link_libraries(hooks-tests PRIVATE test-support)
