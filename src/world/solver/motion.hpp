#pragma once

#include <array>

#include "plinth/types.hpp"

namespace plinth::detail {

/// m from the origin that nothing gets past.
inline constexpr float farthest = 1e9F;

/// All that stepping changes in a body. Up to `sleep_timer` it is laid out as Jolt saves it.
struct Motion {
  Vec3 center{};
  Quat rotation{};
  Vec3 linear_velocity{};
  Vec3 angular_velocity{};
  Vec3 force{};
  Vec3 torque{};
  /// Three spheres around the body's recent wandering.
  std::array<float, 12> sleep_test{};
  float sleep_timer = 0;
  bool may_sleep = false;
  bool awake = false;
  std::uint16_t unused = 0;
};

static_assert(sizeof(Motion) == 132);

}  // namespace plinth::detail
