// The tables by which the component layer's results and arguments cross, for those that have none of their own.
#pragma once

#include "capi/functions/core.hpp"
#include "plinth/debug_lines.hpp"
#include "plinth/gameplay/gameplay.hpp"

namespace plinth::capi {

template <>
inline constexpr std::string_view word_name<entt::entity> = "entity";
template <class Asset>
inline constexpr std::string_view word_name<std::shared_ptr<const Asset>> = "asset";
template <>
inline constexpr std::string_view choice_name<ecs::RagdollMode> = "ragdoll_mode";
template <>
inline constexpr std::string_view choice_name<gameplay::Beat> = "beat";
template <>
inline constexpr std::string_view choice_name<ClipProperty> = "clip_property";
template <>
inline constexpr std::string_view choice_name<Interpolation> = "interpolation";
template <>
inline constexpr std::string_view packed_name<Ray> = "ray";
template <>
inline constexpr std::string_view packed_name<RayResult> = "ray_result";
template <>
inline constexpr std::string_view packed_name<Line> = "line";
template <>
inline constexpr std::string_view packed_name<ecs::Transform> = "transform";

template <>
struct Bound<ecs::Settings> {
  static constexpr schema::RecordInfo info{0, "physics-settings", ecs::Settings::info.doc};
  static constexpr auto fields() { return ecs::Settings::fields(); }
};

/// A `Mesh` on its own, and not as a kind of geometry.
struct TriangleMesh : Mesh {
  static constexpr schema::RecordInfo info{0, "triangle-mesh", "The geometry of mesh and convex colliders."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("vertices", &Mesh::vertices, units::place, "The corners."),
        field("indices", &Mesh::indices, any, "Three corners a triangle, counter-clockwise from the front."),
        field("surfaces", &Mesh::surfaces, surface_number, "One for each triangle. Empty: the collider's."),
    };
  }
};

template <>
struct Bound<ClipNode> {
  static constexpr schema::RecordInfo info{0, "clip-node", "A joint or socket at rest, in its parent's space."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("name", &ClipNode::name, any, "For people to read."),
        field("parent", &ClipNode::parent, any, "An index into the nodes. Absent: it is a root."),
        field("position", &ClipNode::position, any, "Where its origin is."),
        field("rotation", &ClipNode::rotation, any, "How it is turned."),
        field("scale", &ClipNode::scale, any, "On each axis."),
    };
  }
};

template <>
struct Bound<Clip> {
  static constexpr schema::RecordInfo info = Clip::info;
  static constexpr auto fields() {
    return Clip::fields().to_tuple(
        schema::field("nodes", &Clip::nodes, schema::any, "The hierarchy that it was made for. It may be empty."));
  }
};

/// An `ecs::EntityFilter` that owns its list.
struct OwningEntityFilter {
  std::uint32_t layers = 0;
  entt::entity exclude = entt::null;
  bool sensors = false;
  bool back_faces = false;
  std::vector<entt::entity> ignore{};

  operator ecs::EntityFilter() const { return {layers, exclude, sensors, back_faces, ignore}; }

  static constexpr schema::RecordInfo info{0, "entity-filter", "Which entities a query finds."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("layers", &OwningEntityFilter::layers, any, "A bit for each layer to find. 0 is every layer."),
        field("exclude", &OwningEntityFilter::exclude, any, "Skips the body that this entity has or is part of."),
        field("sensors", &OwningEntityFilter::sensors, any, "Find sensors too."),
        field("back_faces", &OwningEntityFilter::back_faces, any, "Find the backs of triangles too."),
        field("ignore", &OwningEntityFilter::ignore, any, "More to skip in the same way as `exclude`."),
    };
  }
};

template <>
struct Bound<ecs::EntityHit> {
  using T = ecs::EntityHit;
  static constexpr schema::RecordInfo info{0, "entity-hit", "What a query found, in entities and world units."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("entity", &T::entity, any, "The one with the body; 0 for a body that no entity made."),
        field("collider", &T::collider, any, "The same, or the child whose collider was met."),
        field("point", &T::point, units::place, "In world space."),
        field("normal", &T::normal, any, "Unit, out of the body."),
        field("distance", &T::distance, units::place, "Along a cast, or from an overlap's centre to `point`."),
        field("started_inside", &T::started_inside, any, "The cast began in the body, or the centre is in it."),
        field("surface", &T::surface, any, "The game's own number for what `point` is made of."),
    };
  }
};

template <>
struct Bound<ecs::ContactEnter> {
  using T = ecs::ContactEnter;
  static constexpr schema::RecordInfo info{0, "contact-enter", "Two entities began to touch."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("a", &T::a, any, "One of them."),
        field("b", &T::b, any, "The other."),
        field("point", &T::point, units::place, "In world space."),
        field("normal", &T::normal, any, "Unit, from `a` to `b`."),
        field("impulse", &T::impulse, Range{"N s"}, "What the step applied along the normal."),
        field("surface_a", &T::surface_a, any, "What `a` is made of there."),
        field("surface_b", &T::surface_b, any, "What `b` is made of there."),
    };
  }
};

template <>
struct Bound<ecs::ContactExit> {
  static constexpr schema::RecordInfo info{0, "contact-exit", "Two entities parted. Either may have been destroyed."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("a", &ecs::ContactExit::a, any, "One of them."),
                 field("b", &ecs::ContactExit::b, any, "The other.")};
  }
};

template <>
struct Bound<ecs::SensorCrossing> {
  static constexpr schema::RecordInfo info{0, "sensor-crossing", "Something entered or left a sensor."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("sensor", &ecs::SensorCrossing::sensor, any, "The entity with the sensor collider."),
                 field("visitor", &ecs::SensorCrossing::visitor, any, "What crossed.")};
  }
};

template <>
struct Bound<ecs::Events> {
  using T = ecs::Events;
  static constexpr schema::RecordInfo info{0, "entity-events", "Of one step. A body that no entity made reads as 0."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("contact_enters", &T::contact_enters, any, "Pairs that began to touch."),
        field("contact_exits", &T::contact_exits, any, "Pairs that parted. Falling asleep is no exit."),
        field("sensor_enters", &T::sensor_enters, any, "What entered a sensor."),
        field("sensor_exits", &T::sensor_exits, any, "What left one."),
        field("broken_joints", &T::broken_joints, any, "The entities whose joint passed its `break_force`."),
    };
  }
};

template <>
struct Bound<ecs::Problem> {
  static constexpr schema::RecordInfo info{0, "problem", "A component that could not be followed as written."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("entity", &ecs::Problem::entity, any, "Whose it is."),
        field("message", &ecs::Problem::message, any, "It names the component, the field and the cause."),
        field("warning", &ecs::Problem::warning, any, "It was approximated. Otherwise it was refused."),
    };
  }
};

template <>
struct Bound<gameplay::Damage> {
  using T = gameplay::Damage;
  static constexpr schema::RecordInfo info{0, "damage", "One blow on the bus."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("target", &T::target, any, "The entity with the health."),
        field("source", &T::source, any, "Who dealt it."),
        required("amount", &T::amount, any, "Negative heals."),
        field("point", &T::point, units::place, "Where it landed, in world space."),
        field("attack_id", &T::attack_id, any, "The swing that sent it, or 0."),
    };
  }
};

template <>
struct Bound<gameplay::ClipCue> {
  static constexpr schema::RecordInfo info{0, "clip-cue", "An event that a clip player passed."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("player", &gameplay::ClipCue::player, any, "The entity with the clip player."),
                 field("name", &gameplay::ClipCue::name, any, "The event's.")};
  }
};

template <>
struct Bound<ecs::WheelState> {
  using T = ecs::WheelState;
  static constexpr schema::RecordInfo info{0, "wheel-state", "One wheel of a vehicle component, after a step."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("pose", &T::pose, any, "In world space, sprung, steered and spun. The axle is its X."),
        field("is_on_ground", &T::is_on_ground, any, "It touches something."),
        field("ground", &T::ground, any, "What it stands on."),
        field("surface", &T::surface, any, "What that is made of."),
        field("point", &T::point, units::place, "Where it touches that."),
        field("compression", &T::compression, units::place, "How far the spring is short of its full length."),
        field("steer", &T::steer, Range{"rad"}, "About the chassis's +Y."),
        field("spin", &T::spin, spin, "Positive rolls forwards."),
        field("slip", &T::slip, units::velocity, "The speed at which the tread slides over the ground."),
        field("load", &T::load, newtons, "With which it presses on the ground."),
    };
  }
};

}  // namespace plinth::capi
