#pragma once

#include "world/geometry.hpp"

namespace plinth::detail {

/// Some bodies, taken as one rigid body. All is in world space.
struct Composite {
  float mass = 0;
  Vec3 center{};
  /// About `center`.
  Mat3 inertia{{}, {}, {}};
  /// One of them cannot turn.
  bool is_fixed = false;
};

}  // namespace plinth::detail
