// A character on ground that moves.
#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Riding : Walker {
  void board(Vec3 linear, Vec3 angular = {}, Vec3 feet_at = {}) {
    add(Cylinder{8, 0.5F}, {.id = floor_id, .type = kinematic, .position = {0, -0.5F, 0}});
    spawn({.position = feet_at});
    send(SetBodyVelocity{floor_id, linear, angular});
  }
  [[nodiscard]] Vec3 place_aboard() const { return inverse(row(floor_id).pose()) * position(hero); }
};
INSTANTIATE_TEST_SUITE_P(Hz, Riding, rates, testing::PrintToStringParamName());

TEST_P(Riding, APlatformThatSlidesTurnsAndLiftsAtOnce) {
  board({2, 1, -1}, {0, 1, 0}, {3, 0, 0});
  const Vec3 start = place_aboard();
  EXPECT_EQ(seconds_off_ground(follow(hero, 10)), 0);
  EXPECT_LT(distance(place_aboard(), start), 0.02);
  EXPECT_LT(length(character().velocity), 0.02);
  const Vec3 carried = velocity(floor_id) + cross(y_axis, position(hero) - position(floor_id));
  EXPECT_LT(distance(velocity(hero), carried), 0.1);
}

TEST_P(Riding, APlatformThatReversesOrDropsFast) {
  board({});
  const Vec3 start = place_aboard();
  for (const Vec3 push : {Vec3{6, 0, 0}, Vec3{-6, 0, 0}, Vec3{0, 5, 0}, Vec3{0, -5, 0}, Vec3{0, 20, 0}, Vec3{}}) {
    send(SetBodyVelocity{floor_id, push});
    EXPECT_EQ(seconds_off_ground(follow(hero, 1)), 0) << testing::PrintToString(push);
    EXPECT_LT(distance(place_aboard(), start), 0.02) << testing::PrintToString(push);
  }
}

TEST_P(Riding, APlatformDrivenByKinematicMovesWhileWalkingOnIt) {
  board({});
  send(MoveCharacter{hero, {0, 0, 1}});
  for (int i = 1; i <= steps_in(3); ++i) {
    const float wave = portable::sin(2 * real(i) / hz);
    send(MoveKinematic{.id = floor_id, .position = Vec3{3 * wave, wave - 0.5F, 0}});
    step();
    ASSERT_EQ(row(hero).ground(), Ground::ground);
  }
  EXPECT_LT(distance(place_aboard(), {0, 1.41F, 3}), 0.04);
  EXPECT_LT(distance(character().velocity, z_axis), 0.02);
}

TEST_P(Riding, AJumpKeepsThePlatformsHorizontalSpeed) {
  board({4, 0, 0});
  run(0.5F);
  EXPECT_GT(seconds_off_ground(walk({0, 5, 0}, 1.5F)), 0.9);
  EXPECT_LT(flat_length(place_aboard()), 0.05);
  EXPECT_NEAR(velocity(hero).x, 4, 0.01);
}

TEST_P(Riding, AJumpInANarrowCabinEndsWhereItBegan) {
  const ShapeId wall = shape(Box{{0.05F, 2, 2}});
  const ShapeId deck = shape(Box{{2, 0.05F, 2}});
  add(Compound{{{deck, {0, -0.05F, 0}}, {deck, {0, 2.2F, 0}}, {wall, {-0.36F, 2, 0}}, {wall, {0.36F, 2, 0}}}},
      {.id = floor_id, .type = kinematic});
  spawn();
  for (const Vec3 speed : {Vec3{3, 0, 0}, Vec3{30, 0, 0}, Vec3{-12, 10, 0}}) {
    send(SetBodyVelocity{floor_id, speed});
    step(3);
    send(MoveCharacter{hero, {0, 4, 0}});
    float highest = 0;
    for (int i = steps_in(1); i > 0; --i) {
      step();
      highest = std::max(highest, place_aboard().y - 0.9F);
      ASSERT_NEAR(velocity(hero).x, speed.x, 0.1);
    }
    EXPECT_NEAR(highest, 0.3, 0.06) << speed.x;
    EXPECT_EQ(row(hero).ground(), Ground::ground);
  }
}

TEST_P(Riding, AJumpOnAFastPlatformDisturbsNoOtherPassenger) {
  board({});
  add_character({.id = crate, .position = {-0.7F, 0, 0}});
  add_character({.id = other, .position = {0.7F, 0, 0}});
  step();
  send(SetBodyVelocity{floor_id, Vec3{30, 0, 0}});
  step(3);
  for (const BodyId jumper : {hero, crate, other}) {
    send(MoveCharacter{jumper, {0, 4, 0}});
    run(0.5F);
  }
  run(0.5F);
  EXPECT_NEAR(place_aboard().x, 0, 0.02);
  EXPECT_NEAR(position(crate).x - position(floor_id).x, -0.7, 0.02);
  EXPECT_NEAR(position(other).x - position(floor_id).x, 0.7, 0.02);
}

TEST_P(Riding, AJumpDoesNotPassThroughASlowerWall) {
  board({30, 0, 0});
  step(3);
  add(Box{{0.05F, 3, 5}},
      {.id = other, .type = kinematic, .position = position(hero) + 3 * x_axis, .linear_velocity = {16, 0, 0}});
  walk({0, 4, 0}, 0.5F);
  EXPECT_NEAR(position(other).x - position(hero).x, 0.36, 0.02);
}

TEST_P(Riding, AJumpLeavesARisingLift) {
  board({0, 6, 0});
  run(0.5F);
  EXPECT_GT(seconds_off_ground(walk({0, 4, 0}, 1.5F)), 0.5);
  EXPECT_NEAR(place_aboard().y, 1.41, 0.03);
}

TEST_P(Riding, ThePlatformsSpeedEndsOnFirmGround) {
  add_block(other, {100, 0.5F, 100}, {0, -1.5F, 0});
  board({2, 0, 0}, {}, {0, 0, 7});
  walk({0, 0, 2}, 2);
  EXPECT_EQ(character().ground_body(), other);
  EXPECT_LT(distance(velocity(hero), {0, 0, 2}), 0.01);
}

TEST_P(Riding, AWallScrapesItOffAPlatform) {
  add_block(other, {0.1F, 2, 5}, {2, 2.1F, 0});
  board({3, 0, 0});
  run(2);
  EXPECT_NEAR(position(hero).x, 1.59, 0.04);
}

TEST_P(Riding, ATeleportedPlatformLeavesItBehindAndARemovedOneDropsIt) {
  board({});
  run(2);
  send(SetBodyTransform{.id = floor_id, .position = Vec3{3, -0.5F, 0}});
  run(2);
  EXPECT_NEAR(position(hero).x, 0, 0.01);
  send(RemoveBody{floor_id});
  run(0.5F);
  EXPECT_EQ(row(hero).ground(), Ground::air);
  EXPECT_NEAR(velocity(hero).y, -gravity / 2, 0.35);
}

TEST_P(Riding, AConveyorCarriesItEvenAfterStandingStill) {
  add_floor();
  spawn();
  run(2);
  send(SetBody{.id = floor_id, .surface_velocity = Vec3{2, 0, 0}});
  run(1);
  EXPECT_NEAR(position(hero).x, 2, 0.07);
  EXPECT_LT(length(character().velocity), 0.01);
  walk({-2, 0, 0}, 1);
  EXPECT_NEAR(position(hero).x, 2, 0.07);
}

TEST_P(Riding, ADynamicRaftCarriesIt) {
  add(Box{{100, 0.5F, 100}}, {.id = floor_id, .type = fixed, .position = {0, -1, 0}, .friction = 0});
  add(Box{{2, 0.25F, 2}}, {.id = crate, .position = {0, -0.25F, 0}, .mass = 500, .linear_damping = 0});
  spawn();
  send(SetBodyVelocity{crate, Vec3{2, 0, 0}});
  EXPECT_EQ(seconds_off_ground(follow(hero, 3)), 0);
  EXPECT_NEAR(position(hero).x, position(crate).x, 0.07);
  EXPECT_GT(position(hero).x, 5);
}

TEST_P(Riding, AFastDynamicLiftDoesNotRunIntoItsRider) {
  for (const bool continuous : {false, true}) {
    add(Box{{2, 0.1F, 2}}, {.id = crate,
                            .position = {0, -0.1F, 0},
                            .mass = 1e5F,
                            .linear_damping = 0,
                            .gravity_scale = 0,
                            .continuous = continuous});
    respawn();
    send(SetBodyVelocity{crate, Vec3{0, 15, 0}});
    EXPECT_EQ(seconds_off_ground(follow(hero, 1)), 0);
    EXPECT_NEAR(feet(), 15, 0.05) << continuous;
    send(RemoveBody{crate});
  }
}

TEST_P(Riding, AJumpOnAFastLiftIsNoHigher) {
  add(Box{{3, 0.5F, 3}}, {.id = crate, .type = kinematic, .position = {0, -0.5F, 0}});
  spawn();
  send(SetBodyVelocity{crate, Vec3{0, 20, 0}});
  run(0.5F);
  walk({0, 5, 0}, 0.5F);
  EXPECT_NEAR(feet() - position(crate).y - 0.5F, 1.28, 0.05);
}

}  // namespace
}  // namespace plinth::test
