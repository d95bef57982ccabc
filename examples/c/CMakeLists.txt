plinth_program(example-c falling_crate.c)
set_target_properties(example-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(example-c PRIVATE plinth::c)

add_test(NAME Example.C COMMAND example-c)
set_tests_properties(Example.C PROPERTIES LABELS capi PASS_REGULAR_EXPRESSION "landed at step.*top of body 2 is 1.0 m up")

plinth_program(example-c-components third_person.c)
set_target_properties(example-c-components PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(example-c-components PRIVATE plinth::c)

add_test(NAME Example.CComponents COMMAND example-c-components)
set_tests_properties(Example.CComponents PROPERTIES LABELS capi PASS_REGULAR_EXPRESSION "the dummy has 0 left")
