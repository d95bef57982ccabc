#pragma once

#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// In a shape's own space, from its centre of mass.
struct ShapeRay {
  Vec3 from, travel;
  /// Only hits at a smaller fraction of `travel` count.
  float limit = 1;
  /// Whether the ray hits the backs of triangles, and whether it hits a convex part that it starts inside.
  bool back_faces = false, insides = true;
  /// A part's filter is first narrowed by `body_filter`. The part is then hit only if its layer is in `mask`, and its
  /// mask has `layer`.
  std::optional<std::uint32_t> layer{}, mask{};
  Filter body_filter{};
};

struct ShapeRayHit {
  float fraction;
  /// Unit, and out of the surface's front.
  Vec3 normal;
  /// The leaf that was hit.
  JPH::SubShapeID part;
  std::uint32_t triangle;
};

/// The nearest hit. No ray passes between two triangles that share an edge.
std::optional<ShapeRayHit> cast_ray(const BuiltShape& shape, const ShapeRay& ray);
/// Whether a point in a leaf's space is inside its triangles, which are a closed mesh.
bool is_within_mesh(const Leaf& leaf, Vec3 point);

}  // namespace plinth::detail
