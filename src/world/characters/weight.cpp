#include "world/characters/weight.hpp"

namespace plinth::detail {
namespace {

/// How far each radian that the ground turns lifts the character. A weight with any other lever would do work without
/// sinking, and drive a ball under it ever faster.
Vec3 weight_lever(const CharacterState& state, const Body& ground, bool loose) {
  const Vec3 arm = state.position + state.foothold - ground.center;
  if (!loose) return cross(arm, {0, 1, 0});
  // A loose prop turns under its feet, so only what pushes along the contact's normal lifts it.
  const Vec3 normal = normalized(Vec3{0, -state.half_height, 0} - state.foothold, {0, 1, 0});
  constexpr float least_upright = 0.5F;
  return cross(arm, normal) / std::max(normal.y, least_upright);
}

/// A loose prop has the character's mass to move too, or a football would carry it off.
void hold_back(CharacterState& state, float mass, Body& ground, const WorldSettings& world) {
  const Vec3 slip = flat(ground.linear_velocity - state.coasting);
  const float wanted = length(slip) / (ground.inverse_mass + 1 / mass);
  const Vec3 impulse = normalized(slip) * std::min(wanted, mass * grip / world.hz);
  state.coasting += impulse / mass;
  ground.force -= impulse * world.hz;
}

}  // namespace

/// The character and the ground meet as two masses would. A fixed force would drive a light, falling prop into the
/// distance; this one grows to the character's weight only while the ground holds.
void weigh_on(Character& character, Slot ground, bool newly, Bodies& bodies, const WorldSettings& world) {
  CharacterState& state = character.state;
  Body& body = bodies.edit(ground);
  if (!body.is_dynamic()) state.coasting = state.carried;
  if (body.is_dynamic() && newly) bodies.wake(ground);
  if (!body.is_dynamic() || body.awake == 0) return;

  const float mass = character.settings.mass;
  const bool loose = is_loose(bodies.record(ground), character);
  const Vec3 lever = weight_lever(state, body, loose);
  const float response = body.response(lever);
  const float ground_speed = body.linear_velocity.y + dot(body.angular_velocity, lever);
  state.coasting.y += world.gravity.y * character.settings.gravity_scale / world.hz;
  const float wanted = std::max(0.0F, ground_speed - state.coasting.y) / (response + 1 / mass);
  state.coasting.y += wanted / mass;
  // m/s2: more than this would shoot a pebble out from under its foot.
  constexpr float most_acceleration = 400;
  const float force = response > 0 ? std::min(wanted * world.hz, most_acceleration / response) : 0;
  body.force.y -= force;
  body.torque -= lever * force;
  if (loose) {
    hold_back(state, mass, body, world);
  } else {
    state.coasting = flat(state.carried) + Vec3{0, state.coasting.y, 0};
  }
  bodies.touch_moving(ground);
}

}  // namespace plinth::detail
