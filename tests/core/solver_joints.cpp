// Joints hold under heavy loads, take no energy, and drive as their fields say.
#include "core/solver_scene.hpp"

namespace plinth::test {
namespace {

TEST(Linkages, AHeavyLampDoesNotStretchItsSwingingChain) {
  constexpr int links = 12;
  constexpr float link = 0.3F, reach = links * link;
  const Quat lean = axis_angle(x_axis, 0.9F);
  const auto down = [&](float by) { return rotate(lean, -by * y_axis); };
  Scene scene;
  BodyId above;
  for (int i = 0; i < links; ++i) {
    const BodyId next =
        scene.put(Capsule{0.03F, 0.12F}, {.position = down((real(i) + 0.5F) * link), .rotation = lean, .mass = 0.5F});
    scene.join({.body = next, .connected = std::exchange(above, next), .anchor = link / 2 * y_axis});
  }
  const BodyId lamp = scene.put(Sphere{0.2F}, {.position = down(reach), .mass = 60});
  scene.join({.body = lamp, .connected = above});
  float far_side = 0;
  const float longest = scene.greatest(4, [&] {
    far_side = std::max(far_side, scene.position(lamp).z);
    return length(scene.position(lamp));
  });
  EXPECT_LT(longest, 1.02 * reach);
  EXPECT_GT(far_side, -0.85 * down(reach).z);
}

TEST(Linkages, ABeamOfWeldedBlocksDoesNotDroop) {
  Scene scene;
  BodyId tip;
  for (int i = 0; i < 10; ++i) {
    const BodyId next = scene.put(Box{{0.15F, 0.15F, 0.2F}}, {.position = {0, 0, 0.2F + 0.4F * real(i)}});
    scene.join(
        {.type = JointType::fixed, .body = next, .connected = std::exchange(tip, next), .anchor = -0.2F * z_axis});
  }
  scene.run(2);
  EXPECT_LT(scene.greatest(2, [&] { return std::fabs(scene.position(tip).y); }), 0.1);
}

TEST(Linkages, ALoadedWagonCoastsOnItsAxles) {
  constexpr float radius = 0.3F;
  for (const float speed : {0.0F, 3.0F, 11.0F}) {
    Scene scene;
    scene.add_floor();
    const BodyId wagon = scene.put(Box{{0.9F, 0.08F, 0.4F}},
                                   {.position = radius * y_axis, .linear_velocity = speed * x_axis, .mass = 240});
    for (const Vec3 hub :
         {Vec3{0.7F, radius, 0.6F}, {0.7F, radius, -0.6F}, {-0.7F, radius, 0.6F}, {-0.7F, radius, -0.6F}}) {
      const BodyId wheel = scene.put(Cylinder{radius, 0.06F}, {.position = hub,
                                                               .rotation = axis_angle(x_axis, pi / 2),
                                                               .linear_velocity = speed * x_axis,
                                                               .angular_velocity = -speed / radius * z_axis,
                                                               .mass = 6});
      scene.join({.type = JointType::hinge, .body = wheel, .connected = wagon});
    }
    const auto error = [&] { return std::max(scene.widest_joint(), std::fabs(scene.position(wagon).y - radius)); };
    EXPECT_LT(scene.greatest(3, error), 0.03) << speed;
    EXPECT_NEAR(scene.velocity(wagon).x, speed, 0.2);
  }
}

TEST(Linkages, APendulumKeepsMostOfItsSwingAndGainsNone) {
  constexpr float angle = 0.8F, rod = 1.5F;
  for (const JointType type : {JointType::point, JointType::hinge}) {
    Scene scene;
    const Quat lean = axis_angle(z_axis, angle);
    const BodyId bob = scene.put(Sphere{0.15F}, {.position = rotate(lean, -rod * y_axis), .rotation = lean});
    scene.join({.type = type, .body = bob, .anchor = rod * y_axis, .axis = z_axis});
    scene.run(18);
    const float widest = scene.greatest(2.6F, [&] { return std::asin(scene.position(bob).x / rod); });
    EXPECT_GT(widest, 0.85 * angle);
    EXPECT_LT(widest, 1.01 * angle);
  }
}

TEST(Linkages, LimbsStayJoinedInACrash) {
  const Quat lean = axis_angle({-0.6F, 0, 0.8F}, 0.35F);
  Scene scene;
  scene.add_floor();
  BodyId below;
  for (int i = 0; i < 6; ++i) {
    const BodyId limb = scene.put(
        Capsule{0.05F, 0.125F},
        {.position = 2.5F * y_axis + rotate(lean, 0.35F * real(i) * y_axis), .rotation = lean, .mass = 2 + real(i)});
    if (below) scene.join({.body = limb, .connected = below, .anchor = -0.175F * y_axis});
    below = limb;
  }
  EXPECT_LT(scene.greatest(2.5F, [&] { return scene.widest_joint(); }), 0.035);
  EXPECT_LT(scene.position(below).y, 0.2);
}

TEST(Drives, StiffnessAndSpeedTogetherBalanceWhereTheirForcesCancel) {
  for (const Axis axis : {Axis::x, Axis::turn_x}) {
    Scene scene({.gravity = {}, .max_bodies = 8});
    const BodyId block = scene.put(cube(0.5F), {.mass = 2});
    scene.join({.type = JointType::six_axis,
                .body = block,
                .axes = {{.axis = axis,
                          .max_drive_force = 1e4F,
                          .drive_position = 0.3F,
                          .drive_speed = 2,
                          .drive_stiffness = 200,
                          .drive_damping = 40}}});
    scene.run(3);
    // At rest, 200 (0.3 - x) + 40 (2 - 0) = 0.
    const BodyRow end = scene.row(block);
    EXPECT_NEAR(axis == Axis::x ? end.position.x : 2 * std::asin(end.rotation.x), 0.7, 0.01);
  }
}

TEST(Drives, ASlowOneKeepsItsBodyAwake) {
  constexpr float speed = 0.004F, seconds = 5;
  const JointAxis slide{.axis = Axis::x, .max_drive_force = 500, .drive_speed = speed};
  const AddJoint motor{.axis = x_axis, .motor_speed = speed, .max_motor_force = 500};
  for (const JointType type : {JointType::hinge, JointType::slider, JointType::six_axis}) {
    Scene scene({.gravity = {}, .max_bodies = 8});
    AddJoint joint = type == JointType::six_axis ? AddJoint{.axes = {slide}} : motor;
    joint.type = type;
    joint.body = scene.put(cube(0.2F), {.mass = 3});
    scene.join(joint);
    scene.run(seconds);
    EXPECT_TRUE(scene.world.awake(joint.body));
    const float travel = type == JointType::hinge ? scene.joint().position : scene.position(joint.body).x;
    EXPECT_NEAR(travel, speed * seconds, 0.001) << names_of(type).at(static_cast<std::size_t>(type));
  }
}

TEST(Chains, AServoArmHoldsAHeavyEndLevel) {
  Scene scene;
  BodyId last;
  for (int i = 0; i < 5; ++i) {
    const BodyId link =
        scene.put(Box{{0.5F, 0.05F, 0.05F}}, {.position = {real(i) + 0.5F, 0, 0}, .mass = i == 4 ? 50.0F : 2.0F});
    scene.join({.type = JointType::hinge,
                .body = link,
                .connected = std::exchange(last, link),
                .anchor = -0.5F * x_axis,
                .axis = z_axis,
                .max_motor_force = 1e5F,
                .motor_position = 0});
  }
  EXPECT_LT(scene.greatest(2, [&] { return std::fabs(scene.position(last).y); }), 0.01);
}

TEST(Chains, RopesInARowKeepTheirLengthUnderAHeavyEnd) {
  Scene scene;
  BodyId last;
  for (int i = 1; i <= 10; ++i) {
    const BodyId knot =
        scene.put(Sphere{0.05F}, {.position = Vec3{0.35F, -0.35F, 0} * real(i), .mass = i == 10 ? 100.0F : 1.0F});
    scene.join({.type = JointType::distance,
                .body = knot,
                .connected = std::exchange(last, knot),
                .connected_anchor = Vec3{},
                .limits = Interval{0, 0.5F}});
  }
  EXPECT_NEAR(scene.greatest(3, [&] { return length(scene.position(last)); }), 5, 0.05);
}

}  // namespace
}  // namespace plinth::test
