# A library, so that Jolt's compile flags stay off the tests.
add_library(oracle-jolt STATIC plain_jolt.cpp)
plinth_configure(oracle-jolt)
target_link_libraries(oracle-jolt PUBLIC plinth::protocol PRIVATE Jolt::Jolt)
target_include_directories(oracle-jolt PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(oracle-jolt PRIVATE -fno-rtti -O0)

plinth_test(oracle comparisons.cpp)
target_link_libraries(oracle-tests PRIVATE oracle-jolt test-support)
# Jolt's headers need other flags than those were compiled with.
set_target_properties(oracle-tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
