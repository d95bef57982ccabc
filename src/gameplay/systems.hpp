// The parts of a gameplay step.
#pragma once

#include "ecs/check.hpp"
#include "ecs/transform.hpp"
#include "plinth/gameplay/gameplay.hpp"
#include "plinth/math.hpp"

namespace plinth::gameplay::detail {

using ecs::detail::or_metres;

/// Returns whether the component is valid, and reports the bad field if it is not.
template <class Component>
bool accept(ecs::Physics& physics, entt::entity entity, const Component& component) {
  const std::optional<std::string> fault = ecs::detail::fault_in(component);
  if (fault) physics.report({entity, *fault});
  return !fault;
}

inline float seconds_per_step(const ecs::Physics& physics) { return 1 / physics.world().settings().hz; }

// third_person.cpp
void drive_controllers(ecs::Physics& physics);
void read_speeds(entt::registry& registry);
void check_cameras(ecs::Physics& physics);
void place_cameras(ecs::Physics& physics);

// clip.cpp
void play_clips(ecs::Physics& physics, Buses& buses);

// ragdoll_reactions.cpp
/// Makes limp the ragdolls whose health has run out, and stands up those that have been healed.
void update_falls(ecs::Physics& physics);
/// To be called once the ragdolls that fall in this step have their limbs.
void push_ragdolls(ecs::Physics& physics, std::span<const Damage> blows);

// melee.cpp
void land_blows(ecs::Physics& physics, Buses& buses, const std::function<bool(Damage&)>& rule);
void take_beat(ecs::Physics& physics, Buses& buses, entt::entity attacker, Beat beat);
/// During a swing, adds the anchor's present position to the swing's path.
void follow_anchor(ecs::Physics& physics, entt::entity attacker, MeleeAttack& attack);

}  // namespace plinth::gameplay::detail
