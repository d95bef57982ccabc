// What wheels meet: kerbs, meshes, drops, and ground that moves.
#include "vehicles/road.hpp"

namespace plinth::test {
namespace {

struct Ground : testing::TestWithParam<int>, Road {
  Ground() : Road({.hz = real(GetParam()), .max_bodies = 64}) {}
};
INSTANTIATE_TEST_SUITE_P(Hz, Ground, testing::Values(30, 60), testing::PrintToStringParamName());

TEST_P(Ground, AKerbIsRolledOverAtAnySpeed) {
  const Mesh step_up{
      .vertices = {{-9, 0, 5}, {9, 0, 5}, {-9, 0.15F, 5}, {9, 0.15F, 5}, {-9, 0.15F, 99}, {9, 0.15F, 99}},
      .indices = {0, 2, 1, 1, 2, 3, 2, 4, 3, 3, 4, 5}};
  for (const bool is_mesh : {false, true}) {
    for (const float start : {5.0F, 10.0F, 30.0F}) {
      Road road(world.settings());
      road.add_road();
      is_mesh ? road.add(step_up, {.id = other, .type = fixed}) : road.add_block(other, {9, 0.15F, 47}, {0, 0, 52});
      road.add_car(four_wheels(), {.linear_velocity = {0, 0, start}});
      float highest = 0;
      for (const BodyRow& each : road.follow(car, 2.5F)) highest = std::max(highest, each.position.y);
      SCOPED_TRACE(testing::Message() << start << " m/s, mesh " << is_mesh);
      EXPECT_LT(highest, 0.95);
      EXPECT_NEAR(road.position(car).y, 0.74, 0.02);
      // J. Each wheel pushes its spring (27 kN/m, from 0.11 m) and its damper (at most 8.5 kN) through 0.15 m.
      constexpr float most_work = 4 * (740 + 1275);
      EXPECT_LT(1240.0F / 2 * (start * start - road.speed() * road.speed()), 1.5F * most_work);
      EXPECT_EQ(road.wheel(3).ground_body(), other);
    }
  }
}

TEST_P(Ground, AKerbIsClimbedFromRest) {
  add_road();
  add_block(other, {9, 0.12F, 20}, {0, 0, 21.6F});
  add_car();
  drive({.throttle = 1});
  run(3);
  EXPECT_EQ(wheel(3).ground_body(), other);
}

TEST_P(Ground, TheSeamsOfAFlatMeshAreNotFelt) {
  add(grid(30, 1), {.id = floor_id, .type = fixed, .rotation = axis_angle(y_axis, 0.4F)});
  add_car(four_wheels(), {.position = {0, 0, -20}, .linear_velocity = {0, 0, 20}});
  for (const BodyRow& each : follow(car, 2)) ASSERT_NEAR(each.position.y, 0.59, 0.002);
  EXPECT_NEAR(speed(), 20, 0.02);
}

TEST_P(Ground, ACarLandsFromTenMetresWithoutSinkingOrLeaping) {
  add(grid(8, 4), {.id = floor_id, .type = fixed});
  add_car(four_wheels(), {.position = {0, 10, 0}});
  run(1);
  EXPECT_EQ(wheel(0).ground_body(), BodyId{});
  EXPECT_EQ(wheel(0).compression, 0);
  run(0.4F);
  for (const BodyRow& each : follow(car, 4)) {
    ASSERT_GT(each.position.y, 0.33);
    ASSERT_LT(each.position.y, 1.2);
  }
  EXPECT_NEAR(position(car).y, 0.59, 0.005);
}

TEST_P(Ground, AParkedCarWakesAndGoesWithItsLift) {
  add(Box{{5, 0.5F, 5}}, {.id = other, .type = kinematic, .position = {0, -0.5F, 0}});
  add_car();
  drive({.brake = 1});
  run(3);
  ASSERT_FALSE(world.awake(car));
  send(SetBodyVelocity{.id = other, .linear = Vec3{1, -0.5F, 1}});
  run(3);
  EXPECT_LT(distance(velocity(car), {1, -0.5F, 1}), 0.01);
  EXPECT_NEAR(position(car).y - position(other).y, 1.09, 0.005);
}

TEST_P(Ground, AParkedCarFallsWhenItsGroundGoes) {
  for (const bool removes : {false, true}) {
    Road road(world.settings());
    road.add_floor();
    road.add_car();
    road.run(3);
    ASSERT_FALSE(road.world.awake(car));
    removes ? road.send(RemoveBody{floor_id}) : road.send(SetPairCollision{floor_id, car, false});
    road.run(1);
    EXPECT_NEAR(road.velocity(car).y, -gravity, 0.1);
  }
}

TEST_P(Ground, WheelsPushBackOnALooseSlab) {
  add(Plane{}, {.id = floor_id, .type = fixed, .friction = 0});
  add(Box{{3, 0.2F, 15}}, {.id = other, .position = {0, 0.2F, 0}, .mass = 2400, .friction = 1, .linear_damping = 0});
  add_car(four_wheels(), {.position = {0, 0.4F, 0}});
  run(3);
  EXPECT_EQ(world.awake_body_count(), 0);
  drive({.throttle = 0.5F});
  run(2);
  EXPECT_GT(speed(), 3);
  EXPECT_NEAR(velocity(other).z, -velocity(car).z / 2, 0.02);
}

TEST_P(Ground, WheelsWeighOnASeesaw) {
  add(Box{{2, 0.1F, 6}}, {.id = other, .position = {0, -0.1F, 0}, .mass = 500});
  send(AddJoint{
      .id = joint_id, .type = JointType::hinge, .body = other, .axis = x_axis, .limits = Interval{-0.1F, 0.1F}});
  add_car(four_wheels(), {.position = {0, 0, 3}});
  drive({.brake = 1});
  run(4);
  EXPECT_NEAR(rotate(row(other).rotation, y_axis).z, std::sin(0.1), 0.01);
  EXPECT_EQ(wheel(0).ground_body(), other);
}

TEST_P(Ground, ABeltCarriesABrakedCarAndWheelsTellItsSurface) {
  add(Box{{9, 0.5F, 9}},
      {.id = floor_id, .type = fixed, .position = {0, -0.5F, 0}, .surface_velocity = {0, 0, 1}, .surface = 7});
  add_car();
  drive({.brake = 1});
  run(3);
  EXPECT_NEAR(velocity(car).z, 1, 0.01);
  EXPECT_EQ(wheel(1).surface(), 7);
}

TEST_P(Ground, APebbleIsNotShotAway) {
  add_road();
  add(Box{{0.04F, 0.04F, 0.04F}}, {.id = other, .position = {0.8F, 0.04F, 4}, .mass = 0.2F});
  add_car(four_wheels(), {.linear_velocity = {0, 0, 3}});
  for (const BodyRow& each : follow(other, 3)) ASSERT_LT(length(each.linear_velocity), 8);
  EXPECT_GT(position(car).z, 7.5);
}

}  // namespace
}  // namespace plinth::test
