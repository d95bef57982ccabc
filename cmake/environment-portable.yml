# The one compiled library of the ARM64 and Windows builds, installed for each of those platforms into .deps-PLATFORM/.
name: plinth-portable
channels:
  - conda-forge
  - nodefaults
dependencies:
  - zstd=1.5.7
