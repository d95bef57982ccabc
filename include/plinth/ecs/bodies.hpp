// Components that put an entity in the world. Edit them with `registry.patch` or `replace`, so that physics hears.
#pragma once

#include <memory>

#include "plinth/commands/bodies.hpp"
#include "plinth/ecs/transform.hpp"

namespace plinth::ecs {

struct RigidBody {
  BodyType type = BodyType::dynamic;
  std::optional<float> mass{};
  float gravity_scale = 1;
  float linear_damping = 0.05F;
  float angular_damping = 0.05F;
  bool fixed_rotation = false;
  bool continuous = false;
  bool can_sleep = true;
  Vec3 start_velocity{};
  Vec3 start_spin{};
  std::uint32_t layer = 0;
  bool report_contacts = true;
  bool enabled = true;
  std::optional<Vec3> center_of_mass{};
  std::optional<Vec3> inertia{};
  Quat inertia_rotation{};
  bool fixed_position = false;
  bool needs_collider = true;
  float rolling_resistance = 0;
  Vec3 one_way{};
  std::vector<Axis> locked_axes{};

  static constexpr schema::RecordInfo info{
      0, "rigid-body", "A body, made of its own collider and those of its children that have no body."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("type", &RigidBody::type, any, "What moves it. With a mesh collider it is static."),
        field("mass", &RigidBody::mass, kilograms, "Absent: from 1000 kg/m3."),
        field("gravity_scale", &RigidBody::gravity_scale, multiplier, "Its share of the world's gravity."),
        field("linear_damping", &RigidBody::linear_damping, Range{"1/s", 0, 1e3}, "How fast it loses speed."),
        field("angular_damping", &RigidBody::angular_damping, Range{"1/s", 0, 1e3}, "How fast it loses spin."),
        field("fixed_rotation", &RigidBody::fixed_rotation, any, "It keeps the rotation it is given."),
        field("continuous", &RigidBody::continuous, any,
              "Follow its path through sensors too, and through moving bodies after a ricochet."),
        field("can_sleep", &RigidBody::can_sleep, any, "It may stop being simulated while at rest."),
        field("start_velocity", &RigidBody::start_velocity, units::velocity,
              "In world space, when it enters the world."),
        field("start_spin", &RigidBody::start_spin, spin, "Likewise, its angular velocity."),
        field("layer", &RigidBody::layer, layer_index, "The one layer that it is in."),
        field("report_contacts", &RigidBody::report_contacts, any,
              "List its contacts. A pair is listed if either side asks."),
        field("enabled", &RigidBody::enabled, any, "Otherwise it is out of the world, and its joints are suspended."),
        field("center_of_mass", &RigidBody::center_of_mass, units::place,
              "In this entity's space. Absent: from the shape."),
        field("inertia", &RigidBody::inertia, moment,
              "Principal moments, whatever the scale; 0 is infinite. Absent: from the shape and mass."),
        field("inertia_rotation", &RigidBody::inertia_rotation, any, "The axes of `inertia` in this entity's space."),
        field("fixed_position", &RigidBody::fixed_position, any, "It turns but stays in place."),
        field("needs_collider", &RigidBody::needs_collider, any,
              "Otherwise it is in the world with nothing solid too, to carry joints, mass or sensors."),
        field(
            "rolling_resistance", &RigidBody::rolling_resistance, coefficient,
            "Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger."),
        field("one_way", &RigidBody::one_way, Range{"", -1e9, 1e9},
              "A direction in this entity's space: it stops only what meets it from that side. Zero: it stops all."),
        field("locked_axes", &RigidBody::locked_axes, any,
              "The world's axes along or about which it never moves, while it is dynamic."),
    };
  }
};

namespace detail {

/// A collider's own fields, then those that every collider has.
template <class Collider, class... Fields>
constexpr auto collider_fields(Fields... own) {
  using namespace schema;
  return std::tuple{
      own...,
      field("friction", &Collider::friction, coefficient, "Sliding friction."),
      field("restitution", &Collider::restitution, fraction, "The share of speed kept in a bounce."),
      field("sensor", &Collider::sensor, any, "It reports what enters it and stops nothing."),
      field("enabled", &Collider::enabled, any, "Otherwise it is as if absent."),
      field("static_friction", &Collider::static_friction, coefficient,
            "Friction while not sliding. Absent: the same as `friction`."),
      field("friction_combine", &Collider::friction_combine, any,
            "How two frictions meet. `automatic` is their geometric mean."),
      field("restitution_combine", &Collider::restitution_combine, any,
            "How two restitutions meet. `automatic` is the larger."),
      field("surface", &Collider::surface, surface_number,
            "The game's own number for what it is made of. At 0, a mesh's own `surfaces` count."),
  };
}

}  // namespace detail

// An entity has one shape: its first enabled collider, in the order below.

struct BoxCollider {
  Vec3 half_extents{0.5F, 0.5F, 0.5F};
  float friction = 0.5F;
  float restitution = 0;
  bool sensor = false;
  bool enabled = true;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;
  std::uint32_t surface = 0;

  static constexpr schema::RecordInfo info{0, "box-collider", "A box about the origin."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::collider_fields<BoxCollider>(
        field("half_extents", &BoxCollider::half_extents, units::extent, "Half the size on each axis."));
  }
};

struct SphereCollider {
  float radius = 0.5F;
  float friction = 0.5F;
  float restitution = 0;
  bool sensor = false;
  bool enabled = true;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;
  std::uint32_t surface = 0;

  static constexpr schema::RecordInfo info{0, "sphere-collider", "A sphere about the origin."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::collider_fields<SphereCollider>(field("radius", &SphereCollider::radius, units::extent, "Radius."));
  }
};

/// A null mesh, such as one that is still loading, is no shape.
struct MeshCollider {
  std::shared_ptr<const Mesh> mesh{};
  float friction = 0.5F;
  float restitution = 0;
  bool sensor = false;
  bool enabled = true;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;
  std::uint32_t surface = 0;

  static constexpr schema::RecordInfo info{0, "mesh-collider", "One-sided triangles. It makes its body static."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::collider_fields<MeshCollider>(required("mesh", &MeshCollider::mesh, units::place, "The triangles."));
  }
};

struct ConvexCollider {
  std::shared_ptr<const Mesh> mesh{};
  float friction = 0.5F;
  float restitution = 0;
  bool sensor = false;
  bool enabled = true;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;
  std::uint32_t surface = 0;

  static constexpr schema::RecordInfo info{0, "convex-collider", "The smallest convex solid around a mesh."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::collider_fields<ConvexCollider>(
        required("mesh", &ConvexCollider::mesh, units::place, "Only its vertices count."));
  }
};

struct CapsuleCollider {
  float radius = 0.5F;
  float half_height = 0.5F;
  float friction = 0.5F;
  float restitution = 0;
  bool sensor = false;
  bool enabled = true;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;
  std::optional<float> top_radius{};
  std::uint32_t surface = 0;

  static constexpr schema::RecordInfo info{0, "capsule-collider",
                                           "An upright capsule, 2 * (half_height + radius) tall."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::collider_fields<CapsuleCollider>(
        field("radius", &CapsuleCollider::radius, units::extent, "Radius."),
        field("half_height", &CapsuleCollider::half_height, units::extent_or_zero, "Half the height of its cylinder."),
        field("top_radius", &CapsuleCollider::top_radius, units::extent, "Tapers it. Absent: `radius`."));
  }
};

struct CylinderCollider {
  float radius = 0.5F;
  float half_height = 0.5F;
  float friction = 0.5F;
  float restitution = 0;
  bool sensor = false;
  bool enabled = true;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;
  std::optional<float> top_radius{};
  std::uint32_t surface = 0;

  static constexpr schema::RecordInfo info{0, "cylinder-collider", "An upright cylinder or cone about the origin."};
  static constexpr auto fields() {
    using namespace schema;
    return detail::collider_fields<CylinderCollider>(
        field("radius", &CylinderCollider::radius, units::extent_or_zero, "Radius. It may be 0 under a `top_radius`."),
        field("half_height", &CylinderCollider::half_height, units::extent, "Half the height."),
        field("top_radius", &CylinderCollider::top_radius, units::extent_or_zero,
              "Tapers it; 0 is a cone. Absent: `radius`."));
  }
};

struct Fluid {
  float density = 1000;
  float drag = 1;
  Vec3 velocity{};

  static constexpr schema::RecordInfo info{
      0, "fluid", "Fills the sensor collider beside it, so that bodies float. The surface is the sensor's top."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("density", &Fluid::density, Range{"kg/m3", 0, 1e6}, "What is in it floats by the volume it displaces."),
        field("drag", &Fluid::drag, coefficient, "Multiplies its drag."),
        field("velocity", &Fluid::velocity, units::velocity, "Its current, in world space."),
    };
  }
};

struct IgnoreCollisions {
  std::vector<entt::entity> entities{};

  static constexpr schema::RecordInfo info{
      0, "ignore-collisions", "Lets this entity's body or character pass through some others, with no events."};
  static constexpr auto fields() {
    return std::tuple{
        schema::required("entities", &IgnoreCollisions::entities, schema::any,
                         "Each with a body or character of its own. One side naming the other is enough.")};
  }
};

/// An absent length has a default in metres, so it suits any `units_per_metre`.
struct CharacterController {
  Vec3 velocity{};
  std::optional<float> radius{};
  std::optional<float> half_height{};
  std::optional<float> step_height{};
  std::optional<float> snap_down{};
  float max_slope = 0.785398163F;
  float mass = 70;
  float push_force = 500;
  float gravity_scale = 1;
  std::uint32_t layer = 0;
  bool report_contacts = true;
  bool enabled = true;

  // Written after every step.
  bool is_on_floor = false;
  /// Unit, or zero in the air.
  Vec3 floor_normal{};
  /// What it reached, relative to the floor that carries it.
  Vec3 real_velocity{};
  /// What it stands or slides on.
  entt::entity floor = entt::null;
  /// What that is made of.
  std::uint32_t floor_surface = 0;
  /// From its feet up to the surface of the fluid that it is in, or 0.
  float fluid_depth = 0;

  bool yields = false;

  static constexpr schema::RecordInfo info{
      0, "character-controller", "An upright capsule that walks, about the origin. It replaces a rigid body."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("velocity", &CharacterController::velocity, units::velocity,
              "Read every step. x and z hold; a positive y is one jump if on the floor, and is then cleared."),
        field("radius", &CharacterController::radius, units::extent, "Absent: 0.3 m."),
        field("half_height", &CharacterController::half_height, units::extent_or_zero,
              "Half the height of its cylinder. Absent: 0.6 m."),
        field("step_height", &CharacterController::step_height, units::extent_or_zero,
              "The tallest step it climbs. Absent: 0.4 m."),
        field("snap_down", &CharacterController::snap_down, units::extent_or_zero,
              "How far it reaches down to stay on the floor. Absent: 0.5 m."),
        field("max_slope", &CharacterController::max_slope, Range{"rad", 0, 1.5708},
              "The steepest ground it stands on."),
        field("mass", &CharacterController::mass, kilograms, "What it weighs on the body under it."),
        field("push_force", &CharacterController::push_force, newtons, "The most it spends on pushing props."),
        field("gravity_scale", &CharacterController::gravity_scale, multiplier, "Its share of the world's gravity."),
        field("layer", &CharacterController::layer, layer_index, "The one layer that it is in."),
        field("report_contacts", &CharacterController::report_contacts, any,
              "List its contacts. A pair is listed if either side asks."),
        field("enabled", &CharacterController::enabled, any, "Otherwise it is out of the world."),
        field("yields", &CharacterController::yields, any,
              "A dynamic body that hits it shares momentum with its `mass` and carries it along."),
    };
  }
};

}  // namespace plinth::ecs
