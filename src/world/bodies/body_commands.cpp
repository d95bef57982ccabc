// The handlers of commands for rigid bodies, and of those that bodies and characters share.
#include "world/bodies/jolt_body.hpp"
#include "world/handlers.hpp"

namespace plinth::detail {
namespace {

std::string describe_kind(const BodyRecord& record) {
  const std::string id = to_text(record.id().value);
  if (record.character) return id + " is a character";
  return "body " + id + " is " +
         std::string(names_of(record.settings.type)[static_cast<std::size_t>(record.settings.type)]);
}

/// Finds a rigid body of one of the `allowed` types. `need` ends the refusal.
Verdict find_rigid(const Simulation& world, BodyId id, std::initializer_list<BodyType> allowed, std::string_view need,
                   Slot& slot) {
  if (Verdict problem = world.bodies.find(id, "id", slot)) return problem;
  const BodyRecord& record = world.bodies.record(slot);
  if (!record.character && std::ranges::find(allowed, record.settings.type) != allowed.end()) return {};
  return Problem{"id", describe_kind(record) + ", and " + std::string(need)};
}

/// Everything that leans on a body, hangs from it or lies in its way must notice a change to it.
void disturb(Simulation& world, Slot slot) {
  world.bodies.wake_neighbours(slot);
  world.joints.wake_partners(world.bodies.record(slot).id());
}

void leave_world(Simulation& world, Slot slot) {
  disturb(world, slot);
  world.pairs.retire(slot);
  world.guides.cancel_move(slot);
  world.pushes.forget(world.bodies.record(slot).id());
  world.characters.lose_ground(world.bodies.record(slot).id());
}

/// Shortens a push so that `push * response` stays far inside a float; the speed caps apply afterwards anyway.
JPH::Vec3 tamed(JPH::Vec3Arg push, float response) {
  constexpr double most = 1e8;
  const double effect = static_cast<double>(push.Abs().ReduceMax()) * response;
  return effect > most ? push * static_cast<float>(most / effect) : push;
}

/// A push at a point, as one through the centre of mass and a twist.
std::pair<JPH::Vec3, JPH::Vec3> resolve_push(const JPH::Body& body, Vec3 push, std::optional<Vec3> point, Vec3 twist) {
  JPH::Vec3 turning = to_jolt(twist);
  if (point) turning += (to_jolt(*point) - body.GetCenterOfMassPosition()).Cross(to_jolt(push));
  const JPH::MotionProperties& motion = *body.GetMotionProperties();
  return {tamed(to_jolt(push), motion.GetInverseMass()),
          tamed(turning, motion.GetInverseInertiaDiagonal().ReduceMax())};
}

Verdict attach_sensor(Simulation& world, BodyRecord& record, const Pose& pose) {
  Slot leader = no_slot;
  if (Verdict problem = world.bodies.find(record.settings.attached_to, "attached_to", leader)) return problem;
  if (world.bodies.record(leader).settings.attached_to) {
    return Problem{"attached_to", "is itself attached; attach to what that one follows"};
  }
  const Pose local = inverse(world.pose(leader)) * pose;
  record.attachment = {local.position, normalized(local.rotation)};
  return {};
}

}  // namespace

Verdict check_room(const Simulation& world, const BodyRecord& record, bool is_new) {
  if (is_new && world.bodies.find(record.id()) != no_slot) {
    return Problem{"id", "body " + to_text(record.id().value) + " already exists"};
  }
  if (is_new && world.bodies.count() >= world.settings.max_bodies) {
    return Problem{"id", "the world is full: max_bodies is " + to_text(world.settings.max_bodies)};
  }
  if (!world.solver.layers().has_room_for(record.layer_key())) {
    return Problem{"mask", "the world already has " + to_text(Layers::capacity) + " different layer and mask pairs"};
  }
  return {};
}

Verdict handle(Simulation& world, const AddBody& command) {
  BodyRecord record{.settings = command};
  AddBody& settings = record.settings;
  settings.shape = {};
  settings.position = settings.linear_velocity = settings.angular_velocity = {};
  settings.rotation = {};
  // Whatever it was declared as, an attached sensor is moved by its leader alone.
  if (settings.attached_to) settings.type = BodyType::kinematic;
  if (Verdict problem = check_room(world, record, true)) return problem;
  if (Verdict problem = world.shapes.find(command.shape, "shape", record.shape)) return problem;
  if (Verdict problem = check_record(record)) return problem;
  if (settings.attached_to) {
    if (Verdict problem = attach_sensor(world, record, {command.position, command.rotation})) return problem;
    world.guides.attach(settings.attached_to, command.id);
  }
  const Slot slot = world.bodies.add(std::move(record), command, world.step_count);
  if (command.type == BodyType::static_) world.bodies.wake_neighbours(slot);
  world.jumped(command.id);
  ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const SetBody& command) {
  Slot slot = no_slot;
  using enum BodyType;
  if (Verdict problem =
          find_rigid(world, command.id, {dynamic, kinematic, static_}, "set-character changes it", slot)) {
    return problem;
  }
  BodyRecord record = world.bodies.record(slot);
  if (command.shape) {
    if (Verdict problem = world.shapes.find(*command.shape, "shape", record.shape)) return problem;
  }
  AddBody& settings = record.settings;
  if (command.reset_mass) {
    settings.mass.reset();
    settings.center_of_mass = settings.inertia = std::nullopt;
  }
  overlay(settings, command);
  settings.shape = {};
  if (settings.attached_to && !settings.sensor) return Problem{"sensor", "must stay on while the body is attached"};
  if (settings.attached_to && settings.type != kinematic) return Problem{"type", "an attached sensor stays kinematic"};
  if (Verdict problem = check_record(record)) {
    if (problem->field == "shape" && !command.shape) problem->field = "type";
    return problem;
  }
  if (Verdict problem = check_room(world, record, false)) return problem;

  const bool remade = needs_new_body(world.bodies.record(slot), record);
  disturb(world, slot);
  if (settings.type != kinematic) world.guides.cancel_move(slot);
  if (remade) {
    world.pairs.unpark(slot);
    world.pushes.forget(command.id);
    world.joints.suspend(command.id);
  }
  world.bodies.change(slot, std::move(record), world.step_count);
  if (remade) {
    world.joints.resume(command.id);
    world.bodies.wake_neighbours(slot);
  }
  ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const RemoveBody& command) {
  Slot slot = no_slot;
  if (Verdict problem = world.bodies.find(command.id, "id", slot)) return problem;
  leave_world(world, slot);
  world.joints.remove_all(command.id);
  world.guides.forget(slot, world.step_count);
  if (world.bodies.record(slot).character) world.characters.erase(command.id);
  world.bodies.remove(slot);
  ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const SetBodyEnabled& command) {
  Slot slot = no_slot;
  if (Verdict problem = world.bodies.find(command.id, "id", slot)) return problem;
  if (world.bodies.record(slot).enabled == command.enabled) return {};
  if (!command.enabled) {
    leave_world(world, slot);
    world.joints.suspend(command.id);
  }
  world.bodies.set_enabled(slot, command.enabled);
  if (command.enabled) {
    world.joints.resume(command.id);
    disturb(world, slot);
    world.jumped(command.id);
  }
  if (Character* character = world.characters.edit(command.id)) character->forget_ground();
  ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const SetBodyTransform& command) {
  Slot slot = no_slot;
  if (Verdict problem = world.bodies.find(command.id, "id", slot)) return problem;
  const Pose before = world.pose(slot);
  const Pose pose{command.position.value_or(before.position), command.rotation.value_or(before.rotation)};
  Character* character = world.characters.edit(command.id);
  if (character != nullptr) character->state.rotation = pose.rotation;
  // Turning a character moves nothing solid, and games do it every step.
  if (character != nullptr && !command.position) {
    world.bodies.touch(slot);
    world.guides.follow(command.id, pose);
    return {};
  }
  disturb(world, slot);
  world.guides.cancel_move(slot);
  world.pushes.forget(command.id);
  if (character != nullptr) {
    character->state.position = pose.position;
    character->forget_ground();
  }
  if (BodyRecord record = world.bodies.record(slot); record.settings.attached_to) {
    if (Verdict problem = attach_sensor(world, record, pose)) return problem;
    world.bodies.change(slot, std::move(record), world.step_count);
  }
  world.bodies.jump(slot, character != nullptr ? Pose{pose.position} : pose);
  world.bodies.wake_neighbours(slot);
  world.guides.follow(command.id, pose);
  world.jumped(command.id);
  if (!world.bodies.record(slot).has_row()) ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const MoveKinematic& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::kinematic}, "this moves kinematic bodies", slot)) {
    return problem;
  }
  const BodyRecord& record = world.bodies.record(slot);
  if (!record.enabled || record.settings.attached_to) {
    return handle(world, SetBodyTransform{command.id, command.position, command.rotation});
  }
  world.guides.move(slot, command.position, command.rotation);
  return {};
}

Verdict handle(Simulation& world, const SetBodyVelocity& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic, BodyType::kinematic},
                                   "only dynamic and kinematic bodies take a velocity", slot)) {
    return problem;
  }
  world.guides.cancel_move(slot);
  set_velocity(world.bodies.body(slot), world.bodies.record(slot), command.linear, command.angular);
  world.bodies.wake(slot);
  return {};
}

Verdict handle(Simulation& world, const ApplyImpulse& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic}, "only dynamic bodies take impulses", slot)) {
    return problem;
  }
  JPH::Body& body = world.bodies.body(slot);
  const auto [push, twist] = resolve_push(body, command.impulse, command.point, command.angular_impulse);
  body.AddImpulse(push);
  body.AddAngularImpulse(twist);
  world.bodies.wake(slot);
  return {};
}

Verdict handle(Simulation& world, const ApplyForce& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic}, "only dynamic bodies take forces", slot)) {
    return problem;
  }
  // A force lasts one step, which a disabled body sits out.
  if (!world.bodies.record(slot).enabled) return {};
  JPH::Body& body = world.bodies.body(slot);
  const auto [push, twist] = resolve_push(body, command.force, command.point, command.torque);
  body.AddForce(push);
  body.AddTorque(twist);
  world.bodies.wake(slot);
  return {};
}

}  // namespace plinth::detail
