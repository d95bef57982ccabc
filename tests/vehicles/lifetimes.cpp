// Adding, editing, removing, refusing and rolling back vehicles.
#include "vehicles/road.hpp"

namespace plinth::test {
namespace {

struct Garage : testing::Test, Road {
  Garage() {
    add_road();
    add_car();
    step();
  }
};

TEST_F(Garage, BadVehiclesAreRefusedWithTheirField) {
  add_crate({.id = crate, .position = {9, 1, 0}});
  const auto refused = [&](const auto& edit) {
    AddVehicle vehicle = four_wheels();
    vehicle.id = crate;
    edit(vehicle);
    return refused_field(vehicle);
  };
  EXPECT_EQ(refused([](AddVehicle& v) { v.id = floor_id; }), "id");
  EXPECT_EQ(refused([](AddVehicle& v) { v.id = car; }), "id");
  EXPECT_EQ(refused([](AddVehicle& v) { v.wheels.clear(); }), "wheels");
  EXPECT_EQ(refused([](AddVehicle& v) { v.wheels.resize(257); }), "wheels");
  EXPECT_EQ(refused([](AddVehicle& v) { v.wheels[2].radius = 0; }), "wheels[2].radius");
  EXPECT_EQ(refused([](AddVehicle& v) { v.engine = Engine{.gears = {1, 2}}; }), "engine.gears[1]");
  EXPECT_EQ(refused([](AddVehicle& v) { v.engine = Engine{.max_speed = 50}; }), "engine.max_speed");
  EXPECT_EQ(refused_field(DriveVehicle{.id = crate, .throttle = 1}), "id");
  EXPECT_EQ(refused_field(DriveVehicle{.id = car, .throttle = 1, .steer = 2}), "steer");
  EXPECT_EQ(refused_field(DriveVehicle{.id = car, .throttle = 1, .gear = 1}), "gear");
  EXPECT_EQ(refused_field(SetBody{.id = car, .type = kinematic}), "type");
  EXPECT_EQ(refused_field(RemoveVehicle{crate}), "id");
}

TEST_F(Garage, WithoutItsWheelsTheChassisDrops) {
  run(2);
  send(RemoveVehicle{car});
  EXPECT_TRUE(world.wheels().empty());
  run(1);
  EXPECT_NEAR(position(car).y, 0.25, 0.002);
}

TEST_F(Garage, TheVehicleGoesWithItsBodyAndRestsWhileThatIsDisabled) {
  send(SetBodyEnabled{car, false});
  step();
  EXPECT_TRUE(world.vehicles().empty());
  send(SetBodyEnabled{car, true});
  EXPECT_EQ(world.wheels().size(), 4);
  send(RemoveBody{car});
  add_crate({.id = car});
  EXPECT_FALSE(world.inspect_vehicle(car));
}

TEST_F(Garage, SpringsFollowANewMass) {
  send(SetBody{.id = car, .mass = 3000});
  run(3);
  EXPECT_NEAR(wheel(0).compression, 0.110, 0.003);
}

TEST_F(Garage, ADescriptionBuildsItAgain) {
  drive({.throttle = 0.5F});
  World copy;
  EXPECT_TRUE(copy.apply(world.describe()).empty());
  EXPECT_EQ(copy.wheels().size(), 4);
  EXPECT_EQ(copy.vehicles()[0].throttle, 0.5F);
}

TEST(Traffic, IsTheSameOnAnyThreadsAfterARollbackAndFromBytes) {
  const auto fill = [](Road& road) {
    road.add(grid(40, 2, [](float x, float z) { return 0.1F * std::sin(x) * std::sin(z); }),
             {.id = floor_id, .type = fixed});
    road.add(Box{{4, 0.05F, 4}}, {.id = BodyId{99}, .position = {-20, 0.15F, -20}, .mass = 900});
    for (int i = 0; i < 36; ++i) {
      AddVehicle vehicle = four_wheels();
      vehicle.id = body_id(2 + i);
      if (i % 2 == 0) vehicle.engine.emplace();
      const int line = i / 6;
      road.add_car(vehicle, {.position = {real(i % 6 * 5 - 20), 0.3F, real(line * 6 - 20)}});
      road.send(DriveVehicle{.id = vehicle.id, .throttle = 1, .steer = real(i % 3 - 1)});
    }
    road.step(30);
  };
  Road straight;
  Road detour({.max_bodies = 1024}, 3);
  fill(straight);
  fill(detour);
  const Snapshot saved = detour.world.save();
  detour.send(RemoveBody{car});
  detour.send(DriveVehicle{.id = crate, .brake = 1});
  detour.step(5);
  detour.world.restore(saved);
  Road joiner;
  joiner.world.restore(Snapshot::from_bytes(saved.to_bytes()));
  for (int i = 0; i < 30; ++i) {
    ASSERT_EQ(difference(Outputs(straight.world), Outputs(detour.world)), "");
    ASSERT_EQ(difference(Outputs(straight.world), Outputs(joiner.world)), "");
    for (Road* road : {&straight, &detour, &joiner}) road->step();
  }
}

}  // namespace
}  // namespace plinth::test
