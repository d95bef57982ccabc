#pragma once

#include "plinth/commands/characters.hpp"
#include "plinth/rows.hpp"
#include "world/bodies/body_record.hpp"

namespace plinth::detail {

/// m: the gap that a character keeps to everything, so that rounding never puts it inside.
inline constexpr float skin = 0.01F;

/// The horizontal part.
inline Vec3 flat(Vec3 v) { return {v.x, 0, v.z}; }

/// All that stepping and steering change in a character. `plinth::CharacterState` is its public form.
struct CharacterMotion {
  Vec3 position{};
  Quat rotation{};
  /// The capsule as it is, which may be smaller than the settings ask for.
  float radius = 0, half_height = 0;

  /// The velocity that the game asked for. A positive y is a jump that waits for the next step.
  Vec3 walk{};
  /// Its own velocity through the air: the vertical speed, and what a platform or a launch added to the walk.
  Vec3 air_velocity{};
  /// The velocity at which the ground moved it in the last step.
  Vec3 ground_velocity{};
  /// What the last step reached, in world space.
  Vec3 velocity{};

  Vec3 floor_normal{};
  /// The point that supports it, relative to its centre.
  Vec3 foothold{};
  /// The velocity that it would have as a free mass, under gravity and the reaction of a dynamic ground. Its load on
  /// that ground follows from the difference between the two velocities. Walking does not change it.
  Vec3 free_velocity{};
  /// The horizontal velocity at which a body pushed it in its last step, directly or through other characters.
  Vec3 pushed_velocity{};
  BodyId ground_body{};
  /// A `Ground`, as a whole word for hashing and saving.
  std::uint32_t ground_kind = 0;
  /// 1 when it stands between steep faces.
  std::uint32_t wedged = 0;
  /// m that it has walked up between steep faces since it last stood on anything else.
  float groove_climb = 0;
  /// 1 from a launch off the ground until the next step, which still takes a jump.
  std::uint32_t may_jump = 0;
  /// m/s that the ground which it was launched off would add to that jump.
  float jump_lift = 0;
  /// The horizontal velocity that dynamic bodies have given a character that yields. The ground slows it.
  Vec3 knockback{};

  static constexpr auto members() {
    using S = CharacterMotion;
    return std::tuple{&S::position,      &S::rotation,        &S::radius,      &S::half_height,  &S::walk,
                      &S::air_velocity,  &S::ground_velocity, &S::velocity,    &S::floor_normal, &S::foothold,
                      &S::free_velocity, &S::pushed_velocity, &S::ground_body, &S::ground_kind,  &S::wedged,
                      &S::groove_climb,  &S::may_jump,        &S::jump_lift,   &S::knockback};
  }

  [[nodiscard]] Ground ground() const { return static_cast<Ground>(ground_kind); }
  [[nodiscard]] bool grounded() const { return ground() == Ground::ground; }
  void set_ground(Ground ground, BodyId body = {}, Vec3 normal = {}) {
    ground_kind = static_cast<std::uint32_t>(ground);
    ground_body = body;
    floor_normal = normal;
  }
};

/// Whether a motion from a snapshot is one that a character can step from. Its floats are already known to be finite.
bool is_possible(const CharacterMotion& motion);

struct Character {
  /// `settings.position` is unused, and zero.
  AddCharacter settings{};
  std::uint64_t settings_digest = 0;
  /// Of its proxy: the kinematic capsule that the solver and queries see.
  Slot slot = no_slot;
  CharacterMotion state{};

  [[nodiscard]] BodyId id() const { return settings.id; }

  /// The next step looks for the ground afresh.
  void forget_ground() {
    state.set_ground(Ground::none);
    state.ground_velocity = state.pushed_velocity = state.knockback = {};
    state.air_velocity = {0, state.air_velocity.y, 0};
    state.groove_climb = state.jump_lift = 0;
    state.may_jump = 0;
  }

  [[nodiscard]] BodyRow body_row() const {
    return {static_cast<float>(id().value),       state.position, state.rotation, state.velocity, {},
            static_cast<float>(state.ground_kind)};
  }
  [[nodiscard]] CharacterRow character_row() const {
    return {static_cast<float>(id().value),
            static_cast<float>(state.ground_kind),
            static_cast<float>(state.ground_body.value),
            state.floor_normal,
            state.velocity - state.ground_velocity,
            state.radius,
            state.half_height};
  }
};

/// Whether the ground is a dynamic body that weighs less than the character, and so is no platform to it.
inline bool is_light_ground(const BodyRecord& ground, const Character& character) {
  return ground.settings.type == BodyType::dynamic && mass_of(ground) < character.settings.mass;
}

}  // namespace plinth::detail
