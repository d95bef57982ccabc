# The WebAssembly compiler, installed into .deps-wasm/. It is kept apart because it weighs 2 GB and only the tests need it.
name: plinth-wasm
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
