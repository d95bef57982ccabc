#include <gtest/gtest.h>

#include <set>
#include <string>

#include "plinth/plinth.h"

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

}  // namespace
