// Node transforms, in double so that a long chain of them loses nothing that a float would show.
#pragma once

#include <array>

#include "plinth/math.hpp"

namespace plinth::assets {

using Triple = std::array<double, 3>;

constexpr Triple triple(Vec3 v) { return {v.x, v.y, v.z}; }
constexpr Vec3 vec3(const Triple& v) {
  return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}
inline Vec3 absolute(Vec3 v) { return {std::fabs(v.x), std::fabs(v.y), std::fabs(v.z)}; }

struct Affine {
  std::array<Triple, 3> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  Triple origin{};
  /// Which axes the author mirrored, as 1 or -1. The columns alone tell only whether their number is odd.
  Vec3 signs{1, 1, 1};

  [[nodiscard]] static Affine from(const Pose& pose, Vec3 scale = {1, 1, 1});
  [[nodiscard]] static Affine from_scale(Vec3 scale) { return from({}, scale); }
  /// 16 numbers, column by column.
  [[nodiscard]] static Affine from_matrix(const float* matrix);

  [[nodiscard]] Triple turn(const Triple& v) const;
  [[nodiscard]] Vec3 operator*(Vec3 point) const;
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
