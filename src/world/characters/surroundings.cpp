#include "world/characters/surroundings.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

namespace plinth::detail {
namespace {

Mobility mobility_of(const Body& body) {
  if (body.is_static()) return Mobility::fixed;
  return body.is_dynamic() ? Mobility::dynamic : Mobility::kinematic;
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
      return RodPiece{pose.position, pose.position, static_cast<const JPH::SphereShape&>(solid).GetRadius() * size.x};
    case JPH::EShapeSubType::Capsule: {
      const auto& capsule = static_cast<const JPH::CapsuleShape&>(solid);
      const Vec3 half{0, capsule.GetHalfHeightOfCylinder() * size.x, 0};
      return RodPiece{pose * -half, pose * half, capsule.GetRadius() * size.x};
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
  spill_.reserve(256);
  nearby_.reserve(64);
}

void Surroundings::gather(const Character& character, MeshPatches& patches, const Bounds& box) {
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
  std::ranges::sort(nearby_, {}, [&](Slot slot) { return bodies_[slot].traits.id; });
  for (const Slot slot : nearby_) add_body(slot, filter);
  for (std::size_t unused = meshes_met_; unused < patches.size(); ++unused) patches[unused].release();
}

void Surroundings::add_body(Slot slot, Filter filter) {
  const Body& body = bodies_[slot];
  const JPH::Shape& solid = *body.solid;
  const JPH::Vec3 center = to_jolt(body.center - origin_);
  const bool is_leaf = solid.GetType() != JPH::EShapeType::Compound && solid.GetType() != JPH::EShapeType::Decorated;
  if (is_leaf && !body.traits.has(BodyTraits::part_filters)) {
    add_leaf(slot, solid, center, to_jolt(body.rotation), JPH::Vec3::sOne());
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
      self.add_leaf(slot, *leaf.mShape, leaf.mShapePositionCOM, leaf.mShapeRotation, leaf.GetShapeScale());
    }
    Surroundings& self;
    Slot slot;
    Filter filter;
  } collector(*this, slot, filter);
  solid.CollectTransformedShapes(box_, center, to_jolt(body.rotation), JPH::Vec3::sOne(), {}, collector, {});
}

void Surroundings::add_leaf(Slot slot, const JPH::Shape& solid, JPH::Vec3Arg center, JPH::QuatArg rotation,
                            JPH::Vec3Arg scale) {
  const Body& body = bodies_[slot];
  const auto keep = [&](const Piece& piece, const JPH::AABox& bounds) {
    if (bounds.Overlaps(box_)) {
      const bool light = body.is_dynamic() && body.inverse_mass * mass_ > 1;
      obstacles_.push_back({piece, from_jolt(bounds), slot, body.traits, mobility_of(body), light});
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
  for (const MeshPatch::Triangle& triangle : patch.around(solid, scale, local_box, spill_)) {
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
  const Spine spine{center - origin_, other.state.half_height};
  const Vec3 girth = Vec3{1, 1, 1} * other.state.radius;
  obstacles_.push_back({RodPiece{spine.bottom(), spine.top(), other.state.radius},
                        {spine.bottom() - girth, spine.top() + girth},
                        other.slot,
                        bodies_[other.slot].traits,
                        Mobility::character});
}

/// The gap to a convex piece is convex along a line, so Newton's steps close in on the hit without passing it.
std::optional<CapsuleContact> Surroundings::sweep_one(const Obstacle& obstacle, Vec3 at, Vec3 travel,
                                                      float limit) const {
  constexpr float close_enough = 2e-5F;
  // A graze counts only if it would go this deep: the seams of a flat wall or floor never do.
  constexpr float graze_depth = 3e-4F;
  constexpr float graze_cosine = 0.1F;
  constexpr int most_steps = 24;
  const float distance = length(travel);
  std::optional<CapsuleContact> hit;
  float target = 0;
  float fraction = 0;
  if (const auto* triangle = std::get_if<TrianglePiece>(&obstacle.piece)) {
    // Its plane comes no later than it does, and is cheap.
    const float gap = gap_to_plane(*triangle, at);
    const float approach = dot(triangle->front, travel) * (dot(triangle->front, at - triangle->a) > 0 ? -1.0F : 1.0F);
    if (gap > close_enough && gap > approach * limit) return std::nullopt;
    if (gap > close_enough) fraction = gap / approach;
  }
  for (int i = 0; i < most_steps; ++i) {
    CapsuleContact now = contact(obstacle, at + travel * fraction);
    now.fraction = fraction;
    const float approach = -dot(now.normal, travel);
    if (approach <= 1e-6F * distance) return std::nullopt;
    if (!hit && (now.gap <= close_enough || i + 1 == most_steps)) {
      if (approach > graze_cosine * distance) return now;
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
  bool room = true;
  std::array<Vec3, 16> sides{};
  std::size_t count = 0;
  for (const Obstacle& obstacle : obstacles_) {
    const std::optional<CapsuleContact> found = touch(obstacle, {}, -skin);
    if (!found || found->normal.y > 0.7F) continue;
    room &= found->normal.y > -0.3F && found->gap > -(std::max(widening, 0.0F) + 3 * skin);
    for (std::size_t i = 0; i < count; ++i) room &= dot(sides[i], found->normal) > -0.5F;
    if (count < sides.size()) sides[count++] = found->normal;
  }
  return room;
}

std::optional<Surface> Surroundings::surface_below(Vec3 from, float reach) const {
  std::optional<Surface> highest;
  for (const Obstacle& obstacle : obstacles_) {
    const Bounds& box = obstacle.bounds;
    if (obstacle.mobility == Mobility::character || from.x < box.min.x || from.x > box.max.x || from.z < box.min.z ||
        from.z > box.max.z) {
      continue;
    }
    const std::optional<Surface> surface = detail::surface_below(obstacle.piece, from, reach);
    if (surface && (!highest || surface->height > highest->height)) highest = surface;
  }
  return highest;
}

}  // namespace plinth::detail
