// The samples in docs/scripts.md and docs/recordings.md.
#include "plinth/recording.hpp"
#include "script/helpers.hpp"

namespace {

TEST(Samples, PlayingAScript) {
  const std::filesystem::path file = plinth::test::source_folder / "scenes/door.json";

  plinth::Script script = plinth::Script::load(file);
  while (script.run_to_step()) script.step();
  const plinth::World& world = script.world();

  EXPECT_EQ(world.step_count(), script.total_steps());
}

TEST(Samples, TheFirstScriptInTheManualFindsItsWalker) {
  const std::string page = plinth::test::file_content(plinth::test::source_folder / "docs/scripts.md");
  const std::size_t start = page.find('{');
  plinth::BodyId found;
  plinth::test::played(
      page.substr(start, page.find("```", start) - start),
      {.on_query = [&](std::string_view, std::span<const plinth::Hit> hits) { found = hits[0].body; }});
  EXPECT_EQ(found, plinth::BodyId{2});
}

TEST(Samples, RecordingAndReplaying) {
  const plinth::test::ScratchFolder folder;
  const std::string path = folder / "game.rec";
  plinth::World world;
  int drawn = 0;
  const auto play_frame = [](plinth::World& live) { live.step(); };
  const auto draw = [&](const plinth::World&) { ++drawn; };

  plinth::Recorder recorder(world, plinth::file_sink(path));
  for (int frame = 0; frame < 600; ++frame) play_frame(world);
  recorder.finish();

  plinth::Replay replay(plinth::Recording::load(path));
  replay.seek(300);
  while (replay.step()) draw(replay.world());
  const bool matched = !replay.divergence();

  EXPECT_TRUE(matched);
  EXPECT_EQ(drawn, 300);
}

}  // namespace
