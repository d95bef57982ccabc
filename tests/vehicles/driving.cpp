// Springs, tyres, brakes, steering and engines on a level road, against values from mechanics.
#include "vehicles/road.hpp"

namespace plinth::test {
namespace {

struct Driving : testing::TestWithParam<int>, Road {
  Driving() : Road({.hz = real(GetParam()), .max_bodies = 64}) {}
};
INSTANTIATE_TEST_SUITE_P(Hz, Driving, testing::Values(30, 60, 144), testing::PrintToStringParamName());

TEST_P(Driving, SpringsSagAsTheirFrequencySaysAndCarryTheWeight) {
  add_road();
  add_car(four_wheels(), {.position = {0, 0.3F, 0}});
  run(4);
  const float sag = gravity / std::pow(2 * pi * 1.5F, 2.0F);
  EXPECT_NEAR(position(car).y, 0.7F - sag, 0.002);
  for (const WheelRow& each : world.wheels()) {
    EXPECT_NEAR(each.compression, sag, 0.002);
    EXPECT_NEAR(each.load, 300 * gravity, 40);
    EXPECT_NEAR(each.position.y, 0.3, 0.002);
    EXPECT_NEAR(each.point.y, 0, 0.002);
    EXPECT_EQ(each.ground_body(), floor_id);
  }
  EXPECT_FALSE(world.awake(car));
}

TEST_P(Driving, ACentreOfMassOffTheMiddleStillSitsLevel) {
  add_road();
  add_car(four_wheels(), {.center_of_mass = Vec3{0.1F, -0.1F, 0.5F}});
  run(3);
  for (const WheelRow& each : world.wheels()) EXPECT_NEAR(each.compression, 0.110, 0.003);
}

TEST_P(Driving, TorqueAcceleratesTheChassisAndTheWheels) {
  add_road();
  AddVehicle vehicle = four_wheels();
  vehicle.max_drive_torque = 900;
  add_car(vehicle);
  drive({.throttle = 1});
  run(4);
  // Each wheel's spin counts as half of its 20 kg.
  EXPECT_NEAR(speed(), 4 * 3000.0 / 1240, 0.08);
  EXPECT_NEAR(position(car).x, 0, 0.01);
  EXPECT_NEAR(wheel(0).spin * 0.3, speed(), 0.05);
  EXPECT_GT(wheel(2).spin, wheel(0).spin);
  drive({.throttle = -1});
  run(6);
  EXPECT_NEAR(speed(), -2 * 3000.0 / 1240, 0.15);
}

TEST_P(Driving, LockedWheelsStopAsTheGroundAllows) {
  add_road(0.3F);
  AddVehicle vehicle = four_wheels();
  vehicle.traction_control = false;
  add_car(vehicle, {.linear_velocity = {0, 0, 15}});
  drive({.brake = 1});
  run(1);
  EXPECT_EQ(wheel(0).spin, 0);
  EXPECT_NEAR(wheel(0).slip, speed(), 0.1);
  run(7);
  // A sliding tyre keeps 0.9 of its grip.
  EXPECT_NEAR(position(car).z, 15 * 15 / (2 * 0.9 * 0.3 * gravity), 1);
  EXPECT_FALSE(world.awake(car));
}

TEST_P(Driving, WithTheDefaultsHardBrakingInABendDoesNotSpinIt) {
  add_road();
  add_car(four_wheels(), {.linear_velocity = {0, 0, 30}});
  drive({.steer = 1});
  run(0.5F);
  drive({.brake = 1});
  for (int i = 0; i < steps_in(6) && length(velocity(car)) > 6; ++i) {
    step();
    ASSERT_LT(drift(), std::sin(pi / 6));
  }
  run(1.5F);
  EXPECT_NEAR(speed(), 0, 0.05);
}

TEST_P(Driving, ASlowTurnFollowsTheWheelsWithoutScrubbing) {
  add_road();
  add_car(four_wheels(), {.linear_velocity = {0, 0, 2}});
  drive({.steer = 1});
  run(2);
  EXPECT_NEAR(speed() / row(car).angular_velocity.y, 2.6 / std::tan(0.5), 0.15);
  EXPECT_NEAR(1 / std::tan(wheel(0).steer) - 1 / std::tan(wheel(1).steer), 1.6 / 2.6, 1e-3);
  for (const WheelRow& each : world.wheels()) EXPECT_LT(each.slip, 0.05);
}

TEST_P(Driving, CorneringAndBrakingShareOneFrictionLimit) {
  add_road(0.6F);
  add_car(four_wheels(), {.linear_velocity = {0, 0, 25}});
  drive({.steer = 0.4F, .brake = 0.25F});
  run(0.5F);
  const Vec3 before = velocity(car);
  run(0.5F);
  const float acceleration = flat_length(velocity(car) - before) / 0.5F;
  EXPECT_LT(acceleration, 0.61 * gravity);
  EXPECT_GT(acceleration, 0.45 * gravity);
}

TEST_P(Driving, ItRunsStraightAgainAfterASwerveAt80MetresASecond) {
  add_road();
  add_car(four_wheels(), {.linear_velocity = {0, 0, 80}});
  drive({.throttle = 0.2F, .steer = 0.05F});
  run(0.5F);
  drive({.steer = 0});
  run(5);
  EXPECT_GT(speed(), 78);
  EXPECT_LT(length(row(car).angular_velocity), 0.01);
  EXPECT_LT(drift(), 0.005);
  EXPECT_NEAR(position(car).y, 0.59, 0.01);
}

TEST_P(Driving, WithTheDefaultsAKeyboardNeitherSpinsNorRollsIt) {
  for (const float friction : {0.5F, 1.0F}) {
    Road road(world.settings());
    road.add_road(friction);
    road.add_car();
    road.drive({.throttle = 1});
    road.run(6);
    EXPECT_GT(road.speed(), 11);
    for (const float steer : {1.0F, -1.0F, 1.0F, 1.0F, 0.0F, -1.0F, 0.0F, 0.0F}) {
      road.drive({.steer = steer});
      for (int i = road.steps_in(1); i > 0; --i) {
        road.step();
        ASSERT_GT(road.upright(), 0.98) << friction;
        ASSERT_LT(road.drift(), std::sin(pi / 6)) << friction;
      }
    }
    EXPECT_LT(road.drift(), 0.02) << friction;
  }
}

TEST_P(Driving, ABrakedCarHoldsOnAHillAndSleepsAndAnUnbrakedOneRollsDown) {
  const Quat tilt = axis_angle(x_axis, 0.3F) * axis_angle(y_axis, 0.5F);
  add(Plane{}, {.id = floor_id, .type = fixed, .rotation = tilt, .friction = 1});
  add_car(four_wheels(), {.rotation = tilt});
  drive({.hand_brake = 1});
  run(2);
  const Vec3 parked = position(car);
  for (int i = steps_in(3); i > 0; --i) {
    drive({.hand_brake = 1});
    step();
  }
  EXPECT_LT(distance(position(car), parked), 0.002);
  EXPECT_FALSE(world.awake(car));
  drive({.hand_brake = 0});
  run(1);
  EXPECT_NEAR(speed(), gravity * std::sin(0.3) * std::cos(0.5) * 1200 / 1240, 0.1);
}

TEST(Handling, TheHandBrakeSwingsTheTailOut) {
  Road road;
  road.add_road();
  road.add_car(four_wheels(), {.linear_velocity = {0, 0, 15}});
  road.drive({.steer = 0.6F, .hand_brake = 1});
  road.run(1);
  EXPECT_GT(road.drift(), 0.5);
}

TEST(Handling, AntiRollBarsDivideTheRoll) {
  const auto roll = [](float anti_roll) {
    Road road;
    road.add_road();
    AddVehicle vehicle = four_wheels();
    vehicle.anti_roll = anti_roll;
    road.add_car(vehicle, {.linear_velocity = {0, 0, 10}});
    road.drive({.steer = 0.15F});
    road.run(3);
    return road.wheel(0).compression - road.wheel(1).compression;
  };
  EXPECT_NEAR(roll(0) / roll(2), 3, 0.3);
}

TEST(Handling, ThreeWheelsAndEightWork) {
  for (const int axles : {0, 4}) {
    Road road;
    road.add_road();
    AddVehicle vehicle{.id = car};
    if (axles == 0) {
      vehicle = four_wheels();
      vehicle.wheels.erase(vehicle.wheels.begin());
      vehicle.wheels[0].position.x = 0;
    }
    for (int i = 0; i < 2 * axles; ++i) {
      const int axle = i / 2;
      vehicle.wheels.push_back({.position = {i % 2 == 0 ? -0.8F : 0.8F, -0.4F, real(axle) - 1.5F}, .driven = true});
    }
    road.add_car(vehicle);
    road.run(2);
    for (const WheelRow& wheel : road.world.wheels()) EXPECT_NEAR(wheel.compression, 0.110, 0.003);
    road.drive({.throttle = 0.5F});
    road.run(2);
    EXPECT_NEAR(road.speed(), 3.8, 0.15);
  }
}

TEST(Engines, AnAutomaticChangesUpUntilTheLimiterHoldsIt) {
  Road road({.hz = 30});
  road.add_road();
  AddVehicle vehicle = four_wheels();
  vehicle.engine = Engine{.gears = {3.5F, 2.5F, 2}};
  road.add_car(vehicle);
  road.drive({.throttle = 1});
  std::vector<float> gears{1};
  for (int i = road.steps_in(15); i > 0; --i) {
    road.step();
    if (road.world.vehicles()[0].gear != gears.back()) gears.push_back(road.world.vehicles()[0].gear);
  }
  EXPECT_EQ(gears, (std::vector<float>{1, 2, 3}));
  EXPECT_NEAR(road.speed(), 650 / (2 * 3.7) * 0.3, 0.2);
  road.drive({.throttle = 0, .brake = 1});
  road.run(5);
  EXPECT_EQ(road.world.vehicles()[0].gear, 1);
}

TEST(Engines, AManualGearboxKeepsItsGearAndHasANeutral) {
  Road road;
  road.add_road();
  AddVehicle vehicle = four_wheels();
  vehicle.engine = Engine{.max_torque = 100, .torque_curve = {1}, .automatic = false, .shift_seconds = 0};
  road.add_car(vehicle);
  road.drive({.throttle = 1, .gear = 0});
  road.run(1);
  EXPECT_NEAR(road.speed(), 0, 1e-3);
  road.drive({.gear = 2});
  road.run(2);
  EXPECT_NEAR(road.speed(), 2 * 100 * 2.1 * 3.7 / 0.3 / 1240, 0.1);
}

TEST(Engines, ALimitedSlipDifferentialPullsAwayWithOneWheelOnIce) {
  const auto speed_with = [](float limited_slip) {
    Road road;
    road.add(Box{{50, 0.5F, 50}}, {.id = floor_id, .type = fixed, .position = {50, -0.5F, 0}, .friction = 1});
    road.add(Box{{50, 0.5F, 50}}, {.id = other, .type = fixed, .position = {-50, -0.5F, 0}, .friction = 0});
    AddVehicle vehicle = four_wheels();
    vehicle.engine = Engine{.max_torque = 60, .limited_slip = limited_slip};
    vehicle.traction_control = false;
    road.add_car(vehicle);
    road.drive({.throttle = 1});
    road.run(2);
    return road.speed();
  };
  EXPECT_GT(speed_with(0.5F), 2 * speed_with(0));
}

}  // namespace
}  // namespace plinth::test
