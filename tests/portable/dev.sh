# shellcheck shell=bash
# The part of ./dev that builds for Linux on ARM64 and for Windows.

# build_portable NAME CONDA_PLATFORM JOLT_VARIABLE: always compiles. It links and tests if that variable names a Jolt.
build_portable() (
  local name=$1 jolt=${!3:-} prefix=$root/.deps-$1 folder=$root/build-$1
  local cross=(-G Ninja --log-level WARNING --toolchain "$root/cmake/toolchains/$name.cmake" -DCMAKE_BUILD_TYPE=Release)
  CONDA_SUBDIR=$2 install_environment cmake/environment-portable.yml ".deps-$name"

  if [[ ! -d $prefix/gtest ]]; then
    # These two are headers alone, and the same for every platform.
    mkdir -p "$prefix/include" "$prefix/lib"
    cp -R "$root"/.deps/include/{entt,xxhash.h} "$prefix/include"
    cp -R "$root/.deps/lib/EnTT" "$prefix/lib"
    cmake -S /usr/src/googletest -B "$prefix/gtest-build" "${cross[@]}" -DCMAKE_CXX_FLAGS_RELEASE=-O0
    cmake --build "$prefix/gtest-build" --parallel "$cores"
    cmake --install "$prefix/gtest-build" --prefix "$prefix/gtest" >/dev/null
  fi

  local package=$root/tests/portable/packaged_jolt optimise=-O0
  if [[ $jolt ]]; then
    package=$(realpath "$jolt/lib/cmake/Jolt") && [[ -d $package ]] || fail "$3: $jolt has no lib/cmake/Jolt"
    optimise=-O2
  fi
  grep -qsx "Jolt_DIR:.*=$package" "$folder/CMakeCache.txt" || rm -rf "$folder"
  cmake -S "$root" -B "$folder" "${cross[@]}" -DJolt_DIR="$package" -DCMAKE_CXX_FLAGS_RELEASE="$optimise -DNDEBUG" \
    -DCMAKE_PREFIX_PATH="$prefix/gtest;$prefix;$prefix/Library" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DPLINTH_INSTALL=OFF \
    -DPLINTH_BUILD_ALL=OFF -DPLINTH_BUILD_TESTS=ON -DPLINTH_COMPONENTS="gameplay;c"
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" -- -k 0
  if [[ ! $jolt ]]; then
    echo "dev: compiled for $name, but SKIPPED linking and testing, since $3 is not set (see docs/building.md)" >&2
    return
  fi

  # The scenes need the importers, so this machine records them and the other replays them, checking every hash.
  export PLINTH_RECORDINGS=$folder/recordings WINEPREFIX=$folder/wine WINEPATH=$prefix/Library/bin WINEDEBUG=-all
  mkdir -p "$PLINTH_RECORDINGS"
  for scene in "$root"/scenes/*.json; do
    "$root/build/bin/plinth" run "$scene" --record "$PLINTH_RECORDINGS/$(basename "$scene" .json).rec" >/dev/null
  done
  # Wine sets its prefix up on first use, and two programs that start at once would race to do so.
  ctest --test-dir "$folder" --output-on-failure --no-tests=error --tests-regex '^rules$'
  ctest --test-dir "$folder" --output-on-failure --no-tests=error --timeout 1800 --parallel "$cores"
)

# portable [arm64|windows]...
portable() {
  use_dependencies
  [[ -z ${PLINTH_ARM64_JOLT:-}${PLINTH_WINDOWS_JOLT:-} ]] || build plinth
  [[ $# -gt 0 ]] || set -- arm64 windows
  for target in "$@"; do
    case $target in
      arm64) build_portable linux-arm64 linux-aarch64 PLINTH_ARM64_JOLT ;;
      windows) build_portable windows-x86_64 win-64 PLINTH_WINDOWS_JOLT ;;
      *) fail "portable: the targets are arm64 and windows, got $target" ;;
    esac
  done
}
