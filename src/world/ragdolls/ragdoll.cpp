// A ragdoll's build, and the commands that put it in a world and move it.
#include "protocol/validate.hpp"
#include "world/platform/float_mode.hpp"
#include "world/ragdolls/drive.hpp"
#include "world/ragdolls/fitting.hpp"
#include "world/ragdolls/model.hpp"

namespace plinth {
namespace {

/// Commands that are checked as they are written, so that a bad value is found before any is applied.
class CheckedBatch {
 public:
  explicit CheckedBatch(World& world) : world_(world) {}

  template <CommandType T>
  void push(T command) {
    if (detail::Verdict problem = detail::validate(command)) problem->within(T::info.name).raise("ragdoll");
    commands_.push(command);
  }
  /// Adds a body with a shape of its own. The shape has a spare id only until the body is added.
  void push_body(AddBody body, Geometry geometry) {
    body.shape = ShapeId{max_id + 1};
    while (world_.contains(body.shape)) ++body.shape.value;
    push(AddShape{body.shape, std::move(geometry)});
    push(body);
    push(RemoveShape{body.shape});
  }
  /// Calls `undo` before it throws for what only the world could refuse, such as a body too many.
  template <class Undo>
  void apply(Undo undo) {
    if (commands_.empty()) return;
    const std::span<const Refusal> refusals = world_.apply(commands_);
    if (refusals.empty()) return;
    // Undoing applies commands, which ends the life of the refusals.
    detail::Problem problem{refusals.front().field, refusals.front().reason};
    problem.within(refusals.front().op);
    undo();
    problem.raise("ragdoll");
  }
  void apply() {
    apply([] {});
  }

 private:
  World& world_;
  Commands commands_;
};

RagdollIds checked_ids(const RagdollIds& ids, std::size_t parts) {
  static_cast<void>(detail::validated(ids));
  const auto check = [](std::string_view field, std::uint32_t first, std::size_t count) {
    if (first + count - 1 <= max_id) return;
    detail::Problem{std::string(field), "leaves no room for its " + std::to_string(count) + " ids"}.raise(
        RagdollIds::info.name);
  };
  check("first_body", ids.first_body.value, parts + 1);
  check("first_joint", ids.first_joint.value, parts);
  return ids;
}

std::vector<detail::PartVelocity> velocities_of(std::span<const Pose> before, std::span<const Pose> now,
                                                float seconds) {
  // Dividing a distance by any of these gives a finite speed.
  constexpr schema::Range time_between_poses{"s", 1e-6, 1e6};
  if (detail::Verdict problem = detail::check_number(seconds, time_between_poses)) problem->raise("seconds");
  std::vector<detail::PartVelocity> velocities(now.size());
  for (std::size_t part = 0; part < now.size(); ++part) {
    velocities[part] = detail::velocity_between(before[part], now[part], seconds);
  }
  return velocities;
}

SetJointTarget target_command(JointId id, const JointTarget& target) {
  return {id, target.rotation, target.frequency, target.damping, target.max_torque};
}

BodyId root_target_of(const Ragdoll& ragdoll) {
  return ragdoll.body(static_cast<std::uint32_t>(ragdoll.parts().size()));
}

/// The joint from the first part to the root target, if there is one. Without it, a body with the root target's id is
/// another's.
std::optional<AddJoint> live_root_target_joint(const Ragdoll& ragdoll, const World& world) {
  std::optional<JointInfo> info = world.inspect(ragdoll.joint(0));
  if (!info || info->joint.body != ragdoll.body(0) || info->joint.connected != root_target_of(ragdoll)) return {};
  return std::move(info->joint);
}

void require_free(const World& world, BodyId id) {
  if (world.contains(id)) throw Error("ragdoll-ids.first_body: body " + detail::to_text(id.value) + " already exists");
}
void require_free(const World& world, JointId id) {
  if (world.contains(id))
    throw Error("ragdoll-ids.first_joint: joint " + detail::to_text(id.value) + " already exists");
}
void require_added(const Ragdoll& ragdoll, const World& world) {
  if (world.contains(ragdoll.body(0))) return;
  throw Error("ragdoll: is not in this world, which has no body " + detail::to_text(ragdoll.body(0).value));
}

void push_root_target(const Ragdoll& ragdoll, const World& world, const Pose& pose, const RagdollDrive& drive,
                      CheckedBatch& batch) {
  const std::optional<AddJoint> live = live_root_target_joint(ragdoll, world);
  const BodyId root_target = root_target_of(ragdoll);
  if (drive.root_strength == 0) {
    if (live) batch.push(RemoveBody{root_target});
    return;
  }
  AddJoint joint = detail::root_target_joint(ragdoll.parts(), drive);
  joint.id = ragdoll.joint(0);
  joint.body = ragdoll.body(0);
  joint.connected = root_target;
  if (!live) {
    require_free(world, root_target);
    require_free(world, joint.id);
    batch.push_body({.id = root_target,
                     .type = BodyType::kinematic,
                     .position = pose.position,
                     .rotation = pose.rotation,
                     .mask = 0},
                    Empty{});
    return batch.push(joint);
  }
  const BodyRow* row = world.row(root_target);
  if (row == nullptr || !detail::root_target_is_at(row->pose(), pose)) {
    batch.push(MoveKinematic{root_target, pose.position, pose.rotation});
  }
  if (live->target == joint.target) return;
  if (!live->target || live->target->frequency != drive.frequency || live->target->damping != drive.damping) {
    batch.push(RemoveJoint{joint.id});
    return batch.push(joint);
  }
  batch.push(SetJointTarget{joint.id, {}, drive.frequency, drive.damping, joint.target->max_torque});
  for (const JointAxis& axis : joint.axes) {
    batch.push(SetJointMotor{.id = joint.id, .max_motor_force = axis.max_drive_force, .axis = axis.axis});
  }
}

}  // namespace

Ragdoll::Ragdoll(const Skeleton& skeleton, const RagdollSettings& settings, const RagdollIds& ids) {
  const detail::StandardFloats floats;
  const Skeleton checked = detail::validated(skeleton);
  auto model = std::make_shared<Model>();
  model->settings = detail::validated(settings);
  detail::BoneTree tree(checked.bones);
  detail::Fitting fitting{checked.bones, model->settings, tree};
  detail::choose_parts(fitting);
  detail::fit_capsules(fitting);
  detail::fit_joints(fitting);
  for (std::size_t bone = 0; bone < checked.bones.size(); ++bone) {
    model->rest.push_back({checked.bones[bone].position, checked.bones[bone].rotation});
    model->parents.push_back(checked.bones[bone].parent.value_or(detail::no_bone));
    model->carriers.push_back(tree.nodes[bone].carrier);
  }
  model->parts = std::move(fitting.parts);
  model->part_of = std::move(fitting.part_of);
  model->order = std::move(tree.order);
  model->figure = std::move(tree.figure);
  ids_ = checked_ids(ids, model->parts.size());
  model_ = std::move(model);
}

Ragdoll Ragdoll::with_ids(const RagdollIds& ids) const {
  Ragdoll other = *this;
  other.ids_ = checked_ids(ids, parts().size());
  return other;
}

std::span<const RagdollPart> Ragdoll::parts() const { return model_->parts; }
std::span<const Pose> Ragdoll::rest_pose() const { return model_->rest; }

std::optional<std::uint32_t> Ragdoll::part_of(std::uint32_t bone) const {
  return bone < model_->part_of.size() ? model_->part_of[bone] : std::nullopt;
}

void Ragdoll::add(World& world, const SkeletonPose& pose) const { add(world, pose, pose, 1); }

void Ragdoll::add(World& world, const SkeletonPose& pose, const SkeletonPose& before, float seconds) const {
  const detail::StandardFloats floats;
  const RagdollSettings& settings = model_->settings;
  const std::vector<Pose> bodies = model_->place_bodies(pose, "pose");
  const auto velocities = velocities_of(model_->place_bodies(before, "before"), bodies, seconds);
  CheckedBatch batch(world);
  require_free(world, root_target_of(*this));
  for (std::uint32_t index = 0; index < bodies.size(); ++index) {
    const RagdollPart& part = parts()[index];
    require_free(world, body(index));
    require_free(world, joint(index));
    batch.push_body({.id = body(index),
                     .position = bodies[index].position,
                     .rotation = bodies[index].rotation,
                     .linear_velocity = velocities[index].linear,
                     .angular_velocity = velocities[index].angular,
                     .mass = part.mass,
                     .friction = settings.friction,
                     .angular_damping = detail::limb_damping,
                     .layer = settings.layer,
                     .mask = settings.mask,
                     .report_contacts = settings.report_contacts,
                     .rolling_resistance = detail::limb_rolling_resistance,
                     .surface = settings.surface},
                    part.capsule);
    for (const std::uint32_t other : part.overlaps) batch.push(SetPairCollision{body(other), body(index), false});
    if (index == 0) continue;
    AddJoint link = part.joint;
    link.id = joint(index);
    link.body = body(index);
    link.connected = body(part.parent);
    link.target = detail::limp_target(part, settings.joint_friction);
    batch.push(std::move(link));
  }
  batch.apply([&] { remove(world); });
}

void Ragdoll::set_pose(World& world, const SkeletonPose& pose) const { set_pose(world, pose, pose, 1); }

void Ragdoll::set_pose(World& world, const SkeletonPose& pose, const SkeletonPose& before, float seconds) const {
  const detail::StandardFloats floats;
  const std::vector<Pose> bodies = model_->place_bodies(pose, "pose");
  const auto velocities = velocities_of(model_->place_bodies(before, "before"), bodies, seconds);
  require_added(*this, world);
  CheckedBatch batch(world);
  for (std::uint32_t index = 0; index < bodies.size(); ++index) {
    if (!world.contains(body(index))) continue;
    batch.push(SetBodyTransform{body(index), bodies[index].position, bodies[index].rotation});
    if (world.row(body(index)) != nullptr) {
      batch.push(SetBodyVelocity{body(index), velocities[index].linear, velocities[index].angular});
    }
  }
  if (live_root_target_joint(*this, world))
    batch.push(SetBodyTransform{root_target_of(*this), bodies[0].position, bodies[0].rotation});
  batch.apply();
}

void Ragdoll::drive(World& world, const SkeletonPose& pose, const RagdollDrive& drive) const {
  const detail::StandardFloats floats;
  const RagdollDrive checked = detail::validated(drive);
  if (!drive.strengths.empty() && drive.strengths.size() != rest_pose().size()) {
    throw Error("ragdoll-drive.strengths: must have one for each of the " + std::to_string(rest_pose().size()) +
                " bones, got " + std::to_string(drive.strengths.size()));
  }
  const std::vector<Pose> bodies = model_->place_bodies(pose, "pose");
  require_added(*this, world);
  CheckedBatch targets(world);
  for (std::uint32_t index = 1; index < bodies.size(); ++index) {
    if (!world.contains(joint(index))) continue;
    targets.push(target_command(joint(index), detail::target_of(parts(), index, bodies, checked)));
  }
  // Only adding the root target can be refused, in a full world. It is applied first, so that a refusal changes
  // nothing.
  CheckedBatch root_target(world);
  push_root_target(*this, world, bodies[0], checked, root_target);
  root_target.apply();
  targets.apply();
}

void Ragdoll::go_limp(World& world) const {
  const detail::StandardFloats floats;
  require_added(*this, world);
  CheckedBatch batch(world);
  if (live_root_target_joint(*this, world)) batch.push(RemoveBody{root_target_of(*this)});
  for (std::uint32_t index = 1; index < parts().size(); ++index) {
    if (!world.contains(joint(index))) continue;
    batch.push(target_command(joint(index), detail::limp_target(parts()[index], model_->settings.joint_friction)));
  }
  batch.apply();
}

void Ragdoll::remove(World& world) const {
  CheckedBatch batch(world);
  for (std::uint32_t index = 0; index <= parts().size(); ++index) {
    if (world.contains(body(index))) batch.push(RemoveBody{body(index)});
  }
  batch.apply();
}

}  // namespace plinth
