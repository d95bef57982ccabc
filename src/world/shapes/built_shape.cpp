#include "world/shapes/built_shape.hpp"

#include <Jolt/Physics/Collision/Shape/CompoundShape.h>

#include "world/digest.hpp"
#include "world/shapes/solids.hpp"

namespace plinth::detail {
namespace {

constexpr std::uint32_t max_depth = 16;
constexpr std::uint32_t max_leaves = 1U << 18U;
/// m. Past this a float cannot place a contact.
constexpr float max_reach = 1e7F;

Verdict count_parts(BuiltShape& shape) {
  std::uint64_t leaves = 0;
  for (std::size_t i = 0; i < shape.parts.size(); ++i) {
    const BuiltShape& part = shape.part(i);
    leaves += part.leaves;
    shape.depth = std::max(shape.depth, part.depth + 1);
    shape.has_materials |= part.has_materials;
    shape.has_filters |= part.has_filters;
    shape.has_surfaces |= part.has_surfaces;
    shape.has_triangles |= part.has_triangles;
    shape.has_closed_mesh |= part.has_closed_mesh;
  }
  if (shape.depth > max_depth) return Problem{"geometry", "is nested more than " + to_text(max_depth) + " deep"};
  if (leaves > max_leaves) return Problem{"geometry", "has more than " + to_text(max_leaves) + " parts in all"};
  shape.leaves = std::max(1U, static_cast<std::uint32_t>(leaves));
  if (const auto* compound = std::get_if<Compound>(&shape.geometry)) {
    for (const Child& child : compound->children) {
      shape.has_materials |= child.material.has_value();
      shape.has_filters |= child.layer || child.mask;
      shape.has_surfaces |= child.surface.has_value();
    }
  }
  return {};
}

Verdict count_surfaces(BuiltShape& shape) {
  const auto check = [&](std::size_t given, std::size_t wanted, std::string_view each) -> Verdict {
    shape.has_surfaces = given != 0;
    if (given == 0 || given == wanted) return {};
    return Problem{"geometry.surfaces", "must be one for each of the " + std::to_string(wanted) + " " +
                                            std::string(each) + ", got " + std::to_string(given)};
  };
  if (const auto* mesh = std::get_if<Mesh>(&shape.geometry)) {
    return check(mesh->surfaces.size(), mesh->indices.size() / 3, "triangles");
  }
  if (const auto* field = std::get_if<HeightField>(&shape.geometry)) {
    return check(field->surfaces.size(), (field->heights.size() / field->columns - 1) * (field->columns - 1), "cells");
  }
  return {};
}

void weigh(BuiltShape& shape) {
  if (shape.solid->MustBeStatic()) return;
  JPH::MassProperties properties = shape.solid->GetMassProperties();
  const float mass = properties.mMass;
  const float spread = properties.mInertia.GetDiagonal3().ReduceMax();
  if (!(mass > 0 && spread > 0 && std::isfinite(mass) && std::isfinite(spread))) return;
  // Jolt's eigenvalue search takes a small tensor for zero, so it gets one scaled to about 1.
  properties.mInertia = properties.mInertia * (1 / spread);
  properties.mInertia(3, 3) = 1;
  JPH::Mat44 axes = JPH::Mat44::sIdentity();
  JPH::Vec3 moments = JPH::Vec3::sOne();
  properties.DecomposePrincipalMomentsOfInertia(axes, moments);
  shape.mass = mass;
  // Of the largest moment. Rounding can leave a thin rod none about its own axis, and the solver divides by it.
  constexpr float least_moment = 1e-6F;
  shape.unit_inertia = from_jolt(JPH::Vec3::sMax(moments, JPH::Vec3::sReplicate(least_moment)) * (spread / mass));
  shape.inertia_rotation = from_jolt(axes.GetQuaternion().Normalized());
}

void find_leaves(BuiltShape& shape) {
  Array<Leaf> leaves;
  collect_leaves(*shape.solid, expanded(shape.bounds, 1 + length(half_size(shape.bounds))), leaves);
  if (leaves.size() == 1) shape.only_leaf = leaves.front();
  for (const Leaf& leaf : leaves) {
    if (!leaf.is_solid() || leaf.convex.inner_radius <= shape.inner_radius) continue;
    shape.inner_center = leaf.pose.position;
    shape.inner_part = leaf.part;
    shape.inner_radius = leaf.convex.inner_radius;
  }
  constexpr std::size_t few = 64;
  if (leaves.size() < 2 || leaves.size() > few || !std::ranges::all_of(leaves, &Leaf::is_solid)) return;
  shape.leaf_tree.assign(leaves.size(), [&](std::size_t i) {
    const Convex& convex = leaves[i].convex;
    const Pose& pose = leaves[i].pose;
    return expanded(transformed({-convex.half, convex.half}, matrix_of(pose.rotation), pose.position), convex.radius);
  });
  shape.few_leaves = std::move(leaves);
}

}  // namespace

Verdict build_shape(BuiltShape& shape, MeshTree tree) {
  if (Verdict problem = count_parts(shape)) return problem;
  if (Verdict problem = build_solid(shape, tree)) return problem;
  if (Verdict problem = count_surfaces(shape)) return problem;
  JPH::AABox bounds = shape.solid->GetLocalBounds();
  bounds.Translate(shape.solid->GetCenterOfMass());
  const JPH::Vec3 reach = JPH::Vec3::sMax(bounds.mMin.Abs(), bounds.mMax.Abs());
  if (reach.IsNaN() || reach.ReduceMax() > max_reach) {
    return Problem{"scale", "makes the shape reach past " + to_text(max_reach) + " m"};
  }
  if (!shape.parts.empty() && shape.scale != Vec3{1, 1, 1} && bounds.GetSize().ReduceMax() < schema::size.min) {
    return Problem{"scale", "makes the shape smaller than " + to_text(schema::size.min) + " m"};
  }
  shape.bounds = from_jolt(bounds);
  shape.center = from_jolt(shape.solid->GetCenterOfMass());
  weigh(shape);
  find_leaves(shape);
  return {};
}

std::uint64_t shape_key(const Shape& shape) {
  std::uint64_t key = digest_value(shape.scale);
  for (const auto& part : shape.parts) key = digest_value(part->key, key);
  std::vector<std::byte> scratch;
  return digest_record(shape.geometry, scratch, key);
}

ShapePart BuiltShape::resolve(JPH::SubShapeID id) const {
  ShapePart found;
  const BuiltShape* shape = this;
  for (bool outermost = true; !shape->parts.empty();) {
    std::uint32_t index = 0;
    if (const auto* compound = std::get_if<Compound>(&shape->geometry)) {
      // Jolt turns a compound of one child into that child.
      if (const auto* solid_compound = static_cast<const JPH::CompoundShape*>(shape->indexed)) {
        index = solid_compound->GetSubShapeIndexFromID(JPH::SubShapeID(id), id);
      }
      if (index >= shape->parts.size()) return found;
      const Child& child = compound->children[index];
      if (std::exchange(outermost, false)) found.child = index;
      if (child.material) found.material = &*child.material;
      found.filter = found.narrow({child.layer.value_or(all_layers), child.mask.value_or(all_layers)});
    }
    shape = &shape->part(index);
  }
  found.mesh = static_cast<const JPH::MeshShape*>(shape->indexed);
  found.within_mesh = id;
  found.is_closed = shape->has_closed_mesh;
  return found;
}

void BuiltShape::leaves_near(const Bounds& box, Array<Leaf>& found) const {
  if (few_leaves.empty()) {
    collect_leaves(*solid, box, found);
    return;
  }
  found.clear();
  leaf_tree.overlap(box, [&](std::uint32_t index) { found.push_back(few_leaves[index]); });
}

std::uint32_t ShapePart::triangle() const { return mesh != nullptr ? mesh->GetTriangleUserData(within_mesh) : 0; }

}  // namespace plinth::detail
