#include "world/characters/forces.hpp"

namespace plinth::detail {
namespace {

/// The acceleration of a point of a body along `direction`, for each newton there.
float inverse_mass_at(const JPH::Body& body, JPH::Vec3Arg point, JPH::Vec3Arg direction) {
  const JPH::Vec3 lever = (point - body.GetCenterOfMassPosition()).Cross(direction);
  return body.GetMotionProperties()->GetInverseMass() + lever.Dot(body.GetInverseInertia() * lever);
}

}  // namespace

void push_props(const Character& character, std::span<const Push> pushes, Bodies& bodies, const WorldSettings& world) {
  const auto count = std::ranges::find(pushes, no_slot, &Push::slot) - pushes.begin();
  for (const Push& push : pushes.first(static_cast<std::size_t>(count))) {
    JPH::Body& body = bodies.body(push.slot);
    JPH::Vec3 point = to_jolt(push.point);
    const JPH::Vec3 direction = to_jolt(push.direction);
    // People push at the height that does not topple a thing, if they can reach it.
    const float half = character.state.half_height + character.state.radius;
    const float middle = character.state.position.y;
    if (push.direction.y == 0)
      point.SetY(std::clamp(body.GetCenterOfMassPosition().GetY(), middle - half, middle + half));
    const float lacking = push.speed - body.GetPointVelocity(point).Dot(direction);
    const float response = inverse_mass_at(body, point, direction);
    if (lacking <= 0 || response <= 0 || character.settings.push_force == 0) continue;
    const float force =
        std::min(lacking * world.hz / response, character.settings.push_force / static_cast<float>(count));
    body.AddForce(direction * force, point);
    bodies.wake(push.slot);
  }
}

/// The character and the ground meet as two masses would. A fixed force would drive a light, falling prop into the
/// distance; this one grows to the character's weight only while the ground holds.
void weigh_on(Character& character, Slot ground, bool newly, Bodies& bodies, const WorldSettings& world) {
  CharacterState& state = character.state;
  JPH::Body& body = bodies.body(ground);
  if (!body.IsDynamic()) state.sink_speed = state.carried.y;
  if (body.IsDynamic() && newly) bodies.wake(ground);
  if (!body.IsDynamic() || !body.IsActive()) return;

  const JPH::Vec3 point = to_jolt(state.position + state.foothold);
  const float mass = character.settings.mass;
  const float response = inverse_mass_at(body, point, JPH::Vec3::sAxisY());
  const float ground_speed = body.GetPointVelocity(point).GetY();
  state.sink_speed += world.gravity.y * character.settings.gravity_scale / world.hz;
  const float wanted = std::max(0.0F, ground_speed - state.sink_speed) / (response + 1 / mass);
  state.sink_speed += wanted / mass;
  // m/s2: more than this would shoot a pebble out from under its foot.
  constexpr float most_acceleration = 400;
  const float force = response > 0 ? std::min(wanted * world.hz, most_acceleration / response) : 0;
  body.AddForce({0, -force, 0}, point);
  bodies.touch_moving(ground);
}

}  // namespace plinth::detail
