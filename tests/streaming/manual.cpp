// The code of docs/streaming.md.
#include <future>

#include "streaming/checks.hpp"

namespace plinth::test {
namespace {

TEST(StreamingManual, AddsAndRemovesATile) {
  World world = small_world();
  const Bytes bytes = PreparedLevel(describe_yard()).cook();

  std::future<PreparedLevel> loading =
      std::async(std::launch::async, [&] { return PreparedLevel::from_cooked(bytes); });
  while (loading.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) world.step();
  const PreparedLevel tile = loading.get();

  const LevelPlacement west{.pose = {{-8, 0, 0}}, .id_offset = 1000};
  const LevelPlacement east{.pose = {{8, 0, 0}}, .id_offset = 1000 + tile.last_id()};
  world.add_level(tile, west);
  world.add_level(tile, east);
  const BodyId east_door = east.id_of(tile.names().body_ids.at("Door"));
  world.remove_level(tile, west);

  EXPECT_EQ(world.row(east_door)->position, (Vec3{8, 2, 2}));
  EXPECT_EQ(world.body_ids().size(), 6U);
}

TEST(StreamingManual, PreparesAShape) {
  World world = small_world();
  const Mesh mesh = grid(4, 1);

  const PreparedShape terrain(mesh);
  world.add_shape(ShapeId{1}, terrain);
  world.apply(AddBody{.id = BodyId{1}, .shape = ShapeId{1}, .type = BodyType::static_});

  EXPECT_TRUE(world.raycast({{0.5F, 1, 0.2F}, {0, -1, 0}, 2}));
}

TEST(StreamingManual, JoinsLate) {
  const PreparedLevel level(describe_yard());
  World server = small_world(), client = small_world();
  server.add_level(level);
  server.step();

  const SnapshotBase base(level);
  const std::vector<std::byte> bytes = server.save().to_bytes(base);

  client.restore(Snapshot::from_bytes(bytes, base));

  EXPECT_EQ(client.hash(), server.hash());
}

}  // namespace
}  // namespace plinth::test
