add_library(plinth_capi OBJECT definitions.cpp levels.cpp library.cpp queries.cpp ragdolls.cpp recordings.cpp snapshots.cpp world.cpp)
plinth_configure(plinth_capi)
target_include_directories(plinth_capi PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(plinth_capi PRIVATE PLINTH_EXPORT)
target_link_libraries(plinth_capi PUBLIC plinth::replay)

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
plinth_export_c_interface(plinth_c)
plinth_mark_required_cpu(plinth_c)
