#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <utility>

#include "plinth/inspect.hpp"
#include "protocol/problem.hpp"
#include "world/solver/layers.hpp"

namespace plinth::detail {

/// What lies behind one of Jolt's sub-shape ids.
struct ShapePart {
  /// Index into the outermost compound.
  std::uint32_t child = 0;
  const JPH::MeshShape* mesh = nullptr;
  JPH::SubShapeID within_mesh;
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

  /// kg at 1000 kg/m3; 0 for a shape that cannot be dynamic.
  float mass = 0;
  /// Principal moments of one kilogram, about `inertia_rotation`.
  Vec3 unit_inertia{};
  Quat inertia_rotation{};

  std::uint32_t depth = 1, leaves = 1;
  bool has_materials = false, has_filters = false;

  [[nodiscard]] const BuiltShape& part(std::size_t index) const {
    return static_cast<const BuiltShape&>(*parts[index]);
  }
  [[nodiscard]] ShapePart resolve(JPH::SubShapeID id) const;
};

using ShapeRef = std::shared_ptr<const BuiltShape>;

/// Fills in the rest of a shape from its `geometry`, `scale` and `parts`, whose numbers are already in range.
Verdict build_shape(BuiltShape& shape);
/// The content hash of those three.
std::uint64_t shape_key(const Shape& shape);

}  // namespace plinth::detail
