# shellcheck shell=bash
# The parts of ./dev that deal with WebAssembly and the npm package.

# install_node_modules FOLDER: does nothing while its node_modules matches its package.json.
install_node_modules() {
  use_dependencies
  cmp -s "$1/package.json" "$1/node_modules/.package.json" && return
  echo "dev: installing ${1#"$root"/}/package.json" >&2
  (cd "$1" && npm install --no-audit --no-fund --no-package-lock --ignore-scripts --loglevel error >&2)
  cp "$1/package.json" "$1/node_modules/.package.json"
}

# Makes the guests in build-wasm/bin, and plinth.wasm too when PLINTH_WASM_JOLT is set.
build_wasm() (
  use_dependencies
  install_environment environment-wasm.yml .deps-wasm
  PATH=$root/.deps-wasm/bin:$PATH
  local folder=$root/build-wasm jolt=
  [[ -z ${PLINTH_WASM_JOLT:-} ]] || jolt=$(cd "$PLINTH_WASM_JOLT" && pwd) || fail "PLINTH_WASM_JOLT is not a folder"
  if ! [[ -f $folder/build.ninja ]] || ! grep -qxF "PLINTH_WASM_JOLT:PATH=$jolt" "$folder/CMakeCache.txt"; then
    rm -rf "$folder"
    emcmake cmake -S "$root" -B "$folder" -G Ninja --log-level WARNING -DCMAKE_BUILD_TYPE=Release \
      -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
      -DPLINTH_WASM_JOLT="$jolt" >&2
  fi
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" >&2
  [[ $jolt ]] || echo "dev: compiled the core for wasm32, but SKIPPED linking and testing the module," \
    "since PLINTH_WASM_JOLT is not set (see docs/webassembly.md)" >&2
)

compile_typescript() {
  install_node_modules "$root/js"
  local tsc=("$root/js/node_modules/.bin/tsc" --project "$root/js/tsconfig.build.json")
  # Editors show the comments of the declarations; a page should not download them.
  "${tsc[@]}" --emitDeclarationOnly >&2
  "${tsc[@]}" --declaration false --stripInternal false --removeComments --noCheck >&2
}

# copy_licence PACKAGE FOLDER: conda keeps licence texts in its cache, not in the environment.
copy_licence() {
  local source
  source=$(node -p 'require(process.argv[1]).extracted_package_dir' "$root/.deps/conda-meta/$1"-[0-9]*.json)
  mkdir -p "$2"
  cp -R "$source/info/licenses" "$2/$1" || echo "dev: add the licence of $1 before you publish the package" >&2
}

# Fills js/dist with the scripts, the addon and, if there is one, the wasm module.
build_package() {
  local dist=$root/js/dist package
  build plinth_node
  # Without a wasm32 Jolt only the tests use Emscripten, so installing from git is spared it.
  [[ ${npm_lifecycle_event:-} == prepare && -z ${PLINTH_WASM_JOLT:-} ]] || build_wasm
  rm -rf "$dist"
  compile_typescript
  cp -R "$build_folder/addon" "$dist/$(node -p 'process.platform + "-" + process.arch')"
  [[ -z ${PLINTH_WASM_JOLT:-} ]] || cp "$root"/build-wasm/bin/plinth{,-full}.wasm "$dist/"
  node "$root/js/embed-wasm.ts" "$dist"
  node "$root/js/embed-decoders.ts" "$dist"
  # The npm packages draco3d and meshoptimizer have the licences of the libraries.
  for package in assimp draco entt glm jolt-physics libzlib meshoptimizer nlohmann_json simdutf uriparser xxhash zstd; do
    copy_licence $package "$dist/licences"
  done
}

# build_package_for_tests [ctest flags]: only when those flags select a JavaScript test.
build_package_for_tests() {
  [[ $(ctest --test-dir "$build_folder" --show-only "$@") == *' JavaScript.'* ]] || return 0
  build_package
  [[ -z ${PLINTH_WASM_JOLT:-} ]] || install_node_modules "$root/js/test/bundlers"
}

# format_typescript --check|--write
format_typescript() (
  install_node_modules "$root/js"
  cd "$root"
  js/node_modules/.bin/prettier "$1" --log-level warn --print-width 120 --single-quote \
    '{js,bench,examples}/**/*.{ts,js,mjs}' '!js/{src,assembly}/*definitions.ts'
)

lint_typescript() {
  compile_typescript
  format_typescript --check
  cd "$root"
  js/node_modules/.bin/tsc --project js/tsconfig.json
  js/node_modules/.bin/tsc --project js/assembly/tsconfig.json
  js/node_modules/.bin/eslint --config js/eslint.config.js js bench examples/web examples/typescript examples/guest_ts
}

bench_javascript() {
  build plinth-bench
  build_package
  install_node_modules "$root/js/bench"
  PLINTH_BUILD=$build_folder node "$root/js/bench/compare.ts" "$@"
}

serve_web_example() {
  [[ ${PLINTH_WASM_JOLT:-} ]] || fail "the page needs the wasm module: set PLINTH_WASM_JOLT (see docs/webassembly.md)"
  build_package
  exec node --no-warnings "$root/examples/web/serve.ts" "$@"
}
