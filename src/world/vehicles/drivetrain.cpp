#include "world/vehicles/drivetrain.hpp"

namespace plinth::detail {
namespace {

/// Turns of the engine for each of the wheels': negative in reverse, and 0 in neutral.
float overall_ratio(const Vehicle& vehicle) {
  const Engine& engine = *vehicle.setup->definition.engine;
  const Controls& controls = vehicle.controls;
  if (controls.gear == 0) return 0;
  return engine.final_drive * (controls.throttle < 0 ? -engine.reverse_gear : vehicle.setup->gears[controls.gear - 1]);
}

/// `place` is from 0 to 1 along the curve.
float sample(std::span<const float> curve, float place) {
  const float at = place * static_cast<float>(curve.size() - 1);
  const auto below = static_cast<std::size_t>(at);
  const std::size_t above = std::min(below + 1, curve.size() - 1);
  return curve[below] + (curve[above] - curve[below]) * (at - static_cast<float>(below));
}

}  // namespace

float driven_spin(const Vehicle& vehicle) {
  float sum = 0;
  for (std::size_t i = 0; i < vehicle.wheels.size(); ++i) {
    if (vehicle.setup->definition.wheels[i].driven) sum += vehicle.wheels[i].spin;
  }
  return sum / static_cast<float>(vehicle.setup->driven_count);
}

float engine_speed(const Vehicle& vehicle) {
  const Engine& engine = *vehicle.setup->definition.engine;
  const float free = engine.idle_speed + std::fabs(vehicle.controls.throttle) * (engine.max_speed - engine.idle_speed);
  const float speed = vehicle.controls.gear == 0 ? free : driven_spin(vehicle) * overall_ratio(vehicle);
  return std::clamp(speed, engine.idle_speed, engine.max_speed);
}

DriveTorque drive_torque(const Vehicle& vehicle) {
  const VehicleSetup& setup = *vehicle.setup;
  const float throttle = vehicle.controls.throttle;
  if (!setup.definition.engine) return {throttle * setup.drive_torque};
  if (vehicle.controls.shift_left > 0) return {};
  const Engine& engine = *setup.definition.engine;
  const float place = (engine_speed(vehicle) - engine.idle_speed) / (engine.max_speed - engine.idle_speed);
  // The share of the range of speeds over which the limiter closes. A sudden cut would chatter.
  constexpr float limiter_width = 0.03F;
  const float limiter = std::min(1.0F, (1 - place) / limiter_width);
  const float most = engine.max_torque * overall_ratio(vehicle);
  return {most * std::fabs(throttle) * sample(setup.torque_curve, place) * limiter,
          std::fabs(most) * (1 - std::fabs(throttle)) * engine.engine_braking * place};
}

void run_gearbox(Vehicle& vehicle, float speed, float seconds) {
  const VehicleSetup& setup = *vehicle.setup;
  const Engine& engine = *setup.definition.engine;
  Controls& controls = vehicle.controls;
  controls.shift_left = std::max(0.0F, controls.shift_left - seconds);
  if (!engine.automatic || controls.shift_left > 0) return;
  // Shares of the range of speeds at which it changes up, with the throttle closed and open. The second leaves room
  // below the limiter for the tyres' slip.
  constexpr float gentle = 0.5F;
  constexpr float hard = 0.85F;
  // It changes down once the lower gear would be this far below that, so that it does not hunt.
  constexpr float hysteresis = 0.8F;
  const float share = gentle + (hard - gentle) * std::max(0.0F, controls.throttle);
  const float change_speed = engine.idle_speed + share * (engine.max_speed - engine.idle_speed);
  const float shaft_speed = speed / setup.driven_radius * engine.final_drive;
  if (controls.gear < setup.gears.size() && shaft_speed * setup.gears[controls.gear - 1] > change_speed) {
    ++controls.gear;
  } else if (controls.gear > 1 && shaft_speed * setup.gears[controls.gear - 2] < hysteresis * change_speed) {
    --controls.gear;
  } else {
    return;
  }
  controls.shift_left = engine.shift_seconds;
}

}  // namespace plinth::detail
