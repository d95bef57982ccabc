// Files that other people exported. They are not part of the project, so these tests skip without them.
#include "plinth/assets.hpp"
#include "streaming/checks.hpp"

namespace plinth::test {
namespace {

class StreamedFiles : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(data)) GTEST_SKIP() << data << " is absent";
  }

  std::filesystem::path data = PLINTH_SOURCE_DIR "/../shared/data";
};

TEST_F(StreamedFiles, ACookedFileWithPhysicsPlaysAsTheFileDoes) {
  int played = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(data / "omi")) {
    if (!is_model_file(entry.path())) continue;
    SCOPED_TRACE(entry.path());
    const Level level = load_level(entry.path());
    World plain = small_world(), streamed = small_world();
    add_level(plain, level);
    const PreparedLevel cooked = PreparedLevel::from_cooked(prepare_level(level).cook());
    streamed.add_level(cooked);
    EXPECT_EQ(cooked.names().body_ids, level.body_ids);
    expect_same_future(plain, streamed, 2);
    ++played;
  }
  EXPECT_GT(played, 10);
}

TEST_F(StreamedFiles, AHundredPropsInTruckTownTakeUnder30KB) {
  const PreparedLevel town = prepare_level(load_level(data / "godot-demos/truck_town/town_model.gltf"));
  World server = small_world(), client = small_world();
  server.add_level(town);
  server.add_shape(ShapeId{1}, PreparedShape(Box{{0.4F, 0.4F, 0.4F}}));
  for (int i = 0; i < 100; ++i) {
    const Hit ground = server.raycast({{1.5F * real(i % 10), 100, 1.5F * real(i / 10)}, {0, -1, 0}, 200}).value();
    server.apply(AddBody{.id = body_id(1000 + i), .shape = ShapeId{1}, .position = ground.point + Vec3{0, 0.42F, 0}});
  }
  for (int i = 0; i < 10; ++i) server.step();
  const SnapshotBase base(town);
  const Bytes bytes = server.save().to_bytes(base);
  EXPECT_LT(bytes.size(), 30'000U);
  client.restore(Snapshot::from_bytes(bytes, base));
  expect_same_future(server, client, 2);
}

}  // namespace
}  // namespace plinth::test
