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
  struct Outputs {
    std::array<Push, 3>& pushes;
    Sightings& sightings;
    /// Sleepers that it disturbs.
    std::vector<Slot>& woken;
  };

  Walker(Character& character, Surroundings& surroundings, const WorldSettings& world, Outputs outputs);

  void step(const Plan& plan, std::span<const Neighbour> neighbours);

 private:
  void gather(Vec3 carry, std::span<const Neighbour> neighbours);
  void ride(Vec3 carry);
  void separate();
  template <class Wanted>
  void shove(Vec3 travel, Wanted wanted);
  void walk();
  void fly();
  void take_off(float vertical_speed);
  void stand_on(const Footing& footing);
  void note_push(const Contact& contact, Vec3 direction, Vec3 velocity);
  void report(Vec3 wanted_velocity);

  Character& character_;
  CharacterState& state_;
  Surroundings& surroundings_;
  Gait gait_;
  Outputs outputs_;
  float seconds_;
  /// m/s2, along Y.
  float gravity_;
  bool loose_ground_ = false;
  /// From where the step began.
  Vec3 at_{};
  /// The part of `at_` that only got it out of where it was put.
  Vec3 correction_{};
};

}  // namespace plinth::detail
