plinth_fuzzer(wire test-support)
plinth_fuzzer(script plinth::script)
plinth_fuzzer(recording plinth::replay)
target_include_directories(fuzz-recording PRIVATE ${PROJECT_SOURCE_DIR}/src)
