find_package(nlohmann_json CONFIG REQUIRED)

plinth_test(tool cooking.cpp outputs.cpp process.cpp terminal.cpp)
target_link_libraries(tool-tests PRIVATE plinth::script nlohmann_json::nlohmann_json)
target_include_directories(tool-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(tool-tests PRIVATE PLINTH_TOOL="$<TARGET_FILE:plinth>")
add_dependencies(tool-tests plinth)
