# plinth_c_part(NAME LIBRARY SOURCES...) makes plinth_NAME, the objects that give one library its C functions.
function(plinth_c_part name library)
  add_library(plinth_${name} OBJECT ${ARGN})
  plinth_configure(plinth_${name})
  target_include_directories(plinth_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(plinth_${name} PRIVATE PLINTH_EXPORT)
  target_link_libraries(plinth_${name} PUBLIC ${library})
  # These mostly pass values on, and would take long to optimise for speed.
  if(NOT EMSCRIPTEN AND NOT MSVC)
    target_compile_options(plinth_${name} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

plinth_c_part(capi plinth::replay definitions.cpp levels.cpp library.cpp queries.cpp ragdolls.cpp recordings.cpp
              snapshots.cpp world.cpp functions/codec.cpp functions/core.cpp functions/dispatch.cpp)

set(with_components OFF)
if(PLINTH_BUILD_ALL OR TARGET plinth::gameplay)
  set(with_components ON)
  file(GLOB sources CONFIGURE_DEPENDS functions/components/*.cpp)
  if(EMSCRIPTEN)
    list(APPEND sources wasm/damage_rule.cpp)
  endif()
  plinth_c_part(capi_components plinth::gameplay ${sources})
endif()

set(with_files OFF)
if(PLINTH_BUILD_ALL OR TARGET plinth::script)
  set(with_files ON)
  plinth_c_part(capi_files "plinth::import_entities;plinth::script" functions/assets/importers.cpp
                functions/scripts/player.cpp)
endif()

if(EMSCRIPTEN)
  return()
endif()

# plinth_c_library(NAME FILE PARTS...) makes plinth::NAME, a shared library that exports the C interface and nothing else.
function(plinth_c_library name file)
  add_library(plinth_${name} SHARED)
  add_library(plinth::${name} ALIAS plinth_${name})
  set_target_properties(plinth_${name} PROPERTIES OUTPUT_NAME ${file} EXPORT_NAME ${name} VERSION ${PROJECT_VERSION}
                        SOVERSION ${PROJECT_VERSION_MAJOR})
  target_include_directories(plinth_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  foreach(part IN LISTS ARGN)
    target_link_libraries(plinth_${name} PRIVATE $<BUILD_INTERFACE:plinth_${part}>)
  endforeach()
  plinth_export_c_interface(plinth_${name})
  plinth_mark_required_cpu(plinth_${name})
endfunction()

if(with_components)
  plinth_c_library(c plinth capi capi_components)
else()
  plinth_c_library(c plinth capi)
endif()
# Apart, since the importers bring many large libraries with them.
if(with_files)
  plinth_c_library(c_full plinth_full capi capi_components capi_files)
endif()
