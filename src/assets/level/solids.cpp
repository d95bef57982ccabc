#include "assets/level/solids.hpp"

#include <algorithm>

namespace plinth::assets {
namespace {

void add_ring(std::vector<Vec3>& points, float radius, float y, int segments) {
  for (int i = 0; i < segments; ++i) {
    const auto [sin, cos] = portable::sin_cos(2 * pi * static_cast<float>(i) / static_cast<float>(segments));
    points.push_back({radius * cos, y, radius * sin});
  }
}

/// Under the solver's 256 points for a hull.
std::vector<Vec3> capsule_points(const TaperedCapsule& capsule) {
  constexpr int rings = 5;
  std::vector<Vec3> points;
  for (const float side : {1.0F, -1.0F}) {
    const float radius = side > 0 ? capsule.top_radius : capsule.bottom_radius;
    for (int ring = 0; ring < rings; ++ring) {
      const auto [sin, cos] = portable::sin_cos(pi / 2 * static_cast<float>(ring) / rings);
      add_ring(points, radius * cos, side * (capsule.half_height + radius * sin), 20);
    }
    points.push_back({0, side * (capsule.half_height + radius), 0});
  }
  return points;
}

Vec3 perpendicular_to(Vec3 unit) {
  return normalized(cross(unit, std::fabs(unit.x) < 0.5F ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
}

}  // namespace

std::vector<Vec3> outline_points(const Geometry& geometry) {
  std::vector<Vec3> points;
  if (const auto* box = std::get_if<Box>(&geometry)) {
    for (unsigned corner = 0; corner < 8; ++corner) {
      const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 1.0F : -1.0F; };
      points.push_back(scaled(box->half_extents, {side(1), side(2), side(4)}));
    }
  } else if (const auto* capsule = std::get_if<TaperedCapsule>(&geometry)) {
    points = capsule_points(*capsule);
  } else if (const auto* cone = std::get_if<TaperedCylinder>(&geometry)) {
    add_ring(points, cone->top_radius, cone->half_height, 32);
    add_ring(points, cone->bottom_radius, -cone->half_height, 32);
  }
  return points;
}

Mesh floor_quad(float half_x, float half_z) {
  return {{{-half_x, 0, -half_z}, {-half_x, 0, half_z}, {half_x, 0, half_z}, {half_x, 0, -half_z}}, {0, 1, 2, 0, 2, 3}};
}

Bounds bounds_of(const std::vector<Vec3>& points) {
  Bounds bounds = points.empty() ? Bounds{} : Bounds{points.front(), points.front()};
  for (const Vec3 p : points) {
    bounds.min = {std::min(bounds.min.x, p.x), std::min(bounds.min.y, p.y), std::min(bounds.min.z, p.z)};
    bounds.max = {std::max(bounds.max.x, p.x), std::max(bounds.max.y, p.y), std::max(bounds.max.z, p.z)};
  }
  return bounds;
}

bool thicken(std::vector<Vec3>& points) {
  // m. The padding on each side is the usual one, or a twentieth of a small shape's length, but never so little that
  // Jolt takes the hull for flat: in metres, or as a share of that length.
  constexpr float usual_padding = 2e-3F, least_padding = 1e-4F, least_share = 1e-4F;
  // Finds the direction in which the points extend farthest, then the farthest across that, then across both.
  std::vector<Vec3> rest;
  rest.reserve(points.size());
  for (const Vec3 point : points) rest.push_back(point - points.front());
  std::vector<Vec3> directions;
  float least = 0;
  while (directions.size() < 3) {
    const Vec3 farthest = std::ranges::max(rest, {}, [](Vec3 v) { return dot(v, v); });
    const float reach = length(farthest);
    if (directions.empty()) least = std::max({std::min(usual_padding, reach / 20), reach * least_share, least_padding});
    if (reach < least) break;
    directions.push_back(farthest / reach);
    for (Vec3& v : rest) v -= directions.back() * dot(v, directions.back());
  }
  const bool flat = directions.size() < 3;
  while (directions.size() < 3) {
    directions.push_back(directions.empty()       ? Vec3{1, 0, 0}
                         : directions.size() == 1 ? perpendicular_to(directions[0])
                                                  : cross(directions[0], directions[1]));
    const Vec3 offset = directions.back() * least;
    for (std::size_t i = 0, count = points.size(); i < count; ++i) {
      points.push_back(points[i] + offset);
      points[i] -= offset;
    }
  }
  return flat;
}

}  // namespace plinth::assets
