// Levels, and snapshots against a base, through the shared library.
#include "capi/fixture.hpp"

namespace plinth {
namespace {

/// `level` is a static mesh (1), 2 m square, with a ball (2) above it.
class CStreaming : public CAbi {
 protected:
  void SetUp() override {
    CAbi::SetUp();
    Commands tile;
    tile.push(AddShape{ShapeId{1}, Mesh{{{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}, {0, 1, 2, 0, 2, 3}}});
    tile.push(AddShape{ShapeId{2}, Sphere{0.25F}});
    tile.push(AddBody{.id = BodyId{1}, .shape = ShapeId{1}, .type = BodyType::static_});
    tile.push(AddBody{.id = BodyId{2}, .shape = ShapeId{2}, .position = {0.5F, 1, 0}});
    ASSERT_EQ(plinth_level_create(tile.bytes().data(), tile.bytes().size(), &level), PLINTH_OK);
  }
  void TearDown() override {
    plinth_level_destroy(level);
    CAbi::TearDown();
  }

  std::uint32_t body_under(float x) {
    const plinth_ray ray{{x, 10, 0}, {0, -1, 0}, 20};
    plinth_hit hit;
    EXPECT_EQ(plinth_queries_raycast(queries, &ray, nullptr, 0, &hit), PLINTH_OK);
    return hit.body;
  }

  plinth_level* level = nullptr;
  const std::uint8_t* bytes = nullptr;
};

TEST_F(CStreaming, ACookedLevelIsAddedAtAPoseAndRemoved) {
  ASSERT_EQ(plinth_level_cook(level, &bytes, &count), PLINTH_OK);
  plinth_level* tile = nullptr;
  EXPECT_EQ(plinth_level_from_cooked(bytes, count - 1, &tile), PLINTH_BAD_INPUT);
  ASSERT_EQ(plinth_level_from_cooked(bytes, count, &tile), PLINTH_OK);
  plinth_level_info built;
  plinth_level_info cooked;
  ASSERT_EQ(plinth_level_get_info(level, &built, sizeof built), PLINTH_OK);
  ASSERT_EQ(plinth_level_get_info(tile, &cooked, sizeof cooked), PLINTH_OK);
  EXPECT_EQ(std::tuple(cooked.key, cooked.body_count, cooked.last_id), std::tuple(built.key, 2U, 2U));
  EXPECT_NEAR(cooked.max.y, 1.25, 0.1);

  plinth_placement placement = plinth_default_placement();
  placement.pose.position.x = 50;
  placement.id_offset = 1000;
  const plinth_status status = plinth_world_add_level(world, tile, &placement, sizeof placement);

  EXPECT_EQ(std::tuple(status, body_under(49.5F), body_under(50.5F)), std::tuple(PLINTH_OK, 1001U, 1002U));
  EXPECT_TRUE(fails(plinth_world_add_level(world, tile, nullptr, 0), PLINTH_BAD_INPUT, "in use"));
  ASSERT_EQ(plinth_world_remove_level(world, tile, 1000), PLINTH_OK);
  EXPECT_EQ(body_under(49.5F), 0U);

  ASSERT_EQ(plinth_world_add_level_shape(world, 7, tile, 0), PLINTH_OK);
  EXPECT_EQ(plinth_world_add_level_shape(world, 8, tile, 9), PLINTH_BAD_INPUT);
  plinth_level_destroy(tile);
  ASSERT_EQ(apply({AddBody{.id = BodyId{9}, .shape = ShapeId{7}, .type = BodyType::static_, .position = {70, 0, 0}}}),
            PLINTH_OK);
  EXPECT_EQ(body_under(70.9F), 9U);
}

TEST_F(CStreaming, ABadLevelIsRefused) {
  Commands bad;
  bad.push(AddShape{ShapeId{1}, Sphere{-1}});
  plinth_level* none = level;
  EXPECT_TRUE(fails(plinth_level_create(bad.bytes().data(), bad.bytes().size(), &none), PLINTH_BAD_INPUT, "radius"));
  EXPECT_EQ(plinth_level_create("abc", 3, &none), PLINTH_BAD_INPUT);
  EXPECT_EQ(none, nullptr);
  const plinth_name* names = nullptr;
  EXPECT_EQ(plinth_level_names(level, PLINTH_NAMES_SURFACES, &names, &count), PLINTH_OK);
  EXPECT_TRUE(fails(plinth_level_names(level, 4, &names, &count), PLINTH_BAD_INPUT, "kind"));
}

TEST_F(CStreaming, ASnapshotIsReadAgainstItsBaseAndNoOther) {
  const plinth_placement placement{{{50, 0, 0}, {0, 0, 0, 1}}, 1000};
  ASSERT_EQ(plinth_world_add_level(world, level, &placement, sizeof placement), PLINTH_OK);
  plinth_snapshot* earlier = nullptr;
  plinth_snapshot* later = nullptr;
  ASSERT_EQ(plinth_world_save(world, &earlier), PLINTH_OK);
  step(10);
  ASSERT_EQ(plinth_world_save(world, &later), PLINTH_OK);
  const std::uint64_t hash = hash_of(world);
  std::size_t whole = 0;
  ASSERT_EQ(plinth_snapshot_to_bytes(later, &bytes, &whole), PLINTH_OK);

  std::array<plinth_snapshot_base*, 2> bases{};
  ASSERT_EQ(plinth_snapshot_base_from_snapshot(earlier, &bases[0]), PLINTH_OK);
  ASSERT_EQ(plinth_snapshot_base_from_levels(&level, 1, &bases[1]), PLINTH_OK);
  for (std::size_t i = 0; i < bases.size(); ++i) {
    ASSERT_EQ(plinth_snapshot_to_bytes_against(later, bases[i], &bytes, &count), PLINTH_OK);
    EXPECT_LT(count, whole);
    std::uint64_t has = 0;
    std::uint64_t needs = 1;
    EXPECT_EQ(plinth_snapshot_base_key(bases[i], &has), PLINTH_OK);
    EXPECT_EQ(plinth_snapshot_base_key_in(bytes, count, &needs), PLINTH_OK);
    EXPECT_EQ(has, needs);
    plinth_snapshot* read = nullptr;
    EXPECT_TRUE(fails(plinth_snapshot_from_bytes_against(bytes, count, bases[1 - i], &read), PLINTH_BAD_INPUT, "base"));
    ASSERT_EQ(plinth_snapshot_from_bytes_against(bytes, count, bases[i], &read), PLINTH_OK);
    step(1);
    EXPECT_EQ(plinth_world_restore(world, read), PLINTH_OK);
    EXPECT_EQ(hash_of(world), hash);
    plinth_snapshot_destroy(read);
  }
  for (plinth_snapshot_base* base : bases) plinth_snapshot_base_destroy(base);
  plinth_snapshot_destroy(earlier);
  plinth_snapshot_destroy(later);
}

}  // namespace
}  // namespace plinth
