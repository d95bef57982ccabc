find_package(CLI11 CONFIG REQUIRED)
find_package(indicators CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
plinth_program(plinth ${sources})
target_link_libraries(plinth PRIVATE apps-common plinth::script plinth::replay CLI11::CLI11 indicators::indicators)
target_compile_options(plinth PRIVATE $<$<CONFIG:Release>:-O1>)
# Parsing a command line is quicker than optimising the parser.
set_source_files_properties(main.cpp progress.cpp PROPERTIES COMPILE_OPTIONS -O0)
