// Friction, bounce and conveyors.
#include <gtest/gtest.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Materials : testing::Test, Stage {
  void add_ground(AddBody ground) {
    ground.id = floor_id;
    ground.type = fixed;
    ground.position.y = -0.5F;
    add(Box{{100, 0.5F, 100}}, ground);
  }
  /// The friction that a body meets, from how fast it slows.
  float sliding_friction(BodyId id) {
    step(5);
    send(SetBodyVelocity{.id = id, .linear = Vec3{8, 0, 0}});
    run(0.5F);
    return (8 - velocity(id).x) / (0.5F * gravity);
  }
  /// The share of its speed that the crate keeps when thrown at the ground.
  float bounce() {
    send(SetBodyTransform{.id = crate, .position = Vec3{0, 1, 0}});
    send(SetBodyVelocity{.id = crate, .linear = Vec3{0, -5, 0}});
    run(0.3F);
    return velocity(crate).y / 5;
  }
};

TEST_F(Materials, FrictionCombinesAsAsked) {
  add_ground({.friction = 0.8F});
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .friction = 0.2F, .fixed_rotation = true});
  for (const auto& [mode, expected] : {std::pair{Combine::automatic, 0.4},
                                       {Combine::average, 0.5},
                                       {Combine::minimum, 0.2},
                                       {Combine::maximum, 0.8},
                                       {Combine::multiply, 0.16}}) {
    send(SetBody{.id = crate, .friction_combine = mode});
    EXPECT_NEAR(sliding_friction(crate), expected, 0.02);
  }
  send(SetBody{.id = floor_id, .friction_combine = Combine::average});
  EXPECT_NEAR(sliding_friction(crate), 0.5, 0.02) << "the earlier mode wins";
}

TEST_F(Materials, RestitutionCombinesAsAsked) {
  add_ground({.restitution = 0.8F});
  add(Sphere{}, {.id = crate, .restitution = 0.4F, .linear_damping = 0, .gravity_scale = 0});
  for (const auto& [mode, expected] : {std::pair{Combine::automatic, 0.8},
                                       {Combine::average, 0.6},
                                       {Combine::minimum, 0.4},
                                       {Combine::multiply, 0.32}}) {
    send(SetBody{.id = crate, .restitution_combine = mode});
    EXPECT_NEAR(bounce(), expected, 0.02);
  }
  send(SetBody{.id = crate, .restitution = 0});
  EXPECT_NEAR(bounce(), 0, 0.02);
}

TEST_F(Materials, StaticFrictionHoldsUntilItSlides) {
  add_ground({.friction = 0.2F, .static_friction = 0.9F});
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .friction = 0.2F, .static_friction = 0.9F, .fixed_rotation = true});
  step(10);
  for (int i = 0; i < 60; ++i) {
    send(ApplyForce{.id = crate, .force = {60, 0, 0}});
    step();
  }
  EXPECT_NEAR(position(crate).x, 0, 0.01);
  EXPECT_NEAR(sliding_friction(crate), 0.2, 0.02);
}

TEST_F(Materials, ASleeperOnASlopeSlidesWhenTheSlopeTurnsToIce) {
  const Quat tilt = axis_angle(z_axis, 0.3F);
  add_block(floor_id, {20, 0.5F, 20}, {}, tilt);
  add_crate({.id = crate, .position = rotate(tilt, y_axis), .rotation = tilt});
  run(2);
  ASSERT_FALSE(world.awake(crate));
  send(SetBody{.id = floor_id, .friction = 0});
  run(1);
  EXPECT_GT(length(velocity(crate)), 2.5);
}

TEST_F(Materials, AConveyorRunsInItsOwnSpaceAndWakesItsLoad) {
  add_ground({.rotation = axis_angle(y_axis, pi / 2)});
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  run(2);
  send(SetBody{.id = floor_id, .surface_velocity = Vec3{2, 0, 0}});
  run(2);
  EXPECT_LT(distance(velocity(crate), {0, 0, -2}), 0.02);
}

TEST_F(Materials, AConveyorRunsTheSameWayWhicheverIdIsLower) {
  add_crate({.id = crate, .position = {0, 1, 0}});
  add(Box{{20, 0.5F, 20}}, {.id = other, .type = kinematic, .surface_velocity = {2, 0, 0}});
  add_crate({.id = zone, .position = {0, 1, 5}});
  run(2);
  EXPECT_NEAR(velocity(crate).x, 2, 0.02);
  EXPECT_NEAR(velocity(zone).x, 2, 0.02);
}

TEST_F(Materials, ALoadHeldUpOnAConveyorMovesOnWhenTheGateGoes) {
  add_ground({.surface_velocity = {1, 0, 0}});
  add_block(other, {0.5F, 1, 2}, {1.2F, 1, 0});
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  run(3);
  send(RemoveBody{other});
  run(1);
  EXPECT_NEAR(velocity(crate).x, 1, 0.02);
}

TEST_F(Materials, ACompoundsChildHasItsOwnSurfaceAndFilter) {
  const ShapeId strip = shape(Box{{50, 0.5F, 2}});
  add(Compound{{{.shape = strip},
                {.shape = strip, .position = {0, 0, 5}, .material = Material{.friction = 0}},
                {.shape = strip, .position = {0, 0, 10}, .mask = 2}}},
      {.id = floor_id, .type = fixed, .position = {0, -0.5F, 0}});
  for (int i = 0; i < 3; ++i) add_crate({.id = body_id(10 + i), .position = {0, 0.5F, 5 * real(i)}});
  EXPECT_NEAR(sliding_friction(body_id(10)), 0.5, 0.03);
  EXPECT_NEAR(sliding_friction(body_id(11)), 0, 0.01);
  EXPECT_LT(position(body_id(12)).y, -3);
}

TEST_F(Materials, NothingCatchesOnTheInnerEdgesOfAFlatMesh) {
  add(grid(20, 0.5F), {.id = floor_id, .type = fixed, .friction = 0});
  int number = 10;
  for (const Geometry& geometry : {Geometry{Box{}}, Geometry{Sphere{}}, Geometry{Cylinder{}}}) {
    for (const Vec3 wanted : {Vec3{8, 0, 3}, Vec3{0.5F, 0, 0.2F}}) {
      const BodyId id = body_id(number++);
      add(geometry, {.id = id, .position = {-15, 0.5F, -10}, .friction = 0, .linear_damping = 0});
      run(0.3F);
      send(SetBodyVelocity{.id = id, .linear = wanted});
      for (const BodyRow& at : follow(id, 3)) {
        ASSERT_LT(distance(at.linear_velocity, wanted), std::min(0.1F, 0.03F * length(wanted)))
            << "geometry " << geometry.index();
      }
      send(RemoveBody{id});
    }
  }
}

TEST_F(Materials, NorOnThoseOfAMirroredInstance) {
  add(Instance{shape(grid(10, 2))}, {.id = floor_id, .type = fixed, .friction = 0}, {-1, 1, 1});
  add_crate({.id = crate, .position = {-4.3F, 0.5F, 0.3F}, .linear_velocity = x_axis});
  for (const BodyRow& at : follow(crate, 5)) {
    ASSERT_NEAR(at.position.y, 0.5, 0.002);
    ASSERT_LT(length(at.angular_velocity), 0.01);
  }
}

TEST(Rolling, ABallOnALevelFloorComesToRestAtAnyRate) {
  for (const auto& [hz, substeps] : {std::pair(60.0F, 1U), std::pair(60.0F, 2U), std::pair(144.0F, 1U)}) {
    Stage stage({.hz = hz, .max_bodies = 16, .substeps = substeps});
    stage.add_floor();
    stage.add(Sphere{0.1F}, {.id = crate, .position = {0, 0.1F, 0}, .linear_velocity = {0.3F, 0, 0}});
    stage.add(Sphere{1}, {.id = other, .position = {0, 1, 3}, .linear_velocity = {0.3F, 0, 0}});
    stage.run(50);
    EXPECT_EQ(stage.world.awake_body_count(), 0) << hz << " Hz, " << substeps << " substeps";
  }
}

}  // namespace
}  // namespace plinth::test
