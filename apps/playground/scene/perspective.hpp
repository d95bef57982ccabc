// Where the picture is taken from.
#pragma once

#include "plinth/math.hpp"
#include "plinth/query_types.hpp"

namespace plinth::playground {

/// A perspective camera that looks along its own -Z.
struct Perspective {
  /// The tangent of half the vertical field of view.
  static constexpr float tan_half_fov = 0.53F;

  /// m that a pointer's ray reaches: across any level.
  static constexpr float pick_distance = 1e5F;
  /// m in front of the camera. A nearer point would project far off the screen.
  static constexpr float least_depth = 0.05F;

  Pose pose{};
  /// m to the subject of the view, around which shadows are sharpest.
  float focus_distance = 5;
  /// Width over height.
  float aspect = 1;

  [[nodiscard]] Vec3 forward() const { return rotate(pose.rotation, {0, 0, -1}); }

  /// `x` and `y` run from -1 to 1, rightwards and upwards. The direction is a unit vector.
  [[nodiscard]] Ray ray_through(float x, float y) const {
    return {pose.position, normalized(rotate(pose.rotation, {x * tan_half_fov * aspect, y * tan_half_fov, -1})),
            pick_distance};
  }

  /// The `x` and `y` of `ray_through`, and the depth in metres. Absent behind the camera.
  [[nodiscard]] std::optional<Vec3> project(Vec3 point) const {
    const Vec3 local = inverse(pose) * point;
    const float depth = -local.z;
    if (depth < least_depth) return std::nullopt;
    return Vec3{local.x / (depth * tan_half_fov * aspect), local.y / (depth * tan_half_fov), depth};
  }
};

}  // namespace plinth::playground
