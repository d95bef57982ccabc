#include "inspect_checks.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "plinth/math.hpp"

namespace plinth::tool {
namespace {

std::string label(const Survey& survey, BodyId id) { return "body " + body_label(id, survey.name_of); }
float longest(Vec3 size) { return std::max({size.x, size.y, size.z}); }

bool has_extent(const SurveyedBody& body) {
  return std::ranges::none_of(body.leaves, [](const Leaf& leaf) {
    const Geometry& geometry = source_of(*leaf.shape).geometry;
    return std::holds_alternative<Plane>(geometry) || std::holds_alternative<Empty>(geometry);
  });
}

std::vector<Leaf> leaves_of(const BodyInfo& info) {
  const Pose pose{info.body.position, info.body.rotation};
  const auto* compound = std::get_if<Compound>(&info.shape->geometry);
  if (compound == nullptr || info.shape->scale != Vec3{1, 1, 1}) return {{info.shape.get(), pose}};
  std::vector<Leaf> leaves;
  for (std::uint32_t i = 0; i < compound->children.size(); ++i) {
    const Child& child = compound->children[i];
    leaves.push_back({info.shape->parts[i].get(), pose * Pose{child.position, child.rotation}, i});
  }
  return leaves;
}

}  // namespace

const Shape& source_of(const Shape& shape) {
  const Shape* source = &shape;
  while (std::holds_alternative<Instance>(source->geometry)) source = source->parts.front().get();
  return *source;
}

std::size_t triangle_count(const Shape& shape) {
  if (const auto* mesh = std::get_if<Mesh>(&shape.geometry)) return mesh->indices.size() / 3;
  if (const auto* field = std::get_if<HeightField>(&shape.geometry)) {
    return 2 * (field->heights.size() / field->columns - 1) * (field->columns - 1);
  }
  std::size_t count = 0;
  for (const auto& part : shape.parts) count += triangle_count(*part);
  return count;
}

Survey::Survey(const World& surveyed, Summary::BodyNamer namer) : world(surveyed), name_of(std::move(namer)) {
  for (const BodyId id : world.body_ids()) {
    SurveyedBody& body = bodies.emplace_back(SurveyedBody{*world.inspect(id)});
    body.leaves = leaves_of(body.info);
    body.triangles = triangle_count(*body.info.shape);
    if (!has_extent(body)) continue;
    const auto [low, high] = body.info.bounds;
    const Bounds all = bounds.value_or(body.info.bounds);
    bounds = {{std::min(all.min.x, low.x), std::min(all.min.y, low.y), std::min(all.min.z, low.z)},
              {std::max(all.max.x, high.x), std::max(all.max.y, high.y), std::max(all.max.z, high.z)}};
  }
}

Warnings find_odd_scale(const Survey& survey) {
  if (!survey.bounds) return {};
  const Vec3 size = survey.bounds->max - survey.bounds->min;
  // m: the range of a level that is modelled in metres. One that is taller passes if it is as flat as land is.
  constexpr float smallest_level = 0.05F, widest_level = 2e4F, tallest_level = 150;
  constexpr float land_width_to_height = 20;
  // m: the range of a dynamic body.
  constexpr float smallest_prop = 0.01F, largest_prop = 50;
  const bool huge =
      (size.y > tallest_level && size.y > longest(size) / land_width_to_height) || longest(size) > widest_level;
  if (huge || longest(size) < smallest_level) {
    return {std::format(
        "the scale is far from metres: it is {:.4g} by {:.4g} by {:.4g} m; import it with a scale such as {}", size.x,
        size.y, size.z, huge ? "0.01" : "100")};
  }
  Warnings warnings;
  for (const SurveyedBody& body : survey.bodies) {
    const float extent = longest(body.info.bounds.max - body.info.bounds.min);
    const bool is_usual = extent > smallest_prop && extent < largest_prop;
    if (body.info.body.type != BodyType::dynamic || !has_extent(body) || is_usual) continue;
    warnings.push_back(std::format("{}: its scale is far from metres: it is dynamic and {:.4g} m across",
                                   label(survey, body.info.body.id), extent));
  }
  return warnings;
}

Warnings find_far_geometry(const Survey& survey) {
  // m. From about here, the steps between floats are a quarter of a millimetre.
  constexpr float far_distance = 2000;
  std::size_t count = 0;
  std::pair<float, BodyId> farthest;
  for (const SurveyedBody& body : survey.bodies) {
    const auto [low, high] = body.info.bounds;
    const float distance =
        length({std::clamp(0.0F, low.x, high.x), std::clamp(0.0F, low.y, high.y), std::clamp(0.0F, low.z, high.z)});
    count += distance > far_distance ? 1 : 0;
    farthest = std::max(farthest, {distance, body.info.body.id});
  }
  if (count == 0) return {};
  return {std::format("{} far from the origin: {} is {:.1f} km away, where positions move in steps of {:.1f} mm",
                      counted(count, "body is", "bodies are"), label(survey, farthest.second), farthest.first / 1000,
                      1000 * (std::nextafter(farthest.first, 2 * farthest.first) - farthest.first))};
}

Warnings find_shadowed_shapes(const Survey& survey) {
  // m: the radius of the sphere that stands for a point.
  constexpr float probe_radius = 1e-3F;
  // m by which the corners that are tested lie outside a shape, so that two equal shapes do not contain each other.
  constexpr float corner_margin = 1e-3F;
  Warnings warnings;
  std::map<std::tuple<std::uint64_t, std::uint32_t, std::array<float, 7>>, BodyId> seen;
  std::array<Hit, 16> hits{};
  const auto containers = [&](Vec3 point, const AddBody& body) {
    const std::size_t count =
        survey.world.overlap_sphere({point, probe_radius}, hits, {.mask = body.layer, .exclude = body.id});
    std::vector<std::pair<BodyId, std::uint32_t>> found;
    for (const Hit& hit : std::span(hits).first(std::min(count, hits.size()))) {
      if (hit.started_inside && survey.world.row(hit.body) == nullptr) found.emplace_back(hit.body, hit.child);
    }
    return found;
  };
  for (const SurveyedBody& surveyed : survey.bodies) {
    const AddBody& body = surveyed.info.body;
    if (body.type != BodyType::static_ || !is_solid(surveyed) || !has_extent(surveyed)) continue;
    for (const auto& [shape, pose, child] : surveyed.leaves) {
      const std::string name =
          label(survey, body.id) + (surveyed.leaves.size() > 1 ? std::format(", child {}", child) : "");
      const auto [p, q] = pose;
      const auto [first, added] =
          seen.try_emplace({shape->key, body.layer, {p.x, p.y, p.z, q.x, q.y, q.z, q.w}}, body.id);
      if (!added) {
        warnings.push_back(std::format("{}: is shadowed by the same collider in the same place, on {}", name,
                                       label(survey, first->second)));
        continue;
      }
      const Vec3 margin{corner_margin, corner_margin, corner_margin};
      const Vec3 low = shape->bounds.min - margin, high = shape->bounds.max + margin;
      // A query would refuse a corner that is out of range.
      if (longest({std::fabs(p.x), std::fabs(p.y), std::fabs(p.z)}) + length(low) + length(high) >
          schema::coordinate.max)
        continue;
      auto holders = containers(pose * low, body);
      for (unsigned corner = 1; corner < 8 && !holders.empty(); ++corner) {
        const Vec3 point{(corner & 1U) != 0 ? high.x : low.x, (corner & 2U) != 0 ? high.y : low.y,
                         (corner & 4U) != 0 ? high.z : low.z};
        const auto here = containers(pose * point, body);
        std::erase_if(holders, [&](const auto& holder) { return std::ranges::count(here, holder) == 0; });
      }
      if (holders.empty()) continue;
      warnings.push_back(std::format("{}: is shadowed by {}, which it lies wholly inside", name,
                                     label(survey, holders.front().first)));
    }
  }
  return warnings;
}

Warnings find_overlaps(const Survey& survey) {
  // m. Bodies that are no deeper in each other are pushed apart too gently to notice.
  constexpr float harmless_depth = 0.021F;
  std::map<std::pair<BodyId, BodyId>, float> depths;
  for (const SurveyedBody& body : survey.bodies) {
    const BodyId id = body.info.body.id;
    if (!is_solid(body) || (body.info.body.type != BodyType::dynamic && !body.info.character)) continue;
    for (const Touch& touch : survey.world.touches(id)) {
      if (touch.depth > harmless_depth) depths.emplace(std::minmax(id, touch.other), touch.depth);
    }
  }
  Warnings warnings;
  for (const auto& [pair, depth] : depths) {
    warnings.push_back(std::format("{} and {} start overlapping by {:.2f} m, and will be pushed apart",
                                   label(survey, pair.first), label(survey, pair.second), depth));
  }
  return warnings;
}

}  // namespace plinth::tool
