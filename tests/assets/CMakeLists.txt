find_package(draco CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
plinth_test(assets ${sources})
target_link_libraries(assets-tests PRIVATE test-support plinth::import_entities plinth::gameplay draco::draco
                      meshoptimizer::meshoptimizer)
set_source_files_properties(inspect.cpp PROPERTIES COMPILE_DEFINITIONS PLINTH_TOOL="$<TARGET_FILE:plinth>")
add_dependencies(assets-tests plinth)
