#include "world/joints/constraint.hpp"

#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

#include "world/joints/motors.hpp"
#include "world/solver/state_stream.hpp"

namespace plinth::detail {
namespace {

/// One side's frame, about its body's centre of mass.
struct Side {
  JPH::Vec3 point, x, y;

  Side(const JPH::Body& body, const Pose& frame)
      : point(to_jolt(frame.position) - body.GetShape()->GetCenterOfMass()),
        x(to_jolt(frame.rotation).RotateAxisX()),
        y(to_jolt(frame.rotation).RotateAxisY()) {}
};

Pose shifted_connected_frame(const AddJoint& joint) {
  const Pose frame{*joint.connected_anchor, *joint.connected_frame};
  if (joint.type == JointType::hinge) return frame * Pose{{}, axis_angle({1, 0, 0}, zero_offset(joint))};
  return frame * Pose{joint.type == JointType::slider ? Vec3{zero_offset(joint), 0, 0} : slide_offset(joint)};
}

JPH::SpringSettings limit_spring(const AddJoint& joint) {
  if (joint.stiffness > 0) return {JPH::ESpringMode::StiffnessAndDamping, joint.stiffness, joint.damping};
  return {JPH::ESpringMode::FrequencyAndDamping, joint.frequency, joint.damping};
}

void limit_axis(const AddJoint& joint, const JointAxis& entry, JPH::SixDOFConstraintSettings& settings) {
  const auto index = static_cast<std::size_t>(entry.axis);
  const auto axis = static_cast<JPH::SixDOFConstraintSettings::EAxis>(index);
  if (!entry.limits || motor_softens_limits(entry)) return;
  Interval limits = *entry.limits;
  if (!is_turn(entry.axis)) {
    const float offset = to_jolt(slide_offset(joint))[static_cast<JPH::uint>(index)];
    limits = {limits.low - offset, limits.high - offset};
    settings.mLimitsSpringSettings[index] = {JPH::ESpringMode::StiffnessAndDamping, entry.stiffness, entry.damping};
  } else if (joint.round_swing && entry.axis != Axis::turn_x) {
    limits.high = std::max(-limits.low, limits.high);
    limits.low = -limits.high;
  } else if (limits.low == limits.high && limits.low != 0) {
    // Jolt would take equal ends for a lock at zero.
    limits.low -= 1e-4F;
  }
  settings.SetLimitedAxis(axis, limits.low, limits.high);
}

template <class Settings>
JPH::Ref<JPH::TwoBodyConstraint> finish(Settings& settings, const AddJoint& joint, JPH::Body& connected,
                                        JPH::Body& body) {
  settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
  // Otherwise the order of solving would depend on the order of adding and removing.
  settings.mConstraintPriority = joint.id.value;
  return settings.Create(connected, body);
}

float anchor_distance(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint) {
  return length(pose_of(*constraint.GetBody2()) * joint.anchor -
                pose_of(*constraint.GetBody1()) * *joint.connected_anchor);
}

float magnitude(std::initializer_list<float> parts) {
  double sum = 0;
  for (const float part : parts) sum += static_cast<double>(part) * part;
  return static_cast<float>(std::sqrt(sum));
}

/// Jolt saves a flag, then this many floats of impulses, then motor settings that the record already holds.
std::size_t impulse_count(JointType type) {
  constexpr std::array<std::size_t, 7> counts{3, 7, 7, 4, 6, 9, 18};
  return counts[static_cast<std::size_t>(type)];
}

using SavedConstraint = std::array<std::byte, 256>;

SavedConstraint save_constraint(const JPH::TwoBodyConstraint& constraint) {
  SavedConstraint saved{};
  FixedStream stream{std::span<std::byte>(saved)};
  constraint.SaveState(stream);
  return saved;
}

}  // namespace

float zero_offset(const AddJoint& joint) {
  if (!joint.limits) return 0;
  const auto [low, high] = *joint.limits;
  // A hinge's range is centred, which keeps both stops away from where its angle wraps.
  return joint.type == JointType::hinge ? (low + high) / 2 : std::clamp(0.0F, low, high);
}

Vec3 slide_offset(const AddJoint& joint) {
  std::array<float, 3> offset{};
  for (const JointAxis& entry : joint.axes) {
    if (is_turn(entry.axis) || !entry.limits) continue;
    offset[static_cast<std::size_t>(entry.axis)] = std::clamp(0.0F, entry.limits->low, entry.limits->high);
  }
  return std::bit_cast<Vec3>(offset);
}

JPH::Ref<JPH::TwoBodyConstraint> make_constraint(const AddJoint& joint, JPH::Body& connected, JPH::Body& body) {
  const Side one(connected, shifted_connected_frame(joint));
  const Side two(body, {joint.anchor, joint.frame});
  const auto set_points = [&](auto& settings) {
    settings.mPoint1 = one.point;
    settings.mPoint2 = two.point;
  };
  const auto set_axes = [&](auto& settings) {
    settings.mAxisX1 = one.x;
    settings.mAxisY1 = one.y;
    settings.mAxisX2 = two.x;
    settings.mAxisY2 = two.y;
  };
  const auto set_travel = [&](auto& settings) {
    set_points(settings);
    settings.mNormalAxis1 = one.y;
    settings.mNormalAxis2 = two.y;
    settings.mLimitsSpringSettings = limit_spring(joint);
    if (!joint.limits) return;
    settings.mLimitsMin = joint.limits->low - zero_offset(joint);
    settings.mLimitsMax = joint.limits->high - zero_offset(joint);
  };
  switch (joint.type) {
    case JointType::hinge: {
      JPH::HingeConstraintSettings settings;
      set_travel(settings);
      settings.mLimitsMax = std::min(settings.mLimitsMax, pi);
      settings.mLimitsMin = -settings.mLimitsMax;
      settings.mHingeAxis1 = one.x;
      settings.mHingeAxis2 = two.x;
      return finish(settings, joint, connected, body);
    }
    case JointType::slider: {
      JPH::SliderConstraintSettings settings;
      set_travel(settings);
      settings.mSliderAxis1 = one.x;
      settings.mSliderAxis2 = two.x;
      return finish(settings, joint, connected, body);
    }
    case JointType::distance: {
      JPH::DistanceConstraintSettings settings;
      set_points(settings);
      settings.mMinDistance = joint.limits->low;
      settings.mMaxDistance = joint.limits->high;
      settings.mLimitsSpringSettings = limit_spring(joint);
      JPH::Ref<JPH::TwoBodyConstraint> made = finish(settings, joint, connected, body);
      // With its ends together, Jolt would take a rope to be at its lower limit, and hold it along Y.
      if (joint.limits->low == 0 && joint.limits->high > 0) {
        static_cast<JPH::DistanceConstraint&>(*made).SetDistance(-1, joint.limits->high);
      }
      return made;
    }
    case JointType::fixed: {
      JPH::FixedConstraintSettings settings;
      set_points(settings);
      set_axes(settings);
      return finish(settings, joint, connected, body);
    }
    case JointType::cone_twist: {
      JPH::SwingTwistConstraintSettings settings;
      settings.mPosition1 = one.point;
      settings.mPosition2 = two.point;
      settings.mTwistAxis1 = one.x;
      settings.mTwistAxis2 = two.x;
      settings.mPlaneAxis1 = one.y;
      settings.mPlaneAxis2 = two.y;
      settings.mNormalHalfConeAngle = settings.mPlaneHalfConeAngle = std::min(joint.swing_limit, pi);
      const Interval twist = joint.limits.value_or(Interval{-pi, pi});
      settings.mTwistMinAngle = std::clamp(twist.low, -pi, pi);
      settings.mTwistMaxAngle = std::clamp(twist.high, -pi, pi);
      return finish(settings, joint, connected, body);
    }
    case JointType::six_axis: {
      JPH::SixDOFConstraintSettings settings;
      settings.mPosition1 = one.point;
      settings.mPosition2 = two.point;
      set_axes(settings);
      settings.mSwingType = joint.round_swing ? JPH::ESwingType::Cone : JPH::ESwingType::Pyramid;
      for (const JointAxis& entry : joint.axes) limit_axis(joint, entry, settings);
      return finish(settings, joint, connected, body);
    }
    default: {
      JPH::PointConstraintSettings settings;
      set_points(settings);
      return finish(settings, joint, connected, body);
    }
  }
}

void keep_from_wrapping(const AddJoint& joint, JPH::TwoBodyConstraint& constraint, float seconds) {
  if (joint.type != JointType::hinge || !has_hard_limits(joint)) return;
  const float half = joint.limits->high - zero_offset(joint);
  if (half >= pi) return;
  auto& hinge = static_cast<JPH::HingeConstraint&>(constraint);
  hinge.SetLimits(-half, half);
  const JPH::Vec3 spin = hinge.GetBody2()->GetAngularVelocity() - hinge.GetBody1()->GetAngularVelocity();
  // A quarter more, for the speed that it gains within the step.
  const float lead = 1.25F * seconds;
  if (spin.LengthSq() * lead * lead < JPH::Square(pi - half)) return;
  const float angle = hinge.GetCurrentAngle();
  const float next = angle + lead * spin.Dot(hinge.GetBody2()->GetRotation() * hinge.GetLocalSpaceHingeAxis2());
  if (std::fabs(next) < pi) return;
  const float stop = std::clamp(std::fabs(angle) - 1e-4F, 0.0F, half);
  hinge.SetLimits(next < 0 ? -stop : -half, next > 0 ? stop : half);
}

float position_of(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint) {
  switch (joint.type) {
    case JointType::hinge:
      return static_cast<const JPH::HingeConstraint&>(constraint).GetCurrentAngle() + zero_offset(joint);
    case JointType::slider:
      return static_cast<const JPH::SliderConstraint&>(constraint).GetCurrentPosition() + zero_offset(joint);
    case JointType::distance:
      return anchor_distance(joint, constraint);
    default:
      return 0;
  }
}

float error_of(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint, float position) {
  const bool travels = joint.type == JointType::slider || joint.type == JointType::distance;
  float error = travels || joint.type == JointType::six_axis ? 0 : anchor_distance(joint, constraint);
  if ((travels || joint.type == JointType::hinge) && has_hard_limits(joint)) {
    error += std::fabs(position - std::clamp(position, joint.limits->low, joint.limits->high));
  }
  return std::isfinite(error) ? error : 0;
}

void measure(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint, float seconds, JointRow& row) {
  float push = 0;
  float twist = 0;
  switch (joint.type) {
    case JointType::point:
      push = static_cast<const JPH::PointConstraint&>(constraint).GetTotalLambdaPosition().Length();
      break;
    case JointType::hinge: {
      const auto& hinge = static_cast<const JPH::HingeConstraint&>(constraint);
      push = hinge.GetTotalLambdaPosition().Length();
      twist = magnitude({hinge.GetTotalLambdaRotation()[0], hinge.GetTotalLambdaRotation()[1],
                         hinge.GetTotalLambdaRotationLimits() + hinge.GetTotalLambdaMotor()});
      break;
    }
    case JointType::slider: {
      const auto& slider = static_cast<const JPH::SliderConstraint&>(constraint);
      push = magnitude({slider.GetTotalLambdaPosition()[0], slider.GetTotalLambdaPosition()[1],
                        slider.GetTotalLambdaPositionLimits() + slider.GetTotalLambdaMotor()});
      twist = slider.GetTotalLambdaRotation().Length();
      break;
    }
    case JointType::distance:
      push = std::fabs(static_cast<const JPH::DistanceConstraint&>(constraint).GetTotalLambdaPosition());
      break;
    case JointType::fixed:
      push = static_cast<const JPH::FixedConstraint&>(constraint).GetTotalLambdaPosition().Length();
      twist = static_cast<const JPH::FixedConstraint&>(constraint).GetTotalLambdaRotation().Length();
      break;
    case JointType::cone_twist: {
      const auto& cone = static_cast<const JPH::SwingTwistConstraint&>(constraint);
      push = cone.GetTotalLambdaPosition().Length();
      twist = magnitude({cone.GetTotalLambdaTwist(), cone.GetTotalLambdaSwingY(), cone.GetTotalLambdaSwingZ()});
      break;
    }
    case JointType::six_axis: {
      const auto& six = static_cast<const JPH::SixDOFConstraint&>(constraint);
      push = (six.GetTotalLambdaPosition() + six.GetTotalLambdaMotorTranslation()).Length();
      twist = (six.GetTotalLambdaRotation() + six.GetTotalLambdaMotorRotation()).Length();
      break;
    }
  }
  const auto finite = [](float value) { return std::isfinite(value) ? value : 0; };
  row.position = finite(position_of(joint, constraint));
  row.force = finite(push / seconds);
  row.torque = finite(twist / seconds);
}

JointImpulses impulses_of(const AddJoint& joint, const JPH::TwoBodyConstraint& constraint) {
  JointImpulses impulses{};
  const SavedConstraint saved = save_constraint(constraint);
  std::memcpy(impulses.data(), &saved[1], impulse_count(joint.type) * sizeof(float));
  return impulses;
}

void set_impulses(const AddJoint& joint, JPH::TwoBodyConstraint& constraint, const JointImpulses& impulses) {
  SavedConstraint saved = save_constraint(constraint);
  std::memcpy(&saved[1], impulses.data(), impulse_count(joint.type) * sizeof(float));
  FixedStream stream{std::span<const std::byte>(saved)};
  constraint.RestoreState(stream);
}

}  // namespace plinth::detail
