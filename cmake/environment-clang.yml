# A second compiler, installed into .deps-clang/ for the sanitizers, the fuzzers and the comparison of hashes.
name: plinth-clang
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx=22.1
  - compiler-rt=22.1
