// Joint components. An entity has one; a child without a body carries another for its ancestor's body.
// `anchor` and `axis` are in the declaring entity's space, and the pose when the joint is made is its zero.
#pragma once

#include "plinth/ecs/transform.hpp"

namespace plinth::ecs {

namespace detail {

/// A joint's own fields, among those that every joint has.
template <class Joint, class... Fields>
constexpr auto joint_fields(Fields... own) {
  using namespace schema;
  return std::tuple{
      field("connected", &Joint::connected, any, "The other body, which the joint waits for. Absent: the world."),
      field("anchor", &Joint::anchor, units::place, "In this entity's space."),
      own...,
      field("collide_connected", &Joint::collide_connected, any,
            "Otherwise all that a chain of joints reaches does not collide with itself."),
      field("break_force", &Joint::break_force, newtons, "Under more, the joint breaks and `enabled` turns false."),
      field("enabled", &Joint::enabled, any, "Otherwise it is as if absent."),
  };
}

}  // namespace detail

struct PointJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;

  static constexpr schema::RecordInfo info{0, "point-joint", "A shared point, free to turn."};
  static constexpr auto fields() { return detail::joint_fields<PointJoint>(); }
};

struct HingeJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  Vec3 axis{0, 1, 0};
  std::optional<Interval> limits{};
  float motor_speed = 0;
  float max_motor_force = 0;
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;

  /// Radians, written after every step.
  float angle = 0;

  static constexpr schema::RecordInfo info{0, "hinge-joint", "One axis of rotation."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::joint_fields<HingeJoint>(
        field("axis", &HingeJoint::axis, direction, "What it turns about, right-handed."),
        field("limits", &HingeJoint::limits, Range{"rad", -1e6, 1e6}, "Absent: free."),
        field("motor_speed", &HingeJoint::motor_speed, spin, "Read every step while it has a motor."),
        field("max_motor_force", &HingeJoint::max_motor_force, Range{"N m", 0, 1e15}, "0 is no motor."));
  }
};

struct SliderJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  Vec3 axis{0, 1, 0};
  std::optional<Interval> limits{};
  float motor_speed = 0;
  float max_motor_force = 0;
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;

  /// World units, written after every step.
  float translation = 0;

  static constexpr schema::RecordInfo info{0, "slider-joint", "One axis of travel."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::joint_fields<SliderJoint>(
        field("axis", &SliderJoint::axis, direction, "What it runs along."),
        field("limits", &SliderJoint::limits, units::place, "Absent: free."),
        field("motor_speed", &SliderJoint::motor_speed, units::velocity, "Read every step while it has a motor."),
        field("max_motor_force", &SliderJoint::max_motor_force, newtons, "0 is no motor."));
  }
};

struct DistanceJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  Vec3 connected_anchor{};
  std::optional<Interval> limits{};
  float frequency = 0;
  float damping = 0.5F;
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;

  static constexpr schema::RecordInfo info{0, "distance-joint", "A rope, a rod or a spring."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::joint_fields<DistanceJoint>(
        field("connected_anchor", &DistanceJoint::connected_anchor, units::place, "In `connected`'s space."),
        field("limits", &DistanceJoint::limits, units::extent_or_zero,
              "The least and greatest length: a rope from 0, a rod when equal. Absent: the length when made."),
        field("frequency", &DistanceJoint::frequency, hertz, "Makes the limits a spring. 0 is hard."),
        field("damping", &DistanceJoint::damping, coefficient, "That spring's damping ratio."));
  }
};

struct FixedJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;

  static constexpr schema::RecordInfo info{0, "fixed-joint", "Two bodies that move as one."};
  static constexpr auto fields() { return detail::joint_fields<FixedJoint>(); }
};

}  // namespace plinth::ecs
