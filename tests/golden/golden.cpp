// Hashes that every compiler, build type and thread count must reach, and snapshots that must always open.
// `./dev goldens` rewrites the hashes.
#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "support/random_commands.hpp"
#include "support/stage.hpp"

#ifdef PLINTH_HAS_SCRIPTS
#include "plinth/script.hpp"
#endif

namespace plinth::test {
namespace {

const std::filesystem::path source = PLINTH_SOURCE_DIR;

/// The text of a file in this folder.
std::string stored(const std::string& name) {
  return (std::ostringstream() << std::ifstream(source / "tests/golden" / name, std::ios::binary).rdbuf()).str();
}

/// The same, but the file is first replaced by `now` if PLINTH_REMAKE names its kind.
std::string golden(const std::string& name, const char* kind, const std::string& now) {
  const std::filesystem::path file = source / "tests/golden" / name;
  const char* remake = std::getenv("PLINTH_REMAKE");
  if (remake != nullptr && std::strstr(remake, kind) != nullptr) std::ofstream(file, std::ios::binary) << now;
  return stored(name);
}

/// Folds the hash of every step into one, so that a difference that settles out still shows.
class Trail {
 public:
  void add(const World& world) { folded_ = folded_ * 0x100000001B3U + world.hash() + world.events().size(); }
  [[nodiscard]] std::string line(const std::string& name) const {
    return (std::ostringstream() << name << ' ' << std::hex << folded_ << '\n').str();
  }

 private:
  std::uint64_t folded_ = 0;
};

std::string play_randomly(World& world, Random& random, int steps, const std::string& name) {
  Trail trail;
  while (steps-- > 0) {
    world.apply(random_batch(random, Values::plausible, 2));
    world.step();
    trail.add(world);
  }
  return trail.line(name);
}

struct Golden : testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Threads, Golden, testing::Values(1, 2, 5), testing::PrintToStringParamName());

#ifdef PLINTH_HAS_SCRIPTS
TEST_P(Golden, EverySceneReachesItsHashes) {
  const std::shared_ptr<Executor> pool = make_thread_pool(GetParam());
  std::string hashes = std::string(simulation_id) + '\n';
  const std::filesystem::directory_iterator scenes(source / "scenes");
  for (const std::filesystem::path& scene : std::set<std::filesystem::path>(begin(scenes), end(scenes))) {
    // CoACD does not promise the same hulls on every machine.
    if (scene.extension() != ".json" || scene.stem() == "concave") continue;
    Script script = Script::load(scene, {.executor = pool});
    Trail trail;
    for (int steps = 0; script.run_to_step() || steps < 120; ++steps) {
      script.step();
      trail.add(script.world());
    }
    hashes += trail.line(scene.filename().string());
  }
  EXPECT_EQ(hashes, golden("scene-hashes.txt", GetParam() == 1 ? "hashes" : "never", hashes));
}
#endif

TEST_P(Golden, RandomCommandsReachTheirHashes) {
  const std::shared_ptr<Executor> pool = make_thread_pool(GetParam());
  std::string hashes = std::string(simulation_id) + '\n';
  for (const int seed : {1, 2, 3}) {
    Random random(seed);
    World world({.max_bodies = 1024}, pool);
    world.apply(random_scene(random));
    hashes += play_randomly(world, random, 200, "random-" + std::to_string(seed));
  }
  EXPECT_EQ(hashes, golden("random-hashes.txt", GetParam() == 1 ? "hashes" : "never", hashes));
}

/// One line for each body and joint, with the exact bits of its state.
std::string contents(const World& world) {
  std::ostringstream text;
  text << "step " << world.step_count() << '\n' << std::hexfloat;
  for (const BodyId id : world.body_ids()) {
    const BodyInfo info = world.inspect(id).value();
    text << "body " << id.value << " shape " << info.shape->geometry.index() << " enabled " << info.enabled << ' ';
    PrintTo(info.body.position, &text);
    PrintTo(info.body.linear_velocity, &text);
    text << ' ' << info.body.rotation.w << '\n';
  }
  for (const JointRow& joint : world.joints()) text << "joint " << joint.id().value << '\n';
  return text.str();
}

Snapshot snapshot_from(const std::string& bytes) { return Snapshot::from_bytes(std::as_bytes(std::span(bytes))); }

std::string future_of(World& world) {
  Trail trail;
  for (int i = 0; i < 60; ++i) {
    world.step();
    trail.add(world);
  }
  return trail.line("future");
}

TEST(Fixture, AVersion1SnapshotOpensWholeAndPlaysOn) {
  const Snapshot snapshot = snapshot_from(stored("v1.snapshot"));
  EXPECT_FALSE(snapshot.exact());
  World world(snapshot.settings());
  world.restore(snapshot);
  EXPECT_EQ(contents(world), stored("v1-contents.txt"));
  future_of(world);
  for (const BodyRow& row : world.bodies()) EXPECT_TRUE(std::isfinite(length(row.position))) << row.id().value;
}

TEST(Fixture, AVersion2SnapshotOpensWholeAndPlaysOn) {
  Random random(4);
  Stage maker;
  maker.world.apply(random_scene(random));
  play_randomly(maker.world, random, 40, "");
  const std::vector<std::byte> made = maker.world.save().to_bytes();
  const Snapshot snapshot =
      snapshot_from(golden("v2.snapshot", "snapshot-2", {reinterpret_cast<const char*>(made.data()), made.size()}));

  World world(snapshot.settings());
  world.restore(snapshot);
  EXPECT_EQ(contents(world), golden("v2-contents.txt", "snapshot-2", contents(maker.world)));
  const std::string future = future_of(world);
  if (snapshot.exact()) {
    EXPECT_EQ(future, golden("v2-future.txt", "snapshot-2", future_of(maker.world)));
  }
}

}  // namespace
}  // namespace plinth::test
