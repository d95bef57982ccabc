#pragma once

#include <string_view>

namespace plinth {

inline constexpr std::string_view version = "1.0.0";

/// Jolt's version and Plinth's behaviour revision. Equal commands give equal bits under equal ids.
inline constexpr std::string_view simulation_id = "jolt-5.5.0/plinth-2";

}  // namespace plinth
