#include "world/joints/motors.hpp"

#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>

namespace plinth::detail {
namespace {

using JoltAxis = JPH::SixDOFConstraintSettings::EAxis;

JPH::Mat44 connected_frame(const JPH::TwoBodyConstraint& constraint) {
  return constraint.GetBody1()->GetCenterOfMassTransform() * constraint.GetConstraintToBody1Matrix();
}

JPH::Mat44 body_frame(const JPH::TwoBodyConstraint& constraint) {
  return constraint.GetBody2()->GetCenterOfMassTransform() * constraint.GetConstraintToBody2Matrix();
}

/// The relative acceleration that a unit force along `axis`, or a unit torque about it, gives the two bodies.
float response(const JPH::TwoBodyConstraint& constraint, JPH::Vec3Arg axis, bool turning) {
  const JPH::Vec3 pivot = body_frame(constraint).GetTranslation();
  float sum = 0;
  for (const JPH::Body* body : {constraint.GetBody1(), constraint.GetBody2()}) {
    if (!body->IsDynamic()) continue;
    const float inverse_mass = body->GetMotionProperties()->GetInverseMass();
    const float inverse_inertia = axis.Dot(body->GetInverseInertia().Multiply3x3(axis));
    const float arm_squared = axis.Cross(body->GetCenterOfMassPosition() - pivot).LengthSq();
    const float orbit = inverse_mass > 0 ? arm_squared / inverse_mass : 0;
    sum += turning ? inverse_inertia / (1 + inverse_inertia * orbit) : inverse_mass;
  }
  return sum;
}

/// The fastest approach to the target from which the motor can still stop there.
float servo_speed(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint, float seconds) {
  const bool turning = joint.type == JointType::hinge;
  float target = *joint.motor_position;
  if (has_hard_limits(joint)) target = std::clamp(target, joint.limits->low, joint.limits->high);
  float error = target - position_of(joint, constraint);
  if (turning && !joint.limits) error -= 2 * pi * std::floor(error / (2 * pi) + 0.5F);
  // Only part of the strength is counted on for braking, since the motor may also hold a load.
  const float braking =
      0.3F * joint.max_motor_force * response(constraint, connected_frame(constraint).GetAxisX(), turning);
  float speed = std::min(0.4F * std::fabs(error) / seconds, std::sqrt(2 * braking * std::fabs(error)));
  if (joint.motor_speed != 0) speed = std::min(speed, std::fabs(joint.motor_speed));
  return std::copysign(speed, error);
}

bool aim_single_motor(const AddJoint& joint, JPH::TwoBodyConstraint& constraint, float seconds) {
  float speed = joint.motor_position ? servo_speed(joint, constraint, seconds) : joint.motor_speed;
  if (has_hard_limits(joint)) {
    // Jolt's limits act only once they are passed, so the motor stops short by itself.
    const float at = std::clamp(position_of(joint, constraint), joint.limits->low, joint.limits->high);
    const bool full_circle = joint.type == JointType::hinge && joint.limits->high - joint.limits->low >= 2 * pi;
    if (!full_circle)
      speed = std::clamp(speed, (joint.limits->low - at) / seconds, (joint.limits->high - at) / seconds);
  }
  if (joint.type == JointType::hinge) {
    auto& hinge = static_cast<JPH::HingeConstraint&>(constraint);
    hinge.GetMotorSettings().SetTorqueLimit(joint.max_motor_force);
    hinge.SetTargetAngularVelocity(speed);
  } else {
    auto& slider = static_cast<JPH::SliderConstraint&>(constraint);
    slider.GetMotorSettings().SetForceLimit(joint.max_motor_force);
    slider.SetTargetVelocity(speed);
  }
  constexpr float standstill = 1e-3F;
  return joint.motor_position ? std::fabs(speed) > standstill : std::fabs(speed) > 0.1F * std::fabs(joint.motor_speed);
}

JPH::EMotorState motor_state(const JointAxis& entry) {
  if (motor_softens_limits(entry)) return JPH::EMotorState::Position;
  if (entry.max_drive_force == 0) return JPH::EMotorState::Off;
  return entry.drive_stiffness > 0 ? JPH::EMotorState::Position : JPH::EMotorState::Velocity;
}

/// Aims the six motors of one joint.
class SixAxisAim {
 public:
  SixAxisAim(const AddJoint& joint, JPH::SixDOFConstraint& constraint, float seconds)
      : constraint_(constraint), seconds_(seconds), offset_(to_jolt(slide_offset(joint))) {
    JPH::Quat swing;
    JPH::Quat twist;
    constraint.GetRotationInConstraintSpace().GetSwingTwist(swing, twist);
    swing = swing.EnsureWPositive();
    twist = twist.EnsureWPositive();
    angles_ = 2 * JPH::Vec3(JPH::ATan2(twist.GetX(), twist.GetW()), JPH::ATan2(swing.GetY(), swing.GetW()),
                            JPH::ATan2(swing.GetZ(), swing.GetW()));
    positions_[1] = angles_;
  }

  void aim(const JointAxis& entry) {
    const JPH::EMotorState state = motor_state(entry);
    if (state == JPH::EMotorState::Off) return;
    const bool turning = is_turn(entry.axis);
    const auto index = static_cast<JPH::uint>(entry.axis) % 3;
    JPH::MotorSettings& motor = constraint_.GetMotorSettings(static_cast<JoltAxis>(entry.axis));
    const JPH::Vec3 axis = (turning ? body_frame(constraint_) : connected_frame(constraint_)).GetColumn3(index);
    const float gain = response(constraint_, axis, turning);
    const float per_unit = entry.drive_acceleration && gain > 0 ? 1 / gain : 1;
    float strength = entry.max_drive_force;
    if (motor_softens_limits(entry)) {
      const float nearest = std::clamp(angles_[index], entry.limits->low, entry.limits->high);
      strength = nearest != angles_[index] || entry.limits->low == entry.limits->high ? FLT_MAX : 0;
      motor.mSpringSettings = {JPH::ESpringMode::StiffnessAndDamping, entry.stiffness, entry.damping};
      positions_[1].SetComponent(index, nearest);
    } else if (state == JPH::EMotorState::Position) {
      motor.mSpringSettings = {JPH::ESpringMode::StiffnessAndDamping, entry.drive_stiffness * per_unit,
                               entry.drive_damping * per_unit};
      // Jolt's spring damps towards rest; leading the target by this much damps towards `drive_speed` instead.
      const float reach = turning ? pi : 1e6F;
      const float lead = std::clamp(entry.drive_damping * entry.drive_speed / entry.drive_stiffness, -reach, reach);
      positions_[turning].SetComponent(index, entry.drive_position + lead - (turning ? 0 : offset_[index]));
    } else {
      speeds_[turning].SetComponent(index, entry.drive_speed);
      if (entry.drive_damping > 0) {
        strength = std::min(strength, damper_force(entry, axis, entry.drive_damping * per_unit, gain));
      }
    }
    motor.SetForceLimit(strength);
    motor.SetTorqueLimit(strength);
  }

  void apply() {
    constraint_.SetTargetPositionCS(positions_[0]);
    constraint_.SetTargetVelocityCS(speeds_[0]);
    constraint_.SetTargetAngularVelocityCS(speeds_[1]);
    const auto half = [&](JPH::uint index) { return portable::sin_cos(positions_[1][index] / 2); };
    const Quat swing =
        normalized(Quat{0, half(1).sin * half(2).cos, half(2).sin * half(1).cos, half(1).cos * half(2).cos});
    constraint_.SetTargetOrientationCS(to_jolt(swing * axis_angle({1, 0, 0}, positions_[1][0])));
  }

 private:
  /// Jolt's speed motor is rigid, so a damper is one that is only as strong as an implicit damper would be now.
  [[nodiscard]] float damper_force(const JointAxis& entry, JPH::Vec3Arg axis, float damping, float gain) const {
    const bool turning = is_turn(entry.axis);
    const JPH::Body& one = *constraint_.GetBody1();
    const JPH::Body& two = *constraint_.GetBody2();
    const JPH::Vec3 pivot = body_frame(constraint_).GetTranslation();
    const JPH::Vec3 relative = turning ? two.GetAngularVelocity() - one.GetAngularVelocity()
                                       : two.GetPointVelocity(pivot) - one.GetPointVelocity(pivot);
    const JPH::Vec3 last =
        turning ? constraint_.GetTotalLambdaMotorRotation() : constraint_.GetTotalLambdaMotorTranslation();
    const double stiff = static_cast<double>(damping) * seconds_ * gain;
    const double load = last[static_cast<JPH::uint>(entry.axis) % 3] / seconds_;
    const double force =
        (static_cast<double>(damping) * (entry.drive_speed - axis.Dot(relative)) + stiff * load) / (1 + stiff);
    return static_cast<float>(std::min(std::fabs(force), schema::effort.max));
  }

  JPH::SixDOFConstraint& constraint_;
  float seconds_;
  JPH::Vec3 offset_;
  JPH::Vec3 angles_ = JPH::Vec3::sZero();
  /// Slides, then turns.
  std::array<JPH::Vec3, 2> positions_{JPH::Vec3::sZero(), JPH::Vec3::sZero()};
  std::array<JPH::Vec3, 2> speeds_{JPH::Vec3::sZero(), JPH::Vec3::sZero()};
};

}  // namespace

void switch_motors(const AddJoint& joint, JPH::TwoBodyConstraint& constraint) {
  const auto state = joint.max_motor_force > 0 ? JPH::EMotorState::Velocity : JPH::EMotorState::Off;
  if (joint.type == JointType::hinge) static_cast<JPH::HingeConstraint&>(constraint).SetMotorState(state);
  if (joint.type == JointType::slider) static_cast<JPH::SliderConstraint&>(constraint).SetMotorState(state);
  for (const JointAxis& entry : joint.axes) {
    auto& six = static_cast<JPH::SixDOFConstraint&>(constraint);
    const auto axis = static_cast<JoltAxis>(entry.axis);
    // Jolt notes whether a position motor has a spring only when it is switched.
    six.GetMotorSettings(axis).mSpringSettings = {};
    six.GetMotorSettings(axis).mSpringSettings.mFrequency = 1;
    six.SetMotorState(axis, motor_state(entry));
  }
}

bool aim_motors(const AddJoint& joint, JPH::TwoBodyConstraint& constraint, float step_seconds, float substep_seconds) {
  if (joint.max_motor_force > 0) return aim_single_motor(joint, constraint, step_seconds);
  const auto is_on = [](const JointAxis& entry) { return motor_state(entry) != JPH::EMotorState::Off; };
  if (std::ranges::none_of(joint.axes, is_on)) return false;
  SixAxisAim six(joint, static_cast<JPH::SixDOFConstraint&>(constraint), substep_seconds);
  for (const JointAxis& entry : joint.axes) six.aim(entry);
  six.apply();
  return std::ranges::any_of(joint.axes, [](const JointAxis& entry) {
    return motor_state(entry) == JPH::EMotorState::Velocity && entry.drive_speed != 0;
  });
}

}  // namespace plinth::detail
