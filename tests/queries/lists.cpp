// Queries that find a list of bodies, and filters that ignore one.
#include "queries/scene.hpp"

namespace plinth::test {
namespace {

using testing::HasSubstr;

class Lists : public QueryTest {
 protected:
  Ids first(std::size_t count) { return ids_of(std::span(room).first(count)); }
};

TEST_F(Lists, ARayPiercesBodiesInOrder) {
  add_walls();
  ASSERT_EQ(first(world.raycast_all(along_x, room)), (Ids{10, 11, 12, 13}));
  EXPECT_NEAR(room[2].distance, 5.9, 1e-4);
  EXPECT_EQ(room[2].normal, (Vec3{-1, 0, 0}));
  EXPECT_EQ(room[2].surface, 12);
  EXPECT_EQ(first(world.raycast_all({{}, {1, 0, 0}, 5}, room)), (Ids{10, 11}));
  ASSERT_EQ(first(world.raycast_all({{6, 0, 0}, {-1, 0, 0}, 20}, room)), (Ids{12, 11, 10}));
  EXPECT_TRUE(room[0].started_inside);
}

TEST_F(Lists, AShortBufferKeepsTheNearest) {
  add_walls();
  EXPECT_EQ(world.raycast_all(along_x, std::span(room).first(2)), 4U);
  EXPECT_EQ(first(3), (Ids{10, 11, 0}));
  EXPECT_EQ(world.raycast_all(along_x, {}), 4U);
}

TEST_F(Lists, AllOfARaysHitsAreThoseFoundOneByOne) {
  scatter(120);
  std::size_t total = 0;
  for (int i = 0; i < 100; ++i) {
    const Ray ray{within(8), within(1), 30};
    const QueryFilter filter{.back_faces = i % 2 == 0};
    std::vector<Hit> expected;
    std::vector<BodyId> passed;
    while (const auto hit = world.raycast(ray, {.back_faces = filter.back_faces, .ignore = passed})) {
      expected.push_back(*hit);
      passed.push_back(hit->body);
    }
    ASSERT_EQ(world.raycast_all(ray, room, filter), expected.size());
    EXPECT_TRUE(std::ranges::equal(expected, std::span(room).first(expected.size()))) << i;
    total += expected.size();
  }
  EXPECT_GT(total, 30U);
}

TEST_F(Lists, EveryQueryIgnoresAListInAnyOrderAndOfAnyLength) {
  add_walls();
  const ShapeId ball = shape(Sphere{0.2F});
  const ShapeId large = shape(Sphere{20});
  for (const std::uint32_t unknown_ids : {0U, 100U}) {
    std::vector ignore{BodyId{12}};
    for (std::uint32_t i = 0; i < unknown_ids; ++i) ignore.emplace_back(500 - i);
    ignore.emplace_back(10);
    const QueryFilter filter{.exclude = BodyId{11}, .ignore = ignore};
    EXPECT_EQ(world.raycast(along_x, filter).value().body.value, 13U);
    EXPECT_EQ(world.sphere_cast({{}, {1, 0, 0}, 20, 0.2F}, filter).value().body.value, 13U);
    EXPECT_EQ(world.shape_cast({{}, {1, 0, 0}, 20, ball}, filter).value().body.value, 13U);
    EXPECT_EQ(world.closest_point({{}, 20}, filter).value().body.value, 13U);
    EXPECT_EQ(first(world.raycast_all(along_x, room, filter)), Ids{13});
    EXPECT_EQ(first(world.overlap_sphere({{}, 20}, room, filter)), Ids{13});
    EXPECT_EQ(first(world.overlap_sphere_by_child({{}, 20}, room, filter)), Ids{13});
    EXPECT_EQ(first(world.overlap_box({{}, {20, 1, 1}}, room, filter)), Ids{13});
    EXPECT_EQ(first(world.overlap_shape({large}, room, filter)), Ids{13});
    RayResult result;
    world.raycast_batch({&along_x, 1}, {&result, 1}, filter);
    EXPECT_EQ(result.body().value, 13U);
  }
}

TEST_F(Lists, AShapeOverlapsWhatItsTurnedFormReaches) {
  add_walls();
  const ShapeId capsule = shape(Capsule{0.2F, 1.5F});
  EXPECT_EQ(world.overlap_shape({capsule, {2.9F, 0, 0}}, room), 0U);
  ASSERT_EQ(first(world.overlap_shape({capsule, {2.9F, 0, 0}, axis_angle({0, 0, 1}, pi / 2)}, room)), (Ids{10, 11}));
  EXPECT_NEAR(room[0].distance, 0.8, 1e-5);
  EXPECT_LT(length(room[1].point - Vec3{3.9F, 0, 0}), 1e-5);
  EXPECT_EQ(room[1].surface, 11);
}

TEST_F(Lists, ACompoundOverlapsWithItsChildrenAndNotItsGaps) {
  add_walls();
  const ShapeId ball = shape(Sphere{0.3F});
  const ShapeId ends = shape(Compound{{{ball, {2, 0, 0}}, {ball, {2, 0.2F, 0}}, {ball, {6, 0, 0}}}});
  EXPECT_EQ(first(world.overlap_shape({ends}, room)), (Ids{10, 12}));
  EXPECT_EQ(first(world.overlap_shape({ends, {10, 0, 0}, axis_angle({0, 1, 0}, pi)}, room)), (Ids{13, 11}));
}

TEST_F(Lists, ASphereAsAShapeFindsWhatOverlapSphereDoes) {
  scatter(120);
  const ShapeId ball = shape(Sphere{2});
  std::array<Hit, 64> expected;
  std::size_t total = 0;
  for (int i = 0; i < 60; ++i) {
    const Vec3 center = within(8);
    const std::size_t count = world.overlap_sphere({center, 2}, expected);
    ASSERT_EQ(world.overlap_shape({ball, center, any_rotation()}, room), count);
    // Jolt rounds a convex shape's edges, by up to this many metres.
    for (std::size_t k = 0; k < count; ++k) EXPECT_NEAR(room[k].distance, expected[k].distance, 0.05) << i;
    total += count;
  }
  EXPECT_GT(total, 60U);
}

TEST_F(Lists, AShapeThatCannotOverlapIsRefusedByField) {
  const ShapeId mesh = shape(Mesh{{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {0, 1, 2}});
  for (const ShapeId open : {mesh, shape(Plane{}), shape(Compound{{{mesh}, {shape(Box{})}}})}) {
    EXPECT_THAT(error_of([&] { return world.overlap_shape({open}, room); }), HasSubstr("overlap-shape.shape: must be"));
  }
  EXPECT_EQ(error_of([&] { return world.overlap_shape({ShapeId{99}}, room); }),
            "overlap-shape.shape: there is no shape 99");
  EXPECT_THAT(error_of([&] { return world.raycast_all({{}, {}}, room); }), HasSubstr("raycast-all.direction"));
}

TEST_F(Lists, ARewoundSceneAnswersAsTheWorldDid) {
  scatter(60);
  const ShapeId rod = shape(Capsule{1, 4});
  const std::array ignore{BodyId{3}, BodyId{20}};
  const std::array points{within(6), within(6), within(6), within(6), within(6), within(6)};
  const auto answers = [&](const Queries& scene) {
    std::vector<Hit> all;
    const auto keep = [&](std::size_t count) { all.insert(all.end(), room.data(), room.data() + count); };
    for (const Vec3 point : points) {
      keep(scene.raycast_all({point, -point, 30}, room, {.ignore = ignore}));
      keep(scene.overlap_shape({rod, point}, room, {.ignore = ignore}));
      all.push_back(scene.closest_point({point, 30}, {.ignore = ignore}).value());
    }
    return all;
  };
  const std::vector<Hit> then = answers(world);
  const Snapshot saved = world.save();
  for (std::uint32_t id = 1; id <= 60; id += 3) {
    send(SetBodyTransform{.id = BodyId{id}, .position = within(8)});
    send(SetBody{.id = BodyId{id}, .surface = 9});
    send(RemoveBody{BodyId{id + 1}});
  }
  add(200, rod);
  EXPECT_NE(answers(world), then);
  EXPECT_EQ(answers(world.rewind(saved)), then);
}

TEST_F(Lists, TheManualsShotPiercesThinWalls) {
  add_walls();
  constexpr std::uint16_t concrete = 12;
  const BodyId hero{1}, mount{10};
  const Ray shot = along_x;
  std::vector<Vec3> marks;

  const std::array friends{hero, mount};
  std::array<Hit, 8> hits;
  const std::size_t found = world.raycast_all(shot, hits, {.ignore = friends});
  for (const Hit& hit : std::span(hits).first(std::min(found, hits.size()))) {
    marks.push_back(hit.point);
    if (hit.surface == concrete) break;
  }

  ASSERT_EQ(marks.size(), 2U);
  EXPECT_NEAR(marks[1].x, 5.9, 1e-4);
}

}  // namespace
}  // namespace plinth::test
