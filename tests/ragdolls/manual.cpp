// The samples of docs/joints.md and docs/ragdolls.md, and what those pages say of them.
#include "ragdolls/helpers.hpp"

namespace plinth::test {
namespace {

TEST(JointsPage, ADrivesAngleIsRightHandedFromThePoseAtCreation) {
  const Quat start = axis_angle(y_axis, 1);
  const Quat frame = axis_angle(x_axis, 0.4F);
  for (const Axis axis : {Axis::turn_x, Axis::turn_y, Axis::turn_z}) {
    const Vec3 about = axis == Axis::turn_x ? x_axis : (axis == Axis::turn_y ? y_axis : z_axis);
    for (const JointType type : {JointType::hinge, JointType::six_axis}) {
      Stage stage;
      stage.add_crate({.id = crate, .rotation = start, .gravity_scale = 0});
      stage.send(AddJoint{.id = joint_id, .type = type, .body = crate, .axis = rotate(frame, about), .frame = frame});
      stage.send(SetJointMotor{.id = joint_id,
                               .max_motor_force = 1000,
                               .motor_position = 0.5F,
                               .axis = type == JointType::six_axis ? std::optional(axis) : std::nullopt});
      stage.run(1);
      EXPECT_LT(angle_between(stage.row(crate).rotation, start * axis_angle(rotate(frame, about), 0.5F)), 0.01F);
    }
  }
}

TEST(JointsPage, SwappingTheSidesReversesTheAngle) {
  Stage stage;
  stage.add_block(other, {0.1F, 0.1F, 0.1F}, {});
  stage.add_crate({.id = crate, .gravity_scale = 0});
  stage.send(AddJoint{.id = joint_id,
                      .type = JointType::hinge,
                      .body = other,
                      .connected = crate,
                      .max_motor_force = 1000,
                      .motor_position = 0.5F});
  stage.run(1);
  EXPECT_LT(angle_between(stage.row(crate).rotation, axis_angle(y_axis, -0.5F)), 0.01F);
}

TEST(JointsPage, AConnectedFrameSetsTheZeroOfADoorThatIsMadeAjar) {
  Stage stage;
  World& world = stage.world;
  const BodyId door = crate;
  const JointId hinge = joint_id;
  stage.add_crate({.id = door, .rotation = axis_angle(y_axis, radians(30))});
  // The shortest turn from X to the hinge's axis.
  const Quat frame = axis_angle({0, 0, 1}, radians(90));
  const Quat shut{};
  world.apply(AddJoint{.id = hinge,
                       .type = JointType::hinge,
                       .body = door,
                       .anchor = {-0.5F, 0, 0},
                       .axis = {0, 1, 0},
                       .limits = Interval{0, radians(100)},
                       .connected_frame = shut * frame});
  EXPECT_NEAR(stage.joint().position, radians(30), 1e-4F);
  stage.send(SetJointMotor{.id = hinge, .max_motor_force = 1000, .motor_position = 0});
  stage.run(1);
  EXPECT_LT(angle_between(stage.row(door).rotation, {}), 0.01F);
}

TEST(JointsPage, ATargetRaisesAnArm) {
  Stage stage;
  World& world = stage.world;
  const JointId shoulder = joint_id;
  stage.add(Box{{0.05F, 0.3F, 0.05F}}, {.id = crate, .mass = 3});
  stage.send(AddJoint{.id = shoulder, .type = JointType::point, .body = crate, .anchor = {0, 0.3F, 0}});
  world.apply(SetJointTarget{.id = shoulder, .rotation = axis_angle({0, 0, 1}, radians(90)), .max_torque = 100});
  stage.run(1);
  EXPECT_LT(distance(stage.position(crate), {0.3F, 0.3F, 0}), 0.01F);
}

TEST(RagdollsPage, ASkeletonFallsAndIsReadBack) {
  Stage stage;
  World& world = stage.world;
  stage.add_floor();
  const Skeleton skeleton = human_skeleton();
  const Pose placement{{0.05F, 0, 0}}, last_placement;
  const float frame_seconds = 1.0F / 60;

  const Ragdoll ragdoll(skeleton, {.mass = 70}, {.first_body = BodyId{100}, .first_joint = JointId{100}});
  std::vector<Pose> bones = rest_of(ragdoll);
  const std::vector<Pose> last_bones = bones;

  ragdoll.add(world, {placement, bones}, {last_placement, last_bones}, frame_seconds);

  const float strength = 1;
  ragdoll.drive(world, {placement, bones}, {.strength = strength});
  world.step();
  ragdoll.read_pose(world, placement, bones);

  EXPECT_NEAR(bones[human_bone::hips].position.y, 0.954F, 0.01F);
  ragdoll.go_limp(world);
  stage.run(1.5F);
  ragdoll.read_pose(world, placement, bones);
  EXPECT_LT(bones[human_bone::hips].position.y, 0.4F);
  EXPECT_GT(bones[human_bone::hips].position.x, 0.1F);
}

}  // namespace
}  // namespace plinth::test
