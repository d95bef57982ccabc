// Queries, surfaces and tables through the shared library.
#include "capi/fixture.hpp"

namespace plinth {
namespace {

/// The floor has surface 4, and crate 2 has 65,535.
class CQueries : public CAbi {
 protected:
  void SetUp() override {
    CAbi::SetUp();
    ASSERT_EQ(apply({SetBody{.id = BodyId{1}, .surface = 4}, SetBody{.id = BodyId{2}, .surface = 65535}}), PLINTH_OK);
  }

  std::array<plinth_hit, 4> hits{};
  std::array<std::uint32_t, 4> surfaces{};
};

TEST_F(CQueries, HaveAFunctionEach) {
  ASSERT_EQ(plinth_queries_raycast_all(queries, &down, nullptr, 0, hits.data(), hits.size(), &count), PLINTH_OK);
  EXPECT_EQ(std::tuple(count, hits[0].body, hits[1].body, hits[1].distance), std::tuple(2U, 2U, 1U, 10.0F));
  EXPECT_EQ(hits[0].started_inside, 0U) << "the surface leaves no trace in a hit";

  const plinth_overlap_shape cube{2, {3, 4.9F, 0}, {0, 0, 0, 1}};
  ASSERT_EQ(plinth_queries_overlap_shape(queries, &cube, nullptr, 0, hits.data(), hits.size(), &count), PLINTH_OK);
  EXPECT_EQ(std::tuple(count, hits[0].body), std::tuple(1U, 3U));

  const plinth_overlap_sphere ball{{0, 2, 0}, 1};
  ASSERT_EQ(plinth_queries_overlap_sphere_by_child(queries, &ball, nullptr, 0, hits.data(), 1, &count), PLINTH_OK);
  EXPECT_EQ(std::tuple(count, hits[0].body, hits[0].started_inside), std::tuple(1U, 2U, 1U));

  plinth_closest_point point{{0, 2, 3}, 9};
  ASSERT_EQ(plinth_queries_closest_point(queries, &point, nullptr, 0, hits.data()), PLINTH_OK);
  EXPECT_EQ(std::tuple(hits[0].body, hits[0].distance), std::tuple(1U, 2.0F));
  point.max_distance = 1;
  ASSERT_EQ(plinth_queries_closest_point(queries, &point, nullptr, 0, hits.data()), PLINTH_OK);
  EXPECT_EQ(hits[0].body, 0U);
}

TEST_F(CQueries, GiveSurfacesBesideHitsAndIgnoreAList) {
  const uint32_t friends[] = {2, 3};
  plinth_query_filter filter = plinth_default_query_filter();
  filter.ignore.items = friends;
  filter.ignore.count = 2;
  plinth_hit hit;
  uint32_t surface = 0;
  const plinth_status status = plinth_queries_ask(queries, PLINTH_QUERY_RAYCAST, &down, sizeof down, &filter,
                                                  sizeof filter, &hit, &surface, 1, &count);
  EXPECT_EQ(std::tuple(status, count, hit.body, surface), std::tuple(PLINTH_OK, 1U, 1U, 4U));

  ASSERT_EQ(plinth_queries_raycast(queries, &down, &filter, 16, &hit), PLINTH_OK);
  EXPECT_EQ(hit.body, 2U) << "a filter of the first release ends before the list";
  filter.ignore.items = nullptr;
  EXPECT_TRUE(fails(plinth_queries_raycast(queries, &down, &filter, sizeof filter, &hit), PLINTH_NULL_POINTER,
                    "filter.ignore"));
}

TEST_F(CQueries, RunInBatches) {
  const std::array<plinth_sphere_cast, 2> casts{{{{0, 10, 0}, {0, 1, 0}, 20, 1}, {{0, 10, 0}, {0, -1, 0}, 20, 1}}};
  hits[0].body = surfaces[0] = 9;
  ASSERT_EQ(plinth_queries_sphere_cast_batch(queries, casts.data(), 2, nullptr, 0, hits.data(), surfaces.data(), 4),
            PLINTH_OK);
  EXPECT_EQ(std::tuple(hits[0].body, surfaces[0], hits[1].body, surfaces[1]), std::tuple(0U, 0U, 2U, 65535U));
  EXPECT_EQ(plinth_queries_sphere_cast_batch(queries, casts.data(), 2, nullptr, 0, hits.data(), nullptr, 1),
            PLINTH_SHORT_BUFFER);

  const std::array<plinth_overlap_sphere, 2> balls{{{{0, 2, 0}, 50}, {{9, 0.5F, 0}, 1}}};
  std::array<std::uint32_t, 2> counts{};
  hits[3].body = 9;
  ASSERT_EQ(plinth_queries_overlap_sphere_batch(queries, balls.data(), 2, nullptr, 0, hits.data(), surfaces.data(), 4,
                                                counts.data()),
            PLINTH_OK);
  EXPECT_EQ(counts, (std::array{3U, 1U}));
  EXPECT_EQ(std::tuple(hits[0].body, hits[1].body, hits[2].body, hits[3].body), std::tuple(2U, 1U, 1U, 9U));
  EXPECT_EQ(std::tuple(surfaces[0], surfaces[2], hits[0].started_inside), std::tuple(65535U, 4U, 1U));
  EXPECT_TRUE(
      fails(plinth_queries_overlap_sphere_batch(queries, balls.data(), 2, nullptr, 0, hits.data(), nullptr, 4, nullptr),
            PLINTH_NULL_POINTER, "counts"));
  EXPECT_EQ(plinth_queries_overlap_sphere_batch(queries, nullptr, 0, nullptr, 0, nullptr, nullptr, 0, nullptr),
            PLINTH_OK);
}

TEST_F(CQueries, AreRefusedWithAWrongCodeOrSize) {
  const auto ask = [&](plinth_query query, std::size_t size) {
    return plinth_queries_ask(queries, query, &down, size, nullptr, 0, hits.data(), nullptr, hits.size(), &count);
  };
  EXPECT_TRUE(fails(ask(0, sizeof down), PLINTH_BAD_INPUT, "PLINTH_QUERY_"));
  EXPECT_TRUE(fails(ask(1000, sizeof down), PLINTH_BAD_INPUT, "PLINTH_QUERY_"));
  EXPECT_TRUE(fails(ask(PLINTH_QUERY_OVERLAP_SPHERE, sizeof down), PLINTH_WRONG_SIZE, "input_size"));
}

TEST_F(CQueries, EventsHaveSurfacesBesideThem) {
  const plinth_event_surfaces* touching = nullptr;
  for (int i = 0; i < 100 && count == 0; ++i) {
    step(1);
    ASSERT_EQ(plinth_world_event_surfaces(world, &touching, &count), PLINTH_OK);
  }
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(std::tuple(touching->a, touching->b), std::tuple(4U, 65535U));

  const std::uint32_t* words = nullptr;
  ASSERT_EQ(plinth_world_table(world, PLINTH_TABLE_EVENT_SURFACES, &words, &count), PLINTH_OK);
  EXPECT_EQ(std::vector(words, words + count), (std::vector{4U, 65535U}));
  EXPECT_TRUE(fails(plinth_world_table(world, 1000, &words, &count), PLINTH_BAD_INPUT, "PLINTH_TABLE_"));
}

}  // namespace
}  // namespace plinth
