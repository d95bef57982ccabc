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

if(EMSCRIPTEN)
  return()
endif()

# libplinth, which exports plinth.h and nothing else.
add_library(plinth_c SHARED)
add_library(plinth::c ALIAS plinth_c)
set_target_properties(plinth_c PROPERTIES OUTPUT_NAME plinth EXPORT_NAME c VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(plinth_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(plinth_c PRIVATE $<BUILD_INTERFACE:plinth_capi>)
if(with_components)
  target_link_libraries(plinth_c PRIVATE $<BUILD_INTERFACE:plinth_capi_components>)
endif()
plinth_export_c_interface(plinth_c)
plinth_mark_required_cpu(plinth_c)
