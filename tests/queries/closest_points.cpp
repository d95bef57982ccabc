// The nearest point on any body, and the surfaces that hits report.
#include "queries/scene.hpp"

namespace plinth::test {
namespace {

using ClosestPoints = QueryTest;

TEST_F(ClosestPoints, AreExactOnEachSolid) {
  struct Case {
    Geometry geometry;
    Vec3 from, nearest;
  };
  const std::vector<Case> cases{
      {Box{{1, 1, 1}}, {2, 2, 2}, {1, 1, 1}},
      {Box{{1, 1, 1}}, {0.5F, 900, 0}, {0.5F, 1, 0}},
      {Sphere{1}, {3, 4, 0}, {0.6F, 0.8F, 0}},
      {Capsule{1, 2}, {3, 6, 0}, {0.6F, 2.8F, 0}},
      {Cylinder{1, 2}, {3, 5, 4}, {0.6F, 2, 0.8F}},
      {TaperedCylinder{0, 1, 1}, {0.1F, 5, 0}, {0, 1, 0}},
      {TaperedCapsule{0.5F, 1, 1}, {0, 5, 0}, {0, 1.5F, 0}},
      {Plane{}, {7, 3, -9}, {7, 0, -9}},
      {Hull{{{0, 0, 0}, {3, 0, 0}, {0, 3, 0}, {0, 0, 3}}}, {4, 4, 4}, {1, 1, 1}},
      {Mesh{{{0, 0, 0}, {0, 0, 2}, {2, 0, 0}}, {0, 1, 2}}, {0.5F, -2, 0.5F}, {0.5F, 0, 0.5F}},
      {HeightField{{1, 1, 1, 1}, 2, 2}, {5, 3, 1}, {2, 1, 1}},
  };
  for (const auto& [geometry, from, nearest] : cases) {
    SCOPED_TRACE(geometry.index());
    const Pose pose{within(5), any_rotation()};
    const BodyId id = add(1, shape(geometry), {.position = pose.position, .rotation = pose.rotation});
    const float distance = length(from - nearest);
    const Hit hit = world.closest_point({pose * from, 1000}).value();
    EXPECT_NEAR(hit.distance, distance, 1e-3);
    EXPECT_LT(length(hit.point - pose * nearest), 2e-3);
    EXPECT_LT(length(hit.normal - rotate(pose.rotation, normalized(from - nearest))), 1e-3);
    EXPECT_FALSE(hit.started_inside);
    EXPECT_FALSE(world.closest_point({pose * from, distance - 0.01F}));
    send(RemoveBody{id});
  }
}

TEST_F(ClosestPoints, AreExactAllRoundTaperedSolidsAndHulls) {
  const Hull brick{
      {{-1, -2, -3}, {1, -2, -3}, {-1, 2, -3}, {1, 2, -3}, {-1, -2, 3}, {1, -2, 3}, {-1, 2, 3}, {1, 2, 3}}};
  const std::array shapes{shape(TaperedCylinder{0.5F, 2, 1}), shape(TaperedCapsule{0.5F, 1.7F, 1}), shape(brick)};
  for (std::uint32_t i = 0; i < shapes.size(); ++i) add(i + 1, shapes[i], {.layer = 1U << i});
  for (int i = 0; i < 500; ++i) {
    // Both tapers have the same slope. Each place is on a side, with that side's normal.
    const Quat turn = axis_angle({0, 1, 0}, between(0, 2 * pi));
    const float along = between(0, 1);
    const Vec3 cone_normal = rotate(turn, {0.8F, 0.6F, 0});
    const std::array<std::pair<Vec3, Vec3>, 3> places{{
        {rotate(turn, lerp({2, -1, 0}, {0.5F, 1, 0}, along)), cone_normal},
        {lerp(Vec3{0, -1, 0} + cone_normal * 1.7F, Vec3{0, 1, 0} + cone_normal * 0.5F, along), cone_normal},
        {{between(-1, 1), 2, between(-3, 3)}, {0, 1, 0}},
    }};
    const float gap = i % 2 == 0 ? between(0.001F, 0.01F) : between(0.01F, 20);
    for (std::uint32_t k = 0; k < places.size(); ++k) {
      const auto [place, normal] = places[k];
      const Hit hit = world.closest_point({place + normal * gap, 99}, {.mask = 1U << k}).value();
      ASSERT_NEAR(hit.distance, gap, 1e-4) << k;
      ASSERT_LT(length(hit.point - place), 1e-2) << k;
    }
  }
}

TEST_F(ClosestPoints, FromInsideASolidAreThePointItself) {
  const Vec3 inside{0.1F, -0.2F, 0.1F};
  const Hull tetrahedron{{{-1, -1, -1}, {3, -1, -1}, {-1, 3, -1}, {-1, -1, 3}}};
  for (const Geometry& geometry : std::vector<Geometry>{Box{}, Sphere{}, Capsule{}, Cylinder{}, TaperedCapsule{0.4F},
                                                        TaperedCylinder{}, Plane{}, tetrahedron}) {
    const BodyId id = add(1, shape(geometry));
    const Hit hit = world.closest_point({inside, 0}).value();
    EXPECT_EQ(std::tuple(hit.distance, hit.started_inside, hit.point), std::tuple(0.0F, true, inside));
    EXPECT_NEAR(length(hit.normal), 1, 1e-4) << geometry.index();
    send(RemoveBody{id});
  }
}

TEST_F(ClosestPoints, AreOnABodyAndNoRayFindsANearer) {
  scatter(60);
  for (int i = 0; i < 100; ++i) {
    const Vec3 from = within(10);
    const Hit hit = world.closest_point({from, 100}).value();
    if (hit.started_inside) continue;
    EXPECT_NEAR(length(hit.point - from), hit.distance, 1e-4);
    EXPECT_LT(world.closest_point({hit.point, 1}).value().distance, 1e-3);
    // m by which an overlap's rounded edges may differ from the true ones.
    constexpr float rounding = 0.06F;
    EXPECT_GT(world.overlap_sphere({from, hit.distance + rounding}, {}), 0U) << i;
    EXPECT_EQ(world.overlap_sphere({from, std::max(hit.distance - rounding, 1e-4F)}, {}), 0U) << i;
    for (int ray = 0; ray < 10; ++ray) {
      const Ray towards{from, hit.point + within(0.3F) - from, hit.distance * 0.999F};
      EXPECT_FALSE(world.raycast(towards, {.back_faces = true})) << i;
    }
  }
}

TEST_F(ClosestPoints, FollowFiltersAndTieToTheLowerId) {
  const ShapeId ball = shape(Sphere{});
  add(7, ball, {.position = {2, 0, 0}});
  add(5, ball, {.position = {-2, 0, 0}});
  add(6, ball, {.position = {0, 1, 0}, .sensor = true});
  add(8, shape(Compound{{{.shape = ball, .position = {0, 0, 3}, .layer = 2}, {.shape = ball, .position = {0, 0, 5}}}}),
      {.layer = 6});
  send(AddCharacter{.id = BodyId{9}, .position = {30, 0, 0}});
  EXPECT_EQ(world.closest_point({{}, 9}).value().body.value, 5U);
  EXPECT_EQ(world.closest_point({{}, 9}, {.sensors = true}).value().body.value, 6U);
  EXPECT_EQ(world.closest_point({{}, 9}, {.mask = 2}).value().child, 0U);
  EXPECT_EQ(world.closest_point({{}, 9}, {.mask = 4}).value().child, 1U);
  EXPECT_NEAR(world.closest_point({{28, 0, 0}, 9}).value().distance, 1.7, 1e-4);
  EXPECT_THAT(error_of([&] { return world.closest_point({{}, -1}); }),
              testing::HasSubstr("closest-point.max_distance"));
}

using Surfaces = QueryTest;

TEST_F(Surfaces, OfBodiesChildrenTrianglesAndCellsReachEveryQuery) {
  const ShapeId slab = shape(Box{{1, 0.1F, 1}});
  const Mesh square{{{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}, {0, 1, 2, 0, 2, 3}, {3, 65535}};
  add(1, slab, {.surface = 1});
  add(2, shape(Compound{{{.shape = slab, .surface = 2}, {.shape = slab, .position = {3, 0, 0}}}}),
      {.position = {10, 0, 0}, .surface = 9});
  add(3, shape(square), {.position = {20, 0, 0}, .surface = 9});
  add(4, shape(HeightField{std::vector<float>(6), 3, 2, {5, 6}}), {.position = {30, 0, -1}, .surface = 9});
  const ShapeId probe = shape(Sphere{0.35F});
  const std::vector<std::pair<Vec3, int>> places{
      {{0, 0, 0}, 1},  {{10, 0, 0}, 2}, {{13, 0, 0}, 9}, {{19.5F, 0, 0.5F}, 3}, {{20.5F, 0, -0.5F}, 65535},
      {{31, 0, 0}, 5}, {{33, 0, 0}, 6}};
  for (const auto& [place, surface] : places) {
    const Vec3 near = place + Vec3{0, 0.3F, 0}, far = place + Vec3{0, 3, 0}, down{0, -1, 0};
    std::array<Hit, 9> hits{world.raycast({far}).value(), world.sphere_cast({far, down, 9, 0.1F}).value(),
                            world.shape_cast({far, down, 9, probe}).value(), world.closest_point({near, 1}).value()};
    world.raycast_all({far}, {&hits[4], 1});
    world.overlap_sphere({near, 0.35F}, {&hits[5], 1});
    world.overlap_sphere_by_child({near, 0.35F}, {&hits[6], 1});
    world.overlap_box({near, {0.1F, 0.35F, 0.1F}}, {&hits[7], 1});
    world.overlap_shape({probe, near}, {&hits[8], 1});
    EXPECT_THAT(hits, testing::Each(testing::Field(&Hit::surface, surface))) << place.x;
  }
}

}  // namespace
}  // namespace plinth::test
