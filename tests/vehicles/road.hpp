// A stage with a car of 1,200 kg: 2.6 m between its axles, 1.6 m between its wheels, and driven at the rear.
#pragma once

#include <gtest/gtest.h>

#include "support/stage.hpp"

namespace plinth::test {

inline constexpr BodyId car{2};

inline AddVehicle four_wheels() {
  AddVehicle vehicle{.id = car};
  for (const float z : {1.3F, -1.3F}) {
    for (const float x : {-0.8F, 0.8F}) {
      vehicle.wheels.push_back({.position = {x, -0.4F, z},
                                .max_steer = z > 0 ? 0.5F : 0,
                                .driven = z < 0,
                                .max_hand_brake_torque = z < 0 ? 3000.0F : 0});
    }
  }
  return vehicle;
}

struct Road : Stage {
  using Stage::Stage;

  void add_road(float friction = 1) { add(Plane{}, {.id = floor_id, .type = fixed, .friction = friction}); }
  /// `chassis.position` is the place on the ground under it.
  void add_car(const AddVehicle& vehicle = four_wheels(), AddBody chassis = {}) {
    chassis.id = vehicle.id;
    chassis.position += rotate(chassis.rotation, {0, 0.59F, 0});
    chassis.mass = 1200;
    chassis.linear_damping = 0;
    add(Box{{0.9F, 0.25F, 1.9F}}, chassis);
    send(vehicle);
  }
  void drive(DriveVehicle controls) {
    controls.id = car;
    send(controls);
  }

  [[nodiscard]] float speed() const { return world.vehicles()[0].speed; }
  [[nodiscard]] WheelRow wheel(std::size_t index) const { return world.wheels()[index]; }
  /// The Y of the chassis's up.
  [[nodiscard]] float upright() const { return rotate(row(car).rotation, y_axis).y; }
  /// The sine of the angle between where it points and where it goes.
  [[nodiscard]] float drift() const {
    return std::fabs(dot(normalized(velocity(car)), rotate(row(car).rotation, x_axis)));
  }
};

}  // namespace plinth::test
