cmake_minimum_required(VERSION 3.25)
project(plinth VERSION 1.0.0 DESCRIPTION "3D physics for game engines, on Jolt" LANGUAGES C CXX)

option(PLINTH_BUILD_ALL "Build the importers, components, tools, examples and tests, not only the core"
       ${PROJECT_IS_TOP_LEVEL})
set(PLINTH_COMPONENTS "" CACHE STRING "Without PLINTH_BUILD_ALL, the libraries to build beside the core")
option(PLINTH_BUILD_TESTS "Without PLINTH_BUILD_ALL, build the tests of the core and of those libraries" OFF)
option(PLINTH_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(PLINTH_PLAIN_SIMD "Write the step's vectors in plain C++, which gives the same results more slowly" OFF)
set(PLINTH_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Targets.cmake)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(cmake/Wasm.cmake)
  return()
endif()
include(cmake/Jolt.cmake)

add_subdirectory(src/world)

if(PLINTH_BUILD_ALL)
  enable_testing()
  file(GLOB parts CONFIGURE_DEPENDS src/*/CMakeLists.txt apps/*/CMakeLists.txt tools/CMakeLists.txt
       js/CMakeLists.txt bench/CMakeLists.txt examples/*/CMakeLists.txt tests/*/CMakeLists.txt)
  list(FILTER parts EXCLUDE REGEX "/src/world/")
  foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
else()
  include(cmake/Components.cmake)
endif()

if(PLINTH_INSTALL)
  include(cmake/Install.cmake)
endif()
