// The importers and scripts through libplinth_full.
#include <gmock/gmock.h>

#include <cstdio>
#include <fstream>
#include <random>
#include <utility>

#include "capi/fixture.hpp"
#include "plinth/c/scripts.h"

namespace plinth {
namespace {

using testing::HasSubstr;

/// A floor of one triangle in floor.bin, and a crate 2 m above it.
constexpr std::string_view yard_text = R"({"asset": {"version": "2.0"},
  "buffers": [{"uri": "floor.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
  "materials": [{"name": "Stone"}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
  "extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box", "box": {"size": [1, 1, 1]}}]}},
  "nodes": [
    {"name": "Floor", "mesh": 0, "extensions": {"KHR_physics_rigid_bodies": {"collider": {"geometry": {"node": 0}}}}},
    {"name": "Crate", "translation": [0, 2, 0],
     "extensions": {"KHR_physics_rigid_bodies": {"motion": {}, "collider": {"geometry": {"shape": 0}}}}}]})";
constexpr std::array<float, 9> floor_corners{-9, 0, -9, 0, 0, 9, 9, 0, -9};

// NOLINTBEGIN(modernize-use-nullptr): this is the C sample in docs/importing.md.
plinth_status add_level_file(plinth_world* world, const char* path) {
  plinth_files* disk = NULL;
  plinth_level* level = NULL;
  plinth_status status = plinth_files_on_disk(NULL, &disk);
  if (status == PLINTH_OK) status = plinth_import_level(disk, path, NULL, &level);
  if (status == PLINTH_OK) status = plinth_world_add_level(world, level, NULL, 0);
  plinth_level_destroy(level);
  plinth_files_destroy(disk);
  return status;
}
// NOLINTEND(modernize-use-nullptr)

class CFiles : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(plinth_world_create(nullptr, 0, nullptr, &world), PLINTH_OK);
    ASSERT_EQ(plinth_files_in_memory(nullptr, &files), PLINTH_OK);
    add("maps/yard.gltf", yard_text);
  }
  void TearDown() override {
    plinth_files_destroy(files);
    plinth_world_destroy(world);
  }

  void add(const char* name, std::string_view text) const {
    ASSERT_EQ(plinth_files_add(files, name, {text.data(), text.size()}), PLINTH_OK);
  }
  void add_floor() const {
    ASSERT_EQ(plinth_files_add(files, "maps/floor.bin", {floor_corners.data(), sizeof floor_corners}), PLINTH_OK);
  }

  plinth_world* world = nullptr;
  plinth_files* files = nullptr;
};

TEST_F(CFiles, AModelSaysWhatItNeedsAndThenLoads) {
  plinth_level* level = nullptr;
  EXPECT_TRUE(fails(plinth_import_level(files, "maps/yard.gltf", nullptr, &level), PLINTH_BAD_INPUT,
                    "maps/yard.gltf: buffers[0].uri: cannot read maps/floor.bin"));
  plinth_model_needs needs;
  ASSERT_EQ(plinth_files_needed_by_model(files, "maps/yard.gltf", &needs), PLINTH_OK);
  ASSERT_EQ(needs.buffers.count, 1U);
  EXPECT_STREQ(needs.buffers.items[0], "maps/floor.bin");
  EXPECT_FALSE(needs.draco || needs.meshopt);

  add_floor();
  plinth_level_options options = plinth_default_level_options();
  options.first_id = 7;
  ASSERT_EQ(plinth_import_level(files, "maps/yard.gltf", &options, &level), PLINTH_OK);
  plinth_level_origin origin;
  ASSERT_EQ(plinth_level_get_origin(level, &origin), PLINTH_OK);
  ASSERT_EQ(origin.bodies.count, 2U);
  EXPECT_EQ(origin.bodies.items[1].id, 8U);
  EXPECT_STREQ(origin.bodies.items[1].name, "Crate");
  EXPECT_STREQ(origin.surfaces.items[1], "Stone");
  EXPECT_EQ(plinth_world_add_level(world, level, nullptr, 0), PLINTH_OK);
  plinth_level_destroy(level);
}

TEST_F(CFiles, TheDiskIsReadButNotAddedTo) {
  const std::string path = testing::TempDir() + "plinth-c-roof-" + std::to_string(std::random_device()()) + ".obj";
  EXPECT_TRUE(fails(add_level_file(world, path.c_str()), PLINTH_BAD_INPUT, ".obj: cannot be read"));
  std::ofstream(path) << "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";
  EXPECT_EQ(add_level_file(world, path.c_str()), PLINTH_OK);
  std::remove(path.c_str());
  plinth_bool added = 0;
  EXPECT_EQ(plinth_world_has_body(world, 1, &added), PLINTH_OK);
  EXPECT_TRUE(added);

  EXPECT_TRUE(fails(add_level_file(world, nullptr), PLINTH_BAD_INPUT, "file: must be the name of a file"));
  plinth_files* disk = nullptr;
  ASSERT_EQ(plinth_files_on_disk(nullptr, &disk), PLINTH_OK);
  EXPECT_TRUE(fails(plinth_files_add(disk, "a", {}), PLINTH_WRONG_STATE, "files: is the disk"));
  plinth_files_destroy(disk);
  EXPECT_TRUE(fails(plinth_files_add(nullptr, "a", {}), PLINTH_NULL_POINTER, "files"));
}

TEST_F(CFiles, AMeshIsCutIntoHulls) {
  add("pair.obj",
      "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
      "v 5 0 0\nv 6 0 0\nv 5 1 0\nv 5 0 1\nf 5 7 6\nf 5 6 8\nf 5 8 7\nf 6 7 8\n");
  plinth_loaded_mesh loaded;
  ASSERT_EQ(plinth_load_mesh(files, "pair.obj", nullptr, &loaded), PLINTH_OK);
  plinth_triangle_mesh mesh = plinth_default_triangle_mesh();
  mesh.vertices = {loaded.geometry.vertices.items, loaded.geometry.vertices.count};
  mesh.indices = {loaded.geometry.indices.items, loaded.geometry.indices.count};
  const plinth_hull* hulls = nullptr;
  std::size_t count = 0;
  ASSERT_EQ(plinth_cut_into_hulls(&mesh, nullptr, &hulls, &count), PLINTH_OK);
  ASSERT_EQ(count, 2U);
  EXPECT_EQ(hulls[1].vertices.count, 4U);
  mesh.vertices.count = 3;
  EXPECT_TRUE(fails(plinth_cut_into_hulls(&mesh, nullptr, &hulls, &count), PLINTH_BAD_INPUT, "indices["));
}

TEST_F(CFiles, AModelBecomesEntitiesInTheGamesUnits) {
  add_floor();
  plinth_physics_settings settings = plinth_default_physics_settings();
  settings.units_per_metre = 100;
  plinth_physics* physics = nullptr;
  ASSERT_EQ(plinth_physics_create(world, &settings, &physics), PLINTH_OK);
  plinth_entity_import made;
  ASSERT_EQ(plinth_import_entities(physics, files, "maps/yard.gltf", nullptr, &made), PLINTH_OK);
  ASSERT_EQ(made.named.count, 2U);
  EXPECT_STREQ(made.named.items[0].name, "Crate");
  plinth_step_report report;
  for (int i = 0; i < 60; ++i) ASSERT_EQ(plinth_physics_step(physics, &report), PLINTH_OK);
  plinth_transform crate;
  ASSERT_EQ(plinth_physics_world_transform(physics, made.nodes.items[1], nullptr, &crate), PLINTH_OK);
  EXPECT_NEAR(crate.position.y, 50, 2);
  plinth_physics_destroy(physics);
}

TEST_F(CFiles, AScriptPlaysGoesBackAndIsOutlivedByItsWorld) {
  add("play.json", R"({"plinth": 1, "script": [{"op": "import", "file": "maps\\yard.gltf"}, {"op": "step", "count": 2},
      {"op": "remove-body", "id": 9},
      {"op": "raycast", "origin": [0, 9, 0], "direction": [0, -1, 0], "max_distance": 20}]})");
  const char* const* names = nullptr;
  std::size_t count = 0;
  ASSERT_EQ(plinth_files_needed_by_script(files, "play.json", &names, &count), PLINTH_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_STREQ(names[0], "maps/yard.gltf");
  add_floor();

  plinth_play_options options = plinth_default_play_options();
  options.keep_going = 1;
  plinth_script* script = nullptr;
  ASSERT_EQ(plinth_script_load(files, "play.json", &options, &script), PLINTH_OK) << plinth_last_error();
  plinth_files_destroy(std::exchange(files, nullptr));
  plinth_world* played = nullptr;
  plinth_script_state* state = nullptr;
  plinth_physics* physics = nullptr;
  plinth_step_report report;
  ASSERT_EQ(plinth_script_world(script, &played), PLINTH_OK);
  EXPECT_TRUE(fails(plinth_script_physics(script, &physics), PLINTH_WRONG_STATE, "entities"));
  ASSERT_EQ(plinth_script_step(script, &report), PLINTH_OK);
  ASSERT_EQ(plinth_script_save(script, &state), PLINTH_OK);
  const std::uint64_t saved_hash = hash_of(played);
  ASSERT_EQ(plinth_script_step(script, &report), PLINTH_OK);

  plinth_bool more = 1;
  const plinth_script_notice* notices = nullptr;
  ASSERT_EQ(plinth_script_run_to_step(script, &more), PLINTH_OK);
  EXPECT_FALSE(more);
  ASSERT_EQ(plinth_script_notices(script, &notices, &count), PLINTH_OK);
  ASSERT_EQ(count, 2U);
  EXPECT_EQ(notices[0].type, PLINTH_NOTICE_TYPE_REFUSAL);
  EXPECT_EQ(notices[0].index, 2U);
  ASSERT_EQ(notices[1].hits.count, 1U);
  EXPECT_EQ(notices[1].hits.items[0].body, 2U);
  const char* line = nullptr;
  ASSERT_EQ(plinth_script_state_line(script, &line), PLINTH_OK);
  EXPECT_THAT(line, HasSubstr(R"({"step": 2, "hash")"));

  ASSERT_EQ(plinth_script_restore(script, state), PLINTH_OK);
  plinth_script_destroy(script);
  EXPECT_EQ(hash_of(played), saved_hash);
  plinth_world_destroy(played);
  plinth_script_state_destroy(state);
}

}  // namespace
}  // namespace plinth
