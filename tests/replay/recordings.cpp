#include <gmock/gmock.h>

#include <map>

#include "plinth/history.hpp"
#include "replay/helpers.hpp"
#include "support/random_commands.hpp"
#include "support/stage.hpp"

namespace plinth::test {
namespace {

using replay::Bytes;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// A game that sends random commands, and keeps what it saw after each step.
struct RandomGame {
  explicit RandomGame(std::uint64_t seed) : random(seed) { world.apply(random_scene(random)); }

  void play(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      world.apply(random_batch(random, Values::invalid, 4));
      world.step();
      seen.emplace_back(world);
    }
  }

  Random random;
  World world{{.max_bodies = 256}, make_thread_pool(1)};
  std::vector<Outputs> seen;
};

Bytes short_recording() {
  World world({.max_bodies = 8}, make_thread_pool(1));
  Tape tape(world);
  world.apply(AddShape{.id = ShapeId{1}, .geometry = Sphere{}});
  world.apply(AddBody{.id = BodyId{1}, .shape = ShapeId{1}});
  for (int i = 0; i < 5; ++i) world.step();
  tape.finish();
  return tape.bytes;
}

/// Plays to the end, and counts the steps.
std::uint64_t play_out(Replay& replay) {
  std::uint64_t steps = 0;
  while (replay.step()) ++steps;
  return steps;
}

TEST(Recordings, OneStartedInMidRunReplaysEveryOutputThroughRollbacks) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    RandomGame game(seed);
    game.play(10);
    const Snapshot before_recording = game.world.save();
    game.play(10);
    game.world.apply(random_batch(game.random, Values::plausible, 10));
    game.seen.clear();
    Tape tape(game.world);
    game.play(10);
    const Snapshot inside = game.world.save();
    for (const Snapshot& snapshot : {inside, before_recording, inside}) {
      game.play(8);
      game.world.restore(snapshot);
    }
    game.play(8);

    const Recording recording = tape.finish();
    EXPECT_THAT(recording.warnings(), ElementsAre());
    EXPECT_EQ(recording.start().step_count(), 20U);
    EXPECT_EQ(recording.steps(), 42U);
    EXPECT_EQ(recording.last_step(), 38U);
    Replay replay(recording, make_thread_pool(2));
    for (const Outputs& expected : game.seen) {
      ASSERT_TRUE(replay.step());
      ASSERT_EQ(difference(Outputs(replay.world()), expected), "") << "seed " << seed;
    }
    EXPECT_FALSE(replay.step());
    EXPECT_FALSE(replay.divergence());
  }
}

TEST(Recordings, RecordingChangesNothing) {
  RandomGame plain(1);
  RandomGame recorded(1);
  const Tape tape(recorded.world);
  plain.play(20);
  recorded.play(20);
  EXPECT_TRUE(plain.seen == recorded.seen);
}

TEST(Recordings, SeekingGoesBackAndForth) {
  RandomGame game(2);
  Tape tape(game.world);
  const std::uint64_t first_hash = game.world.hash();
  game.play(100);
  const Snapshot saved = game.world.save();
  game.play(50);
  game.world.restore(saved);
  game.play(70);
  Replay replay(tape.finish(), make_thread_pool(1));
  for (const std::uint64_t step : {130, 5, 170, 61, 60, 60, 120, 151, 1}) {
    replay.seek(step);
    // Steps 101 to 150 come twice, and a seek finds the first time.
    EXPECT_EQ(difference(Outputs(replay.world()), game.seen[step > 150 ? step + 49 : step - 1]), "") << step;
  }
  replay.seek(0);
  EXPECT_EQ(replay.world().hash(), first_hash);
  EXPECT_THAT([&] { replay.seek(171); }, ThrowsMessage<Error>(HasSubstr("runs from step 0 to 170")));
  EXPECT_EQ(play_out(replay), 220U);
  EXPECT_FALSE(replay.divergence());
}

/// How many restores a recording stores without a snapshot, and how many with one.
std::pair<int, int> count_restores(const Recording& recording) {
  std::pair<int, int> counts;
  Replay replay(recording, make_thread_pool(1));
  while (const std::optional<ReplayEntry> entry = replay.next()) {
    if (entry->kind == ReplayEntry::Kind::restore) ++(entry->bytes.empty() ? counts.first : counts.second);
  }
  EXPECT_FALSE(replay.divergence());
  return counts;
}

TEST(Recordings, RollingBackEveryFrameStoresNoSnapshotAndSeeksBothWays) {
  for (const bool saves_after_commands : {false, true}) {
    RandomGame game(5);
    Tape tape(game.world);
    History history(8);
    std::map<std::uint64_t, Outputs> first_seen;
    for (std::uint64_t frame = 1; frame <= 60; ++frame) {
      if (frame > 5) history.restore(game.world, frame - 2 - frame % 4);
      while (game.world.step_count() < frame) {
        if (!saves_after_commands) history.save(game.world);
        game.world.apply(random_batch(game.random, Values::invalid, 4));
        if (saves_after_commands) history.save(game.world);
        game.world.step();
        first_seen.try_emplace(game.world.step_count(), game.seen.emplace_back(game.world));
      }
    }
    const Recording recording = tape.finish();
    EXPECT_EQ(count_restores(recording), std::pair(55, 0));
    Replay replay(recording, make_thread_pool(1));
    for (const Outputs& expected : game.seen) {
      ASSERT_TRUE(replay.step());
      ASSERT_EQ(difference(Outputs(replay.world()), expected), "");
    }
    for (const std::uint64_t step : {40, 17, 60, 33, 2, 55}) {
      replay.seek(step);
      EXPECT_EQ(difference(Outputs(replay.world()), first_seen.at(step)), "") << step;
    }
    EXPECT_FALSE(replay.divergence());
  }
}

TEST(Recordings, AStateThatTheRecordingCannotNameIsStoredWhole) {
  World world({.max_bodies = 8}, make_thread_pool(1));
  World twin({.max_bodies = 8}, make_thread_pool(1));
  Tape tape(world);
  const Snapshot start = world.save();
  // Neither a shape nor its absence shows in the hash.
  world.apply(AddShape{.id = ShapeId{1}, .geometry = Sphere{}});
  const Snapshot between_batches = world.save();
  world.apply(RemoveShape{ShapeId{1}});
  world.step();
  twin.apply(AddShape{.id = ShapeId{2}, .geometry = Sphere{}});
  twin.apply(AddShape{.id = ShapeId{3}, .geometry = Sphere{}});
  twin.step();
  world.restore(between_batches);
  world.apply(AddBody{.id = BodyId{1}, .shape = ShapeId{1}});
  world.step();
  world.restore(twin.save());
  world.apply(AddBody{.id = BodyId{1}, .shape = ShapeId{3}});
  for (std::uint32_t i = 0; i < replay::max_moments_back / 2; ++i) world.step();
  world.restore(start);
  EXPECT_EQ(count_restores(tape.finish()), std::pair(0, 3));
}

TEST(Recordings, TheFurthestRewindPlays) {
  World world({.max_bodies = 8}, make_thread_pool(1));
  world.apply(AddCharacter{.id = BodyId{1}});
  Tape tape(world);
  const Snapshot start = world.save();
  for (std::uint32_t i = 1; i < replay::max_moments_back / 2; ++i) world.step();
  world.restore(start);
  EXPECT_EQ(count_restores(tape.finish()), std::pair(1, 0));
}

TEST(Recordings, ARewindToNoMomentIsDamage) {
  const World world({.max_bodies = 8}, make_thread_pool(1));
  const std::array step_and_hash{world.step_count(), world.hash()};
  const replay::ByteView tick = std::as_bytes(std::span(step_and_hash));
  for (const std::uint32_t back : {0U, 1U, 2U, 3U, replay::max_moments_back + 1}) {
    Bytes start;
    Bytes rewind;
    Bytes file;
    append_entry(start, replay::EntryKind::snapshot, {tick, world.save().to_bytes()});
    append_entry(rewind, replay::EntryKind::rewind, {tick, std::as_bytes(std::span(&back, 1))});
    replay::append_block(file, rewind, replay::append_block(file, start, replay::append_header(file, simulation_id)));
    const Recording recording = Recording::from_bytes(file);
    const bool sound = back == 1 || back == 2;
    EXPECT_EQ(recording.ending(), sound ? Recording::Ending::cut : Recording::Ending::damaged) << back;
    EXPECT_EQ(count_restores(recording), std::pair(sound ? 1 : 0, 0)) << back;
  }
}

TEST(Recordings, NotesAndRefusalsComeBackInPlace) {
  World world({.max_bodies = 8}, make_thread_pool(1));
  Tape tape(world);
  world.step();
  tape.recorder.note("input", replay::bytes_of("jump"));
  world.apply(RemoveBody{BodyId{4}});
  Replay replay(tape.finish(), make_thread_pool(1));
  EXPECT_EQ(replay.next()->step, 1U);
  EXPECT_EQ(replay.peek()->topic, "input");
  EXPECT_TRUE(std::ranges::equal(replay.next()->bytes, replay::bytes_of("jump")));
  EXPECT_EQ(replay.next()->refusals.size(), 1U);
  EXPECT_FALSE(replay.next());
  EXPECT_FALSE(replay.peek());
}

TEST(Recordings, AGameThatNeverFinishesLeavesEveryStep) {
  RandomGame game(3);
  Tape tape(game.world);
  game.play(7);
  const Recording crashed = Recording::from_bytes(tape.bytes);
  EXPECT_EQ(crashed.ending(), Recording::Ending::cut);
  EXPECT_THAT(crashed.warnings(), ElementsAre(HasSubstr("is cut after step 7")));

  game.world.apply(AddCharacter{.id = BodyId{9000}});
  tape.recorder.flush();
  Replay replay(Recording::from_bytes(tape.bytes), make_thread_pool(1));
  EXPECT_EQ(play_out(replay), 7U);
  EXPECT_TRUE(replay.world().contains(BodyId{9000}));
}

TEST(Recordings, EveryCutIsNamedAndPlaysWhatIsLeft) {
  const Bytes whole = short_recording();
  std::optional<std::uint64_t> steps;
  for (auto end = whole.begin() + 1; end != whole.end(); ++end) {
    try {
      const Recording cut = Recording::from_bytes({whole.begin(), end});
      ASSERT_EQ(cut.ending(), Recording::Ending::cut);
      if (steps == cut.steps()) continue;
      EXPECT_EQ(cut.steps(), steps ? *steps + 1 : 0);
      Replay replay(cut, make_thread_pool(1));
      steps = play_out(replay);
      EXPECT_FALSE(replay.divergence());
    } catch (const Error& error) {
      ASSERT_FALSE(steps);
      ASSERT_THAT(error.what(), HasSubstr("is cut"));
    }
  }
  EXPECT_EQ(steps, 5U);
}

TEST(Recordings, EveryChangedByteIsNoticed) {
  const Bytes whole = short_recording();
  std::size_t opened = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    Bytes bytes = whole;
    bytes[at] ^= std::byte{0x10};
    try {
      EXPECT_EQ(Recording::from_bytes(bytes).ending(), Recording::Ending::damaged) << at;
      ++opened;
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::AnyOf(testing::HasSubstr("not a Plinth"), testing::HasSubstr("version"),
                                               testing::HasSubstr("damaged"), testing::HasSubstr("cannot be read")))
          << at;
    }
  }
  EXPECT_GT(opened, 200U);
  Bytes longer = whole;
  longer.emplace_back();
  EXPECT_THAT(Recording::from_bytes(longer).warnings(), ElementsAre(HasSubstr("other bytes follow")));
}

TEST(Recordings, ANewerOrForeignFileIsRefused) {
  const std::string script = PLINTH_SOURCE_DIR "/scenes/demo.json";
  Bytes newer;
  replay::append_header(newer, simulation_id, replay::format_version + 1);
  EXPECT_THAT([&] { (void)Recording::from_bytes(newer); }, ThrowsMessage<Error>(HasSubstr("needs a newer Plinth")));
  EXPECT_THAT([&] { (void)Recording::from_bytes({}); }, ThrowsMessage<Error>(HasSubstr("empty")));
  EXPECT_THAT([&] { (void)Recording::load(script); }, ThrowsMessage<Error>(HasSubstr("not a Plinth recording")));
  EXPECT_FALSE(Recording::is_recording(script));
}

TEST(Recordings, AWrongHashIsADivergence) {
  Replay replay(Recording::from_bytes(rewritten(short_recording(), simulation_id, 3)), make_thread_pool(1));
  EXPECT_EQ(play_out(replay), 5U);
  EXPECT_EQ(replay.divergence().value().step, 3U);
}

TEST(Recordings, AnotherSimulationOpensWholeWithAWarning) {
  const Recording other_build = Recording::from_bytes(rewritten(short_recording(), "jolt-9/plinth-9"));
  EXPECT_FALSE(other_build.exact());
  EXPECT_THAT(other_build.warnings(), ElementsAre(HasSubstr("exact replay is not promised")));
  Replay replay(other_build, make_thread_pool(1));
  EXPECT_EQ(play_out(replay), 5U);
}

TEST(Recordings, ASmallFileHoldsLittle) {
  World world({.max_bodies = 8}, make_thread_pool(1));
  Tape tape(world);
  const Bytes zeros(4'000'000);
  tape.recorder.note("zeros", zeros);
  Replay replay(tape.finish(), make_thread_pool(1));
  EXPECT_GT(tape.bytes.size(), zeros.size() / replay::max_compression);
  EXPECT_LT(tape.bytes.size(), zeros.size() / 200);
  EXPECT_EQ(replay.next()->bytes.size(), zeros.size());
}

TEST(Recordings, AFailingSinkLeavesTheGameAloneAndIsReportedAtTheEnd) {
  World world({.max_bodies = 8}, make_thread_pool(1));
  Bytes bytes;
  Recorder recorder(world, [&](replay::ByteView piece) {
    if (world.step_count() == 3) throw Error("the disk is full");
    bytes.insert(bytes.end(), piece.begin(), piece.end());
  });
  for (int i = 0; i < 6; ++i) {
    EXPECT_EQ(recorder.failed(), i >= 3);
    world.step();
  }
  EXPECT_THAT([&] { recorder.finish(); }, ThrowsMessage<Error>("the disk is full"));
  EXPECT_THAT(Recording::from_bytes(bytes).warnings(), ElementsAre(HasSubstr("is cut after step 2")));
}

TEST(Recordings, TheVersionOneFixturesStillPlay) {
  // Both record version-1.json. The first holds its restore as a snapshot, and the second as a rewind.
  for (const std::string name : {"version-1.rec", "version-1-rewind.rec"}) {
    const Recording recording = Recording::load(PLINTH_SOURCE_DIR "/tests/replay/fixtures/" + name);
    EXPECT_EQ(recording.ending(), Recording::Ending::complete);
    Replay replay(recording, make_thread_pool(1));
    while (const std::optional<ReplayEntry> entry = replay.next()) EXPECT_TRUE(entry->refusals.empty());
    EXPECT_EQ(replay.world().step_count(), 50U);
    EXPECT_EQ(replay.world().bodies().size(), 6U);
    EXPECT_FALSE(recording.exact() && replay.divergence());
  }
}

}  // namespace
}  // namespace plinth::test
