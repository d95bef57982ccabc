#pragma once

#include "world/characters/gait.hpp"
#include "world/contacts/pairs.hpp"

namespace plinth::detail {

/// What is known of a character's step before any character moves.
struct Plan {
  /// How far its ground takes it.
  Vec3 carry{};
  /// It does not keep that ground's vertical speed when it leaves.
  bool loose_ground = false;
  /// A kinematic body that may have crossed it, and how far that moved where the character is, beyond `carry`.
  Slot ram = no_slot;
  Vec3 ram_travel{};
  /// Where others find it: where the ground takes it, and after its turn, where it went.
  Vec3 place{};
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
    Vec3 place;
  };

  Walker(Character& character, MeshPatches& patches, Surroundings& surroundings, const WorldSettings& world);

  /// Gets a character that was just put somewhere out of what it is in, and onto what is right under it.
  void find_ground();
  /// Adds its contacts to `sightings`, and the props that it disturbs to `woken`.
  void step(const Plan& plan, std::span<const Neighbour> neighbours, Sightings& sightings, std::vector<Slot>& woken);
  [[nodiscard]] const std::array<Push, 3>& pushes() const { return pushes_; }

 private:
  void gather(Vec3 carry, std::span<const Neighbour> neighbours);
  void ride(Vec3 carry);
  void meet_ram(const Plan& plan, std::span<const Neighbour> neighbours);
  void get_clear(std::span<const Neighbour> neighbours);
  void separate();
  template <class Wanted>
  void shove(Vec3 travel, Wanted wanted);
  void walk();
  /// `lifted` is how far what moved into it has raised it in this step.
  void fly(float lifted);
  void take_off(float vertical_speed);
  void stand_on(const Footing& footing);
  void note_push(const Contact& contact, Vec3 direction, Vec3 velocity);
  void report(Vec3 wanted_velocity, std::vector<ContactSample>& samples) const;

  Character& character_;
  CharacterState& state_;
  MeshPatches& patches_;
  Surroundings& surroundings_;
  Gait gait_;
  std::array<Push, 3> pushes_{};
  float seconds_;
  /// m/s2, along Y.
  float gravity_;
  bool loose_ground_ = false;
  /// From where the step began.
  Vec3 at_{};
};

}  // namespace plinth::detail
