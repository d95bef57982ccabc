#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Physics/Collision/BroadPhase/BroadPhase.h>

namespace plinth::detail {

/// Makes the sweeps of continuous bodies meet what is in their way in an order that follows from the bodies alone.
///
/// Jolt keeps the first of equal hits, and stops early by the tree's loose bounds. The tree's layout is no part of a
/// snapshot, so a rollback could end otherwise. Returns the broad phase itself, which lasts as long as the system.
JPH::BroadPhase& order_sweeps(JPH::PhysicsSystem& system);

}  // namespace plinth::detail
