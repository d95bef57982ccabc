// The entities that stand for a ragdoll's parts, and for the kinematic body that its root is pulled to.
#include "ecs/ragdolls.hpp"
#include "ecs/transform.hpp"
#include "plinth/ecs/labels.hpp"
#include "world/ragdolls/drive.hpp"

namespace plinth::ecs::detail {
namespace {

/// The joints of a ragdoll limit and drive their slides only at zero, which needs no change of units.
SixAxisJoint joint_component(const AddJoint& joint, entt::entity connected, float units) {
  SixAxisJoint component{.connected = connected,
                         .anchor = joint.anchor * units,
                         .frame = joint.frame,
                         .round_swing = joint.round_swing,
                         .connected_anchor = *joint.connected_anchor * units,
                         .connected_frame = joint.connected_frame,
                         .assembly = joint.assembly,
                         .target = joint.target};
  for (const JointAxis& axis : joint.axes) {
    component.axes.push_back({.axis = axis.axis,
                              .limits = axis.limits,
                              .max_drive_force = axis.max_drive_force,
                              .drive_stiffness = axis.drive_stiffness,
                              .drive_damping = axis.drive_damping});
  }
  return component;
}

entt::entity create_rig_member(entt::registry& registry, entt::entity rig, const Pose& metres, float units) {
  const entt::entity member = registry.create();
  registry.emplace<RigMember>(member, rig);
  registry.emplace<Transform>(member, metres.position * units, metres.rotation);
  return member;
}

void destroy_if_valid(entt::registry& registry, entt::entity entity) {
  if (registry.valid(entity)) registry.destroy(entity);
}

void set_target(entt::registry& registry, entt::entity limb, const JointTarget& target) {
  const auto* live = registry.try_get<SixAxisJoint>(limb);
  if (live == nullptr || live->target == target) return;
  registry.patch<SixAxisJoint>(limb, [&](SixAxisJoint& joint) { joint.target = target; });
}

void release_first_limb(entt::registry& registry, RigState& state) {
  if (state.root_target == entt::null) return;
  registry.remove<SixAxisJoint>(state.limbs.front());
  destroy_if_valid(registry, std::exchange(state.root_target, entt::null));
}

void hold_first_limb(Physics& physics, entt::entity entity, RigState& state, const Pose& pose,
                     const RagdollDrive& drive) {
  entt::registry& registry = physics.registry();
  const float units = physics.settings().units_per_metre;
  if (!registry.valid(state.root_target)) {
    state.root_target = create_rig_member(registry, entity, pose, units);
    registry.emplace<RigidBody>(
        state.root_target, RigidBody{.type = BodyType::kinematic, .report_contacts = false, .needs_collider = false});
  }
  const Transform at = transform_of(registry, state.root_target);
  if (!plinth::detail::root_target_is_at({at.position / units, at.rotation}, pose)) {
    registry.emplace_or_replace<Transform>(state.root_target, pose.position * units, pose.rotation);
  }
  const SixAxisJoint wanted =
      joint_component(plinth::detail::root_target_joint(state.ragdoll->parts(), drive), state.root_target, units);
  const auto* live = registry.try_get<SixAxisJoint>(state.limbs.front());
  // The drives and the target both follow from `root_strength`, `frequency` and `damping`, so one comparison serves.
  if (live == nullptr || live->connected != state.root_target || live->target != wanted.target) {
    registry.emplace_or_replace<SixAxisJoint>(state.limbs.front(), wanted);
  }
}

}  // namespace

void spawn_limbs(Physics& physics, entt::entity entity, const RagdollRig& rig, RigState& state,
                 const LimbPoses& poses) {
  entt::registry& registry = physics.registry();
  const float units = physics.settings().units_per_metre;
  const entt::entity tinted =
      find_upwards(registry, entity, [&](entt::entity link) { return registry.all_of<Tint>(link); });
  const entt::entity owner = find_upwards(
      registry, entity, [&](entt::entity link) { return registry.any_of<RigidBody, CharacterController>(link); });
  for (const RagdollPart& part : state.ragdoll->parts()) {
    const std::size_t index = state.limbs.size();
    const entt::entity limb = create_rig_member(registry, entity, poses.now[index], units);
    state.limbs.push_back(limb);
    registry.emplace<RagdollLimb>(limb, entity, part.bone);
    if (tinted != entt::null) registry.emplace<Tint>(limb, Tint{registry.get<Tint>(tinted).color});
    const auto velocity = plinth::detail::velocity_between(poses.before[index], poses.now[index], poses.seconds);
    registry.emplace<RigidBody>(limb, RigidBody{.mass = part.mass,
                                                .angular_damping = plinth::detail::limb_damping,
                                                .start_velocity = velocity.linear * units,
                                                .start_spin = velocity.angular,
                                                .layer = rig.layer,
                                                .report_contacts = rig.report_contacts,
                                                .rolling_resistance = plinth::detail::limb_rolling_resistance});
    registry.emplace<CapsuleCollider>(limb, CapsuleCollider{.radius = part.capsule.radius * units,
                                                            .half_height = part.capsule.half_height * units,
                                                            .friction = rig.friction,
                                                            .surface = rig.surface});
    auto& ignored = registry.emplace<IgnoreCollisions>(limb).entities;
    if (owner != entt::null) ignored.push_back(owner);
    for (const std::uint32_t other : part.overlaps) ignored.push_back(state.limbs[other]);
    if (index > 0) registry.emplace<SixAxisJoint>(limb, joint_component(part.joint, state.limbs[part.parent], units));
  }
}

void drive_limbs(Physics& physics, entt::entity entity, RigState& state, std::span<const Pose> bodies,
                 const RagdollDrive& drive) {
  entt::registry& registry = physics.registry();
  for (std::size_t index = 1; index < state.limbs.size(); ++index) {
    set_target(registry, state.limbs[index], plinth::detail::target_of(state.ragdoll->parts(), index, bodies, drive));
  }
  if (drive.root_strength > 0 && registry.valid(state.limbs.front())) {
    hold_first_limb(physics, entity, state, bodies.front(), drive);
  } else {
    release_first_limb(registry, state);
  }
}

void relax_limbs(entt::registry& registry, RigState& state, float joint_friction) {
  for (std::size_t index = 1; index < state.limbs.size(); ++index) {
    set_target(registry, state.limbs[index],
               plinth::detail::limp_target(state.ragdoll->parts()[index], joint_friction));
  }
  release_first_limb(registry, state);
}

void destroy_limbs(entt::registry& registry, RigState& state) {
  for (const entt::entity limb : std::exchange(state.limbs, {})) destroy_if_valid(registry, limb);
  destroy_if_valid(registry, std::exchange(state.root_target, entt::null));
}

}  // namespace plinth::ecs::detail
