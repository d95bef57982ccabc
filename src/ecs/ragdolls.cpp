// Runs a rig in each of its modes, and converts its pose between bone entities, world units and metres.
#include "ecs/ragdolls.hpp"

#include <algorithm>

#include "ecs/check.hpp"
#include "ecs/colliders.hpp"
#include "ecs/transform.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {
namespace {

/// m/s. An animation that moves its first part faster was teleported, and its ragdoll starts from rest.
constexpr float teleport_speed = 100;
/// m, for a rig with no `skeleton` and no `height`.
constexpr float default_height = 1.8F;
constexpr std::size_t human_bone_count = human_bone::right_foot + 1;

Skeleton scaled_skeleton(Skeleton skeleton, float factor) {
  for (Bone& bone : skeleton.bones) {
    bone.position *= factor;
    if (bone.tip) *bone.tip *= factor;
    if (bone.radius) *bone.radius *= factor;
    for (Vec3& vertex : bone.vertices) vertex *= factor;
  }
  return skeleton;
}

std::vector<Pose> scaled_poses(std::vector<Pose> poses, float factor) {
  for (Pose& pose : poses) pose.position *= factor;
  return poses;
}

/// One rig, for the length of one call. Its members throw `Error`, with a message that starts at a field of the rig.
class RigView {
 public:
  RigView(Physics& physics, entt::entity entity, RagdollRig& rig, RigState& state)
      : physics_(physics),
        registry_(physics.registry()),
        entity_(entity),
        rig_(rig),
        state_(state),
        units_(physics.settings().units_per_metre),
        place_(world_transform(registry_, entity)) {}

  void update() {
    check_counts();
    read_animation();
    if (rig_.mode == RagdollMode::animated) {
      if (state_.ragdoll) leave_world();
    } else {
      if (!state_.ragdoll) enter_world();
      drive();
    }
    state_.last_place = place_;
    state_.last_animation = rig_.animation;
  }

  void write_pose() {
    const Ragdoll& ragdoll = *state_.ragdoll;
    std::vector<Pose> pose = state_.last_animation;
    if (pose.empty())
      pose = scaled_poses({ragdoll.rest_pose().begin(), ragdoll.rest_pose().end()}, 1 / state_.metres_per_bone_unit);
    const std::vector<Pose> animated = scaled_poses(pose, state_.metres_per_bone_unit);
    std::vector<Pose> posed = animated;
    ragdoll.to_bones(limb_poses(), placement_of(place_), posed);
    for (std::size_t bone = 0; bone < pose.size(); ++bone) {
      pose[bone].rotation = posed[bone].rotation;
      // A position that the ragdoll left alone is not converted to metres and back, which would round it.
      if (posed[bone].position != animated[bone].position)
        pose[bone].position = posed[bone].position / state_.metres_per_bone_unit;
    }
    write_bones(pose);
    rig_.pose = pose;
    rig_.limbs = state_.limbs;
    state_.written = std::move(pose);
  }

 private:
  [[nodiscard]] std::size_t bone_count() const {
    if (state_.ragdoll) return state_.ragdoll->rest_pose().size();
    return rig_.skeleton ? rig_.skeleton->bones.size() : human_bone_count;
  }

  void check_counts() const {
    const auto check = [&](const std::string& field, std::size_t count) {
      if (count == 0 || count == bone_count()) return;
      throw Error(field + ": must be empty or have one for each of the " + std::to_string(bone_count()) +
                  " bones, got " + std::to_string(count));
    };
    check("bones", rig_.bones.size());
    check("strengths", rig_.strengths.size());
    check("animation", rig_.animation.size());
  }

  /// In world units.
  [[nodiscard]] Skeleton skeleton() const {
    if (rig_.skeleton) return *rig_.skeleton;
    return scaled_skeleton(human_skeleton(rig_.height ? *rig_.height / units_ : default_height), units_);
  }

  [[nodiscard]] Pose placement_of(const Transform& place) const { return {place.position / units_, place.rotation}; }

  void read_animation() {
    if (rig_.bones.empty()) return;
    if (rig_.animation.empty()) {
      for (const Bone& bone : skeleton().bones) rig_.animation.push_back({bone.position, bone.rotation});
      check_counts();
    }
    const auto& transforms = registry_.storage<Transform>();
    for (std::size_t bone = 0; bone < rig_.bones.size(); ++bone) {
      if (!transforms.contains(rig_.bones[bone])) continue;
      const Transform& now = transforms.get(rig_.bones[bone]);
      const bool is_fresh = state_.written.empty();
      if (is_fresh || now.position != state_.written[bone].position) rig_.animation[bone].position = now.position;
      if (is_fresh || now.rotation != state_.written[bone].rotation) rig_.animation[bone].rotation = now.rotation;
    }
  }

  /// Writes with a signal, so that the colliders and bodies below a bone follow it.
  void write_bones(std::span<const Pose> pose) {
    for (std::size_t bone = 0; bone < std::min(rig_.bones.size(), pose.size()); ++bone) {
      if (!registry_.valid(rig_.bones[bone])) continue;
      const Transform old = transform_of(registry_, rig_.bones[bone]);
      const Transform wanted{pose[bone].position, pose[bone].rotation, old.scale};
      if (wanted != old) registry_.emplace_or_replace<Transform>(rig_.bones[bone], wanted);
    }
  }

  [[nodiscard]] std::vector<Pose> bodies_for(const Ragdoll& ragdoll, const Transform& place,
                                             const std::vector<Pose>& animation) const {
    return ragdoll.to_bodies({placement_of(place), scaled_poses(animation, state_.metres_per_bone_unit)});
  }

  /// In metres. A limb that the game has destroyed takes its rest pose relative to its parent.
  [[nodiscard]] std::vector<Pose> limb_poses() const {
    const std::span<const RagdollPart> parts = state_.ragdoll->parts();
    std::vector<Pose> poses;
    poses.reserve(parts.size());
    for (const RagdollPart& part : parts) {
      const entt::entity limb = state_.limbs[poses.size()];
      if (registry_.valid(limb)) {
        poses.push_back(placement_of(world_transform(registry_, limb)));
      } else {
        const Pose space = poses.empty() ? placement_of(place_) : poses[part.parent] * inverse(parts[part.parent].rest);
        poses.push_back(space * part.rest);
      }
    }
    return poses;
  }

  void enter_world() {
    const auto [x, y, z] = place_.scale;
    state_.metres_per_bone_unit = std::max({std::fabs(x), std::fabs(y), std::fabs(z)}) / units_;
    RagdollSettings settings{.mass = rig_.mass, .forward = rig_.forward};
    if (rig_.min_bone_length) settings.min_bone_length = *rig_.min_bone_length * state_.metres_per_bone_unit;
    Ragdoll ragdoll(scaled_skeleton(skeleton(), state_.metres_per_bone_unit), settings);

    const float seconds = 1 / physics_.world().settings().hz;
    const std::vector<Pose> now = bodies_for(ragdoll, place_, rig_.animation);
    std::vector<Pose> before = now;
    if (state_.last_place && state_.last_animation.size() == rig_.animation.size()) {
      before = bodies_for(ragdoll, *state_.last_place, state_.last_animation);
    }
    if (length(now.front().position - before.front().position) > teleport_speed * seconds) before = now;

    if (std::min({x, y, z}) < 0 || !takes_scale(Sphere{}, place_.scale)) {
      physics_.report({entity_, "ragdoll-rig: cannot be mirrored or scaled unevenly, so it keeps its shape", true});
    }
    state_.ragdoll = std::move(ragdoll);
    spawn_limbs(physics_, entity_, rig_, state_, {now, before, seconds});
    rig_.limbs = state_.limbs;
  }

  void drive() {
    if (rig_.mode == RagdollMode::limp) return relax_limbs(registry_, state_, rig_.joint_friction);
    drive_limbs(physics_, entity_, state_, bodies_for(*state_.ragdoll, place_, rig_.animation),
                RagdollDrive{rig_.strength, rig_.strengths, rig_.root_strength, rig_.frequency, rig_.damping});
  }

  void leave_world() {
    destroy_limbs(registry_, state_);
    write_bones(rig_.animation);
    state_ = {};
    rig_.pose.clear();
    rig_.limbs.clear();
  }

  Physics& physics_;
  entt::registry& registry_;
  entt::entity entity_;
  RagdollRig& rig_;
  RigState& state_;
  float units_;
  /// The skeleton's space in the world.
  Transform place_;
};

/// Lists what `work` throws as a problem of the rig, under the rig's own name for the field.
template <class Work>
void report_errors(Physics& physics, entt::entity entity, Work work) {
  try {
    work();
  } catch (const Error& error) {
    std::string text = error.what();
    for (const auto& [core, own] : {std::pair<std::string_view, std::string_view>{"ragdoll.", ""},
                                    {"pose.bones", "animation"},
                                    {"pose.placement", "transform"}}) {
      if (text.starts_with(core)) text.replace(0, core.size(), own);
    }
    physics.report({entity, "ragdoll-rig." + text});
  }
}

void destroy_members_of_lost_rigs(entt::registry& registry) {
  auto& states = registry.storage<RigState>();
  const auto lost_rigs = registry.view<RigState>(entt::exclude<RagdollRig>);
  for (const entt::entity entity : std::vector(lost_rigs.begin(), lost_rigs.end())) states.erase(entity);
  std::vector<entt::entity> lost;
  for (const auto [entity, member] : registry.storage<RigMember>().each()) {
    if (!states.contains(member.rig)) lost.push_back(entity);
  }
  registry.destroy(lost.begin(), lost.end());
}

}  // namespace

void update_ragdolls(Physics& physics) {
  entt::registry& registry = physics.registry();
  destroy_members_of_lost_rigs(registry);
  auto& states = registry.storage<RigState>();
  for (const entt::entity entity : registry.view<RagdollRig>()) {
    auto& rig = registry.get<RagdollRig>(entity);
    if (std::optional<std::string> fault = fault_in(rig)) {
      physics.report({entity, std::move(*fault)});
      continue;
    }
    if (!states.contains(entity)) states.emplace(entity);
    report_errors(physics, entity, [&] { RigView(physics, entity, rig, states.get(entity)).update(); });
  }
}

void write_ragdoll_poses(Physics& physics) {
  entt::registry& registry = physics.registry();
  for (const entt::entity entity : registry.view<RagdollRig>()) {
    auto* state = registry.try_get<RigState>(entity);
    if (state == nullptr || !state->ragdoll) continue;
    report_errors(physics, entity,
                  [&] { RigView(physics, entity, registry.get<RagdollRig>(entity), *state).write_pose(); });
  }
}

}  // namespace plinth::ecs::detail
