// The colliders as they are written, for an editor. `DebugLines` shows what the solver built of them.
#pragma once

#include <entt/entity/fwd.hpp>

#include "plinth/debug_lines.hpp"

namespace plinth::ecs {

/// Appends every collider and character capsule, in world units. A collider that is disabled, shadowed by another or
/// without an enabled body is dimmed and dashed. It needs no `Physics`.
void outline_colliders(std::vector<Line>& lines, const entt::registry& registry, float units_per_metre = 1);

}  // namespace plinth::ecs
