// Shapes for the batch in hand, under borrowed ids.
#include "ecs/bridge.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {

ShapeId Bridge::borrow_shape(NodeIndex source, Geometry geometry, Vec3 scale) {
  ShapeId id{borrowed_.empty() ? max_id + 1 : borrowed_.back().value + 1};
  while (world.contains(id)) ++id.value;
  borrowed_.push_back(id);
  push(source, AddShape{id, std::move(geometry), scale});
  return id;
}

ShapeId Bridge::borrow_shape(const Part& part) {
  const Collider& collider = part.collider;
  const Vec3 scale = part.place.scale;
  if (!takes_scale(collider.geometry, scale)) {
    report(part.node, std::string(collider.name) + ": cannot be scaled unevenly, so it stays round", true);
  }
  if (collider.mesh == nullptr) return borrow_shape(part.node, sized(collider.geometry, scale, units()));

  ShapeId& shared = meshes_[{collider.mesh, collider.geometry.index(), collider.surface == 0}];
  if (!shared) shared = borrow_shape(part.node, mesh_geometry(collider, units()));
  return scale == Vec3{1, 1, 1} ? shared : borrow_shape(part.node, Instance{shared}, scale);
}

ShapeId Bridge::borrow_body_shape(NodeIndex index, std::span<const Part> parts) {
  tree[index].parts.clear();
  if (parts.empty()) return borrow_shape(index, Empty{});
  if (parts.size() == 1 && parts.front().node == index) return borrow_shape(parts.front());
  Compound compound;
  for (const Part& part : parts) {
    compound.children.push_back({.shape = borrow_shape(part),
                                 .position = part.place.position / units(),
                                 .rotation = part.place.rotation,
                                 .material = part.collider.material});
    // The body has the first part's.
    if (part.collider.surface != parts.front().collider.surface)
      compound.children.back().surface = part.collider.surface;
    tree[index].parts.push_back(tree[part.node].entity);
  }
  return borrow_shape(index, std::move(compound));
}

}  // namespace plinth::ecs::detail
