// The core's functions that go through plinth_call, and plinth_call itself.
#include <array>
#include <cmath>

#include "capi/fixture.hpp"
#include "plinth/math.hpp"

namespace plinth {
namespace {

TEST_F(CAbi, RunsAtAFixedRateAndDrawsBetweenSteps) {
  plinth_runner* runner = nullptr;
  ASSERT_EQ(plinth_runner_create(5, &runner), PLINTH_OK);
  std::uint32_t due = 0;
  float alpha = 0;
  ASSERT_EQ(plinth_runner_due_steps(runner, world, 2.25 / 60, &due), PLINTH_OK);
  ASSERT_EQ(plinth_runner_alpha(runner, &alpha), PLINTH_OK);
  EXPECT_EQ(due, 2U);
  EXPECT_FLOAT_EQ(alpha, 0.25F);
  EXPECT_TRUE(fails(plinth_runner_due_steps(runner, world, -1, &due), PLINTH_BAD_INPUT, "runner.seconds"));
  plinth_runner_destroy(runner);

  step(1);
  const plinth_body_row *now = nullptr, *drawn = nullptr;
  ASSERT_EQ(plinth_world_bodies(world, &now, &count), PLINTH_OK);
  ASSERT_EQ(plinth_world_interpolated_bodies(world, alpha, &drawn, &count), PLINTH_OK);
  ASSERT_EQ(count, 2U);
  EXPECT_FLOAT_EQ(drawn[0].position.y, 2 + (now[0].position.y - 2) / 4);
}

TEST_F(CAbi, KeepsAHistory) {
  plinth_history* history = nullptr;
  ASSERT_EQ(plinth_history_create(3, &history), PLINTH_OK);
  std::vector<std::uint64_t> hashes;
  for (int i = 0; i < 5; ++i, step(1)) {
    ASSERT_EQ(plinth_history_save(history, world), PLINTH_OK);
    hashes.push_back(hash_of(world));
  }
  const std::uint64_t* steps = nullptr;
  ASSERT_EQ(plinth_history_steps(history, &steps, &count), PLINTH_OK);
  EXPECT_EQ(std::vector(steps, steps + count), (std::vector<std::uint64_t>{2, 3, 4}));
  ASSERT_EQ(plinth_history_restore(history, world, 3), PLINTH_OK);
  EXPECT_EQ(hash_of(world), hashes[3]);

  plinth_snapshot* snapshot = nullptr;
  EXPECT_TRUE(fails(plinth_history_at(history, 4, &snapshot), PLINTH_BAD_INPUT, "4"));
  ASSERT_EQ(plinth_history_at(history, 2, &snapshot), PLINTH_OK);
  plinth_history_destroy(history);
  ASSERT_EQ(plinth_world_restore(world, snapshot), PLINTH_OK);
  EXPECT_EQ(hash_of(world), hashes[2]);
  plinth_snapshot_destroy(snapshot);
}

TEST_F(CAbi, InspectsBodiesAndShapes) {
  ASSERT_EQ(
      apply({AddShape{ShapeId{3}, Compound{{{.shape = ShapeId{2}}, {.shape = ShapeId{2}, .position = {0, 2, 0}}}}},
             AddBody{.id = BodyId{4}, .shape = ShapeId{3}, .position = {9, 9, 9}, .mass = 7}}),
      PLINTH_OK);
  step(60);
  plinth_body_info info;
  plinth_bool found = 1;
  ASSERT_EQ(plinth_world_inspect(world, 99, &info, &found), PLINTH_OK);
  EXPECT_EQ(found, 0U);
  ASSERT_EQ(plinth_world_inspect(world, 4, &info, &found), PLINTH_OK);
  EXPECT_TRUE(found != 0 && info.awake != 0 && info.character.set == 0);
  EXPECT_EQ(info.body.mass.value, 7);
  EXPECT_EQ(info.body.position.x, 9);

  const plinth_shape_info* shapes = nullptr;
  ASSERT_EQ(plinth_world_inspect_shape(world, 4, &shapes, &count), PLINTH_OK);
  ASSERT_EQ(count, 2U);
  // The result of another function leaves those in place.
  const plinth_touch_point* touches = nullptr;
  ASSERT_EQ(plinth_world_touches(world, 2, &touches, &count), PLINTH_OK);
  ASSERT_GT(count, 0U);
  EXPECT_EQ(touches[0].other, 1U);
  EXPECT_EQ(shapes[0].geometry.as.box.half_extents.y, 0.5F);
  EXPECT_EQ(std::string(shapes[0].key).size(), 16U);
  ASSERT_EQ(shapes[1].geometry.type, PLINTH_GEOMETRY_COMPOUND);
  EXPECT_EQ(shapes[1].geometry.as.compound.children.items[1].position.y, 2);
  EXPECT_EQ(shapes[1].parts.count, 2U);

  plinth_bytes commands{};
  ASSERT_EQ(plinth_world_describe(world, &commands), PLINTH_OK);
  plinth_world* copy = nullptr;
  ASSERT_EQ(plinth_world_create(nullptr, 0, nullptr, &copy), PLINTH_OK);
  EXPECT_EQ(plinth_world_apply(copy, commands.data, commands.size), PLINTH_OK);
  const std::uint32_t* ids = nullptr;
  ASSERT_EQ(plinth_world_body_ids(copy, &ids, &count), PLINTH_OK);
  EXPECT_EQ(std::vector(ids, ids + count), (std::vector<std::uint32_t>{1, 2, 3, 4}));
  plinth_world_destroy(copy);
}

TEST(CAbiTrigonometry, HasTheBitsOfTheHeader) {
  EXPECT_EQ(plinth_portable_sin(2.5F), portable::sin(2.5F));
  EXPECT_EQ(plinth_portable_cos(2.5F), portable::cos(2.5F));
  EXPECT_EQ(plinth_portable_atan2(-1, 3), portable::atan2(-1, 3));
}

TEST_F(CAbi, RefusesBadCalls) {
  constexpr std::uint32_t inspect = 2;
  const std::array<std::uint32_t, 2> words{2, 0};
  plinth_reply reply{};
  plinth_bool flag = 0;
  EXPECT_TRUE(fails(plinth_world_has_body(nullptr, 1, &flag), PLINTH_NULL_POINTER, "world: is null"));
  EXPECT_TRUE(fails(plinth_world_has_body(world, 1, nullptr), PLINTH_NULL_POINTER, "result: is null"));
  EXPECT_TRUE(
      fails(plinth_call(inspect, world, nullptr, words.data(), 3, 0, &reply), PLINTH_BAD_INPUT, "id: is cut short"));
  EXPECT_TRUE(fails(plinth_call(inspect, world, nullptr, words.data(), 8, 0, &reply), PLINTH_BAD_INPUT,
                    "arguments: has 4 bytes"));
  EXPECT_TRUE(fails(plinth_call(inspect, world, nullptr, nullptr, 4, 0, &reply), PLINTH_NULL_POINTER, "arguments"));
  for (const std::uint32_t unknown : {0U, 99U, 0xFFFFFFFFU}) {
    EXPECT_TRUE(fails(plinth_call(unknown, world, nullptr, nullptr, 0, 0, &reply), PLINTH_BAD_INPUT, "function: "));
  }
  EXPECT_TRUE(fails(plinth_call(200, world, nullptr, nullptr, 0, 0, &reply), PLINTH_WRONG_STATE, "has no importers"));
}

}  // namespace
}  // namespace plinth
