// The code in docs/vehicles.md.
#include "vehicles/road.hpp"

namespace plinth::test {
namespace {

TEST(VehiclePage, BuildsAndDrivesACar) {
  Road road;
  road.add_road();
  World& world = road.world;
  constexpr ShapeId chassis{1};
  world.apply(AddShape{.id = chassis, .geometry = Box{{0.9F, 0.25F, 1.9F}}});
  world.apply(AddBody{.id = car, .shape = chassis, .position = {0, 0.7F, 0}, .mass = 1200});
  AddVehicle vehicle{.id = car};
  for (const float x : {-0.8F, 0.8F}) {
    vehicle.wheels.push_back({.position = {x, -0.4F, 1.3F}, .radius = 0.3F, .max_steer = 0.5F});
    vehicle.wheels.push_back({.position = {x, -0.4F, -1.3F}, .radius = 0.3F, .driven = true});
  }
  world.apply(vehicle);

  int drawn = 0;
  int puffs = 0;
  const auto draw_wheel = [&](Pose /*pose*/, float /*radius*/) { ++drawn; };
  const auto raise_dust = [&](Vec3 /*point*/, std::uint32_t /*surface*/) { ++puffs; };
  for (int frame = 0; frame < 240; ++frame) {
    const float pedal = 1;
    const float stick = frame < 180 ? 0 : 1;
    world.apply(DriveVehicle{.id = car, .throttle = pedal, .steer = stick});
    world.step();
    for (const WheelRow& wheel : world.wheels()) {
      draw_wheel(wheel.pose(), wheel.radius);
      if (wheel.slip > 2) raise_dust(wheel.point, wheel.surface());
    }
  }
  EXPECT_EQ(drawn, 4 * 240);
  EXPECT_GT(puffs, 0);
  EXPECT_GT(road.position(car).x, 1);
}

}  // namespace
}  // namespace plinth::test
