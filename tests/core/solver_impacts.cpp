// Bounces, and the impulses that contacts report.
#include "core/solver_scene.hpp"

namespace plinth::test {
namespace {

TEST(Impacts, SlowBallsPartAsMomentumAndRestitutionSay) {
  constexpr float radius = 0.04F, restitution = 0.8F;
  for (const auto& [speed, mass] : {std::pair{0.35F, 1.0F}, {0.7F, 3.0F}, {4.0F, 0.5F}}) {
    Scene scene;
    scene.add_floor();
    const auto put_ball = [&](float x, float velocity, float kilograms) {
      return scene.put(Sphere{radius}, {.position = {x, radius, 0},
                                        .linear_velocity = velocity * x_axis,
                                        .mass = kilograms,
                                        .friction = 0,
                                        .restitution = restitution});
    };
    const BodyId striker = put_ball(-2 * radius - 0.23F * speed, speed, 1);
    const BodyId target = put_ball(0, 0, mass);
    scene.run(0.5F);
    EXPECT_NEAR(scene.velocity(striker).x / speed, (1 - restitution * mass) / (1 + mass), 0.04) << speed;
    EXPECT_NEAR(scene.velocity(target).x / speed, (1 + restitution) / (1 + mass), 0.04) << speed;
  }
}

TEST(Impacts, APerfectBallComesBackToItsHeightBounceAfterBounce) {
  for (const Floor floor : {Floor::box, Floor::mesh}) {
    Scene scene;
    scene.lay(floor);
    const BodyId ball = scene.put(Sphere{0.1F}, {.position = {0.4F, 1.3F, 0.7F}, .restitution = 1});
    scene.run(8);
    EXPECT_NEAR(scene.greatest(1.5F, [&] { return scene.position(ball).y; }), 1.3, 0.06);
  }
}

TEST(Impacts, ALightPlankOnTheGroundBouncesABallAsTheGroundDoes) {
  constexpr float restitution = 0.7F, drop = 1.5F, resting = 0.04F + 0.15F;
  Scene scene;
  scene.add_floor();
  const BodyId plank = scene.put(Box{{0.6F, 0.02F, 0.2F}}, {.position = {0, 0.02F, 0}, .mass = 0.5F});
  const BodyId ball =
      scene.put(Sphere{0.15F}, {.position = {0, resting + drop, 0}, .mass = 5, .restitution = restitution});
  scene.run(0.7F);
  const float rebound = scene.greatest(0.5F, [&] { return scene.position(ball).y - resting; });
  EXPECT_NEAR(rebound, restitution * restitution * drop, 0.1);
  EXPECT_NEAR(scene.position(plank).y, 0.02, 0.005);
}

TEST(Impacts, ARowOfHangingBallsPassesABlowToTheLast) {
  constexpr float radius = 0.06F, string = 0.7F, angle = 0.5F, spacing = 2 * radius + 0.001F;
  const float drawn = string * std::sin(angle);
  Scene scene;
  std::vector<BodyId> balls;
  for (int i = 0; i < 4; ++i) {
    const Vec3 hook{spacing * real(i), 0, 0};
    const Vec3 place = hook + rotate(axis_angle(z_axis, i == 0 ? -angle : 0), -string * y_axis);
    balls.push_back(scene.put(Sphere{radius}, {.position = place, .friction = 0, .restitution = 1}));
    scene.join({.type = JointType::distance, .body = balls.back(), .connected_anchor = hook});
  }
  // Half a period: the first ball comes down, and the last goes up.
  scene.run(pi * std::sqrt(string / gravity));
  for (int i = 0; i < 4; ++i) {
    EXPECT_NEAR(scene.position(balls[i]).x - spacing * real(i), i == 3 ? drawn : 0, 0.12 * drawn) << "ball " << i;
  }
}

/// What the contacts of a body gave it since the events were last taken.
Vec3 impulse_on(const Scene& scene, BodyId id) {
  Vec3 sum;
  for (const Event& event : scene.events) {
    if (event.a == id) sum -= event.normal * event.impulse;
    if (event.b == id) sum += event.normal * event.impulse;
  }
  return sum;
}

TEST(Impacts, ReportedImpulsesAddUpToTheChangeOfMomentum) {
  constexpr float mass = 3, seconds = 2, thrown = -4;
  for (const float restitution : {0.0F, 0.6F}) {
    for (const Geometry& geometry : {Geometry{Sphere{0.2F}}, Geometry{cube(0.2F)}}) {
      Scene scene;
      scene.add_floor();
      const BodyId id = scene.put(geometry, {.position = y_axis,
                                             .linear_velocity = thrown * y_axis,
                                             .mass = mass,
                                             .restitution = restitution,
                                             .can_sleep = false,
                                             .report_stay = true});
      scene.run(seconds);
      const float expected = mass * (scene.velocity(id).y - thrown + gravity * seconds);
      EXPECT_NEAR(impulse_on(scene, id).y, expected, 0.01 * expected) << restitution << ", shape " << geometry.index();
    }
  }
}

TEST(Impacts, TheFloorReportsTheWeightOfAWholeStack) {
  Scene scene;
  scene.add_floor();
  for (int i = 0; i < 3; ++i) {
    scene.put(cube(0.3F),
              {.position = {0, 0.3F + 0.6F * real(i), 0}, .mass = 4, .can_sleep = false, .report_stay = true});
  }
  scene.run(1);
  scene.take_events();
  scene.run(1);
  EXPECT_NEAR(impulse_on(scene, floor_id).y, -12 * gravity, 1);
}

}  // namespace
}  // namespace plinth::test
