// Joint components. An entity has one; a child without a body carries another for its ancestor's body.
// `anchor` and `axis` are in the declaring entity's space, and the pose when the joint is made is its zero.
#pragma once

#include "plinth/commands/joints.hpp"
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
      field("assembly", &Joint::assembly, any,
            "When false, only its own two bodies pass through each other, and it links no chain."),
  };
}

/// Those, and the `target` of a joint that turns.
template <class Joint, class... Fields>
constexpr auto turning_joint_fields(Fields... own) {
  return joint_fields<Joint>(own...,
                             schema::field("target", &Joint::target, schema::any,
                                           "A rotation to drive it towards, in this entity's space. Absent: none."));
}

}  // namespace detail

struct PointJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;
  bool assembly = true;
  std::optional<JointTarget> target{};

  static constexpr schema::RecordInfo info{0, "point-joint", "A shared point, free to turn."};
  static constexpr auto fields() { return detail::turning_joint_fields<PointJoint>(); }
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

  bool assembly = true;
  std::optional<JointTarget> target{};

  static constexpr schema::RecordInfo info{0, "hinge-joint", "One axis of rotation."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::turning_joint_fields<HingeJoint>(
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

  bool assembly = true;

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
  bool assembly = true;
  float stiffness = 0;

  static constexpr schema::RecordInfo info{0, "distance-joint", "A rope, a rod or a spring."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::joint_fields<DistanceJoint>(
        field("connected_anchor", &DistanceJoint::connected_anchor, units::place, "In `connected`'s space."),
        field("limits", &DistanceJoint::limits, units::extent_or_zero,
              "The least and greatest length: a rope from 0, a rod when equal. Absent: the length when made."),
        field("frequency", &DistanceJoint::frequency, hertz, "Makes the limits a spring. 0 is hard."),
        field("damping", &DistanceJoint::damping, Range{"", 0, 1e15},
              "That spring's damping ratio; with `stiffness`, in N s/m."),
        field("stiffness", &DistanceJoint::stiffness, Range{"N/m", 0, 1e15},
              "In place of `frequency`, a spring that does not depend on the masses."));
  }
};

struct FixedJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;
  bool assembly = true;

  static constexpr schema::RecordInfo info{0, "fixed-joint", "Two bodies that move as one."};
  static constexpr auto fields() { return detail::joint_fields<FixedJoint>(); }
};

/// A `JointAxis` whose travel and speed are in world units.
struct Freedom {
  Axis axis = Axis::x;
  std::optional<Interval> limits{};
  float stiffness = 0;
  float damping = 0;
  float max_drive_force = 0;
  float drive_position = 0;
  float drive_speed = 0;
  float drive_stiffness = 0;
  float drive_damping = 0;
  bool drive_acceleration = false;

  static constexpr schema::RecordInfo info{0, "freedom",
                                           "How a six-axis joint component limits and drives one slide or turn."};
  static constexpr auto fields() {
    using namespace schema;
    constexpr Range place{"units or rad", -1e9, 1e9}, spring{"N/m or N m/rad", 0, 1e15},
        damper{"N s/m or N m s/rad", 0, 1e15};
    return std::tuple{
        required("axis", &Freedom::axis, any, "Along or about an axis of the connected frame."),
        field("limits", &Freedom::limits, place, "Absent: free. Equal ends lock it."),
        field("stiffness", &Freedom::stiffness, spring, "Of the limits. 0 is hard."),
        field("damping", &Freedom::damping, damper, "Of soft limits."),
        field("max_drive_force", &Freedom::max_drive_force, effort, "0 is no drive."),
        field("drive_position", &Freedom::drive_position, place, "Where the drive pulls to."),
        field("drive_speed", &Freedom::drive_speed, Range{"units/s or rad/s", -1e9, 1e9}, "The speed the drive holds."),
        field("drive_stiffness", &Freedom::drive_stiffness, spring, "Force per unit of position error."),
        field("drive_damping", &Freedom::drive_damping, damper, "Force per unit of speed error."),
        field("drive_acceleration", &Freedom::drive_acceleration, any,
              "The drive's stiffness and damping are per unit of mass or inertia."),
    };
  }
};

struct SixAxisJoint {
  entt::entity connected = entt::null;
  Vec3 anchor{};
  Quat frame{};
  std::vector<Freedom> axes{};
  bool round_swing = false;
  std::optional<Vec3> connected_anchor{};
  std::optional<Quat> connected_frame{};
  bool collide_connected = false;
  std::optional<float> break_force{};
  bool enabled = true;
  bool assembly = true;
  std::optional<JointTarget> target{};

  static constexpr schema::RecordInfo info{0, "six-axis-joint", "Limits and drives each slide and turn on its own."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::turning_joint_fields<SixAxisJoint>(
        field("frame", &SixAxisJoint::frame, any, "The joint's axes in this entity's space."),
        field("axes", &SixAxisJoint::axes, any, "The freedoms that are limited or driven. The others are free."),
        field("round_swing", &SixAxisJoint::round_swing, any,
              "The `turn-y` and `turn-z` limits form a cone, not a pyramid."),
        field("connected_anchor", &SixAxisJoint::connected_anchor, units::place,
              "In `connected`'s space. Absent: where `anchor` is when the joint is made."),
        field("connected_frame", &SixAxisJoint::connected_frame, any,
              "The joint's axes in `connected`'s space. Absent: as they are when it is made."));
  }
};

}  // namespace plinth::ecs
