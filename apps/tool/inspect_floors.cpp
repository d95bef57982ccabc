// Finds floors that are wound face down.
#include <algorithm>
#include <format>
#include <map>

#include "inspect_checks.hpp"
#include "plinth/math.hpp"

namespace plinth::tool {
namespace {

constexpr int samples = 64;

using Triangle = std::array<Vec3, 3>;

bool is_over(const Triangle& facing_up, Vec3 point) {
  const auto& [a, b, c] = facing_up;
  const auto inside = [&](Vec3 from, Vec3 to) { return cross(to - from, point - from).y >= 0; };
  return inside(a, b) && inside(b, c) && inside(c, a) && dot(normalized(cross(b - a, c - a)), point - a) < 1e-3F;
}

/// What follows from a body's shape and rotation alone, so that copies of a mesh share it.
struct LevelFaces {
  /// m2, of all of them and of those that look down.
  double area = 0, down_area = 0;
  /// From the body's origin: the samples of `down_area` that are no underside, having no top above them.
  std::vector<Vec3> uncovered;
};

LevelFaces level_faces_of(const SurveyedBody& body) {
  LevelFaces level;
  // The centre of each level face that looks down, and the area of all of them up to it.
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
      if (std::fabs(normal.y) < 0.7F * length(normal)) continue;
      level.area += std::fabs(normal.y);
      if (normal.y < 0) faces.emplace_back(level.down_area -= normal.y, (a + b + c) / 3);
    }
  }
  for (int sample = 0; sample < samples && !faces.empty(); ++sample) {
    const double share = level.down_area * (sample + 0.5) / samples;
    const Vec3 point = std::ranges::lower_bound(faces, share, {}, &std::pair<double, Vec3>::first)->second;
    if (std::ranges::none_of(tops, [&](const Triangle& top) { return is_over(top, point); })) {
      level.uncovered.push_back(point);
    }
  }
  return level;
}

/// A face that looks down is a ceiling if there is room to stand below.
bool is_ceiling(const World& world, Vec3 point) {
  constexpr float clearance = 1e-3F, headroom = 1.8F, reach = 1e6F;
  const std::optional<Hit> below = world.raycast({point - Vec3{0, clearance, 0}, {0, -1, 0}, reach});
  return below && below->distance >= headroom;
}

}  // namespace

Warnings find_floors_facing_down(const Survey& survey) {
  std::map<std::pair<std::uint64_t, std::array<float, 4>>, LevelFaces> known;
  Warnings warnings;
  for (const SurveyedBody& surveyed : survey.bodies) {
    if (surveyed.triangles == 0 || !is_solid(surveyed)) continue;
    const AddBody& body = surveyed.info.body;
    const auto [x, y, z, w] = body.rotation;
    const auto [entry, is_new] = known.try_emplace({surveyed.info.shape->key, {x, y, z, w}});
    if (is_new) entry->second = level_faces_of(surveyed);
    const LevelFaces& level = entry->second;
    double wrong_area = 0;
    for (const Vec3 point : level.uncovered) {
      if (!is_ceiling(survey.world, body.position + point)) wrong_area += level.down_area / samples;
    }
    if (wrong_area < 0.5 || wrong_area < level.area / 5) continue;
    warnings.push_back(
        std::format("body {}: about {:.0f} m2 of floor is wound face down, so things fall through it; flip its normals",
                    body_label(body.id, survey.name_of), wrong_area));
  }
  return warnings;
}

}  // namespace plinth::tool
