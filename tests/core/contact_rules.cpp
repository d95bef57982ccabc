// Pair rules, one-way bodies, locked axes, sleep by command, and the surfaces of contacts.
#include <gtest/gtest.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Rules : testing::Test, Stage {
  void add_ledge(Geometry geometry, Quat rotation = {}) {
    add(std::move(geometry),
        {.id = other, .type = fixed, .position = {0, 2, 0}, .rotation = rotation, .one_way = y_axis});
  }
};

TEST_F(Rules, APairPassesThroughWithoutEventsUntilItIsSetAgain) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  add_crate({.id = other, .position = {0, 1.5F, 0}, .report_contacts = true});
  run(2);
  ASSERT_EQ(take_events(), "contact-begin 3 4");
  send(SetPairCollision{other, crate, false});
  run(2);
  EXPECT_EQ(take_events(), "contact-end 3 4, contact-begin 1 4");
  EXPECT_NEAR(position(other).y, 0.5, 0.01);
  EXPECT_EQ(world.pair_rules().size(), 1);
  send(SetPairCollision{crate, other, true});
  run(2);
  EXPECT_GT(distance(position(crate), position(other)), 0.98);
}

TEST_F(Rules, APairRuleEndsWithEitherBodyAndLeavesNoTraceInTheHash) {
  add_crate({.id = crate});
  add_crate({.id = other, .position = {3, 0, 0}});
  const std::uint64_t hash = world.hash();
  send(SetPairCollision{crate, other, false});
  EXPECT_NE(world.hash(), hash);
  const Snapshot ruled = Snapshot::from_bytes(world.save().to_bytes());
  send(RemoveBody{other});
  add_crate({.id = other, .position = {3, 0, 0}});
  EXPECT_TRUE(world.pair_rules().empty());
  EXPECT_EQ(world.hash(), hash);
  world.restore(ruled);
  EXPECT_EQ(world.pair_rules().size(), 1);
  EXPECT_EQ(refused_field(SetPairCollision{crate, crate, false}), "b");
  EXPECT_EQ(refused_field(SetPairCollision{zone, crate, false}), "a");
}

TEST_F(Rules, AnIgnoredBulletIsNotStoppedOrSensed) {
  add_block(floor_id, {0.05F, 2, 2}, {5, 0, 0});
  add(Box{}, {.id = zone, .type = fixed, .position = {8, 0, 0}, .sensor = true});
  add(Sphere{0.05F}, {.id = crate, .linear_velocity = {200, 0, 0}, .continuous = true});
  send(SetPairCollision{crate, floor_id, false});
  send(SetPairCollision{crate, zone, false});
  step(6);
  EXPECT_GT(position(crate).x, 15);
  EXPECT_EQ(take_events(), "");
}

TEST(OneWay, LetsABodyUpThroughAndCatchesItOnTop) {
  for (const Geometry& ledge : {Geometry(Box{{3, 0.05F, 3}}), Geometry(Box{{3, 0.4F, 3}}), Geometry(grid(3, 1))}) {
    for (const float speed : {8.0F, 20.0F}) {
      Stage stage;
      const float top = std::holds_alternative<Box>(ledge) ? std::get<Box>(ledge).half_extents.y : 0;
      stage.add(ledge, {.id = other, .type = fixed, .position = {0, 2, 0}, .one_way = y_axis});
      stage.add_crate({.id = crate, .position = {0, 0.5F, 0}, .linear_velocity = {0, speed, 0}});
      stage.run(0.6F);
      EXPECT_NEAR(stage.velocity(crate).y, speed - 0.6 * gravity, 0.01) << top;
      stage.run(5);
      EXPECT_NEAR(stage.position(crate).y, 2.5 + top, 0.01) << top;
    }
  }
}

TEST_F(Rules, ABodyThatDoesNotGetClearOfAOneWayLedgeFallsBack) {
  add_floor();
  add_ledge(Box{{3, 0.05F, 3}});
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .linear_velocity = {0, 6, 0}});
  run(2);
  EXPECT_NEAR(position(crate).y, 0.5, 0.01);
}

TEST_F(Rules, AOneWayBodyTurnsWithItsDirectionAndItsSidesStopNothing) {
  send(SetWorld{.gravity = Vec3{}});
  add_ledge(Box{{1, 1, 1}}, axis_angle(z_axis, pi / 2));
  add_crate({.id = crate, .position = {-4, 2, 0}, .linear_velocity = {5, 0, 0}});
  add_crate({.id = zone, .position = {0, 2, -4}, .linear_velocity = {0, 0, 5}});
  run(2);
  EXPECT_NEAR(position(crate).x, -1.5, 0.01);
  EXPECT_NEAR(position(zone).z, 6, 0.01);
}

TEST_F(Rules, LockedAxesHoldThroughImpulsesAndContacts) {
  add_block(floor_id, {50, 0.5F, 50}, {0, -0.5F, 0}, axis_angle(x_axis, 0.3F));
  add_crate({.id = crate, .position = {0, 2, 0}, .locked_axes = {Axis::z, Axis::turn_x, Axis::turn_y}});
  add_crate({.id = other, .position = {1, 1.5F, -4}, .linear_velocity = {0, 1, 8}});
  send(ApplyImpulse{.id = crate, .impulse = {20, 0, 20}, .point = Vec3{0.3F, 2.4F, 0.2F}});
  EXPECT_NEAR(row(crate).angular_velocity.z, -20 * 0.4 / (10.0 / 6), 1e-3);
  for (const BodyRow& each : follow(crate, 4)) {
    ASSERT_EQ(each.position.z, 0);
    ASSERT_NEAR(std::hypot(each.rotation.x, each.rotation.y), 0, 1e-6);
  }
  EXPECT_NEAR(position(crate).y, 0.5 + 0.5 * std::tan(0.3) + 0.5 / std::cos(0.3) - 0.5, 0.01);
  EXPECT_FALSE(world.awake(crate));
}

TEST_F(Rules, ABodyLockedAlongAnAxisIsAWallThatWay) {
  send(SetWorld{.gravity = Vec3{}});
  add_crate({.id = crate, .locked_axes = {Axis::x}});
  add_crate({.id = other, .position = {-2, 0, 0}, .linear_velocity = {5, 0, 0}});
  run(1);
  EXPECT_NEAR(position(other).x, -1, 0.02);
  send(SetBody{.id = crate, .locked_axes = std::vector<Axis>{}});
  send(SetBodyVelocity{.id = other, .linear = Vec3{5, 0, 0}});
  run(1);
  EXPECT_NEAR(velocity(crate).x, 2.5, 0.1);
}

TEST_F(Rules, SleepByCommandTakesInWhatTouchesAndWhatIsJoined) {
  add_crate({.id = hero, .position = {0, 10, 0}});
  add_crate({.id = crate, .position = {0, 11, 0}});
  add_crate({.id = other, .position = {3, 10, 0}});
  add_crate({.id = zone, .position = {9, 10, 0}});
  send(AddJoint{.id = joint_id, .type = JointType::fixed, .body = hero, .connected = other});
  send(SetBodyAwake{crate, false});
  run(0.5F);
  EXPECT_EQ(world.awake_body_count(), 1);
  EXPECT_EQ(position(other).y, 10);
  send(SetBodyAwake{other, true});
  run(0.5F);
  EXPECT_NEAR(position(hero).y, 10 - gravity / 8, 0.03);
  EXPECT_NEAR(position(crate).y, 11 - gravity / 8, 0.1);
  add_floor();
  EXPECT_EQ(refused_field(SetBodyAwake{floor_id, false}), "id");
}

TEST_F(Rules, ContactsTellTheSurfacesOfTrianglesAndChildren) {
  Mesh ground = grid(4, 4);
  ground.surfaces = {1, 1, 2, 2, 3, 3, 4, 4};
  add(ground, {.id = other, .type = fixed});
  const ShapeId ball = shape(Sphere{0.2F});
  add(Compound{{{.shape = ball, .surface = 40}, {.shape = ball, .position = {0, 1, 0}}}},
      {.id = crate, .position = {2, 0.3F, -2}, .report_contacts = true, .surface = 9});
  while (world.events().empty() && world.step_count() < 60) step();
  ASSERT_EQ(world.event_surfaces().size(), 1);
  EXPECT_EQ(world.event_surfaces()[0], (EventSurfaces{40, 3}));
}

}  // namespace
}  // namespace plinth::test
