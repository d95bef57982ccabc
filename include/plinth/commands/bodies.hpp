// Rigid bodies.
#pragma once

#include "plinth/commands/joints.hpp"
#include "plinth/commands/shapes.hpp"

namespace plinth {

enum class BodyType : std::uint8_t {
  dynamic,    ///< Moved by the solver.
  kinematic,  ///< Moved by commands.
  static_,    ///< Never moved.
};
constexpr std::array<std::string_view, 3> names_of(BodyType /*tag*/) { return {"dynamic", "kinematic", "static"}; }

struct AddBody {
  BodyId id{};
  ShapeId shape{};
  BodyType type = BodyType::dynamic;
  Vec3 position{};
  Quat rotation{};
  Vec3 linear_velocity{};
  Vec3 angular_velocity{};
  std::optional<float> mass{};
  std::optional<Vec3> center_of_mass{};
  std::optional<Vec3> inertia{};
  Quat inertia_rotation{};
  float friction = 0.5F;
  float restitution = 0;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;
  Vec3 surface_velocity{};
  float linear_damping = 0.05F;
  float angular_damping = 0.05F;
  float gravity_scale = 1;
  bool fixed_rotation = false;
  bool fixed_position = false;
  bool continuous = false;
  bool sensor = false;
  bool can_sleep = true;
  std::uint32_t layer = 1;
  std::uint32_t mask = all_layers;
  bool report_contacts = false;
  bool report_stay = false;
  BodyId attached_to{};
  float rolling_resistance = 0;
  std::uint32_t surface = 0;
  Vec3 one_way{};
  std::vector<Axis> locked_axes{};
  float fluid_density = 0;
  float fluid_drag = 1;
  Vec3 fluid_velocity{};

  static constexpr schema::RecordInfo info{3, "add-body", "Adds a rigid body."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &AddBody::id, any, "An id that no body or character has."),
        required("shape", &AddBody::shape, any, "Its shape."),
        field("type", &AddBody::type, any, "What moves it."),
        field("position", &AddBody::position, coordinate, "Where its origin is."),
        field("rotation", &AddBody::rotation, any, "How it is turned."),
        field("linear_velocity", &AddBody::linear_velocity, speed, "In world space."),
        field("angular_velocity", &AddBody::angular_velocity, spin, "In world space."),
        field("mass", &AddBody::mass, kilograms, "Absent: from 1000 kg/m3."),
        field("center_of_mass", &AddBody::center_of_mass, coordinate, "In the body's space. Absent: from the shape."),
        field("inertia", &AddBody::inertia, moment,
              "Principal moments; 0 is infinite. Absent: from the shape and mass."),
        field("inertia_rotation", &AddBody::inertia_rotation, any, "The axes of `inertia` in the body's space."),
        field("friction", &AddBody::friction, coefficient, "Sliding friction."),
        field("restitution", &AddBody::restitution, fraction, "The share of speed kept in a bounce."),
        field("static_friction", &AddBody::static_friction, coefficient,
              "Friction while not sliding. Absent: the same as `friction`."),
        field("friction_combine", &AddBody::friction_combine, any,
              "How two frictions meet. `automatic` is their geometric mean."),
        field("restitution_combine", &AddBody::restitution_combine, any,
              "How two restitutions meet. `automatic` is the larger."),
        field("surface_velocity", &AddBody::surface_velocity, speed,
              "How its surface slides, in the body's space, like a conveyor belt."),
        field("linear_damping", &AddBody::linear_damping, Range{"1/s", 0, 1e3}, "How fast it loses speed."),
        field("angular_damping", &AddBody::angular_damping, Range{"1/s", 0, 1e3}, "How fast it loses spin."),
        field("gravity_scale", &AddBody::gravity_scale, multiplier, "Its share of the world's gravity."),
        field("fixed_rotation", &AddBody::fixed_rotation, any, "It keeps the rotation it is given."),
        field("fixed_position", &AddBody::fixed_position, any, "It turns but stays in place."),
        field("continuous", &AddBody::continuous, any,
              "Follow its path through sensors too, and through moving bodies after a ricochet."),
        field("sensor", &AddBody::sensor, any, "It reports what enters it and stops nothing."),
        field("can_sleep", &AddBody::can_sleep, any, "It may stop being simulated while at rest."),
        field("layer", &AddBody::layer, any, "What it is, as bits."),
        field("mask", &AddBody::mask, any, "The layers it collides with. Both sides must agree."),
        field("report_contacts", &AddBody::report_contacts, any, "Report when it starts and stops touching."),
        field("report_stay", &AddBody::report_stay, any, "Report those, and every step that it touches while awake."),
        field("attached_to", &AddBody::attached_to, any,
              "For a sensor: the body or character that it follows from its present pose, and does not report."),
        field(
            "rolling_resistance", &AddBody::rolling_resistance, coefficient,
            "Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger."),
        field("surface", &AddBody::surface, surface_number, "The game's own number for what it is made of."),
        field("one_way", &AddBody::one_way, Range{"", -1e9, 1e9},
              "A direction in the body's space: it stops only what meets it from that side. Zero: it stops all."),
        field("locked_axes", &AddBody::locked_axes, any,
              "The world's axes along or about which it never moves, while it is dynamic."),
        field("fluid_density", &AddBody::fluid_density, Range{"kg/m3", 0, 1e6},
              "For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top."),
        field("fluid_drag", &AddBody::fluid_drag, coefficient, "Multiplies the fluid's drag."),
        field("fluid_velocity", &AddBody::fluid_velocity, speed, "The fluid's current, in world space."),
    };
  }
};

struct SetBody {
  BodyId id{};
  std::optional<ShapeId> shape{};
  std::optional<BodyType> type{};
  std::optional<float> mass{};
  std::optional<Vec3> center_of_mass{};
  std::optional<Vec3> inertia{};
  std::optional<Quat> inertia_rotation{};
  std::optional<float> friction{};
  std::optional<float> restitution{};
  std::optional<float> static_friction{};
  std::optional<Combine> friction_combine{};
  std::optional<Combine> restitution_combine{};
  std::optional<Vec3> surface_velocity{};
  std::optional<float> linear_damping{};
  std::optional<float> angular_damping{};
  std::optional<float> gravity_scale{};
  std::optional<bool> fixed_rotation{};
  std::optional<bool> fixed_position{};
  std::optional<bool> continuous{};
  std::optional<bool> sensor{};
  std::optional<bool> can_sleep{};
  std::optional<std::uint32_t> layer{};
  std::optional<std::uint32_t> mask{};
  std::optional<bool> report_contacts{};
  std::optional<bool> report_stay{};
  bool reset_mass = false;
  std::optional<float> rolling_resistance{};
  std::optional<std::uint32_t> surface{};
  std::optional<Vec3> one_way{};
  std::optional<std::vector<Axis>> locked_axes{};
  std::optional<float> fluid_density{};
  std::optional<float> fluid_drag{};
  std::optional<Vec3> fluid_velocity{};

  static constexpr schema::RecordInfo info{4, "set-body", "Changes a live body. Absent fields stay as they are."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetBody::id, any, "The body."),
        field("shape", &SetBody::shape, any, "Its shape."),
        field("type", &SetBody::type, any, "What moves it."),
        field("mass", &SetBody::mass, kilograms, "It then stays the same when the shape changes."),
        field("center_of_mass", &SetBody::center_of_mass, coordinate, "In the body's space."),
        field("inertia", &SetBody::inertia, moment, "Principal moments; 0 is infinite."),
        field("inertia_rotation", &SetBody::inertia_rotation, any, "The axes of `inertia` in the body's space."),
        field("friction", &SetBody::friction, coefficient, "Sliding friction."),
        field("restitution", &SetBody::restitution, fraction, "The share of speed kept in a bounce."),
        field("static_friction", &SetBody::static_friction, coefficient, "Friction while not sliding."),
        field("friction_combine", &SetBody::friction_combine, any,
              "How two frictions meet. `automatic` is their geometric mean."),
        field("restitution_combine", &SetBody::restitution_combine, any,
              "How two restitutions meet. `automatic` is the larger."),
        field("surface_velocity", &SetBody::surface_velocity, speed,
              "How its surface slides, in the body's space, like a conveyor belt."),
        field("linear_damping", &SetBody::linear_damping, Range{"1/s", 0, 1e3}, "How fast it loses speed."),
        field("angular_damping", &SetBody::angular_damping, Range{"1/s", 0, 1e3}, "How fast it loses spin."),
        field("gravity_scale", &SetBody::gravity_scale, multiplier, "Its share of the world's gravity."),
        field("fixed_rotation", &SetBody::fixed_rotation, any, "It keeps the rotation it is given."),
        field("fixed_position", &SetBody::fixed_position, any, "It turns but stays in place."),
        field("continuous", &SetBody::continuous, any,
              "Follow its path through sensors too, and through moving bodies after a ricochet."),
        field("sensor", &SetBody::sensor, any, "It reports what enters it and stops nothing."),
        field("can_sleep", &SetBody::can_sleep, any, "It may stop being simulated while at rest."),
        field("layer", &SetBody::layer, any, "What it is, as bits."),
        field("mask", &SetBody::mask, any, "The layers it collides with. Both sides must agree."),
        field("report_contacts", &SetBody::report_contacts, any, "Report when it starts and stops touching."),
        field("report_stay", &SetBody::report_stay, any, "Report those, and every step that it touches while awake."),
        field("reset_mass", &SetBody::reset_mass, any,
              "Take `mass`, `center_of_mass` and `inertia` from the shape again, unless given here."),
        field(
            "rolling_resistance", &SetBody::rolling_resistance, coefficient,
            "Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger."),
        field("surface", &SetBody::surface, surface_number, "The game's own number for what it is made of."),
        field("one_way", &SetBody::one_way, Range{"", -1e9, 1e9},
              "A direction in the body's space: it stops only what meets it from that side. Zero: it stops all."),
        field("locked_axes", &SetBody::locked_axes, any,
              "The world's axes along or about which it never moves, while it is dynamic."),
        field("fluid_density", &SetBody::fluid_density, Range{"kg/m3", 0, 1e6},
              "For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top."),
        field("fluid_drag", &SetBody::fluid_drag, coefficient, "Multiplies the fluid's drag."),
        field("fluid_velocity", &SetBody::fluid_velocity, speed, "The fluid's current, in world space."),
    };
  }
};

struct RemoveBody {
  BodyId id{};

  static constexpr schema::RecordInfo info{5, "remove-body", "Removes a body or character, with its joints."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &RemoveBody::id, any, "The body or character."),
    };
  }
};

struct SetBodyTransform {
  BodyId id{};
  std::optional<Vec3> position{};
  std::optional<Quat> rotation{};

  static constexpr schema::RecordInfo info{6, "set-body-transform",
                                           "Teleports. It pushes nothing and keeps the velocity."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetBodyTransform::id, any, "The body or character."),
        field("position", &SetBodyTransform::position, coordinate, "Absent: unchanged."),
        field("rotation", &SetBodyTransform::rotation, any,
              "Absent: unchanged. A character's capsule stays upright whatever its row shows."),
    };
  }
};

struct MoveKinematic {
  BodyId id{};
  std::optional<Vec3> position{};
  std::optional<Quat> rotation{};

  static constexpr schema::RecordInfo info{
      7, "move-kinematic",
      "Takes a kinematic body to a pose by the end of the next step, carrying what it touches; then it stops."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &MoveKinematic::id, any, "The body."),
        field("position", &MoveKinematic::position, coordinate, "Absent: unchanged."),
        field("rotation", &MoveKinematic::rotation, any, "Absent: unchanged."),
    };
  }
};

struct SetBodyVelocity {
  BodyId id{};
  std::optional<Vec3> linear{};
  std::optional<Vec3> angular{};

  static constexpr schema::RecordInfo info{8, "set-body-velocity", "Sets a velocity. A kinematic body keeps it."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetBodyVelocity::id, any, "The body."),
        field("linear", &SetBodyVelocity::linear, speed, "Absent: unchanged."),
        field("angular", &SetBodyVelocity::angular, spin, "Absent: unchanged."),
    };
  }
};

struct ApplyImpulse {
  BodyId id{};
  Vec3 impulse{};
  std::optional<Vec3> point{};
  Vec3 angular_impulse{};

  static constexpr schema::RecordInfo info{9, "apply-impulse", "Strikes a dynamic body."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &ApplyImpulse::id, any, "The body."),
        field("impulse", &ApplyImpulse::impulse, Range{"N s", -1e12, 1e12}, "In world space."),
        field("point", &ApplyImpulse::point, coordinate, "Where it acts, in world space. Absent: the centre of mass."),
        field("angular_impulse", &ApplyImpulse::angular_impulse, Range{"N m s", -1e12, 1e12}, "In world space."),
    };
  }
};

struct ApplyForce {
  BodyId id{};
  Vec3 force{};
  std::optional<Vec3> point{};
  Vec3 torque{};

  static constexpr schema::RecordInfo info{10, "apply-force", "Pushes and twists a dynamic body during the next step."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &ApplyForce::id, any, "The body."),
        field("force", &ApplyForce::force, Range{"N", -1e12, 1e12}, "In world space."),
        field("point", &ApplyForce::point, coordinate, "Where it acts, in world space. Absent: the centre of mass."),
        field("torque", &ApplyForce::torque, Range{"N m", -1e12, 1e12}, "In world space."),
    };
  }
};

struct SetBodyEnabled {
  BodyId id{};
  bool enabled = true;

  static constexpr schema::RecordInfo info{11, "set-body-enabled",
                                           "Takes a body or character out of the world, or puts it back as it was."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetBodyEnabled::id, any, "The body or character."),
        required("enabled", &SetBodyEnabled::enabled, any,
                 "A disabled body has no row, nothing hits it, and its joints wait."),
    };
  }
};

struct SetPairCollision {
  BodyId a{};
  BodyId b{};
  bool collide = true;

  static constexpr schema::RecordInfo info{
      22, "set-pair-collision",
      "Lets two bodies or characters pass through each other, with no events, until it is undone or one is removed."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("a", &SetPairCollision::a, any, "A body or character."),
        required("b", &SetPairCollision::b, any, "Another."),
        required("collide", &SetPairCollision::collide, any, "True leaves it to their layers and joints again."),
    };
  }
};

struct SetBodyAwake {
  BodyId id{};
  bool awake = true;

  static constexpr schema::RecordInfo info{
      23, "set-body-awake",
      "Wakes a dynamic body, or stops it where it is and puts it to sleep with all that it touches or is joined to."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetBodyAwake::id, any, "The body."),
        required("awake", &SetBodyAwake::awake, any, "A sleeper wakes when something touches or changes it."),
    };
  }
};

}  // namespace plinth
