plinth_test(docs pages.cpp rigs.cpp samples.cpp)
target_link_libraries(docs-tests PRIVATE test-support)

# Its own CMake file also serves outside this tree, so it is held to our warnings from here.
plinth_configure(first-game)
add_test(NAME examples.first-game COMMAND first-game)
