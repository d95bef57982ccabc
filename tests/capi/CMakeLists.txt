plinth_test(capi abi_test.cpp encoder_test.cpp functions_test.cpp hooks_test.cpp machines_test.cpp queries_test.cpp
            streaming_test.cpp)
if(TARGET plinth::gameplay)
  target_sources(capi-tests PRIVATE components_test.cpp)
endif()
target_link_libraries(capi-tests PRIVATE plinth::c)

# A program links one of the two libraries.
if(TARGET plinth::c_full)
  plinth_test(capi-full files_test.cpp)
  target_link_libraries(capi-full-tests PRIVATE plinth::c_full)
endif()

# Compiling it is the test.
add_library(capi-frozen OBJECT frozen.c)
plinth_configure(capi-frozen)
set_target_properties(capi-frozen PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
target_link_libraries(capi-frozen PRIVATE plinth::c)
add_dependencies(capi-tests capi-frozen)

if(APPLE OR WIN32 OR NOT TARGET plinth::gameplay)
  return()
endif()
add_test(NAME CAbi.SymbolsAreFrozen
         COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:plinth_c>
                 -DHEADERS=${PROJECT_SOURCE_DIR}/include/plinth -P ${CMAKE_CURRENT_SOURCE_DIR}/check_symbols.cmake)
set_tests_properties(CAbi.SymbolsAreFrozen PROPERTIES LABELS capi)
