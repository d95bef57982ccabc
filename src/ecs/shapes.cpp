// Temporary shapes. Each has its id only until the end of the batch that uses it.
#include "ecs/bridge.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {

ShapeId Bridge::add_temporary_shape(NodeIndex source, Geometry geometry, Vec3 scale) {
  ShapeId id{temporary_shapes_.empty() ? max_id + 1 : temporary_shapes_.back().value + 1};
  while (world.contains(id)) ++id.value;
  temporary_shapes_.push_back(id);
  push(source, AddShape{id, std::move(geometry), scale});
  return id;
}

ShapeId Bridge::add_temporary_shape(const Part& part) {
  const Collider& collider = part.collider;
  const Vec3 scale = part.place.scale;
  if (!takes_scale(collider.geometry, scale)) {
    report(part.node, std::string(collider.name) + ": cannot be scaled unevenly, so it stays round", true);
  }
  if (collider.mesh == nullptr) return add_temporary_shape(part.node, sized(collider.geometry, scale, units()));

  ShapeId& shared = meshes_[{collider.mesh, collider.geometry.index(), collider.surface == 0}];
  if (!shared) shared = add_temporary_shape(part.node, mesh_geometry(collider, units()));
  return scale == Vec3{1, 1, 1} ? shared : add_temporary_shape(part.node, Instance{shared}, scale);
}

ShapeId Bridge::add_body_shape(NodeIndex index, std::span<const Part> parts) {
  tree[index].parts.clear();
  if (parts.empty()) return add_temporary_shape(index, Empty{});
  if (parts.size() == 1 && parts.front().node == index) return add_temporary_shape(parts.front());
  Compound compound;
  for (const Part& part : parts) {
    compound.children.push_back({.shape = add_temporary_shape(part),
                                 .position = part.place.position / units(),
                                 .rotation = part.place.rotation,
                                 .material = part.collider.material});
    // The body has the first part's surface, so only a child that differs needs its own.
    if (part.collider.surface != parts.front().collider.surface)
      compound.children.back().surface = part.collider.surface;
    tree[index].parts.push_back(tree[part.node].entity);
  }
  return add_temporary_shape(index, std::move(compound));
}

}  // namespace plinth::ecs::detail
