#include "world/characters/weight.hpp"

#include "world/characters/body_response.hpp"

namespace plinth::detail {
namespace {

/// The lever of the character's weight about the ground's centre of mass: the m that it rises for each radian that the
/// ground turns. Any other lever would add energy, and spin a ball under it ever faster.
Vec3 weight_lever(const CharacterMotion& state, const Body& ground, bool light) {
  const Vec3 arm = state.position + state.foothold - ground.center;
  if (!light) return cross(arm, {0, 1, 0});
  // A light prop turns under its feet, so only what pushes along the contact's normal lifts it.
  const Vec3 normal = normalized(Vec3{0, -state.half_height, 0} - state.foothold, {0, 1, 0});
  // The cosine of 60 degrees. It bounds the lever at a steep contact.
  constexpr float least_upright = 0.5F;
  return cross(arm, normal) / std::max(normal.y, least_upright);
}

/// Friction makes a light prop move the character's mass too. Without it, a football would carry the character off.
void apply_foot_friction(CharacterMotion& state, float mass, Body& ground, const WorldSettings& world) {
  const Vec3 slip = flat(ground.linear_velocity - state.free_velocity);
  const float wanted = length(slip) / (inverse_mass_along(ground, normalized(slip)) + 1 / mass);
  const Vec3 impulse = normalized(slip) * std::min(wanted, mass * foot_grip / world.hz);
  state.free_velocity += impulse / mass;
  ground.force -= impulse * world.hz;
}

}  // namespace

/// The force is that of an inelastic collision between the two masses. It equals the character's weight while the
/// ground is held up, and falls to nothing on a prop in free fall, which a constant force would shoot downwards.
void apply_weight(Character& character, Slot ground, bool newly, Bodies& bodies, const WorldSettings& world) {
  CharacterMotion& state = character.state;
  Body& body = bodies.edit(ground);
  if (!body.is_dynamic()) state.free_velocity = state.ground_velocity;
  if (body.is_dynamic() && newly) bodies.wake(ground);
  if (!body.is_dynamic() || body.awake == 0) return;

  const float mass = character.settings.mass;
  const bool light = is_light_ground(bodies.record(ground), character);
  const Vec3 lever = weight_lever(state, body, light);
  const float response = response_along(body, {0, 1, 0}, lever);
  const float ground_speed = body.linear_velocity.y + dot(body.angular_velocity, lever);
  state.free_velocity.y += world.gravity.y * character.settings.gravity_scale / world.hz;
  const float wanted = std::max(0.0F, ground_speed - state.free_velocity.y) / (response + 1 / mass);
  state.free_velocity.y += wanted / mass;
  // m/s2: more than this would shoot a pebble out from under its foot.
  constexpr float most_acceleration = 400;
  const float force = response > 0 ? std::min(wanted * world.hz, most_acceleration / response) : 0;
  body.force.y -= force;
  body.torque -= lever * force;
  if (light) {
    apply_foot_friction(state, mass, body, world);
  } else {
    state.free_velocity = flat(state.ground_velocity) + Vec3{0, state.free_velocity.y, 0};
  }
  bodies.touch_moving(ground);
}

}  // namespace plinth::detail
