// Motors and drives. Their targets are worked out afresh each step, so a constraint keeps no settings of its own.
#pragma once

#include "world/joints/constraint.hpp"

namespace plinth::detail {

/// Jolt has no soft angular limits, so an idle motor stands in for them.
inline bool motor_softens_limits(const JointAxis& entry) {
  return is_turn(entry.axis) && entry.limits && entry.stiffness > 0 && entry.max_drive_force == 0;
}

/// Switches the motors on or off. To be called after making a constraint and after changing a motor.
void switch_motors(const AddJoint& joint, JPH::TwoBodyConstraint& constraint);
/// Sets targets and strengths for the coming step. Returns true while a motor has somewhere to go.
bool aim_motors(const AddJoint& joint, JPH::TwoBodyConstraint& constraint, float step_seconds, float substep_seconds);

}  // namespace plinth::detail
