// Rays, casts and overlaps.
#include <gmock/gmock.h>

#include "support/random_commands.hpp"
#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Query : testing::Test, Stage {
  Query() : Stage({.max_bodies = 1024}, 3) {}

  /// What each of the five kinds of query finds first, looking down the Y axis. 0 is nothing.
  std::array<std::uint32_t, 5> first_found(const QueryFilter& filter = {}) {
    const Vec3 from{0, 9, 0};
    std::array<Hit, 1> sphere{}, box{};
    world.overlap_sphere({from, 10}, sphere, filter);
    world.overlap_box({from, {0.2F, 10, 0.2F}}, box, filter);
    return {world.raycast({from}, filter).value_or(Hit{}).body.value,
            world.sphere_cast({.origin = from, .radius = 0.2F}, filter).value_or(Hit{}).body.value,
            world.shape_cast({.origin = from, .shape = probe}, filter).value_or(Hit{}).body.value, sphere[0].body.value,
            box[0].body.value};
  }
  ShapeId probe = shape(Box{{0.2F, 0.2F, 0.2F}});
};

TEST_F(Query, EachKindSeesEditsAtOnceAndFilters) {
  using testing::Each;
  EXPECT_THAT(first_found(), Each(0));
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .layer = 2, .mask = 0});
  add(Box{}, {.id = zone, .type = fixed, .position = {0, 3, 0}, .sensor = true});
  EXPECT_THAT(first_found(), Each(crate.value));
  EXPECT_THAT(first_found({.mask = 1}), Each(floor_id.value));
  EXPECT_THAT(first_found({.mask = 8}), Each(0));
  EXPECT_THAT(first_found({.exclude = crate}), Each(floor_id.value));
  EXPECT_THAT(first_found({.exclude = body_id(77), .sensors = true}), Each(zone.value));
  send(SetBody{.id = crate, .layer = 0});
  EXPECT_THAT(first_found(), Each(crate.value)) << "mask 0 is every layer";
  send(SetBodyTransform{.id = crate, .position = Vec3{50, 0.5F, 0}});
  EXPECT_THAT(first_found(), Each(floor_id.value));
  add_character({.id = hero});
  EXPECT_THAT(first_found(), Each(hero.value));
  send(RemoveBody{hero});
  send(SetBodyEnabled{floor_id, false});
  EXPECT_THAT(first_found(), Each(0));
}

TEST_F(Query, TiesGoToTheLowerIdInAnyOrderOfAdding) {
  for (const int id : {30, 10, 40, 20}) add_crate({.id = body_id(id), .type = id == 10 ? kinematic : fixed});
  EXPECT_THAT(first_found(), testing::Each(10));
  add_crate({.id = body_id(7), .type = fixed});
  EXPECT_THAT(first_found(), testing::Each(7));
}

TEST_F(Query, ARayGivesPointNormalAndMetresWhateverItsDirectionsLength) {
  add(Sphere{1}, {.id = crate, .position = {5, 0, 0}});
  for (const float scale : {1e-6F, 1.0F, 1e6F}) {
    const Hit hit = world.raycast({{0, 0.6F, 0}, x_axis * scale, 10}).value();
    EXPECT_NEAR(hit.distance, 4.2, 1e-4);
    EXPECT_LT(distance(hit.point, {4.2F, 0.6F, 0}), 1e-4);
    EXPECT_LT(distance(hit.normal, {-0.8F, 0.6F, 0}), 1e-4);
    EXPECT_FALSE(hit.started_inside);
  }
  EXPECT_FALSE(world.raycast({{}, x_axis, 3.99F}));
  EXPECT_FALSE(world.raycast({{}, x_axis, 0}));
  EXPECT_NEAR(world.raycast({{}, x_axis, 1e7F}).value().distance, 4, 0.01);
}

TEST_F(Query, ARayFromFarAwayTellsARoundShapesEdge) {
  for (const Geometry& geometry :
       {Geometry{Sphere{0.12F}}, Geometry{Capsule{0.12F, 0.5F}}, Geometry{Cylinder{0.12F, 0.5F}}}) {
    add(geometry, {.id = crate, .type = fixed});
    for (const float range : {100.0F, 500.0F, 2000.0F}) {
      const std::optional<Hit> hit = world.raycast({{0.11F, 0, -range}, z_axis, 1.2F * range});
      ASSERT_TRUE(hit) << range;
      EXPECT_NEAR(length(hit->point), 0.12, 1e-3) << range;
      EXPECT_FALSE(world.raycast({{0.1F, 0, -range}, z_axis, range - 0.08F})) << range;
      EXPECT_FALSE(world.raycast({{0.125F - range, 0, -range - 0.05F}, {1, 0, 1}, 2 * range})) << range;
    }
    send(RemoveBody{crate});
  }
}

TEST_F(Query, ASphereFromFarAwayDoesNotSlipThroughAMesh) {
  add(grid(2, 1), {.id = floor_id, .type = fixed});
  Random random(8);
  for (int i = 0; i < 200; ++i) {
    const Vec3 aim{random.between(-1, 1), 0.3F, random.between(-1, 1)};
    const Vec3 origin = aim + normalized(Vec3{random.between(-1, 1), 1, random.between(-1, 1)}) * 300;
    const std::optional<Hit> hit = world.sphere_cast({origin, aim - origin, 400, 0.3F});
    ASSERT_TRUE(hit) << i;
    ASSERT_NEAR(hit->distance, 300, 0.005) << i;
  }
}

TEST_F(Query, ACastThatStartsDeepInARoundShapeAlwaysHitsIt) {
  add(Cylinder{1, 2.7F}, {.id = crate, .type = fixed});
  const ShapeId capsule = shape(Capsule{0.9F, 0.6F});
  Random random(3);
  for (int i = 0; i < 500; ++i) {
    const Vec3 origin{random.between(-1, 1), random.between(-2, 2), random.between(-1, 1)};
    const Vec3 direction{random.between(-1, 1), random.between(-1, 1), 1};
    ASSERT_TRUE(world.sphere_cast({.origin = origin, .direction = direction, .radius = 3.6F}).value().started_inside);
    ASSERT_TRUE(world.shape_cast({.origin = origin, .direction = direction, .shape = capsule}).value().started_inside);
  }
}

TEST_F(Query, AHitSaysThatItStartedInside) {
  add_crate({.id = crate});
  std::array<Hit, 1> overlap{};
  world.overlap_sphere({{0.1F, 0, 0}, 0.2F}, overlap);
  for (const Hit& hit :
       {world.raycast({{0.1F, 0, 0}}).value(), world.sphere_cast({{0, 0.7F, 0}}).value(),
        world.sphere_cast({{0, 0.7F, 0}, y_axis}).value(), world.shape_cast({.shape = probe}).value(), overlap[0]}) {
    EXPECT_TRUE(hit.started_inside);
    EXPECT_EQ(hit.distance, 0);
    EXPECT_NEAR(length(hit.normal), 1, 1e-4);
  }
}

TEST_F(Query, AHitNamesTheChildOrTriangleAsTheyWereGiven) {
  Compound row_of_boxes;
  for (int i = 0; i < 20; ++i) row_of_boxes.children.push_back({probe, {real(i * 7 % 20), 5, 20}});
  add(row_of_boxes, {.id = crate, .type = fixed});
  for (int i = 0; i < 20; ++i) EXPECT_EQ(world.raycast({{real(i * 7 % 20), 9, 20}}).value().child, i);

  Mesh mesh = grid(4, 1);
  mesh.indices.insert(mesh.indices.begin(), {0, 0, 1});
  add(mesh, {.id = floor_id, .type = fixed});
  for (std::size_t i = 1; i < mesh.indices.size() / 3; ++i) {
    const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[3 * i + which]]; };
    const Vec3 above = (corner(0) + corner(1) + corner(2)) / 3 + y_axis;
    EXPECT_EQ(world.raycast({above}).value().triangle, i);
    EXPECT_EQ(world.sphere_cast({.origin = above, .radius = 0.05F}).value().triangle, i);
  }
}

TEST_F(Query, AMaskSeesThroughChildrenOnOtherLayers) {
  add(Compound{{{.shape = probe, .position = {0, 2, 0}, .layer = 2}, {.shape = probe, .layer = 4}}},
      {.id = crate, .type = fixed, .layer = 6});
  EXPECT_EQ(world.raycast({{0, 9, 0}}, {.mask = 4}).value().child, 1);
  EXPECT_EQ(world.sphere_cast({{0, 9, 0}}, {.mask = 4}).value().child, 1);
}

TEST_F(Query, BackFacesAreASwitchAndTheNormalFacesTheQuery) {
  add(grid(2, 1), {.id = floor_id, .type = fixed});
  const Vec3 below{0.2F, -2, 0.1F};
  EXPECT_FALSE(world.raycast({below, y_axis}));
  EXPECT_FALSE(world.sphere_cast({below, y_axis}));
  const Hit ray = world.raycast({below, y_axis}, {.back_faces = true}).value();
  const Hit cast = world.sphere_cast({below, y_axis}, {.back_faces = true}).value();
  EXPECT_NEAR(ray.distance, 2, 1e-3);
  EXPECT_NEAR(cast.distance, 1.5, 1e-3);
  EXPECT_NEAR(ray.normal.y, -1, 1e-3);
  EXPECT_NEAR(cast.normal.y, -1, 1e-3);
}

TEST_F(Query, ASphereDoesNotFitWhereARayDoes) {
  add_block(crate, {1, 1, 0.5F}, {-1.4F, 0, 0});
  add_block(other, {1, 1, 0.5F}, {1.5F, 0, 0});
  EXPECT_FALSE(world.raycast({{0, 0, -5}, z_axis}));
  EXPECT_FALSE(world.sphere_cast({{0, 0, -5}, z_axis, 10, 0.39F}));
  EXPECT_EQ(world.sphere_cast({{0, 0, -5}, z_axis, 10, 0.45F}).value().body, crate);
}

TEST_F(Query, AShapeCastTurnsAndKeepsItsOriginWhereItsMassIsNot) {
  add_floor();
  const Hit lying =
      world.shape_cast({{3, 5, 0}, -y_axis, 9, shape(Capsule{0.25F, 1}), axis_angle(z_axis, pi / 2)}).value();
  EXPECT_NEAR(lying.distance, 4.75, 2e-3);
  EXPECT_NEAR(lying.point.y, 0, 2e-3);
  EXPECT_NEAR(lying.normal.y, 1, 1e-3);
  const ShapeId cone = shape(TaperedCylinder{0, 1, 1}, {2, 2, 2});
  EXPECT_NEAR(world.shape_cast({.origin = {0, 5, 0}, .shape = cone}).value().distance, 3, 2e-3);
}

TEST_F(Query, OverlapsGiveOneHitABodyNearestFirstAndCountWhatDidNotFit) {
  add(grid(5, 0.5F), {.id = body_id(50), .type = fixed, .position = {0.1F, -1.2F, 0.1F}});
  for (int i = 0; i < 4; ++i) add(Sphere{0.25F}, {.id = body_id(20 - i), .position = {0.75F + 0.5F * real(i), 0, 0}});
  std::array<Hit, 8> hits{};
  EXPECT_EQ(world.overlap_sphere({{}, 1.7F}, {}), 4);
  EXPECT_EQ(world.overlap_sphere({{}, 1.7F}, std::span(hits).first(3)), 4);
  EXPECT_EQ(hits[3].body, BodyId{});
  for (int kind = 0; kind < 2; ++kind) {
    const std::array<std::pair<int, float>, 3> expected{{{20, 0.5F}, {19, 1}, {50, 1.2F}}};
    for (std::size_t i = 0; i < expected.size(); ++i) {
      EXPECT_EQ(hits[i].body, body_id(expected[i].first)) << kind;
      EXPECT_NEAR(hits[i].distance, expected[i].second, 5e-3) << kind;
      EXPECT_NEAR(length(hits[i].point), hits[i].distance, 1e-3) << kind;
    }
    EXPECT_EQ(world.overlap_box({{}, {1.7F, 1.7F, 1.7F}}, hits), 4);
  }
}

TEST_F(Query, ABoxOverlapTurnsAndTestsShapesNotBounds) {
  add(Sphere{0.2F}, {.id = crate, .position = {2, 0, -2}});
  add(Sphere{0.2F}, {.id = other, .position = {2, 0, 2}});
  std::array<Hit, 2> hits{};
  ASSERT_EQ(world.overlap_box({{}, {4, 0.01F, 0.3F}, axis_angle(y_axis, pi / 4)}, hits), 1);
  EXPECT_EQ(hits[0].body, crate);
}

TEST_F(Query, AnOverlapFindsAMeshFromBehind) {
  add(grid(2, 1), {.id = floor_id, .type = fixed});
  EXPECT_EQ(world.overlap_sphere({{0.2F, -0.3F, 0.1F}, 0.5F}, {}), 1);
}

TEST_F(Query, BadArgumentsThrowAndNameTheField) {
  const auto names = [](const char* text) { return testing::ThrowsMessage<Error>(testing::HasSubstr(text)); };
  const float nan = std::nanf("");
  std::array<Ray, 2> rays{Ray{}, Ray{{nan, 0, 0}}};
  std::array<RayResult, 2> results{};
  EXPECT_THAT([&] { return world.raycast({{}, {}}); }, names("direction"));
  EXPECT_THAT([&] { return world.raycast({{}, x_axis, -1}); }, names("max_distance"));
  EXPECT_THAT([&] { return world.sphere_cast({.radius = 0}); }, names("radius"));
  EXPECT_THAT([&] { return world.shape_cast({.shape = ShapeId{9}}); }, names("shape"));
  EXPECT_THAT([&] { return world.shape_cast({.shape = shape(grid(1, 1))}); }, names("convex"));
  EXPECT_THAT([&] { world.overlap_sphere({{nan, 0, 0}}, {}); }, names("center"));
  EXPECT_THAT([&] { world.overlap_box({.rotation = {0, 0, 0, 0}}, {}); }, names("rotation"));
  EXPECT_THAT([&] { world.raycast_batch(rays, results); }, names("[1].origin"));
  EXPECT_THAT([&] { world.raycast_batch(std::span(rays).first(1), {}); }, names("results"));
  world.raycast_batch({}, {});
}

}  // namespace
}  // namespace plinth::test
