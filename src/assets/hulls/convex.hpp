// Convex hulls of point sets, and the merging of many into few.
#pragma once

#include <vector>

#include "plinth/math.hpp"

namespace plinth::assets {

/// Enough for a sphere to lose under 5% of its volume. More would only slow collisions.
inline constexpr int most_hull_points = 128;

struct Convex {
  std::vector<Vec3> points{};
  Bounds bounds{};
  float volume = 0;
  /// Which connected piece of the mesh it covers.
  std::size_t shell = 0;
};

/// Points in a plane or on a line are given some thickness. They must not all be equal.
[[nodiscard]] Convex convex_hull(const std::vector<Vec3>& points, int most_points = most_hull_points);

/// Joins the neighbours whose hull adds the least volume, until at most `most` are left and no join is free.
/// The order of `parts` settles ties.
[[nodiscard]] std::vector<Convex> merge_hulls(std::vector<Convex> parts, std::size_t most);

}  // namespace plinth::assets
