# Sanitized times would mean nothing.
if(PLINTH_SANITIZE)
  return()
endif()

add_library(bench-harness OBJECT harness.cpp)
plinth_configure(bench-harness)
target_include_directories(bench-harness PUBLIC .)

add_library(bench-scenes OBJECT scenes.cpp)
plinth_configure(bench-scenes)
target_link_libraries(bench-scenes PUBLIC plinth::core)

file(GLOB workloads CONFIGURE_DEPENDS *.cpp)
list(FILTER workloads EXCLUDE REGEX "/(harness|scenes).cpp$")
plinth_program(plinth-bench ${workloads})
target_link_libraries(plinth-bench PRIVATE bench-harness bench-scenes plinth::ecs plinth::replay)

# Apart, since the importers' libraries would count in the peak memory of every workload.
plinth_program(plinth-bench-levels levels/frame.cpp levels/load.cpp levels/stream.cpp)
target_link_libraries(plinth-bench-levels PRIVATE bench-harness bench-scenes playground-frame plinth::assets
                      jolt-mesh-building)
target_compile_definitions(plinth-bench-levels PRIVATE PLINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

plinth_program(plain-jolt plain_jolt/traffic.cpp plain_jolt/workloads.cpp)
target_link_libraries(plain-jolt PRIVATE bench-harness Jolt::Jolt)
target_compile_options(plain-jolt PRIVATE -fno-rtti)

# A library, so that Jolt's compile flags stay off the workloads.
add_library(jolt-mesh-building STATIC plain_jolt/mesh_building.cpp)
plinth_configure(jolt-mesh-building)
target_link_libraries(jolt-mesh-building PRIVATE Jolt::Jolt)
target_compile_options(jolt-mesh-building PRIVATE -fno-rtti)
