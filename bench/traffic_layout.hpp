// The cars of the `traffic` workload, and how they are driven, for both Plinth and plain Jolt.
#pragma once

#include <algorithm>

#include "layout.hpp"

namespace bench::layout {

inline constexpr int cars = 500;
/// Steps for the cars to land and get going, and steps that are timed.
inline constexpr int traffic_warm_up = 90, traffic_frames = 300;

inline constexpr Point car_half_extents{0.8F, 0.25F, 1.7F};
inline constexpr float car_mass = 1200, engine_torque = 250;
inline constexpr float wheel_radius = 0.3F, wheel_width = 0.2F, wheel_travel = 0.3F, steering_lock = 0.6F;
/// With the springs at full length. The first two steer, and the others are driven.
inline constexpr std::array<Point, 4> wheel_centres{
    {{0.75F, -0.45F, 1.2F}, {-0.75F, -0.45F, 1.2F}, {0.75F, -0.45F, -1.2F}, {-0.75F, -0.45F, -1.2F}}};

inline Point car_position(int i) { return on_terrain(-56 + 4.2F * real(i % 25), 1, -52 + 5.4F * row_of(i, 25)); }

struct Controls {
  /// Positive `steer` turns towards +X.
  float throttle, steer, brake;
};

/// Each car holds about 5 m/s and weaves round a circle. The hills part them, so some bump into each other.
inline Controls car_controls(int i, int step, float speed) {
  const float shortfall = 5 - speed;
  return {std::clamp(0.5F * shortfall, 0.0F, 1.0F), 0.75F + 0.2F * std::sin(heading(i, 4 * step)),
          std::clamp(-0.2F * shortfall, 0.0F, 1.0F)};
}

}  // namespace bench::layout
