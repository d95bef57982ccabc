#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>

namespace plinth::detail {

/// Finds the contacts of two bodies for Jolt's step. `down` is the direction of gravity.
void collide_bodies(JPH::Vec3Arg down, const JPH::Body& first, const JPH::Body& second, JPH::Mat44Arg first_pose,
                    JPH::Mat44Arg second_pose, JPH::CollideShapeSettings& settings,
                    JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter);

}  // namespace plinth::detail
