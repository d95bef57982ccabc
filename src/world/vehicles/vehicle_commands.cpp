// The handlers of commands for vehicles.
#include "world/bodies/body_commands.hpp"

namespace plinth::detail {
namespace {

Verdict find_vehicle(const Simulation& world, BodyId id, Slot& slot) {
  if (Verdict problem = world.bodies.find(id, "id", slot)) return problem;
  if (world.vehicles.find(slot) == nullptr) return Problem{"id", "body " + to_text(id.value) + " is not a vehicle"};
  return {};
}

}  // namespace

Verdict handle(Simulation& world, const AddVehicle& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic}, "a chassis must be dynamic", slot)) {
    return problem;
  }
  const std::string body = "body " + to_text(command.id.value);
  if (world.bodies[slot].is_sensor()) return Problem{"id", body + " is a sensor, and a chassis must be solid"};
  if (world.vehicles.find(slot) != nullptr) return Problem{"id", body + " is a vehicle already"};
  if (Verdict problem = check_vehicle(command)) return problem;
  world.vehicles.add(slot, command);
  ++world.revision;
  return {};
}

Verdict handle(Simulation& world, const DriveVehicle& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_vehicle(world, command.id, slot)) return problem;
  const Vehicle& vehicle = *world.vehicles.find(slot);
  const VehicleSetup& setup = *vehicle.setup;
  Controls controls = vehicle.controls;
  if (command.gear) {
    if (!setup.is_manual()) return Problem{"gear", "is only for an engine that is not automatic"};
    if (*command.gear > setup.gears.size()) {
      return Problem{"gear",
                     "must be at most " + std::to_string(setup.gears.size()) + ", got " + to_text(*command.gear)};
    }
    if (std::exchange(controls.gear, *command.gear) != *command.gear)
      controls.shift_left = setup.definition.engine->shift_seconds;
  }
  controls.throttle = command.throttle.value_or(controls.throttle);
  controls.steer = command.steer.value_or(controls.steer);
  controls.brake = command.brake.value_or(controls.brake);
  controls.hand_brake = command.hand_brake.value_or(controls.hand_brake);
  world.vehicles.set_controls(slot, controls);
  return {};
}

Verdict handle(Simulation& world, const RemoveVehicle& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_vehicle(world, command.id, slot)) return problem;
  world.vehicles.remove(slot);
  ++world.revision;
  return {};
}

}  // namespace plinth::detail
