#pragma once

#include "world/handlers.hpp"

namespace plinth::detail {

/// Finds the rigid body that a command's `id` names, if it is of one of the `allowed` types. `need` ends the refusal.
Verdict find_rigid(const Simulation& world, BodyId id, std::initializer_list<BodyType> allowed, std::string_view need,
                   Slot& slot);

}  // namespace plinth::detail
