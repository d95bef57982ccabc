plinth_program(peers main.cpp)
target_link_libraries(peers PRIVATE plinth::core)
add_test(NAME examples.peers COMMAND peers)
