find_package(EnTT CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

plinth_library(script difference.cpp dump.cpp fields.cpp files.cpp hulls.cpp idle_motors.cpp inputs.cpp json.cpp
               json_parser.cpp json_text.cpp lines.cpp op_reader.cpp player.cpp recorded.cpp script.cpp)
target_link_libraries(plinth_script PUBLIC plinth::core plinth::replay EnTT::EnTT
                      PRIVATE plinth::assets $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# These walk every command's fields or run once, and would take longer to optimise than to run.
set_source_files_properties(difference.cpp dump.cpp op_reader.cpp player.cpp recorded.cpp script.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

add_subdirectory(entities)

# At -O1, g++ takes an empty std::optional that can hold a vector for uninitialised (its bug 80635).
set_property(SOURCE op_reader.cpp entities/reader.cpp APPEND PROPERTY COMPILE_OPTIONS
             $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
