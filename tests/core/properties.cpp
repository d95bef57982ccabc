// What must hold for any commands at all. A failure names its seed.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "support/random_commands.hpp"
#include "support/stage.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace plinth::test {
namespace {

int from_environment(const char* name, int fallback) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoi(text) : fallback;
}

const WorldSettings small_world{.max_bodies = 64, .max_contacts = 8192};

/// The answers to one of each query, from places that `seed` picks.
std::vector<float> answers(const Queries& queries, std::uint64_t seed) {
  Random random(seed);
  std::vector<float> numbers;
  const auto keep = [&](const Hit& hit) {
    numbers.insert(numbers.end(), {static_cast<float>(hit.body.value), hit.distance, hit.point.x, hit.normal.y,
                                   static_cast<float>(hit.child), static_cast<float>(hit.triangle)});
  };
  for (int i = 0; i < 4; ++i) {
    const Vec3 from{random.between(-5, 5), random.between(0, 4), random.between(-5, 5)};
    const Vec3 along = Vec3{0, -1, 0} - from;
    const QueryFilter filter{.mask = random.below(4), .sensors = random.one_in(2), .back_faces = random.one_in(2)};
    keep(queries.raycast({from, along, 20}, filter).value_or(Hit{}));
    keep(queries.sphere_cast({from, along, 20, 0.4F}, filter).value_or(Hit{}));
    std::array<Hit, 4> hits{};
    numbers.push_back(static_cast<float>(i % 2 == 0 ? queries.overlap_sphere({from, 2}, hits, filter)
                                                    : queries.overlap_box({from, {2, 1, 1}}, hits, filter)));
    std::ranges::for_each(hits, keep);
  }
  return numbers;
}

struct Property : testing::TestWithParam<int>, Stage {
  Property() : Stage(small_world) { world.apply(scene); }

  Random random{static_cast<std::uint64_t>(GetParam())};
  Commands scene = random_scene(random);
};
INSTANTIATE_TEST_SUITE_P(Seed, Property, testing::Range(0, from_environment("PLINTH_SEEDS", 8)));

TEST_P(Property, RefusedCommandsLeaveNoTrace) {
  Stage spared(small_world, 2);
  spared.world.apply(scene);
  std::size_t accepted = 0;
  for (int tick = 0; tick < 100; ++tick) {
    for (int i = 0; i < 8; ++i) {
      const Commands one = random_batch(random, Values::invalid, 1);
      if (!world.apply(one).empty()) continue;
      ASSERT_TRUE(spared.world.apply(one).empty());
      ++accepted;
    }
    step();
    spared.step();
    ASSERT_EQ(difference(Outputs(world), Outputs(spared.world)), "");
  }
  EXPECT_GT(accepted, 100);
  EXPECT_LT(accepted, 700);
}

TEST_P(Property, ReadingBetweenCommandsLeavesNoTrace) {
  Stage watched(small_world);
  watched.world.apply(scene);
  for (int tick = 0; tick < 100; ++tick) {
    const Commands batch = random_batch(random, Values::plausible, tick % 10 == 0 ? 200 : 4);
    world.apply(batch);
    for (const Command& command : decode(batch.bytes())) {
      Commands one;
      one.push(command);
      watched.world.apply(one);
      static_cast<void>(watched.world.bodies());
    }
    ASSERT_EQ(world.awake_body_count(), watched.world.awake_body_count()) << "step " << tick;
    ASSERT_EQ(world.hash(), watched.world.hash()) << "step " << tick;
    ASSERT_EQ(answers(world, tick), answers(watched.world, tick)) << "step " << tick;
    step();
    watched.step();
    ASSERT_EQ(difference(Outputs(world), Outputs(watched.world)), "");
  }
}

TEST_P(Property, ExtremeValuesGiveNoNaNAndCanBeSavedAndLoaded) {
  for (int tick = 0; tick < 150; ++tick) {
    world.apply(random_batch(random, Values::extreme, 10));
    step();
    for (const float number : answers(world, tick)) ASSERT_TRUE(std::isfinite(number));
  }
  Stage fresh(small_world);
  fresh.world.restore(Snapshot::from_bytes(world.save().to_bytes()));
  EXPECT_EQ(difference(Outputs(fresh.world), Outputs(world)), "");
}

TEST_P(Property, RowsAgreeWithInspectionAndChangedRowsAreEnoughToMirrorThem) {
  std::map<BodyId, BodyRow> mirror;
  for (int tick = 0; tick < 200; ++tick) {
    world.apply(random_batch(random, Values::plausible, random.below(4)));
    step();
    for (const std::uint32_t index : world.changed_rows()) mirror[world.bodies()[index].id()] = world.bodies()[index];
    for (const BodyId id : world.body_ids()) {
      const BodyInfo info = world.inspect(id).value();
      ASSERT_EQ(world.row(id) != nullptr, info.enabled && info.body.type != fixed);
      if (world.row(id) == nullptr) continue;
      ASSERT_EQ(mirror[id], row(id)) << "step " << tick;
      ASSERT_EQ(info.body.position, position(id));
    }
  }
}

/// A run that never rolls back, and the commands that made it.
struct StraightRun {
  StraightRun(Stage& stage, Random& random) {
    for (int tick = 0; tick < 120; ++tick) {
      frames.push_back(random_batch(random, Values::plausible, random.one_in(2) ? 0 : random.below(8)));
      stage.world.apply(frames.back());
      stage.step();
      outputs.emplace_back(stage.world);
      found.push_back(answers(stage.world, tick));
    }
  }
  std::vector<Commands> frames;
  std::vector<Outputs> outputs;
  std::vector<std::vector<float>> found;
};

TEST_P(Property, RandomRollbacksEqualTheStraightRun) {
  const StraightRun straight(*this, random);
  World played(small_world, make_thread_pool(2));
  played.apply(scene);
  History history(12);
  for (int rollbacks = 0; played.step_count() < straight.frames.size();) {
    history.save(played);
    if (rollbacks < 30 && random.one_in(6)) {
      ++rollbacks;
      for (std::uint32_t wrong = random.below(6); wrong > 0; --wrong) {
        played.apply(random_batch(random, Values::plausible, 12));
        if (!random.one_in(4)) played.step();
      }
      history.restore(played, history.snapshots()[random.below(history.snapshots().size())].step_count());
      ASSERT_EQ(played.save().to_bytes(), history.snapshots().back().to_bytes());
    }
    const std::uint64_t tick = played.step_count();
    played.apply(straight.frames[tick]);
    played.step();
    ASSERT_EQ(difference(Outputs(played), straight.outputs[tick]), "");
    ASSERT_EQ(answers(played, tick), straight.found[tick]) << "step " << tick;
  }
}

TEST_P(Property, ALateJoinerFromBytesEqualsTheStraightRun) {
  const StraightRun straight(*this, random);
  World played(small_world, make_thread_pool(1));
  played.apply(scene);
  for (std::size_t tick = 0; tick < straight.frames.size(); ++tick) {
    played.apply(straight.frames[tick]);
    if (random.one_in(10)) {
      const Snapshot loaded = Snapshot::from_bytes(played.save().to_bytes());
      played = World(loaded.settings(), make_thread_pool(1));
      played.restore(loaded);
      ASSERT_EQ(played.save().to_bytes(), loaded.to_bytes()) << "step " << tick;
    }
    played.step();
    ASSERT_EQ(difference(Outputs(played), straight.outputs[tick]), "");
    ASSERT_EQ(answers(played, tick), straight.found[tick]) << "step " << tick;
  }
}

TEST_P(Property, RewoundQueriesAnswerAsTheWorldDidThen) {
  History history(20);
  std::map<std::uint64_t, std::vector<float>> found;
  for (int tick = 0; tick < 80; ++tick) {
    world.apply(random_batch(random, Values::plausible, random.below(6)));
    step();
    history.save(world);
    found[world.step_count()] = answers(world, world.step_count());
    const Snapshot& past = history.snapshots()[random.below(history.snapshots().size())];
    ASSERT_EQ(answers(world.rewind(past), past.step_count()), found[past.step_count()]) << "step " << tick;
  }
}

/// With glibc, Jolt's allocations are included, and it is always 0 under a sanitizer, which has a heap of its own.
std::size_t heap_bytes() {
#if !defined(__GLIBC__)
  return bytes_in_use();
#elif __GLIBC_PREREQ(2, 33)
  return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
  return mallinfo().uordblks + mallinfo().hblkhd;
#endif
}

/// PLINTH_SOAK_STEPS=1000000 makes this the long soak.
TEST(Soak, SpawningEditingRemovalAndRollbackKeepMemoryFlatAndRowsFinite) {
  const int steps = from_environment("PLINTH_SOAK_STEPS", 3000);
  Random random(99);
  Stage stage(small_world, 2);
  stage.world.apply(random_scene(random));
  History history(8);
  std::map<std::uint64_t, Invariants> open_pairs;
  std::array<std::size_t, 2> peak_bytes{};
  for (int tick = 0; tick < steps; ++tick) {
    history.save(stage.world);
    open_pairs[stage.world.step_count() % 8] = stage.invariants;
    if (random.one_in(20)) {
      history.restore(stage.world, history.snapshots()[random.below(history.snapshots().size())].step_count());
      stage.invariants = open_pairs[stage.world.step_count() % 8];
    }
    stage.world.apply(random_batch(random, Values::plausible, 3));
    stage.step();
    stage.events.clear();
    if (tick % 20 != 0) continue;
    std::size_t& peak = peak_bytes[tick < steps / 4 ? 0 : 1];
    peak = std::max(peak, heap_bytes());
  }
  std::printf("peak heap: %zu bytes in the first quarter, %zu in the rest\n", peak_bytes[0], peak_bytes[1]);
  EXPECT_LE(peak_bytes[1], peak_bytes[0] + 500'000);
}

}  // namespace
}  // namespace plinth::test
