// Finds floors that are wound face down.
#include <algorithm>
#include <format>
#include <map>

#include "inspect_checks.hpp"
#include "plinth/math.hpp"

namespace plinth::tool {
namespace {

/// How many points of a body's downward faces are tested, spread evenly by area.
constexpr int samples = 64;
/// m: more than rounding, and less than any real floor is thick.
constexpr float surface_margin = 1e-3F;
/// The cosine of 45 degrees. A steeper face is a wall.
constexpr float horizontal_cosine = 0.7F;
/// A body is warned of when this many m2 face the wrong way, and one part in `floor_parts` of its horizontal area.
constexpr double least_wrong_area = 0.5, floor_parts = 5;

using Triangle = std::array<Vec3, 3>;

bool is_over(const Triangle& facing_up, Vec3 point) {
  const auto& [a, b, c] = facing_up;
  const auto inside = [&](Vec3 from, Vec3 to) { return cross(to - from, point - from).y >= 0; };
  return inside(a, b) && inside(b, c) && inside(c, a) &&
         dot(normalized(cross(b - a, c - a)), point - a) < surface_margin;
}

/// What follows from a body's shape and rotation alone, so that copies of a mesh share it.
struct HorizontalFaces {
  /// m2: of all horizontal faces, and of those that face down.
  double area = 0, down_area = 0;
  /// The sample points on downward faces that have no upward face above them, from the body's origin.
  std::vector<Vec3> uncovered;
};

HorizontalFaces horizontal_faces_of(const SurveyedBody& body) {
  HorizontalFaces horizontal;
  // The centre of each horizontal face that faces down, and the area of all of them up to it.
  std::vector<std::pair<double, Vec3>> faces;
  std::vector<Triangle> tops;
  for (const Leaf& leaf : body.leaves) {
    if (triangle_count(*leaf.shape) == 0) continue;
    const Pose pose{leaf.pose.position - body.info.body.position, leaf.pose.rotation};
    const std::vector<Vec3> corners = triangulate(*leaf.shape);
    for (std::size_t i = 0; i < corners.size(); i += 3) {
      const Vec3 a = pose * corners[i], b = pose * corners[i + 1], c = pose * corners[i + 2];
      const Vec3 normal = cross(b - a, c - a) / 2;
      if (normal.y > 0) tops.push_back({a, b, c});
      if (std::fabs(normal.y) < horizontal_cosine * length(normal)) continue;
      horizontal.area += std::fabs(normal.y);
      if (normal.y < 0) faces.emplace_back(horizontal.down_area -= normal.y, (a + b + c) / 3);
    }
  }
  for (int sample = 0; sample < samples && !faces.empty(); ++sample) {
    const double share = horizontal.down_area * (sample + 0.5) / samples;
    const Vec3 point = std::ranges::lower_bound(faces, share, {}, &std::pair<double, Vec3>::first)->second;
    if (std::ranges::none_of(tops, [&](const Triangle& top) { return is_over(top, point); })) {
      horizontal.uncovered.push_back(point);
    }
  }
  return horizontal;
}

/// A downward face is a ceiling if there is room to stand below.
bool is_ceiling(const World& world, Vec3 point) {
  // m: the height of the default character, and a ray that is longer than any level is tall.
  constexpr float headroom = 1.8F, reach = 1e6F;
  const std::optional<Hit> below = world.raycast({point - Vec3{0, surface_margin, 0}, {0, -1, 0}, reach});
  return below && below->distance >= headroom;
}

}  // namespace

Warnings find_floors_facing_down(const Survey& survey) {
  std::map<std::pair<std::uint64_t, std::array<float, 4>>, HorizontalFaces> known;
  Warnings warnings;
  for (const SurveyedBody& surveyed : survey.bodies) {
    if (surveyed.triangles == 0 || !is_solid(surveyed)) continue;
    const AddBody& body = surveyed.info.body;
    const auto [x, y, z, w] = body.rotation;
    const auto [entry, is_new] = known.try_emplace({surveyed.info.shape->key, {x, y, z, w}});
    if (is_new) entry->second = horizontal_faces_of(surveyed);
    const HorizontalFaces& horizontal = entry->second;
    double wrong_area = 0;
    for (const Vec3 point : horizontal.uncovered) {
      if (!is_ceiling(survey.world, body.position + point)) wrong_area += horizontal.down_area / samples;
    }
    if (wrong_area < least_wrong_area || wrong_area < horizontal.area / floor_parts) continue;
    warnings.push_back(
        std::format("body {}: about {:.0f} m2 of floor is wound face down, so things fall through it; flip its normals",
                    body_label(body.id, survey.name_of), wrong_area));
  }
  return warnings;
}

}  // namespace plinth::tool
