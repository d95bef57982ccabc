// The components that C and TypeScript can set and get, and what they can read of each beyond its own table.
#pragma once

#include "capi/functions/components/records.hpp"
#include "plinth/ecs/labels.hpp"

namespace plinth::capi {

/// A component's code is its place here, so new ones go at the end.
using Component =
    std::variant<ecs::Name, ecs::Parent, ecs::Transform, ecs::Tint, ecs::RigidBody, ecs::BoxCollider,
                 ecs::SphereCollider, ecs::MeshCollider, ecs::ConvexCollider, ecs::CapsuleCollider,
                 ecs::CylinderCollider, ecs::Fluid, ecs::IgnoreCollisions, ecs::CharacterController, ecs::PointJoint,
                 ecs::HingeJoint, ecs::SliderJoint, ecs::DistanceJoint, ecs::FixedJoint, ecs::SixAxisJoint,
                 ecs::Vehicle, ecs::VehicleInput, ecs::RagdollRig, ecs::RagdollLimb, gameplay::ThirdPersonController,
                 gameplay::ThirdPersonCamera, gameplay::MotorSwitch, gameplay::ClipPlayer, gameplay::MeleeAttack,
                 gameplay::Health, gameplay::RagdollReaction>;

template <>
struct Bound<ecs::Name> {
  static constexpr schema::RecordInfo info{0, "entity-name", "What people call an entity. Physics does not read it."};
  static constexpr auto fields() { return schema::Table{schema::required("text", &ecs::Name::text, {}, "Any text.")}; }
};

template <>
struct Bound<ecs::RagdollLimb> {
  static constexpr schema::RecordInfo info{0, "ragdoll-limb", "Tells whose limb an entity is. Only a rig gives it."};
  static constexpr auto fields() { return std::tuple{}; }
};

/// As errors and TypeScript call it. C's `plinth_name` is taken, so that one component's record has a longer name.
template <class T>
inline constexpr std::string_view component_name = std::is_same_v<T, ecs::Name> ? "name" : Bound<T>::info.name;

/// The members that a step writes. They cross as a record of their own, so both tables can grow.
template <class T>
struct Outputs {
  static constexpr auto fields() { return std::tuple{}; }
};

template <>
struct Outputs<ecs::CharacterController> {
  using T = ecs::CharacterController;
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("is_on_floor", &T::is_on_floor, any, "It stands on ground that is not too steep."),
        field("floor_normal", &T::floor_normal, any, "Unit, or zero in the air."),
        field("real_velocity", &T::real_velocity, units::velocity, "What it reached, relative to its floor."),
        field("floor", &T::floor, any, "What it stands or slides on."),
        field("floor_surface", &T::floor_surface, any, "What that is made of."),
        field("fluid_depth", &T::fluid_depth, units::place, "From its feet up to the surface of a fluid, or 0."),
    };
  }
};

template <>
struct Outputs<ecs::HingeJoint> {
  static constexpr auto fields() {
    return schema::Table{schema::field("angle", &ecs::HingeJoint::angle, {"rad"}, "From its zero.")};
  }
};

template <>
struct Outputs<ecs::SliderJoint> {
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("translation", &ecs::SliderJoint::translation, units::place, "From its zero.")};
  }
};

template <>
struct Outputs<ecs::Vehicle> {
  using T = ecs::Vehicle;
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("speed", &T::speed, units::velocity, "Along the chassis's +Z."),
        field("engine_speed", &T::engine_speed, spin, "0 without an engine."),
        field("gear", &T::gear, any, "From 1; -1 in reverse, and 0 in neutral or without an engine."),
        field("wheel_states", &T::wheel_states, any, "One for each of `wheels`, while it is in the world."),
    };
  }
};

template <>
struct Outputs<ecs::RagdollRig> {
  using T = ecs::RagdollRig;
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("pose", &T::pose, any, "Each bone in its parent's space, as the bodies have it. Empty while animated."),
        field("limbs", &T::limbs, any, "The entities of its parts, parents first. Empty while animated."),
    };
  }
};

template <>
struct Outputs<ecs::RagdollLimb> {
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("rig", &ecs::RagdollLimb::rig, any, "The entity with the rig."),
                 field("bone", &ecs::RagdollLimb::bone, any, "An index into the skeleton's bones.")};
  }
};

template <>
struct Outputs<gameplay::ThirdPersonController> {
  using T = gameplay::ThirdPersonController;
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("speed", &T::speed, units::velocity, "For the animator: the level speed that it reached."),
                 field("jumped", &T::jumped, any, "It began a jump in the last step.")};
  }
};

template <>
struct Outputs<gameplay::MotorSwitch> {
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("visitors", &gameplay::MotorSwitch::visitors, any, "The characters in its sensor.")};
  }
};

template <>
struct Outputs<gameplay::MeleeAttack> {
  using T = gameplay::MeleeAttack;
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("attack_id", &T::attack_id, any, "The live swing, or 0."),
                 field("hit_count", &T::hit_count, any, "How many targets the live or last swing landed on.")};
  }
};

}  // namespace plinth::capi
