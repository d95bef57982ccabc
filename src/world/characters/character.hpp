#pragma once

#include "plinth/commands/characters.hpp"
#include "plinth/rows.hpp"
#include "world/bodies/body_record.hpp"

namespace plinth::detail {

/// m: the gap that a character keeps to everything, so that rounding never puts it inside.
inline constexpr float skin = 0.01F;

struct CharacterState {
  Vec3 position{};
  Quat rotation{};
  /// The capsule as it is, which may be smaller than the settings ask for.
  float radius = 0, half_height = 0;

  /// The asked velocity. A positive y is a jump that waits for the next step.
  Vec3 walk{};
  /// Its own motion through the air: the vertical speed, and what a platform or a launch added to the walk.
  Vec3 flight{};
  /// The velocity at which the ground moved it in the last step.
  Vec3 carried{};
  /// What the last step reached, in world space.
  Vec3 velocity{};

  Vec3 floor_normal{};
  /// Where it is held up, from its centre.
  Vec3 foothold{};
  /// How it would move if only gravity, and what it has passed to a dynamic ground, acted on it. The walk is no part.
  Vec3 coasting{};
  /// The level velocity at which a kinematic body pushed it in its last step, directly or through other characters.
  Vec3 shoved{};
  BodyId ground_body{};
  std::uint32_t ground_lane = 0;
  /// 1 when it stands between steep faces.
  std::uint32_t wedged = 0;
  /// m that it has walked up between steep faces since it last stood on anything else.
  float scrambled = 0;
  /// 1 from a launch off the ground until the next step, which still takes a jump.
  std::uint32_t may_jump = 0;
  /// m/s that the ground which it was launched off would add to that jump.
  float jump_lift = 0;

  static constexpr auto members() {
    using S = CharacterState;
    return std::tuple{&S::position,    &S::rotation,    &S::radius,       &S::half_height, &S::walk,     &S::flight,
                      &S::carried,     &S::velocity,    &S::floor_normal, &S::foothold,    &S::coasting, &S::shoved,
                      &S::ground_body, &S::ground_lane, &S::wedged,       &S::scrambled,   &S::may_jump, &S::jump_lift};
  }

  [[nodiscard]] Ground ground() const { return static_cast<Ground>(ground_lane); }
  [[nodiscard]] bool grounded() const { return ground() == Ground::ground; }
  void set_ground(Ground ground, BodyId body = {}, Vec3 normal = {}) {
    ground_lane = static_cast<std::uint32_t>(ground);
    ground_body = body;
    floor_normal = normal;
  }
};

struct Character {
  /// Its position is blank.
  AddCharacter settings{};
  std::uint64_t settings_digest = 0;
  /// Of the kinematic capsule that stands in for it in the solver and in queries.
  Slot slot = no_slot;
  CharacterState state{};

  [[nodiscard]] BodyId id() const { return settings.id; }

  /// The next step looks for the ground afresh.
  void forget_ground() {
    state.set_ground(Ground::none);
    state.carried = state.shoved = {};
    state.flight = {0, state.flight.y, 0};
    state.scrambled = state.jump_lift = 0;
    state.may_jump = 0;
  }

  [[nodiscard]] BodyRow body_row() const {
    return {static_cast<float>(id().value),       state.position, state.rotation, state.velocity, {},
            static_cast<float>(state.ground_lane)};
  }
  [[nodiscard]] CharacterRow character_row() const {
    return {static_cast<float>(id().value),
            static_cast<float>(state.ground_lane),
            static_cast<float>(state.ground_body.value),
            state.floor_normal,
            state.velocity - state.carried,
            state.radius,
            state.half_height};
  }
};

/// A prop that is lighter than the character on it.
inline bool is_loose(const BodyRecord& ground, const Character& character) {
  return ground.settings.type == BodyType::dynamic && mass_of(ground) < character.settings.mass;
}

}  // namespace plinth::detail
