// Everything that the entities of a script may be made of, and the ops on them.
#pragma once

#include "plinth/ecs/bodies.hpp"
#include "plinth/ecs/joints.hpp"
#include "plinth/ecs/labels.hpp"
#include "plinth/ecs/ragdolls.hpp"
#include "plinth/ecs/settings.hpp"
#include "plinth/ecs/vehicles.hpp"
#include "plinth/gameplay/clip_player.hpp"
#include "plinth/gameplay/melee.hpp"
#include "plinth/gameplay/motor_switch.hpp"
#include "plinth/gameplay/ragdoll_reaction.hpp"
#include "plinth/gameplay/third_person.hpp"

namespace plinth::script {

/// Each goes by its `info.name`. One with a single field is written as that field's value.
using Component =
    std::variant<ecs::Parent, ecs::Transform, ecs::Tint, ecs::RigidBody, ecs::BoxCollider, ecs::SphereCollider,
                 ecs::MeshCollider, ecs::ConvexCollider, ecs::CapsuleCollider, ecs::CylinderCollider,
                 ecs::CharacterController, ecs::PointJoint, ecs::HingeJoint, ecs::SliderJoint, ecs::DistanceJoint,
                 ecs::FixedJoint, ecs::SixAxisJoint, gameplay::ThirdPersonController, gameplay::ThirdPersonCamera,
                 gameplay::MotorSwitch, gameplay::ClipPlayer, gameplay::MeleeAttack, gameplay::Health, ecs::Fluid,
                 ecs::IgnoreCollisions, ecs::Vehicle, ecs::VehicleInput, ecs::RagdollRig, gameplay::RagdollReaction>;

/// Its ids are clear of those that a script's own ops are likely to choose.
inline const ecs::Settings default_physics{.first_id = 1'000'001};

struct ColliderMesh : Mesh {
  static constexpr schema::RecordInfo info{0, "collider-mesh", "The geometry of a mesh or convex collider."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("vertices", &Mesh::vertices, units::place, "The corners."),
        field("indices", &Mesh::indices, any, "Three corners a triangle, counter-clockwise from the front."),
        field("surfaces", &Mesh::surfaces, surface_number, "One for each triangle. Empty: the collider's."),
    };
  }
};

/// What may stand in for a skeleton's bones.
struct SkinFile {
  std::string file{};
  std::optional<std::string> node{};

  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("file", &SkinFile::file, any, "A glTF file, from the script's folder."),
        field("node", &SkinFile::node, any, "The name of a skin, or of a node that has one. Absent: the largest skin."),
    };
  }
};

struct InputOp {
  entt::entity entity = entt::null;
  std::optional<float> stick_right{}, stick_forward{};
  bool jump = false, attack = false;
  std::optional<float> yaw{}, pitch{};

  static constexpr schema::RecordInfo info{0, "input", "Plays a third-person controller. A live viewer skips it."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("entity", &InputOp::entity, any, "The one with the controller."),
        field("stick_right", &InputOp::stick_right, Range{"", -1, 1}, "It holds until replaced."),
        field("stick_forward", &InputOp::stick_forward, Range{"", -1, 1}, "It holds until replaced."),
        field("jump", &InputOp::jump, any, "One press."),
        field("attack", &InputOp::attack, any, "Starts the entity's clip player, unless it is playing."),
        field("yaw", &InputOp::yaw, Range{"degrees", -1e9, 1e9}, "Of the controller's camera."),
        field("pitch", &InputOp::pitch, Range{"degrees", -90, 90}, "Of the controller's camera."),
    };
  }
};

struct SetEntityOp {
  entt::entity entity = entt::null;

  static constexpr schema::RecordInfo info{
      0, "set-entity", "Adds or edits the components given beside `entity`; null removes one. Absent fields stay."};
  static constexpr auto fields() {
    return std::tuple{schema::required("entity", &SetEntityOp::entity, schema::any, "Its name.")};
  }
};

struct RemoveEntityOp {
  entt::entity entity = entt::null;

  static constexpr schema::RecordInfo info{0, "remove-entity", "Destroys an entity. Its children become roots."};
  static constexpr auto fields() {
    return std::tuple{schema::required("entity", &RemoveEntityOp::entity, schema::any, "Its name.")};
  }
};

}  // namespace plinth::script
