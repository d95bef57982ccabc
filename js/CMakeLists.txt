# The addon. `./dev js` puts it in the package. An unsanitized Node could not load a sanitized one.
if(PLINTH_SANITIZE)
  return()
endif()

find_path(NODE_API_INCLUDE_DIR node_api.h PATH_SUFFIXES node)
find_program(NODE_EXECUTABLE node)
if(NOT NODE_API_INCLUDE_DIR OR NOT NODE_EXECUTABLE)
  message(STATUS "Node.js or its headers were not found, so the addon is left out")
  return()
endif()

add_library(plinth_node MODULE native/addon.cpp native/functions.cpp native/ragdolls.cpp native/streaming.cpp
            ../src/assets/unavailable/hull_cutting.cpp)
plinth_configure(plinth_node)
target_include_directories(plinth_node PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(plinth_node SYSTEM PRIVATE ${NODE_API_INCLUDE_DIR})
target_link_libraries(plinth_node PRIVATE plinth_capi plinth_capi_components plinth_capi_files)
set_target_properties(plinth_node PROPERTIES PREFIX "" OUTPUT_NAME plinth SUFFIX .node
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/addon)
plinth_link_addon(plinth_node)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  add_custom_command(TARGET plinth_node POST_BUILD COMMAND ${CMAKE_COMMAND} -DADDON=$<TARGET_FILE:plinth_node>
                             -P ${CMAKE_CURRENT_SOURCE_DIR}/native/rpath.cmake)
endif()
include(native/libraries.cmake)

file(GLOB suites CONFIGURE_DEPENDS test/*.test.ts)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME JavaScript.${name} COMMAND ${NODE_EXECUTABLE} --expose-gc --test-reporter=spec ${suite})
  set_tests_properties(JavaScript.${name} PROPERTIES LABELS js ENVIRONMENT PLINTH_BUILD=${PROJECT_BINARY_DIR})
endforeach()
