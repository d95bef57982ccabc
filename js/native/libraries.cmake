# Puts the shared libraries that the addon needs beside it. js/dev.sh adds their licences.
set(addon_folder ${PROJECT_BINARY_DIR}/addon)
foreach(package assimp draco meshoptimizer simdutf zstd)
  find_package(${package} CONFIG REQUIRED)
endforeach()
find_package(uriparser CONFIG REQUIRED COMPONENTS char)
foreach(library Jolt::Jolt assimp::assimp draco::draco meshoptimizer::meshoptimizer simdutf::simdutf
                uriparser::uriparser zstd::libzstd_shared)
  add_custom_command(TARGET plinth_node POST_BUILD
                     COMMAND ${CMAKE_STRIP} $<TARGET_FILE:${library}>
                             -o ${addon_folder}/$<TARGET_SONAME_FILE_NAME:${library}>)
endforeach()

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

get_target_property(assimp_file assimp::assimp LOCATION)
cmake_path(REPLACE_FILENAME assimp_file libz.so.1 OUTPUT_VARIABLE zlib_file)
if(EXISTS ${zlib_file})
  add_custom_command(TARGET plinth_node POST_BUILD COMMAND ${CMAKE_STRIP} ${zlib_file} -o ${addon_folder}/libz.so.1)
endif()

# Node has loaded the system's libstdc++ before the addon, so a newer one cannot be bundled. The packaged assimp asks
# for GCC 14's, for the sake of one function, and would keep the whole addon from loading on Debian 12 or Ubuntu 22.04.
# So its copy asks for libplinth++.so instead, which has that function and the names of the versions, and which leaves
# all else to the system's libstdc++.
file(STRINGS ${assimp_file} cxx_versions REGEX "^(GLIBCXX|CXXABI)_[0-9.]+$")
if(CXXABI_1.3.15 IN_LIST cxx_versions)
  list(REMOVE_DUPLICATES cxx_versions)
  list(REMOVE_ITEM cxx_versions CXXABI_1.3.15)
  list(JOIN cxx_versions " {};\n" script)
  file(CONFIGURE OUTPUT cxx_runtime.map
       CONTENT "${script} {};\nCXXABI_1.3.15 { global: __cxa_call_terminate; local: *; };\n")
  add_library(plinth_cxx_runtime MODULE native/cxx_runtime.cpp)
  plinth_configure(plinth_cxx_runtime)
  set_target_properties(plinth_cxx_runtime PROPERTIES OUTPUT_NAME plinth++ LIBRARY_OUTPUT_DIRECTORY ${addon_folder}
                        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
  target_link_options(plinth_cxx_runtime PRIVATE -s LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/cxx_runtime.map)
  add_custom_command(TARGET plinth_cxx_runtime POST_BUILD
                     COMMAND ${CMAKE_COMMAND} -DADDON=$<TARGET_FILE:plinth_cxx_runtime>
                             -P ${CMAKE_CURRENT_LIST_DIR}/rpath.cmake)
  add_dependencies(plinth_node plinth_cxx_runtime)
  add_custom_command(TARGET plinth_node POST_BUILD
                     COMMAND ${NODE_EXECUTABLE} ${CMAKE_CURRENT_LIST_DIR}/rename-needed.mjs
                             ${addon_folder}/$<TARGET_SONAME_FILE_NAME:assimp::assimp> libstdc++.so.6 libplinth++.so)
endif()
