#include "world/joints/motors.hpp"

namespace plinth::detail {
namespace {

/// The fastest approach to the target from which the motor can still stop there.
float servo_speed(const Joint& joint, const Body& body, const Body& base, float position, float seconds) {
  // Only this share of the strength is counted on for braking, since the motor may also hold a load.
  constexpr float braking_share = 0.3F;
  // The share of the way that is left to cover in one pass.
  constexpr float approach = 0.4F;
  const AddJoint& record = *joint.record;
  const bool turning = record.type == JointType::hinge;
  float target = *record.motor_position;
  if (has_hard_limits(record)) target = std::clamp(target, record.limits->low, record.limits->high);
  const float error = turning && !record.limits ? wrapped(target - position) : target - position;
  const Vec3 axis = rotate(base.rotation * joint.base_frame.rotation, {1, 0, 0});
  const Vec3 pivot = body.mass_pose() * joint.body_frame.position;
  float response = 0;
  for (const Body* side : {&body, &base}) {
    response += axis_response(side->inverse_mass, side->inverse_inertia_tensor(), pivot - side->center, axis, turning);
  }
  const float braking = braking_share * record.max_motor_force * response;
  float speed = std::min(approach * std::fabs(error) / seconds, std::sqrt(2 * braking * std::fabs(error)));
  if (record.motor_speed != 0) speed = std::min(speed, std::fabs(record.motor_speed));
  return std::copysign(std::min(speed, top_speed), error);
}

/// A drive with a stiffness comes to rest where its spring balances its damper, and needs no help to stay awake.
bool holds_a_speed(const JointAxis& entry) {
  return entry.max_drive_force > 0 && entry.drive_stiffness == 0 && entry.drive_speed != 0;
}

}  // namespace

float position_of(const Joint& joint, const Body& body, const Body& base) {
  const JointType type = joint.record->type;
  if (type != JointType::hinge && type != JointType::slider && type != JointType::distance) return 0;
  const Pose relative = inverse(base.mass_pose() * joint.base_frame) * (body.mass_pose() * joint.body_frame);
  if (type == JointType::hinge) return hinge_angle(relative.rotation.x, relative.rotation.w, joint.record->limits);
  return type == JointType::slider ? relative.position.x : length(relative.position);
}

bool update_motor_speed(Joint& joint, const Body& body, const Body& base, float seconds) {
  const AddJoint& record = *joint.record;
  if (record.max_motor_force == 0 || follows_target(record)) {
    return std::ranges::any_of(record.axes, [&](const JointAxis& entry) {
      return holds_a_speed(entry) && !(is_turn(entry.axis) && follows_target(record));
    });
  }
  const float position = position_of(joint, body, base);
  float speed = record.motor_position ? servo_speed(joint, body, base, position, seconds) : record.motor_speed;
  if (has_hard_limits(record) && has_stops(record)) {
    // The motor stops at a limit by itself, so that it does not load the joint, and its bodies can sleep.
    const float at = std::clamp(position, record.limits->low, record.limits->high);
    speed = std::clamp(speed, (record.limits->low - at) / seconds, (record.limits->high - at) / seconds);
  }
  joint.motor_speed = speed;
  // m/s or rad/s below which a servo has arrived.
  constexpr float standstill = 1e-3F;
  // A motor that a limit has slowed to under this share of its speed has stopped.
  constexpr float stalled_share = 0.1F;
  return std::fabs(speed) > (record.motor_position ? standstill : stalled_share * std::fabs(record.motor_speed));
}

}  // namespace plinth::detail
