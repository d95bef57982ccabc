#pragma once

#include "world/handlers.hpp"

namespace plinth::detail {

/// Sets `character`, for a command to change, or says that the field `id` names none.
Verdict find_character(Simulation& world, BodyId id, Character*& character);

}  // namespace plinth::detail
