// The samples in docs/importing.md.
#include "model.hpp"
#include "plinth/world.hpp"

namespace {

plinth::BodyId add_castle(plinth::World& world, const std::filesystem::path& file) {
  const plinth::Level level = plinth::load_level(file, {.first_id = 1000});
  for (const std::string& warning : level.warnings) std::puts(warning.c_str());
  plinth::add_level(world, level);
  return level.body_ids.at("Drawbridge");
}

TEST(ImportingManual, ANameGivesABody) {
  plinth::test::Model model;
  model.node(R"("motion": {}, "collider": {)" + model.shape("box") + "}", R"("name": "Drawbridge")");
  plinth::test::Stage stage;
  EXPECT_EQ(stage.row(add_castle(stage.world, model.save())).id().value, 1000U);
}

plinth::SurfaceNames add_map(plinth::World& world, const std::filesystem::path& town,
                             const std::filesystem::path& farm) {
  const plinth::Level first = plinth::load_level(town, {.surfaces = {"", "Water"}});
  const plinth::Level second = plinth::load_level(farm, {.first_id = 1000, .surfaces = first.surfaces});
  plinth::add_level(world, first);
  plinth::add_level(world, second);
  return second.surfaces;
}

void add_prop_shape(plinth::Commands& commands, plinth::ShapeId id, const plinth::Mesh& mesh) {
  plinth::Compound compound;
  for (plinth::Hull& hull : plinth::cut_into_hulls(mesh, {.max_hulls = 16})) {
    const plinth::ShapeId part{id.value + 1 + static_cast<std::uint32_t>(compound.children.size())};
    commands.push(plinth::AddShape{.id = part, .geometry = std::move(hull)});
    compound.children.push_back({.shape = part});
  }
  commands.push(plinth::AddShape{.id = id, .geometry = std::move(compound)});
}

TEST(ImportingManual, TwoLevelsShareTheirSurfaces) {
  using namespace plinth::test;
  Model town, farm;
  town.materials = {R"({"name": "Cobbles"})"};
  town.node(collider(town.shape("box") + R"(, "physicsMaterial": 0)"), R"("translation": [5, 0, 0])");
  farm.materials = {R"({"name": "Mud"})"};
  farm.node(collider(farm.shape("box") + R"(, "physicsMaterial": 0)"));
  Stage stage;
  EXPECT_EQ(add_map(stage.world, town.save(), farm.save()), (plinth::SurfaceNames{"", "Water", "Cobbles", "Mud"}));
}

TEST(ImportingManual, AMeshBecomesAProp) {
  plinth::Commands commands;
  add_prop_shape(commands, plinth::ShapeId{1}, plinth::test::cube_mesh());
  commands.push(plinth::AddBody{.id = plinth::test::crate, .shape = plinth::ShapeId{1}});
  plinth::test::Stage stage;
  EXPECT_TRUE(stage.world.apply(commands).empty());
  EXPECT_NEAR(stage.world.raycast({{0, 2, 0}}).value().point.y, 0.5, 1e-4);
}

}  // namespace
