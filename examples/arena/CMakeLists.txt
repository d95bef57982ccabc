plinth_program(arena client.cpp main.cpp map.cpp rules.cpp server.cpp)
target_link_libraries(arena PRIVATE plinth::core)
add_test(NAME examples.arena COMMAND arena)
