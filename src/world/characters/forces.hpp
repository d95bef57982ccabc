// What a character does to dynamic bodies. The forces act during the next step.
#pragma once

#include "world/characters/walker.hpp"

namespace plinth::detail {

/// Brings what it walked into up to its own speed, as far as `push_force` goes between them.
void push_props(const Character& character, std::span<const Push> pushes, Bodies& bodies, const WorldSettings& world);
/// Puts its weight, and the impact of a landing, on what it stands on.
void weigh_on(Character& character, Slot ground, bool newly, Bodies& bodies, const WorldSettings& world);

}  // namespace plinth::detail
