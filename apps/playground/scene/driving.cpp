#include "scene/driving.hpp"

#include <algorithm>

#include "plinth/math.hpp"
#include "scene/input_commands.hpp"

namespace plinth::playground {
namespace {

void add_default_car(const World& world, const Pose& ground, Commands& commands) {
  const ShapeId body = free_shape_id(world, ShapeId{max_id});
  const ShapeId cabin = free_shape_id(world, ShapeId{body.value - 1});
  const ShapeId whole = free_shape_id(world, ShapeId{cabin.value - 1});
  commands.push(AddShape{body, Box{{0.8F, 0.25F, 2}}});
  commands.push(AddShape{cabin, Box{{0.7F, 0.22F, 0.9F}}});
  commands.push(AddShape{whole, Compound{{{.shape = body}, {.shape = cabin, .position = {0, 0.47F, -0.3F}}}}});
  commands.push(AddBody{.id = default_car,
                        .shape = whole,
                        .position = ground.position + Vec3{0, 1, 0},
                        .rotation = ground.rotation,
                        .mass = 1200,
                        .center_of_mass = Vec3{0, -0.15F, 0},
                        .report_contacts = true});
  for (const ShapeId shape : {body, cabin, whole}) commands.push(RemoveShape{shape});

  AddVehicle car{.id = default_car, .engine = Engine{}};
  for (const float z : {1.35F, -1.35F}) {
    for (const float x : {0.8F, -0.8F}) {
      const bool is_front = z > 0;
      // Levels have a friction of 0.5 unless they say otherwise, and a tyre on a dry road has about 1.
      // A key brakes fully or not at all, so the brakes are set just short of locking in a straight line.
      car.wheels.push_back({.position = {x, -0.38F, z},
                            .radius = 0.34F,
                            .max_steer = is_front ? 0.6F : 0,
                            .driven = true,
                            .max_brake_torque = is_front ? 1150.0F : 500,
                            .max_hand_brake_torque = is_front ? 0.0F : 3000,
                            .grip = 2});
    }
  }
  commands.push(car);
}

void stand_on(const World& world, BodyId id, const Pose& ground, Commands& commands) {
  // m under the lowest wheel, so that it starts clear of a gentle slope.
  constexpr float clearance = 0.3F;
  const AddVehicle vehicle = *world.inspect_vehicle(id);
  float height = 0;
  for (const Wheel& wheel : vehicle.wheels) height = std::max(height, wheel.radius - wheel.position.y);
  commands.push(SetBodyTransform{id, ground.position + Vec3{0, height + clearance, 0}, ground.rotation});
  commands.push(SetBodyVelocity{id, Vec3{}, Vec3{}});
}

/// A key is either up or down, so the steering follows it at a limited rate, and has less lock at speed.
float steering(const VehicleRow& vehicle, float right, float seconds) {
  // m/s at which half of the lock is left.
  constexpr float half_lock_speed = 10;
  // Times a second that it could go from the centre to the lock that is left.
  constexpr float rate = 4;
  const float ratio = vehicle.speed / half_lock_speed;
  const float lock = 1 / (1 + ratio * ratio);
  // A vehicle faces +Z, so its right is -X.
  const float wanted = -std::clamp(right, -1.0F, 1.0F) * lock;
  const float most = rate * seconds * std::max(lock, std::fabs(vehicle.steer));
  return vehicle.steer + std::clamp(wanted - vehicle.steer, -most, most);
}

DriveVehicle drive(const VehicleRow& vehicle, const Controls& controls, float seconds) {
  // m/s under which it counts as stopped: it then reverses, or holds the brake if no pedal is down.
  constexpr float stopped = 0.5F;
  const float pedal = std::clamp(controls.pedal, -1.0F, 1.0F);
  const bool is_stopped = std::fabs(vehicle.speed) < stopped;
  const bool brakes = !is_stopped && pedal * vehicle.speed < 0;
  return {.id = vehicle.id(),
          .throttle = brakes ? 0 : pedal,
          .steer = steering(vehicle, controls.right, seconds),
          .brake = brakes ? std::fabs(pedal) : static_cast<float>(is_stopped && pedal == 0),
          .hand_brake = static_cast<float>(controls.hand_brake)};
}

}  // namespace

const VehicleRow* vehicle_row(const World& world, BodyId id) {
  const std::span<const VehicleRow> rows = world.vehicles();
  const auto found = std::ranges::lower_bound(rows, id, {}, &VehicleRow::id);
  return found != rows.end() && found->id() == id ? &*found : nullptr;
}

void add_driving(const World& world, const StepInput& input, Commands& commands) {
  if (vehicle_row(world, input.parked) != nullptr) {
    commands.push(DriveVehicle{.id = input.parked, .throttle = 0, .brake = 1});
  }
  const VehicleRow* vehicle = vehicle_row(world, input.vehicle);
  if (input.vehicle_drop && vehicle != nullptr) {
    stand_on(world, input.vehicle, *input.vehicle_drop, commands);
  } else if (input.vehicle_drop && !world.contains(default_car)) {
    add_default_car(world, *input.vehicle_drop, commands);
  }
  if (vehicle != nullptr) commands.push(drive(*vehicle, input.controls, 1 / world.settings().hz));
}

}  // namespace plinth::playground
