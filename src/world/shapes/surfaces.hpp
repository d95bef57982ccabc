// The game's number for what a place on a body is made of.
#pragma once

#include "world/bodies/body.hpp"

namespace plinth::detail {

/// A triangle's or cell's, else the innermost child's that has one, else the body's. `part` is the id of a leaf or of
/// anything within one. `point` is on or near that leaf, in the body's space.
/// Give a mesh's `triangle` where it is known; otherwise the one nearest to `point` is looked up.
std::uint32_t surface_at(const BodyRecord& record, JPH::SubShapeID part, Vec3 point,
                         std::optional<std::uint32_t> triangle = {});

/// The same for a point in world space, on a body as it is now.
inline std::uint32_t surface_at(const BodyRecord& record, const Body& body, JPH::SubShapeID part, Vec3 point) {
  if (!record.shape->has_surfaces) return record.settings.surface;
  return surface_at(record, part, inverse(body.pose()) * point);
}

}  // namespace plinth::detail
