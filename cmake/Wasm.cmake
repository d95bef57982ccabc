# The Emscripten build. It always makes the guests and compiles the core and the C ABI for wasm32.
# It links them into plinth.wasm when it is given a wasm32 Jolt.
set(PLINTH_WASM_JOLT "" CACHE PATH "Where a wasm32 Jolt 5.5.0 is installed")
set(PLINTH_NATIVE_HEADERS ${PROJECT_SOURCE_DIR}/.deps/include CACHE PATH "Where xxhash.h and the packaged Jolt/ are")

include(cmake/WasmSize.cmake)

set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)
set(standalone_module --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH)

# plinth_guest(NAME SOURCES...) makes NAME.wasm, with the flags that docs/guests.md gives.
function(plinth_guest name)
  plinth_program(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_options(${name} PRIVATE -fno-exceptions)
  target_link_options(${name} PRIVATE ${standalone_module} -sINITIAL_HEAP=65536 -Wl,--stack-first)
endfunction()

add_subdirectory(examples/guest)
plinth_guest(probe js/test/probe_guest.cpp)

# The native include folder has headers that would hide Emscripten's own, so take only what is needed from it.
set(PLINTH_XXHASH_INCLUDE_DIR ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${PLINTH_XXHASH_INCLUDE_DIR})
file(CREATE_LINK ${PLINTH_NATIVE_HEADERS}/xxhash.h ${PLINTH_XXHASH_INCLUDE_DIR}/xxhash.h SYMBOLIC)
add_compile_options(-fwasm-exceptions -msimd128 -msse4.2)
add_compile_definitions(PLINTH_WASM_MODULE)

if(PLINTH_WASM_JOLT)
  file(GLOB jolt_package ${PLINTH_WASM_JOLT}/lib*/cmake/Jolt/JoltConfig.cmake)
  if(NOT jolt_package)
    message(FATAL_ERROR "PLINTH_WASM_JOLT: ${PLINTH_WASM_JOLT} has no lib/cmake/Jolt/JoltConfig.cmake")
  endif()
  cmake_path(GET jolt_package PARENT_PATH Jolt_DIR)
  include(cmake/Jolt.cmake)
  get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  get_target_property(jolt_options Jolt::Jolt INTERFACE_COMPILE_OPTIONS)
  file(STRINGS ${PLINTH_WASM_JOLT}/include/Jolt/Core/Core.h jolt_version REGEX "define JPH_VERSION_(MAJOR|MINOR|PATCH) ")
  if(NOT jolt_definitions MATCHES JPH_CROSS_PLATFORM_DETERMINISTIC OR NOT jolt_options MATCHES -msimd128
     OR NOT jolt_version MATCHES "MAJOR 5;.*MINOR 5;.*PATCH 0$")
    message(FATAL_ERROR "PLINTH_WASM_JOLT: must be Jolt 5.5.0 for wasm32, cross-platform deterministic and with SIMD")
  endif()
  add_compile_options(${wasm_compile_options})
  plinth_match_virtual_function_elimination()
else()
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/packaged)
  file(CREATE_LINK ${PLINTH_NATIVE_HEADERS}/Jolt ${PROJECT_BINARY_DIR}/packaged/Jolt SYMBOLIC)
  add_library(Jolt::Jolt INTERFACE IMPORTED)
  target_include_directories(Jolt::Jolt INTERFACE ${PROJECT_BINARY_DIR}/packaged)
  target_compile_definitions(Jolt::Jolt INTERFACE JPH_CROSS_PLATFORM_DETERMINISTIC)
  # Nothing will run this code.
  add_compile_options(-O0)
endif()

add_subdirectory(src/world)
plinth_divide_core_by_speed()

file(GLOB replay_sources CONFIGURE_DEPENDS src/replay/*.cpp)
list(FILTER replay_sources EXCLUDE REGEX "/(files|zstd).cpp$")
plinth_library(replay ${replay_sources} src/capi/wasm/compression.cpp)
target_link_libraries(plinth_replay PUBLIC plinth::core)
target_include_directories(plinth_replay SYSTEM PRIVATE ${PLINTH_XXHASH_INCLUDE_DIR})

include(cmake/WasmFull.cmake)
add_subdirectory(src/capi)

add_library(plinth_jolt_glue OBJECT src/capi/wasm/allocator.cpp src/capi/wasm/shapes.cpp)
plinth_configure(plinth_jolt_glue)
target_link_libraries(plinth_jolt_glue PRIVATE Jolt::Jolt)
target_compile_options(plinth_jolt_glue PRIVATE -fno-rtti)

# plinth_c_functions(VARIABLE HEADERS...) sets VARIABLE to the names of the functions that the C headers declare.
function(plinth_c_functions variable)
  set(declarations)
  foreach(header IN LISTS ARGN)
    file(STRINGS ${header} lines REGEX "^PLINTH_API ")
    string(APPEND declarations "${lines}")
  endforeach()
  string(REGEX MATCHALL "plinth_[a-z0-9_]+\\(" functions "${declarations}")
  list(TRANSFORM functions REPLACE "\\($" "")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${functions} PARENT_SCOPE)
endfunction()

# plinth_wasm_module(NAME [EXPORTS FUNCTIONS...] [LIBRARIES TARGETS...]) links the core, its C interface and the
# libraries into NAME.wasm. The module exports the core's C functions and those given, which are named as in C.
function(plinth_wasm_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "EXPORTS;LIBRARIES")
  plinth_c_functions(exports ${PROJECT_SOURCE_DIR}/include/plinth/plinth.h
                     ${PROJECT_SOURCE_DIR}/include/plinth/c/definitions.h ${PROJECT_SOURCE_DIR}/include/plinth/c/calls.h)
  list(APPEND exports ${module_EXPORTS} malloc free)
  list(TRANSFORM exports PREPEND _)
  list(JOIN exports "," exports)

  add_executable(${name} $<TARGET_OBJECTS:plinth_jolt_glue>)
  target_link_libraries(${name} PRIVATE ${module_LIBRARIES} plinth_capi)
  target_link_options(${name} PRIVATE ${standalone_module} -fwasm-exceptions -msimd128 -sSTACK_SIZE=1MB
                      -sINITIAL_HEAP=1MB -sEXPORTED_FUNCTIONS=${exports} ${wasm_link_options})
endfunction()

if(PLINTH_WASM_JOLT)
  foreach(library protocol replay capi jolt_glue)
    target_compile_options(plinth_${library} PRIVATE ${wasm_cold_options})
  endforeach()
  plinth_wasm_module(plinth)
  plinth_full_wasm_module()
endif()
