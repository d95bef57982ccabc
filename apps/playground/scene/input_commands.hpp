// Dragging, throwing and driving, as commands.
#pragma once

#include "scene/timeline.hpp"

namespace plinth::playground {

/// The playground's own bodies and joints take ids near the top of the range, away from those that files use.
inline constexpr std::uint32_t first_player_id = max_id - 255;
inline constexpr JointId grab_joint{max_id};

/// The highest id up to `highest` that names no shape.
[[nodiscard]] ShapeId free_shape_id(const World& world, ShapeId highest);

/// All but the player's part of the input. It lets go of an earlier grab that the input no longer holds.
[[nodiscard]] Commands commands_for(const World& world, const StepInput& input);

}  // namespace plinth::playground
