// A small world behind the shared library.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "plinth/commands.hpp"
#include "plinth/plinth.h"

namespace plinth {

inline testing::AssertionResult fails(plinth_status status, plinth_status wanted, const std::string& words) {
  const std::string message = plinth_last_error();
  if (status == wanted && message.find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << status << ": " << message;
}

inline std::uint64_t hash_of(const plinth_world* world) {
  std::uint64_t hash = 0;
  EXPECT_EQ(plinth_world_hash(world, &hash), PLINTH_OK);
  return hash;
}

/// A floor (1), and two crates (2 and 3) in the air.
class CAbi : public testing::Test {
 protected:
  void SetUp() override {
    plinth_pool* pool = nullptr;
    ASSERT_EQ(plinth_pool_create(2, &pool), PLINTH_OK);
    settings.max_bodies = 64;
    ASSERT_EQ(plinth_world_create(&settings, sizeof settings, pool, &world), PLINTH_OK);
    plinth_pool_destroy(pool);
    queries = plinth_world_queries(world);
    ASSERT_EQ(
        apply({AddShape{ShapeId{1}, Box{{20, 0.5F, 20}}}, AddShape{ShapeId{2}, Box{}},
               AddBody{.id = BodyId{1}, .shape = ShapeId{1}, .type = BodyType::static_, .position = {0, -0.5F, 0}},
               AddBody{.id = BodyId{2}, .shape = ShapeId{2}, .position = {0, 2, 0}, .report_contacts = true},
               AddBody{.id = BodyId{3}, .shape = ShapeId{2}, .position = {3, 4, 0}}}),
        PLINTH_OK);
  }
  void TearDown() override { plinth_world_destroy(world); }

  plinth_status apply(const std::vector<Command>& list) {
    Commands batch;
    for (const Command& command : list) batch.push(command);
    return plinth_world_apply(world, batch.bytes().data(), batch.bytes().size());
  }

  void step(int steps) {
    for (int i = 0; i < steps; ++i) ASSERT_EQ(plinth_world_step(world, nullptr, 0), PLINTH_OK);
  }

  plinth_world_settings settings = plinth_default_world_settings();
  plinth_world* world = nullptr;
  const plinth_queries* queries = nullptr;
  const plinth_ray down{{0, 10, 0}, {0, -1, 0}, 20};
  std::size_t count = 0;
};

}  // namespace plinth
