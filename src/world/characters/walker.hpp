#pragma once

#include "world/characters/gait.hpp"
#include "world/events/open_pairs.hpp"

namespace plinth::detail {

/// What is known of a character's step before any character moves.
struct Plan {
  /// How far its ground takes it.
  Vec3 carry{};
  /// It does not keep that ground's vertical speed when it leaves.
  bool loose_ground = false;
  /// A kinematic body that may have crossed it, and how far that moved where the character is.
  Slot ram = no_slot;
  Vec3 ram_travel{};
  /// Where others find it: where the ground takes it, and after its turn, where it went.
  Vec3 place{};
  /// How far it has yet to fly sideways: zero on the ground, and after its turn.
  Vec3 glide{};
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

/// Takes one character through one step. It reads the world and writes only that character and its own outputs.
class Walker {
 public:
  struct Neighbour {
    const Character* character;
    Vec3 place, glide;
  };

  Walker(Character& character, MeshPatches& patches, Surroundings& surroundings, const WorldSettings& world);

  /// Gets a character that was just put somewhere out of what it is in, and onto what is right under it.
  void find_ground();
  /// Adds its contacts to `sightings`, and the props that it disturbs to `woken`.
  void step(const Plan& plan, std::span<const Neighbour> neighbours, const OpenPairs& pairs, Sightings& sightings,
            std::vector<Slot>& woken);
  [[nodiscard]] const std::array<Push, 3>& pushes() const { return pushes_; }

 private:
  /// m that the surroundings reach beyond the planned move.
  static constexpr float gather_margin = 0.15F;
  /// m: a gap that still counts as touching.
  static constexpr float contact_margin = 0.02F;

  void gather(Vec3 carry);
  [[nodiscard]] const CharacterState& neighbour(const Obstacle& obstacle) const;
  /// Another character's walk is no part of it.
  [[nodiscard]] Vec3 velocity_of(const Obstacle& obstacle, Vec3 point) const;
  [[nodiscard]] Footing footing_under(Vec3 at) const {
    return {nullptr, at + state_.foothold, state_.floor_normal, state_.wedged != 0, state_.scrambled};
  }
  template <class Wanted>
  void shove(Vec3 travel, Wanted wanted);

  // How the world moves it, in displacement.cpp.
  void ride(Vec3 carry);
  void keep_pace();
  void meet_ram(Slot ram, Vec3 travel);
  /// `placed` is for one that was just put where it is, and leaves the level at once.
  void get_clear(bool placed);
  void separate(bool placed);
  void yield_to_mover(const CapsuleContact& contact, bool placed, float leeway);
  /// `allowance` is how far it may still step aside of its own accord.
  void yield_to_loose(const CapsuleContact& contact, float& allowance, float leeway);
  [[nodiscard]] Vec3 way_out(const CapsuleContact& contact, float depth) const;
  void give_way(Vec3 push, Slot pusher);

  // How it moves itself.
  void walk();
  /// `lifted` is how far what moved into it has raised it in this step.
  void fly(float lifted);
  void take_off(float vertical_speed);
  void stand_on(const Footing& footing);
  void note_push(const CapsuleContact& contact, Vec3 direction, Vec3 velocity);

  // What it tells of its contacts, in touches.cpp.
  void report(Vec3 wanted_velocity, const OpenPairs& pairs, std::vector<ContactSample>& samples) const;
  /// N s that it took to keep it from `wanted_velocity`.
  [[nodiscard]] float impulse_of(const CapsuleContact& contact, Vec3 wanted_velocity) const;
  /// Whether the blow is still to come, and harder than `impulse`.
  [[nodiscard]] bool is_arriving(const CapsuleContact& contact, float impulse) const;

  Character& character_;
  CharacterState& state_;
  MeshPatches& patches_;
  Surroundings& surroundings_;
  Gait gait_;
  std::span<const Neighbour> neighbours_;
  std::array<Push, 3> pushes_{};
  float seconds_;
  /// m/s2, along Y.
  float gravity_;
  bool loose_ground_ = false;
  /// From where the step began.
  Vec3 at_{};
  /// The parts of that which came from a vehicle, and from being pushed.
  Vec3 conveyed_{}, shoved_{};
};

/// Moves in three dimensions, sliding along what `wanted` admits.
template <class Wanted>
void Walker::shove(Vec3 travel, Wanted wanted) {
  for (int i = 0; i < 4 && dot(travel, travel) > 1e-12F; ++i) {
    const std::optional<CapsuleContact> hit = surroundings_.sweep(at_, travel, wanted);
    at_ += travel * (hit ? hit->fraction : 1);
    if (!hit) return;
    travel = travel * (1 - hit->fraction);
    travel -= hit->normal * dot(travel, hit->normal);
  }
}

}  // namespace plinth::detail
