# Provides Jolt::Jolt: the host project's target if there is one, else an installed package.
if(NOT TARGET Jolt::Jolt)
  find_package(Jolt CONFIG REQUIRED)
endif()

# A package built as Distribution asks Debug and Release users for features that its library lacks, and Jolt then
# aborts at start-up. Keep only the definitions that hold for every configuration.
get_target_property(jolt_configurations Jolt::Jolt IMPORTED_CONFIGURATIONS)
if(jolt_configurations STREQUAL "DISTRIBUTION")
  get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  string(GENEX_STRIP "${jolt_definitions}" jolt_definitions)
  set_property(TARGET Jolt::Jolt PROPERTY INTERFACE_COMPILE_DEFINITIONS ${jolt_definitions} JPH_NO_DEBUG)
endif()
