# What the tool and the playground share: writing files and printing without harm.
add_library(apps-common STATIC interruption.cpp output_file.cpp printable.cpp streams.cpp)
plinth_configure(apps-common)
target_include_directories(apps-common PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(apps-common PUBLIC plinth::core PRIVATE plinth::assets)
