// Vector arithmetic that gives the same bits on every platform, if compiled with -ffp-contract=off.
#pragma once

#include <cmath>

#include "plinth/types.hpp"

namespace plinth {

inline constexpr float pi = 3.14159265358979323846F;

constexpr float radians(float angle_degrees) { return angle_degrees * (pi / 180); }
constexpr float degrees(float angle_radians) { return angle_radians * (180 / pi); }

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(Vec3 v, float s) { return {v.x * s, v.y * s, v.z * s}; }
constexpr Vec3 operator*(float s, Vec3 v) { return v * s; }
constexpr Vec3 operator/(Vec3 v, float s) { return {v.x / s, v.y / s, v.z / s}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
constexpr Vec3& operator*=(Vec3& v, float s) { return v = v * s; }
constexpr Vec3& operator/=(Vec3& v, float s) { return v = v / s; }
constexpr Vec3 scaled(Vec3 v, Vec3 by) { return {v.x * by.x, v.y * by.y, v.z * by.z}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr Vec3 lerp(Vec3 from, Vec3 to, float t) { return from + (to - from) * t; }
inline float length(Vec3 v) { return std::sqrt(dot(v, v)); }

/// The unit vector along `v`, or `fallback` when `v` is too short to have a direction.
inline Vec3 normalized(Vec3 v, Vec3 fallback = {}) {
  const float size = length(v);
  return size > 1e-15F ? v / size : fallback;
}

/// The rotation `b`, then `a`.
constexpr Quat operator*(Quat a, Quat b) {
  return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
          a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
constexpr float dot(Quat a, Quat b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
constexpr Quat inverse(Quat unit) { return {-unit.x, -unit.y, -unit.z, unit.w}; }
constexpr Vec3 rotate(Quat q, Vec3 v) {
  const Vec3 axis{q.x, q.y, q.z};
  const Vec3 twice = cross(axis, v) * 2;
  return v + twice * q.w + cross(axis, twice);
}
inline Quat normalized(Quat q) {
  const float size = std::sqrt(dot(q, q));
  return size > 1e-15F ? Quat{q.x / size, q.y / size, q.z / size, q.w / size} : Quat{};
}

/// Blends along the shorter arc.
inline Quat nlerp(Quat from, Quat to, float t) {
  const float a = 1 - t;
  const float b = dot(from, to) < 0 ? -t : t;
  return normalized(Quat{from.x * a + to.x * b, from.y * a + to.y * b, from.z * a + to.z * b, from.w * a + to.w * b});
}

constexpr Vec3 operator*(const Pose& pose, Vec3 point) { return pose.position + rotate(pose.rotation, point); }
constexpr Pose operator*(const Pose& parent, const Pose& child) {
  return {parent * child.position, parent.rotation * child.rotation};
}
constexpr Pose inverse(const Pose& pose) {
  const Quat back = inverse(pose.rotation);
  return {-rotate(back, pose.position), back};
}

/// Trigonometry from plain arithmetic, because the C library's differs between platforms.
namespace portable {

struct SinCos {
  float sin = 0, cos = 1;
};

inline SinCos sin_cos(float angle) {
  constexpr double quarter_turn = 1.57079632679489661923;
  const double quarters = std::floor(static_cast<double>(angle) / quarter_turn + 0.5);
  const double x = static_cast<double>(angle) - quarters * quarter_turn;
  const double xx = x * x;
  const auto s = static_cast<float>(x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72)))));
  const auto c = static_cast<float>(1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56 * (1 - xx / 90)))));
  const double quadrant = quarters - 4 * std::floor(quarters / 4);
  if (quadrant == 0) return {s, c};
  if (quadrant == 1) return {c, -s};
  return quadrant == 2 ? SinCos{-s, -c} : SinCos{-c, s};
}
inline float sin(float angle) { return sin_cos(angle).sin; }
inline float cos(float angle) { return sin_cos(angle).cos; }

inline float atan2(float y, float x) {
  const double across = std::fabs(static_cast<double>(y));
  const double along = std::fabs(static_cast<double>(x));
  if (across == 0 && along == 0) return 0;
  double t = across > along ? along / across : across / along;
  // Halving the angle twice brings it to where the series is exact in float.
  t /= 1 + std::sqrt(1 + t * t);
  t /= 1 + std::sqrt(1 + t * t);
  const double tt = t * t;
  double angle = 4 * t * (1 - tt * (1.0 / 3 - tt * (1.0 / 5 - tt * (1.0 / 7 - tt / 9))));
  constexpr double half_turn = 3.14159265358979323846;
  if (across > along) angle = half_turn / 2 - angle;
  if (x < 0) angle = half_turn - angle;
  return static_cast<float>(y < 0 ? -angle : angle);
}

}  // namespace portable

/// A right-handed turn about a unit axis.
inline Quat axis_angle(Vec3 axis, float angle) {
  const portable::SinCos half = portable::sin_cos(angle / 2);
  return {axis.x * half.sin, axis.y * half.sin, axis.z * half.sin, half.cos};
}

}  // namespace plinth
