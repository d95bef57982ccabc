#pragma once

#include "plinth/commands/joints.hpp"
#include "plinth/math.hpp"
#include "protocol/problem.hpp"

namespace plinth::detail {

// A joint's record is its `AddJoint` with nothing left to the poses at creation: `frame`, `connected_frame`,
// `connected_anchor` and a distance's `limits` are all filled in. X of each frame is the joint's axis.

/// Refuses fields that do not go together, or with the type.
Verdict check_joint(const AddJoint& joint);
void fill_in_frames(AddJoint& joint, const Pose& body, const Pose& connected);

inline bool is_turn(Axis axis) { return axis >= Axis::turn_x; }
inline bool has_hard_limits(const AddJoint& joint) {
  return joint.limits && joint.frequency == 0 && joint.stiffness == 0;
}
/// Limits on an angle that span a whole turn stop nothing.
inline bool spans_a_turn(Interval limits) {
  // rad: lets limits written as -3.1415 to 3.1415 count.
  constexpr float allowance = 2e-4F;
  return limits.high - limits.low >= 2 * pi - allowance;
}
inline bool has_stops(const AddJoint& joint) {
  return joint.limits && (joint.type != JointType::hinge || !spans_a_turn(*joint.limits));
}
inline bool has_motor(const AddJoint& joint) {
  return joint.type == JointType::hinge || joint.type == JointType::slider;
}
inline bool takes_target(const AddJoint& joint) {
  return joint.type != JointType::slider && joint.type != JointType::distance && joint.type != JointType::fixed;
}
/// While this is so, the target takes the place of the motor or drives that would turn the joint.
inline bool follows_target(const AddJoint& joint) { return joint.target && joint.target->max_torque > 0; }

}  // namespace plinth::detail
