add_library(bench-harness OBJECT harness.cpp)
plinth_configure(bench-harness)
target_include_directories(bench-harness PUBLIC .)

file(GLOB workloads CONFIGURE_DEPENDS *.cpp)
list(FILTER workloads EXCLUDE REGEX "/harness.cpp$")
plinth_program(plinth-bench ${workloads})
target_link_libraries(plinth-bench PRIVATE bench-harness plinth::core plinth::replay playground-frame)
target_compile_definitions(plinth-bench PRIVATE PLINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

plinth_program(plain-jolt plain_jolt/workloads.cpp)
target_link_libraries(plain-jolt PRIVATE bench-harness Jolt::Jolt)
target_compile_options(plain-jolt PRIVATE -fno-rtti)
