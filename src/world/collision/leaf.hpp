#pragma once

#include "world/collision/convex.hpp"
#include "world/collision/triangles.hpp"

#include <Jolt/Physics/Collision/Shape/SubShapeID.h>

namespace plinth::detail {

/// A leaf of a shape's tree of compounds: a convex shape, a plane, or the triangles of a mesh or height field.
struct Leaf {
  /// With `triangles`, only its `scale` is set.
  Convex convex;
  const Triangles* triangles = nullptr;
  /// In the space of the whole shape.
  Pose pose;
  JPH::SubShapeID part;

  [[nodiscard]] bool is_solid() const { return triangles == nullptr && convex.kind != Convex::Kind::plane; }
};

inline bool has_triangles(const JPH::Shape& solid) {
  return solid.GetType() == JPH::EShapeType::Mesh || solid.GetType() == JPH::EShapeType::HeightField;
}

/// Replaces `leaves` with at least those of `solid` that reach into `box`, which is in the shape's own space.
void collect_leaves(const JPH::Shape& solid, const Bounds& box, Array<Leaf>& leaves);

}  // namespace plinth::detail
