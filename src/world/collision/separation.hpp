// The distance or penetration between two convex shapes, called the base and the other. Everything is in the base's
// space.
#pragma once

#include <optional>

#include "world/collision/convex.hpp"

namespace plinth::detail {

struct Separation {
  /// Unit, from the base towards the other.
  Vec3 normal;
  /// m between their surfaces along `normal`; negative for an overlap.
  float gap;
  /// The point of the other's core that is nearest.
  Vec3 point;
  /// The normal is that of one of the base's faces.
  bool on_face;
  /// m by which `point` may be off to the side.
  float point_error = 0;
};

/// `guess` is a direction to search along first. Past a gap of `limit`, the result is only a bound from below.
Separation separation(const PlacedConvex& other, const Convex& base, Vec3 guess, float limit);

/// Whether a point lies over a triangle, seen along its normal.
inline bool over_triangle(const Vec3* corners, Vec3 point) {
  const Vec3 normal = corners[3];
  return dot(cross(corners[1] - corners[0], point - corners[0]), normal) >= 0 &&
         dot(cross(corners[2] - corners[1], point - corners[1]), normal) >= 0 &&
         dot(cross(corners[0] - corners[2], point - corners[2]), normal) >= 0;
}

}  // namespace plinth::detail
