#pragma once

#include "world/handlers.hpp"

namespace plinth::detail {

/// Finds the rigid body that a command's `id` names, and refuses one whose type is not `allowed`. `need` is the last
/// clause of that refusal, such as "only dynamic bodies sleep".
Verdict find_rigid(const Simulation& world, BodyId id, std::initializer_list<BodyType> allowed, std::string_view need,
                   Slot& slot);

}  // namespace plinth::detail
