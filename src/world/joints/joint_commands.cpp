#include "protocol/validate.hpp"
#include "world/handlers.hpp"

namespace plinth::detail {
namespace {

Verdict find_joint(const Simulation& world, JointId id, const AddJoint*& joint) {
  joint = world.joints.find(id);
  return joint != nullptr ? Verdict{} : Problem{"id", "there is no joint " + to_text(id.value)};
}

Verdict check_side(const Simulation& world, BodyId id, std::string_view field, bool& is_static) {
  Slot slot = no_slot;
  if (Verdict problem = world.bodies.find(id, field, slot)) return problem;
  const BodyRecord& record = world.bodies.record(slot);
  if (record.character)
    return Problem{std::string(field), to_text(id.value) + " is a character, which takes no joints"};
  is_static = record.settings.type == BodyType::static_;
  return {};
}

void drive_axis(const SetJointMotor& command, AddJoint& joint) {
  auto entry = std::ranges::find(joint.axes, *command.axis, &JointAxis::axis);
  if (entry == joint.axes.end()) entry = joint.axes.insert(entry, {.axis = *command.axis});
  entry->drive_speed = command.motor_speed.value_or(entry->drive_speed);
  entry->max_drive_force = command.max_motor_force.value_or(entry->max_drive_force);
  if (!command.motor_position) return;
  entry->drive_position = *command.motor_position;
  if (entry->drive_stiffness > 0) return;
  // 1/s2 and 1/s. A drive with no spring of its own gets this one, which is critically damped at about 5 Hz.
  constexpr float default_stiffness = 1000, default_damping = 63;
  entry->drive_stiffness = default_stiffness;
  entry->drive_damping = default_damping;
  entry->drive_acceleration = true;
}

}  // namespace

Verdict handle(Simulation& world, const AddJoint& command) {
  if (world.joints.find(command.id) != nullptr) {
    return Problem{"id", "joint " + to_text(command.id.value) + " already exists"};
  }
  bool body_is_static = true;
  bool connected_is_static = true;
  if (Verdict problem = check_side(world, command.body, "body", body_is_static)) return problem;
  if (command.connected) {
    if (Verdict problem = check_side(world, command.connected, "connected", connected_is_static)) return problem;
  }
  if (Verdict problem = check_joint(command)) return problem;
  if (body_is_static && connected_is_static) {
    return Problem{"body", "is static and so is what is `connected`; one side must be able to move"};
  }
  AddJoint joint = command;
  fill_in_frames(joint, world.joints.pose_of_side(joint.body), world.joints.pose_of_side(joint.connected));
  // What was filled in must be in range too, or a snapshot could not hold it.
  if (Verdict problem = validate(joint)) return problem;
  world.joints.put(std::move(joint));
  ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const SetJointMotor& command) {
  const AddJoint* joint = nullptr;
  if (Verdict problem = find_joint(world, command.id, joint)) return problem;
  if (joint->type == JointType::six_axis) {
    if (!command.axis) return Problem{"axis", "must say which freedom of a six-axis joint to drive"};
    world.joints.edit_motors(command.id, [&](AddJoint& record) { drive_axis(command, record); });
    return {};
  }
  if (!has_motor(*joint))
    return Problem{"id", "joint " + to_text(command.id.value) + " is of a type that has no motor"};
  if (command.axis) return Problem{"axis", "is only for six-axis joints"};
  world.joints.edit_motors(command.id, [&](AddJoint& record) {
    if (command.motor_speed) record.motor_position.reset();
    record.motor_speed = command.motor_speed.value_or(record.motor_speed);
    record.max_motor_force = command.max_motor_force.value_or(record.max_motor_force);
    if (command.motor_position) record.motor_position = command.motor_position;
  });
  return {};
}

Verdict handle(Simulation& world, const SetJointTarget& command) {
  const AddJoint* joint = nullptr;
  if (Verdict problem = find_joint(world, command.id, joint)) return problem;
  if (!takes_target(*joint)) {
    const std::string type(names_of(joint->type)[static_cast<std::size_t>(joint->type)]);
    return Problem{"id", "joint " + to_text(command.id.value) + " is a " + type +
                             " joint; only point, hinge, cone-twist and six-axis joints take a target"};
  }
  const JointTarget target{command.rotation, command.frequency, command.damping, command.max_torque};
  // A game sends its pose every step, and one that stands still must be able to sleep.
  if (joint->target == target) return {};
  const bool wakes = follows_target(*joint) || target.max_torque > 0;
  world.joints.edit_motors(command.id, [&](AddJoint& record) { record.target = target; }, wakes);
  return {};
}

Verdict handle(Simulation& world, const SetJoint& command) {
  const AddJoint* joint = nullptr;
  if (Verdict problem = find_joint(world, command.id, joint)) return problem;
  AddJoint changed = *joint;
  overlay(changed, command);
  if (Verdict problem = check_joint(changed)) return problem;
  world.joints.put(std::move(changed));
  ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const RemoveJoint& command) {
  const AddJoint* joint = nullptr;
  if (Verdict problem = find_joint(world, command.id, joint)) return problem;
  world.joints.remove(command.id);
  ++world.revision;
  return {};
}

}  // namespace plinth::detail
