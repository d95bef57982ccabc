plinth_library(protocol ../protocol/reader.cpp ../protocol/validate.cpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../debug/*.cpp)
plinth_library(core ${sources})

find_package(Threads REQUIRED)
find_path(PLINTH_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_include_directories(plinth_core SYSTEM PRIVATE ${PLINTH_XXHASH_INCLUDE_DIR})
target_link_libraries(plinth_core PUBLIC plinth::protocol PRIVATE Jolt::Jolt Threads::Threads)
# Jolt exports no type information to derive from.
target_compile_options(plinth_core PRIVATE ${plinth_flags_no_rtti} ${plinth_flags_step})

# One unit for each part: its files inline into each other, and Jolt's headers are read once.
set_target_properties(plinth_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME part)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${part})
endforeach()

plinth_compile_for_any_cpu(platform/cpu.cpp)

# Unoptimised and sanitized, a crowd's minute takes four.
if(PLINTH_SANITIZE)
  foreach(part broad_phase characters collision contacts joints solver)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/plinth_core.dir/Unity/unity_${part}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS -O1)
  endforeach()
endif()
