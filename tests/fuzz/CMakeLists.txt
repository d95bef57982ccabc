plinth_fuzzer(wire test-support)
