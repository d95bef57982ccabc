// The rows of vehicles and wheels, which are written when they are first read after a change.
#include "world/simulation.hpp"
#include "world/vehicles/drivetrain.hpp"

namespace plinth {
namespace detail {
namespace {

WheelRow wheel_row(const Body& chassis, const Vehicle& vehicle, std::size_t index) {
  const Wheel& wheel = vehicle.setup->definition.wheels[index];
  const WheelSetup& setup = vehicle.setup->wheels[index];
  const WheelState& state = vehicle.wheels[index];
  const Vec3 heading = wheel_heading(wheel, setup, vehicle.controls.steer);
  WheelRow row{.vehicle_lane = static_cast<float>(chassis.traits.id.value),
               .radius = wheel.radius,
               .width = 2 * setup.half_width,
               .compression = std::clamp(state.compression, 0.0F, wheel.travel),
               .steer = heading.x != 0 ? portable::atan2(heading.x, heading.z) : 0,
               .spin = state.spin,
               .slip = state.slip,
               .load = state.load};
  row.position = chassis.center + chassis.axes * (setup.arm + Vec3{0, row.compression, 0});
  row.rotation = chassis.rotation * axis_angle({0, 1, 0}, row.steer) * axis_angle({1, 0, 0}, state.angle);
  if (state.ground && (state.load > 0 || state.compression > 0)) {
    row.ground_body_lane = static_cast<float>(state.ground.value);
    row.surface_lane = static_cast<float>(state.surface);
    row.point = row.position + state.to_ground;
  }
  return row;
}

}  // namespace

void Vehicles::refresh_rows() {
  if (std::exchange(rows_are_current_, true)) return;
  rows_.clear();
  wheel_rows_.clear();
  for (const auto& [id, slot] : state_.order) {
    const Body& chassis = bodies_[slot];
    if (!chassis.in_world) continue;
    const Vehicle& vehicle = state_.vehicles[slot];
    const Controls& controls = vehicle.controls;
    VehicleRow& row =
        rows_.emplace_back(VehicleRow{static_cast<float>(id.value), dot(chassis.linear_velocity, chassis.axes.z) + 0.0F,
                                      controls.throttle, controls.steer, controls.brake, controls.hand_brake});
    if (vehicle.setup->definition.engine) {
      row.engine_speed = engine_speed(vehicle);
      row.gear = controls.throttle < 0 && controls.gear != 0 ? -1 : static_cast<float>(controls.gear);
    }
    row.first_wheel_lane = static_cast<float>(wheel_rows_.size());
    row.wheel_count_lane = static_cast<float>(vehicle.wheels.size());
    for (std::size_t i = 0; i < vehicle.wheels.size(); ++i) wheel_rows_.push_back(wheel_row(chassis, vehicle, i));
  }
}

std::span<const VehicleRow> Vehicles::rows() {
  refresh_rows();
  return rows_;
}

std::span<const WheelRow> Vehicles::wheel_rows() {
  refresh_rows();
  return wheel_rows_;
}

}  // namespace detail

std::span<const VehicleRow> World::vehicles() const {
  const detail::StandardFloats floats;
  const auto lock = simulation_->lock_settled();
  return simulation_->vehicles.rows();
}

std::span<const WheelRow> World::wheels() const {
  const detail::StandardFloats floats;
  const auto lock = simulation_->lock_settled();
  return simulation_->vehicles.wheel_rows();
}

}  // namespace plinth
