# Everything that ./dev needs, installed into .deps/.
name: plinth
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Tools
  - cxx-compiler=2.0.0
  - gxx=15.3
  - cmake=4.4
  - ninja=1.13
  - pkg-config=0.29
  - clang-tools=22.1
  - nodejs=26
  # Core
  - jolt-physics=5.5.0
  - xxhash=0.8.3
  # Recordings, importers, scripts, components and the tool
  - zstd=1.5.7
  - assimp=6.0
  - draco=1.5.7
  - meshoptimizer=1.0
  - libcoacd=1.0.14
  - glm=1.0
  - simdutf=8.2
  - uriparser=0.9.8
  - nlohmann_json=3.12
  - entt=3.16
  - cli11=2.7
  - indicators=2.3
  # Playground
  - imgui=1.92
  - glfw=3.5
  - libgl-devel=1.7
  - libpng=1.6
  # Tests
  - gtest=1.17
  - gmock=1.17
