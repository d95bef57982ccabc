// What is known of one vehicle: what was said of it, what follows from that, and what stepping changes.
#pragma once

#include "plinth/commands/vehicles.hpp"
#include "world/bodies/body_record.hpp"

namespace plinth::detail {

/// What follows from a wheel's definition and its chassis.
struct WheelSetup {
  static constexpr std::uint32_t no_partner = ~0U;

  /// From the chassis's centre of mass, in its space, with the spring at full length.
  Vec3 arm{};
  float half_width = 0;
  /// kg m2 about the axle.
  float inertia = 0;
  /// kg of the chassis that it carries at rest, its spring's N/m, and its damper's N s/m.
  float sprung_mass = 0, stiffness = 0, damping = 0;
  /// Its offset from the middle of the unsteered axle: sideways, over lengthways.
  float ackermann = 0;
  /// The later wheel that an anti-roll bar joins it to, and that bar's N/m of difference in compression.
  std::uint32_t partner = no_partner;
  float bar_stiffness = 0;
};

struct VehicleSetup {
  VehicleSetup(AddVehicle given, const BodyRecord& chassis);

  [[nodiscard]] bool is_manual() const { return definition.engine && !definition.engine->automatic; }

  AddVehicle definition;
  std::uint64_t digest = 0;
  Array<WheelSetup> wheels;
  /// The engine's lists, or the defaults that stand for empty ones.
  Array<float> gears, torque_curve;
  std::uint32_t driven_count = 0;
  /// m: the mean of the driven wheels'.
  float driven_radius = 0;
  /// N m in all at full throttle, without an engine.
  float drive_torque = 0;
  bool traction_control = false;
  /// Holds every wheel over its whole travel; from the centre of mass, in the chassis's space.
  Bounds wheel_bounds = no_bounds;
};

inline bool can_be_chassis(const BodyRecord& record) {
  return record.settings.type == BodyType::dynamic && !record.settings.sensor;
}

/// Refuses fields that do not go together.
Verdict check_vehicle(const AddVehicle& vehicle);

struct Controls {
  float throttle = 0, steer = 0, brake = 0, hand_brake = 0;
  /// The forward gear, from 1; 0 is neutral.
  std::uint32_t gear = 1;
  /// s until a change of gear is over.
  float shift_left = 0;

  static constexpr auto members() {
    using C = Controls;
    return std::tuple{&C::throttle, &C::steer, &C::brake, &C::hand_brake, &C::gear, &C::shift_left};
  }
};

struct WheelState {
  /// m. It is below 0 while the ground is just out of reach, and above `travel` in a hard landing.
  float compression = 0;
  /// rad/s, and the rad that it has turned, from -pi to pi.
  float spin = 0, angle = 0;
  /// What the last cast found under it, or none.
  BodyId ground{};
  /// 1 if that is not static, and so is among the pair rules' wheel links.
  std::uint32_t linked = 0;
  /// 1 if the chassis has not jumped since that cast, so that the next one carries on from it.
  std::uint32_t continues = 0;
  std::uint32_t surface = 0;
  /// From the wheel's centre to where it touches, in world space.
  Vec3 to_ground{};
  /// m/s and N, as its row has them.
  float slip = 0, load = 0;
  /// N as the last substep ended, from which the next pass starts.
  float spring_force = 0, stop_force = 0, bar_force = 0, forward_force = 0, side_force = 0;

  static constexpr auto members() {
    using W = WheelState;
    return std::tuple{&W::compression,  &W::spin,       &W::angle,     &W::ground,        &W::linked,
                      &W::continues,    &W::surface,    &W::to_ground, &W::slip,          &W::load,
                      &W::spring_force, &W::stop_force, &W::bar_force, &W::forward_force, &W::side_force};
  }
};

struct Vehicle {
  /// Null in the slot of a body that is no vehicle.
  std::shared_ptr<const VehicleSetup> setup;
  Controls controls;
  Array<WheelState> wheels;
};

/// The unit direction in which a wheel rolls, in the chassis's space.
Vec3 wheel_heading(const Wheel& wheel, const WheelSetup& setup, float steer);

}  // namespace plinth::detail
