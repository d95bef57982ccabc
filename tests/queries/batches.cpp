// Batches against single calls, and queries by their codes.
#include "queries/scene.hpp"

namespace plinth::test {
namespace {

using Batches = QueryTest;
using testing::HasSubstr;

TEST_F(Batches, OfSphereCastsEqualSingleCalls) {
  scatter(120);
  std::vector<SphereCast> casts(200);
  for (SphereCast& cast : casts) cast = {within(9), within(1), 4, between(0.05F, 0.5F)};
  const std::array ignore{BodyId{4}, BodyId{2}};
  std::vector hits(casts.size(), Hit{BodyId{999}});
  world.sphere_cast_batch(casts, hits, {.ignore = ignore});
  for (std::size_t i = 0; i < casts.size(); ++i) {
    EXPECT_EQ(hits[i], world.sphere_cast(casts[i], {.ignore = ignore}).value_or(Hit{})) << i;
  }
  EXPECT_THAT(std::ranges::count(hits, Hit{}), testing::AllOf(testing::Gt(10), testing::Lt(190)));
}

TEST_F(Batches, OfOverlapsShareTheBufferEqually) {
  scatter(120);
  std::vector<OverlapSphere> blasts(100);
  for (OverlapSphere& blast : blasts) blast = {within(9), between(0.5F, 4)};

  constexpr std::size_t most = 4;
  std::vector<Hit> hits(blasts.size() * most);
  std::vector<std::uint32_t> counts(blasts.size());
  world.overlap_sphere_batch(blasts, hits, counts);

  for (std::size_t i = 0; i < blasts.size(); ++i) {
    std::array<Hit, most> expected{};
    EXPECT_EQ(counts[i], world.overlap_sphere(blasts[i], expected));
    EXPECT_TRUE(std::ranges::equal(expected, std::span(hits).subspan(i * most, most))) << i;
  }
  EXPECT_GT(std::ranges::max(counts), most);
  EXPECT_EQ(std::ranges::min(counts), 0U);

  std::vector<std::uint32_t> counted(blasts.size());
  world.rewind(world.save()).overlap_sphere_batch(blasts, {}, counted);
  EXPECT_EQ(counted, counts);
}

TEST_F(Batches, NameABadQueryAndWriteNothing) {
  add_walls();
  const std::array<SphereCast, 2> casts{{{{}, {1, 0, 0}}, {{}, {1, 0, 0}, 5, -1}}};
  const std::array<OverlapShape, 2> shapes{{{shape(Sphere{9})}, {ShapeId{99}}}};
  std::array<std::uint32_t, 2> counts{};
  EXPECT_THAT(error_of([&] { world.sphere_cast_batch(casts, room); }), HasSubstr("sphere-cast[1].radius"));
  EXPECT_THAT(error_of([&] { world.overlap_shape_batch(shapes, room, counts); }), HasSubstr("overlap-shape[1].shape"));
  EXPECT_EQ(error_of([&] { world.sphere_cast_batch(casts, std::span(room).first(1)); }),
            "hits: has room for 1 of 2 queries");
  EXPECT_EQ(error_of([&] { world.overlap_shape_batch(shapes, room, {}); }), "counts: has room for 0 of 2 queries");
  EXPECT_THAT(room, testing::Each(Hit{}));
  EXPECT_EQ(error_of([&] { world.overlap_box_batch({}, {}, {}); }), "accepted");
}

TEST_F(Batches, AndSingleQueriesCanBeAskedByCode) {
  add_walls();
  const std::span<const std::byte> ray = std::as_bytes(std::span(&along_x, 1));
  EXPECT_EQ(world.ask(query::Raycast::info.code, ray, room), 1U);
  EXPECT_EQ(world.ask(query::RaycastAll::info.code, ray, room), 4U);
  EXPECT_EQ(error_of([&] { return world.ask(0, ray, room); }), "query: there is none with the code 0");
  EXPECT_EQ(error_of([&] { return world.ask(query::OverlapSphere::info.code, ray, room); }),
            "overlap-sphere: takes 16 bytes for a query, got 28");
}

}  // namespace
}  // namespace plinth::test
