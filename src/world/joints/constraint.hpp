// Jolt's constraint for a joint's record. Its first body is `connected` and its second is `body`.
#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

#include "plinth/rows.hpp"
#include "world/joints/joint_record.hpp"

namespace plinth::detail {

/// What the solver starts its next step from.
using JointImpulses = std::array<float, 18>;

JPH::Ref<JPH::TwoBodyConstraint> make_constraint(const AddJoint& joint, JPH::Body& connected, JPH::Body& body);

/// Jolt's limits act once they are passed. A fast hinge could pass both in one step, so it is stopped where it is.
void keep_from_wrapping(const AddJoint& joint, JPH::TwoBodyConstraint& constraint, float seconds);

/// The angle, travel or length that a joint's row shows.
float position_of(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint);
/// m or rad by which its anchors have parted or its hard limits are passed.
float error_of(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint, float position);
/// Sets the row's position and loads. `seconds` is the length of a substep.
void measure(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint, float seconds, JointRow& row);

JointImpulses impulses_of(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint);
void set_impulses(const AddJoint& joint, JPH::TwoBodyConstraint& constraint, const JointImpulses& impulses);

/// Jolt's limits must include zero, so its zero lies this far along the joint's own travel.
float zero_offset(const AddJoint& joint);
/// The same for the three slides of a six-axis joint.
Vec3 slide_offset(const AddJoint& joint);

}  // namespace plinth::detail
