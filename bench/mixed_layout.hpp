// The mixed props of `tumble` and `debris`, and the drum, for both Plinth and plain Jolt.
#pragma once

#include <cstdint>
#include <numbers>
#include <vector>

#include "layout.hpp"

namespace bench::layout {

/// In [-1, 1). Each body has eight of them, from integer arithmetic so that JavaScript gets the same.
inline float jitter(int body, int which) {
  auto bits = static_cast<std::uint32_t>(8 * body + which + 1) * 0x9E3779B1U;
  bits = (bits ^ (bits >> 16U)) * 0x85EBCA6BU;
  bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
  return real(bits >> 8U) / 0x1p23F - 1;
}

/// Props are a box, a sphere, a capsule and a rock in turn. Each rock has a corner more than the last.
inline constexpr Point prop_box{0.25F, 0.2F, 0.22F};
inline constexpr float prop_sphere_radius = 0.25F, prop_capsule_radius = 0.17F, prop_capsule_half_height = 0.15F;
inline constexpr int fewest_corners = 12, most_corners = 20;

/// A spiral over an ellipsoid, so that no point is inside the hull.
inline Point rock_corner(int index, int corners) {
  const float level = 1 - real(2 * index + 1) / real(corners);
  const float width = std::sqrt(1 - level * level);
  return {0.3F * width * std::cos(heading(index, 0)), 0.25F * level, 0.28F * width * std::sin(heading(index, 0))};
}

/// A box of the drum, turned by `angle` about Z.
struct Plank {
  Point half_extents, position;
  float angle = 0;
};

/// 16 staves, 4 paddles and 2 lids.
inline std::vector<Plank> drum() {
  std::vector<Plank> planks;
  const auto add_circle = [&](int count, float radius, Point half_extents) {
    for (int i = 0; i < count; ++i) {
      const float angle = 2 * std::numbers::pi_v<float> * real(i) / real(count);
      planks.push_back({half_extents, {radius * std::cos(angle), radius * std::sin(angle), 0}, angle});
    }
  };
  add_circle(16, 7, {0.5F, 1.5F, 5});
  add_circle(4, 6, {0.5F, 0.2F, 5});
  for (const float z : {-5.0F, 5.0F}) planks.push_back({{7.5F, 7.5F, 0.5F}, {0, 0, z}});
  return planks;
}
inline constexpr Point drum_spin{0, 0, 0.6F};
/// The bounds are in m: a little past the inner faces of the staves, and at those of the lids.
inline bool inside_drum(Point at) { return std::hypot(at.x, at.y) < 6.7F && std::abs(at.z) < 4.5F; }

inline constexpr int tumble_props = 2000;
inline Point tumble_prop(int i) {
  const auto along = [&](int cell, int axis) { return 0.66F * real(cell - 6) + 0.01F * jitter(i, axis); };
  return {along(i % 13, 0), along(i / 169, 1), along(i / 13 % 13, 2)};
}

inline constexpr int debris_props = 3000;
inline Point debris_prop(int i) {
  return on_terrain(real(i % 60 - 30) + 0.15F * jitter(i, 0), 3 + 2 * jitter(i, 2),
                    real(i / 60 - 25) + 0.15F * jitter(i, 1));
}
inline Point debris_velocity(int i) { return {3 * jitter(i, 3), 0, 3 * jitter(i, 4)}; }
inline Point debris_spin(int i) { return {4 * jitter(i, 5), 4 * jitter(i, 6), 4 * jitter(i, 7)}; }
inline bool above_terrain(Point at) { return at.y > terrain_height(at.x, at.z); }

}  // namespace bench::layout
