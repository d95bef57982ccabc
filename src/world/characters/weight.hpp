// What a character does to the dynamic body under it. The forces act during the next step.
#pragma once

#include "world/bodies/bodies.hpp"
#include "world/characters/character.hpp"

namespace plinth::detail {

/// m/s2: a light prop that speeds up faster is jerked out from under its feet, rather than taking it along.
inline constexpr float foot_grip = 20;

/// Puts its weight, and the impact of a landing, on what it stands on.
void apply_weight(Character& character, Slot ground, bool newly, Bodies& bodies, const WorldSettings& world);

}  // namespace plinth::detail
