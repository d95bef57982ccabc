#pragma once

#include "world/bodies/bodies.hpp"
#include "world/characters/character.hpp"
#include "world/characters/mesh_patch.hpp"
#include "world/characters/obstacle.hpp"
#include "world/contacts/pair_rules.hpp"

namespace plinth::detail {

enum class Mobility : std::uint8_t { fixed, kinematic, dynamic, character };

struct Obstacle {
  Piece piece;
  Bounds bounds;
  Slot slot;
  BodyTraits traits;
  Mobility mobility;
  /// A dynamic body that weighs less than the character, and is free to move sideways.
  bool light = false;
  /// It belongs to a one-way body that the character is passing through, at another of its pieces.
  bool passing = false;
  /// Its leaf in the body's shape.
  JPH::SubShapeID part{};

  [[nodiscard]] bool is_one_way() const { return traits.has(BodyTraits::one_way); }
};

struct GatherOptions {
  /// s for which bodies have moved since the character last did.
  float elapsed = 0;
  /// Set for a knockback: its unit direction. The props that the solver can push that way are left out, except for the
  /// one that the character stands on.
  std::optional<Vec3> knockback{};
  /// Set when a larger capsule is being tried: the character as it still is.
  const CharacterMotion* before_growing = nullptr;
};

struct CapsuleContact : Nearest {
  const Obstacle* obstacle = nullptr;
  /// m from the capsule's skin to the obstacle; negative for an overlap.
  float gap = 0;
  /// Of a sweep's travel.
  float fraction = 0;
};

/// What one character could touch in one step, gathered once so that its many sweeps never search the world.
/// Positions are relative to the character, which keeps them precise far from the origin. Each thread has one.
class alignas(64) Surroundings {
 public:
  Surroundings(const Bodies& bodies, const PairRules& rules) : bodies_(bodies), rules_(rules) {}

  /// Reserves enough for most scenes, so that walking somewhere new seldom allocates.
  void reserve();
  /// Starts afresh with the bodies that reach into `box`, in an order that does not depend on the broad phase.
  void gather(const Character& character, MeshPatches& patches, const Bounds& box, const GatherOptions& options = {});
  /// `center` is where the other stands, in world space.
  void add(const Character& other, Vec3 center);

  [[nodiscard]] std::span<const Obstacle> obstacles() const { return obstacles_; }
  /// Of a body, at a place on it.
  [[nodiscard]] Vec3 velocity_of(const Obstacle& obstacle, Vec3 point) const {
    return bodies_[obstacle.slot].velocity_at(origin_ + point);
  }
  [[nodiscard]] const Body& body_of(const Obstacle& obstacle) const { return bodies_[obstacle.slot]; }
  /// The game's number for what the obstacle is made of, at a place on it.
  [[nodiscard]] std::uint32_t surface_of(const Obstacle& obstacle, Vec3 point) const;

  /// The obstacle's contact with the capsule at `at`, if their gap is at most `most`.
  [[nodiscard]] std::optional<CapsuleContact> touch(const Obstacle& obstacle, Vec3 at, float most) const {
    const auto* triangle = std::get_if<TrianglePiece>(&obstacle.piece);
    if ((triangle != nullptr && gap_to_plane(*triangle, at) > most) || !may_reach(obstacle, at, at, most))
      return std::nullopt;
    const CapsuleContact found = contact(obstacle, at);
    return found.gap <= most && blocks(found) ? std::optional(found) : std::nullopt;
  }
  template <class Wanted, class Visit>
  void for_each_contact(Vec3 at, float most, Wanted wanted, Visit visit) const {
    for (const Obstacle& obstacle : obstacles_) {
      if (!wanted(obstacle)) continue;
      if (const std::optional<CapsuleContact> found = touch(obstacle, at, most)) visit(*found);
    }
  }

  /// The first thing that stops the capsule on its way from `at`.
  template <class Wanted>
  [[nodiscard]] std::optional<CapsuleContact> sweep(Vec3 at, Vec3 travel, Wanted wanted) const {
    std::optional<CapsuleContact> first;
    for (const Obstacle& obstacle : obstacles_) {
      const float limit = first ? first->fraction : 1;
      if (!wanted(obstacle) || !may_reach(obstacle, at, at + travel * limit, 0)) continue;
      const std::optional<CapsuleContact> hit = sweep_one(obstacle, at, travel, limit);
      // Of hits at one fraction the deeper wins, which prefers a face to the seam beside it.
      if (hit && (!first || hit->fraction < first->fraction || hit->gap < first->gap) && blocks(*hit)) first = hit;
    }
    return first;
  }
  [[nodiscard]] std::optional<CapsuleContact> sweep(Vec3 at, Vec3 travel) const {
    return sweep(at, travel, [](const Obstacle&) { return true; });
  }

  /// Whether a capsule that has just grown fits. One that is `widening` m wider may step away from a wall.
  [[nodiscard]] bool has_room(float widening) const;
  /// The highest surface within `reach` under a point. Characters do not count.
  [[nodiscard]] std::optional<DownwardHit> cast_down(Vec3 from, float reach) const;

 private:
  /// False where a one-way body lets the capsule through.
  [[nodiscard]] bool blocks(const CapsuleContact& contact) const {
    return !contact.obstacle->is_one_way() || one_way_blocks(contact);
  }
  [[nodiscard]] bool one_way_blocks(const CapsuleContact& contact) const;
  [[nodiscard]] bool one_way_faces(const Obstacle& obstacle, Vec3 normal) const;
  /// Removes the pieces of a one-way body, the obstacles from `first` on, that the character is inside.
  void drop_entered_pieces(std::size_t first, const CharacterMotion& motion);

  /// Whether the obstacle's bounds come within `margin` of the capsule anywhere from one place to the other.
  [[nodiscard]] bool may_reach(const Obstacle& obstacle, Vec3 from, Vec3 to, float margin) const {
    // m, so that rounding never culls an obstacle that the exact test would find.
    constexpr float rounding_margin = 1e-4F;
    const JPH::Vec3 axis(0, half_height_, 0);
    const JPH::Vec3 low = JPH::Vec3::sMin(to_jolt(from), to_jolt(to)) - axis;
    const JPH::Vec3 high = JPH::Vec3::sMax(to_jolt(from), to_jolt(to)) + axis;
    const JPH::Vec3 apart = JPH::Vec3::sMax(to_jolt(obstacle.bounds.min) - high, low - to_jolt(obstacle.bounds.max));
    return JPH::Vec3::sMax(apart, JPH::Vec3::sZero()).LengthSq() <= JPH::Square(radius_ + margin + rounding_margin);
  }
  [[nodiscard]] float gap_to_plane(const TrianglePiece& triangle, Vec3 at) const {
    return std::fabs(dot(triangle.front, at - triangle.a)) - std::fabs(triangle.front.y) * half_height_ - radius_;
  }
  [[nodiscard]] CapsuleContact contact(const Obstacle& obstacle, Vec3 at) const {
    const Nearest found = nearest(obstacle.piece, {at, half_height_});
    return {found, &obstacle, found.distance - radius_};
  }
  [[nodiscard]] std::optional<CapsuleContact> sweep_one(const Obstacle& obstacle, Vec3 at, Vec3 travel,
                                                        float limit) const;

  void add_body(Slot slot, Filter filter);
  void add_leaf(Slot slot, JPH::SubShapeID part, const JPH::Shape& solid, JPH::Vec3Arg center, JPH::QuatArg rotation,
                JPH::Vec3Arg scale);

  const Bodies& bodies_;
  const PairRules& rules_;
  GatherOptions options_;
  Vec3 origin_;
  JPH::AABox box_;
  /// The skin included.
  float radius_ = 0;
  float half_height_ = 0;
  float mass_ = 0;
  MeshPatches* patches_ = nullptr;
  std::size_t meshes_met_ = 0;
  Array<MeshPatch::Triangle> uncached_;
  Array<Slot> nearby_;
  Array<Obstacle> obstacles_;
};

}  // namespace plinth::detail
