#include "script/hulls.hpp"

#include <algorithm>

#include "plinth/assets.hpp"
#include "plinth/math.hpp"

namespace plinth::script {
namespace {

Bounds bounds_of(const Hull& hull) {
  Bounds box{hull.vertices.front(), hull.vertices.front()};
  for (const Vec3 point : hull.vertices) {
    box.min = {std::min(box.min.x, point.x), std::min(box.min.y, point.y), std::min(box.min.z, point.z)};
    box.max = {std::max(box.max.x, point.x), std::max(box.max.y, point.y), std::max(box.max.z, point.z)};
  }
  return box;
}

/// The distance to a box, and to break ties, to its middle.
std::pair<float, float> distances(const Bounds& box, Vec3 point) {
  const Vec3 nearest{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y),
                     std::clamp(point.z, box.min.z, box.max.z)};
  return {length(nearest - point), length(lerp(box.min, box.max, 0.5F) - point)};
}

/// Each triangle adds its area to its surface, in the hull that it is nearest to.
void choose_surfaces(const Mesh& mesh, std::vector<HullPart>& parts) {
  std::vector<Bounds> boxes(parts.size());
  std::ranges::transform(parts, boxes.begin(), bounds_of, &HullPart::hull);
  std::vector<std::map<std::uint32_t, float>> areas(parts.size());
  std::map<std::uint32_t, float> total_areas;
  for (std::size_t triangle = 0; triangle < mesh.surfaces.size(); ++triangle) {
    const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[3 * triangle + k]]; };
    const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3;
    const auto nearest = std::ranges::min_element(boxes, {}, [&](const Bounds& box) { return distances(box, middle); });
    const float area = length(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    areas[static_cast<std::size_t>(nearest - boxes.begin())][mesh.surfaces[triangle]] += area;
    total_areas[mesh.surfaces[triangle]] += area;
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto area_of = [](const auto& entry) { return entry.second; };
    parts[i].surface = std::ranges::max_element(areas[i].empty() ? total_areas : areas[i], {}, area_of)->first;
  }
}

}  // namespace

const std::vector<HullPart>& HullCache::cut(const Mesh& mesh, std::uint32_t max_hulls) {
  std::vector<std::byte> bytes;
  wire::write(bytes, max_hulls);
  wire::write(bytes, mesh);
  std::string key(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (const auto known = parts_.find(key); known != parts_.end()) return known->second;

  if (!mesh.surfaces.empty() && mesh.surfaces.size() != mesh.indices.size() / 3) {
    throw Error("surfaces: must have one for each of the " + std::to_string(mesh.indices.size() / 3) +
                " triangles, got " + std::to_string(mesh.surfaces.size()));
  }
  std::vector<HullPart> parts;
  for (Hull& hull : cut_into_hulls(mesh, {.max_hulls = max_hulls})) parts.push_back({std::move(hull), std::nullopt});
  if (!mesh.surfaces.empty()) choose_surfaces(mesh, parts);
  return parts_[std::move(key)] = std::move(parts);
}

}  // namespace plinth::script
