// Contact and sensor events. Stage itself checks that every pair's begins and ends alternate.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Contacts : testing::Test, Stage {
  void add_sleeping_reporter() {
    add_floor();
    add_crate({.id = crate, .position = {0, 0.6F, 0}, .report_contacts = true});
    run(3);
    ASSERT_FALSE(world.awake(crate));
    ASSERT_EQ(take_events(), "contact-begin 1 3");
  }
};

TEST_F(Contacts, AreOptInAndOneSideIsEnough) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.6F, 0}});
  run(0.3F);
  EXPECT_EQ(take_events(), "");
  add_crate({.id = other, .position = {0, 1.6F, 0}, .report_contacts = true});
  run(1);
  EXPECT_EQ(take_events(), "contact-begin 3 4");
}

TEST_F(Contacts, StayComesEveryStepWhileAwakeAndImpliesTheRest) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .report_stay = true});
  step(3);
  EXPECT_EQ(take_events(), "contact-begin 1 3, contact-stay 1 3, contact-stay 1 3");
  run(2);
  take_events();
  step();
  EXPECT_EQ(take_events(), "");
}

TEST_F(Contacts, CarryThePointTheNormalFromTheLowerIdAndTheImpulse) {
  add_block(other, {5, 0.5F, 5}, {0, -0.5F, 0});
  for (const BodyId id : {zone, crate}) {
    const Vec3 at{id == crate ? -2.0F : 2.0F, 1, 1};
    add(Sphere{}, {.id = id,
                   .position = at,
                   .linear_velocity = {0, -3, 0},
                   .mass = 10,
                   .gravity_scale = 0,
                   .report_contacts = true});
  }
  run(0.5F);
  ASSERT_EQ(events.size(), 2);
  for (const Event& event : events) {
    const bool ball_first = event.a == crate;
    EXPECT_LT(distance(event.point, {ball_first ? -2.0F : 2.0F, 0, 1}), 0.06);
    EXPECT_LT(distance(event.normal, ball_first ? -y_axis : y_axis), 1e-3);
    EXPECT_NEAR(event.impulse, 30, 1);
  }
}

TEST_F(Contacts, SleepIsNotSeparation) {
  add_sleeping_reporter();
  send(ApplyImpulse{.id = crate, .impulse = {1, 0, 0}});
  run(2);
  EXPECT_EQ(take_events(), "");
  send(SetBodyVelocity{.id = crate, .linear = Vec3{0, 5, 0}});
  step(5);
  EXPECT_EQ(take_events(), "contact-end 1 3");
}

TEST_F(Contacts, AStackWokenFromAboveKeepsItsPairs) {
  add_floor();
  for (int i = 0; i < 4; ++i)
    add_crate({.id = body_id(10 + i), .position = {0, 0.5F + real(i), 0}, .report_contacts = true});
  run(3);
  ASSERT_EQ(world.awake_body_count(), 0);
  take_events();
  add_crate({.id = body_id(20), .position = {0, 4.6F, 0}});
  run(3);
  EXPECT_EQ(take_events(), "contact-begin 13 20");
}

TEST_F(Contacts, ManyTrianglesOrChildrenAreOnePair) {
  add(grid(10, 0.5F), {.id = floor_id, .type = fixed});
  add(Sphere{0.3F}, {.id = crate, .position = {-8, 0.3F, 0.1F}, .linear_velocity = {4, 0, 0}, .report_contacts = true});
  const ShapeId leg = shape(Sphere{0.2F});
  add(Compound{{{leg, x_axis}, {leg, -x_axis}, {leg, z_axis}}},
      {.id = other, .position = {0, 0.3F, 5}, .linear_velocity = {2, 0, 0}, .report_contacts = true});
  run(3);
  EXPECT_EQ(take_events(), "contact-begin 1 3, contact-begin 1 4");
}

TEST_F(Contacts, SubstepsDoNotRepeatEvents) {
  send(SetWorld{.substeps = 4});
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .report_stay = true});
  step(2);
  EXPECT_EQ(take_events(), "contact-begin 1 3, contact-stay 1 3");
}

TEST_F(Contacts, ABulletThatBouncesWithinOneStepBeginsAndEnds) {
  add_block(floor_id, {0.05F, 5, 5}, {});
  add(Sphere{0.05F}, {.id = crate,
                      .position = {-10, 0, 0},
                      .linear_velocity = {240, 0, 0},
                      .restitution = 1,
                      .continuous = true,
                      .report_contacts = true});
  step(10);
  EXPECT_EQ(take_events(), "contact-begin 1 3, contact-end 1 3");
}

struct Parting : Contacts, testing::WithParamInterface<std::tuple<BodyId, int>> {};

TEST_P(Parting, AnEditToEitherSideEndsASleepingPairInTheNextStep) {
  add_sleeping_reporter();
  const BodyId id = std::get<0>(GetParam());
  const std::array<Command, 5> edits{RemoveBody{id}, SetBodyEnabled{id, false},
                                     SetBodyTransform{.id = id, .position = Vec3{0, 50, 0}},
                                     SetBody{.id = id, .mask = 0}, SetBody{.id = id, .shape = shape(Sphere{0.1F})}};
  ASSERT_EQ(refused_field(edits.at(std::get<1>(GetParam()))), "accepted");
  step();
  EXPECT_EQ(take_events(), "contact-end 1 3");
}
INSTANTIATE_TEST_SUITE_P(Edits, Parting, testing::Combine(testing::Values(floor_id, crate), testing::Range(0, 5)));

TEST_F(Contacts, EditsThatKeepThemTouchingSayNothing) {
  add_sleeping_reporter();
  send(SetBodyTransform{.id = crate, .position = position(crate) + Vec3{3, 0, 0}});
  send(SetBody{.id = crate, .shape = shape(Box{{1, 0.5F, 1}}), .mass = 3, .friction = 1, .layer = 3});
  send(SetBody{.id = floor_id, .type = kinematic});
  run(1);
  EXPECT_EQ(take_events(), "");
}

TEST_F(Contacts, AReusedIdEndsBeforeItBegins) {
  add_sleeping_reporter();
  send(RemoveBody{crate});
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .report_contacts = true});
  step(2);
  EXPECT_EQ(take_events(), "contact-end 1 3, contact-begin 1 3");
  send(SetBodyEnabled{crate, false});
  send(SetBodyEnabled{crate, true});
  step(2);
  EXPECT_EQ(take_events(), "contact-end 1 3, contact-begin 1 3");
}

TEST_F(Contacts, ReportingCanBeSwitchedWithoutLeavingAPairHalfOpen) {
  add_sleeping_reporter();
  send(SetBody{.id = crate, .report_contacts = false});
  step(2);
  send(SetBodyTransform{.id = crate, .position = Vec3{0, 1, 0}});
  run(3);
  EXPECT_EQ(take_events(), "contact-end 1 3");
  send(SetBody{.id = floor_id, .report_contacts = true});
  step(2);
  EXPECT_EQ(take_events(), "contact-begin 1 3");
}

TEST_F(Contacts, EventsOutlastTheCommandsThatAnswerThem) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .report_contacts = true});
  step();
  const std::span<const Event> view = world.events();
  send(RemoveBody{crate});
  ASSERT_EQ(world.events().size(), 1);
  EXPECT_EQ(view[0], events[0]);
}

TEST(EventCap, SurplusIsCountedWarnedOfOnceAndLeavesNoPairHalfOpen) {
  for (const std::uint32_t cap : {0U, 10U}) {
    Stage stage({.max_bodies = 1024, .max_events_per_step = cap});
    stage.add_floor();
    for (int i = 0; i < 400; ++i) {
      stage.add_crate(
          {.id = body_id(10 + i), .position = {2 * real(i % 20), 0.5F, 2 * real(i / 20)}, .report_stay = true});
    }
    for (int i = 0; i < 3; ++i) {
      const StepReport report = stage.world.step();
      stage.invariants.check(stage.world);
      EXPECT_EQ(stage.world.events().size(), cap == 0 ? 400 : cap);
      EXPECT_EQ(report.dropped_events, cap != 0 && i == 0 ? 390 : 0) << "a pair whose begin was dropped has no stays";
      EXPECT_EQ(report.warning.find("max_events_per_step") != std::string_view::npos, cap != 0 && i == 0);
    }
    stage.send(RemoveBody{floor_id});
    stage.step();
    EXPECT_GE(std::ranges::count(stage.events, EventType::contact_end, &Event::type), 10);
  }
}

struct Sensors : testing::Test, Stage {
  Sensors() { add_floor(); }
  void add_zone(BodyType type = fixed) {
    add(Box{{2, 2, 2}}, {.id = zone, .type = type, .position = {0, 1, 0}, .gravity_scale = 0, .sensor = true});
  }
};

struct SensorTypes : Sensors, testing::WithParamInterface<BodyType> {};

TEST_P(SensorTypes, ASleeperStaysInside) {
  add_zone(GetParam());
  add_crate({.id = crate, .position = {0, 0.6F, 0}});
  run(4);
  EXPECT_FALSE(world.awake(crate));
  EXPECT_EQ(take_events(), "sensor-enter 5 3");
  send(SetBodyTransform{.id = crate, .position = Vec3{20, 0.5F, 0}});
  step();
  EXPECT_EQ(take_events(), "sensor-exit 5 3");
}

TEST_P(SensorTypes, ItSeesWhatItIsCreatedOverButNoStaticBodyOrSensor) {
  add_character({.id = hero, .position = {0, 0, 1.5F}});
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  add(Box{}, {.id = other, .type = kinematic, .position = {1.5F, 2, 0}});
  add(Sphere{0.2F}, {.id = body_id(6), .type = kinematic, .position = {-1.5F, 2, -1.5F}, .sensor = true});
  run(3);
  add_zone(GetParam());
  step();
  EXPECT_EQ(take_events(), "sensor-enter 5 2, sensor-enter 5 3, sensor-enter 5 4");
  run(3);
  EXPECT_EQ(take_events(), "");
  send(SetBodyTransform{.id = zone, .position = Vec3{0, 30, 0}});
  step();
  EXPECT_EQ(take_events(), "sensor-exit 5 2, sensor-exit 5 3, sensor-exit 5 4");
}
INSTANTIATE_TEST_SUITE_P(Each, SensorTypes, testing::Values(fixed, kinematic, BodyType::dynamic));

TEST_F(Sensors, AStaticOneHasNoRowAndKeepsNothingAwake) {
  add_zone();
  add_crate({.id = crate, .position = {0, 5, 0}, .report_contacts = true});
  run(4);
  EXPECT_EQ(take_events(), "sensor-enter 5 3, contact-begin 1 3");
  EXPECT_EQ(world.moving_body_count(), 1);
  EXPECT_EQ(world.awake_body_count(), 0);
}

TEST_F(Sensors, RemovingDisablingOrRefilteringEitherSideIsAnExit) {
  add_zone();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  for (const BodyId id : {zone, crate}) {
    run(2);
    send(SetBodyEnabled{id, false});
    step();
    send(SetBodyEnabled{id, true});
    run(2);
    send(SetBody{.id = id, .layer = 0});
    step();
    EXPECT_EQ(take_events(), "sensor-enter 5 3, sensor-exit 5 3, sensor-enter 5 3, sensor-exit 5 3");
    send(SetBody{.id = id, .layer = 1});
  }
  run(2);
  send(RemoveBody{zone});
  step();
  EXPECT_EQ(take_events(), "sensor-enter 5 3, sensor-exit 5 3");
}

TEST_F(Sensors, AVisitorThatTurnsStaticLeaves) {
  add_zone();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  run(2);
  send(SetBody{.id = crate, .type = fixed});
  step();
  EXPECT_EQ(take_events(), "sensor-enter 5 3, sensor-exit 5 3");
}

TEST_F(Sensors, ABodyThatBecomesOneTradesItsContactsForVisitors) {
  add(Box{}, {.id = zone, .type = fixed, .position = {0, 0.5F, 0}, .report_contacts = true});
  add_crate({.id = crate, .position = {0, 1.5F, 0}});
  run(2);
  send(SetBody{.id = zone, .sensor = true});
  run(2);
  EXPECT_EQ(take_events(), "contact-begin 3 5, contact-end 3 5, sensor-enter 5 3");
}

TEST_F(Sensors, AMovingOneSweepsOverSleepersWithoutMovingThem) {
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  run(2);
  const BodyRow before = row(crate);
  add(Box{}, {.id = zone, .type = kinematic, .position = {-3, 0.5F, 0}, .linear_velocity = {3, 0, 0}, .sensor = true});
  run(2);
  EXPECT_EQ(take_events(), "sensor-enter 5 3, sensor-exit 5 3");
  EXPECT_EQ(row(crate), before);
}

TEST_F(Sensors, AContinuousBodyThatCrossesInOneStepEntersAndExits) {
  add(Box{{0.05F, 2, 2}}, {.id = zone, .type = fixed, .position = {0, 5, 0}, .sensor = true});
  add_block(other, {0.1F, 2, 2}, {10, 5, 0});
  add(Box{{0.05F, 2, 2}}, {.id = body_id(6), .type = fixed, .position = {11, 5, 0}, .sensor = true});
  add(Sphere{0.05F}, {.id = crate, .position = {-12.5F, 5, 0}, .linear_velocity = {300, 0, 0}, .continuous = true});
  step(10);
  EXPECT_EQ(take_events(), "sensor-enter 5 3, sensor-exit 5 3") << "and not the one behind the wall";
}

TEST_F(Sensors, SoDoesAContinuousKinematicOne) {
  add(Box{{0.05F, 2, 2}}, {.id = zone, .type = fixed, .sensor = true});
  add(Sphere{0.05F}, {.id = crate, .type = kinematic, .position = {-2, 0, 0}, .continuous = true});
  send(MoveKinematic{crate, Vec3{2, 0, 0}});
  step(3);
  EXPECT_EQ(take_events(), "sensor-enter 5 3, sensor-exit 5 3");
}

TEST_F(Sensors, OneThatIsAMeshSeesWhatReachesThroughItFromBehind) {
  add(grid(3, 3), {.id = zone, .type = fixed, .position = {0, 0.2F, 0}, .sensor = true});
  add_crate({.id = crate, .gravity_scale = 0});
  step();
  EXPECT_EQ(take_events(), "sensor-enter 5 3");
}

TEST_F(Sensors, ATeleportAcrossOneIsNotACrossing) {
  add_zone();
  add(Sphere{0.1F}, {.id = crate, .position = {-9, 1, 0}, .gravity_scale = 0, .continuous = true});
  step();
  send(SetBodyTransform{.id = crate, .position = Vec3{9, 1, 0}});
  step(2);
  EXPECT_EQ(take_events(), "");
}

TEST_F(Sensors, AnAttachedOneFollowsItsOwnerAndDoesNotReportIt) {
  add_character({.id = hero});
  add(Sphere{1}, {.id = zone, .type = kinematic, .position = {0, 0.9F, 1}, .sensor = true, .attached_to = hero});
  add_crate({.id = crate, .position = {4, 0.5F, 1.5F}});
  send(MoveCharacter{hero, {4, 0, 0}});
  run(2);
  EXPECT_EQ(take_events(), "sensor-enter 5 3, sensor-exit 5 3");
  EXPECT_LT(distance(position(zone), position(hero) + z_axis), 1e-3);
  send(RemoveBody{hero});
  step(2);
  EXPECT_EQ(take_events(), "");
}

}  // namespace
}  // namespace plinth::test
