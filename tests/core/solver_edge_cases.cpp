// Unusual shapes and values, which the step must treat like ordinary ones.
#include "core/solver_scene.hpp"

namespace plinth::test {
namespace {

TEST(EdgeCases, MinusZeroInACommandHashesAsZero) {
  const auto hashes = [](float zero) {
    Scene scene({.gravity = {zero, -gravity, zero}, .max_bodies = 8});
    const ShapeId part = scene.shape(Box{});
    const BodyId id =
        scene.put(Compound{{{.shape = part, .position = {zero, 1, zero}}}}, {.position = {zero, 2, zero},
                                                                             .rotation = {zero, zero, zero, 1},
                                                                             .linear_velocity = {zero, zero, 1},
                                                                             .restitution = zero,
                                                                             .surface_velocity = {zero, zero, zero},
                                                                             .rolling_resistance = zero});
    scene.join({.body = id, .anchor = {zero, 1, zero}});
    scene.add_character({.id = hero, .position = {5, 0, zero}});
    scene.send(MoveCharacter{hero, {1, zero, zero}});
    scene.send(SetBodyVelocity{.id = id, .angular = Vec3{zero, zero, zero}});
    scene.send(ApplyForce{id, {zero, 1, zero}});
    const std::uint64_t before = scene.world.hash();
    scene.step(3);
    return std::pair{before, scene.world.hash()};
  };
  EXPECT_EQ(hashes(-0.0F), hashes(0));
}

TEST(EdgeCases, AClosedMeshSensorHoldsWhatIsWhollyInsideIt) {
  const Mesh octahedron{{{4, 0, 0}, {-4, 0, 0}, {0, 4, 0}, {0, -4, 0}, {0, 0, 4}, {0, 0, -4}},
                        {0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5}};
  Scene scene({.gravity = {}, .max_bodies = 8});
  scene.add(octahedron, {.id = zone, .type = fixed, .sensor = true});
  scene.put(Sphere{0.2F}, {.linear_velocity = 3 * x_axis});
  // Within the mesh's bounds, but outside the mesh.
  scene.put(Sphere{0.2F}, {.position = {3, 3, 3}});
  scene.run(1);
  EXPECT_EQ(scene.take_events(), "sensor-enter 5 10");
  scene.run(1);
  EXPECT_EQ(scene.take_events(), "sensor-exit 5 10");
}

TEST(EdgeCases, AKinematicBodyTurnsAboutItsCentreOfMass) {
  constexpr Vec3 center{2, 0, 0};
  Scene scene;
  const BodyId arm =
      scene.put(Box{}, {.type = kinematic, .angular_velocity = pi / 2 * y_axis, .center_of_mass = center});
  EXPECT_LT(scene.greatest(1, [&] { return distance(scene.row(arm).pose() * center, center); }), 1e-3);
  EXPECT_LT(distance(scene.position(arm), {2, 0, 2}), 0.01);

  scene.send(MoveKinematic{arm, Vec3{2, 0.1F, 2}, axis_angle(y_axis, 1.7F)});
  scene.step();
  EXPECT_LT(distance(scene.position(arm), {2, 0.1F, 2}), 1e-4) << "a move names where the origin goes";
}

TEST(EdgeCases, RaysDoNotLeakBetweenTriangles) {
  const Mesh hills = grid(6, 0.75F, [](float x, float z) { return 0.2F * std::sin(x) * std::cos(1.3F * z); });
  const Pose pose{{31.7F, -2.3F, 12.9F}, axis_angle(y_axis, 0.37F)};
  Scene scene;
  scene.put(hills, {.type = fixed, .position = pose.position, .rotation = pose.rotation});
  Random random(5);
  int leaks = 0;
  for (std::size_t i = 0; i < hills.indices.size(); ++i) {
    const Vec3 from = hills.vertices[hills.indices[i]];
    const Vec3 to = hills.vertices[hills.indices[i - i % 3 + (i + 1) % 3]];
    if (std::max(std::fabs(from.x), std::fabs(from.z)) > 5) continue;
    for (const float along : {0.0F, 0.5F, random.between(0, 1)}) {
      const Vec3 direction = normalized(0.6F * any_direction(random) - y_axis);
      if (!scene.world.raycast({pose * lerp(from, to, along) - 7 * direction, direction, 8})) ++leaks;
    }
  }
  EXPECT_EQ(leaks, 0);
}

TEST(EdgeCases, AHeightFieldKeepsSmallHeightsBesideAPeak) {
  constexpr int columns = 16;
  HeightField field{.columns = columns};
  for (int i = 0; i < columns * columns; ++i) field.heights.push_back(0.03F * real(i * 7 % 11));
  constexpr int peak = 5 * columns + 5;
  field.heights[peak] = 200;
  Scene scene;
  scene.put(field, {.type = fixed});
  float worst = 0;
  for (int z = 1; z < columns - 1; ++z) {
    for (int x = 1; x < columns - 1; ++x) {
      // Just off each corner, on the side that faces away from the peak.
      const Vec3 origin{real(x) + (x > 5 ? 1e-3F : -1e-3F), 1, real(z) + (z > 5 ? 1e-3F : -1e-3F)};
      const int at = z * columns + x;
      if (at == peak) continue;
      worst = std::max(worst, std::fabs(scene.world.raycast({origin}).value().point.y - field.heights[at]));
    }
  }
  EXPECT_LT(worst, 0.005);
}

TEST(EdgeCases, ACompoundSixteenDeepRestsOnItsInnermostPart) {
  Scene scene;
  scene.add_floor();
  const ShapeId bead = scene.shape(Sphere{0.05F});
  Geometry nest = Box{{1, 0.1F, 1}};
  // Each level lowers the slab by 5 cm, and adds a bead that stays clear of the floor.
  for (int depth = 1; depth <= 16; ++depth) {
    nest = Compound{
        {{.shape = scene.shape(nest), .position = -0.05F * y_axis}, {.shape = bead, .position = 0.2F * y_axis}}};
  }
  const BodyId id = scene.put(nest, {.position = {0, 1.5F, 0}});
  scene.run(2);
  EXPECT_NEAR(scene.position(id).y, 0.9, 0.005);
  EXPECT_FALSE(scene.world.awake(id));
  const Hit hit = scene.world.raycast({{0.7F, 3, 0.7F}}).value();
  EXPECT_EQ(hit.body, id);
  EXPECT_NEAR(hit.point.y, 0.2, 0.005);
}

TEST(EdgeCases, AMeshSensorCannotTestAMeshButSeesTheSolidPartsBesideIt) {
  Scene scene;
  scene.add(grid(4, 1), {.id = zone, .type = fixed, .sensor = true});
  const Quat upright = axis_angle(x_axis, pi / 2);
  const ShapeId sheet = scene.shape(grid(1, 1));
  scene.add(Instance{sheet}, {.id = crate, .type = kinematic, .rotation = upright, .linear_velocity = x_axis});
  scene.add(Compound{{{sheet}, {scene.shape(Sphere{0.2F}), x_axis}}},
            {.id = other, .type = kinematic, .rotation = upright});
  scene.step(3);
  EXPECT_EQ(scene.take_events(), "sensor-enter 5 4");
  EXPECT_EQ(scene.world.touches(zone).size(), 1);
}

TEST(EdgeCases, ARayFindsItsTriangleInATurnedAndScaledChild) {
  Scene scene;
  const ShapeId sheet = scene.shape(Mesh{{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {1, 0, 1}}, {0, 1, 2, 2, 1, 3}});
  const Child wall{sheet, {0, 0, 3}, axis_angle(x_axis, -pi / 2)};
  scene.add(Compound{{{scene.shape(Sphere{0.1F}), -x_axis}, wall}}, {.id = floor_id, .type = fixed}, {2, 2, 2});
  const Hit hit = scene.world.raycast({{1.5F, 1.5F, 0}, z_axis}).value();
  EXPECT_NEAR(hit.distance, 6, 1e-4);
  EXPECT_LT(distance(hit.normal, -z_axis), 1e-4);
  EXPECT_EQ(hit.child, 1);
  EXPECT_EQ(hit.triangle, 1);
  EXPECT_FALSE(scene.world.raycast({{1.5F, 1.5F, 9}, -z_axis})) << "its back is not hit";
}

}  // namespace
}  // namespace plinth::test
