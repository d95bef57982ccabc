// Joints on bodies that have `locked_axes`.
#include <random>

#include "ragdolls/helpers.hpp"

namespace plinth::test {
namespace {

const std::vector<Axis> side_view{Axis::z, Axis::turn_x, Axis::turn_y};

float gap_of(const Stage& stage, JointId id) {
  const JointInfo joint = stage.world.inspect(id).value();
  return distance(joint.frame.position, joint.connected_frame.position);
}

TEST(JointsWithLocks, AChainStaysInItsPlaneAndHoldsALoadThatSwingsOutOfIt) {
  for (const JointType type : {JointType::point, JointType::hinge, JointType::cone_twist}) {
    Stage stage({.max_bodies = 16});
    constexpr int links = 4;
    for (int link = 1; link <= links + 1; ++link) {
      const bool is_load = link > links;
      stage.add(Box{{0.25F, 0.05F, 0.1F}}, {.id = body_id(link),
                                            .position = {0.5F * real(link), 0, 0},
                                            .linear_velocity = {0, 0, 4},
                                            .mass = is_load ? 20.0F : 1.0F,
                                            .locked_axes = is_load ? std::vector<Axis>{} : side_view});
      stage.send(AddJoint{.id = JointId{body_id(link).value},
                          .type = is_load ? JointType::point : type,
                          .body = body_id(link),
                          .connected = body_id(link - 1),
                          .anchor = {-0.25F, 0, 0.05F},
                          .axis = z_axis});
    }
    float lowest = 0, farthest_out = 0;
    for (int step = 0; step < 90; ++step) {
      stage.step();
      for (int link = 1; link <= links; ++link) {
        const BodyRow row = stage.row(body_id(link));
        ASSERT_EQ(row.position.z, 0);
        ASSERT_EQ(flat_length({row.rotation.x, 0, row.rotation.y}), 0);
      }
      for (const JointRow& joint : stage.world.joints()) ASSERT_LT(gap_of(stage, joint.id()), 0.03F) << step;
      lowest = std::min(lowest, stage.position(body_id(links)).y);
      farthest_out = std::max(farthest_out, std::fabs(stage.position(body_id(links + 1)).z));
    }
    EXPECT_LT(lowest, -1.5F);
    EXPECT_GT(farthest_out, 0.1F);
  }
}

TEST(JointsWithLocks, ACartOnALockedAxisTakesItsPendulumsMomentumAlongThatAxisAlone) {
  Stage stage;
  stage.add_crate({.id = crate, .locked_axes = {Axis::y, Axis::z, Axis::turn_x, Axis::turn_y, Axis::turn_z}});
  stage.add_crate({.id = other, .position = {2, 0, 1}, .mass = 30});
  stage.send(AddJoint{.id = joint_id, .body = other, .connected = crate, .anchor = {-2, 0, -1}});
  float farthest = 0;
  for (int step = 0; step < 90; ++step) {
    stage.step();
    ASSERT_EQ(stage.position(crate), (Vec3{stage.position(crate).x, 0, 0}));
    ASSERT_LT(gap_of(stage, joint_id), 0.01F);
    // Nothing pushes the two along X, so their centre of mass stays where it was.
    ASSERT_NEAR((10 * stage.position(crate).x + 30 * stage.position(other).x) / 40, 1.5F, 1e-3F);
    farthest = std::max(farthest, stage.position(crate).x);
  }
  EXPECT_GT(farthest, 2);
}

TEST(JointsWithLocks, ALockWinsOverAMotorATargetAndAnAnchorOutOfReach) {
  Stage stage;
  stage.add_crate({.id = crate, .locked_axes = side_view});
  stage.send(AddJoint{.id = joint_id, .body = crate, .connected_anchor = Vec3{1, 0, 2}});
  stage.send(SetJointTarget{.id = joint_id, .rotation = axis_angle(x_axis, 1), .max_torque = 1e4F});
  stage.add_crate({.id = other, .position = {5, 0, 0}, .locked_axes = side_view});
  stage.send(AddJoint{.id = JointId{2},
                      .type = JointType::slider,
                      .body = other,
                      .axis = z_axis,
                      .motor_speed = 3,
                      .max_motor_force = 1e4F});
  stage.run(1);
  EXPECT_LT(distance(stage.position(crate), {1, 0, 0}), 0.01F);
  EXPECT_EQ(stage.position(crate).z, 0);
  EXPECT_LT(angle_between(stage.row(crate).rotation, {}), 1e-3F);
  EXPECT_LT(distance(stage.position(other), {5, 0, 0}), 1e-3F);
}

TEST(JointsWithLocks, AnyLocksOnAnyJointsKeepTheirAxesAndGainNoSpeed) {
  std::mt19937 random(5);
  const auto any_vector = [&] {
    const auto number = [&] { return real(static_cast<int>(random() % 201) - 100) / 100; };
    return Vec3{number(), number(), number() + 0.005F};
  };
  for (int round = 0; round < 60; ++round) {
    Stage stage({.max_bodies = 8});
    std::vector<AddBody> bodies;
    for (int number = 1; number <= 3; ++number) {
      AddBody& body = bodies.emplace_back(AddBody{.id = body_id(number),
                                                  .position = any_vector(),
                                                  .rotation = axis_angle(normalized(any_vector()), 1),
                                                  .linear_velocity = any_vector(),
                                                  .mass = 5,
                                                  .mask = 0});
      for (std::uint8_t axis = 0; axis < 6; ++axis) {
        if (random() % 3 == 0) body.locked_axes.push_back(static_cast<Axis>(axis));
      }
      stage.add(Box{{0.2F, 0.4F, 0.3F}}, body);
      stage.send(AddJoint{.id = JointId{body.id.value},
                          .type = static_cast<JointType>(random() % 6),
                          .body = body.id,
                          .connected = body_id(number - 1),
                          .anchor = any_vector(),
                          .axis = any_vector()});
    }
    stage.step(30);
    for (const AddBody& body : bodies) {
      const BodyRow row = stage.row(body.id);
      // Half a second of falling gives 5 m/s, and a lever can multiply that.
      EXPECT_LT(length(row.linear_velocity), 20) << round;
      for (const Axis axis : body.locked_axes) {
        const auto index = static_cast<std::size_t>(axis);
        const Vec3 change = index < 3 ? row.position - body.position : row.angular_velocity;
        EXPECT_EQ(dot(change, std::array{x_axis, y_axis, z_axis}[index % 3]), 0) << round;
      }
    }
    for (const JointRow& joint : stage.world.joints()) {
      if (joint.type() == JointType::slider || joint.type() == JointType::distance) continue;
      EXPECT_LT(gap_of(stage, joint.id()), 0.03F) << round;
    }
  }
}

}  // namespace
}  // namespace plinth::test
