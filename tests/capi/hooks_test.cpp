#include <gtest/gtest.h>

#include <set>
#include <string>

#include "capi/fixture.hpp"

namespace plinth {
namespace {

TEST(CHooks, CountBytesReportZonesAndRefuseALateAllocator) {
  const size_t before = plinth_bytes_in_use();
  plinth_world* world = nullptr;
  ASSERT_EQ(plinth_world_create(nullptr, 0, nullptr, &world), PLINTH_OK);
  EXPECT_GT(plinth_bytes_in_use(), before);
  const plinth_allocator heap{};
  EXPECT_EQ(plinth_set_allocator(&heap, sizeof heap), PLINTH_BAD_INPUT);
  EXPECT_EQ(plinth_set_allocator(nullptr, 0), PLINTH_NULL_POINTER);

  std::set<std::string> zones;
  const plinth_profiler recorder{[](void* user, const char* name) -> uint64_t {
                                   return static_cast<std::set<std::string>*>(user)->emplace(name).second ? 1 : 0;
                                 },
                                 [](void* /*user*/, uint64_t /*zone*/) {}, &zones};
  EXPECT_EQ(plinth_set_profiler(&recorder, 4), PLINTH_WRONG_SIZE);
  EXPECT_EQ(plinth_set_profiler(&recorder, sizeof recorder), PLINTH_OK);
  EXPECT_EQ(plinth_world_step(world, nullptr, 0), PLINTH_OK);
  const plinth_profiler off{};
  EXPECT_EQ(plinth_set_profiler(&off, sizeof off), PLINTH_OK);
  EXPECT_TRUE(zones.contains("plinth step"));
  plinth_world_destroy(world);
  EXPECT_EQ(plinth_bytes_in_use(), before);
}

TEST_F(CAbi, RunsOnAnEnginesJobSystem) {
  int calls = 0;
  plinth_job_system backwards{[](void* user, size_t tasks, void (*task)(void*, size_t), void* context) {
                                ++*static_cast<int*>(user);
                                while (tasks > 0) task(context, --tasks);
                              },
                              &calls, 0};
  plinth_pool* pool = nullptr;
  EXPECT_TRUE(
      fails(plinth_pool_from_job_system(&backwards, sizeof backwards, &pool), PLINTH_BAD_INPUT, "jobs.threads"));
  backwards.threads = 4;
  ASSERT_EQ(plinth_pool_from_job_system(&backwards, sizeof backwards, &pool), PLINTH_OK);
  plinth_world* other = nullptr;
  ASSERT_EQ(plinth_world_create(&settings, sizeof settings, pool, &other), PLINTH_OK);
  plinth_pool_destroy(pool);
  plinth_snapshot* start = nullptr;
  ASSERT_EQ(plinth_world_save(world, &start), PLINTH_OK);
  ASSERT_EQ(plinth_world_restore(other, start), PLINTH_OK);
  plinth_snapshot_destroy(start);

  const std::vector rays(4096, down);
  std::vector<plinth_ray_result> results(rays.size());
  ASSERT_EQ(plinth_queries_raycast_batch(plinth_world_queries(other), rays.data(), rays.size(), nullptr, 0,
                                         results.data(), results.size()),
            PLINTH_OK);
  EXPECT_EQ(results.back().body, 2);
  EXPECT_GT(calls, 0);
  step(40);
  for (int i = 0; i < 40; ++i) ASSERT_EQ(plinth_world_step(other, nullptr, 0), PLINTH_OK);
  EXPECT_EQ(hash_of(other), hash_of(world));
  plinth_world_destroy(other);
}

}  // namespace
}  // namespace plinth
