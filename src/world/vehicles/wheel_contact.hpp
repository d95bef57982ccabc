#pragma once

#include "world/contacts/pair_rules.hpp"
#include "world/vehicles/vehicle.hpp"
#include "world/vehicles/wheel_cast.hpp"

namespace plinth::detail {

/// The plane that a wheel rolls on during one collision pass. In world space.
struct WheelContact {
  /// `no_slot` in the air, and then nothing else is set.
  Slot ground = no_slot;
  /// The plane's normal, of such a length that moving the wheel by d shortens the compression by `lift` . d.
  Vec3 lift{};
  /// Unit, in that plane: the way it rolls, and along its axle.
  Vec3 forward{}, side{};
  /// To where it touches: from the chassis's centre of mass, and from the ground's.
  Vec3 arm{}, ground_arm{};
  /// m as the pass begins.
  float compression = 0;
  float friction = 0, rolling_resistance = 0;
  /// Of a conveyor belt.
  Vec3 surface_velocity{};
  /// The share of the wheel's force that the ground feels.
  float reaction = 1;
};

/// Casts a vehicle's wheels where they will be after `seconds`. One of these serves each thread.
class alignas(64) GroundFinder {
 public:
  GroundFinder(const Bodies& bodies, const PairRules& rules);

  /// Sets `contacts`, and each wheel's `surface` and `to_ground`. `margin` is the m past its reach that a wheel looks.
  void find(Slot chassis, Vehicle& vehicle, float seconds, float margin, std::span<WheelContact> contacts);

 private:
  /// Among `near_`. The slot is `no_slot` for none.
  std::pair<WheelHit, Slot> first_hit(const WheelPath& path, const Body& chassis, float seconds);

  const Bodies& bodies_;
  const PairRules& rules_;
  WheelCaster caster_;
  Array<Slot> near_;
};

}  // namespace plinth::detail
