# How every Plinth target is compiled.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

function(plinth_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  # A fused multiply-add rounds differently, and not every platform has one.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)
  if(PLINTH_PLAIN_SIMD)
    target_compile_definitions(${target} PRIVATE PLINTH_PLAIN_SIMD)
  endif()
  if(PLINTH_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${PLINTH_SANITIZE} -fno-sanitize-recover=all -fno-sanitize=vptr)
    target_link_options(${target} PUBLIC -fsanitize=${PLINTH_SANITIZE})
  endif()
endfunction()

# plinth_library(NAME SOURCES...) makes plinth_NAME, also known as plinth::NAME.
function(plinth_library name)
  add_library(plinth_${name} STATIC ${ARGN})
  add_library(plinth::${name} ALIAS plinth_${name})
  set_target_properties(plinth_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(plinth_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
  plinth_configure(plinth_${name})
  set_property(GLOBAL APPEND PROPERTY PLINTH_LIBRARIES plinth_${name})
endfunction()

function(plinth_program name)
  add_executable(${name} ${ARGN})
  plinth_configure(${name})
endfunction()

# plinth_test(LABEL SOURCES...) makes the GoogleTest program LABEL-tests, whose cases carry that CTest label.
function(plinth_test label)
  find_package(GTest CONFIG REQUIRED)
  include(GoogleTest)
  plinth_program(${label}-tests ${ARGN})
  target_link_libraries(${label}-tests PRIVATE GTest::gmock GTest::gtest_main)
  target_include_directories(${label}-tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${label}-tests PRIVATE PLINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising test code takes longer than running it.
  target_compile_options(${label}-tests PRIVATE -O0)
  gtest_discover_tests(${label}-tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${label})
endfunction()

# plinth_fuzzer(NAME LIBRARIES...) makes fuzz-NAME from NAME.cpp. Other presets than `fuzz` only compile it.
function(plinth_fuzzer name)
  if(PLINTH_SANITIZE MATCHES fuzzer)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${name} OBJECT ${name}.cpp)
    target_compile_options(fuzz-${name} PRIVATE -O0)
  endif()
  plinth_configure(fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_include_directories(fuzz-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(fuzz-${name} PRIVATE PLINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()
