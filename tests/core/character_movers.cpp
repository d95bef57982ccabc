// A character that a kinematic body runs into.
#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Shoved : Walker {
  void start_wall(float speed, float half_thickness = 0.05F) {
    add(Box{{half_thickness, 2, 5}},
        {.id = other, .type = kinematic, .position = {-1 - half_thickness, 1, 0}, .linear_velocity = {speed, 0, 0}});
  }
};
INSTANTIATE_TEST_SUITE_P(Hz, Shoved, rates, testing::PrintToStringParamName());

TEST_P(Shoved, AMovingWallShovesItAndALiftPicksItUp) {
  add_floor();
  add(Box{{0.1F, 2, 2}}, {.id = other, .type = kinematic, .position = {-2, 2, 0}});
  add(Box{{20, 0.5F, 2}}, {.id = crate, .type = kinematic, .position = {0, -1, 0}});
  spawn();
  run(2);
  send(SetBodyVelocity{other, Vec3{5, 0, 0}});
  run(1);
  EXPECT_NEAR(position(hero).x - position(other).x, 0.45, 0.15);
  send(SetBodyVelocity{other, Vec3{}});
  send(SetBodyVelocity{crate, Vec3{0, 2, 0}});
  run(1);
  EXPECT_NEAR(feet(), 1.51, 0.04);
  EXPECT_EQ(character().ground_body(), crate);
}

TEST_P(Shoved, AFastRamDoesNotDriveItIntoAWall) {
  add_floor();
  add_block(crate, {0.05F, 3, 5}, {1.05F, 3, 0});
  spawn();
  add(Box{{0.5F, 2, 5}}, {.id = other, .type = kinematic, .position = {-2, 2, 0}, .linear_velocity = {20, 0, 0}});
  for (const BodyRow& at : follow(hero, 0.5F)) ASSERT_LT(at.position.x, 0.7);
}

TEST_P(Shoved, AThinWallAtAnySpeedSweepsItAlong) {
  add_floor();
  spawn();
  add(Box{{0.02F, 2, 2}}, {.id = other, .type = kinematic, .position = {-1, 2, 0}});
  for (const float speed : {15.0F, 40.0F, 150.0F}) {
    send(SetBodyTransform{hero, Vec3{0, 0.91F, 0}});
    send(SetBodyTransform{other, Vec3{-1, 2, 0}});
    send(SetBodyVelocity{other, Vec3{speed, 0, 0}});
    run(0.3F);
    EXPECT_NEAR(position(hero).x - position(other).x, 0.33, 0.02) << speed;
    EXPECT_NEAR(feet(), 0.01, 0.01) << speed;
  }
}

TEST_P(Shoved, AFastWallLeavesThoseThatItMissesOrIsMaskedFrom) {
  add_floor();
  spawn({.position = {0, 0, 2.4F}});
  add_character({.id = crate, .mask = 1});
  add(Box{{0.02F, 2, 2}},
      {.id = other, .type = kinematic, .position = {-1, 2, 0}, .linear_velocity = {60, 0, 0}, .layer = 2});
  run(0.3F);
  EXPECT_LT(flat_length(position(hero) - 2.4F * z_axis) + flat_length(position(crate)), 1e-3);
}

TEST_P(Shoved, AFastSpinningBarKeepsItInFront) {
  add_floor();
  spawn({.position = {0, 0, 6}});
  add(Box{{8, 0.3F, 0.02F}}, {.id = other, .type = kinematic, .position = {0, 1, 0}, .angular_velocity = {0, 8, 0}});
  run(0.25F);
  for (int i = 0; i < steps_in(0.5F); ++i) {
    step();
    ASSERT_NEAR((inverse(row(other).pose()) * position(hero)).z, 0.33, 0.02) << i;
  }
}

TEST_P(Shoved, APressDoesNotPushItThroughTheFloor) {
  add(grid(10, 1), {.id = floor_id, .type = fixed});
  add(Box{{3, 0.5F, 3}}, {.id = other, .type = kinematic, .position = {0, 2.5F, 0}, .linear_velocity = {0, -1, 0}});
  spawn();
  run(1);
  send(RemoveBody{other});
  run(2);
  EXPECT_NEAR(feet(), 0.01, 0.03);
}

TEST_P(Shoved, AWallPushesItUpAStep) {
  add_floor();
  add_block(crate, {9, 0.19F, 9}, {10, 0.19F, 0});
  for (const float speed : {1.0F, 4.0F, 15.0F}) {
    respawn();
    start_wall(speed);
    run(3 / speed);
    EXPECT_NEAR(position(hero).x - position(other).x, 0.36, 0.02) << speed;
    EXPECT_NEAR(feet(), 0.39, 0.01) << speed;
    send(RemoveBody{other});
  }
}

TEST_P(Shoved, ABlockThatHasCrushedItDoesNotThrowItOut) {
  add_floor();
  add_block(crate, {0.2F, 3, 5}, {1.2F, 3, 0});
  spawn();
  start_wall(1, 1.5F);
  const Path path = follow(hero, 6);
  EXPECT_LT(top_speed(path), 2.6);
  EXPECT_LT(highest_feet(path), 0.05);
}

TEST_P(Shoved, AQueueIsPushedAlongWithoutMerging) {
  add_floor();
  const std::array queue{body_id(12), body_id(10), body_id(13), body_id(11)};
  for (int i = 0; i < 4; ++i) add_character({.id = queue[i], .position = {0.7F * real(i), 0, 0}});
  start_wall(4);
  for (int tick = steps_in(1.5F); tick > 0; --tick) {
    step();
    for (int i = 1; i < 4; ++i) ASSERT_GT(position(queue[i]).x - position(queue[i - 1]).x, 0.59F - 4 / hz) << i;
  }
}

}  // namespace
}  // namespace plinth::test
