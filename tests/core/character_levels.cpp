// Characters in a public level.
#include <filesystem>
#include <fstream>

#include "core/rates.hpp"
#include "support/random_commands.hpp"

namespace plinth::test {
namespace {

Mesh read_triangles(const std::filesystem::path& file) {
  Mesh mesh;
  std::ifstream in(file);
  for (std::string word; in >> word;) {
    if (Vec3 v; word == "v" && in >> v.x >> v.y >> v.z) mesh.vertices.push_back(v);
    if (std::uint32_t a = 0, b = 0, c = 0; word == "f" && in >> a >> b >> c) {
      mesh.indices.insert(mesh.indices.end(), {a - 1, b - 1, c - 1});
    }
  }
  return mesh;
}

TEST(Dungeon, AMinutesRandomWalkPutsNoneOf200ThroughAFloorOrWall) {
  const std::filesystem::path file = PLINTH_SOURCE_DIR "/../shared/data/recast/dungeon.obj";
  if (!std::filesystem::exists(file)) GTEST_SKIP() << file << " is absent";
  Stage stage({.max_bodies = 1024}, 2);
  const QueryFilter level{.mask = 2, .back_faces = true};
  stage.add(read_triangles(file), {.id = floor_id, .type = fixed, .layer = level.mask});
  Random random(2024);
  for (int count = 0; count < 200;) {
    const auto hit = stage.world.raycast({{random.between(-24, 49), random.between(0, 40), random.between(-89, 8)}});
    if (!hit || hit->body != floor_id || hit->normal.y < 0.95F) continue;
    if (stage.world.overlap_box({hit->point + y_axis * 1.1F, {0.4F, 0.9F, 0.4F}}, {}) > 0) continue;
    stage.add_character({.id = body_id(10 + count++), .position = hit->point + y_axis * 0.1F});
  }

  std::vector<BodyRow> before(200);
  std::vector<Ray> moves(before.size());
  std::vector<RayResult> crossings(before.size());
  double walked = 0;
  for (int tick = 0; tick < 3600; ++tick) {
    stage.world.read_bodies(before);
    for (int i = tick % 50; i < 200; i += 50) {
      const Vec3 wanted{random.between(-6, 6), random.one_in(4) ? 5.0F : 0.0F, random.between(-6, 6)};
      stage.send(MoveCharacter{body_id(10 + i), wanted});
    }
    stage.world.step();
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Vec3 move = stage.world.bodies()[i].position - before[i].position;
      moves[i] = {before[i].position, normalized(move, y_axis), length(move)};
      walked += flat_length(move);
    }
    stage.world.raycast_batch(moves, crossings, level);
    const auto through = std::ranges::find(crossings, 1.0F, &RayResult::hit);
    ASSERT_EQ(through, crossings.end()) << "step " << tick << ": " << testing::PrintToString(through->point);
  }
  EXPECT_GT(walked / 200, 100);
}

}  // namespace
}  // namespace plinth::test
