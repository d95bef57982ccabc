# It ships in nothing and is slow to compile, so the sanitizers leave it out.
if(PLINTH_SANITIZE)
  return()
endif()

file(GLOB writers CONFIGURE_DEPENDS */*.cpp)
# It takes the few sources it needs, so that it runs before the libraries are built.
plinth_program(plinth-generate generate.cpp ${writers} ../src/assets/encoding.cpp ../src/script/json_text.cpp)
target_include_directories(plinth-generate PRIVATE . ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
find_package(EnTT CONFIG REQUIRED)
find_package(simdutf CONFIG REQUIRED)
target_link_libraries(plinth-generate PRIVATE EnTT::EnTT simdutf::simdutf)
target_compile_definitions(plinth-generate PRIVATE PLINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(plinth-generate PRIVATE -O0)

add_test(NAME Generated.FilesAreCurrent COMMAND plinth-generate --check)
set_tests_properties(Generated.FilesAreCurrent PROPERTIES LABELS script)
add_test(NAME CAbi.FunctionsAreFrozen COMMAND plinth-generate --released)
set_tests_properties(CAbi.FunctionsAreFrozen PROPERTIES LABELS capi)
