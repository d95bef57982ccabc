// A character that shares momentum with what hits it.
#include <random>

#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Yielding : Walker {
  /// A 4 m box that floats clear of the floor, with its front a little way behind the origin.
  void send_truck(float mass, float speed, AddBody truck = {}) {
    truck.id = other;
    truck.position = {-3.05F, 1.2F, 0};
    truck.linear_velocity = {speed, 0, 0};
    truck.mass = mass;
    truck.gravity_scale = truck.linear_damping = 0;
    add(Box{{2, 1, 1}}, truck);
  }
  [[nodiscard]] float gap_to_truck(BodyId id = hero) const { return position(id).x - position(other).x - 2.3F; }
};
INSTANTIATE_TEST_SUITE_P(Hz, Yielding, rates, testing::PrintToStringParamName());

TEST_P(Yielding, ATruckCarriesItAlongAtAnySpeed) {
  add_floor();
  for (const float speed : {2.0F, 10.0F, 40.0F}) {
    respawn({.yields = true});
    send_truck(2000, speed);
    run(0.75F / speed);
    for (int i = steps_in(0.5F); i > 0; --i) {
      step();
      ASSERT_GT(gap_to_truck(), -0.06) << speed;
    }
    EXPECT_NEAR(velocity(other).x, speed * 2000 / 2070, 0.1 + 0.005 * speed) << speed;
    EXPECT_NEAR(velocity(hero).x, velocity(other).x, 0.2) << speed;
    EXPECT_LT(gap_to_truck(), 0.1) << speed;
    EXPECT_EQ(character().ground(), Ground::ground) << speed;
    send(RemoveBody{other});
  }
}

TEST_P(Yielding, ItIsOffUntilItIsSet) {
  add_floor();
  spawn();
  send_truck(2000, 10, {.fixed_rotation = true});
  run(0.5F);
  EXPECT_NEAR(velocity(other).x, 0, 0.1);
  send(SetCharacter{.id = hero, .yields = true});
  send(SetBodyVelocity{other, Vec3{10, 0, 0}});
  run(0.3F);
  EXPECT_NEAR(velocity(other).x, 9.66, 0.2);
}

TEST_P(Yielding, WalkingTowardsOrAwayItIsCarriedSmoothly) {
  add_floor();
  for (const float pace : {-3.0F, 3.0F}) {
    respawn({.yields = true});
    send(MoveCharacter{hero, {pace, 0, 0}});
    send_truck(2000, 10);
    run(0.3F);
    const float speed = velocity(other).x;
    for (const BodyRow& at : follow(hero, 1)) ASSERT_NEAR(at.linear_velocity.x, speed, 0.35) << pace;
    EXPECT_NEAR(gap_to_truck(), 0, 0.03) << pace;
    send(RemoveBody{other});
  }
}

TEST_P(Yielding, ABlowThatLandsJustAsAStepEndsIsNoDifferent) {
  add_floor();
  for (int i = -2; i < 8; ++i) {
    respawn({.yields = true});
    send_truck(2000, 10);
    send(SetBodyTransform{other, Vec3{-2.3F - 20 / hz - 2e-4F * real(i), 1.2F, 0}});
    step(5);
    EXPECT_LT(distance(velocity(other), {9.66F, 0, 0}), 0.1) << i;
    send(RemoveBody{other});
  }
}

TEST_P(Yielding, InTheAirMomentumIsKept) {
  for (const std::uint32_t substeps : {1U, 3U}) {
    send(SetWorld{.substeps = substeps});
    for (const float mass : {5.0F, 70.0F, 700.0F}) {
      respawn({.position = {0, 0.3F, 0}, .gravity_scale = 0, .yields = true});
      send_truck(mass, 8, {.fixed_rotation = true});
      run(0.5F);
      EXPECT_NEAR(velocity(hero).x, 8 * mass / (mass + 70), 0.05) << mass << " kg, " << substeps;
      EXPECT_NEAR(velocity(other).x, 8 * mass / (mass + 70), 0.05) << mass << " kg, " << substeps;
      send(RemoveBody{other});
    }
  }
}

TEST_P(Yielding, ABouncyBodyGivesItMore) {
  spawn({.position = {0, 0.3F, 0}, .gravity_scale = 0, .yields = true});
  send_truck(70, 8, {.restitution = 1, .fixed_rotation = true});
  run(0.5F);
  EXPECT_NEAR(velocity(hero).x + velocity(other).x, 8, 0.1);
  EXPECT_GT(velocity(hero).x, 7);
}

TEST_P(Yielding, ItsFeetBrakeItOnceTheTruckHasGone) {
  add_floor();
  spawn({.yields = true});
  send_truck(2000, 8);
  run(0.3F);
  send(RemoveBody{other});
  const BodyRow before = row(hero);
  run(1.5F);
  EXPECT_EQ(flat_length(velocity(hero)), 0);
  EXPECT_NEAR(position(hero).x - before.position.x, before.linear_velocity.x * before.linear_velocity.x / 16, 0.3);
}

TEST_P(Yielding, PinnedToAWallItStopsTheTruck) {
  add_floor();
  add_block(crate, {0.05F, 3, 5}, {2.05F, 3, 0});
  spawn({.yields = true});
  send_truck(2000, 10, {.fixed_rotation = true});
  for (const BodyRow& at : follow(hero, 1)) ASSERT_LT(at.position.x, 1.7);
  EXPECT_NEAR(velocity(other).x, 0, 0.3);
  EXPECT_GT(gap_to_truck(), -0.06);
}

TEST_P(Yielding, AnEngineKeepsPushingBoth) {
  add_floor();
  spawn({.yields = true});
  send_truck(1000, 1, {.fixed_rotation = true});
  for (int i = steps_in(2); i > 0; --i) {
    send(ApplyForce{other, {4000, 0, 0}});
    step();
    ASSERT_GT(gap_to_truck(), -0.06);
  }
  EXPECT_NEAR(velocity(other).x, (1000 + 2 * 4000) / 1070.0, 0.35);
}

TEST_P(Yielding, ATruckGathersAQueue) {
  add_floor();
  spawn({.yields = true});
  add_character({.id = crate, .position = {1.5F, 0, 0}, .yields = true});
  send_truck(2000, 6, {.fixed_rotation = true});
  run(1.5F);
  EXPECT_GT(velocity(other).x, 5);
  EXPECT_GT(gap_to_truck(hero), -0.1);
  EXPECT_GT(gap_to_truck(crate), -0.1);
}

TEST_P(Yielding, AKnockbackScattersLoosePropsAndEndsAtLockedOnes) {
  add_floor();
  spawn({.yields = true});
  add_crate({.id = crate, .position = {1.5F, 0.5F, 0}, .mass = 2});
  add(Box{{0.2F, 1, 1}},
      {.id = zone, .position = {4, 1, 0}, .mass = 5, .fixed_rotation = true, .locked_axes = {Axis::x, Axis::z}});
  send(SetPairCollision{.a = crate, .b = zone, .collide = false});
  run(1);
  send_truck(2000, 10);
  run(0.15F);
  send(RemoveBody{other});
  run(1.5F);
  EXPECT_NEAR(position(hero).x, 3.49, 0.03);
  EXPECT_GT(position(crate).x, 4.2);
}

TEST_P(Yielding, LightBlowsAndLoadsLeaveItStanding) {
  add_floor();
  spawn({.yields = true});
  add(Sphere{0.1F}, {.id = other, .position = {-1, 1.2F, 0}, .linear_velocity = {8, 0, 0}, .mass = 0.4F});
  add_crate({.id = crate, .position = {0, 2.5F, 0}, .fixed_rotation = true});
  run(1);
  EXPECT_LT(flat_length(position(hero)), 0.01);
  EXPECT_NEAR(position(crate).y, 2.31, 0.03);
}

TEST_P(Yielding, ItPushesPropsAsAnyCharacterDoes) {
  add_floor();
  add_character({.id = zone, .position = {0, 0, 5}});
  spawn({.yields = true});
  add_crate({.id = crate, .position = {1.5F, 0.5F, 0}, .mass = 30});
  add_crate({.id = other, .position = {1.5F, 0.5F, 5}, .mass = 30});
  send(MoveCharacter{zone, {2, 0, 0}});
  walk({2, 0, 0}, 2);
  EXPECT_GT(position(crate).x, 3);
  EXPECT_NEAR(position(crate).x, position(other).x, 0.05);
}

TEST_P(Yielding, ItReportsTheBlow) {
  add_floor();
  spawn({.yields = true});
  send_truck(2000, 10, {.report_contacts = true});
  run(0.4F);
  ASSERT_FALSE(events.empty());
  EXPECT_NEAR(events.front().impulse, 70 * 9.66, 70);
  EXPECT_EQ(take_events(), "contact-begin 2 4");
}

TEST_P(Yielding, AKnockbackSurvivesBytesAndThreads) {
  add_floor();
  spawn({.yields = true});
  send_truck(500, 10);
  run(0.2F);
  ASSERT_GT(world.character_state(hero)->knockback_velocity.x, 5);
  Stage copy(world.settings(), 2);
  copy.world.restore(Snapshot::from_bytes(world.save().to_bytes()));
  for (int i = 0; i < 20; ++i) {
    step();
    copy.step();
    ASSERT_EQ(difference(Outputs(world), Outputs(copy.world)), "");
  }
}

TEST_P(Yielding, InAPenOfFlyingPropsNobodyLeavesAndEveryRestoreIsExact) {
  std::mt19937 random(static_cast<std::uint32_t>(GetParam()));
  const auto within = [&](float most) { return most * (static_cast<float>(random() % 1001) / 500 - 1); };
  const auto one_of = [&](int first, std::uint32_t count) {
    return body_id(first + static_cast<int>(random() % count));
  };
  send(SetWorld{.substeps = GetParam() == 30 ? 2U : 1U});
  add_floor();
  for (int i = 0; i < 4; ++i) {
    const Quat side = axis_angle(y_axis, real(i) * pi / 2);
    add_block(body_id(30 + i), {0.1F, 9, 4}, rotate(side, {3, 0, 0}), side);
    add_character({.id = body_id(10 + i), .position = {within(2), 0, within(2)}, .yields = i > 0});
    add(i % 2 == 0 ? Geometry(Box{}) : Geometry(Sphere{}),
        {.id = body_id(20 + i), .position = {within(2), 1, within(2)}, .mass = i < 2 ? 20.0F : 900.0F});
  }
  Stage copy(world.settings(), 2);
  for (int i = 0; i < 150; ++i) {
    if (i % 13 == 0) copy.world.restore(Snapshot::from_bytes(world.save().to_bytes()));
    Commands commands;
    if (i % 8 == 0) commands.push(SetBodyVelocity{one_of(20, 4), Vec3{within(12), 0, within(12)}});
    if (i % 7 == 0) commands.push(MoveCharacter{one_of(10, 4), {within(4), within(4), within(4)}});
    if (i % 11 == 0) commands.push(StepCharacter{one_of(10, 4)});
    world.apply(commands);
    copy.world.apply(commands);
    step();
    copy.world.step();
    ASSERT_EQ(difference(Outputs(world), Outputs(copy.world)), "");
    for (const BodyRow& at : world.bodies().first(4))
      ASSERT_LT(std::max(std::fabs(at.position.x), std::fabs(at.position.z)), 2.61) << i;
  }
}

}  // namespace
}  // namespace plinth::test
