// What each kind of joint allows, and how it is driven and loaded.
#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Joint : AtEachRate {
  /// Joins a 10 kg crate at the origin to the world, in place of any earlier one.
  void hang(AddJoint joint, AddBody body = {}) {
    if (world.contains(crate)) send(RemoveBody{crate});
    body.id = joint.body = crate;
    joint.id = joint_id;
    add_crate(body);
    send(joint);
  }
  void hang_door(AddJoint joint) {
    joint.type = JointType::hinge;
    joint.anchor = {-0.5F, 0, 0};
    hang(joint);
  }
  /// Keeps turning the crate for a while.
  void twist(Vec3 torque, float seconds) {
    for (int i = steps_in(seconds); i > 0; --i) {
      send(ApplyForce{.id = crate, .torque = torque});
      step();
    }
  }
  /// Radians between one of the crate's axes and where that axis started.
  [[nodiscard]] float lean(Vec3 axis) const {
    const Vec3 now = rotate(row(crate).rotation, axis);
    return portable::atan2(length(cross(now, axis)), dot(now, axis));
  }
  static std::vector<JointAxis> locked_except(const std::vector<JointAxis>& loose) {
    std::vector<JointAxis> axes = loose;
    for (const Axis axis : {Axis::x, Axis::y, Axis::z, Axis::turn_x, Axis::turn_y, Axis::turn_z}) {
      if (std::ranges::count(loose, axis, &JointAxis::axis) == 0) axes.push_back({axis, Interval{}});
    }
    return axes;
  }
};
INSTANTIATE_TEST_SUITE_P(Hz, Joint, rates, testing::PrintToStringParamName());

TEST_P(Joint, APointJointSwingsFreelyAboutItsAnchor) {
  hang({.anchor = {-2, 0, 0}});
  float lowest = 0;
  for (const BodyRow& at : follow(crate, 2)) {
    ASSERT_NEAR(distance(at.position, {-2, 0, 0}), 2, 0.03);
    lowest = std::min(lowest, at.position.y);
  }
  EXPECT_NEAR(lowest, -2, 0.03);
  EXPECT_EQ(joint().type(), JointType::point);
}

TEST_P(Joint, ADoorOpensRightHandedToItsLimit) {
  hang_door({.limits = Interval{0, pi / 2}, .motor_speed = 2, .max_motor_force = 500});
  run(0.5F);
  EXPECT_NEAR(joint().position, 1, 0.1);
  run(1.5F);
  EXPECT_NEAR(joint().position, pi / 2, 0.03);
  EXPECT_LT(distance(position(crate), {-0.5F, 0, -0.5F}), 0.03);
}

TEST_P(Joint, LimitsMayExcludeZeroBeEqualOrPassAHalfTurn) {
  for (const JointType type : {JointType::hinge, JointType::slider}) {
    for (const Interval limits : {Interval{0.4F, 1.7F}, {-2, -1}, {0.8F, 0.8F}, {0, 0}, {-1, 4}}) {
      SCOPED_TRACE(testing::Message() << names_of(type)[static_cast<int>(type)] << ' ' << limits.low << ' '
                                      << limits.high);
      hang({.type = type, .limits = limits, .motor_speed = 3, .max_motor_force = 500}, {.gravity_scale = 0});
      run(3);
      EXPECT_NEAR(joint().position, limits.high, 0.03);
      send(SetJointMotor{.id = joint_id, .motor_speed = -3});
      run(3);
      EXPECT_NEAR(joint().position, limits.low, 0.03);
    }
  }
}

TEST_P(Joint, AFastHingeDoesNotSkipANarrowGapBetweenItsLimits) {
  for (const float speed : {12.0F, -25.0F}) {
    hang_door({.limits = Interval{-3.1F, 3.1F}, .motor_speed = speed, .max_motor_force = 200});
    run(1.5F);
    for (int i = 0; i < 10; ++i) {
      step();
      ASSERT_NEAR(joint().position, std::copysign(3.1F, speed), 0.02) << speed;
    }
  }
}

TEST_P(Joint, ThePoseAtCreationIsZeroAndTheAxisIsTheBodys) {
  const Quat turned = axis_angle(z_axis, pi / 2);
  add(Box{}, {.id = other, .type = kinematic, .position = {3, 1, 2}, .rotation = axis_angle(x_axis, 1)});
  hang({.type = JointType::slider,
        .connected = other,
        .anchor = {1, 1, 0},
        .axis = {5, 0, 0},
        .limits = Interval{-2, 1}},
       {.rotation = turned});
  EXPECT_NEAR(joint().position, 0, 1e-5);
  run(2);
  EXPECT_NEAR(joint().position, -2, 0.03);
  EXPECT_LT(distance(position(crate), {0, -2, 0}), 0.03);
  EXPECT_NEAR(dot(row(crate).rotation, turned), 1, 1e-4);
  const JointInfo info = world.inspect(joint_id).value();
  EXPECT_LT(distance(rotate(info.frame.rotation, x_axis), y_axis), 1e-2);
  EXPECT_LT(distance(info.connected_frame.position, {-1, 1, 0}), 1e-3);
}

TEST_P(Joint, ThePositionIsOfTheBodyRelativeToTheConnected) {
  add(Box{}, {.id = other, .type = kinematic, .position = {0, 3, 0}, .angular_velocity = {0, 1, 0}});
  hang({.type = JointType::hinge, .connected = other});
  run(1);
  EXPECT_NEAR(joint().position, -1, 0.02);
}

TEST_P(Joint, AMotorIsOnlyAsStrongAsItsForce) {
  hang({.type = JointType::slider, .motor_speed = 1, .max_motor_force = 50});
  run(1);
  EXPECT_NEAR(velocity(crate).y, 5 - gravity, 0.1);
  send(SetJointMotor{.id = joint_id, .max_motor_force = 1000});
  run(1);
  EXPECT_NEAR(velocity(crate).y, 1, 0.01);
  send(SetJointMotor{.id = joint_id, .max_motor_force = 0});
  run(1);
  EXPECT_NEAR(velocity(crate).y, 1 - gravity, 0.1);
}

TEST_P(Joint, ASlowMotorDoesNotFallAsleep) {
  hang({.type = JointType::slider, .motor_speed = 0.01F, .max_motor_force = 1000});
  run(5);
  EXPECT_NEAR(joint().position, 0.05, 0.005);
}

TEST_P(Joint, APositionMotorGoesAtItsTopSpeedHoldsALoadAndLetsGo) {
  for (const JointType type : {JointType::slider, JointType::hinge}) {
    hang({.type = type, .motor_speed = 1, .max_motor_force = 2000, .motor_position = 2});
    run(1);
    EXPECT_NEAR(joint().position, 1, 0.06);
    run(3);
    EXPECT_NEAR(joint().position, 2, 0.02);
    send(SetJointMotor{.id = joint_id, .motor_speed = 0, .motor_position = -0.5F});
    run(2);
    EXPECT_NEAR(joint().position, -0.5, 0.02);
    send(SetJointMotor{.id = joint_id, .motor_speed = 1});
    run(1);
    EXPECT_NEAR(joint().position, 0.5, 0.06);
  }
}

TEST_P(Joint, RopeRodAndSpring) {
  const auto rest = [&](std::optional<Interval> limits, float frequency, float gravity_scale) {
    hang({.type = JointType::distance, .connected_anchor = y_axis, .limits = limits, .frequency = frequency},
         {.gravity_scale = gravity_scale});
    run(4);
    EXPECT_NEAR(joint().position, distance(position(crate), y_axis), 1e-3);
    return position(crate).y;
  };
  EXPECT_NEAR(rest(Interval{0, 3}, 0, 1), -2, 0.03);
  EXPECT_NEAR(rest(Interval{2, 2}, 0, 0), -1, 0.03);
  EXPECT_NEAR(rest({}, 0, 1), 0, 0.01);
  EXPECT_NEAR(rest({}, 1, 1), -gravity / (4 * pi * pi), 0.02);
}

TEST_P(Joint, ARopeWhoseEndsStartTogetherIsSlack) {
  hang({.type = JointType::distance, .connected_anchor = Vec3{}, .limits = Interval{0, 2}});
  run(2);
  EXPECT_NEAR(position(crate).y, -2, 0.01);
}

TEST_P(Joint, AHingeWithEqualSpringLimitsSwingsShut) {
  hang_door({.limits = Interval{}, .frequency = 1, .damping = 1});
  send(ApplyImpulse{.id = crate, .angular_impulse = {0, 30, 0}});
  run(0.15F);
  EXPECT_GT(joint().position, 0.2);
  run(4);
  EXPECT_NEAR(joint().position, 0, 0.04);
}

TEST_P(Joint, AFixedJointHoldsACantileverAndReportsItsLoad) {
  hang({.type = JointType::fixed, .anchor = {-2, 0, 0}});
  run(3);
  EXPECT_LT(length(position(crate)), 0.03);
  EXPECT_FALSE(world.awake(crate));
  EXPECT_NEAR(joint().force, 10 * gravity, 2);
  EXPECT_NEAR(joint().torque, 20 * gravity, 5);
}

TEST_P(Joint, TheLoadIsTheSameForEveryKindAndNumberOfSubsteps) {
  for (const std::uint32_t substeps : {1U, 3U}) {
    send(SetWorld{.substeps = substeps});
    for (const AddJoint& each :
         {AddJoint{}, AddJoint{.type = JointType::hinge}, AddJoint{.type = JointType::cone_twist},
          AddJoint{.type = JointType::slider, .limits = Interval{0, 1}},
          AddJoint{.type = JointType::distance, .connected_anchor = y_axis},
          AddJoint{.type = JointType::six_axis, .axes = locked_except({})}}) {
      hang(each);
      run(0.4F);
      EXPECT_NEAR(joint().force, 10 * gravity, 2) << "type " << static_cast<int>(each.type);
    }
  }
}

TEST_P(Joint, ItBreaksOnceAboveItsForceOrTorque) {
  for (const bool by_torque : {false, true}) {
    hang({.type = JointType::fixed, .anchor = {-2, 0, 0}, .break_force = 150, .break_torque = 300});
    run(2);
    EXPECT_EQ(take_events(), "");
    send(by_torque ? SetJoint{.id = joint_id, .break_torque = 150} : SetJoint{.id = joint_id, .break_force = 80});
    run(1);
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(events[0].joint, joint_id);
    EXPECT_LT(distance(events[0].point, {-2, 0, 0}), 0.05);
    EXPECT_EQ(take_events(), "joint-break 3 0");
    EXPECT_FALSE(world.contains(joint_id));
    EXPECT_LT(position(crate).y, -4);
  }
}

TEST_P(Joint, AConeLimitsSwingAndTwistApart) {
  const AddJoint cone{.type = JointType::cone_twist, .limits = Interval{-0.2F, 0.9F}, .swing_limit = 0.5F};
  for (const auto& [torque, across, expected] : {std::tuple{x_axis, y_axis, 0.5},
                                                 {normalized({1, 0, -1}, {}), y_axis, 0.5},
                                                 {y_axis, x_axis, 0.9},
                                                 {-y_axis, x_axis, 0.2}}) {
    hang(cone);
    twist(torque * 3, 2);
    EXPECT_NEAR(lean(across), expected, 0.04);
  }
}

TEST_P(Joint, SixAxesAreFreeLimitedOrSprungInTheirFrame) {
  hang({.type = JointType::six_axis});
  run(0.5F);
  EXPECT_NEAR(velocity(crate).y, -gravity / 2, 0.1);
  hang({.type = JointType::six_axis,
        .frame = axis_angle(z_axis, pi / 2),
        .axes = locked_except({{Axis::x, Interval{-1.5F, -0.5F}}, {Axis::turn_z, Interval{-0.1F, 0.6F}}})});
  twist({2, 2, 3}, 2);
  EXPECT_LT(distance(position(crate), {0, -1.5F, 0}), 0.03);
  EXPECT_NEAR(lean(x_axis), 0.6, 0.03);
  EXPECT_NEAR(lean(z_axis), 0, 0.03);
  hang({.type = JointType::six_axis, .axes = locked_except({{Axis::y, Interval{}, 500, 100}})});
  run(4);
  EXPECT_NEAR(position(crate).y, -10 * gravity / 500, 0.02);
}

TEST_P(Joint, ARoundSwingIsAConeAndTheDefaultAPyramid) {
  for (const bool round : {true, false}) {
    hang({.type = JointType::six_axis,
          .axes = locked_except({{Axis::turn_y, Interval{-0.5F, 0.5F}}, {Axis::turn_z, Interval{-0.5F, 0.5F}}}),
          .round_swing = round});
    twist({0, 2, 2}, 2);
    EXPECT_NEAR(lean(x_axis), round ? 0.5 : 0.7, 0.04);
  }
}

TEST_P(Joint, SixAxisDrivesHoldASpeedOrPullLikeASpring) {
  for (const bool per_mass : {false, true}) {
    const float scale = per_mass ? 1 : 10;
    hang({.type = JointType::six_axis,
          .axes = locked_except({{.axis = Axis::y,
                                  .max_drive_force = 1e4F,
                                  .drive_position = 1,
                                  .drive_stiffness = 100 * scale,
                                  .drive_damping = 20 * scale,
                                  .drive_acceleration = per_mass},
                                 {.axis = Axis::turn_x, .max_drive_force = 100, .drive_speed = 2}})});
    run(3);
    EXPECT_NEAR(position(crate).y, 1 - gravity / 100, 0.01);
    EXPECT_NEAR(row(crate).angular_velocity.x, 2, 0.01);
    send(SetJointMotor{.id = joint_id, .motor_speed = -1, .axis = Axis::turn_x});
    send(SetJointMotor{.id = joint_id, .motor_position = 2, .axis = Axis::y});
    run(2);
    EXPECT_NEAR(row(crate).angular_velocity.x, -1, 0.01);
    EXPECT_NEAR(position(crate).y, 2 - gravity / 100, 0.01);
  }
}

TEST_P(Joint, AConnectedAnchorAndFrameSetAnotherZero) {
  const Quat turned = axis_angle(y_axis, 0.7F);
  hang({.type = JointType::six_axis, .connected_anchor = x_axis, .connected_frame = turned, .axes = locked_except({})});
  run(2);
  EXPECT_LT(distance(position(crate), x_axis), 0.02);
  EXPECT_NEAR(dot(row(crate).rotation, turned), 1, 1e-3);
}

}  // namespace
}  // namespace plinth::test
