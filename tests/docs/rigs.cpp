// The code in the README and on the pages about characters and joints, and that it does what they say.
#include <gtest/gtest.h>

#include "plinth/plinth.hpp"

namespace plinth::test {
namespace {

TEST(Readme, DropsACrate) {
  float height = 0;
  const auto draw = [&](BodyId /*id*/, Vec3 position, Quat /*rotation*/) { height = position.y; };
  const auto log = [](const std::string& message) { ADD_FAILURE() << message; };

  constexpr plinth::ShapeId cube{1};
  constexpr plinth::BodyId box{1};
  plinth::World world;
  plinth::Commands frame;
  frame.push(plinth::AddShape{.id = cube, .geometry = plinth::Box{{0.5F, 0.5F, 0.5F}}});
  frame.push(plinth::AddBody{.id = box, .shape = cube, .position = {0, 5, 0}, .mass = 10});
  for (const plinth::Refusal& refusal : world.apply(frame)) log(refusal.message());
  world.step();
  for (const plinth::BodyRow& row : world.bodies()) draw(row.id(), row.position, row.rotation);
  EXPECT_NEAR(height, 5 - 9.81 / 3600 * 5 / 8, 1e-4);
}

TEST(Rig, ACharacterWalksAndJumpsTwice) {
  constexpr BodyId player{2};
  World world;
  world.apply(AddShape{.id = ShapeId{1}, .geometry = Plane{}});
  world.apply(AddBody{.id = BodyId{1}, .shape = ShapeId{1}, .type = BodyType::static_});
  world.apply(AddCharacter{.id = player, .position = {0, 0.9F, 0}});
  world.step();
  float highest = 0;
  for (int frame = 0; frame < 120; ++frame) {
    const Vec3 stick{1, 0, 0};
    const bool jump_pressed = frame == 0 || frame == 30;
    const bool grounded = world.row(player)->ground() == Ground::ground;
    world.apply(MoveCharacter{.id = player, .velocity = 4 * stick + Vec3{0, jump_pressed ? 5.0F : 0.0F, 0}});
    if (jump_pressed && !grounded) world.apply(LaunchCharacter{.id = player, .velocity = {0, 5, 0}});
    world.step();
    highest = std::max(highest, world.row(player)->position.y);
  }
  EXPECT_NEAR(highest, 0.91 + 2 * 1.274, 0.02);
  EXPECT_NEAR(world.row(player)->position.x, 8, 1e-3);
}

TEST(Rig, ADoorOpensToAnAngle) {
  constexpr BodyId door{1};
  constexpr JointId hinge{1};
  World world;
  world.apply(AddShape{.id = ShapeId{1}, .geometry = Box{{0.5F, 1, 0.05F}}});
  world.apply(AddBody{.id = door, .shape = ShapeId{1}, .mass = 20});
  world.apply(AddJoint{.id = hinge,
                       .type = JointType::hinge,
                       .body = door,
                       .anchor = {-0.5F, 0, 0},
                       .axis = {0, 1, 0},
                       .limits = Interval{0, radians(100)}});
  world.apply(SetJointMotor{.id = hinge, .motor_speed = 2, .max_motor_force = 200, .motor_position = radians(90)});
  for (int step = 0; step < 120; ++step) world.step();
  EXPECT_NEAR(world.joints().front().position, radians(90), 0.005);
}

}  // namespace
}  // namespace plinth::test
