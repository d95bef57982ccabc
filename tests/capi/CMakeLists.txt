plinth_test(capi abi_test.cpp encoder_test.cpp)
target_link_libraries(capi-tests PRIVATE plinth::c)

add_test(NAME CAbi.SymbolsAreFrozen
         COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:plinth_c>
                 -DHEADER=${PROJECT_SOURCE_DIR}/include/plinth/plinth.h -P ${CMAKE_CURRENT_SOURCE_DIR}/check_symbols.cmake)
set_tests_properties(CAbi.SymbolsAreFrozen PROPERTIES LABELS capi)
