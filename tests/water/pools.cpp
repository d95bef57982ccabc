// Pools of every shape, side by side, moving and changing.
#include "water/lake.hpp"

namespace plinth::test {
namespace {

constexpr Box pontoon{{1, 0.2F, 1}};

/// A closed mesh of an upright prism from y = -4 to 0, over a right triangle with 10 m legs along X and Z.
Mesh prism() {
  return {{{0, 0, 0}, {0, 0, 10}, {10, 0, 0}, {0, -4, 0}, {0, -4, 10}, {10, -4, 0}},
          {0, 1, 2, 3, 5, 4, 0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2, 2, 5, 3, 2, 3, 0}};
}

TEST(Pools, OnlyWhatIsInsideThePoolIsLifted) {
  Lake lake;
  lake.add_pool(cube(5), {.id = pool_id, .position = {-5, -5, 0}});
  const Lake::Displacement found = lake.displacement(lake.shape(cube(0.5F)), {});
  EXPECT_NEAR(found.volume, 0.25F, 0.001F);
  EXPECT_NEAR(found.centroid.x, -0.25F, 0.001F);
  EXPECT_NEAR(lake.displacement(lake.shape(Sphere{1}), {{0, 0, 5}}).volume, pi / 6, 0.002F);
  EXPECT_NEAR(lake.displacement(lake.shape(cube(0.5F)), {{-3, -10.25F, 0}}).volume, 0.25F, 0.001F);
  EXPECT_NEAR(lake.displacement(lake.shape(cube(0.5F)), {{0.51F, -3, 0}}).volume, 0, 0.001F);
}

TEST(Pools, PoolsThatAbutOrOverlapLiftOnce) {
  Random random(2);
  for (const float overlap : {0.0F, 0.3F, 4.0F}) {
    Lake lake;
    for (int i = 0; i < 4; ++i) {
      const Vec3 corner{i % 2 == 0 ? -5.0F : 5.0F, -5, i < 2 ? -5.0F : 5.0F};
      lake.add_pool(Box{{5 + overlap, 5, 5 + overlap}}, {.id = body_id(2 + i), .position = corner});
    }
    // Each is symmetric about its centre, so half of it is under the surface however it is turned.
    for (const auto& [geometry, volume] :
         {std::pair<Geometry, float>{cube(0.5F), 1}, {Sphere{1}, pi * 4 / 3}, {Cylinder{0.5F, 1}, pi / 2}}) {
      const Pose pose{{random.between(-0.3F, 0.3F), 0, random.between(-0.3F, 0.3F)}, any_rotation(random)};
      EXPECT_NEAR(lake.displacement(lake.shape(geometry), pose).volume, volume / 2, 0.002F * volume) << overlap;
    }
  }
}

TEST(Pools, TheDenserFluidFillsAnOverlap) {
  Lake lake;
  lake.add_pool(cube(5), {.id = zone, .position = {0, -4, 0}, .fluid_density = 500});
  lake.fill();
  const BodyId id = lake.put(pontoon, {.position = {0, 1.5F, 0}, .mass = 1.6F * 625});
  EXPECT_LT(lake.seconds_to_sleep(20), 20);
  EXPECT_NEAR(lake.position(id).y, 0.1F, 0.003F);
}

TEST(Pools, EveryShapeOfPoolHasItsTopAsTheSurface) {
  const auto expect_pool = [](const char* name, const std::function<Geometry(Lake&)>& make, Vec3 position, Vec3 dry) {
    Lake lake;
    lake.add_pool(make(lake), {.id = pool_id, .position = position});
    const ShapeId box = lake.shape(cube(0.5F));
    EXPECT_NEAR(lake.displacement(box, {{2, 0.25F, 2}}).volume, 0.25F, 0.002F) << name;
    EXPECT_NEAR(lake.displacement(box, {dry}).volume, 0, 0.002F) << name;
  };
  expect_pool("cylinder", [](Lake&) { return Cylinder{10, 2}; }, {0, -2, 0}, {7.6F, -1, 7.6F});
  expect_pool("cone", [](Lake&) { return TaperedCylinder{10, 0, 2}; }, {0, -2, 0}, {8, -3, 0});
  expect_pool("hull", [](Lake&) { return Hull{prism().vertices}; }, {}, {6, -1, 6});
  expect_pool("mesh", [](Lake&) { return prism(); }, {}, {6, -1, 6});
  expect_pool("plane", [](Lake&) { return Plane{}; }, {}, {0, 0.6F, 0});
  const auto two_boxes = [](Lake& lake) {
    return Compound{{{.shape = lake.shape(Box{{9, 2, 3}})}, {.shape = lake.shape(Box{{3, 2, 9}})}}};
  };
  expect_pool("compound", two_boxes, {0, -2, 0}, {6, -1, 6});

  Lake lake;
  lake.add_pool(Sphere{1}, {.id = pool_id});
  EXPECT_NEAR(lake.displacement(lake.shape(cube(2)), {}).volume, pi * 4 / 3, 0.06F);
}

TEST(Pools, LayersAndMasksDecideWhatFloats) {
  Lake lake;
  lake.fill({.layer = 4, .mask = 1});
  const ShapeId box = lake.shape(cube(0.5F));
  const Compound half_masked{
      {{.shape = box, .position = {1, 0, 0}}, {.shape = box, .position = {-1, 0, 0}, .mask = 1}}};
  const Lake::Displacement found = lake.displacement(lake.shape(half_masked), {{0, -2, 0}});
  EXPECT_NEAR(found.volume, 1, 0.002F);
  EXPECT_NEAR(found.centroid.x, 1, 0.002F);

  const BodyId other_layer = lake.put(pontoon, {.mass = 400, .layer = 2});
  const BodyId other_mask = lake.put(pontoon, {.position = {5, 0, 0}, .mass = 400, .mask = 3});
  lake.run(1);
  EXPECT_NEAR(lake.velocity(other_layer).y, -gravity, 0.001F);
  EXPECT_NEAR(lake.velocity(other_mask).y, -gravity, 0.001F);
}

TEST(Pools, ASleeperWakesWhenItsWaterChanges) {
  const auto height_after = [](const auto& command) {
    Lake lake;
    lake.fill({.type = kinematic});
    const BodyId id = lake.put(pontoon, {.position = {0, 0.1F, 0}, .mass = 400});
    EXPECT_LT(lake.seconds_to_sleep(2), 2);
    lake.send(command);
    lake.run(5);
    return lake.position(id).y;
  };
  EXPECT_NEAR(height_after(SetBody{.id = pool_id, .fluid_density = 2000}), 0.15F, 0.003F);
  EXPECT_NEAR(height_after(SetBodyTransform{pool_id, Vec3{0, -51, 0}}), -0.9F, 0.003F);
  EXPECT_NEAR(height_after(MoveKinematic{pool_id, Vec3{0, -51, 0}}), -0.9F, 0.003F);
  EXPECT_NEAR(height_after(SetBodyVelocity{pool_id, Vec3{0, 0.004F, 0}}), 0.12F, 0.001F);
  EXPECT_LT(height_after(SetBody{.id = pool_id, .fluid_density = 0}), -100);
  EXPECT_LT(height_after(SetBodyEnabled{pool_id, false}), -100);
  EXPECT_LT(height_after(RemoveBody{pool_id}), -100);
}

TEST(Pools, APairRuleDropsASleeperThroughItsPool) {
  Lake lake;
  lake.fill();
  const BodyId id = lake.put(pontoon, {.position = {0, 0.1F, 0}, .mass = 400});
  EXPECT_LT(lake.seconds_to_sleep(2), 2);
  lake.send(SetPairCollision{pool_id, id, false});
  lake.run(1);
  EXPECT_NEAR(lake.velocity(id).y, -gravity, 0.01F);
}

TEST(Pools, ABodyWithLockedAxesFloatsInPlace) {
  Lake lake;
  lake.fill({.fluid_velocity = {2, 0, 0}});
  const BodyId id = lake.put(pontoon, {.position = {0, 1, 0}, .mass = 400, .locked_axes = {Axis::x, Axis::turn_z}});
  EXPECT_LT(lake.seconds_to_sleep(6), 6);
  EXPECT_LT(distance(lake.position(id), {0, 0.1F, 0}), 0.003F);
}

TEST(Pools, ACharacterReportsItsDepthThroughStackedPools) {
  Lake lake;
  lake.add_floor();
  lake.add_character({.id = hero});
  const auto depth = [&] {
    lake.step(2);
    return lake.world.footings()[0].fluid_depth;
  };
  EXPECT_EQ(depth(), 0);
  lake.add_pool(cube(2), {.id = pool_id, .position = {0, -1.5F, 0}});
  EXPECT_NEAR(depth(), 0.5F, 0.02F);
  lake.add_pool(cube(2), {.id = zone, .position = {0, 2.5F, 0}});
  lake.add_pool(cube(2), {.id = other, .position = {0, 6.5F, 0}});
  EXPECT_NEAR(depth(), 8.5F, 0.02F);
  lake.send(RemoveBody{zone});
  EXPECT_NEAR(depth(), 0.5F, 0.02F);
}

TEST(Pools, AFloodLiftsWhatSleptOnTheFloor) {
  Lake lake;
  lake.add_floor();
  const BodyId id = lake.put(pontoon, {.position = {0, 0.2F, 0}, .mass = 400});
  EXPECT_LT(lake.seconds_to_sleep(2), 2);
  lake.add_pool(cube(5), {.id = pool_id, .position = {0, -4, 0}});
  lake.run(6);
  EXPECT_NEAR(lake.position(id).y, 1.1F, 0.003F);
}

TEST(Pools, ATankCarriesItsWater) {
  Lake lake({.substeps = 2});
  const BodyId tank = lake.put(Box{{20, 0.1F, 20}}, {.type = kinematic, .position = {0, -3, 0}});
  lake.add_pool(Box{{20, 1.5F, 20}}, {.id = pool_id, .position = {0, -1.5F, 0}, .attached_to = tank});
  const BodyId id = lake.put(pontoon, {.position = {0, 0.1F, 0}, .mass = 400});
  lake.run(2);
  EXPECT_FALSE(lake.world.awake(id));
  lake.send(SetBodyVelocity{tank, Vec3{1, 1, 0}});
  lake.run(6);
  EXPECT_NEAR(lake.position(id).y, 6.1F, 0.003F);
  EXPECT_NEAR(lake.velocity(id).x, 1, 0.02F);
}

TEST(Pools, TeleportingACarrierWakesWhatIsInItsOwnPoolAlone) {
  Lake lake;
  std::vector<BodyId> floats;
  for (const int tank : {0, 1}) {
    const Vec3 place{100 * real(tank), 0, 0};
    lake.add(Empty{}, {.id = body_id(500 + tank), .type = kinematic, .position = place});
    lake.add_pool(Box{{20, 1.5F, 20}},
                  {.id = body_id(600 + tank), .position = place - y_axis * 1.5F, .attached_to = body_id(500 + tank)});
    floats.push_back(lake.put(pontoon, {.position = place + y_axis * 0.1F, .mass = 400}));
  }
  lake.run(2);
  for (const BodyId id : floats) ASSERT_FALSE(lake.world.awake(id));
  lake.send(SetBodyTransform{body_id(501), Vec3{200, 0, 0}});
  EXPECT_FALSE(lake.world.awake(floats[0]));
  EXPECT_TRUE(lake.world.awake(floats[1]));
}

TEST(Pools, ACurrentCarriesWhatFloatsAndLetsAStoneSleep) {
  for (const float speed : {0.005F, 2.0F}) {
    Lake lake;
    lake.fill({.fluid_velocity = {speed, 0, 0}});
    lake.add_block(floor_id, {50, 0.5F, 50}, {0, -3.5F, 0});
    const BodyId adrift = lake.put(pontoon, {.position = {0, 0.1F, 0}, .mass = 400});
    const BodyId stone = lake.put(cube(0.5F), {.position = {0, -2.5F, 5}, .mass = 3000});
    lake.run(6);
    EXPECT_NEAR(lake.velocity(adrift).x, speed, 0.02F * speed);
    EXPECT_FALSE(lake.world.awake(stone));
  }
}

TEST(Pools, ACurrentTurnsAPaddleWheel) {
  Lake lake;
  lake.fill({.fluid_velocity = {2, 0, 0}});
  const ShapeId blade = lake.shape(Box{{0.4F, 0.02F, 0.5F}});
  Compound wheel;
  for (int i = 0; i < 8; ++i) {
    const Quat turn = axis_angle(z_axis, real(i) * pi / 4);
    wheel.children.push_back({.shape = blade, .position = rotate(turn, x_axis * 1.1F), .rotation = turn});
  }
  const BodyId id = lake.put(wheel, {.position = {0, 0.9F, 0}, .mass = 100});
  lake.join({.type = JointType::hinge, .body = id, .axis = z_axis});
  lake.run(4);
  // The wet parts of the blades are from 0.9 to 1.5 m from the axle.
  EXPECT_NEAR(lake.row(id).angular_velocity.z, 2 / 1.35F, 0.35F);
}

/// Forty bodies of mixed shapes that fall into two pools which overlap.
void crowd(Lake& lake) {
  lake.add_pool(cube(6), {.id = zone, .type = kinematic, .position = {-4, -6, 0}, .linear_velocity = {0, 0.1F, 0}});
  lake.add_pool(Cylinder{6, 3},
                {.id = pool_id, .position = {4, -3, 0}, .fluid_density = 1200, .fluid_velocity = {0, 0, 1}});
  Random random(3);
  const std::array<Geometry, 4> shapes{cube(0.3F), Sphere{0.3F}, Box{{0.5F, 0.03F, 0.2F}}, Cylinder{0.2F, 0.3F}};
  for (std::size_t i = 0; i < 40; ++i) {
    const Vec3 position{random.between(-4, 4), random.between(-1, 1), random.between(-3, 3)};
    lake.put(shapes[i % 4], {.position = position, .rotation = any_rotation(random), .mass = random.between(0.5F, 90)});
  }
}

TEST(Pools, ThreadsRollbackAndLoadingGiveTheSameBits) {
  Lake alone;
  Lake threaded({.max_bodies = 1024}, 3);
  Lake loaded;
  for (Lake* lake : {&alone, &threaded}) {
    crowd(*lake);
    lake->step(6);
  }
  const Snapshot saved = threaded.world.save();
  const Invariants invariants = threaded.invariants;
  threaded.send(RemoveBody{zone});
  threaded.send(SetBody{.id = pool_id, .fluid_density = 0});
  threaded.step(3);
  threaded.world.restore(saved);
  loaded.world.restore(Snapshot::from_bytes(saved.to_bytes()));
  threaded.invariants = loaded.invariants = invariants;
  for (int i = 0; i < 8; ++i) {
    for (Lake* lake : {&alone, &threaded, &loaded}) lake->step();
    ASSERT_EQ(difference(Outputs(alone.world), Outputs(threaded.world)), "");
    ASSERT_EQ(difference(Outputs(alone.world), Outputs(loaded.world)), "");
  }
}

TEST(Pools, OnlyASensorHoldsAFluid) {
  Lake lake;
  lake.fill();
  EXPECT_EQ(lake.refused_field(AddBody{.id = crate, .shape = lake.shape(cube(1)), .fluid_density = water}),
            "fluid_density");
  EXPECT_EQ(lake.refused_field(SetBody{.id = pool_id, .sensor = false}), "fluid_density");
  EXPECT_EQ(lake.refused_field(SetBody{.id = pool_id, .fluid_drag = -1}), "fluid_drag");
}

}  // namespace
}  // namespace plinth::test
