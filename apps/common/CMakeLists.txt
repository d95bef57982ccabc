# What the tool and the playground share: output files, escaping of users' text, and the operating system.
add_library(apps-common STATIC interruption.cpp output_file.cpp platform.cpp printable.cpp)
# It includes windows.h there, whose macros must not reach the other files.
set_source_files_properties(platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
plinth_configure(apps-common)
target_include_directories(apps-common PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(apps-common PUBLIC plinth::core PRIVATE plinth::assets)
