// The controller, the camera and switches.
#include "gameplay/game.hpp"

namespace plinth::gameplay::test {
namespace {

struct Controller : testing::Test, Game {
  Controller() { step(3); }

  /// Walks off a ledge 3 m up, and stops at the first step in the air.
  void walk_off_a_ledge() {
    spawn(at(0, 150, 0), immovable, BoxCollider{{100, 150, 100}});
    physics.teleport(player, {{0, 390, 0}});
    step(5);
    input.stick_right = 1;
    for (int i = 0; i < 120 && character.is_on_floor; ++i) step();
    ASSERT_FALSE(character.is_on_floor);
  }
  Vec3 facing() { return rotate(get<Transform>(player).rotation, -z_axis); }

  entt::entity player =
      spawn(at(0, 90, 0), CharacterController{}, ThirdPersonController{.move_speed = 320, .jump_speed = 520});
  ThirdPersonController& input = get<ThirdPersonController>(player);
  CharacterController& character = get<CharacterController>(player);
};

TEST_F(Controller, AcceleratesToItsSpeedAndShedsItFaster) {
  input.stick_forward = 1;
  step(4);
  EXPECT_NEAR(input.speed, 2400 * 4 / 60.0F, 3);
  step(20);
  EXPECT_TRUE(near(character.real_velocity, {0, 0, -320}, 3));
  input.stick_forward = 0;
  step(3);
  EXPECT_NEAR(input.speed, 320 - 3200 * 3 / 60.0F, 3);
  step(4);
  EXPECT_NEAR(input.speed, 0, 0.1);
}

TEST_F(Controller, HalfAStickIsHalfTheSpeedAndADiagonalIsNoFaster) {
  input.move_speed.reset();
  input.stick_right = 0.5F;
  step(20);
  EXPECT_TRUE(near(character.real_velocity, {160, 0, 0}, 2));
  input.stick_right = input.stick_forward = 1;
  step(20);
  EXPECT_NEAR(input.speed, 320, 3);
}

TEST_F(Controller, ReadsTheStickInTheCamerasGroundPlane) {
  input.camera = spawn();
  input.stick_forward = 1;
  for (const float pitch : {0.0F, 80.0F, 90.0F, -90.0F}) {
    const Quat looking_along_minus_x = axis_angle(y_axis, pi / 2) * axis_angle(x_axis, radians(-pitch));
    registry.emplace_or_replace<Transform>(input.camera, at(0, 900, 0, looking_along_minus_x));
    step(20);
    EXPECT_TRUE(near(character.real_velocity, {-320, 0, 0}, 3)) << pitch;
    EXPECT_TRUE(near(facing(), -x_axis, 0.01F));
  }
  input.camera = spawn(ThirdPersonCamera{.target = player, .yaw = 180, .pitch = 70});
  step(30);
  EXPECT_TRUE(near(character.real_velocity, {0, 0, 320}, 3));
}

TEST_F(Controller, TurnsAtItsRotationSpeedInDegrees) {
  input.rotation_speed = 90;
  input.stick_right = 1;
  step(30);
  EXPECT_TRUE(near(facing(), normalized(Vec3{1, 0, -1}), 0.01F));
  step(60);
  EXPECT_TRUE(near(facing(), x_axis, 0.01F));
}

TEST_F(Controller, TellsTheAnimatorTheSpeedReached) {
  spawn(at(0, 100, -200), immovable, BoxCollider{{100, 100, 10}});
  spawn(at(400, 0, 0, axis_angle(z_axis, radians(60))), immovable, BoxCollider{{500, 10, 1000}});
  input.stick_forward = 1;
  step(90);
  EXPECT_NEAR(character.velocity.z, -320, 0.1);
  EXPECT_LT(input.speed, 3);
  input.stick_forward = 0;
  input.stick_right = 1;
  step(150);
  EXPECT_GT(position(player).x, 300);
  EXPECT_LT(input.speed, 3);
}

TEST_F(Controller, DoesNotRunOnTheSpotOnAMovingPlatform) {
  physics.set_velocity(spawn(at(0, 10, 0), driven, BoxCollider{{300, 10, 300}}), Vec3{100, 0, 0});
  physics.teleport(player, {{0, 110, 0}});
  step(60);
  EXPECT_GT(position(player).x, 90);
  EXPECT_LT(input.speed, 3);
}

TEST_F(Controller, JumpsOnceAndOnlyWithAJumpSpeed) {
  input.jump = true;
  step();
  EXPECT_TRUE(input.jumped);
  step(2);
  input.jump = true;
  step(29);
  EXPECT_NEAR(position(player).y, 90 + 520.0F * 520 / (2 * 981), 8);
  step(45);
  EXPECT_TRUE(character.is_on_floor);
  input.jump_speed = ThirdPersonController{}.jump_speed;
  input.jump = true;
  step(5);
  EXPECT_TRUE(character.is_on_floor);
}

TEST_F(Controller, HasAShareOfItsAccelerationInTheAir) {
  input.jump = true;
  step(2);
  input.stick_right = 1;
  step(10);
  EXPECT_NEAR(input.speed, 0.3F * 2400 * 10 / 60, 3);
  input.air_control = 0;
  step(10);
  EXPECT_NEAR(input.speed, 120, 3);
}

TEST_F(Controller, CanJumpWithinCoyoteTime) {
  walk_off_a_ledge();
  step(5);
  input.jump = true;
  step();
  EXPECT_GT(physics.velocity(player).y, 480);
}

TEST_F(Controller, CannotJumpAfterCoyoteTime) {
  walk_off_a_ledge();
  step(8);
  input.jump = true;
  step();
  EXPECT_LT(physics.velocity(player).y, 0);
}

TEST_F(Controller, APressJustAfterALaunchDoesNotCutItShort) {
  step(5);
  physics.launch(player, {0, 1500, 0});
  step(2);
  input.jump = true;
  step(2);
  EXPECT_GT(physics.velocity(player).y, 1400);
}

TEST_F(Controller, APressJustBeforeLandingWaitsForTheFloor) {
  const auto jumps_after_pressing_at = [&](float height) {
    step(90);
    physics.teleport(player, {{0, 400, 0}});
    while (position(player).y > 90 + height) step();
    input.jump = true;
    bool jumped = false;
    for (int i = 0; i < 40; ++i) jumped = (step(), jumped || input.jumped);
    return jumped;
  };
  EXPECT_TRUE(jumps_after_pressing_at(60));
  EXPECT_FALSE(jumps_after_pressing_at(200));
}

TEST_F(Controller, ABadFieldIsReportedAndMovesNothing) {
  input.air_control = 2;
  input.stick_right = 1;
  game.step();
  EXPECT_EQ(problems(), "third-person-controller.air_control: must be at most 1, got 2");
  EXPECT_EQ(character.velocity, Vec3{});
}

TEST_F(Controller, ASwitchRunsALiftWhileACharacterIsOnIt) {
  const auto lift = spawn(at(500, 12, 0), RigidBody{}, BoxCollider{{100, 10, 100}},
                          SliderJoint{.limits = Interval{0, 200}, .max_motor_force = 1e5});
  spawn(Parent{lift}, at(0, 60, 0), BoxCollider{.half_extents = {90, 40, 90}, .sensor = true},
        MotorSwitch{lift, 200, -200});
  spawn(at(570, 45, 70), RigidBody{}, BoxCollider{{20, 20, 20}});
  run(0.5F);
  EXPECT_NEAR(get<SliderJoint>(lift).translation, 0, 2);
  physics.teleport(player, {{500, 113, 0}});
  run(1.5F);
  EXPECT_NEAR(position(player).y, 312, 5);
  registry.destroy(player);
  run(1.5F);
  EXPECT_NEAR(get<SliderJoint>(lift).translation, 0, 2);
}

TEST_F(Controller, ANewSwitchSeesWhoIsAlreadyOnIt) {
  const auto lift = spawn(at(500, 12, 0), RigidBody{}, BoxCollider{{100, 10, 100}},
                          SliderJoint{.limits = Interval{0, 200}, .max_motor_force = 1e5});
  const auto plate = spawn(at(0, 50, 0), immovable, BoxCollider{.half_extents = {90, 40, 90}, .sensor = true});
  run(0.5F);
  registry.emplace<MotorSwitch>(plate, lift, 200.0F, -200.0F);
  run(1.5F);
  EXPECT_NEAR(get<SliderJoint>(lift).translation, 200, 2);
}

struct Camera : testing::Test, Game {
  float reach() { return step(), length(position(rig) - position(player) - Vec3{0, 90, 0}); }

  entt::entity player = spawn(at(0, 90, 0), CharacterController{});
  entt::entity rig = spawn(ThirdPersonCamera{.target = player, .distance = 420});
  ThirdPersonCamera& camera = get<ThirdPersonCamera>(rig);
};

TEST_F(Camera, LooksDownAtThePivotFromBehind) {
  camera.distance.reset();
  step(5);
  const Vec3 back{0, std::sin(radians(15)), std::cos(radians(15))};
  EXPECT_TRUE(near(position(rig), position(player) + Vec3{0, 90, 0} + back * 420, 0.1F));
  EXPECT_TRUE(near(rotate(get<Transform>(rig).rotation, z_axis), back, 1e-4F));
  camera.pitch = 200;
  step();
  EXPECT_EQ(camera.pitch, 70);
  camera.pitch = -200;
  step();
  EXPECT_EQ(camera.pitch, -30);
  EXPECT_NEAR(position(rig).y, 15, 1);
}

TEST_F(Camera, PullsInForSolidsOnItsLayersOnly) {
  camera.pitch = 0;
  spawn(at(0, 200, 100), immovable, BoxCollider{.half_extents = {500, 200, 10}, .sensor = true});
  EXPECT_NEAR(reach(), 420, 0.1);
  const auto wall = spawn(at(0, 200, 210), immovable, BoxCollider{{500, 200, 10}});
  EXPECT_NEAR(reach(), 185, 1);
  camera.layers = 2;
  EXPECT_NEAR(reach(), 420, 0.1);
  camera.layers = 0;
  registry.destroy(wall);
  EXPECT_NEAR(reach(), 420, 0.1);
}

TEST_F(Camera, StaysOnTheNearSideOfAWallThatItStartsAgainst) {
  camera.probe_radius = 50;
  spawn(at(0, 500, 35, axis_angle(x_axis, -pi / 2)), immovable, MeshCollider{sheet(1000)});
  step(2);
  EXPECT_LT(position(rig).z, 35);
  camera.yaw = 180;
  EXPECT_NEAR(reach(), 420, 0.1);
}

TEST_F(Camera, StaysUnderALowCeiling) {
  camera.pivot_height = 200;
  spawn(at(0, 210, 0), immovable, BoxCollider{{1000, 10, 1000}});
  step(2);
  EXPECT_LT(position(rig).y, 190);
}

TEST_F(Camera, MovesNothingButItself) {
  Game without;
  const auto twin = without.spawn(at(0, 90, 0), CharacterController{});
  for (Game* scene : {static_cast<Game*>(this), &without}) {
    scene->spawn(at(0, 300, 200), RigidBody{}, cube);
    scene->step(30);
  }
  EXPECT_EQ(world.hash(), without.world.hash());
  EXPECT_EQ(get<Transform>(player), without.get<Transform>(twin));
}

}  // namespace
}  // namespace plinth::gameplay::test
