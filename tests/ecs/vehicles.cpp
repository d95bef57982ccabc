// The vehicle components.
#include "ecs/yard.hpp"

namespace plinth::ecs::test {
namespace {

Vehicle four_wheels() {
  Vehicle vehicle;
  for (const float z : {130.0F, -130.0F}) {
    for (const float x : {80.0F, -80.0F}) {
      vehicle.wheels.push_back({.position = {x, -40, z}, .radius = 35, .max_steer = z > 0 ? 0.5F : 0, .driven = z < 0});
    }
  }
  return vehicle;
}

struct Garage : Yard {
  entt::entity floor = add_floor();
  entt::entity car =
      spawn(at(0, 70, 0), RigidBody{.mass = 1000}, BoxCollider{{80, 20, 190}}, four_wheels(), VehicleInput{});
};

TEST(VehicleComponents, DriveAsTheSameCommandsInMetresDo) {
  Garage garage;
  garage.get<VehicleInput>(garage.car) = {.throttle = 1, .steer = 0.4F};
  garage.step(60);

  World plain;
  plain.apply(AddShape{ShapeId{1}, Box{{50, 0.5F, 50}}});
  plain.apply(AddShape{ShapeId{2}, Box{{0.8F, 0.2F, 1.9F}}});
  plain.apply(AddBody{.id = BodyId{1}, .shape = ShapeId{1}, .type = BodyType::static_, .position = {0, -0.5F, 0}});
  plain.apply(AddBody{.id = BodyId{2}, .shape = ShapeId{2}, .position = {0, 0.7F, 0}, .mass = 1000});
  AddVehicle vehicle{BodyId{2}};
  for (const VehicleWheel& wheel : four_wheels().wheels) {
    vehicle.wheels.push_back(
        {.position = wheel.position / 100, .radius = 0.35F, .max_steer = wheel.max_steer, .driven = wheel.driven});
  }
  plain.apply(vehicle);
  plain.apply(DriveVehicle{.id = BodyId{2}, .throttle = 1, .steer = 0.4F});
  for (int i = 0; i < 60; ++i) plain.step();

  const Vehicle& read = garage.get<Vehicle>(garage.car);
  EXPECT_GT(read.speed, 100);
  EXPECT_NEAR(read.speed, plain.vehicles()[0].speed * 100, 0.1F);
  ASSERT_EQ(read.wheel_states.size(), 4U);
  for (std::size_t i = 0; i < 4; ++i) {
    const WheelState& wheel = read.wheel_states[i];
    EXPECT_TRUE(near(wheel.pose.position, plain.wheels()[i].position * 100, 0.1F));
    EXPECT_NEAR(wheel.compression, plain.wheels()[i].compression * 100, 0.1F);
    EXPECT_TRUE(wheel.is_on_ground && wheel.ground == garage.floor);
  }
}

TEST(VehicleComponents, PlaceTheirWheelsEntitiesAndCostNoCommandsAtRest) {
  Garage garage;
  const entt::entity tyre = garage.spawn(Parent{garage.car});
  garage.registry.patch<Vehicle>(garage.car, [&](Vehicle& vehicle) { vehicle.wheels[0].entity = tyre; });
  garage.edit(garage.car, &Transform::scale, {2, 2, 2});
  garage.edit(garage.car, &Transform::position, {0, 140, 0});
  garage.step(200);
  EXPECT_TRUE(near(garage.position(tyre), {160, 70, 260}, 1));
  Wiretap tap;
  garage.world.add_observer(tap);
  garage.step();
  garage.world.remove_observer(tap);
  EXPECT_EQ(tap.commands, 0U);
  EXPECT_TRUE(garage.physics.moved().empty());
}

TEST(VehicleComponents, KeepTheirControlsThroughEditsAndTheirWheelsThroughBadOnes) {
  Garage garage;
  const auto throttle = [&] { return garage.world.vehicles().empty() ? -1 : garage.world.vehicles()[0].throttle; };
  garage.get<VehicleInput>(garage.car).throttle = 0.5F;
  garage.step();
  garage.edit(garage.car, &Vehicle::anti_roll, 2);
  garage.step();
  EXPECT_EQ(throttle(), 0.5F);

  garage.edit(garage.car, &Vehicle::wheels, {});
  EXPECT_EQ(garage.step_problems(), "vehicle.wheels: must be from 1 to 256, got 0");
  EXPECT_EQ(garage.world.wheels().size(), 4U);
  EXPECT_EQ(throttle(), 0.5F);
  garage.edit(garage.car, &Vehicle::wheels, {{.radius = -1}});
  EXPECT_TRUE(garage.step_problems().starts_with("vehicle.wheels[0].radius: must be"));
  garage.get<VehicleInput>(garage.car).steer = 2;
  EXPECT_TRUE(garage.step_problems().starts_with("vehicle-input.steer: must be"));

  garage.get<VehicleInput>(garage.car).steer = 0;
  garage.registry.replace<Vehicle>(garage.car, four_wheels());
  garage.registry.remove<BoxCollider>(garage.car);
  garage.step();
  EXPECT_TRUE(garage.get<Vehicle>(garage.car).wheel_states.empty());
  garage.registry.emplace<BoxCollider>(garage.car, cube);
  garage.step();
  EXPECT_EQ(throttle(), 0.5F);
  garage.registry.remove<VehicleInput>(garage.car);
  garage.step();
  EXPECT_EQ(throttle(), 0);
  garage.registry.remove<Vehicle>(garage.car);
  garage.step();
  EXPECT_TRUE(garage.world.vehicles().empty());
}

TEST(VehicleComponents, AreRolledBackAndLeftAloneByAFailedTrial) {
  Garage garage;
  garage.step(5);
  const Checkpoint saved = garage.physics.save();
  const auto play = [&] {
    garage.get<VehicleInput>(garage.car).throttle = 1;
    garage.step(20);
    return garage.world.hash();
  };
  const std::uint64_t end = play();
  garage.registry.destroy(garage.car);
  garage.step();
  garage.physics.restore(saved);
  EXPECT_TRUE(garage.physics.try_edit([&] { garage.edit(garage.car, &Vehicle::wheels, {}); },
                                      [&] { garage.edit(garage.car, &Vehicle::wheels, four_wheels().wheels); }));
  EXPECT_EQ(play(), end);
}

}  // namespace
}  // namespace plinth::ecs::test
