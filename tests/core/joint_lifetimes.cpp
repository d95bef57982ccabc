// Joints as their bodies change, come and go, and the assemblies that they make.
#include <gmock/gmock.h>

#include "core/rates.hpp"

namespace plinth::test {
namespace {

JointId joint_number(int number) { return JointId{static_cast<std::uint32_t>(number)}; }

struct Linkage : AtEachRate {
  /// Bodies and joints 10 to 14, asleep below a hook at y = 10.
  void hang_chain(BodyId hook = {}) {
    for (int i = 0; i < 5; ++i) {
      add(Box{{0.05F, 0.25F, 0.05F}},
          {.id = body_id(10 + i), .position = {0, 9.75F - 0.5F * real(i), 0}, .mass = 1, .linear_damping = 0});
      send(AddJoint{.id = joint_number(10 + i),
                    .body = body_id(10 + i),
                    .connected = i == 0 ? hook : body_id(9 + i),
                    .anchor = {0, 0.25F, 0}});
    }
    run(2);
    ASSERT_EQ(world.awake_body_count(), 0);
  }
  [[nodiscard]] float drop_of_last_link() const { return 7.75F - position(body_id(14)).y; }

  void add_ball(BodyId id, Vec3 at) {
    add(Sphere{}, {.id = id, .position = at, .linear_damping = 2, .gravity_scale = 0});
  }
  void tie(int number, BodyId body, BodyId connected, bool collide = false) {
    send(AddJoint{.id = joint_number(number),
                  .type = JointType::distance,
                  .body = body,
                  .connected = connected,
                  .limits = Interval{0, 50},
                  .collide_connected = collide});
  }
  /// Puts two balls inside each other and sees whether they part.
  bool collide(BodyId a, BodyId b) {
    send(SetBodyTransform{a, Vec3{0, 0, 0}});
    send(SetBodyTransform{b, Vec3{0.2F, 0, 0}});
    run(2);
    return distance(position(a), position(b)) > 0.9F;
  }
};
INSTANTIATE_TEST_SUITE_P(Hz, Linkage, rates, testing::PrintToStringParamName());

TEST_P(Linkage, RemovingAJointWakesItsBodies) {
  hang_chain();
  send(RemoveJoint{joint_number(12)});
  run(0.5F);
  EXPECT_NEAR(drop_of_last_link(), 1.27, 0.1);
}

TEST_P(Linkage, RemovingABodyRemovesItsJointsAndANewOneDoesNotInheritThem) {
  hang_chain();
  send(RemoveBody{body_id(12)});
  EXPECT_THAT(world.joints(),
              testing::ElementsAre(joint(joint_number(10)), joint(joint_number(11)), joint(joint_number(14))));
  add(Box{}, {.id = body_id(12), .type = fixed, .position = {5, 0, 0}});
  run(0.5F);
  EXPECT_NEAR(position(body_id(11)).y, 9.25, 0.03);
  EXPECT_NEAR(drop_of_last_link(), 1.27, 0.1);
  EXPECT_EQ(refused_field(RemoveJoint{joint_number(13)}), "id");
  EXPECT_EQ(take_events(), "");
}

TEST_P(Linkage, DisablingABodySuspendsItsJoints) {
  add_block(other, {0.1F, 0.1F, 0.1F}, {0, 10.1F, 0});
  hang_chain(other);
  send(SetBodyEnabled{other, false});
  run(0.5F);
  EXPECT_NEAR(drop_of_last_link(), gravity / 4 * (0.5 + 0.25 / hz), 0.002);
  EXPECT_TRUE(world.contains(joint_number(10)));
  send(SetBodyEnabled{body_id(10), false});
  send(SetBodyEnabled{other, true});
  step();
  send(SetBodyEnabled{body_id(10), true});
  run(3);
  EXPECT_NEAR(drop_of_last_link(), 0, 0.05);
}

TEST_P(Linkage, MovingAnAnchorInAnyWayWakesTheChain) {
  add(Box{{0.1F, 0.1F, 0.1F}}, {.id = other, .type = kinematic, .position = {0, 12, 0}});
  hang_chain(other);
  for (const auto& [command, drop] : std::initializer_list<std::pair<Command, float>>{
           {MoveKinematic{other, Vec3{0, 11.9F, 0}}, 0.1F},
           {SetBodyTransform{other, Vec3{0, 12.5F, 0}}, -0.5F},
           {SetJoint{.id = joint_number(10), .connected_anchor = Vec3{0, -1.5F, 0}}, -1},
           {SetJoint{.id = joint_number(14), .anchor = Vec3{0, 0.75F, 0}}, -0.5F}}) {
    ASSERT_EQ(refused_field(command), "accepted");
    run(4);
    EXPECT_NEAR(drop_of_last_link(), drop, 0.04);
  }
}

TEST_P(Linkage, ATeleportedStaticAnchorTakesTheChainAlong) {
  add_block(other, {0.1F, 0.1F, 0.1F}, {0, 12, 0});
  hang_chain(other);
  send(SetBodyTransform{other, Vec3{0, 13, 0}});
  run(3);
  EXPECT_NEAR(drop_of_last_link(), -1, 0.05);
}

TEST_P(Linkage, AMotorOrNewLimitsWakeASleepingDoor) {
  add_crate({.id = crate});
  send(AddJoint{.id = joint_id, .type = JointType::hinge, .body = crate, .anchor = {-0.5F, 0, 0}});
  run(2);
  send(SetJoint{.id = joint_id, .limits = Interval{0.5F, 2}});
  run(3);
  EXPECT_NEAR(joint().position, 0.5, 0.03);
  ASSERT_FALSE(world.awake(crate));
  send(SetJointMotor{.id = joint_id, .motor_speed = 1, .max_motor_force = 500});
  run(1);
  EXPECT_NEAR(joint().position, 1.5, 0.06);
}

TEST_P(Linkage, AnAnchorStaysPutWhenItsBodyChangesShapeOrType) {
  add_crate({.id = crate});
  send(AddJoint{.id = joint_id, .type = JointType::fixed, .body = crate, .anchor = y_axis});
  for (const SetBody& edit :
       {SetBody{.id = crate, .shape = shape(Compound{{{shape(Box{}), x_axis}}})},
        SetBody{.id = crate, .center_of_mass = z_axis}, SetBody{.id = crate, .type = fixed},
        SetBody{.id = crate, .type = kinematic}, SetBody{.id = crate, .type = BodyType::dynamic}}) {
    send(edit);
    run(1);
    EXPECT_LT(length(world.inspect(crate)->body.position), 0.03);
  }
}

TEST_P(Linkage, AnAssemblyFollowsItsJointsAsTheyComeAndGo) {
  add_ball(hero, {});
  add_ball(crate, {0, 5, 0});
  add_ball(other, {5, 0, 0});
  tie(1, hero, crate);
  EXPECT_TRUE(collide(hero, other));
  tie(2, other, crate);
  EXPECT_FALSE(collide(hero, other));
  tie(3, crate, other);
  send(RemoveJoint{joint_number(2)});
  EXPECT_FALSE(collide(hero, other)) << "a second joint still links them";
  send(RemoveBody{crate});
  run(2);
  EXPECT_GT(distance(position(hero), position(other)), 0.9) << "sleepers that overlap must wake and part";
}

TEST_P(Linkage, CollideConnectedASuspendedJointAndTheWorldAreNotLinks) {
  add_ball(hero, {});
  add_ball(crate, {0, 5, 0});
  add_ball(other, {5, 0, 0});
  tie(1, hero, {});
  tie(2, other, {});
  tie(3, hero, other, true);
  EXPECT_TRUE(collide(hero, other));
  tie(4, hero, crate);
  tie(5, other, crate);
  send(SetBodyEnabled{crate, false});
  EXPECT_TRUE(collide(hero, other));
  send(SetBodyEnabled{crate, true});
  send(RemoveJoint{joint_number(3)});
  EXPECT_FALSE(collide(hero, other));
}

TEST_P(Linkage, TwoDoorsPassThroughTheirStaticFrameAndNotEachOther) {
  add_block(floor_id, {3, 3, 3}, {});
  add_block(zone, {3, 3, 3}, {});
  add_ball(crate, {});
  add_ball(other, {2, 0, 0});
  for (const BodyId door : {crate, other}) {
    tie(static_cast<int>(door.value), door, floor_id);
    tie(static_cast<int>(door.value) + 10, door, zone);
  }
  EXPECT_TRUE(collide(crate, other));
  EXPECT_LT(length(position(crate)) + length(position(other)), 2);
  add_ball(hero, {0, 0, 2.9F});
  run(2);
  EXPECT_GT(position(hero).z, 3.4) << "the frame is still solid to others";
}

TEST_P(Linkage, JoiningTwoThatTouchEndsTheirContact) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  add_crate({.id = other, .position = {0, 1.5F, 0}, .report_contacts = true});
  run(2);
  tie(1, crate, other);
  step(2);
  EXPECT_EQ(take_events(), "contact-begin 3 4, contact-end 3 4");
}

TEST(JointRefusals, NameTheFieldAndChangeNothing) {
  Stage stage;
  stage.add_floor();
  stage.add_block(other, {1, 1, 1}, {9, 0, 0});
  stage.add_character({.id = hero, .position = {5, 0, 0}});
  stage.add_crate({.id = crate, .position = {0, 0.5F, 0}});
  stage.send(AddJoint{.id = joint_id, .body = crate});
  stage.run(2);
  const JointId id{2};
  using enum JointType;
  int index = 0;
  for (const auto& [command, field] : std::initializer_list<std::pair<Command, const char*>>{
           {AddJoint{.id = joint_id, .body = crate}, "id"},
           {AddJoint{.id = JointId{max_id + 1}, .body = crate}, "id"},
           {AddJoint{.id = id, .body = body_id(77)}, "body"},
           {AddJoint{.id = id, .body = hero}, "body"},
           {AddJoint{.id = id, .body = crate, .connected = body_id(77)}, "connected"},
           {AddJoint{.id = id, .body = crate, .connected = crate}, "connected"},
           {AddJoint{.id = id, .body = floor_id, .connected = other}, "body"},
           {AddJoint{.id = id, .body = floor_id}, "body"},
           {AddJoint{.id = id, .type = hinge, .body = crate, .axis = {}}, "axis"},
           {AddJoint{.id = id, .type = slider, .body = crate, .limits = Interval{1, -1}}, "limits"},
           {AddJoint{.id = id, .type = distance, .body = crate, .limits = Interval{-2, -1}}, "limits.*"},
           {AddJoint{.id = id, .type = hinge, .body = crate, .max_motor_force = -1}, "max_motor_force"},
           {AddJoint{.id = id, .type = six_axis, .body = crate, .axes = {{Axis::x}, {Axis::x}}}, "axes.*"},
           {SetJointMotor{.id = joint_id, .motor_speed = 1}, "id"},
           {SetJointMotor{.id = id}, "id"},
           {SetJoint{.id = id}, "id"},
           {SetJoint{.id = joint_id, .anchor = x_axis, .limits = Interval{1, 0}}, "limits"}}) {
    EXPECT_THAT(stage.refused_field(command), testing::MatchesRegex(field)) << "case " << index;
    ++index;
  }
}

TEST(ImpossibleJoints, TheirLoadsDoNotRunAway) {
  Stage stage;
  stage.add_crate({.id = crate, .mass = 1000});
  stage.add_crate({.id = other, .position = {2, 0, 0}});
  constexpr JointType hinge = JointType::hinge;
  stage.send(AddJoint{.id = JointId{1}, .body = crate, .anchor = {-1, 1, 0}});
  stage.send(AddJoint{JointId{2}, hinge, other, crate, {-1, 0, 1}, {1, 2, 3}});
  stage.send(AddJoint{JointId{3}, hinge, other, {}, {3, 0, 1}, x_axis, Vec3{100, 0, 0}});
  for (int i = 0; i < 600; ++i) {
    stage.step();
    for (const JointRow& joint : stage.world.joints()) ASSERT_LT(joint.force + joint.torque, 1e15) << "step " << i;
  }
}

TEST(ImpossibleJoints, AConeDoesNotHangOnABodyThatOverflows) {
  Stage stage({.max_bodies = 16, .substeps = 4});
  stage.add_crate({.id = crate, .angular_velocity = {100, 50, 0}, .mass = 1, .inertia = Vec3{1e-6F, 1, 1}});
  stage.send(AddJoint{JointId{1}, JointType::hinge, crate, {}, {1, 1, 0}, y_axis, Vec3{0, 0, 1000}});
  stage.send(AddJoint{JointId{2}, JointType::cone_twist, crate, {}, {-1000, 0, 1}, {1, 2, 3}});
  stage.step(30);
  EXPECT_TRUE(std::isfinite(length(stage.position(crate))));
}

}  // namespace
}  // namespace plinth::test
