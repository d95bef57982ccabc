// Lets blows push ragdolls, and those without health fall.
#include "gameplay/systems.hpp"

namespace plinth::gameplay::detail {
namespace {

/// m from a blow at which a limb gains half the speed of one right at it. Spread like this, a blow to a hand moves the
/// arm, and does not fling the hand.
constexpr float blow_radius = 0.3F;

ecs::RagdollRig* rig_of(entt::registry& registry, entt::entity entity, const RagdollReaction& reaction) {
  return registry.try_get<ecs::RagdollRig>(reaction.rig == entt::null ? entity : reaction.rig);
}

/// Returns whether it was enabled; false if the entity has no such component.
template <class Component>
bool exchange_enabled(entt::registry& registry, entt::entity entity, bool enabled) {
  const auto* component = registry.try_get<Component>(entity);
  if (component == nullptr) return false;
  const bool was = component->enabled;
  if (was != enabled) registry.patch<Component>(entity, [&](Component& edited) { edited.enabled = enabled; });
  return was;
}

void push_limbs(ecs::Physics& physics, std::span<const entt::entity> limbs, Vec3 point, Vec3 impulse) {
  const entt::registry& registry = physics.registry();
  const float radius = blow_radius * physics.settings().units_per_metre;
  std::vector<std::pair<entt::entity, float>> shares;
  float sum = 0;
  for (const entt::entity limb : limbs) {
    const auto* body = registry.try_get<ecs::RigidBody>(limb);
    if (body == nullptr) continue;
    const Vec3 apart = (ecs::world_transform(registry, limb).position - point) / radius;
    sum += shares.emplace_back(limb, body->mass.value_or(1) / (1 + dot(apart, apart))).second;
  }
  for (const auto& [limb, share] : shares) physics.apply_impulse(limb, impulse * (share / sum));
}

}  // namespace

void update_falls(ecs::Physics& physics) {
  entt::registry& registry = physics.registry();
  for (auto [entity, reaction] : registry.storage<RagdollReaction>().each()) {
    const auto* health = registry.try_get<Health>(entity);
    ecs::RagdollRig* rig = rig_of(registry, entity, reaction);
    if (health == nullptr || rig == nullptr || !accept(physics, entity, reaction)) continue;
    const bool is_down = reaction.falls && health->current <= 0;
    if (is_down && !reaction.fallen) {
      reaction.fallen = RagdollReaction::Standing{std::exchange(rig->mode, ecs::RagdollMode::limp),
                                                  exchange_enabled<ecs::RigidBody>(registry, entity, false),
                                                  exchange_enabled<ecs::CharacterController>(registry, entity, false)};
    } else if (!is_down && reaction.fallen) {
      rig->mode = reaction.fallen->mode;
      exchange_enabled<ecs::RigidBody>(registry, entity, reaction.fallen->body_enabled);
      exchange_enabled<ecs::CharacterController>(registry, entity, reaction.fallen->character_enabled);
      reaction.fallen.reset();
    }
  }
}

void push_ragdolls(ecs::Physics& physics, std::span<const Damage> blows) {
  entt::registry& registry = physics.registry();
  for (const Damage& blow : blows) {
    const auto* reaction = registry.try_get<RagdollReaction>(blow.target);
    if (reaction == nullptr || blow.amount <= 0 || !registry.valid(blow.source) || ecs::detail::fault_in(*reaction)) {
      continue;
    }
    const ecs::RagdollRig* rig = rig_of(registry, blow.target, *reaction);
    if (rig == nullptr) continue;
    // A blow that takes more than all of its health pushes no harder for that.
    const auto* health = registry.try_get<Health>(blow.target);
    const float damage = health != nullptr ? std::min(blow.amount, health->max) : blow.amount;
    const Vec3 away = normalized(blow.point - ecs::world_transform(registry, blow.source).position);
    push_limbs(physics, rig->limbs, blow.point, away * (damage * reaction->impulse_per_damage));
  }
}

}  // namespace plinth::gameplay::detail
