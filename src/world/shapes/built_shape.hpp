#pragma once

#include "world/platform/jolt.hpp"

#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <utility>

#include "plinth/inspect.hpp"
#include "protocol/problem.hpp"
#include "world/collision/leaf.hpp"
#include "world/filter.hpp"

namespace plinth::detail {

/// What lies behind one of Jolt's sub-shape ids.
struct ShapePart {
  /// Index into the outermost compound.
  std::uint32_t child = 0;
  const JPH::MeshShape* mesh = nullptr;
  JPH::SubShapeID within_mesh;
  /// It is a mesh that encloses a volume.
  bool is_closed = false;
  /// Null when it is the body's own.
  const Material* material = nullptr;
  /// To be combined with the body's.
  Filter filter{all_layers, all_layers};

  [[nodiscard]] std::uint32_t triangle() const;
  [[nodiscard]] Filter narrow(Filter body) const { return {body.layer & filter.layer, body.mask & filter.mask}; }
};

/// Every `Shape` that a world hands out is one of these.
struct BuiltShape : Shape {
  JPH::RefConst<JPH::Shape> solid;
  /// The compound or mesh inside `solid` whose sub-shape ids mean something to us, if any.
  const JPH::Shape* indexed = nullptr;

  /// What the user data of a Jolt hull, mesh or height field in `solid` points to.
  std::shared_ptr<const HullTopology> hull;
  std::shared_ptr<const Triangles> triangles;
  /// Its centre of mass.
  Vec3 center{};
  /// Set if it has just one, which spares the narrow phase a search.
  std::optional<Leaf> only_leaf;
  /// Set if it has a few, with a tree of their bounds. Jolt finds those of a larger compound, at a higher cost for
  /// each.
  Array<Leaf> few_leaves;
  BoundsTree leaf_tree;
  /// The largest ball that is known to lie inside it: where, and its radius in m.
  Vec3 inner_center{};
  float inner_radius = 0;
  /// The leaf that it lies in.
  JPH::SubShapeID inner_part;

  /// kg at 1000 kg/m3; 0 for a shape that cannot be dynamic.
  float mass = 0;
  /// Principal moments of one kilogram, about `inertia_rotation`.
  Vec3 unit_inertia{};
  Quat inertia_rotation{};

  /// How many compounds and instances lie within each other, this one included.
  std::uint32_t depth = 0;
  std::uint32_t leaves = 1;
  bool has_materials = false, has_filters = false, has_triangles = false, has_closed_mesh = false, has_surfaces = false;

  [[nodiscard]] const BuiltShape& part(std::size_t index) const {
    return static_cast<const BuiltShape&>(*parts[index]);
  }
  [[nodiscard]] ShapePart resolve(JPH::SubShapeID id) const;
  /// Replaces `found` with at least the leaves that reach into `box`, which is in its own space.
  void leaves_near(const Bounds& box, Array<Leaf>& found) const;
};

using ShapeRef = std::shared_ptr<const BuiltShape>;
/// Jolt's packed tree of a mesh, as cooked bytes hold it. It is checked before it is used.
using MeshTree = std::span<const std::byte>;

/// Fills in the rest of a shape from its `geometry`, `scale` and `parts`, whose numbers are already in range.
/// A `tree` spares a mesh or a height field most of that work.
Verdict build_shape(BuiltShape& shape, MeshTree tree = {});
/// The content hash of those three.
std::uint64_t shape_key(const Shape& shape);

}  // namespace plinth::detail
