// Runs `RagdollRig`. It makes and edits ordinary entities, so the bridge needs to know nothing of ragdolls.
#pragma once

#include "plinth/ecs/physics.hpp"
#include "plinth/ragdoll.hpp"

namespace plinth::ecs::detail {

/// Beside each `RagdollRig`. It is a component of its own, so that replacing the rig does not lose it.
struct RigState {
  /// The skeleton's space in the world, and the animation, as of the last step. Absent before its first.
  std::optional<Transform> last_place{};
  std::vector<Pose> last_animation{};

  // The rest is set only while it has bodies.
  /// In metres.
  std::optional<Ragdoll> ragdoll{};
  /// The metres in one unit of the skeleton.
  float metres_per_bone_unit = 1;
  std::vector<entt::entity> limbs{};
  /// While it is driven: a kinematic body that follows the animation, and to which a joint pulls the first limb.
  entt::entity root_target = entt::null;
  /// What the bones' transforms were last given. One that differs from this has been animated since.
  std::vector<Pose> written{};
};

/// On every entity that was made for a rig, so that it goes when the rig does.
struct RigMember {
  entt::entity rig = entt::null;
};

/// Before a step: makes, drives and destroys limbs, as each rig's mode asks.
void update_ragdolls(Physics& physics);
/// After a step: gives each rig, and its bones, the pose of its limbs.
void write_ragdoll_poses(Physics& physics);

// ragdoll_limbs.cpp
/// Where the parts should be, in metres, and where they were `seconds` ago.
struct LimbPoses {
  std::span<const Pose> now, before;
  float seconds;
};
void spawn_limbs(Physics& physics, entt::entity entity, const RagdollRig& rig, RigState& state, const LimbPoses& poses);
/// `bodies` are where the parts should be, in metres.
void drive_limbs(Physics& physics, entt::entity entity, RigState& state, std::span<const Pose> bodies,
                 const RagdollDrive& drive);
void relax_limbs(entt::registry& registry, RigState& state, float joint_friction);
void destroy_limbs(entt::registry& registry, RigState& state);

}  // namespace plinth::ecs::detail
