// The handlers of commands for rigid bodies, and of those that bodies and characters share.
#include "world/bodies/body_commands.hpp"

#include "protocol/validate.hpp"

namespace plinth::detail {
namespace {

std::string describe_kind(const BodyRecord& record) {
  const std::string id = to_text(record.id().value);
  if (record.character) return id + " is a character";
  return "body " + id + " is " +
         std::string(names_of(record.settings.type)[static_cast<std::size_t>(record.settings.type)]);
}

/// Scales a force or impulse down so that `push * response` cannot overflow a float in the solver.
Vec3 limit_push(Vec3 push, float response) {
  // The largest change of velocity, or acceleration, in SI units. It is far above what the speed caps let through.
  constexpr double largest_effect = 1e8;
  const double effect = static_cast<double>(largest(absolute(push))) * response;
  return effect > largest_effect ? push * static_cast<float>(largest_effect / effect) : push;
}

/// Splits a force or impulse at a point into one through the centre of mass and a moment about it, added to `moment`.
std::pair<Vec3, Vec3> resolve_push(const Body& body, Vec3 push, std::optional<Vec3> point, Vec3 moment) {
  if (point) moment += cross(*point - body.center, push);
  return {limit_push(push, body.inverse_mass), limit_push(moment, largest(body.inverse_inertia))};
}

Verdict attach_sensor(Simulation& world, BodyRecord& record, const Pose& pose) {
  Slot leader = no_slot;
  if (Verdict problem = world.bodies.find(record.settings.attached_to, "attached_to", leader)) return problem;
  if (world.bodies.record(leader).settings.attached_to) {
    return Problem{"attached_to", "is itself attached; attach to what that one follows"};
  }
  const Pose local = inverse(world.pose(leader)) * pose;
  record.attachment = {local.position, normalized(local.rotation)};
  // Reading a snapshot drops negative zeros, so they are dropped here too, or saving and loading would change the hash.
  drop_negative_zeros(record.attachment.position);
  drop_negative_zeros(record.attachment.rotation);
  return {};
}

}  // namespace

Verdict find_rigid(const Simulation& world, BodyId id, std::initializer_list<BodyType> allowed, std::string_view need,
                   Slot& slot) {
  if (Verdict problem = world.bodies.find(id, "id", slot)) return problem;
  const BodyRecord& record = world.bodies.record(slot);
  if (!record.character && std::ranges::find(allowed, record.settings.type) != allowed.end()) return {};
  return Problem{"id", describe_kind(record) + ", and " + std::string(need)};
}

Verdict check_room(const Simulation& world, BodyId id) {
  if (world.bodies.find(id) != no_slot) return Problem{"id", "body " + to_text(id.value) + " already exists"};
  if (world.bodies.count() >= world.settings.max_bodies) {
    return Problem{"id", "the world is full: max_bodies is " + to_text(world.settings.max_bodies)};
  }
  return {};
}

Verdict handle(Simulation& world, const AddBody& command) {
  BodyRecord record{.settings = command};
  AddBody& settings = record.settings;
  settings.shape = {};
  settings.position = settings.linear_velocity = settings.angular_velocity = {};
  settings.rotation = {};
  // An attached sensor moves only with the body that it is attached to, whatever type the command gave it.
  if (settings.attached_to) settings.type = BodyType::kinematic;
  if (Verdict problem = check_room(world, command.id)) return problem;
  if (Verdict problem = world.shapes.find(command.shape, "shape", record.shape)) return problem;
  if (Verdict problem = check_record(record)) return problem;
  if (settings.attached_to) {
    if (Verdict problem = attach_sensor(world, record, {command.position, command.rotation})) return problem;
  }
  world.announce(world.bodies.add(std::move(record), command), BodyChange::added);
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
  if (world.vehicles.find(slot) != nullptr && !can_be_chassis(record)) {
    return Problem{settings.sensor ? "sensor" : "type",
                   "must leave a chassis dynamic and solid; use remove-vehicle first"};
  }
  const BodyChange change = is_rebuilt(world.bodies.record(slot), record) ? BodyChange::rebuilt : BodyChange::edited;
  // The velocity of a kinematic move only serves to reach its target, so a body that stops being kinematic loses it.
  if (settings.type != kinematic) world.kinematic_targets.cancel_move(slot);
  world.change_body(slot, change, [&] { world.bodies.change(slot, std::move(record)); });
  return {};
}

Verdict handle(Simulation& world, const RemoveBody& command) {
  Slot slot = no_slot;
  if (Verdict problem = world.bodies.find(command.id, "id", slot)) return problem;
  world.change_body(slot, BodyChange::removed, [&] { world.bodies.remove(slot); });
  return {};
}

Verdict handle(Simulation& world, const SetBodyEnabled& command) {
  Slot slot = no_slot;
  if (Verdict problem = world.bodies.find(command.id, "id", slot)) return problem;
  if (world.bodies.record(slot).enabled == command.enabled) return {};
  world.change_body(slot, command.enabled ? BodyChange::enabled : BodyChange::disabled,
                    [&] { world.bodies.set_enabled(slot, command.enabled); });
  return {};
}

Verdict handle(Simulation& world, const SetBodyTransform& command) {
  Slot slot = no_slot;
  if (Verdict problem = world.bodies.find(command.id, "id", slot)) return problem;
  const Pose before = world.pose(slot);
  const Pose pose{command.position.value_or(before.position), command.rotation.value_or(before.rotation)};
  Character* character = world.characters.edit(command.id);
  if (character != nullptr) character->state.rotation = pose.rotation;
  // A character's capsule is upright, so a turn changes no contact. Games turn characters in every step, so this path
  // skips the work of a teleport.
  if (character != nullptr && !command.position) {
    world.bodies.touch(slot);
    world.kinematic_targets.follow(command.id, pose);
    return {};
  }
  std::optional<BodyRecord> attached;
  if (world.bodies.record(slot).settings.attached_to) {
    if (Verdict problem = attach_sensor(world, attached.emplace(world.bodies.record(slot)), pose)) return problem;
  }
  world.change_body(slot, BodyChange::teleported, [&] {
    if (character != nullptr) character->state.position = pose.position;
    if (attached) world.bodies.change(slot, std::move(*attached));
    world.bodies.teleport(slot, character != nullptr ? Pose{pose.position} : pose);
    world.kinematic_targets.follow(command.id, pose);
  });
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
  world.kinematic_targets.move(slot, command.position, command.rotation);
  return {};
}

Verdict handle(Simulation& world, const SetBodyVelocity& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic, BodyType::kinematic},
                                   "only dynamic and kinematic bodies take a velocity", slot)) {
    return problem;
  }
  world.kinematic_targets.cancel_move(slot);
  world.bodies.edit(slot).set_velocity(command.linear, command.angular);
  world.bodies.wake(slot);
  return {};
}

Verdict handle(Simulation& world, const ApplyImpulse& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic}, "only dynamic bodies take impulses", slot)) {
    return problem;
  }
  Body& body = world.bodies.edit(slot);
  const auto [push, moment] = resolve_push(body, command.impulse, command.point, command.angular_impulse);
  body.set_velocity(body.linear_velocity + push * body.inverse_mass,
                    body.angular_velocity + body.inverse_inertia_tensor() * moment);
  world.bodies.wake(slot);
  return {};
}

Verdict handle(Simulation& world, const ApplyForce& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic}, "only dynamic bodies take forces", slot)) {
    return problem;
  }
  // A force lasts one step, and a disabled body is not stepped.
  if (!world.bodies.record(slot).enabled) return {};
  Body& body = world.bodies.edit(slot);
  const auto [push, moment] = resolve_push(body, command.force, command.point, command.torque);
  body.force += push;
  body.torque += moment;
  world.bodies.wake(slot);
  return {};
}

}  // namespace plinth::detail
