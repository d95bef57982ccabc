// For a platform that has no importers, and so cannot play the scenes itself: `./dev portable` records them elsewhere.
#include <gtest/gtest.h>

#include <cstdlib>

#include "plinth/recording.hpp"

namespace plinth::test {
namespace {

TEST(RecordedScenes, ReplayWithEveryHashEqual) {
  const char* folder = std::getenv("PLINTH_RECORDINGS");
  if (folder == nullptr) GTEST_SKIP() << "PLINTH_RECORDINGS names no folder of recordings from another platform";
  int played = 0;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    Replay replay(Recording::load(file), make_thread_pool(2));
    while (replay.step()) ++played;
    EXPECT_TRUE(replay.recording().exact()) << file;
    EXPECT_FALSE(replay.divergence()) << file << " at step " << replay.divergence()->step;
  }
  EXPECT_GT(played, 0);
}

}  // namespace
}  // namespace plinth::test
