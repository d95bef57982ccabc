// Vehicles from their components, and their wheels back.
#include <algorithm>

#include "ecs/bridge.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {
namespace {

/// A wheel stays round: its radius follows the chassis's Y scale, and its width the X scale.
Wheel wheel_in_metres(const VehicleWheel& wheel, Vec3 scale, float units) {
  constexpr Wheel defaults;
  const auto upright = [&](std::optional<float> size, float metres) {
    return (size ? *size / units : metres) * std::fabs(scale.y);
  };
  return {.position = scaled(wheel.position, scale) / units,
          .radius = upright(wheel.radius, defaults.radius),
          .width = wheel.width ? std::optional(*wheel.width * std::fabs(scale.x) / units) : std::nullopt,
          .mass = wheel.mass,
          .travel = upright(wheel.travel, defaults.travel),
          .frequency = wheel.frequency,
          .damping = wheel.damping,
          .max_steer = wheel.max_steer,
          .driven = wheel.driven,
          .max_brake_torque = wheel.max_brake_torque,
          .max_hand_brake_torque = wheel.max_hand_brake_torque,
          .grip = wheel.grip};
}

AddVehicle vehicle_in_metres(const Vehicle& vehicle, const Node& chassis, float units) {
  AddVehicle command{.id = chassis.body,
                     .max_drive_torque = vehicle.max_drive_torque,
                     .engine = vehicle.engine,
                     .anti_roll = vehicle.anti_roll,
                     .traction_control = vehicle.traction_control};
  for (const VehicleWheel& wheel : vehicle.wheels) {
    command.wheels.push_back(wheel_in_metres(wheel, chassis.last_transform.scale, units));
  }
  return command;
}

}  // namespace

void Bridge::update_vehicle(NodeIndex index) {
  Node& node = tree[index];
  if (!node.body) return;
  const Vehicle* vehicle = registry.try_get<Vehicle>(node.entity);
  std::optional<AddVehicle> live = node.has_vehicle ? world.inspect_vehicle(node.body) : std::nullopt;
  if (vehicle == nullptr || !vehicle->enabled) {
    if (live) push(no_node, RemoveVehicle{node.body});
    node.has_vehicle = false;
    return;
  }
  if (!accept(index, *vehicle)) return;
  const AddVehicle wanted = vehicle_in_metres(*vehicle, node, units());
  if (live && same_value(*live, wanted)) return;
  if (node.built != Role::rigid_body || node.type != BodyType::dynamic) {
    return report(index, "vehicle: needs a dynamic rigid-body beside it");
  }
  if (live) {
    push(index, RemoveVehicle{node.body});
    replaced_vehicles_.insert_or_assign(index, std::move(*live));
  }
  push(index, wanted);
  node.has_vehicle = true;
  node.controls = {};
}

void Bridge::recover_vehicle(NodeIndex index) {
  Node& node = tree[index];
  if (!node.has_vehicle || world.inspect_vehicle(node.body)) return;
  const auto replaced = replaced_vehicles_.extract(index);
  node.has_vehicle = !replaced.empty();
  if (node.has_vehicle) push(index, replaced.mapped());
}

void Bridge::send_controls() {
  for (const entt::entity entity : registry.view<Vehicle>()) {
    const NodeIndex index = tree.find(entity);
    if (index == no_node || !tree[index].has_vehicle) continue;
    Node& node = tree[index];
    const auto* given = registry.try_get<VehicleInput>(entity);
    const VehicleInput input = given != nullptr ? *given : VehicleInput{};
    if (std::exchange(node.controls, input) == input) continue;
    push(index, DriveVehicle{node.body, input.throttle, input.steer, input.brake, input.hand_brake, input.gear});
  }
}

void Bridge::write_vehicles() {
  auto& vehicles = registry.storage<Vehicle>();
  if (vehicles.empty()) return;
  for (Vehicle& vehicle : vehicles) {
    vehicle.speed = vehicle.engine_speed = 0;
    vehicle.gear = 0;
    vehicle.wheel_states.clear();
  }
  for (const VehicleRow& row : world.vehicles()) {
    const entt::entity entity = state.bodies.find(row.id()).entity;
    if (!vehicles.contains(entity)) continue;
    Vehicle& vehicle = vehicles.get(entity);
    vehicle.speed = row.speed * units();
    vehicle.engine_speed = row.engine_speed;
    vehicle.gear = static_cast<int>(row.gear);
    for (const WheelRow& wheel : world.wheels().subspan(row.first_wheel(), row.wheel_count())) {
      vehicle.wheel_states.push_back({.pose = {wheel.position * units(), wheel.rotation},
                                      .is_on_ground = static_cast<bool>(wheel.ground_body()),
                                      .ground = state.bodies.find(wheel.ground_body()).entity,
                                      .surface = wheel.surface(),
                                      .point = wheel.point * units(),
                                      .compression = wheel.compression * units(),
                                      .steer = wheel.steer,
                                      .spin = wheel.spin,
                                      .slip = wheel.slip * units(),
                                      .load = wheel.load});
    }
    // The counts differ while an edit of the wheels stands refused.
    for (std::size_t i = 0; i < std::min(vehicle.wheels.size(), vehicle.wheel_states.size()); ++i) {
      place_wheel(vehicle.wheels[i].entity, vehicle.wheel_states[i].pose);
    }
  }
}

void Bridge::place_wheel(entt::entity entity, const Pose& pose) {
  if (!registry.valid(entity) || registry.any_of<RigidBody, CharacterController>(entity)) return;
  const Transform local = local_transform(registry, entity, pose);
  if (!transforms_.contains(entity) || transforms_.get(entity) != local) write_transform(entity, local);
}

}  // namespace plinth::ecs::detail
