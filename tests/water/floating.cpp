// Bodies in one wide pool, against what hydrostatics and drag predict.
#include "water/lake.hpp"

namespace plinth::test {
namespace {

constexpr Box raft_box{{1, 0.2F, 1}};

struct Solid {
  const char* name;
  ShapeId shape;
  std::function<bool(Vec3)> contains;
};

std::vector<Solid> solids(Lake& lake) {
  const auto in_box = [](Vec3 half) {
    return [=](Vec3 p) { return std::fabs(p.x) < half.x && std::fabs(p.y) < half.y && std::fabs(p.z) < half.z; };
  };
  const auto in_cone = [](Vec3 p) { return std::fabs(p.y) < 0.6F && flat_length(p) < (0.6F - p.y) / 2; };
  const auto in_tapered_capsule = [](Vec3 p) {
    // The ball that comes nearest, of those whose radii go from 0.5 to 0.2 along the axis.
    const float y = std::clamp(p.y - flat_length(p) * 0.375F / std::sqrt(1 - 0.375F * 0.375F), -0.4F, 0.4F);
    return distance(p, {0, y, 0}) < 0.35F - 0.375F * y;
  };
  const auto in_wedge = [](Vec3 p) { return p.x > 0 && p.y > 0 && p.z > 0 && p.x + p.y + p.z < 1; };
  const Hull wedge{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  const ShapeId cone = lake.shape(TaperedCylinder{0, 0.6F, 0.6F});
  const ShapeId ball = lake.shape(Sphere{0.4F});
  const ShapeId pair = lake.shape(
      Compound{{{.shape = cone, .position = {0.7F, 0, 0}}, {.shape = lake.shape(wedge), .position = {-1.2F, 0, 0}}}});
  const Compound nested{
      {{.shape = pair, .rotation = axis_angle(y_axis, pi / 2)}, {.shape = ball, .position = {0, -1.1F, 0}}}};
  const auto in_nested = [=](Vec3 p) {
    const Vec3 inner = rotate(axis_angle(y_axis, -pi / 2), p);
    return in_cone(inner - Vec3{0.7F, 0, 0}) || in_wedge(inner + Vec3{1.2F, 0, 0}) || distance(p, {0, -1.1F, 0}) < 0.4F;
  };
  return {
      {"box", lake.shape(Box{{0.7F, 0.3F, 0.5F}}), in_box({0.7F, 0.3F, 0.5F})},
      {"sphere", lake.shape(Sphere{0.7F}), [](Vec3 p) { return length(p) < 0.7F; }},
      {"capsule", lake.shape(Capsule{0.4F, 0.5F}),
       [](Vec3 p) { return distance(p, {0, std::clamp(p.y, -0.5F, 0.5F), 0}) < 0.4F; }},
      {"cylinder", lake.shape(Cylinder{0.5F, 0.6F}),
       [](Vec3 p) { return flat_length(p) < 0.5F && std::fabs(p.y) < 0.6F; }},
      {"cone", cone, in_cone},
      {"tapered capsule", lake.shape(TaperedCapsule{0.2F, 0.5F, 0.4F}), in_tapered_capsule},
      {"scaled hull",
       lake.shape(Instance{lake.shape(Hull{{{-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}})}, {-0.9F, 0.8F, 1}),
       [=](Vec3 p) { return in_wedge(Vec3{p.x / -0.9F + 1, p.y / 0.8F + 1, p.z + 1} / 2); }},
      {"mirrored nested compound", lake.shape(nested, {-0.6F, -0.6F, -0.6F}),
       [=](Vec3 p) { return in_nested(p / -0.6F); }},
  };
}

/// Of one random point in each cell of a grid over the cube from -1 to 1.
std::vector<Vec3> points_within(const Solid& solid, int side, Random& random) {
  std::vector<Vec3> points;
  const auto place = [&](int cell) { return 2 * (real(cell % side) + random.between(0, 1)) / real(side) - 1; };
  for (int i = 0; i < side * side * side; ++i) {
    const Vec3 point{place(i), place(i / side), place(i / side / side)};
    if (solid.contains(point)) points.push_back(point);
  }
  return points;
}

TEST(Floating, EveryShapeDisplacesWhatIsUnderTheSurface) {
  constexpr int side = 44, samples = side * side * side;
  Lake lake;
  lake.fill();
  Random random(1);
  for (const Solid& solid : solids(lake)) {
    const std::vector<Vec3> points = points_within(solid, side, random);
    const float whole = 8 * static_cast<float>(points.size()) / samples;
    for (const float height : {-3.0F, -0.25F, -0.1F, 0.0F, 0.15F, 0.3F}) {
      const Pose pose{{0, height, 0}, any_rotation(random)};
      float volume = 0;
      Vec3 moment;
      for (const Vec3 point : points) {
        const Vec3 placed = pose * point;
        if (placed.y > 0) continue;
        volume += 8.0F / samples;
        moment += Vec3{placed.x, 0, placed.z} * (8.0F / samples);
      }
      const Lake::Displacement found = lake.displacement(solid.shape, pose);
      EXPECT_NEAR(found.volume, volume, 0.015F * whole) << solid.name << " at " << height;
      EXPECT_LT(distance(found.centroid * found.volume, moment), 0.01F * whole) << solid.name << " at " << height;
    }
  }
}

TEST(Floating, AHullDisplacesItsExactVolume) {
  Lake lake;
  lake.fill();
  const ShapeId corner = lake.shape(Hull{{{0, 0, 0}, {2, 0, 0}, {0, -2, 0}, {0, 0, 2}}});
  for (const float depth : {2.0F, 1.0F}) {
    const Lake::Displacement found = lake.displacement(corner, {{0, 2 - depth, 0}});
    EXPECT_NEAR(found.volume, depth * depth * depth / 6, 0.001F);
    EXPECT_LT(distance(found.centroid, {depth / 4, 0, depth / 4}), 0.001F);
  }
}

TEST(Floating, ARaftRestsAtItsDraughtAndSleepsAtAnyRate) {
  for (const WorldSettings& settings : {WorldSettings{.hz = 30}, {.hz = 60}, {.hz = 60, .substeps = 3}}) {
    Lake lake(settings);
    lake.fill();
    const BodyId id = lake.put(raft_box, {.position = {0, 1, 0}, .rotation = axis_angle(x_axis, 0.4F), .mass = 400});
    EXPECT_LT(lake.seconds_to_sleep(12), 12);
    EXPECT_NEAR(lake.position(id).y, 0.1F, 0.002F);
    EXPECT_LT(lake.tilt(id), 0.003F);
  }
}

TEST(Floating, AShipDoesNotSleepAtTheTopOfASlowBob) {
  Lake lake({.hz = 30});
  lake.fill();
  const BodyId ship = lake.put(Box{{15, 8, 30}}, {.position = {0, 0.5F, 0}, .mass = 30 * 8 * 60 * water});
  EXPECT_LT(lake.seconds_to_sleep(60), 60);
  EXPECT_NEAR(lake.position(ship).y, 0, 0.015F);
}

TEST(Floating, WithoutDragItBobsAtItsNaturalPeriod) {
  Lake lake;
  lake.fill({.fluid_drag = 0});
  const BodyId id = lake.put(Box{{2, 1, 2}}, {.position = {0, 0.3F, 0}, .mass = 16 * water});
  const Path path = lake.follow(id, 10);
  std::vector<std::size_t> peaks;
  for (std::size_t i = 1; i + 1 < path.size(); ++i) {
    if (path[i].position.y > path[i - 1].position.y && path[i].position.y >= path[i + 1].position.y) peaks.push_back(i);
  }
  ASSERT_EQ(peaks.size(), 4U);
  EXPECT_NEAR(static_cast<float>(peaks.back()) / 4 / 60, 2 * pi * std::sqrt(1 / gravity), 0.01F);
  EXPECT_LT(path[peaks.back()].position.y, 0.3F);
  EXPECT_GT(path[peaks.back()].position.y, 0.26F);
}

/// A long box of half the water's density is stable upright only while its width is over sqrt(3 / 2) of its height.
TEST(Floating, TheMetacentreDecidesWhetherItCapsizes) {
  for (const float width : {1.1F, 1.35F}) {
    Lake lake;
    lake.fill();
    const BodyId id =
        lake.put(Box{{width / 2, 0.5F, 2}}, {.rotation = axis_angle(z_axis, 0.1F), .mass = 2 * width * water});
    lake.run(25);
    if (width > 1.225F) {
      EXPECT_LT(lake.tilt(id), 0.01F);
    } else {
      EXPECT_GT(lake.tilt(id), 0.4F);
    }
  }
}

TEST(Floating, BallastRightsABuoy) {
  Lake lake;
  lake.fill();
  const BodyId buoy = lake.put(
      Capsule{0.3F, 0.6F}, {.rotation = axis_angle(z_axis, 2.5F), .mass = 250, .center_of_mass = Vec3{0, -0.6F, 0}});
  EXPECT_LT(lake.seconds_to_sleep(25), 25);
  EXPECT_LT(lake.tilt(buoy), 0.01F);
}

TEST(Floating, ASinkingBodyReachesItsTerminalVelocity) {
  Lake lake;
  lake.fill();
  const BodyId ball = lake.put(Sphere{0.25F}, {.position = {0, -1, 0}, .mass = 500});
  const BodyId block = lake.put(cube(0.2F), {.position = {5, -1, 0}, .mass = 500, .fixed_rotation = true});
  lake.run(4);
  // The manual's formula, for a drag coefficient, a front, a skin and a distance to the farthest point.
  const auto drag = [](float speed, float coefficient, float front, float linear_front, float skin, float reach) {
    const float slow = 0.8F * std::sqrt(9.81F * reach);
    return water / 2 * speed * (coefficient * front * speed + slow * (linear_front + skin / 20));
  };
  const float disc = pi * 0.25F * 0.25F;
  EXPECT_NEAR(drag(-lake.velocity(ball).y, 0.5F, disc, disc * 2 / 3, 4 * disc, 0.25F) / gravity, 500 - water * disc / 3,
              8);
  EXPECT_NEAR(drag(-lake.velocity(block).y, 1, 0.16F, 0.16F, 0.96F, std::sqrt(0.12F)) / gravity, 500 - 64, 4);
}

TEST(Floating, APlankGlidesEdgewaysAndStopsFlat) {
  Lake lake;
  lake.fill();
  const Box plank{{0.5F, 0.05F, 0.5F}};
  const BodyId edge = lake.put(plank, {.position = {0, -9, 0}, .linear_velocity = {3, 0, 0}, .mass = 100});
  const BodyId flat = lake.put(plank, {.position = {0, -9, 5}, .linear_velocity = {0, 3, 0}, .mass = 100});
  lake.run(3);
  EXPECT_GT(lake.position(edge).x, 3 * (lake.position(flat).y + 9));
}

TEST(Floating, ANearlyNeutralBodyDoesNotSleepOnItsWayDown) {
  Lake lake;
  lake.fill();
  const BodyId id = lake.put(cube(0.5F), {.position = {0, -3, 0}, .mass = 1003});
  lake.run(10);
  EXPECT_TRUE(lake.world.awake(id));
  EXPECT_LT(lake.position(id).y, -3.1F);
}

TEST(Floating, LightBodiesComeToRestAndNeverRiseAboveTheirFall) {
  struct Light {
    Geometry geometry;
    float mass, rest_height;
  };
  const std::array lights{Light{Sphere{0.25F}, 0.1F, 0.2386F}, Light{Box{{1, 0.01F, 0.15F}}, 0.3F, 0.0095F},
                          Light{Sphere{0.02F}, 0.0027F, 0.0131F}, Light{Box{{1, 0.2F, 1}}, 1, 0.1997F}};
  for (const float hz : {30.0F, 60.0F}) {
    for (const float drag : {0.0F, 1.0F}) {
      for (const auto& [geometry, mass, rest_height] : lights) {
        for (const float drop : {0.6F, 1.7F, 4.0F}) {
          SCOPED_TRACE(testing::Message() << hz << " Hz, drag " << drag << ", " << mass << " kg from " << drop);
          Lake lake({.hz = hz, .max_bodies = 8});
          lake.fill({.fluid_drag = drag});
          const BodyId id =
              lake.put(geometry, {.position = {0, drop, 0}, .rotation = axis_angle(z_axis, 0.3F), .mass = mass});
          const auto reachable_height = [&] {
            return lake.position(id).y + dot(lake.velocity(id), lake.velocity(id)) / (2 * gravity);
          };
          EXPECT_LT(lake.greatest(4, reachable_height), drop + 0.01F);
          if (drag == 0) continue;
          EXPECT_LT(lake.seconds_to_sleep(6), 6);
          EXPECT_NEAR(lake.position(id).y, rest_height, 0.002F);
        }
      }
    }
  }
}

TEST(Floating, ALightRaftSinksByItsLoad) {
  Lake lake;
  lake.fill();
  const BodyId id = lake.put(raft_box, {.position = {0, 0.2F, 0}, .mass = 20});
  const BodyId load = lake.put(Box{{0.5F, 0.2F, 0.5F}}, {.position = {0, 0.6F, 0}, .mass = 580});
  EXPECT_LT(lake.seconds_to_sleep(10), 10);
  EXPECT_NEAR(lake.position(id).y, 0.05F, 0.003F);
  lake.send(RemoveBody{load});
  EXPECT_LT(lake.seconds_to_sleep(10), 10);
  EXPECT_NEAR(lake.position(id).y, 0.195F, 0.003F);
}

TEST(Floating, ARaftSinksUnderACharacterAndRisesWhenItLeaves) {
  Lake lake;
  lake.fill();
  const BodyId id = lake.put(raft_box, {.position = {0, 0.15F, 0}, .mass = 200});
  lake.add_character({.id = hero, .position = {0, 0.36F, 0}, .mass = 80});
  lake.run(6);
  EXPECT_NEAR(lake.position(id).y, 0.13F, 0.003F);
  lake.send(MoveCharacter{.id = hero, .velocity = {0, 15, 0}});
  lake.run(2);
  EXPECT_NEAR(lake.position(id).y, 0.15F, 0.005F);
}

TEST(Floating, AMooredBallPullsWithAllOfItsLift) {
  Lake lake({.hz = 30});
  lake.fill();
  const BodyId ball = lake.put(Sphere{0.25F}, {.position = {1, -3, 0}, .mass = 0.2F, .can_sleep = false});
  const JointId rope = lake.join({.type = JointType::distance, .body = ball, .connected_anchor = Vec3{0, -5, 0}});
  lake.run(8);
  EXPECT_LT(distance(lake.position(ball), {0, -5 + std::sqrt(5.0F), 0}), 0.01F);
  EXPECT_NEAR(lake.joint(rope).force, (water * pi / 48 - 0.2F) * gravity, 6);
}

TEST(Floating, GravityScaleLeavesTheDraughtAlone) {
  Lake lake;
  lake.fill();
  const BodyId heavy = lake.put(raft_box, {.mass = 400, .gravity_scale = 3});
  const BodyId weightless = lake.put(raft_box, {.position = {5, -2, 0}, .mass = 400, .gravity_scale = 0});
  lake.run(6);
  EXPECT_NEAR(lake.position(heavy).y, 0.1F, 0.002F);
  EXPECT_EQ(lake.position(weightless).y, -2);
}

TEST(Floating, TheSurfaceFacesAwayFromGravity) {
  Lake lake({.gravity = {5, 0, 0}});
  lake.add_pool(cube(10), {.id = pool_id, .position = {10, 0, 0}});
  const BodyId id = lake.put(Box{{0.2F, 1, 1}}, {.position = {-1, 0, 0}, .mass = 400});
  lake.run(8);
  EXPECT_NEAR(lake.position(id).x, -0.1F, 0.002F);
}

TEST(Floating, AnAppliedForceActsOnceInEachPass) {
  Lake lake({.substeps = 4});
  lake.fill();
  const BodyId id = lake.put(raft_box, {.position = {0, 0.1F, 0}, .mass = 400});
  for (int i = 0; i < 240; ++i) {
    lake.send(ApplyForce{.id = id, .force = {0, -400 * gravity, 0}});
    lake.step();
  }
  EXPECT_NEAR(lake.position(id).y, 0, 0.002F);
}

}  // namespace
}  // namespace plinth::test
