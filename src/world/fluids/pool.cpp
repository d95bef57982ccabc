#include "world/fluids/pool.hpp"

#include "world/collision/ray_cast.hpp"
#include "world/fluids/profile.hpp"
#include "world/platform/sort.hpp"

namespace plinth::detail {
namespace {

void add_box_bounds(const Bounds& box, Array<HalfSpace>& spaces) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    spaces.push_back({unit_axis(axis), component(box.max, axis)});
    spaces.push_back({-unit_axis(axis), -component(box.min, axis)});
  }
}

void add_hull_bounds(const Convex& convex, Array<HalfSpace>& spaces) {
  const Vec3 shrink{1 / convex.scale.x, 1 / convex.scale.y, 1 / convex.scale.z};
  for (const JPH::Plane& plane : static_cast<const JPH::ConvexHullShape&>(*convex.solid).GetPlanes()) {
    const Vec3 normal = scaled(from_jolt(plane.GetNormal()), shrink);
    const float size = length(normal);
    spaces.push_back({normal / size, -plane.GetConstant() / size});
  }
}

/// One line of the planes touches the shape on the side where `point` is.
void add_round_bounds(const Convex& convex, Vec3 point, Array<HalfSpace>& spaces) {
  // As a share of the shape's size. Rounding decides which way a shorter chord faces.
  constexpr float shortest_chord = 1e-5F;
  const Vec3 outwards = normalized(Vec3{point.x, 0, point.z}, unit_axis(0));
  const Vec3 sideways = cross(unit_axis(1), outwards);
  const Profile profile(convex, Profile::most_chords);
  const std::span<const Profile::Ring> rings = profile.rings();
  for (std::size_t i = 1; i < rings.size(); ++i) {
    // In the plane of the profile, with the radius as X.
    const Vec3 across{rings[i].y - rings[i - 1].y, rings[i - 1].radius - rings[i].radius, 0};
    if (length(across) <= shortest_chord * convex.inner_radius) continue;
    const Vec3 normal = across / length(across);
    const float offset = normal.x * rings[i].radius + normal.y * rings[i].y;
    for (std::size_t step = 0; step < (normal.x == 0 ? 1 : turn_steps); ++step) {
      spaces.push_back({turned_by_steps(outwards, sideways, step) * normal.x + Vec3{0, normal.y, 0}, offset});
    }
  }
}

/// A mesh may be concave, so its bounds stand in for it wherever the nearest place within them is inside it.
bool add_mesh_bounds(const Leaf& leaf, const ShapePart& part, Vec3 point, Array<HalfSpace>& spaces) {
  // As a share of its size: it keeps that place off the faces that lie in the bounds.
  constexpr float inset = 0.01F;
  if (!part.is_closed || part.mesh == nullptr) return false;
  const Bounds box = from_jolt(part.mesh->GetLocalBounds().Scaled(to_jolt(leaf.convex.scale)));
  const Vec3 margin = (box.max - box.min) * inset;
  if (!is_within_mesh(leaf, lowest(highest(point, box.min + margin), box.max - margin))) return false;
  add_box_bounds(box, spaces);
  return true;
}

}  // namespace

Pool::Pool(const Bodies& bodies, Slot slot)
    : sensor_(&bodies[slot]), settings_(&bodies.record(slot).settings), carrier_(sensor_), pose_(sensor_->pose()) {
  if (!settings_->attached_to) return;
  const Body& leader = bodies[bodies.find(settings_->attached_to)];
  if (!leader.in_world) return;
  carrier_ = &leader;
  // The sensor catches up only as a step ends, and a step may have several passes.
  if (carrier_->tree != Tree::characters) pose_ = carrier_->pose() * bodies.record(slot).attachment;
}

void Pool::leaves_near(Vec3 point, float reach, Array<Leaf>& leaves) const {
  const Vec3 local = rotate(inverse(pose_.rotation), point - pose_.position);
  ordered_leaves(*sensor_->shape, expanded({local, local}, reach), leaves);
}

/// The origin moves in the part's own space, where a level pool's height is exact however wide it is.
bool Pool::add_bounds(const Leaf& leaf, Vec3 point, Array<HalfSpace>& spaces) const {
  const Pose pose = pose_ * leaf.pose;
  const Mat3 axes = matrix_of(pose.rotation);
  const Vec3 local = unrotate(axes, point - pose.position);
  const Convex& convex = leaf.convex;
  const std::size_t first = spaces.size();
  if (leaf.triangles != nullptr) {
    if (!add_mesh_bounds(leaf, sensor_->shape->resolve(leaf.part), local, spaces)) return false;
  } else if (convex.kind == Convex::Kind::plane) {
    spaces.push_back({convex.half, 0});
  } else if (convex.kind == Convex::Kind::box) {
    add_box_bounds({-convex.half, convex.half}, spaces);
  } else if (convex.kind == Convex::Kind::hull) {
    add_hull_bounds(convex, spaces);
  } else {
    add_round_bounds(convex, local, spaces);
  }
  for (HalfSpace& space : std::span(spaces).subspan(first)) space = {axes * space.normal, -space.distance(local)};
  return true;
}

void ordered_leaves(const BuiltShape& shape, const Bounds& box, Array<Leaf>& leaves) {
  if (shape.only_leaf) {
    leaves.assign(1, *shape.only_leaf);
    return;
  }
  shape.leaves_near(box, leaves);
  compact_sort(leaves, [](const Leaf& leaf) { return leaf.part.GetValue(); });
}

}  // namespace plinth::detail
