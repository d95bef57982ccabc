// Point sets that stand in for shapes.
#pragma once

#include <algorithm>

#include "assets/affine.hpp"
#include "plinth/commands/shapes.hpp"

namespace plinth::assets {

/// Points whose hull is a box, or is close to a round shape. Empty for any other geometry.
[[nodiscard]] std::vector<Vec3> outline_points(const Geometry& geometry);
/// Two triangles that face +Y.
[[nodiscard]] Mesh floor_quad(float half_x, float half_z);
[[nodiscard]] Bounds bounds_of(const std::vector<Vec3>& points);
constexpr Vec3 centre_of(const Bounds& bounds) { return (bounds.min + bounds.max) / 2; }
constexpr float longest_side(const Bounds& bounds) {
  const Vec3 size = bounds.max - bounds.min;
  return std::max({size.x, size.y, size.z});
}
/// Gives points in a plane or on a line just enough volume for a hull. Returns whether they needed it.
bool thicken(std::vector<Vec3>& points);

}  // namespace plinth::assets
