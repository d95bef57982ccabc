// The sample in docs/importing.md.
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

}  // namespace
