#include "script/entities/advice.hpp"

#include "ecs/components.hpp"
#include "plinth/gameplay/melee.hpp"

namespace plinth::script {

std::vector<ecs::Problem> advice_for(const ecs::Physics& physics, entt::entity entity) {
  const entt::registry& registry = physics.registry();
  std::vector<ecs::Problem> advice;
  const auto warn = [&](const auto& component, std::string_view rest) {
    advice.push_back({entity, std::string(component.info.name).append(rest), true});
  };
  const BodyId body = physics.body(entity);

  const auto* rigid_body = registry.try_get<ecs::RigidBody>(entity);
  if (rigid_body != nullptr && !body) warn(*rigid_body, ": has no collider, here or on a child, so it is left out");
  bool has_collider = false;
  ecs::detail::Colliders::each_of(registry, entity, [&](const auto& collider) {
    has_collider = true;
    if (!collider.enabled) return;
    if (!body) {
      warn(collider, ": has no rigid-body, here or on a parent, so it is left out");
    } else if (!collider.sensor && registry.all_of<ecs::CharacterController>(physics.entity(body))) {
      warn(collider, ": is left out, since a character has only its own capsule and sensors");
    }
  });
  ecs::detail::Joints::each_of(registry, entity, [&](const auto& joint) {
    if (!joint.enabled) return;
    if (!physics.joint(entity)) warn(joint, ": holds nothing until each side has a body and one of them can move");
    if constexpr (requires { joint.motor_speed; }) {
      if (joint.motor_speed != 0 && joint.max_motor_force == 0) {
        warn(joint, ".motor_speed: does nothing without a max_motor_force");
      }
    }
    if constexpr (requires { joint.axes; }) {
      for (std::size_t i = 0; i < joint.axes.size(); ++i) {
        const ecs::Freedom& freedom = joint.axes[i];
        if (freedom.max_drive_force > 0 || (freedom.drive_speed == 0 && freedom.drive_stiffness == 0)) continue;
        warn(joint, ".axes[" + std::to_string(i) + "]: its drive does nothing without a max_drive_force");
      }
    }
  });
  const auto* fluid = registry.try_get<ecs::Fluid>(entity);
  if (fluid != nullptr && !has_collider) warn(*fluid, ": fills nothing without a sensor collider beside it");
  const bool has_own_body = body && physics.entity(body) == entity;
  const auto* vehicle = registry.try_get<ecs::Vehicle>(entity);
  if (vehicle != nullptr && !has_own_body) warn(*vehicle, ": has no rigid-body with a collider, so it is left out");
  const auto* input = registry.try_get<ecs::VehicleInput>(entity);
  if (input != nullptr && vehicle == nullptr) warn(*input, ": does nothing without a vehicle beside it");
  if (const auto* rule = registry.try_get<ecs::IgnoreCollisions>(entity)) {
    if (!has_own_body) warn(*rule, ": does nothing without a body or character beside it");
    for (std::size_t i = 0; i < rule->entities.size(); ++i) {
      if (registry.any_of<ecs::RigidBody, ecs::CharacterController>(rule->entities[i])) continue;
      warn(*rule, ": entry " + std::to_string(i) + " names an entity with no body or character of its own");
    }
  }
  const auto* health = registry.try_get<gameplay::Health>(entity);
  if (health != nullptr && health->current > health->max) warn(*health, ": starts above its max; give current too");
  return advice;
}

}  // namespace plinth::script
