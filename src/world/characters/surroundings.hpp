#pragma once

#include "world/bodies/bodies.hpp"
#include "world/characters/character.hpp"
#include "world/characters/mesh_patch.hpp"
#include "world/characters/obstacle.hpp"

namespace plinth::detail {

enum class Mobility : std::uint8_t { fixed, kinematic, dynamic, character };

struct Obstacle {
  Piece piece;
  Bounds bounds;
  Slot slot;
  BodyTraits traits;
  Mobility mobility;
  /// A dynamic body that weighs less than the character.
  bool light = false;
};

struct CapsuleContact : Nearest {
  const Obstacle* obstacle = nullptr;
  /// m from the capsule's skin to the obstacle; negative for an overlap.
  float gap = 0;
  /// Of a sweep's travel.
  float fraction = 0;
};

/// What one character could touch in one step, gathered once so that its many sweeps never search the world.
/// Places are relative to the character, where floats are finest. One of these serves each thread.
class alignas(64) Surroundings {
 public:
  explicit Surroundings(const Bodies& bodies) : bodies_(bodies) {}

  /// Makes room for most places, so that walking somewhere new seldom allocates.
  void reserve();
  /// Starts afresh with the bodies that reach into `box`, in an order that does not depend on the broad phase.
  void gather(const Character& character, MeshPatches& patches, const Bounds& box);
  /// `center` is where the other stands, in world space.
  void add(const Character& other, Vec3 center);

  [[nodiscard]] std::span<const Obstacle> obstacles() const { return obstacles_; }
  /// Of a body, at a place on it.
  [[nodiscard]] Vec3 velocity_of(const Obstacle& obstacle, Vec3 point) const {
    return bodies_[obstacle.slot].velocity_at(origin_ + point);
  }
  [[nodiscard]] float inverse_mass_of(const Obstacle& obstacle) const { return bodies_[obstacle.slot].inverse_mass; }

  /// The obstacle's contact with the capsule at `at`, if their gap is at most `most`.
  [[nodiscard]] std::optional<CapsuleContact> touch(const Obstacle& obstacle, Vec3 at, float most) const {
    const auto* triangle = std::get_if<TrianglePiece>(&obstacle.piece);
    if ((triangle != nullptr && gap_to_plane(*triangle, at) > most) || !may_reach(obstacle, at, at, most))
      return std::nullopt;
    const CapsuleContact found = contact(obstacle, at);
    return found.gap <= most ? std::optional(found) : std::nullopt;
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
      // Of two that it already touches, the face is a little deeper than the seam beside it.
      if (hit && (!first || hit->fraction < first->fraction || hit->gap < first->gap)) first = hit;
    }
    return first;
  }
  [[nodiscard]] std::optional<CapsuleContact> sweep(Vec3 at, Vec3 travel) const {
    return sweep(at, travel, [](const Obstacle&) { return true; });
  }

  /// Whether a capsule that has just grown fits. One that is `widening` m wider may step away from a wall.
  [[nodiscard]] bool has_room(float widening) const;
  /// The highest surface within `reach` under a point. Characters do not count.
  [[nodiscard]] std::optional<Surface> surface_below(Vec3 from, float reach) const;

 private:
  /// Whether the obstacle's bounds come within `margin` of the capsule anywhere from one place to the other.
  [[nodiscard]] bool may_reach(const Obstacle& obstacle, Vec3 from, Vec3 to, float margin) const {
    const JPH::Vec3 spine(0, half_height_, 0);
    const JPH::Vec3 low = JPH::Vec3::sMin(to_jolt(from), to_jolt(to)) - spine;
    const JPH::Vec3 high = JPH::Vec3::sMax(to_jolt(from), to_jolt(to)) + spine;
    const JPH::Vec3 apart = JPH::Vec3::sMax(to_jolt(obstacle.bounds.min) - high, low - to_jolt(obstacle.bounds.max));
    return JPH::Vec3::sMax(apart, JPH::Vec3::sZero()).LengthSq() <= JPH::Square(radius_ + margin + 1e-4F);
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
  void add_leaf(Slot slot, const JPH::Shape& solid, JPH::Vec3Arg center, JPH::QuatArg rotation, JPH::Vec3Arg scale);

  const Bodies& bodies_;
  Vec3 origin_;
  JPH::AABox box_;
  /// The skin included.
  float radius_ = 0;
  float half_height_ = 0;
  float mass_ = 0;
  MeshPatches* patches_ = nullptr;
  std::size_t meshes_met_ = 0;
  std::vector<MeshPatch::Triangle> spill_;
  std::vector<Slot> nearby_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace plinth::detail
