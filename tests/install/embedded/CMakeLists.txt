# An engine that has its own Jolt::Jolt target, and builds a clone of Plinth as part of itself.
cmake_minimum_required(VERSION 3.25)
project(engine LANGUAGES CXX)

find_library(jolt_library Jolt REQUIRED)
find_path(jolt_headers Jolt/Jolt.h REQUIRED)
add_library(engine_jolt INTERFACE)
add_library(Jolt::Jolt ALIAS engine_jolt)
target_link_libraries(engine_jolt INTERFACE ${jolt_library} pthread)
target_include_directories(engine_jolt SYSTEM INTERFACE ${jolt_headers})
target_compile_definitions(engine_jolt INTERFACE JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM
                           JPH_NO_DEBUG)
target_compile_options(engine_jolt INTERFACE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c)

set(CMAKE_DISABLE_FIND_PACKAGE_Jolt ON)
set(PLINTH_COMPONENTS assets)
add_subdirectory(plinth EXCLUDE_FROM_ALL)
add_subdirectory(plinth/examples/first_game)
