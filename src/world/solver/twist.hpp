#pragma once

#include "world/geometry.hpp"
#include "world/platform/jolt.hpp"

namespace plinth::detail {

inline JPH::Vec4 padded(Vec3 v, float last = 0) { return {v.x, v.y, v.z, last}; }
inline Vec3 unpadded(JPH::Vec4Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }

/// A linear and an angular vector of one body: its velocity, its displacement, an impulse on it, or its half of a row
/// of a Jacobian. The fourth float of each is 0.
struct Twist {
  JPH::Vec4 linear = JPH::Vec4::sZero();
  JPH::Vec4 angular = JPH::Vec4::sZero();
};

inline Twist twist_of(Vec3 linear, Vec3 angular) { return {padded(linear), padded(angular)}; }
inline Twist operator+(const Twist& a, const Twist& b) { return {a.linear + b.linear, a.angular + b.angular}; }
inline Twist operator*(const Twist& a, JPH::Vec4Arg s) { return {a.linear * s, a.angular * s}; }
inline Twist operator*(const Twist& a, float s) { return a * JPH::Vec4::sReplicate(s); }
inline Twist& operator+=(Twist& a, const Twist& b) { return a = a + b; }

/// `a` times `b` plus `c` times `d`, where each product is a sum over six floats.
inline float dot(const Twist& a, const Twist& b, const Twist& c, const Twist& d) {
  const JPH::Vec4 sum = (a.linear * b.linear + a.angular * b.angular) + (c.linear * d.linear + c.angular * d.angular);
  return sum.GetX() + sum.GetY() + sum.GetZ();
}

}  // namespace plinth::detail
