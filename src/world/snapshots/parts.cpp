// The stored forms of the surfaces of events, of pair rules and of vehicles.
#include "protocol/validate.hpp"
#include "world/snapshots/format.hpp"

namespace plinth::detail::snapshot_format {
namespace {

using IdPair = std::array<BodyId, 2>;
using Slots = Map<BodyId, Slot>;

void demand(bool holds, std::string_view field, std::string_view reason) {
  if (!holds) Problem{std::string(field), std::string(reason)}.raise("snapshot");
}

template <class T>
Words pack_if_any(const Array<T>& items) {
  return items.empty() ? Words{} : pack(items);
}

template <class T>
Array<T> unpack_if_any(const Words& words, std::string_view field) {
  Array<T> items;
  if (words.empty()) return items;
  if (Verdict problem = unpack(words, items)) problem->within(field).raise("snapshot");
  return items;
}

bool is_possible(const Controls& controls, const VehicleSetup& setup) {
  DriveVehicle asked{setup.definition.id, controls.throttle, controls.steer, controls.brake, controls.hand_brake};
  return !validate(asked) && controls.gear <= std::max<std::size_t>(setup.gears.size(), 1) &&
         (controls.gear > 0 || setup.is_manual());
}

bool is_possible(const WheelState& wheel, BodyId chassis, const Slots& slots, const Bodies::Saved& bodies) {
  // Far more than a world reaches: in m or rad/s, and in N.
  constexpr float most_motion = 1e12F;
  constexpr float most_force = 1e30F;
  if (wheel.linked != 0) {
    const auto ground = slots.find(wheel.ground);
    if (ground == slots.end() || wheel.ground == chassis || !bodies.records[ground->second].has_row()) return false;
  }
  return wheel.ground.value <= max_id && wheel.spring_force >= 0 && wheel.stop_force >= 0 &&
         largest(absolute({wheel.compression, wheel.spin, wheel.angle})) <= most_motion &&
         largest(absolute({wheel.bar_force, wheel.forward_force, wheel.side_force})) <= most_force &&
         std::max(wheel.spring_force, wheel.stop_force) <= most_force;
}

void load_vehicles(const StoredWorld& stored, const Slots& slots, SavedState& out) {
  const Array<Controls> controls = unpack_if_any<Controls>(stored.vehicle_states, "vehicle_states");
  const Array<WheelState> all_wheels = unpack_if_any<WheelState>(stored.wheel_states, "wheel_states");
  demand(controls.size() == stored.vehicles.size(), "vehicle_states", "do not match the vehicles");
  std::span<const WheelState> wheels = all_wheels;
  Vehicles::Saved& saved = out.vehicles;
  for (const AddVehicle& definition : stored.vehicles) {
    const std::size_t index = saved.order.size();
    if (Verdict problem = check_vehicle(definition)) problem->within(index).within("vehicles").raise("snapshot");
    const auto chassis = slots.find(definition.id);
    demand(chassis != slots.end() && can_be_chassis(out.bodies.records[chassis->second]) &&
               (index == 0 || saved.order.back().first < definition.id),
           "vehicles", "do not match the bodies");
    demand(definition.wheels.size() <= wheels.size(), "wheel_states", "do not match the vehicles");
    Vehicle& vehicle = saved.vehicles.edit(chassis->second);
    vehicle = {new_shared<VehicleSetup>(definition, out.bodies.records[chassis->second]),
               controls[index],
               {wheels.begin(), wheels.begin() + std::ssize(definition.wheels)}};
    wheels = wheels.subspan(definition.wheels.size());
    demand(is_possible(vehicle.controls, *vehicle.setup), "vehicle_states", "has one that no vehicle can have");
    for (const WheelState& wheel : vehicle.wheels) {
      demand(is_possible(wheel, definition.id, slots, out.bodies), "wheel_states", "has one that no wheel can have");
    }
    saved.order.emplace_back(*chassis);
    saved.structure += vehicle.setup->digest;
  }
  demand(wheels.empty(), "wheel_states", "do not match the vehicles");
}

}  // namespace

void store_parts(const SavedState& state, StoredWorld& out) {
  const auto is_set = [](EventSurfaces surfaces) { return surfaces != EventSurfaces{}; };
  if (std::ranges::any_of(state.events.surfaces, is_set)) {
    Array<std::array<std::uint32_t, 2>> surfaces;
    for (const EventSurfaces& each : state.events.surfaces) surfaces.push_back({each.a, each.b});
    out.event_surfaces = pack(surfaces);
  }
  out.pair_rules = pack_if_any(ignored_pairs(state.pair_rules, state.bodies));
  Array<Controls> controls;
  Array<WheelState> wheels;
  for (const auto& [id, slot] : state.vehicles.order) {
    const Vehicle& vehicle = state.vehicles.vehicles[slot];
    out.vehicles.push_back(vehicle.setup->definition);
    controls.push_back(vehicle.controls);
    wheels.insert(wheels.end(), vehicle.wheels.begin(), vehicle.wheels.end());
  }
  out.vehicle_states = pack_if_any(controls);
  out.wheel_states = pack_if_any(wheels);
}

void load_parts(const StoredWorld& stored, const Slots& slots, SavedState& out) {
  Array<EventSurfaces>& surfaces = out.events.surfaces;
  for (const auto& [a, b] : unpack_if_any<std::array<std::uint32_t, 2>>(stored.event_surfaces, "event_surfaces")) {
    surfaces.push_back({a, b});
  }
  demand(surfaces.empty() || surfaces.size() == out.events.events.size(), "event_surfaces", "do not match the events");
  surfaces.resize(out.events.events.size());

  for (const auto& [a, b] : unpack_if_any<IdPair>(stored.pair_rules, "pair_rules")) {
    demand(a < b && slots.contains(a) && slots.contains(b), "pair_rules", "refers to a body that is not there");
    out.pair_rules.set(out.bodies, slots.at(a), slots.at(b), true);
  }
  load_vehicles(stored, slots, out);
}

}  // namespace plinth::detail::snapshot_format
