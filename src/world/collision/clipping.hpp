// The points at which two convex shapes meet, once the normal is known.
#pragma once

#include "world/collision/separation.hpp"

namespace plinth::detail {

/// The contact points of two convex shapes, in the base's space.
struct ClippedPoints {
  /// Unit, from the base towards the other.
  Vec3 normal;
  /// The points, on the other shape's core.
  Polygon on_other;
  /// m between the surfaces at each of those points.
  std::array<float, std::tuple_size_v<decltype(Polygon::points)>> gaps;
  /// The normal is that of one of the base's faces, or of the other's.
  bool on_base_face, on_other_face;
  /// m by which a point may be off the surfaces.
  float point_error;
};

/// Clips the two shapes' facing features against each other, and keeps the points whose gap is at most `margin`. Adds
/// the point of `nearest` if no clipped point is about as near.
void clip_features(const PlacedConvex& other, const Convex& base, const Separation& nearest, float margin,
                   ClippedPoints& clipped);
/// Only the points of `other` that lie over a triangle, measured along that triangle's normal.
void clip_to_triangle(const PlacedConvex& other, const Convex& triangle, float margin, ClippedPoints& clipped);

}  // namespace plinth::detail
