#pragma once

#include "assets/level/description.hpp"

namespace plinth::assets {

/// Sets a body's type, mass and velocities, and returns warnings. `bounds` are those of its shape, if it has one.
/// `units` is metres in a unit of the file.
[[nodiscard]] std::vector<std::string> apply_motion(AddBody& body, const Motion& motion, const Placement& placement,
                                                    const std::optional<Bounds>& bounds, float units);

}  // namespace plinth::assets
