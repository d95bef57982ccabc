// Matrices, boxes and angles: what the simulation needs beyond plinth/math.hpp.
#pragma once

#include <algorithm>
#include <cfloat>

#include "plinth/math.hpp"

namespace plinth::detail {

/// The error that a few float operations leave in a length, as a share of the largest length that went into them.
/// It is about eight times a float's precision.
inline constexpr float relative_rounding = 1e-6F;

constexpr float squared(float value) { return value * value; }
constexpr float length_squared(Vec3 v) { return dot(v, v); }
constexpr Vec3 splat(float value) { return {value, value, value}; }
inline Vec3 absolute(Vec3 v) { return {std::fabs(v.x), std::fabs(v.y), std::fabs(v.z)}; }
constexpr Vec3 lowest(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 highest(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
constexpr float largest(Vec3 v) { return std::max(v.x, std::max(v.y, v.z)); }
constexpr float smallest(Vec3 v) { return std::min(v.x, std::min(v.y, v.z)); }
constexpr float component(Vec3 v, std::size_t axis) { return axis == 0 ? v.x : (axis == 1 ? v.y : v.z); }
constexpr Vec3 unit_axis(std::size_t axis) {
  return {axis == 0 ? 1.0F : 0.0F, axis == 1 ? 1.0F : 0.0F, axis == 2 ? 1.0F : 0.0F};
}
constexpr Vec3 vector_part(Quat q) { return {q.x, q.y, q.z}; }

inline Vec3 no_longer_than(Vec3 v, float most) { return length_squared(v) > most * most ? normalized(v) * most : v; }

/// A 3 by 3 matrix, stored by columns. The columns of a rotation are the rotated X, Y and Z axes.
struct Mat3 {
  Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};
};

constexpr Vec3 operator*(const Mat3& m, Vec3 v) { return m.x * v.x + m.y * v.y + m.z * v.z; }
/// The transpose of `m` times `v`. For a rotation, the transpose is the inverse.
constexpr Vec3 unrotate(const Mat3& m, Vec3 v) { return {dot(m.x, v), dot(m.y, v), dot(m.z, v)}; }
constexpr Mat3 matrix_of(Quat q) {
  const Vec3 twice = vector_part(q) * 2;
  const Vec3 own = scaled(twice, vector_part(q));
  const Vec3 with_w = twice * q.w;
  const float xy = twice.x * q.y;
  const float xz = twice.x * q.z;
  const float yz = twice.y * q.z;
  return {{1 - own.y - own.z, xy + with_w.z, xz - with_w.y},
          {xy - with_w.z, 1 - own.x - own.z, yz + with_w.x},
          {xz + with_w.y, yz - with_w.x, 1 - own.x - own.y}};
}
/// The tensor that has the values `moments` along `axes`.
constexpr Mat3 tensor_of(const Mat3& axes, Vec3 moments) {
  const Mat3 weighted{axes.x * moments.x, axes.y * moments.y, axes.z * moments.z};
  return {weighted * Vec3{axes.x.x, axes.y.x, axes.z.x}, weighted * Vec3{axes.x.y, axes.y.y, axes.z.y},
          weighted * Vec3{axes.x.z, axes.y.z, axes.z.z}};
}

/// `rotation`, then a turn about `turn` by its length in radians.
inline Quat turned(Quat rotation, Vec3 turn) {
  const float angle = length(turn);
  return angle > 0 ? axis_angle(turn / angle, angle) * rotation : rotation;
}

/// Within 2e-7 rad of atan2, at a third of the cost of `portable::atan2`.
/// The series is 4.4.49 of Abramowitz and Stegun's Handbook of Mathematical Functions.
inline float fast_atan2(float y, float x) {
  const float across = std::fabs(y);
  const float along = std::fabs(x);
  const float t = std::min(across, along) / std::max({across, along, FLT_MIN});
  const float tt = t * t;
  float series = 0.0028662257F;
  for (const float term :
       {-0.0161657367F, 0.0429096138F, -0.0752896400F, 0.1065626393F, -0.1420889944F, 0.1999355085F, -0.3333314528F}) {
    series = series * tt + term;
  }
  float angle = t + t * tt * series;
  if (across > along) angle = pi / 2 - angle;
  if (x < 0) angle = pi - angle;
  return y < 0 ? -angle : angle;
}
/// The equivalent angle between -pi and pi.
inline float wrapped(float angle) { return angle - 2 * pi * std::floor(angle / (2 * pi) + 0.5F); }

/// The empty box: merging it with another box gives that other box.
inline constexpr Bounds no_bounds{splat(FLT_MAX), splat(-FLT_MAX)};

constexpr Vec3 middle(const Bounds& box) { return (box.min + box.max) * 0.5F; }
constexpr Vec3 half_size(const Bounds& box) { return (box.max - box.min) * 0.5F; }
constexpr Bounds merged(const Bounds& a, const Bounds& b) { return {lowest(a.min, b.min), highest(a.max, b.max)}; }
constexpr Bounds expanded(const Bounds& box, float margin) {
  return {box.min - splat(margin), box.max + splat(margin)};
}
constexpr Bounds translated(const Bounds& box, Vec3 by) { return {box.min + by, box.max + by}; }
/// The box that holds `box` at every point of a move by `travel`.
constexpr Bounds swept(const Bounds& box, Vec3 travel) {
  return {box.min + lowest(travel, {}), box.max + highest(travel, {})};
}
constexpr bool overlap(const Bounds& a, const Bounds& b) { return largest(highest(a.min - b.max, b.min - a.max)) <= 0; }
constexpr bool encloses(const Bounds& outer, const Bounds& inner) {
  return largest(highest(outer.min - inner.min, inner.max - outer.max)) <= 0;
}
inline Bounds transformed(const Bounds& box, const Mat3& axes, Vec3 position) {
  const Vec3 center = position + axes * middle(box);
  const Vec3 half = Mat3{absolute(axes.x), absolute(axes.y), absolute(axes.z)} * half_size(box);
  return {center - half, center + half};
}

}  // namespace plinth::detail
