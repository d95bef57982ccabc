find_package(assimp CONFIG REQUIRED)
find_package(coacd CONFIG REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(simdutf CONFIG REQUIRED)
find_package(uriparser CONFIG REQUIRED COMPONENTS char)

file(GLOB sources CONFIGURE_DEPENDS *.cpp files/*.cpp gltf/*.cpp hulls/*.cpp level/*.cpp libraries/*.cpp)
plinth_library(assets ${sources})
# The only user of CoACD stays an object of its own, so that the addon can link unavailable/hull_cutting.cpp in its place.
set_source_files_properties(hulls/cut.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(plinth_assets PUBLIC plinth::core
                      PRIVATE assimp::assimp CoACD::_coacd Jolt::Jolt draco::draco meshoptimizer::meshoptimizer
                              simdutf::simdutf uriparser::uriparser $<BUILD_INTERFACE:glm::glm-header-only>
                              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Building meshes is the solver's work, and takes most of a load.
target_compile_options(plinth_assets PRIVATE $<$<CONFIG:Release>:-O2>)

# Apart, so that plinth::assets needs no EnTT.
if(NOT PLINTH_BUILD_ALL AND NOT TARGET plinth::ecs)
  return()
endif()
plinth_library(import_entities entities/import_entities.cpp entities/layer_matrix.cpp)
target_link_libraries(plinth_import_entities PUBLIC plinth::assets plinth::ecs
                      PRIVATE $<BUILD_INTERFACE:glm::glm-header-only>)
target_compile_options(plinth_import_entities PRIVATE $<$<CONFIG:Release>:-O1>)
