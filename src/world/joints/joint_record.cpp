#include "world/joints/joint_record.hpp"

namespace plinth::detail {
namespace {

/// rad: lets limits written as 3.1416 pass.
constexpr float slack = 1e-3F;

Problem not_for(const AddJoint& joint, std::string_view field) {
  const std::string_view type = names_of(joint.type)[static_cast<std::size_t>(joint.type)];
  return {std::string(field), "does not apply to a " + std::string(type) + " joint"};
}

Verdict check_within_half_turn(Interval limits) {
  if (limits.low >= -pi - slack && limits.high <= pi + slack) return {};
  return Problem{"limits", "must lie within -pi to pi radians"};
}

Verdict check_limits(const AddJoint& joint, Interval limits) {
  switch (joint.type) {
    case JointType::hinge:
      if (limits.high - limits.low <= 2 * (pi + slack)) return {};
      return Problem{"limits", "must span at most one turn, 2 pi radians, got " + to_text(limits.high - limits.low)};
    case JointType::slider:
      return {};
    case JointType::distance:
      return limits.low >= 0 ? Verdict{}
                             : Problem{"limits", "must not be negative lengths, got " + to_text(limits.low)};
    case JointType::cone_twist:
      return check_within_half_turn(limits);
    default:
      return not_for(joint, "limits");
  }
}

Verdict check_axes(const AddJoint& joint) {
  if (!joint.axes.empty() && joint.type != JointType::six_axis) return not_for(joint, "axes");
  unsigned seen = 0;
  for (std::size_t i = 0; i < joint.axes.size(); ++i) {
    const JointAxis& entry = joint.axes[i];
    const unsigned bit = 1U << static_cast<unsigned>(entry.axis);
    Verdict problem;
    if ((seen & bit) != 0) problem = Problem{"axis", "is listed twice"};
    seen |= bit;
    if (!problem && entry.limits && is_turn(entry.axis)) problem = check_within_half_turn(*entry.limits);
    if (problem) return problem->within(i).within("axes");
  }
  return {};
}

/// The shortest turn that takes X to `axis`.
Quat frame_along(Vec3 axis) {
  const Vec3 unit = normalized(axis, {0, 1, 0});
  if (unit.x < 0) return frame_along(-unit) * Quat{0, 1, 0, 0};
  return normalized(Quat{0, -unit.z, unit.y, 1 + unit.x});
}

}  // namespace

Verdict check_joint(const AddJoint& joint) {
  if (joint.connected == joint.body) return Problem{"connected", "must not be the joint's own body"};
  if (joint.limits) {
    if (Verdict problem = check_limits(joint, *joint.limits)) return problem;
  }
  if (!has_motor(joint) && joint.max_motor_force > 0) return not_for(joint, "max_motor_force");
  if (!has_motor(joint) && joint.motor_position) return not_for(joint, "motor_position");
  const bool takes_spring = has_motor(joint) || joint.type == JointType::distance;
  if (!takes_spring && joint.frequency > 0) return not_for(joint, "frequency");
  if (!takes_spring && joint.stiffness > 0) return not_for(joint, "stiffness");
  if (joint.frequency > 0 && joint.stiffness > 0) return Problem{"stiffness", "and frequency say the same; give one"};
  if (joint.target && !takes_target(joint)) return not_for(joint, "target");
  return check_axes(joint);
}

void fill_in_frames(AddJoint& joint, const Pose& body, const Pose& connected) {
  if (joint.type != JointType::six_axis) joint.frame = frame_along(joint.axis);
  const Pose seen_from_connected = inverse(connected) * (body * Pose{joint.anchor, joint.frame});
  if (!joint.connected_frame) joint.connected_frame = normalized(seen_from_connected.rotation);
  if (!joint.connected_anchor) {
    joint.connected_anchor = joint.type == JointType::distance ? Vec3{} : seen_from_connected.position;
  }
  if (joint.type == JointType::distance && !joint.limits) {
    const float apart = length(seen_from_connected.position - *joint.connected_anchor);
    joint.limits = {apart, apart};
  }
}

}  // namespace plinth::detail
