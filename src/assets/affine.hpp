// Node transforms, in double so that a long chain of them loses nothing that a float would show.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include "plinth/math.hpp"

namespace plinth::assets {

inline glm::dvec3 to_double(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 to_float(const glm::dvec3& v) {
  return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}
inline Vec3 absolute(Vec3 v) { return {std::fabs(v.x), std::fabs(v.y), std::fabs(v.z)}; }

struct Affine {
  glm::dmat3 columns{1};
  glm::dvec3 origin{0};
  /// Which axes the author mirrored, as 1 or -1. The columns alone tell only whether their number is odd.
  Vec3 signs{1, 1, 1};

  [[nodiscard]] static Affine from(const Pose& pose, Vec3 scale = {1, 1, 1});
  [[nodiscard]] static Affine from_scale(Vec3 scale) { return from({}, scale); }
  /// 16 numbers, column by column.
  [[nodiscard]] static Affine from_matrix(const float* matrix);

  [[nodiscard]] Vec3 operator*(Vec3 point) const { return to_float(columns * to_double(point) + origin); }
  [[nodiscard]] Affine operator*(const Affine& child) const;
  [[nodiscard]] double determinant() const;
  /// The determinant must not be 0.
  [[nodiscard]] Affine inverse() const;
};

/// A transform as a pose, and what is left to apply to a shape before that pose.
struct Placement {
  Pose pose{};
  Vec3 scale{1, 1, 1};
  /// `scale` leaves something out, and only `stretch` is exact.
  bool sheared = false;
  Affine stretch{};
  /// `pose` before it was rounded.
  Affine rigid{};
};

[[nodiscard]] Placement split(const Affine& transform);

}  // namespace plinth::assets
