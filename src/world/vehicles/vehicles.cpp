#include "world/vehicles/vehicles.hpp"

#include "world/digest.hpp"
#include "world/snapshots/saved_state.hpp"
#include "world/threads/parallel.hpp"
#include "world/vehicles/drivetrain.hpp"

namespace plinth::detail {
namespace {

bool can_be_ground(const Body& body) {
  return body.in_world && (body.tree == Tree::fixed || body.tree == Tree::moving);
}

}  // namespace

Vehicles::Vehicles(Bodies& bodies, PairRules& rules, std::size_t threads) : bodies_(bodies), rules_(rules) {
  finders_.reserve(threads);
  while (finders_.size() < threads) finders_.emplace_back(bodies, rules);
}

void Vehicles::add(Slot slot, const AddVehicle& definition) {
  Vehicle& vehicle = state_.vehicles.edit(slot);
  vehicle.setup = new_shared<VehicleSetup>(definition, bodies_.record(slot));
  const float speed = dot(bodies_[slot].linear_velocity, bodies_[slot].axes.z);
  for (const Wheel& wheel : definition.wheels) vehicle.wheels.push_back({.spin = speed / wheel.radius + 0.0F});
  const std::pair entry(definition.id, slot);
  state_.order.insert(std::ranges::lower_bound(state_.order, entry), entry);
  state_.structure += vehicle.setup->digest;
  note_reach(*vehicle.setup, slot);
  bodies_.wake(slot);
}

void Vehicles::remove(Slot slot) {
  lift_wheels(slot);
  state_.order.erase(std::ranges::lower_bound(state_.order, std::pair(bodies_[slot].traits.id, slot)));
  state_.structure -= state_.vehicles[slot].setup->digest;
  state_.vehicles.edit(slot) = {};
  bodies_.wake(slot);
}

void Vehicles::set_controls(Slot slot, const Controls& controls) {
  const Controls& old = state_.vehicles[slot].controls;
  const auto same = [&](auto... member) { return ((old.*member == controls.*member) && ...); };
  // Games send their controls in every step, which must not keep a parked car awake.
  if (std::apply(same, Controls::members())) return;
  state_.vehicles.edit(slot).controls = controls;
  bodies_.wake(slot);
}

void Vehicles::stop(Slot slot) {
  if (find(slot) == nullptr) return;
  for (WheelState& wheel : state_.vehicles.edit(slot).wheels) wheel.spin = wheel.slip = 0;
}

void Vehicles::note_reach(const VehicleSetup& setup, Slot slot) {
  const float reach = length(highest(setup.wheel_bounds.max, -setup.wheel_bounds.min));
  // The bounds of the wheels, turned, stay within twice that of the centre of mass, which may lie outside the shape.
  farthest_reach_ = std::max(farthest_reach_, 2 * reach + bodies_[slot].reach);
}

void Vehicles::wake_near(const Bounds& box) {
  found_.clear();
  bodies_.broad_phase().for_each_near(
      expanded(box, farthest_reach_ + neighbour_margin), {Tree::moving}, [&](Slot slot) {
        const Vehicle* vehicle = find(slot);
        const Body& chassis = bodies_[slot];
        if (vehicle != nullptr && overlap(expanded(box, neighbour_margin),
                                          transformed(vehicle->setup->wheel_bounds, chassis.axes, chassis.center))) {
          found_.push_back(slot);
        }
      });
  for (const Slot slot : found_) bodies_.wake(slot);
}

void Vehicles::wake_near_movers(float seconds) {
  if (std::ranges::all_of(state_.order, [&](const auto& entry) { return bodies_.is_awake(entry.second); })) return;
  for (const Slot slot : bodies_.awake()) {
    const Body& body = bodies_[slot];
    if (!body.is_dynamic() && body.is_active() && !body.is_sensor())
      wake_near(swept(body.bounds, body.linear_velocity * seconds));
  }
}

void Vehicles::set_ground(Slot chassis, WheelState& wheel, Slot ground) {
  const BodyId id = ground != no_slot ? bodies_[ground].traits.id : BodyId{};
  const bool links = id && !bodies_[ground].is_static();
  if (id == wheel.ground && links == (wheel.linked != 0)) return;
  if (wheel.linked != 0) rules_.remove_wheel_link(chassis, bodies_.find(wheel.ground));
  if (links) rules_.add_wheel_link(chassis, ground);
  wheel.ground = id;
  wheel.linked = links ? 1 : 0;
}

void Vehicles::lift_wheels(Slot slot) {
  for (WheelState& wheel : state_.vehicles.edit(slot).wheels) {
    if (wheel.linked != 0) bodies_.wake(bodies_.find(wheel.ground));
    set_ground(slot, wheel, no_slot);
    wheel = {.spin = wheel.spin, .angle = wheel.angle};
  }
}

void Vehicles::find_ground(const WorldSettings& settings, float seconds, Executor& executor) {
  Array<VehicleSolver::Awake>& awake = solver_.awake;
  awake.clear();
  if (state_.order.empty()) return;
  keep_room(awake, state_.order.size());
  std::uint32_t wheels = 0;
  for (const auto& [id, slot] : state_.order) {
    if (!bodies_.is_awake(slot)) continue;
    Vehicle& vehicle = state_.vehicles.edit(slot);
    awake.push_back({slot, &vehicle, wheels});
    wheels += static_cast<std::uint32_t>(vehicle.wheels.size());
  }
  resize_scratch(solver_.contacts, wheels);
  // m. It keeps a very long step from making wheels find ground that is far below them.
  constexpr float most_fall = 0.25F;
  // m. The cast takes each velocity as steady, and this covers what gravity and the springs add within a pass.
  const float margin = touching_distance + std::min(2 * length(settings.gravity) * seconds * seconds, most_fall);
  constexpr std::size_t grain = 16;
  parallel_runs(executor, finders_.size(), awake.size(), grain,
                [&](std::size_t begin, std::size_t end, std::size_t thread) {
                  for (const auto& [slot, vehicle, first] : std::span(awake).subspan(begin, end - begin)) {
                    finders_[thread].find(slot, *vehicle, seconds, margin,
                                          std::span(solver_.contacts).subspan(first, vehicle->wheels.size()));
                  }
                });
  for (const VehicleSolver::Awake& own : awake) update_before_solver(own, seconds);
}

void Vehicles::update_before_solver(const VehicleSolver::Awake& own, float seconds) {
  // m/s at which a tread that slides or spins in the air keeps its vehicle awake.
  constexpr float restless_speed = 0.1F;
  Vehicle& vehicle = *own.vehicle;
  const VehicleSetup& setup = *vehicle.setup;
  Body& chassis = bodies_.edit(own.slot);
  bool is_driven = vehicle.controls.throttle != 0 && setup.driven_count > 0;
  Vec3 ground_velocity;
  for (std::size_t i = 0; i < vehicle.wheels.size(); ++i) {
    const WheelContact& contact = solver_.contacts[own.first_wheel + i];
    WheelState& wheel = vehicle.wheels[i];
    set_ground(own.slot, wheel, contact.ground);
    wheel.continues = 1;
    is_driven |= contact.surface_velocity != Vec3{} ||
                 std::fabs(wheel.spin) * setup.definition.wheels[i].radius > restless_speed;
    if (wheel.linked != 0) ground_velocity = bodies_[contact.ground].velocity_at(chassis.center);
  }
  if (is_driven) chassis.rest = {};
  if (setup.definition.engine)
    run_gearbox(vehicle, dot(chassis.linear_velocity - ground_velocity, chassis.axes.z), seconds);
}

void Vehicles::after_step() {
  if (!solver_.awake.empty()) forget_rows();
  for (const VehicleSolver::Awake& own : solver_.awake) {
    if (!bodies_.is_awake(own.slot)) stop(own.slot);
  }
}

void Vehicles::before_change(Slot slot, BodyChange change) {
  if (state_.order.empty()) return;
  if (can_be_ground(bodies_[slot])) wake_near(bodies_[slot].bounds);
  if (change == BodyChange::edited) return;
  found_.clear();
  rules_.for_each_linked_by_wheel(slot, [&](Slot other) { found_.push_back(other); });
  const BodyId id = bodies_[slot].traits.id;
  for (const Slot other : found_) {
    bodies_.wake(other);
    const Vehicle* vehicle = find(other);
    if (vehicle != nullptr && std::ranges::count(vehicle->wheels, id, &WheelState::ground) > 0) lift_wheels(other);
  }
  if (find(slot) != nullptr) change == BodyChange::removed ? remove(slot) : lift_wheels(slot);
}

void Vehicles::after_change(Slot slot, BodyChange change) {
  if (state_.order.empty()) return;
  if (can_be_ground(bodies_[slot])) wake_near(bodies_[slot].bounds);
  if (find(slot) == nullptr || (change != BodyChange::edited && change != BodyChange::rebuilt)) return;
  Vehicle& vehicle = state_.vehicles.edit(slot);
  vehicle.setup = new_shared<VehicleSetup>(vehicle.setup->definition, bodies_.record(slot));
  note_reach(*vehicle.setup, slot);
}

void Vehicles::save(SavedState& state) { state.vehicles = state_; }

void Vehicles::restore(const SavedState& state) {
  state_ = state.vehicles;
  rows_are_current_ = false;
  rules_.clear_wheel_links();
  for (const auto& [id, slot] : state_.order) {
    const Vehicle& vehicle = state_.vehicles[slot];
    note_reach(*vehicle.setup, slot);
    for (const WheelState& wheel : vehicle.wheels) {
      if (wheel.linked != 0) rules_.add_wheel_link(slot, bodies_.find(wheel.ground));
    }
  }
}

std::uint64_t Vehicles::digest() {
  std::uint64_t sum = 0;
  for (const auto& [id, slot] : state_.order) {
    const Vehicle& vehicle = state_.vehicles[slot];
    // As with contacts, the forces that a pass starts from are left out: they show in the next step's motions.
    std::uint64_t digest = digest_value(vehicle.controls, vehicle.setup->digest);
    for (const WheelState& wheel : vehicle.wheels)
      digest = digest_value(std::array{wheel.compression, wheel.spin, wheel.angle}, digest);
    sum += digest;
  }
  return sum;
}

}  // namespace plinth::detail
