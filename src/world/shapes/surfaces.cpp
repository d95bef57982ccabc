#include "world/shapes/surfaces.hpp"

#include <Jolt/Geometry/ClosestPoint.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>

namespace plinth::detail {
namespace {

/// `point` is in the mesh's space, after its own scale.
std::optional<std::uint32_t> nearest_triangle(const BuiltShape& mesh, Vec3 point, Vec3 outer_scale) {
  // m from the surface: the point of a touching contact, and that of one that a fast body is about to make.
  constexpr float touching_reach = 0.05F;
  constexpr float speculative_reach = 1;
  for (const float reach : {touching_reach, speculative_reach}) {
    std::pair nearest{squared(reach), ~0U};
    mesh.triangles->overlap(expanded({point, point}, reach), outer_scale,
                            [&](const Triangles::Corners& corners, std::uint32_t number) {
                              const auto [a, b, c] = corners;
                              JPH::uint32 feature = 0;
                              const JPH::Vec3 offset = JPH::ClosestPoint::GetClosestPointOnTriangle(
                                  to_jolt(a - point), to_jolt(b - point), to_jolt(c - point), feature);
                              nearest = std::min(nearest, {length_squared(from_jolt(offset)), number});
                            });
    if (nearest.second != ~0U) return nearest.second;
  }
  return std::nullopt;
}

/// `point` is in the field's space, before any scale.
std::size_t cell_under(const HeightField& field, Vec3 point) {
  const auto along = [&](float place, std::size_t cells) {
    return static_cast<std::size_t>(std::clamp(place / field.spacing, 0.0F, static_cast<float>(cells - 1)));
  };
  const std::size_t in_row = field.columns - 1;
  return along(point.z, field.surfaces.size() / in_row) * in_row + along(point.x, in_row);
}

}  // namespace

std::uint32_t surface_at(const BodyRecord& record, JPH::SubShapeID part, Vec3 point,
                         std::optional<std::uint32_t> triangle) {
  std::uint32_t surface = record.settings.surface;
  const BuiltShape* shape = record.shape.get();
  // Of the shapes passed so far, so that distances to triangles are measured in metres.
  Vec3 outer_scale = splat(1);
  const auto unscaled = [&] {
    return Vec3{point.x / shape->scale.x, point.y / shape->scale.y, point.z / shape->scale.z};
  };
  while (shape->has_surfaces && !shape->parts.empty()) {
    point = unscaled();
    outer_scale = scaled(outer_scale, absolute(shape->scale));
    std::uint32_t index = 0;
    if (const auto* compound = std::get_if<Compound>(&shape->geometry)) {
      if (const auto* indexed = static_cast<const JPH::CompoundShape*>(shape->indexed)) {
        index = indexed->GetSubShapeIndexFromID(JPH::SubShapeID(part), part);
      }
      if (index >= shape->parts.size()) return surface;
      const Child& child = compound->children[index];
      surface = child.surface.value_or(surface);
      point = inverse(Pose{child.position, child.rotation}) * point;
      outer_scale = absolute(rotate(inverse(child.rotation), outer_scale));
      if (smallest(outer_scale) < largest(outer_scale) / 100) outer_scale = splat(largest(outer_scale));
    }
    shape = &shape->part(index);
  }
  if (!shape->has_surfaces) return surface;
  if (const auto* field = std::get_if<HeightField>(&shape->geometry)) {
    return field->surfaces[cell_under(*field, unscaled())];
  }
  if (!triangle) triangle = nearest_triangle(*shape, scaled(point, outer_scale), outer_scale);
  const std::vector<std::uint32_t>& surfaces = std::get<Mesh>(shape->geometry).surfaces;
  return triangle && *triangle < surfaces.size() ? surfaces[*triangle] : surface;
}

}  // namespace plinth::detail
