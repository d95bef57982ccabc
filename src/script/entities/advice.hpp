// Components that are valid, and still do not do what their author will expect.
#pragma once

#include "plinth/ecs/physics.hpp"

namespace plinth::script {

/// Warnings about one entity, as of the last `sync`.
[[nodiscard]] std::vector<ecs::Problem> advice_for(const ecs::Physics& physics, entt::entity entity);

}  // namespace plinth::script
