# `cmake --install` and the CPack archive: libraries, headers, the tool, the playground, scenes, a CMake package and a pkg-config file.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

option(PLINTH_BUNDLE "Install copies of the libraries that Plinth needs from the conda prefix in CMAKE_PREFIX_PATH" OFF)
set(bundle_folder ${CMAKE_INSTALL_LIBDIR}/plinth)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/plinth)
set(data_folder ${CMAKE_INSTALL_DATADIR}/plinth)

get_property(installed GLOBAL PROPERTY PLINTH_LIBRARIES)
foreach(target plinth_c plinth_c_full plinth plinth-playground)
  if(TARGET ${target})
    list(APPEND installed ${target})
    if(PLINTH_BUNDLE)
      set_target_properties(${target} PROPERTIES BUILD_RPATH ${CMAKE_PREFIX_PATH}/lib
                            INSTALL_RPATH "$ORIGIN/../${bundle_folder}" INSTALL_REMOVE_ENVIRONMENT_RPATH ON)
    else()
      set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    endif()
  endif()
endforeach()
add_custom_target(plinth-installed)
add_dependencies(plinth-installed ${installed})

install(TARGETS ${installed} EXPORT plinth RUNTIME_DEPENDENCY_SET plinth
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/plinth DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY scenes schema DESTINATION ${data_folder})
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(PLINTH_BUNDLE)
  if(POLICY CMP0207)
    install(CODE "cmake_policy(SET CMP0207 NEW)")
  endif()
  if(TARGET plinth-playground)
    # The packaged Dear ImGui links an SDL2 that opens SDL3 as it starts, which no list of dependencies shows.
    install(CODE "file(INSTALL ${CMAKE_PREFIX_PATH}/lib/libSDL3.so.0 ${CMAKE_PREFIX_PATH}/lib/libiconv.so.2
                       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${bundle_folder}\" FOLLOW_SYMLINK_CHAIN)")
  endif()
  install(RUNTIME_DEPENDENCY_SET plinth DESTINATION ${bundle_folder}
          PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")
  configure_file(cmake/InstallLicences.cmake.in InstallLicences.cmake @ONLY)
  install(SCRIPT ${PROJECT_BINARY_DIR}/InstallLicences.cmake)
endif()

install(EXPORT plinth NAMESPACE plinth:: FILE plinthTargets.cmake DESTINATION ${package_folder})
set(components ${installed})
list(FILTER components INCLUDE REGEX ^plinth_)
list(TRANSFORM components REPLACE ^plinth_ "")
configure_package_config_file(cmake/plinthConfig.cmake.in plinthConfig.cmake INSTALL_DESTINATION ${package_folder}
                              PATH_VARS bundle_folder)
write_basic_package_version_file(plinthConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/plinthConfig.cmake ${PROJECT_BINARY_DIR}/plinthConfigVersion.cmake
        DESTINATION ${package_folder})

# plinth_pkg_config(LIBRARY CONTENTS) installs LIBRARY.pc.
function(plinth_pkg_config library contents)
  file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
  configure_file(cmake/plinth.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
if(TARGET plinth_c)
  plinth_pkg_config(plinth "the C interface")
endif()
if(TARGET plinth_c_full)
  plinth_pkg_config(plinth_full "the C interface, with the importers and scripts")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  string(TOLOWER plinth-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
  include(CPack)
endif()
