# What keeps the wasm modules small. A page downloads all of one, so only the files that a step spends its time in are
# optimised for speed. No option here changes a result.

# A function with a large stack frame stays a function of its own. Inlined, it would give its caller longer offsets,
# which compress badly.
set(no_large_inlining -mllvm=-inline-max-stacksize=64)
# A loop is unrolled only when its count is a constant.
set(no_partial_unrolling -mllvm=-unroll-runtime=false -mllvm=-unroll-allow-partial=false)

# For code that runs seldom, in every step, and in a step's inner loops.
set(wasm_cold_options -Oz -DJPH_NO_FORCE_INLINE ${no_large_inlining})
set(wasm_warm_options -Os -mllvm=-inlinehint-threshold=50 ${no_large_inlining})
set(wasm_hot_options -O2 ${no_partial_unrolling})

# For all code. The step's SIMD is written by hand, and a module has one thread and never exits.
set(wasm_compile_options -flto -fno-vectorize -fno-slp-vectorize -fno-threadsafe-statics -fno-c++-static-destructors)

# Each unit has already inlined as much as suits it, so the linker inlines only what -Oz would.
set(wasm_link_options -mllvm=-inline-threshold=5 -mllvm=-inlinehint-threshold=5 -mllvm=-vectorize-loops=false
    -mllvm=-interleave-loops=false ${no_large_inlining} ${no_partial_unrolling})
list(TRANSFORM wasm_link_options PREPEND LINKER:)
# By default, wasm-opt would inline every function that has one caller.
list(APPEND wasm_link_options -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)

# Lets the linker drop the virtual functions that nothing calls, if Jolt was compiled for that. Jolt and Plinth must
# agree: if only one of them were, functions that the other calls would be dropped.
function(plinth_match_virtual_function_elimination)
  get_target_property(library Jolt::Jolt LOCATION)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library})
  # Such a Jolt makes its virtual calls through this intrinsic of LLVM's.
  file(STRINGS ${library} found REGEX "llvm\\.type\\.checked\\.load" LIMIT_COUNT 1)
  if(found)
    add_compile_options(-fwhole-program-vtables -fvirtual-function-elimination)
  endif()
endfunction()

# core_unit(NAME PATTERNS...) moves the files of src/world that match into one unit, which has wasm_NAME_options.
function(core_unit name)
  foreach(pattern IN LISTS ARGN)
    file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/src/world/${pattern}.cpp)
    if(NOT sources)
      message(FATAL_ERROR "core_unit: no file matches src/world/${pattern}.cpp")
    endif()
    set_source_files_properties(${sources} TARGET_DIRECTORY plinth_core PROPERTIES UNITY_GROUP ${name})
  endforeach()
  if(PLINTH_WASM_JOLT)
    set(unit ${PROJECT_BINARY_DIR}/src/world/CMakeFiles/plinth_core.dir/Unity/unity_${name}_cxx.cxx)
    set_source_files_properties(${unit} TARGET_DIRECTORY plinth_core PROPERTIES COMPILE_OPTIONS "${wasm_${name}_options}")
  endif()
endfunction()

# Divides plinth_core into three units. A file goes in the last one that names it.
function(plinth_divide_core_by_speed)
  core_unit(cold * ../debug/*)
  core_unit(warm bodies/bodies bodies/body bodies/rows characters/capsule_mover characters/characters characters/crowd
            characters/displacement characters/impacts characters/mesh_patch characters/pushes characters/walker
            characters/weight contacts/materials contacts/one_way contacts/seams contacts/waking fluids/*
            joints/articulations joints/motors joints/position_correction joints/target* queries/casts
            queries/nearest_point queries/overlaps queries/query_scene solver/* vehicles/drivetrain
            vehicles/vehicle_rows vehicles/vehicle_solver vehicles/vehicles vehicles/wheel_*)
  core_unit(hot broad_phase/* characters/obstacle characters/surroundings collision/* contacts/contacts
            contacts/manifold joints/articulation_solver joints/constraint_rows queries/rays solver/colouring
            solver/contact_batch solver/solver solver/solver_bodies)
  # These units join files of different folders. The native builds check for shadowing, folder by folder.
  target_compile_options(plinth_core PRIVATE -Wno-shadow)
endfunction()
