// Dragging and throwing, as commands.
#pragma once

#include "scene/stage.hpp"

namespace plinth::playground {

/// The playground's own bodies and joints take ids near the top of the range, away from those that files use.
inline constexpr std::uint32_t first_player_id = max_id - 255;
inline constexpr JointId grab_joint{max_id};

/// The commands for the input's grab and toss. It lets go of an earlier grab that the input no longer holds.
[[nodiscard]] Commands meddle(const World& world, const StepInput& input);

}  // namespace plinth::playground
