# Compiles the components, gameplay, importers and scripts for wasm32, and links them with the core into
# plinth-full.wasm. cmake/Wasm.cmake includes it before src/capi, which gives these libraries their C functions.

# Only header-only packages are borrowed. src/assets/wasm takes the place of the compiled ones.
set(full_headers ${PROJECT_BINARY_DIR}/borrowed-full)
file(MAKE_DIRECTORY ${full_headers})
foreach(name entt glm nlohmann simdutf simdutf.h)
  file(CREATE_LINK ${PLINTH_NATIVE_HEADERS}/${name} ${full_headers}/${name} SYMBOLIC)
endforeach()
add_library(plinth_full_headers INTERFACE)
target_include_directories(plinth_full_headers SYSTEM INTERFACE ${full_headers})
target_compile_definitions(plinth_full_headers INTERFACE JSON_NO_IO)

file(GLOB ecs_sources CONFIGURE_DEPENDS src/ecs/*.cpp)
file(GLOB gameplay_sources CONFIGURE_DEPENDS src/gameplay/*.cpp)
file(GLOB_RECURSE assets_sources CONFIGURE_DEPENDS src/assets/*.cpp)
list(FILTER assets_sources EXCLUDE REGEX "/src/assets/(assimp_|fbx_|entities/|files/disk|hulls/|libraries/)")
file(GLOB import_entities_sources CONFIGURE_DEPENDS src/assets/entities/*.cpp)
file(GLOB_RECURSE script_sources CONFIGURE_DEPENDS src/script/*.cpp)
# These serve `plinth dump` and `plinth diff`.
list(FILTER script_sources EXCLUDE REGEX "/src/script/(difference|dump|recorded).cpp$")

foreach(library ecs gameplay assets import_entities script)
  plinth_library(${library} ${${library}_sources})
  target_link_libraries(plinth_${library} PUBLIC plinth::core plinth_full_headers)
  target_compile_options(plinth_${library} PRIVATE ${plinth_flags_no_rtti} $<$<BOOL:${PLINTH_WASM_JOLT}>:-Oz>)
endforeach()
if(PLINTH_WASM_JOLT)
  # A step runs these for every body that moves, and -Oz would leave a call for each look-up of a component.
  set(warm_sources hierarchy transform transform_cache tree write_back)
  list(TRANSFORM warm_sources REPLACE ".+" "src/ecs/\\0.cpp")
  set_source_files_properties(${ecs_sources} PROPERTIES UNITY_GROUP cold)
  set_source_files_properties(${warm_sources} PROPERTIES UNITY_GROUP warm)
  set_target_properties(plinth_ecs PROPERTIES UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${PROJECT_BINARY_DIR}/CMakeFiles/plinth_ecs.dir/Unity/unity_warm_cxx.cxx PROPERTIES
                              COMPILE_OPTIONS -Os)
endif()
target_link_libraries(plinth_gameplay PUBLIC plinth::ecs)
target_link_libraries(plinth_assets PRIVATE Jolt::Jolt)
target_link_libraries(plinth_import_entities PUBLIC plinth::assets plinth::ecs)
target_link_libraries(plinth_script PUBLIC plinth::assets plinth::gameplay plinth::replay)

function(plinth_full_wasm_module)
  set(parts plinth_capi_components plinth_capi_files)
  foreach(part IN LISTS parts)
    target_compile_options(${part} PRIVATE -Oz ${plinth_flags_no_rtti})
  endforeach()
  plinth_wasm_module(plinth-full LIBRARIES ${parts})
endfunction()
