#include "world/characters/surroundings.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

#include "world/bodies/one_way.hpp"
#include "world/characters/body_response.hpp"
#include "world/platform/sort.hpp"
#include "world/shapes/surfaces.hpp"

namespace plinth::detail {
namespace {

/// m that the skin may be inside a one-way body that still stops the character. Any deeper, and it is passing through.
/// This is more than the skin, so that a character that is placed exactly on a ledge stands on it.
constexpr float one_way_depth = 2.5F * skin;

Mobility mobility_of(const Body& body) {
  if (body.is_static()) return Mobility::fixed;
  return body.is_dynamic() ? Mobility::dynamic : Mobility::kinematic;
}

/// Whether a push along a unit direction moves the body mainly that way, and is not taken by its locks.
bool gives_way(const Body& body, Vec3 direction) {
  constexpr float least_free_share = 0.9F;
  return body.is_dynamic() && inverse_mass_along(body, direction) > least_free_share * body.inverse_mass;
}

std::optional<Piece> to_piece(const JPH::Shape& solid, const Pose& pose, Vec3 scale) {
  const Vec3 size{std::fabs(scale.x), std::fabs(scale.y), std::fabs(scale.z)};
  switch (solid.GetSubType()) {
    case JPH::EShapeSubType::Box: {
      const Vec3 half = scaled(from_jolt(static_cast<const JPH::BoxShape&>(solid).GetHalfExtent()), size);
      const JPH::Mat44 axes = JPH::Mat44::sRotation(to_jolt(pose.rotation));
      return BoxPiece{pose.position,
                      {from_jolt(axes.GetAxisX()), from_jolt(axes.GetAxisY()), from_jolt(axes.GetAxisZ())},
                      {half.x, half.y, half.z}};
    }
    case JPH::EShapeSubType::Sphere:
      return CapsulePiece{pose.position, pose.position,
                          static_cast<const JPH::SphereShape&>(solid).GetRadius() * size.x};
    case JPH::EShapeSubType::Capsule: {
      const auto& capsule = static_cast<const JPH::CapsuleShape&>(solid);
      const Vec3 half{0, capsule.GetHalfHeightOfCylinder() * size.x, 0};
      return CapsulePiece{pose * -half, pose * half, capsule.GetRadius() * size.x};
    }
    case JPH::EShapeSubType::Plane: {
      const Vec3 normal = from_jolt(static_cast<const JPH::PlaneShape&>(solid).GetPlane().GetNormal());
      return PlanePiece{pose.position, rotate(pose.rotation, scale.y < 0 ? -normal : normal)};
    }
    default:
      if (solid.GetType() != JPH::EShapeType::Convex) return std::nullopt;
      return ConvexPiece{static_cast<const JPH::ConvexShape*>(&solid), pose, scale};
  }
}

}  // namespace

void Surroundings::reserve() {
  obstacles_.reserve(256);
  uncached_.reserve(256);
  nearby_.reserve(64);
}

void Surroundings::gather(const Character& character, MeshPatches& patches, const Bounds& box,
                          const GatherOptions& options) {
  options_ = options;
  patches_ = &patches;
  meshes_met_ = 0;
  origin_ = character.state.position;
  box_ = {to_jolt(box.min), to_jolt(box.max)};
  radius_ = character.state.radius + skin;
  half_height_ = character.state.half_height;
  mass_ = character.settings.mass;
  obstacles_.clear();
  nearby_.clear();

  const Filter filter{character.settings.layer, character.settings.mask};
  const Bounds world_box = translated(box, origin_);
  bodies_.broad_phase().for_each_near(world_box, {Tree::fixed, Tree::moving}, [&](Slot slot) {
    if (overlap(bodies_[slot].bounds, world_box) && bodies_[slot].filter.meets(filter)) nearby_.push_back(slot);
  });
  compact_sort(nearby_, [&](Slot slot) { return bodies_[slot].traits.id; });
  for (const Slot slot : nearby_) {
    const Body& body = bodies_[slot];
    const bool is_skipped =
        options.knockback && gives_way(body, *options.knockback) && body.traits.id != character.state.ground_body;
    if (is_skipped || rules_.ignores(character.slot, slot)) continue;
    const std::size_t first = obstacles_.size();
    add_body(slot, filter);
    if (body.traits.has(BodyTraits::one_way)) {
      drop_entered_pieces(first, options.before_growing != nullptr ? *options.before_growing : character.state);
    }
  }
  for (std::size_t unused = meshes_met_; unused < patches.size(); ++unused) patches[unused].release();
}

void Surroundings::drop_entered_pieces(std::size_t first, const CharacterMotion& motion) {
  const auto is_entered = [&](const Obstacle& obstacle) {
    // Moving the capsule with the body puts the two as they were when the step began.
    const CapsuleAxis axis{motion.position - origin_ + velocity_of(obstacle, {}) * options_.elapsed,
                           motion.half_height};
    return nearest(obstacle.piece, axis).distance - motion.radius - skin < -one_way_depth;
  };
  const auto kept_end =
      std::remove_if(obstacles_.begin() + static_cast<std::ptrdiff_t>(first), obstacles_.end(), is_entered);
  if (kept_end == obstacles_.end()) return;
  obstacles_.erase(kept_end, obstacles_.end());
  for (Obstacle& other : std::span(obstacles_).subspan(first)) other.passing = true;
}

bool Surroundings::one_way_faces(const Obstacle& obstacle, Vec3 normal) const {
  const Body& body = bodies_[obstacle.slot];
  // Seen from inside a slab of triangles, the back of its underside faces up too.
  const auto* triangle = std::get_if<TrianglePiece>(&obstacle.piece);
  if (triangle != nullptr && (obstacle.passing || body.shape->has_closed_mesh) && dot(triangle->front, normal) <= 0) {
    return false;
  }
  return stops_along(bodies_.record(obstacle.slot), body, normal);
}

bool Surroundings::one_way_blocks(const CapsuleContact& contact) const {
  const Obstacle& obstacle = *contact.obstacle;
  // An edge could be a seam with the piece that it is inside. A face could be another ledge of the same body.
  if ((obstacle.passing && !contact.on_face) || !one_way_faces(obstacle, contact.normal)) return false;
  if (options_.before_growing != nullptr) return true;
  const float advance = dot(velocity_of(obstacle, contact.point), contact.normal) * options_.elapsed;
  return contact.gap >= -one_way_depth - std::max(advance, 0.0F);
}

std::uint32_t Surroundings::surface_of(const Obstacle& obstacle, Vec3 point) const {
  return surface_at(bodies_.record(obstacle.slot), bodies_[obstacle.slot], obstacle.part, origin_ + point);
}

void Surroundings::add_body(Slot slot, Filter filter) {
  const Body& body = bodies_[slot];
  const JPH::Shape& solid = *body.solid;
  const JPH::Vec3 center = to_jolt(body.center - origin_);
  const bool is_leaf = solid.GetType() != JPH::EShapeType::Compound && solid.GetType() != JPH::EShapeType::Decorated;
  if (is_leaf && !body.traits.has(BodyTraits::part_filters)) {
    add_leaf(slot, {}, solid, center, to_jolt(body.rotation), JPH::Vec3::sOne());
    return;
  }
  struct Collector final : JPH::TransformedShapeCollector {
    Collector(Surroundings& owner, Slot whole, Filter wanted) : self(owner), slot(whole), filter(wanted) {}
    void AddHit(const JPH::TransformedShape& leaf) override {
      const BodyRecord& record = self.bodies_.record(slot);
      if (record.shape->has_filters &&
          !record.shape->resolve(leaf.mSubShapeIDCreator.GetID()).narrow(record.filter()).meets(filter)) {
        return;
      }
      self.add_leaf(slot, leaf.mSubShapeIDCreator.GetID(), *leaf.mShape, leaf.mShapePositionCOM, leaf.mShapeRotation,
                    leaf.GetShapeScale());
    }
    Surroundings& self;
    Slot slot;
    Filter filter;
  } collector(*this, slot, filter);
  solid.CollectTransformedShapes(box_, center, to_jolt(body.rotation), JPH::Vec3::sOne(), {}, collector, {});
}

void Surroundings::add_leaf(Slot slot, JPH::SubShapeID part, const JPH::Shape& solid, JPH::Vec3Arg center,
                            JPH::QuatArg rotation, JPH::Vec3Arg scale) {
  const Body& body = bodies_[slot];
  const auto keep = [&](const Piece& piece, const JPH::AABox& bounds) {
    if (bounds.Overlaps(box_)) {
      const bool light =
          body.is_dynamic() && body.inverse_mass * mass_ > 1 && flat(body.locks.linear_freedom()) != Vec3{};
      obstacles_.push_back({piece, from_jolt(bounds), slot, body.traits, mobility_of(body), light, false, part});
    }
  };
  if (solid.GetType() != JPH::EShapeType::Mesh && solid.GetType() != JPH::EShapeType::HeightField) {
    if (const auto piece = to_piece(solid, {from_jolt(center), from_jolt(rotation)}, from_jolt(scale))) {
      keep(*piece, solid.GetWorldSpaceBounds(JPH::Mat44::sRotationTranslation(rotation, center), scale));
    }
    return;
  }
  const JPH::Mat44 pose = JPH::Mat44::sRotationTranslation(rotation, center);
  const JPH::AABox local_box = box_.Transformed(pose.InversedRotationTranslation());
  MeshPatch& patch = (*patches_)[std::min(meshes_met_++, patches_->size() - 1)];
  for (const MeshPatch::Triangle& triangle : patch.around(solid, scale, local_box, uncached_)) {
    JPH::Vec3 a(triangle[0]);
    JPH::Vec3 b(triangle[1]);
    JPH::Vec3 c(triangle[2]);
    if (!bounds_of(a, b, c).Overlaps(local_box)) continue;
    a = pose * a;
    b = pose * b;
    c = pose * c;
    const JPH::Vec3 front = (b - a).Cross(c - a).NormalizedOr(JPH::Vec3::sAxisY());
    keep(TrianglePiece{from_jolt(a), from_jolt(b), from_jolt(c), from_jolt(front)}, bounds_of(a, b, c));
  }
}

void Surroundings::add(const Character& other, Vec3 center) {
  const CapsuleAxis axis{center - origin_, other.state.half_height};
  const Vec3 girth = Vec3{1, 1, 1} * other.state.radius;
  obstacles_.push_back({CapsulePiece{axis.bottom(), axis.top(), other.state.radius},
                        {axis.bottom() - girth, axis.top() + girth},
                        other.slot,
                        bodies_[other.slot].traits,
                        Mobility::character});
}

/// The gap to a convex piece is convex along a line, so Newton's steps close in on the hit without passing it.
std::optional<CapsuleContact> Surroundings::sweep_one(const Obstacle& obstacle, Vec3 at, Vec3 travel,
                                                      float limit) const {
  // m: a gap this small is a hit. It is a few roundings at the size of a character.
  constexpr float close_enough = 2e-5F;
  // A graze is a hit at under 6 degrees to the surface. It counts only if the move would go this many m deep, which it
  // never does at the seams of a flat wall or floor.
  constexpr float graze_depth = 3e-4F;
  constexpr float graze_sine = 0.1F;
  // The sine of the angle below which a move is parallel to the surface.
  constexpr float parallel_sine = 1e-6F;
  // Bounds the cost. A face takes one step, and an edge a few.
  constexpr int most_steps = 24;
  const float distance = length(travel);
  std::optional<CapsuleContact> hit;
  float target = 0;
  float fraction = 0;
  if (const auto* triangle = std::get_if<TrianglePiece>(&obstacle.piece)) {
    // The triangle's plane is hit no later than the triangle, and is cheaper to test.
    const float gap = gap_to_plane(*triangle, at);
    const float approach = dot(triangle->front, travel) * (dot(triangle->front, at - triangle->a) > 0 ? -1.0F : 1.0F);
    if (gap > close_enough && gap > approach * limit) return std::nullopt;
    if (gap > close_enough) fraction = gap / approach;
  }
  for (int i = 0; i < most_steps; ++i) {
    CapsuleContact now = contact(obstacle, at + travel * fraction);
    now.fraction = fraction;
    const float approach = -dot(now.normal, travel);
    if (approach <= parallel_sine * distance) return std::nullopt;
    if (!hit && (now.gap <= close_enough || i + 1 == most_steps)) {
      if (approach > graze_sine * distance) return now;
      hit = now;
      target = std::min(now.gap, 0.0F) - graze_depth;
    } else if (hit && now.gap <= target + close_enough) {
      return hit;
    }
    fraction += (now.gap - target) / approach;
    if (fraction > (hit ? 1 : limit)) return std::nullopt;
  }
  return hit;
}

bool Surroundings::has_room(float widening) const {
  // Of a normal's y. An overlap with a floor, within 45 degrees of level, is no obstacle, since it can step up out of
  // that. One with a ceiling, which leans over by more than 17 degrees, leaves no room. The rest are walls.
  constexpr float floor_normal_y = 0.7F;
  constexpr float ceiling_normal_y = -0.3F;
  // Two walls whose normals are more than 120 degrees apart hold it between them.
  constexpr float opposed_cosine = -0.5F;
  // m of overlap with a wall, beyond the widening, from which it can still step away.
  constexpr float wall_allowance = 3 * skin;
  bool room = true;
  std::array<Vec3, 16> sides{};
  std::size_t count = 0;
  for (const Obstacle& obstacle : obstacles_) {
    const std::optional<CapsuleContact> found = touch(obstacle, {}, -skin);
    if (!found || found->normal.y > floor_normal_y) continue;
    room &= found->normal.y > ceiling_normal_y && found->gap > -(std::max(widening, 0.0F) + wall_allowance);
    for (std::size_t i = 0; i < count; ++i) room &= dot(sides[i], found->normal) > opposed_cosine;
    if (count < sides.size()) sides[count++] = found->normal;
  }
  return room;
}

std::optional<DownwardHit> Surroundings::cast_down(Vec3 from, float reach) const {
  std::optional<DownwardHit> highest;
  for (const Obstacle& obstacle : obstacles_) {
    const Bounds& box = obstacle.bounds;
    if (obstacle.mobility == Mobility::character || from.x < box.min.x || from.x > box.max.x || from.z < box.min.z ||
        from.z > box.max.z) {
      continue;
    }
    const std::optional<DownwardHit> surface = detail::cast_down(obstacle.piece, from, reach);
    if (surface && obstacle.is_one_way() && !one_way_faces(obstacle, surface->normal)) continue;
    if (surface && (!highest || surface->height > highest->height)) highest = surface;
  }
  return highest;
}

}  // namespace plinth::detail
