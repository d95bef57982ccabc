#pragma once

#include "world/characters/capsule_mover.hpp"
#include "world/events/open_pairs.hpp"

namespace plinth::detail {

/// What is known of a character's step before any character moves.
struct StepPlan {
  /// How far its ground takes it.
  Vec3 ground_travel{};
  /// That ground is lighter than it, so it does not keep the ground's vertical speed when it leaves.
  bool light_ground = false;
  /// A kinematic body that may have crossed it, and how far that moved where the character is.
  Slot fast_body = no_slot;
  Vec3 fast_body_travel{};
  /// How far its knockback takes it, and whether a dynamic body is still pressing on it.
  Vec3 knockback_travel{};
  bool pressed = false;
  /// Bodies have taken this step already. They have not when it steps alone.
  bool bodies_moved = true;
  /// Where other characters find it: where its ground takes it, until it has moved, and then where it ended.
  Vec3 place{};
  /// How far it has yet to fly sideways: zero on the ground, and once it has moved.
  Vec3 air_travel{};
  /// m that any part of it may get from `place`, sideways and along Y.
  float reach = 0, height = 0;
};

/// A dynamic body that a character walked into. Pushes are applied afterwards, in id order.
struct Push {
  Slot slot = no_slot;
  Vec3 point{}, direction{};
  /// m/s along `direction` that the character wants to go.
  float speed = 0;
};

/// m/s2 at which the ground slows a knockback: about what the friction of shoes gives. A standing character holds its
/// place against any push that would speed it up by less.
inline constexpr float knockback_braking = 8;

/// Takes one character through one step. It reads the world and writes only that character and its own outputs.
class Walker {
 public:
  struct Neighbour {
    const Character* character;
    Vec3 place, air_travel;
  };

  Walker(Character& character, MeshPatches& patches, Surroundings& surroundings, const WorldSettings& world);

  /// Gets a character that was just put somewhere out of what it is in, and onto what is right under it.
  void find_ground();
  /// Moves it as a knockback would, and returns how far it got horizontally. For trials, on a copy of the character.
  Vec3 try_knockback(Vec3 travel);
  void step(const StepPlan& plan, std::span<const Neighbour> neighbours);

  // What that step did to others.
  void sample_contacts(const OpenPairs& pairs, Array<ContactSample>& samples) const;
  /// Adds the props that leant on it or held it up, if it has moved.
  void list_disturbed(Array<Slot>& props) const;
  [[nodiscard]] const std::array<Push, 3>& pushes() const { return pushes_; }

 private:
  /// m that the surroundings reach beyond the planned move.
  static constexpr float gather_margin = 0.15F;
  /// m: a gap that still counts as touching.
  static constexpr float contact_margin = 0.02F;

  /// Into how many moves of at most `longest` a distance is cut. The cap bounds the cost at any speed.
  static int stride_count(float distance, float longest) {
    constexpr float most_strides = 32;
    return static_cast<int>(std::clamp(std::ceil(distance / longest), 1.0F, most_strides));
  }

  /// Gathers what it could touch from where it is, and from `carry` further on. `GatherOptions` explains `knockback`.
  void gather(Vec3 carry, std::optional<Vec3> knockback = {});
  [[nodiscard]] const CharacterMotion& neighbour(const Obstacle& obstacle) const;
  /// For another character, this leaves out its walk.
  [[nodiscard]] Vec3 velocity_of(const Obstacle& obstacle, Vec3 point) const;
  [[nodiscard]] Footing footing_under(Vec3 at) const {
    return {nullptr, at + state_.foothold, state_.floor_normal, state_.wedged != 0, state_.groove_climb};
  }
  template <class Wanted>
  void sweep_and_slide(Vec3 travel, Wanted wanted);

  // How the world moves it, in displacement.cpp.
  void move_with_ground(Vec3 carry);
  void keep_up_with_platform();
  void knock_back(Vec3 travel);
  void brake_knockback(bool pressed);
  void sweep_fast_body(Slot fast_body, Vec3 travel);
  /// `placed` is for one that was just put where it is, and leaves the level at once.
  void depenetrate(bool placed);
  void depenetrate_once(bool placed);
  /// Whether an overlap is with a one-way body that it is walking or jumping out of, and so needs no correction.
  [[nodiscard]] bool is_leaving(const CapsuleContact& contact) const;
  void separate_from_kinematic(const CapsuleContact& contact, bool placed, float leeway);
  /// `allowance` is how far it may still step aside of its own accord.
  void separate_from_prop_or_character(const CapsuleContact& contact, float& allowance, float leeway);
  [[nodiscard]] Vec3 way_out(const CapsuleContact& contact, float depth) const;
  void apply_push(Vec3 push, Slot pusher);

  // How it moves itself.
  void walk();
  /// One short horizontal move, along the ground if it is on it.
  MoveResult advance(Vec3 travel);
  /// `lifted` is how far what moved into it has raised it in this step.
  void fly(float lifted);
  void take_off(float vertical_speed);
  void stand_on(const Footing& footing);
  void note_push(const CapsuleContact& contact, Vec3 direction, Vec3 velocity);

  // The contacts that it reports, in contact_samples.cpp.
  /// N s that it took to keep it from `wanted_velocity_`.
  [[nodiscard]] float impulse_of(const CapsuleContact& contact) const;
  /// Whether the two are still closing, and will meet with more than `impulse` in the next step.
  [[nodiscard]] bool is_arriving(const CapsuleContact& contact, float impulse) const;

  Character& character_;
  CharacterMotion& state_;
  MeshPatches& patches_;
  Surroundings& surroundings_;
  CapsuleMover mover_;
  std::span<const Neighbour> neighbours_;
  std::array<Push, 3> pushes_{};
  float seconds_;
  /// m/s2, along Y.
  float gravity_;
  /// s for which bodies have moved since the character last did.
  float elapsed_ = 0;
  bool light_ground_ = false;
  /// How it would have moved in this step if nothing had been in its way.
  Vec3 wanted_velocity_{};
  /// From where the step began.
  Vec3 at_{};
  /// The parts of that which came from a platform, and from being pushed.
  Vec3 platform_travel_{}, pushed_travel_{};
};

/// Moves in three dimensions, sliding along what `wanted` admits.
template <class Wanted>
void Walker::sweep_and_slide(Vec3 travel, Wanted wanted) {
  // Enough for a corner of three faces.
  constexpr int most_sweeps = 4;
  for (int i = 0; i < most_sweeps && dot(travel, travel) > negligible_length_squared; ++i) {
    const std::optional<CapsuleContact> hit = surroundings_.sweep(at_, travel, wanted);
    at_ += travel * (hit ? hit->fraction : 1);
    if (!hit) return;
    travel = travel * (1 - hit->fraction);
    travel -= hit->normal * dot(travel, hit->normal);
  }
}

}  // namespace plinth::detail
