#pragma once

#include "world/geometry.hpp"

namespace plinth::detail {

/// An angle, and the axis whose product with the relative angular velocity is that angle's rate.
struct Angle {
  float value;
  Vec3 axis;
};

/// A rotation as a twist about X, then a swing about an axis in the YZ plane. Axes are in the unrotated frame.
class SwingTwist {
 public:
  /// The `w` of `rotation` is not negative.
  explicit SwingTwist(Quat rotation) : rotation_(rotation), turned_x_(matrix_of(rotation).x) {
    const auto [x, y, z, w] = rotation;
    cosine_ = std::sqrt(w * w + x * x);
    swing_ = cosine_ > least_direction ? Vec3{0, w * y - x * z, w * z + x * y} / cosine_ : Vec3{0, y, z};
    twist_axis_ = (Vec3{1, 0, 0} + turned_x_) / std::max(1 + turned_x_.x, least_divisor);
  }

  /// The swing moves X along the shortest arc, so it has no part along the bisector of X and the turned X.
  [[nodiscard]] Angle twist() const { return {2 * fast_atan2(rotation_.x, rotation_.w), twist_axis_}; }

  /// The swing's angle about Y (1) or Z (2): 2 atan(s / c), for that part s and the scalar part c of its quaternion.
  /// That quaternion's rate is half of the swing's angular velocity times it, which gives the gradient below.
  [[nodiscard]] Angle swing(std::size_t about) const {
    const float own = component(swing_, about);
    const float scale = 1 / std::max(squared(cosine_) + squared(own), least_divisor);
    const float coupling = swing_.y * swing_.z * scale;
    const Vec3 gradient =
        about == 1 ? Vec3{-cosine_ * swing_.z * scale, 1, coupling} : Vec3{cosine_ * swing_.y * scale, coupling, 1};
    return {2 * fast_atan2(own, cosine_), gradient - twist_axis_ * dot(gradient, turned_x_)};
  }

  /// How far the swing is outside a cone with these half angles about Y and Z, along the normal of that ellipse.
  [[nodiscard]] Angle beyond_cone(float about_y, float about_z) const {
    const float sine = length(swing_);
    if (sine < least_direction) return {-std::min(about_y, about_z), {0, 1, 0}};
    const Vec3 axis = swing_ / sine;
    const float angle = 2 * fast_atan2(sine, cosine_);
    if (about_y == about_z) return {angle - about_y, axis};
    const Vec3 slope{0, axis.y / squared(about_y), axis.z / squared(about_z)};
    const Vec3 normal = normalized(slope);
    const float outwards = dot(normal, axis);
    // Going round the cone at the rate r moves the turned X at r sin(angle), and the point on the ellipse at r angle.
    const float round = cross(axis, normal).x * angle / std::max(2 * sine * cosine_, least_divisor);
    return {(angle - 1 / std::sqrt(dot(slope, axis))) * outwards, axis * outwards + cross(turned_x_, axis) * round};
  }

 private:
  /// Near half a turn of swing the angles' rates grow without bound, so their divisors are kept above this.
  static constexpr float least_divisor = 0.02F;
  /// A part of a unit quaternion that is shorter than this is rounding error, and has no direction.
  static constexpr float least_direction = 1e-6F;

  Quat rotation_;
  Vec3 turned_x_;
  /// The swing's quaternion.
  float cosine_;
  Vec3 swing_;
  Vec3 twist_axis_;
};

}  // namespace plinth::detail
