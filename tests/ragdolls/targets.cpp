// Joints that are driven towards a rotation.
#include <random>

#include "ragdolls/helpers.hpp"

namespace plinth::test {
namespace {

constexpr float arm_mass = 3, arm_half_length = 0.3F;

std::vector<JointAxis> locked_slides(std::vector<JointAxis> turns = {}) {
  for (const Axis axis : {Axis::x, Axis::y, Axis::z}) turns.push_back({axis, Interval{}});
  return turns;
}

/// A rod that hangs from the world by its upper end.
struct Arm : Stage {
  explicit Arm(AddJoint joint, float hz = 60, float gravity_scale = 1, Quat rotation = {})
      : Stage({.hz = hz, .max_bodies = 16}) {
    add_rod(crate, {0, 2, 0}, rotation, gravity_scale);
    joint.id = joint_id;
    joint.body = crate;
    joint.anchor = {0, arm_half_length, 0};
    send(joint);
  }
  void add_rod(BodyId id, Vec3 position, Quat rotation, float gravity_scale) {
    add(Box{{0.05F, arm_half_length, 0.05F}}, {.id = id,
                                               .position = position,
                                               .rotation = rotation,
                                               .mass = arm_mass,
                                               .linear_damping = 0,
                                               .angular_damping = 0,
                                               .gravity_scale = gravity_scale});
  }
  [[nodiscard]] float off(Quat wanted) const { return angle_between(row(crate).rotation, wanted); }
};

TEST(JointTargets, EveryBallJointTakesItsPoseInTheBodysOwnSpaceAtAnyRate) {
  const Quat start = axis_angle(normalized(Vec3{1, 2, 3}), 0.7F);
  const Quat target = axis_angle(normalized(Vec3{2, 1, -2}), 1.3F);
  for (const float hz : {30.0F, 60.0F, 240.0F}) {
    for (const AddJoint& joint :
         {AddJoint{.type = JointType::point}, AddJoint{.type = JointType::cone_twist, .swing_limit = 2},
          AddJoint{.type = JointType::six_axis, .frame = axis_angle(y_axis, 1), .axes = locked_slides()}}) {
      Arm arm(joint, hz, 1, start);
      arm.send(SetJointTarget{.id = joint_id, .rotation = target, .max_torque = 100});
      arm.run(0.6F);
      EXPECT_LT(arm.off(start * target), 0.015F) << hz << " Hz, type " << static_cast<int>(joint.type);
    }
  }
}

TEST(JointTargets, AHingeFollowsThePartAboutItsAxisAsFarAsItsLimits) {
  Arm arm({.type = JointType::hinge, .axis = z_axis, .limits = Interval{-2.8F, 2.8F}}, 60, 0);
  const auto go_to = [&](Quat rotation) {
    arm.send(SetJointTarget{.id = joint_id, .rotation = rotation, .max_torque = 200});
    arm.run(0.7F);
    return arm.joint().position;
  };
  EXPECT_NEAR(go_to(axis_angle(x_axis, 0.5F) * axis_angle(z_axis, 2.5F)), 2.5F, 0.01F);
  EXPECT_NEAR(go_to(axis_angle(z_axis, -2.5F)), -2.5F, 0.01F);
  EXPECT_NEAR(go_to(axis_angle(z_axis, -3)), -2.8F, 0.01F);
  EXPECT_LT(arm.joint().torque, 1);
}

TEST(JointTargets, GoTheLongWayRoundWhereALimitIsInTheShortWay) {
  for (const std::optional<Interval> twist : {std::optional<Interval>{}, std::optional(Interval{-1, 1})}) {
    Arm arm({.type = JointType::cone_twist, .limits = twist, .swing_limit = 2.2F}, 60, 0);
    for (const float angle : {2.0F, -2.0F}) {
      arm.send(SetJointTarget{.id = joint_id, .rotation = axis_angle(z_axis, angle), .max_torque = 200});
      arm.run(0.7F);
      EXPECT_LT(arm.off(axis_angle(z_axis, angle)), 0.01F);
    }
  }
}

/// Seconds from the release of an undamped spring to the first time that it passes its target.
float quarter_period(Arm& arm, JointId id, const std::function<float()>& angle) {
  arm.send(SetJointTarget{id, axis_angle(z_axis, 0.1F), 1, 0, 1e4F});
  int steps = 0;
  for (; steps < 240 && angle() < 0.1F; ++steps) arm.step();
  return real(steps) / 240;
}

TEST(JointTargets, TheFrequencyIsThatOfAllThatTheJointTurns) {
  const auto lean = [](const Arm& arm, BodyId id) { return 2 * arm.row(id).rotation.z; };
  const AddJoint weld{JointId{2}, JointType::fixed, other, crate};
  Arm chain({.type = JointType::point}, 240, 0);
  chain.add_rod(other, {0, 1.4F, 0}, {}, 0);
  chain.send(weld);
  EXPECT_NEAR(quarter_period(chain, joint_id, [&] { return lean(chain, crate); }), 0.25F, 0.01F);

  Arm pair({.type = JointType::point}, 240, 0);
  pair.send(RemoveJoint{joint_id});
  pair.add_rod(other, {0, 1.4F, 0}, {}, 0);
  pair.send(AddJoint{weld.id, JointType::point, other, crate, {0, arm_half_length, 0}});
  EXPECT_NEAR(quarter_period(pair, weld.id, [&] { return lean(pair, other) - lean(pair, crate); }), 0.25F, 0.01F);
}

TEST(JointTargets, UseAllOfTheirTorqueAndNoMoreAboutAnyAxis) {
  const float level = arm_mass * gravity * arm_half_length;
  for (const Vec3 axis : {z_axis, normalized(Vec3{1, 0, 1}), normalized(Vec3{3, 0, -1})}) {
    Arm arm({.type = JointType::point});
    arm.send(SetBody{.id = crate, .angular_damping = 20});
    arm.send(SetJointTarget{.id = joint_id, .rotation = axis_angle(axis, pi / 2), .max_torque = level / 2});
    for (int step = 0; step < 240; ++step) {
      arm.step();
      ASSERT_LE(arm.joint().torque, level / 2 * 1.001F);
    }
    // Half of what holds it level holds it at 30 degrees.
    EXPECT_LT(arm.off(axis_angle(axis, pi / 6)), 0.03F);
  }
}

TEST(JointTargets, AHeldPoseSleepsUntilTheTargetChanges) {
  Arm arm({.type = JointType::cone_twist, .swing_limit = 2});
  SetJointTarget raised{.id = joint_id, .rotation = axis_angle(z_axis, pi / 2), .max_torque = 100};
  for (int step = 0; step < 90; ++step) {
    arm.send(raised);
    arm.step();
  }
  EXPECT_FALSE(arm.world.awake(crate));
  raised.max_torque = 0;
  arm.send(raised);
  EXPECT_TRUE(arm.world.awake(crate));
  arm.run(0.3F);
  EXPECT_GT(arm.off(raised.rotation), 0.8F);
}

TEST(JointTargets, TakeThePlaceOfAMotorUntilTheyAreLimp) {
  Arm arm({.type = JointType::hinge, .axis = z_axis, .motor_speed = 1, .max_motor_force = 1000}, 60, 0);
  arm.send(SetJointTarget{.id = joint_id, .rotation = axis_angle(z_axis, -1), .max_torque = 100});
  arm.run(1.5F);
  EXPECT_NEAR(arm.joint().position, -1, 0.01F);
  EXPECT_FALSE(arm.world.awake(crate));
  arm.send(SetJointTarget{joint_id});
  arm.run(0.5F);
  EXPECT_NEAR(arm.joint().position, -0.5F, 0.02F);
}

TEST(JointTargets, WithNoFrequencyAreFriction) {
  for (const auto& [torque, holds] : {std::pair{10.0F, true}, std::pair{7.0F, false}}) {
    const Quat level = axis_angle(z_axis, pi / 2);
    Arm arm({.type = JointType::point}, 60, 1, level);
    arm.send(SetJointTarget{.id = joint_id, .frequency = 0, .max_torque = torque});
    arm.run(0.5F);
    EXPECT_EQ(arm.off(level) < 0.02F, holds) << arm.off(level);
  }
}

TEST(JointTargets, AreHashedSavedAndDescribed) {
  Arm arm({.type = JointType::point});
  const std::uint64_t limp = arm.world.hash();
  const SetJointTarget target{joint_id, axis_angle(x_axis, 1), 3, 0.5F, 40};
  arm.send(target);
  EXPECT_NE(arm.world.hash(), limp);
  arm.step(5);
  const Snapshot saved = arm.world.save();
  arm.step(10);
  const std::uint64_t later = arm.world.hash();
  arm.send(SetJointTarget{joint_id});
  for (const Snapshot& snapshot : {saved, Snapshot::from_bytes(saved.to_bytes())}) {
    arm.world.restore(snapshot);
    arm.step(10);
    EXPECT_EQ(arm.world.hash(), later);
  }
  World copy;
  ASSERT_TRUE(copy.apply(arm.world.describe()).empty());
  EXPECT_EQ(copy.inspect(joint_id)->joint.target, (JointTarget{target.rotation, 3, 0.5F, 40}));
}

TEST(JointTargets, AreRefusedWithTheirField) {
  Arm arm({.type = JointType::slider});
  EXPECT_EQ(arm.refused_field(SetJointTarget{joint_id}), "id");
  EXPECT_EQ(arm.refused_field(SetJointTarget{JointId{9}}), "id");
  EXPECT_EQ(arm.refused_field(SetJointTarget{.id = joint_id, .max_torque = -1}), "max_torque");
  EXPECT_EQ(
      arm.refused_field(AddJoint{.id = JointId{2}, .type = JointType::fixed, .body = crate, .target = JointTarget{}}),
      "target");
}

TEST(JointTargets, StayFiniteAtTheEndsOfEveryRange) {
  std::mt19937 random(7);
  const auto pick = [&](std::initializer_list<float> values) { return values.begin()[random() % values.size()]; };
  for (int round = 0; round < 40; ++round) {
    Arm arm({.type = round % 2 == 0 ? JointType::point : JointType::cone_twist}, 30);
    arm.add_rod(other, {0, 1.4F, 0}, {}, 1);
    arm.send(SetBody{.id = other, .mass = pick({1e-6F, 3, 1e12F}), .fixed_rotation = round % 7 == 0});
    arm.send(AddJoint{JointId{2}, JointType::point, other, crate, {0, arm_half_length, 0}});
    for (const JointId id : {joint_id, JointId{2}}) {
      arm.send(SetJointTarget{id, axis_angle(z_axis, pick({0, 1, pi})), pick({0, 1e-9F, 10, 1000}), pick({0, 1, 1000}),
                              pick({1e-30F, 5, 1e15F})});
    }
    arm.step(10);
    EXPECT_LT(length(arm.position(crate)), 1e3F) << round;
  }
}

}  // namespace
}  // namespace plinth::test
