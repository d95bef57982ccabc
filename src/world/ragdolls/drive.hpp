// What a ragdoll's bodies and joints are told. The `ragdoll` component gives its entities the same.
#pragma once

#include <algorithm>

#include "plinth/math.hpp"
#include "plinth/ragdoll.hpp"

namespace plinth::detail {

/// m/s2. Strengths are multiples of a weight on Earth, whatever the world's gravity is.
inline constexpr float usual_gravity = 9.81F;
/// N, N m or N/m: the most that a joint's field takes.
inline constexpr float most_joint_effort = 1e15F;
/// 1/s, and a share of the weight. They stand for soft flesh, and help a fallen ragdoll come to rest.
inline constexpr float limb_damping = 0.5F;
inline constexpr float limb_rolling_resistance = 0.05F;

/// A target with no spring, which is friction.
inline JointTarget limp_target(const RagdollPart& part, float joint_friction) {
  return {.frequency = 0, .max_torque = std::min(joint_friction * part.torque, most_joint_effort)};
}

/// For any part but the first. `bodies` are where the parts should be.
inline JointTarget target_of(std::span<const RagdollPart> parts, std::size_t index, std::span<const Pose> bodies,
                             const RagdollDrive& drive) {
  const RagdollPart& part = parts[index];
  const Quat at_rest = inverse(parts[part.parent].rest.rotation) * part.rest.rotation;
  const Quat posed = inverse(bodies[part.parent].rotation) * bodies[index].rotation;
  const float strength = drive.strength * (drive.strengths.empty() ? 1 : drive.strengths[part.bone]);
  return {normalized(inverse(at_rest) * posed), drive.frequency, drive.damping,
          std::min(strength * part.torque, most_joint_effort)};
}

/// Pulls the first part to a kinematic body, the root target, that moves as the animation does. It has no ids.
inline AddJoint root_target_joint(std::span<const RagdollPart> parts, const RagdollDrive& drive) {
  // At a strength of 1, along each axis: enough to carry it through a jump.
  constexpr float carried_weights = 4;
  float mass = 0;
  for (const RagdollPart& part : parts) mass += part.mass;
  const float omega = 2 * pi * drive.frequency;
  const auto capped = [](float effort) { return std::min(effort, most_joint_effort); };
  AddJoint joint{
      .type = JointType::six_axis,
      .connected_anchor = Vec3{},
      .connected_frame = Quat{},
      .assembly = false,
      .target = JointTarget{{}, drive.frequency, drive.damping, capped(drive.root_strength * parts[0].torque)}};
  for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
    joint.axes.push_back({.axis = axis,
                          .max_drive_force = capped(drive.root_strength * carried_weights * mass * usual_gravity),
                          .drive_stiffness = capped(mass * omega * omega),
                          .drive_damping = capped(2 * mass * omega * drive.damping)});
  }
  return joint;
}

struct PartVelocity {
  Vec3 linear{}, angular{};
};

/// What takes a body from one pose to another in that time, the shorter way round.
inline PartVelocity velocity_between(const Pose& before, const Pose& now, float seconds) {
  const Quat turn = now.rotation * inverse(before.rotation);
  const Vec3 axis{turn.x, turn.y, turn.z};
  const float angle = std::copysign(2 * portable::atan2(length(axis), std::fabs(turn.w)), turn.w);
  return {(now.position - before.position) / seconds, normalized(axis) * (angle / seconds)};
}

/// Whether a root target is as good as at a pose. Moving it by rounding errors alone would keep its ragdoll awake.
inline bool root_target_is_at(const Pose& root_target, const Pose& wanted) {
  // m and rad
  constexpr float close_enough = 1e-4F;
  const PartVelocity apart = velocity_between(root_target, wanted, 1);
  return length(apart.linear) < close_enough && length(apart.angular) < close_enough;
}

}  // namespace plinth::detail
