// Joints between rigid bodies.
#pragma once

#include "plinth/schema.hpp"

namespace plinth {

enum class JointType : std::uint8_t { point, hinge, slider, distance, fixed, cone_twist, six_axis };
constexpr std::array<std::string_view, 7> names_of(JointType /*tag*/) {
  return {"point", "hinge", "slider", "distance", "fixed", "cone-twist", "six-axis"};
}

/// A freedom of a six-axis joint, along or about an axis of the connected frame.
enum class Axis : std::uint8_t { x, y, z, turn_x, turn_y, turn_z };
constexpr std::array<std::string_view, 6> names_of(Axis /*tag*/) {
  return {"x", "y", "z", "turn-x", "turn-y", "turn-z"};
}

struct JointAxis {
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

  static constexpr schema::RecordInfo info{0, "joint-axis",
                                           "How one freedom of a six-axis joint is limited and driven."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("axis", &JointAxis::axis, any, "The freedom."),
        field("limits", &JointAxis::limits, travel, "Absent: free. Equal ends lock it."),
        field("stiffness", &JointAxis::stiffness, Range{"N/m or N m/rad", 0, 1e15}, "Of the limits. 0 is hard."),
        field("damping", &JointAxis::damping, Range{"N s/m or N m s/rad", 0, 1e15}, "Of soft limits."),
        field("max_drive_force", &JointAxis::max_drive_force, effort, "0 is no drive."),
        field("drive_position", &JointAxis::drive_position, travel, "Where the drive pulls to."),
        field("drive_speed", &JointAxis::drive_speed, rate, "The speed the drive holds."),
        field("drive_stiffness", &JointAxis::drive_stiffness, Range{"N/m or N m/rad", 0, 1e15},
              "Force per unit of position error."),
        field("drive_damping", &JointAxis::drive_damping, Range{"N s/m or N m s/rad", 0, 1e15},
              "Force per unit of speed error. With no stiffness either, the drive holds its speed rigidly."),
        field("drive_acceleration", &JointAxis::drive_acceleration, any,
              "The drive's stiffness and damping are per unit of mass or inertia."),
    };
  }
};

struct JointTarget {
  Quat rotation{};
  float frequency = 10;
  float damping = 1;
  float max_torque = 0;

  friend constexpr bool operator==(const JointTarget&, const JointTarget&) = default;

  static constexpr schema::RecordInfo info{0, "joint-target", "A rotation that a joint is driven towards."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("rotation", &JointTarget::rotation, any,
              "Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation."),
        field("frequency", &JointTarget::frequency, hertz,
              "Of the spring that pulls it there. At 0 there is none, and `max_torque` is friction."),
        field("damping", &JointTarget::damping, coefficient, "That spring's damping ratio."),
        field("max_torque", &JointTarget::max_torque, Range{"N m", 0, 1e15}, "0 is limp."),
    };
  }
};

struct AddJoint {
  JointId id{};
  JointType type = JointType::point;
  BodyId body{};
  BodyId connected{};
  Vec3 anchor{};
  Vec3 axis{0, 1, 0};
  std::optional<Vec3> connected_anchor{};
  std::optional<Interval> limits{};
  float swing_limit = 0.785398163F;
  float frequency = 0;
  float stiffness = 0;
  float damping = 0.5F;
  float motor_speed = 0;
  float max_motor_force = 0;
  std::optional<float> motor_position{};
  Quat frame{};
  std::optional<Quat> connected_frame{};
  std::vector<JointAxis> axes{};
  bool round_swing = false;
  bool collide_connected = false;
  bool assembly = true;
  std::optional<float> break_force{};
  std::optional<float> break_torque{};
  std::optional<JointTarget> target{};

  static constexpr schema::RecordInfo info{17, "add-joint",
                                           "Joins two bodies. The pose at creation is the zero of every limit, unless "
                                           "a connected anchor or frame says otherwise."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &AddJoint::id, any, "An unused joint id."),
        required("type", &AddJoint::type, any, "The rule."),
        required("body", &AddJoint::body, any, "The body that the joint belongs to."),
        field("connected", &AddJoint::connected, any, "The other body; 0 is the world."),
        field("anchor", &AddJoint::anchor, coordinate, "In `body`'s space."),
        field("axis", &AddJoint::axis, direction,
              "In `body`'s space: what a hinge or cone-twist turns about, or a slider runs along."),
        field("connected_anchor", &AddJoint::connected_anchor, coordinate,
              "In `connected`'s space. Absent: where `anchor` is now, or for `distance` the origin of `connected`."),
        field("limits", &AddJoint::limits, travel,
              "A hinge's or cone-twist's angles, a slider's travel or a distance's lengths. Absent: free, or for "
              "`distance` the present length."),
        field("swing_limit", &AddJoint::swing_limit, Range{"rad", 0, 3.1416},
              "For `cone-twist`: how far `axis` may lean."),
        field("frequency", &AddJoint::frequency, hertz,
              "Makes the limits of a distance, hinge or slider a spring. 0 is hard."),
        field("stiffness", &AddJoint::stiffness, Range{"N/m or N m/rad", 0, 1e15},
              "In place of `frequency`, a spring that does not depend on the masses."),
        field("damping", &AddJoint::damping, Range{"", 0, 1e15},
              "That spring's damping ratio; with `stiffness`, in N s/m or N m s/rad."),
        field("motor_speed", &AddJoint::motor_speed, rate,
              "The speed a hinge's or slider's motor holds; with `motor_position`, its top speed (0 is no cap)."),
        field("max_motor_force", &AddJoint::max_motor_force, effort, "0 is no motor."),
        field("motor_position", &AddJoint::motor_position, travel,
              "Makes the motor go to this angle or travel and hold it."),
        field("frame", &AddJoint::frame, any, "For `six-axis`: the joint's axes in `body`'s space."),
        field("connected_frame", &AddJoint::connected_frame, any,
              "The joint's axes in `connected`'s space, X being `axis`. Absent: as they are now."),
        field("axes", &AddJoint::axes, any,
              "For `six-axis`: the freedoms that are limited or driven. The others are free."),
        field("round_swing", &AddJoint::round_swing, any,
              "For `six-axis`: the `turn-y` and `turn-z` limits form a cone, not a pyramid."),
        field("collide_connected", &AddJoint::collide_connected, any,
              "Otherwise all that a chain of joints reaches is one assembly, which does not collide with itself."),
        field("assembly", &AddJoint::assembly, any,
              "When false, only its own two bodies pass through each other, and it links no chain."),
        field("break_force", &AddJoint::break_force, newtons, "The joint breaks when it carries more."),
        field("break_torque", &AddJoint::break_torque, Range{"N m", 0, 1e15}, "The joint breaks when it carries more."),
        field("target", &AddJoint::target, any, "As `set-joint-target` gives it. Absent: none."),
    };
  }
};

struct SetJointMotor {
  JointId id{};
  std::optional<float> motor_speed{};
  std::optional<float> max_motor_force{};
  std::optional<float> motor_position{};
  std::optional<Axis> axis{};

  static constexpr schema::RecordInfo info{
      18, "set-joint-motor", "Drives a hinge, a slider or one freedom of a six-axis joint, and wakes its bodies."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetJointMotor::id, any, "The joint."),
        field("motor_speed", &SetJointMotor::motor_speed, rate, "Absent: unchanged."),
        field("max_motor_force", &SetJointMotor::max_motor_force, effort, "0 is no motor. Absent: unchanged."),
        field("motor_position", &SetJointMotor::motor_position, travel,
              "Go there and hold. Absent: a new `motor_speed` ends the holding; otherwise unchanged."),
        field("axis", &SetJointMotor::axis, any, "For `six-axis`: the freedom to drive."),
    };
  }
};

struct SetJoint {
  JointId id{};
  std::optional<Vec3> anchor{};
  std::optional<Vec3> connected_anchor{};
  std::optional<Interval> limits{};
  std::optional<float> break_force{};
  std::optional<float> break_torque{};

  static constexpr schema::RecordInfo info{
      19, "set-joint", "Changes a live joint and wakes its bodies. Absent fields stay as they are."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetJoint::id, any, "The joint."),
        field("anchor", &SetJoint::anchor, coordinate, "In `body`'s space."),
        field("connected_anchor", &SetJoint::connected_anchor, coordinate, "In `connected`'s space."),
        field("limits", &SetJoint::limits, travel, "As in `add-joint`."),
        field("break_force", &SetJoint::break_force, newtons, "As in `add-joint`."),
        field("break_torque", &SetJoint::break_torque, Range{"N m", 0, 1e15}, "As in `add-joint`."),
    };
  }
};

struct RemoveJoint {
  JointId id{};

  static constexpr schema::RecordInfo info{20, "remove-joint", "Removes a joint and wakes its bodies."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &RemoveJoint::id, any, "The joint."),
    };
  }
};

struct SetJointTarget {
  JointId id{};
  Quat rotation{};
  float frequency = 10;
  float damping = 1;
  float max_torque = 0;

  static constexpr schema::RecordInfo info{
      29, "set-joint-target",
      "Drives a point, hinge, cone-twist or six-axis joint towards a rotation, as a muscle would."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetJointTarget::id, any, "The joint."),
        field("rotation", &SetJointTarget::rotation, any,
              "Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation."),
        field("frequency", &SetJointTarget::frequency, hertz,
              "Of the spring that pulls it there. At 0 there is none, and `max_torque` is friction."),
        field("damping", &SetJointTarget::damping, coefficient, "That spring's damping ratio."),
        field("max_torque", &SetJointTarget::max_torque, Range{"N m", 0, 1e15}, "0 is limp."),
    };
  }
};

}  // namespace plinth
