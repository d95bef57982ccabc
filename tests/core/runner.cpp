// The fixed-step frame.
#include <gtest/gtest.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

constexpr double tick_seconds = 1.0 / 60;

struct Frames : testing::Test, Stage {
  Frames() { add_crate({.id = crate, .linear_velocity = {60, 0, 0}, .gravity_scale = 0}); }
};

TEST_F(Frames, OfAnyLengthGiveTheSameRate) {
  for (const int rate : {24, 60, 75, 144, 1000}) {
    Runner runner(world);
    int steps = 0;
    for (int frame = 0; frame < 2 * rate; ++frame) steps += runner.advance(1.0 / rate);
    EXPECT_NEAR(real(steps) + runner.alpha(), 120, 1e-3) << rate;
  }
}

TEST_F(Frames, AtTheStepRateTakeOneStepEach) {
  Runner runner(world);
  for (int frame = 0; frame < 300; ++frame) ASSERT_EQ(runner.advance(tick_seconds), 1);
}

TEST_F(Frames, AHitchIsCappedAndNotOwedAfterwards) {
  Runner runner(world, {}, 3);
  EXPECT_EQ(runner.advance(1e30), 3);
  EXPECT_EQ(runner.advance(0), 0);
  EXPECT_EQ(world.step_count(), 3);
}

TEST_F(Frames, ABadLengthDoesNotStopTheClock) {
  Runner runner(world);
  for (const double seconds : {-1.0, std::nan("")}) {
    try {
      EXPECT_EQ(runner.advance(seconds), 0);
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find("seconds"), std::string::npos);
    }
    EXPECT_EQ(runner.advance(tick_seconds), 1);
  }
}

TEST_F(Frames, TheGameTicksOnTheLastStepAndItsCommandsActInThisOne) {
  std::string order;
  const auto note = [&](const char* what) { order += what + std::to_string(std::lround(position(crate).x)) + " "; };
  Runner runner(world,
                {.tick =
                     [&](const World&, Commands& commands) {
                       EXPECT_TRUE(commands.empty());
                       note("tick ");
                       commands.push(ApplyImpulse{crate, {600, 0, 0}});
                       commands.push(RemoveBody{other});
                     },
                 .refused = [&](const Refusal& refusal) { order += "refused " + std::to_string(refusal.index) + " "; },
                 .stepped = [&](const World&, const StepReport&) { note("stepped "); }});
  runner.advance(2.5 * tick_seconds);
  EXPECT_EQ(order, "tick 0 refused 1 stepped 2 tick 2 refused 1 stepped 5 ");
}

TEST_F(Frames, PosesAreBlendedBetweenTheLastTwoSteps) {
  send(SetBodyVelocity{.id = crate, .angular = Vec3{0, 12, 0}});
  Runner runner(world);
  runner.advance(3.25 * tick_seconds);
  const Pose pose = runner.interpolated(row(crate));
  EXPECT_NEAR(runner.alpha(), 0.25, 1e-4);
  EXPECT_NEAR(pose.position.x, 2.25, 1e-3);
  EXPECT_NEAR(pose.rotation.y, axis_angle(y_axis, 0.45F).y, 1e-3);
}

TEST_F(Frames, ATeleportASpawnOrARestoreDoesNotSmear) {
  Runner runner(world);
  runner.advance(1.5 * tick_seconds);
  const Snapshot early = world.save();
  send(SetBodyTransform{.id = crate, .position = Vec3{100, 0, 0}});
  add_crate({.id = hero, .position = {-50, 0, 0}});
  for (int i = 0; i < 3; ++i) {
    EXPECT_GE(runner.interpolated(row(crate)).position.x, 100);
    EXPECT_EQ(runner.interpolated(row(hero)).position.x, -50);
    runner.step();
  }
  world.restore(early);
  EXPECT_LE(runner.interpolated(row(crate)).position.x, 1.001);
  runner.step();
  EXPECT_NEAR(runner.interpolated(row(crate)).position.x, 1.5, 0.51);
}

}  // namespace
}  // namespace plinth::test
