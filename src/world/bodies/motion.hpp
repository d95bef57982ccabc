#pragma once

#include <tuple>

#include "plinth/types.hpp"

namespace plinth::detail {

/// m. Each coordinate of a body's centre of mass is clamped to this, so that it stays finite.
inline constexpr float farthest = 1e9F;
/// m/s and rad/s. Faster bodies are slowed to these.
inline constexpr float top_speed = 1000;
inline constexpr float top_spin = 250;

/// The state of the sleep test: a reference pose, and how long the body has stayed near it.
struct Rest {
  Vec3 center{};
  Quat rotation{};
  float seconds = 0;
  /// m that the body had drifted from that pose halfway through the time before sleep.
  float halfway_drift = 0;

  static constexpr auto members() {
    return std::tuple{&Rest::center, &Rest::rotation, &Rest::seconds, &Rest::halfway_drift};
  }
};

/// All that stepping changes in a body. It has no padding, so two can be compared by their bytes.
struct Motion {
  /// The centre of mass, in world space.
  Vec3 center{};
  Quat rotation{};
  Vec3 linear_velocity{};
  Vec3 angular_velocity{};
  std::uint32_t awake = 0;
  /// N and N m for the coming step.
  Vec3 force{};
  Vec3 torque{};
  Rest rest{};
  /// The number of collision passes for which the body's island is still to take extra substeps. See `Islands`.
  std::uint32_t strained_passes = 0;

  static constexpr auto members() {
    using M = Motion;
    return std::tuple{&M::center, &M::rotation, &M::linear_velocity, &M::angular_velocity, &M::force, &M::torque,
                      &M::awake,  &M::rest,     &M::strained_passes};
  }
};

}  // namespace plinth::detail
