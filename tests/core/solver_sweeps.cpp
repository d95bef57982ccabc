// Nothing passes through a surface, whether it gets there by travelling or by turning.
#include "core/solver_scene.hpp"

namespace plinth::test {
namespace {

/// Throws 25 of a prop down at each floor without thickness. None may end below it.
void expect_all_to_land(const Geometry& prop, float speed, float spin, bool continuous) {
  for (const Floor floor : {Floor::mesh, Floor::height_field}) {
    Scene scene;
    Random random(2);
    scene.lay(floor);
    for (int i = 0; i < 25; ++i) {
      scene.put_trial(prop, {.position = {random.between(-2, 2), random.between(1.5F, 7), random.between(-2, 2)},
                             .rotation = any_rotation(random),
                             .linear_velocity = -speed * y_axis,
                             .angular_velocity = spin * any_direction(random),
                             .continuous = continuous});
    }
    scene.run(1.6F);
    const auto is_lost = [](const BodyRow& each) { return each.position.y < 0; };
    EXPECT_EQ(std::ranges::count_if(scene.world.bodies(), is_lost), 0) << "floor " << static_cast<int>(floor);
  }
}

TEST(Sweeps, SmallPropsLandWithoutBeingContinuous) {
  expect_all_to_land(Box{{0.03F, 0.04F, 0.06F}}, 0, 0, false);
  expect_all_to_land(Sphere{0.025F}, 8, 0, false);
  expect_all_to_land(Capsule{0.02F, 0.06F}, 4, 5, false);
}

TEST(Sweeps, ThrownSpinningBoardsLand) { expect_all_to_land(Box{{0.4F, 0.012F, 0.07F}}, 24, 25, true); }

TEST(Sweeps, AMastTopplesOntoTheFloorAndLiesFlat) {
  constexpr float half = 1.5F, radius = 0.025F, lean = 0.15F;
  Scene scene;
  scene.add_floor();
  const BodyId mast = scene.put(Cylinder{radius, half}, {.position = {0, half * std::cos(lean) + radius, 0},
                                                         .rotation = axis_angle({0.8F, 0, -0.6F}, lean)});
  const auto height_of = [&](float end) { return (scene.row(mast).pose() * (end * y_axis)).y; };
  EXPECT_LT(scene.greatest(4, [&] { return -std::min(height_of(-half), height_of(half)); }), 0.02);
  EXPECT_NEAR(height_of(-half), radius, 0.005);
  EXPECT_NEAR(height_of(half), radius, 0.005);
}

TEST(Sweeps, PelletsNeverLeaveAClosedTin) {
  constexpr float inside = 0.4F, wall = 0.004F;
  Scene scene;
  Random random(3);
  for (const Vec3 axis : {x_axis, y_axis, z_axis, -x_axis, -y_axis, -z_axis}) {
    const Vec3 half = Vec3{0.5F, 0.5F, 0.5F} - scaled(axis, axis) * (0.5F - wall);
    scene.put(Box{half}, {.type = fixed, .position = axis * (inside + wall)});
  }
  for (int i = 0; i < 16; ++i) {
    scene.put_trial(Sphere{0.015F},
                    {.linear_velocity = 150 * any_direction(random), .restitution = 0.95F, .continuous = true});
  }
  const auto reach = [](const BodyRow& each) {
    return std::max({std::fabs(each.position.x), std::fabs(each.position.y), std::fabs(each.position.z)});
  };
  EXPECT_LT(scene.greatest(2, [&] { return scene.greatest_of_rows(reach); }), inside + wall);
}

TEST(Sweeps, AClubHitsTheBallFromWhereverItsSwingStarts) {
  constexpr float spin = 36, reach = 1.2F, turn_in_a_step = spin / 60;
  for (int phase = 0; phase < 12; ++phase) {
    Scene scene({.gravity = {}, .max_bodies = 8});
    const auto turned = [&](int step) {
      return axis_angle(z_axis, turn_in_a_step * (real(step - 2) - real(phase) / 12));
    };
    const ShapeId shaft = scene.shape(Box{{0.7F, 0.02F, 0.03F}});
    const BodyId club = scene.put(Compound{{{.shape = shaft, .position = {0.7F, 0, 0}}}},
                                  {.type = kinematic, .rotation = turned(0), .continuous = true});
    const BodyId ball = scene.put(Sphere{0.04F}, {.position = {reach, 0, 0}, .continuous = true});
    for (int step = 1; step <= 5; ++step) {
      scene.send(MoveKinematic{.id = club, .rotation = turned(step)});
      scene.step();
    }
    EXPECT_GT(scene.velocity(ball).y, spin * reach / 2) << "phase " << phase;
  }
}

}  // namespace
}  // namespace plinth::test
