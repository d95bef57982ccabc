// Things that are put down stay where they were put.
#include "core/solver_scene.hpp"

namespace plinth::test {
namespace {

/// Each box is up to `stagger` off the axis. The stack must keep its height within `share`, and its top must stay put.
void expect_a_standing_stack(Vec3 half, int count, float stagger, float share) {
  Scene scene;
  Random random(1);
  scene.add_floor();
  BodyId top;
  for (int i = 0; i < count; ++i) {
    const Vec3 place{random.between(-stagger, stagger), real(2 * i + 1) * half.y, random.between(-stagger, stagger)};
    top = scene.put(Box{half}, {.position = place});
  }
  const Vec3 start = scene.position(top);
  scene.run(6);
  EXPECT_NEAR(scene.position(top).y, start.y, share * start.y);
  EXPECT_LT(flat_length(scene.position(top) - start), half.x / 2);
}

TEST(Resting, ATowerOfCratesStands) { expect_a_standing_stack({0.4F, 0.4F, 0.4F}, 18, 0.015F, 0.01F); }

TEST(Resting, ATowerOfSmallBlocksStands) { expect_a_standing_stack({0.06F, 0.06F, 0.06F}, 12, 0.002F, 0.02F); }

TEST(Resting, APileOfBooksKeepsItsHeight) { expect_a_standing_stack({0.08F, 0.015F, 0.12F}, 12, 0.004F, 0.05F); }

TEST(Resting, ColumnsOfOffsetBoxesDoNotWander) {
  Scene scene;
  scene.add_floor();
  for (int column = 0; column < 4; ++column) {
    for (int level = 0; level < 9; ++level) {
      const float offset = 0.18F * real(level % 2);
      scene.put(cube(0.4F),
                {.position = {2 * real(column) + offset, 0.45F + 0.87F * real(level), -offset}, .can_sleep = false});
    }
  }
  const Outputs start(scene.world);
  scene.run(5);
  float drift = 0;
  for (const BodyRow& each : start.bodies) drift += flat_length(scene.position(each.id()) - each.position);
  EXPECT_LT(drift / 36, 0.01);
  EXPECT_NEAR(scene.greatest_of_rows([](const BodyRow& each) { return each.position.y; }), 6.8, 0.05);
}

TEST(Resting, APalletCarriesEightyTimesItsMass) {
  Scene scene;
  scene.add_floor();
  const Vec3 low{0, 0.15F, 0}, high{0.05F, 0.8F, -0.03F};
  const BodyId pallet = scene.put(Box{{0.6F, 0.15F, 0.5F}}, {.position = low, .mass = 5});
  const BodyId load = scene.put(cube(0.5F), {.position = high, .mass = 400});
  scene.run(4);
  EXPECT_LT(distance(scene.position(pallet), low), 0.03);
  EXPECT_LT(distance(scene.position(load), high), 0.05);
}

/// Drops eight of a small thing flat on each kind of floor. All must end `height` up, within 2 mm.
void expect_to_rest_at(const Geometry& geometry, float height) {
  for (const Floor floor : {Floor::box, Floor::mesh, Floor::height_field}) {
    Scene scene;
    scene.lay(floor);
    for (int i = 0; i < 8; ++i) scene.put(geometry, {.position = {0.83F * real(i) - 3, 0.15F * real(i + 1), 0.4F}});
    scene.run(3);
    EXPECT_LT(scene.greatest_of_rows([&](const BodyRow& each) { return std::fabs(each.position.y - height); }), 0.002)
        << "floor " << static_cast<int>(floor);
    EXPECT_EQ(scene.world.awake_body_count(), 0) << "floor " << static_cast<int>(floor);
  }
}

TEST(Resting, DiceLieOnTheFloorAndNotInIt) { expect_to_rest_at(cube(0.008F), 0.008F); }

TEST(Resting, CoinsLieOnTheFloorAndNotInIt) { expect_to_rest_at(Cylinder{0.014F, 0.0025F}, 0.0025F); }

TEST(Resting, BallsThatMayNotSleepDoNotCreep) {
  for (const Floor floor : {Floor::box, Floor::mesh, Floor::height_field}) {
    Scene scene;
    scene.lay(floor);
    for (int i = 0; i < 6; ++i) {
      scene.put(Sphere{0.15F}, {.position = {0.745F * real(i), 0.15F + 0.03F * real(i), 0.02F}, .can_sleep = false});
    }
    const Outputs start(scene.world);
    scene.run(15);
    for (const BodyRow& each : start.bodies) {
      EXPECT_LT(flat_length(scene.position(each.id()) - each.position), 0.005) << "floor " << static_cast<int>(floor);
    }
  }
}

}  // namespace
}  // namespace plinth::test
