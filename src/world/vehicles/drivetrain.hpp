// From the throttle to the torque at the driven wheels.
#pragma once

#include "world/vehicles/vehicle.hpp"

namespace plinth::detail {

/// N m in all, at the wheels.
struct DriveTorque {
  float drive = 0;
  /// Of the engine's drag, which opposes the spin as a brake does.
  float drag = 0;
};

/// rad/s: the mean of the driven wheels'.
float driven_spin(const Vehicle& vehicle);
/// rad/s, for a vehicle with an engine.
float engine_speed(const Vehicle& vehicle);
DriveTorque drive_torque(const Vehicle& vehicle);
/// Lets `seconds` pass in the gearbox. `speed` is the m/s over the ground, so that wheelspin changes no gear.
void run_gearbox(Vehicle& vehicle, float speed, float seconds);

}  // namespace plinth::detail
