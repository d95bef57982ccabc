plinth_program(third-person main.cpp)
target_link_libraries(third-person PRIVATE plinth::gameplay)
target_compile_options(third-person PRIVATE -O0)

add_test(NAME Examples.ThirdPerson COMMAND third-person)
set_tests_properties(Examples.ThirdPerson PROPERTIES LABELS gameplay PASS_REGULAR_EXPRESSION "the dummy has 0 left")
