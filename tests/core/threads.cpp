// Executors, and that neither threads nor the host's floating-point mode change a result.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <thread>

#include "support/random_commands.hpp"
#include "support/stage.hpp"
#include "world/platform/processor.hpp"

namespace plinth::test {
namespace {

/// Enough bodies and characters that every phase is split between threads.
std::vector<Commands> crowded_frames() {
  Random random(11);
  std::vector<Commands> frames{random_scene(random)};
  const ShapeId cube{200};
  frames[0].push(AddShape{cube, Box{{0.2F, 0.2F, 0.2F}}});
  for (int i = 0; i < 400; ++i) {
    const Vec3 at{random.between(-5, 5), random.between(0.3F, 3), random.between(-5, 5)};
    if (i % 5 != 0) {
      frames[0].push(AddBody{.id = body_id(200 + i), .shape = cube, .position = at, .mass = 5, .report_stay = true});
      continue;
    }
    frames[0].push(AddCharacter{.id = body_id(200 + i), .position = {at.x, 0.9F, at.z}, .report_contacts = true});
    frames[0].push(MoveCharacter{body_id(200 + i), {-at.x, 0, -at.z}});
  }
  while (frames.size() < 40) frames.push_back(random_batch(random, Values::plausible, 3));
  return frames;
}

std::vector<Outputs> play(const std::vector<Commands>& frames, std::shared_ptr<Executor> executor) {
  World world({.max_bodies = 4096}, std::move(executor));
  std::vector<Outputs> outputs;
  for (const Commands& frame : frames) {
    world.apply(frame);
    world.step();
    outputs.emplace_back(world);
  }
  return outputs;
}

struct Threads : testing::Test {
  void expect_same(const std::vector<Outputs>& outputs) const {
    for (std::size_t i = 0; i < expected.size(); ++i) ASSERT_EQ(difference(outputs.at(i), expected[i]), "");
  }
  std::vector<Commands> frames = crowded_frames();
  std::vector<Outputs> expected = play(frames, make_thread_pool(1));
};

TEST_F(Threads, TheirNumberChangesNothing) {
  ASSERT_GT(expected.back().events.size(), 200);
  for (const int count : {2, 5}) expect_same(play(frames, make_thread_pool(count)));
}

TEST_F(Threads, AHostsExecutorMayRunTasksOneByOneInAnyOrder) {
  struct Backwards : Executor {
    [[nodiscard]] int thread_count() const override { return 4; }
    void run(std::size_t count, Task task, void* context) override {
      while (count > 0) task(context, --count);
    }
  };
  expect_same(play(frames, std::make_shared<Backwards>()));
}

TEST_F(Threads, WorldsShareAPoolFromItsTasksAndFromOtherThreads) {
  const std::shared_ptr<Executor> pool = make_thread_pool(3);
  std::array<std::vector<Outputs>, 3> results;
  std::thread outsider([&] { results[2] = play(frames, pool); });
  pool->for_each(2, [&](std::size_t index) { results[index] = play(frames, pool); });
  outsider.join();
  for (const std::vector<Outputs>& result : results) expect_same(result);
}

TEST_F(Threads, TheHostsRoundingModeChangesNothingAndIsLeftAlone) {
#ifdef PLINTH_ARM64
  constexpr std::uint64_t flush_to_zero = 1U << 24U;
#else
  constexpr std::uint64_t flush_to_zero = 0x8040;
#endif
  const std::uint64_t usual = detail::float_mode();
  for (const int mode : {FE_UPWARD, FE_TOWARDZERO}) {
    std::fesetround(mode);
    if (mode == FE_TOWARDZERO) detail::set_float_mode(detail::float_mode() | flush_to_zero);
    const std::uint64_t chosen = detail::float_mode();
    const std::vector<Outputs> outputs = play(frames, make_thread_pool(2));
    EXPECT_EQ(detail::float_mode(), chosen);
    std::fesetround(FE_TONEAREST);
    detail::set_float_mode(usual);
    expect_same(outputs);
  }
}

/// Few threads move a large island's contacts in memory, and many leave them where they are.
TEST(ThreadsOnAPile, TheirNumberChangesNothing) {
  Commands pile;
  const ShapeId cube{1}, slab{2};
  pile.push(SetWorld{.substeps = 2});
  pile.push(AddShape{cube, Box{}});
  pile.push(AddShape{slab, Box{{30, 0.5F, 30}}});
  pile.push(AddBody{.id = floor_id, .shape = slab, .type = fixed, .position = {0, -0.5F, 0}});
  for (int i = 0; i < 1280; ++i) {
    const int heap = i / 640, level = i / 64 % 10;
    const Vec3 shift = Vec3{0.25F, 0, 0.25F} * real(level % 2) + Vec3{12 * real(heap), 0, 0};
    const Vec3 at{1.1F * real(i % 8), 0.5F + real(level), 1.1F * real(i / 8 % 8)};
    pile.push(AddBody{.id = body_id(10 + i), .shape = cube, .position = at + shift, .report_stay = true});
  }
  const std::vector<Commands> frames{pile, {}, {}, {}};
  const std::vector<Outputs> expected = play(frames, make_thread_pool(5));
  ASSERT_GT(expected.back().events.size(), 2 * 2000);
  for (const int count : {1, 2})
    EXPECT_EQ(difference(play(frames, make_thread_pool(count)).back(), expected.back()), "");
}

TEST(RoundingMode, ChangesNoQueryAndNoRestore) {
  Random random(3);
  Stage stage;
  stage.world.apply(random_scene(random));
  stage.step(10);
  const std::vector<std::byte> saved = stage.world.save().to_bytes();
  const auto answers = [&](int mode) {
    std::fesetround(mode);
    Stage fresh({.max_bodies = 1024}, 2);
    fresh.world.restore(Snapshot::from_bytes(saved));
    const std::vector<Ray> rays(500, {{0.3F, 5, 0.1F}, {0.3F, -1, 0.7F}, 33});
    std::vector<RayResult> results(rays.size());
    std::array<Hit, 1> near{};
    fresh.world.raycast_batch(rays, results);
    fresh.world.overlap_sphere({{0.3F, 5, 0.1F}, 7}, near);
    const Vec3 ray = fresh.world.raycast(rays[0]).value().point;
    const Vec3 cast = fresh.world.sphere_cast({rays[0].origin, rays[0].direction, 33, 0.3F}).value().point;
    fresh.world.step();
    std::fesetround(FE_TONEAREST);
    return std::tuple(results.back().point, near[0].point, ray, cast, fresh.world.hash());
  };
  EXPECT_EQ(answers(FE_UPWARD), answers(FE_TONEAREST));
}

TEST(Queries, ABatchEqualsTheSingleCallsFromSeveralThreadsAtOnce) {
  Random random(5);
  Stage stage({.max_bodies = 1024}, 3);
  World& world = stage.world;
  world.apply(random_scene(random));
  stage.step(20);
  std::vector<Ray> rays(3001);
  for (Ray& ray : rays) {
    ray = {{random.between(-5, 5), random.between(0, 6), random.between(-5, 5)},
           {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)},
           random.between(0, 9)};
  }
  const auto compare = [&](const QueryFilter& filter) {
    std::vector<RayResult> results(rays.size(), {.hit = 7, .distance = 7});
    world.raycast_batch(rays, results, filter);
    std::size_t hits = 0;
    for (std::size_t i = 0; i < rays.size(); ++i) {
      const Hit hit = world.raycast(rays[i], filter).value_or(Hit{});
      const RayResult& got = results[i];
      ASSERT_EQ(std::tuple(got.hit, got.body(), got.point, got.normal, got.distance),
                std::tuple(hit.body ? 1.0F : 0.0F, hit.body, hit.point, hit.normal, hit.distance));
      hits += hit.body ? 1 : 0;
    }
    EXPECT_GT(hits, 300);
    EXPECT_LT(hits, rays.size());
  };
  const std::uint64_t hash = world.hash();
  std::thread second(compare, QueryFilter{.mask = 2, .sensors = true});
  compare({.exclude = body_id(100), .back_faces = true});
  second.join();
  EXPECT_EQ(world.hash(), hash);
}

TEST(ThreadPool, RunsEachIndexOnceEvenWhenNested) {
  for (const int threads : {1, 2, 5}) {
    const std::shared_ptr<Executor> pool = make_thread_pool(threads);
    EXPECT_EQ(pool->thread_count(), threads);
    std::vector<std::atomic<int>> calls(2000);
    pool->for_each(0, [&](std::size_t) { ++calls[0]; });
    for (int round = 0; round < 20; ++round) {
      pool->for_each(
          40, [&](std::size_t outer) { pool->for_each(50, [&](std::size_t inner) { ++calls[50 * outer + inner]; }); });
    }
    EXPECT_TRUE(std::ranges::all_of(calls, [](const std::atomic<int>& count) { return count == 20; }));
  }
  EXPECT_GE(make_thread_pool()->thread_count(), 1);
}

}  // namespace
}  // namespace plinth::test
