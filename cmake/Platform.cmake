# Every flag that depends on the compiler or the system. src/world/platform has the code that does.
include(CheckLinkerFlag)

if(MSVC)
  # /fp:precise forms no fused multiply-add from Visual Studio 2022 on. clang-cl needs to be told.
  set(plinth_flags /fp:precise /W3 /bigobj /utf-8 /permissive- $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  set(plinth_flags_no_rtti /GR-)
  set(plinth_flags_unoptimised /Od)
  set(plinth_flags_step "")
else()
  # A fused multiply-add rounds differently, and not every platform has one.
  set(plinth_flags -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)
  set(plinth_flags_no_rtti -fno-rtti)
  set(plinth_flags_unoptimised -O0)
  # Without errno, a square root is one instruction.
  set(plinth_flags_step -fno-math-errno)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # By default GCC stops inlining part of the way through a large unit, and leaves calls to a cross product in the step.
  # Its packing of three floats into a vector gains nothing there.
  list(APPEND plinth_flags_step --param=inline-unit-growth=300 -fno-tree-slp-vectorize)
  # Notes that an older GCC passed some structs in another way.
  list(APPEND plinth_flags -Wno-psabi)
  if(MINGW)
    # GCC aligns the Windows stack to 16 bytes only, yet spills AVX registers with instructions that need 32.
    list(APPEND plinth_flags -Wa,-mbig-obj,-muse-unaligned-vector-move)
  endif()
endif()

# Makes a shared library export its functions whose names start with plinth_, and nothing else.
function(plinth_export_c_interface target)
  if(APPLE)
    target_link_options(${target} PRIVATE LINKER:-exported_symbol,_plinth_*)
  elseif(NOT WIN32)
    set(list ${PROJECT_SOURCE_DIR}/src/capi/exports.map)
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${list})
    target_link_options(${target} PRIVATE LINKER:--version-script=${list})
    # A linker with a sysroot of its own does not follow the library's run path to Jolt.
    get_target_property(jolt_type Jolt::Jolt TYPE)
    if(jolt_type STREQUAL SHARED_LIBRARY)
      target_link_options(${target} INTERFACE "$<BUILD_INTERFACE:LINKER:-rpath-link,$<TARGET_FILE_DIR:Jolt::Jolt>>")
    endif()
  endif()
endfunction()

# Marks a shared library as needing AVX2, if Jolt does. On an older CPU, glibc 2.33 and later then refuse to load it, before
# any of its code has run, and dlopen returns an error.
function(plinth_mark_required_cpu target)
  get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND jolt_definitions MATCHES JPH_USE_AVX2)
    # Other linkers only warn of a keyword that they do not know.
    check_linker_flag(CXX LINKER:--fatal-warnings,-z,x86-64-v3 PLINTH_LINKER_MARKS_CPU)
    if(PLINTH_LINKER_MARKS_CPU)
      target_link_options(${target} PRIVATE LINKER:-z,x86-64-v3)
    endif()
  endif()
endfunction()

# Compiles a source that runs as the program loads: on any x86-64, and before a sanitizer is ready.
function(plinth_compile_for_any_cpu source)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set_source_files_properties(${source} PROPERTIES
                                COMPILE_OPTIONS "-mno-avx;-mno-bmi;-mno-lzcnt;-mno-popcnt;-fno-sanitize=all")
  endif()
endfunction()

# Links the Node addon so that it loads on another machine: it carries its C++ runtime, and finds its libraries beside
# itself. The unwinder is the system's, since exceptions from those libraries pass through the addon.
function(plinth_link_addon target)
  if(APPLE)
    set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH @loader_path)
    target_link_options(${target} PRIVATE LINKER:-undefined,dynamic_lookup)
  elseif(NOT WIN32)
    set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
    target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL,--gc-sections,--as-needed
                        $<$<CONFIG:Release>:-s>)
    # Node would unload it with the last worker that uses it, and what Jolt sets up once would be made again by the next.
    target_link_options(${target} PRIVATE LINKER:-z,nodelete)
    plinth_mark_required_cpu(${target})
  endif()
endfunction()
