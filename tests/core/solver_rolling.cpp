// Rolling, sliding and turning keep their speed, and lose it only to what resists them.
#include "core/solver_scene.hpp"

namespace plinth::test {
namespace {

AddBody rolling(float radius, float speed, float x = 0) {
  return {.position = {x, radius, 0}, .linear_velocity = {speed, 0, 0}, .angular_velocity = {0, 0, -speed / radius}};
}

/// A torque of c m g r against a solid ball, whose inertia about the contact is 7/5 m r^2.
float stopping_distance(float speed, float resistance) { return speed * speed / (2 * resistance * gravity * 5 / 7); }

TEST(Rolling, ResistanceStopsABallWhetherItIsTheBallsOrTheFloors) {
  for (const auto& [of_ball, of_floor] : {std::pair{0.05F, 0.0F}, {0.0F, 0.05F}, {0.02F, 0.05F}}) {
    Scene scene;
    scene.put(Box{{20, 1, 20}}, {.type = fixed, .position = -y_axis, .rolling_resistance = of_floor});
    AddBody body = rolling(0.12F, 1.5F);
    body.rolling_resistance = of_ball;
    const BodyId ball = scene.put(Sphere{0.12F}, body);
    scene.run(6);
    EXPECT_NEAR(scene.position(ball).x, stopping_distance(1.5F, 0.05F), 0.1) << of_ball << " on " << of_floor;
    EXPECT_FALSE(scene.world.awake(ball));
  }
}

TEST(Rolling, SetBodyTurnsResistanceOnAndOff) {
  Scene scene;
  scene.add_floor();
  const BodyId ball = scene.put(Sphere{0.3F}, rolling(0.3F, 2));
  scene.run(2);
  EXPECT_NEAR(scene.velocity(ball).x, 2, 0.01);

  scene.send(SetBody{.id = ball, .rolling_resistance = 0.1F});
  EXPECT_EQ(scene.world.inspect(ball).value().body.rolling_resistance, 0.1F);
  scene.run(1);
  const float slowed = scene.velocity(ball).x;
  EXPECT_NEAR(slowed, 2 - 0.1F * gravity * 5 / 7, 0.03);

  scene.send(SetBody{.id = ball, .rolling_resistance = 0});
  scene.run(2);
  EXPECT_NEAR(scene.velocity(ball).x, slowed, 0.02);
}

float distance_rolled(float slope, float resistance, float seconds) {
  Scene scene;
  const Quat tilt = axis_angle(z_axis, -slope);
  scene.add_block(floor_id, {8, 1, 8}, rotate(tilt, -y_axis), tilt);
  const Vec3 start = rotate(tilt, 0.18F * y_axis);
  const BodyId ball = scene.put(Sphere{0.18F}, {.position = start, .rolling_resistance = resistance});
  scene.run(seconds);
  return distance(scene.position(ball), start);
}

TEST(Rolling, ABallOnABarelyTiltedTableDoesNotFallAsleep) {
  const float slope = radians(0.4F);
  const float expected = gravity * std::sin(slope) * 5 / 7 * 8 * 8 / 2;
  EXPECT_NEAR(distance_rolled(slope, 0, 8), expected, 0.05 * expected);
}

TEST(Rolling, ResistanceHoldsABallOnASlopeBelowItsAngle) {
  EXPECT_LT(distance_rolled(0.05F, 0.08F, 3), 0.01);
  const float expected = gravity * (std::sin(0.12F) - 0.08F * std::cos(0.12F)) * 5 / 7 * 3 * 3 / 2;
  EXPECT_NEAR(distance_rolled(0.12F, 0.08F, 3), expected, 0.1 * expected);
}

TEST(Rolling, ATumblingBrickKeepsItsAngularMomentum) {
  constexpr Vec3 moments{0.5F, 1.1F, 1.4F};
  Scene scene({.gravity = {}, .max_bodies = 8});
  const BodyId brick =
      scene.put(Box{{0.4F, 0.2F, 0.1F}}, {.angular_velocity = {1.5F, 3, -1}, .mass = 20, .inertia = moments});
  const auto momentum = [&] {
    const BodyRow now = scene.row(brick);
    return rotate(now.rotation, scaled(rotate(inverse(now.rotation), now.angular_velocity), moments));
  };
  const Vec3 start = momentum();
  EXPECT_LT(scene.greatest(6, [&] { return distance(momentum(), start); }), 0.08 * length(start));
}

TEST(Sliding, AnOblongBlockSkidsToAStopInAStraightLine) {
  constexpr float friction = 0.3F;
  constexpr Vec3 velocity{3, 0, 2.5F};
  Scene scene;
  scene.put(Box{{20, 1, 20}}, {.type = fixed, .position = -y_axis, .friction = friction});
  const Vec3 start = 0.2F * y_axis;
  const BodyId block =
      scene.put(Box{{0.3F, 0.2F, 0.6F}}, {.position = start, .linear_velocity = velocity, .friction = friction});
  scene.run(2);
  EXPECT_LT(distance(scene.position(block), start + velocity * (length(velocity) / (2 * friction * gravity))), 0.05);
}

/// Square tiles whose tops are flush at y = 0. They cover 12 m along X and three rows along Z.
void lay_tiles(Scene& scene, float friction) {
  for (int along = -1; along < 15; ++along) {
    for (int across = -1; across < 2; ++across) {
      scene.put(Box{{0.4F, 0.2F, 0.4F}},
                {.type = fixed, .position = {0.8F * real(along), -0.2F, 0.8F * real(across)}, .friction = friction});
    }
  }
}

TEST(Seams, ABallRollsOverTilesWithoutHopping) {
  Scene scene;
  lay_tiles(scene, 0.5F);
  for (int i = 0; i < 8; ++i) scene.put_trial(Sphere{0.07F}, rolling(0.07F, 4, 0.009F * real(i)));
  const auto rise = [](const BodyRow& each) { return each.position.y - 0.07F; };
  EXPECT_LT(scene.greatest(2, [&] { return scene.greatest_of_rows(rise); }), 0.003);
}

void expect_to_glide_over_tiles(const Geometry& geometry, float height) {
  constexpr Vec3 velocity{5, 0, 0.2F};
  Scene scene;
  lay_tiles(scene, 0);
  for (int i = 0; i < 4; ++i) {
    scene.put_trial(geometry, {.position = {0.021F * real(i), height, 0}, .linear_velocity = velocity, .friction = 0});
  }
  scene.run(2);
  EXPECT_LT(scene.greatest_of_rows([&](const BodyRow& each) { return distance(each.linear_velocity, velocity); }), 0.1);
}

TEST(Seams, ABoxGlidesOverTiles) { expect_to_glide_over_tiles(Box{{0.3F, 0.2F, 0.25F}}, 0.2F); }

TEST(Seams, ACylinderGlidesOverTiles) { expect_to_glide_over_tiles(Cylinder{0.3F, 0.15F}, 0.15F); }

}  // namespace
}  // namespace plinth::test
