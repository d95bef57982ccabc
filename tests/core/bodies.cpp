// How bodies move, and what commands do to them and to their neighbours.
#include <gtest/gtest.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Bodies : testing::Test, Stage {
  void add_weightless(AddBody body) {
    body.gravity_scale = 0;
    add_crate(body);
  }
  /// A crate asleep on a pedestal, and another asleep far away.
  void add_pedestal(BodyType type) {
    add_floor();
    add(Box{{1, 0.5F, 1}}, {.id = other, .type = type, .position = {0, 4.5F, 0}});
    add_crate({.id = crate, .position = {0, 5.5F, 0}});
    add_crate({.id = far_away, .position = {20, 0.5F, 0}});
    run(2);
    ASSERT_EQ(world.awake_body_count(), 0);
  }
  static constexpr BodyId far_away{9};
};

TEST_F(Bodies, ACrateFallsLandsAndSleeps) {
  add_floor();
  add_crate({.id = crate, .position = {0, 5, 0}});
  run(0.5F);
  EXPECT_NEAR(velocity(crate).y, -gravity / 2, 1e-3);
  run(4);
  EXPECT_NEAR(position(crate).y, 0.49, 0.025);
  EXPECT_FALSE(world.awake(crate));
  EXPECT_EQ(velocity(crate), Vec3{});
  EXPECT_EQ(row(crate).angular_velocity, Vec3{});
}

TEST_F(Bodies, OneThatMayNotSleepStaysAwakeUntilItMay) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .can_sleep = false});
  run(3);
  EXPECT_TRUE(world.awake(crate));
  send(SetBody{.id = crate, .can_sleep = true});
  run(2);
  EXPECT_FALSE(world.awake(crate));
  send(SetBody{.id = crate, .can_sleep = false});
  step();
  EXPECT_TRUE(world.awake(crate));
}

TEST(Sleep, ItTakesHalfASecondButMoreThanOneStep) {
  for (const auto& [hz, substeps, steps] : {std::tuple(60.0F, 4U, 30), std::tuple(1.0F, 1U, 2)}) {
    Stage stage({.hz = hz, .max_bodies = 16, .substeps = substeps});
    stage.add_crate({.id = crate, .gravity_scale = 0});
    stage.step(steps - 1);
    EXPECT_TRUE(stage.world.awake(crate)) << hz;
    stage.step(2);
    EXPECT_FALSE(stage.world.awake(crate)) << hz;
  }
}

TEST_F(Bodies, AnImpulseActsInTheSameStep) {
  add_weightless({.id = crate});
  send(ApplyImpulse{.id = crate, .impulse = {60, 0, 0}});
  EXPECT_NEAR(velocity(crate).x, 6, 1e-5);
  step();
  EXPECT_NEAR(position(crate).x, 0.1, 1e-5);
}

TEST_F(Bodies, AnImpulseOffCentreSpins) {
  add_weightless({.id = crate, .position = {5, 0, 0}});
  send(ApplyImpulse{.id = crate, .impulse = {10, 0, 0}, .point = Vec3{5, 0.5F, 0}, .angular_impulse = {0, 5, 0}});
  EXPECT_LT(distance(row(crate).angular_velocity, {0, 3, -3}), 1e-3);
  EXPECT_NEAR(velocity(crate).x, 1, 1e-5);
}

TEST_F(Bodies, ForcesAddUpAndLastOneStepOfAnyNumberOfSubsteps) {
  for (const std::uint32_t substeps : {1U, 4U}) {
    const BodyId id{10 + substeps};
    send(SetWorld{.substeps = substeps});
    add_weightless({.id = id, .position = {0, 0, 5.0F * static_cast<float>(substeps)}});
    send(ApplyForce{.id = id, .force = {300, 0, 0}, .torque = {0, 100, 0}});
    send(ApplyForce{.id = id, .force = {300, 0, 0}, .point = position(id) + Vec3{0, 0.5F, 0}});
    step(10);
    EXPECT_NEAR(velocity(id).x, 1, 1e-4);
    EXPECT_LT(distance(row(id).angular_velocity, {0, 1, -1.5F}), 1e-2);
  }
}

TEST_F(Bodies, EverySetterWakesASleeper) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  for (const Command& command : std::initializer_list<Command>{
           ApplyImpulse{.id = crate, .impulse = {0, 20, 0}}, ApplyForce{.id = crate, .force = {0, 1200, 0}},
           SetBodyVelocity{.id = crate, .linear = Vec3{0, 2, 0}}, SetBody{.id = crate, .gravity_scale = -2}}) {
    run(3);
    ASSERT_FALSE(world.awake(crate));
    ASSERT_EQ(refused_field(command), "accepted");
    step(8);
    EXPECT_GT(position(crate).y, 0.55) << "command " << command.index();
  }
}

TEST_F(Bodies, AbsentVelocitiesAndPosesStay) {
  const Quat turned = axis_angle(y_axis, 1);
  add_weightless({.id = crate, .rotation = turned, .linear_velocity = {1, 0, 0}, .angular_velocity = {0, 2, 0}});
  send(SetBodyVelocity{.id = crate, .linear = Vec3{0, 0, 3}});
  EXPECT_EQ(row(crate).angular_velocity, (Vec3{0, 2, 0}));
  send(SetBodyVelocity{.id = crate, .angular = Vec3{}});
  send(SetBodyTransform{.id = crate, .position = Vec3{4, 5, 6}});
  EXPECT_NEAR(dot(row(crate).rotation, turned), 1, 1e-6);
  send(SetBodyTransform{.id = crate, .rotation = Quat{}});
  EXPECT_EQ(position(crate), (Vec3{4, 5, 6}));
  EXPECT_EQ(velocity(crate), (Vec3{0, 0, 3}));
}

TEST_F(Bodies, ABulletKeepsTheSpeedItWasGiven) {
  add_weightless({.id = crate, .linear_velocity = {900, 0, 0}, .angular_velocity = {0, 100, 0}});
  step();
  EXPECT_NEAR(velocity(crate).x, 900, 0.01);
  EXPECT_NEAR(row(crate).angular_velocity.y, 100, 0.01);
}

TEST_F(Bodies, DampingAndGravityScale) {
  add(Sphere{}, {.id = crate,
                 .linear_velocity = {1, 0, 0},
                 .angular_velocity = {1, 0, 0},
                 .linear_damping = 1,
                 .angular_damping = 2,
                 .gravity_scale = 0});
  add_crate({.id = other, .position = {0, 0, 5}, .gravity_scale = -0.5F});
  run(1);
  EXPECT_NEAR(velocity(crate).x, std::exp(-1), 0.01);
  EXPECT_NEAR(row(crate).angular_velocity.x, std::exp(-2), 0.01);
  EXPECT_NEAR(velocity(other).y, gravity / 2, 1e-3);
  send(SetBody{.id = crate, .linear_damping = 0, .angular_damping = 0});
  const BodyRow before = row(crate);
  run(1);
  EXPECT_EQ(velocity(crate), before.linear_velocity);
  EXPECT_NEAR(row(crate).angular_velocity.x, before.angular_velocity.x, 1e-5);
}

TEST_F(Bodies, NewGravityReachesSleepers) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  run(2);
  send(SetWorld{.gravity = Vec3{0, 4, 0}, .velocity_iterations = 4, .position_iterations = 1});
  run(1);
  EXPECT_NEAR(velocity(crate).y, 4, 0.1);
  EXPECT_EQ(world.settings().gravity, (Vec3{0, 4, 0}));
  EXPECT_EQ(world.settings().velocity_iterations, 4);
  EXPECT_EQ(world.settings().position_iterations, 1);
}

TEST_F(Bodies, MassComesFromTheShapeUntilGivenAndAfterAReset) {
  add(Box{{1, 0.5F, 0.5F}}, {.id = crate, .gravity_scale = 0});
  EXPECT_NEAR(world.inspect(crate)->mass, 2000, 0.1);
  send(SetBody{.id = crate, .mass = 4});
  send(SetBody{.id = crate, .shape = shape(Box{})});
  send(ApplyImpulse{.id = crate, .impulse = {8, 0, 0}});
  EXPECT_NEAR(velocity(crate).x, 2, 1e-5);
  send(SetBody{.id = crate, .reset_mass = true});
  EXPECT_NEAR(world.inspect(crate)->mass, 1000, 0.1);
}

TEST_F(Bodies, ItTurnsAboutItsCentreOfMassAndReportsItsOrigin) {
  add_weightless({.id = crate, .angular_velocity = {0, pi, 0}, .center_of_mass = Vec3{1, 0, 0}});
  EXPECT_EQ(position(crate), Vec3{});
  run(1);
  EXPECT_LT(distance(position(crate), {2, 0, 0}), 0.01);
  const Vec3 before = position(crate);
  send(SetBody{.id = crate, .center_of_mass = Vec3{0, 3, 0}});
  EXPECT_LT(distance(position(crate), before), 1e-5);
}

TEST_F(Bodies, InertiaIsGivenAlongItsOwnAxesAndZeroIsInfinite) {
  add_weightless({.id = crate, .inertia = Vec3{2, 4, 0}, .inertia_rotation = axis_angle(z_axis, pi / 2)});
  send(ApplyImpulse{.id = crate, .angular_impulse = {4, 4, 4}});
  EXPECT_LT(distance(row(crate).angular_velocity, {1, 2, 0}), 1e-3);
}

TEST_F(Bodies, FixedRotationAndFixedPosition) {
  const Quat tilt = axis_angle(z_axis, 0.4F);
  add_floor();
  add_crate({.id = crate, .position = {0, 2, 0}, .rotation = tilt, .fixed_rotation = true});
  add_crate({.id = other, .position = {5, 2, 0}, .fixed_position = true});
  EXPECT_EQ(refused_field(SetBody{.id = crate, .fixed_position = true}), "fixed_position") << "nothing could move";
  send(ApplyImpulse{.id = other, .impulse = {9, 0, 0}, .angular_impulse = {0, 5, 0}});
  run(2);
  EXPECT_NEAR(dot(row(crate).rotation, tilt), 1, 1e-6);
  EXPECT_LT(position(crate).y, 0.7);
  EXPECT_EQ(position(other), (Vec3{5, 2, 0}));
  EXPECT_NEAR(row(other).angular_velocity.y, 3, 0.01);
  send(SetBody{.id = crate, .fixed_rotation = false});
  send(SetBody{.id = other, .fixed_position = false});
  run(2);
  EXPECT_NEAR(position(crate).y, 0.49, 0.025);
  EXPECT_NEAR(position(other).y, 0.49, 0.025);
}

TEST_F(Bodies, AThinWallStopsABulletWithOrWithoutTheFlag) {
  add_block(floor_id, {0.05F, 9, 9}, {});
  for (const int i : {0, 1}) {
    add(Sphere{0.05F},
        {.id = body_id(10 + i), .position = {-10, 0, real(i)}, .linear_velocity = {240, 0, 0}, .continuous = i == 1});
  }
  step(10);
  EXPECT_NEAR(position(body_id(10)).x, -0.1, 0.002);
  EXPECT_NEAR(position(body_id(11)).x, -0.1, 0.002);
}

struct Support : Bodies, testing::WithParamInterface<std::tuple<BodyType, int>> {};

TEST_P(Support, TakingItAwayWakesWhatRestsOnItAndNothingFarAway) {
  add_pedestal(std::get<0>(GetParam()));
  const std::array<Command, 7> edits{RemoveBody{other},
                                     SetBodyEnabled{other, false},
                                     SetBodyTransform{.id = other, .position = Vec3{-10, 4.5F, 0}},
                                     SetBody{.id = other, .shape = shape(Box{{0.1F, 0.1F, 0.1F}}, {1, 0.1F, 1})},
                                     SetBody{.id = other, .mask = 2},
                                     SetBody{.id = other, .sensor = true},
                                     SetBody{.id = other, .type = BodyType::dynamic}};
  ASSERT_EQ(refused_field(edits.at(std::get<1>(GetParam()))), "accepted");
  run(0.25F);
  EXPECT_NEAR(5.5 - position(crate).y, 0.34, 0.06);
  EXPECT_FALSE(world.awake(far_away));
}
INSTANTIATE_TEST_SUITE_P(Edits, Support, testing::Combine(testing::Values(fixed, kinematic), testing::Range(0, 7)));

TEST_F(Bodies, AWholeStackFallsWhenItsBaseGoes) {
  add_floor();
  for (int i = 0; i < 5; ++i) add_crate({.id = body_id(10 + i), .position = {0, 0.5F + real(i), 0}});
  run(4);
  ASSERT_EQ(world.awake_body_count(), 0);
  send(RemoveBody{body_id(10)});
  run(2);
  EXPECT_NEAR(position(body_id(14)).y, 3.5, 0.1);
}

TEST_F(Bodies, RemovingALevelWideBodyWakesOnlyWhatTouchesIt) {
  add_pedestal(fixed);
  add(grid(30, 10, [](float x, float) { return x > 25 ? 30.0F : -5.0F; }), {.id = zone, .type = fixed});
  run(2);
  send(RemoveBody{zone});
  step();
  EXPECT_EQ(world.awake_body_count(), 0);
}

TEST_F(Bodies, ATeleportPushesAndCarriesNothing) {
  add_pedestal(kinematic);
  send(SetBodyTransform{.id = other, .position = Vec3{0.3F, 4.5F, 0}});
  add(Box{}, {.id = zone, .type = kinematic, .position = {15, 0.5F, 0}});
  send(SetBodyTransform{.id = zone, .position = Vec3{25, 0.5F, 0}});
  run(0.5F);
  EXPECT_NEAR(position(crate).x, 0, 0.005);
  EXPECT_NEAR(position(far_away).x, 20, 0.005);
}

TEST_F(Bodies, AKinematicMoveCarriesPushesAndStops) {
  add_pedestal(kinematic);
  add(Box{}, {.id = zone, .type = kinematic, .position = {18, 0.5F, 0}});
  for (int i = 1; i <= 180; ++i) {
    send(MoveKinematic{.id = other, .position = Vec3{real(i) / 60, 4.5F, 0}});
    send(MoveKinematic{.id = zone, .position = Vec3{18 + real(i) / 60, 0.5F, 0}});
    step();
  }
  EXPECT_NEAR(velocity(crate).x, 1, 0.03);
  EXPECT_NEAR(position(far_away).x, 22, 0.1);
  run(1);
  EXPECT_NEAR(position(other).x, 3, 1e-3);
  EXPECT_EQ(velocity(other), Vec3{});
}

TEST_F(Bodies, AKinematicMoveArrivesHoweverFarOrNear) {
  add(Compound{{{.shape = shape(Box{}), .position = {2, 0, 0}}}}, {.id = crate, .type = kinematic});
  for (const Pose& to : {Pose{{500, 0, 0}, axis_angle(y_axis, 3)}, Pose{{500, 1e-3F, 0}, axis_angle(y_axis, 3.002F)}}) {
    send(MoveKinematic{crate, to.position, to.rotation});
    step();
    EXPECT_LT(distance(position(crate), to.position), 5e-4);
    EXPECT_LT(distance(rotate(row(crate).rotation, x_axis), rotate(to.rotation, x_axis)), 5e-4);
  }
}

TEST_F(Bodies, TheLastOfAMoveATeleportAndAVelocityWins) {
  add(Box{}, {.id = crate, .type = kinematic});
  send(MoveKinematic{.id = crate, .position = Vec3{1, 0, 0}});
  send(SetBodyTransform{.id = crate, .position = Vec3{0, 5, 0}});
  step(2);
  EXPECT_EQ(position(crate), (Vec3{0, 5, 0}));
  send(MoveKinematic{.id = crate, .position = Vec3{1, 5, 0}});
  send(SetBodyVelocity{.id = crate, .linear = Vec3{0, 0, 1}});
  run(1);
  EXPECT_LT(distance(position(crate), {0, 5, 1}), 1e-3);
}

TEST_F(Bodies, AKinematicBodyKeepsEvenASlowVelocity) {
  add(Box{}, {.id = crate, .type = kinematic, .linear_velocity = {0.01F, 0, 0}});
  run(10);
  EXPECT_NEAR(position(crate).x, 0.1, 1e-3);
  EXPECT_EQ(position(crate).y, 0);
}

TEST_F(Bodies, ADisabledBodyComesBackAsItWas) {
  add_crate({.id = crate, .linear_velocity = {1, 2, 3}, .angular_velocity = {0, 1, 0}});
  step(5);
  const BodyRow before = row(crate);
  for (int i = 0; i < 2; ++i) send(SetBodyEnabled{crate, false});
  run(1);
  EXPECT_EQ(world.row(crate), nullptr);
  EXPECT_FALSE(world.raycast({before.position + y_axis * 3}));
  for (int i = 0; i < 2; ++i) send(SetBodyEnabled{crate, true});
  EXPECT_EQ(row(crate), before);
  step();
  EXPECT_GT(position(crate).x, before.position.x);
}

TEST_F(Bodies, ADisabledBodyTakesEditsForItsReturn) {
  add_weightless({.id = crate});
  send(SetBodyEnabled{crate, false});
  send(SetBodyTransform{.id = crate, .position = Vec3{7, 0, 0}});
  send(SetBodyVelocity{.id = crate, .linear = Vec3{0, 0, 1}});
  send(SetBody{.id = crate, .shape = shape(Sphere{2})});
  run(1);
  send(SetBodyEnabled{crate, true});
  EXPECT_NEAR(world.raycast({{7, 5, 0}}).value().distance, 3, 1e-3);
  run(1);
  EXPECT_LT(distance(position(crate), {7, 0, 1}), 1e-3);
}

TEST_F(Bodies, ItChangesBetweenAllThreeTypes) {
  add_crate({.id = crate, .type = fixed});
  EXPECT_EQ(world.row(crate), nullptr);
  send(SetBody{.id = crate, .type = BodyType::dynamic});
  run(1);
  EXPECT_NEAR(velocity(crate).y, -gravity, 1e-3);
  EXPECT_NEAR(world.inspect(crate)->mass, 10, 1e-4);
  send(SetBody{.id = crate, .type = kinematic});
  send(SetBodyVelocity{.id = crate, .linear = Vec3{1, 0, 0}});
  run(1);
  EXPECT_EQ(velocity(crate), x_axis);
  const Vec3 last = position(crate);
  send(SetBody{.id = crate, .type = fixed});
  run(1);
  EXPECT_EQ(world.row(crate), nullptr);
  EXPECT_EQ(world.inspect(crate)->body.position, last);
}

TEST_F(Bodies, BothMasksMustAgreeForAnyNumberOfFilters) {
  add(Box{{100, 0.5F, 100}}, {.id = floor_id, .type = fixed, .position = {0, -0.5F, 0}, .mask = ~2U});
  for (std::uint32_t i = 0; i < 300; ++i) {
    const Vec3 at{static_cast<float>(2 * (i % 20)), 0.6F, std::floor(static_cast<float>(i) / 20) * 2};
    add_crate({.id = BodyId{10 + i}, .position = at, .layer = 1U << (1 + i % 31), .mask = i});
  }
  run(1);
  for (std::uint32_t i = 0; i < 300; ++i) EXPECT_EQ(position(BodyId{10 + i}).y > 0, i % 2 == 1 && i % 31 != 0) << i;
}

TEST_F(Bodies, FiltersAreGivenBackWhenNoBodyUsesThem) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  for (std::uint32_t i = 0; i < 70000; ++i) send(SetBody{.id = crate, .mask = 2 * i + 1});
  run(1);
  EXPECT_GT(position(crate).y, 0.4);
}

TEST(Capacity, TheDefaultsHoldThousandsOfBoxesFaceToFace) {
  Stage stage(WorldSettings{});
  stage.add_floor();
  const ShapeId cube = stage.shape(Box{});
  for (int i = 0; i < 15 * 15 * 15; ++i) {
    const Vec3 at{real(i % 15), 0.5F + real(i / 225), real(i / 15 % 15)};
    stage.send(AddBody{.id = body_id(10 + i), .shape = cube, .position = at});
  }
  for (int i = 0; i < 2; ++i) EXPECT_FALSE(stage.world.step().contacts_overflowed);
}

TEST(Capacity, EveryOverflowNamesMaxContacts) {
  Stage stage({.max_bodies = 1024, .max_contacts = 100});
  stage.add_floor();
  for (int i = 0; i < 500; ++i) {
    stage.add_crate({.id = body_id(10 + i), .position = {2 * real(i % 25), 0.5F, 2 * real(i / 25)}});
  }
  for (int i = 0; i < 2; ++i) {
    const StepReport report = stage.world.step();
    EXPECT_TRUE(report.contacts_overflowed);
    EXPECT_NE(report.warning.find("max_contacts"), std::string_view::npos);
  }
}

TEST(Capacity, AFullWorldRefusesAndChurnIsHarmless) {
  Stage stage({.max_bodies = 64});
  const ShapeId cube = stage.shape(Box{});
  const auto box = [&](int i) { return AddBody{.id = body_id(i), .shape = cube, .position = {2 * real(i), 0, 0}}; };
  for (int i = 1; i <= 64; ++i) stage.send(box(i));
  EXPECT_NE(stage.refused_field(box(65)), "accepted");
  EXPECT_NE(stage.refused_field(AddCharacter{.id = body_id(65)}), "accepted");
  for (int i = 0; i < 5000; ++i) {
    stage.send(RemoveBody{body_id(1)});
    stage.send(box(1));
    stage.send(SetBodyEnabled{body_id(2), i % 2 == 1});
    stage.send(SetBody{.id = body_id(3), .type = i % 2 == 0 ? fixed : kinematic});
  }
  stage.step();
  EXPECT_EQ(stage.world.moving_body_count(), 64);
}

}  // namespace
}  // namespace plinth::test
