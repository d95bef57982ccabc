// What Blender's add-on and Godot write, where that is not what the extensions lead one to expect.
#include "model.hpp"

namespace plinth::test {
namespace {

std::string in_collections(std::initializer_list<int> collections) {
  std::string list;
  for (const int number : collections)
    list += (list.empty() ? "\"System_" : ", \"System_") + std::to_string(number) + "\"";
  return R"({"collisionSystems": [)" + list + R"(], "collideWithSystems": [)" + list + "]}";
}

struct Exported : testing::Test {
  /// Its top is at y = 0.
  void add_floor(const std::string& members) {
    model.node(collider(model.shape("box", R"("size": [40, 1, 40])") + ", " + members),
               R"("name": "Floor", "translation": [0, -0.5, 0])");
  }

  void add_ball(const std::string& name, int x, const std::string& members, const std::string& motion = {}) {
    model.node(R"("motion": {)" + motion + "}, " + collider(model.shape("sphere") + ", " + members),
               R"("name": ")" + name + R"(", "translation": [)" + std::to_string(x) + ", 0.6, 0]");
  }

  /// Whether a body and a character that name no layer stay on the level.
  [[nodiscard]] std::pair<bool, bool> holds_newcomers() const {
    Imported scene(model, {.first_id = 100});
    scene.add_crate({.id = crate, .position = {-4, 0.5F, 0}});
    scene.send(AddCharacter{.id = hero, .position = {-8, 0.91F, 0}});
    scene.run(1);
    return {scene.row(crate).position.y > 0, scene.row(hero).position.y > 0};
  }

  Model model;
};

TEST_F(Exported, NewcomersStandOnALevelWhateverItsSystems) {
  add_floor(R"("collisionFilter": 0)");
  for (const std::string& filter :
       {in_collections({0}), in_collections({3, 19}), std::string(R"({"collideWithSystems": ["props"]})"),
        std::string(R"({"collisionSystems": ["ground"], "notCollideWithSystems": ["ghosts"]})")}) {
    model.filters = {filter};
    EXPECT_EQ(holds_newcomers(), std::pair(true, true)) << filter;
  }
  model.filters = {R"({"collideWithSystems": []})"};
  EXPECT_EQ(holds_newcomers(), std::pair(false, false));
}

TEST_F(Exported, AColliderWithNoFilterIsStillInNoSystem) {
  model.filters = {in_collections({0})};
  add_floor(R"("collisionFilter": 0)");
  add_ball("Member", 0, R"("collisionFilter": 0)");
  add_ball("Stranger", 4, R"("extras": {})");
  Imported scene(model);
  scene.run(1);
  EXPECT_GT(scene.at("Member").position.y, 0);
  EXPECT_LT(scene.at("Stranger").position.y, 0);
}

TEST_F(Exported, TwoBlenderFilesAgreeOnTheirCollections) {
  model.filters = {in_collections({2}), in_collections({0})};
  add_ball("Apart", 4, R"("collisionFilter": 0)");
  add_ball("Member", 0, R"("collisionFilter": 1)");
  const Level props = model.load({.first_id = 10});
  model.nodes.clear();
  model.filters = {in_collections({0, 1})};
  add_floor(R"("collisionFilter": 0)");
  Imported scene(model);
  add_level(scene.world, props);
  EXPECT_EQ(props.layers.at("System_0"), scene.level.layers.at("System_0"));
  scene.run(1);
  EXPECT_GT(scene.row(props.body_ids.at("Member")).position.y, 0);
}

TEST_F(Exported, MaterialsThatNameNoModeAreAveraged) {
  model.materials = {R"({"restitution": 0})", R"({"restitution": 0.8, "frictionCombine": "MINIMUM"})"};
  add_floor(R"("physicsMaterial": 0)");
  add_ball("Ball", 0, R"("physicsMaterial": 1)", R"("linearVelocity": [0, -10, 0], "gravityFactor": 0)");
  Imported scene(model);
  scene.run(0.5F);
  EXPECT_NEAR(scene.at("Ball").linear_velocity.y, 4, 0.1);
  EXPECT_EQ(scene.body("Floor").friction_combine, Combine::automatic);
  EXPECT_EQ(scene.level.warnings, no_warnings);
}

TEST_F(Exported, AnAverageThatANamedModeRulesOutIsWarnedOf) {
  model.materials = {"{}", R"({"restitution": 0.8})", R"({"restitutionCombine": "minimum"})"};
  for (int i = 0; i < 3; ++i) add_ball("Ball", 2 * i, R"("physicsMaterial": )" + std::to_string(i));
  EXPECT_TRUE(warns(model.load().warnings, {"physicsMaterials", "restitutionCombine", "average"}));
}

TEST_F(Exported, ASizeRoundedBelowZeroIsZero) {
  for (const auto& [type, sizes] : {std::pair{"capsule", R"("height": -1e-8, "radiusTop": 0.5, "radiusBottom": 0.5)"},
                                    {"cylinder", R"("height": 1, "radiusTop": -1e-7, "radiusBottom": 0.5)"},
                                    {"box", R"("size": [-1e-7, 1, 1])"}}) {
    model.nodes.clear();
    model.node(collider(model.shape(type, sizes)), R"("name": "Body")");
    EXPECT_NEAR(Imported(model).bounds("Body").max.y, 0.5, 0.03) << type;
  }
}

TEST_F(Exported, ACapsuleAroundASquatMeshIsASphere) {
  model.node(collider(model.shape("capsule", R"("height": -0.6, "radiusTop": 0.5, "radiusBottom": 0.5)")));
  EXPECT_NEAR(Imported(model).top(), 0.5, 1e-3);
  EXPECT_TRUE(warns(model.load().warnings, {"shapes[0]", "sphere"}));
  model.shape("capsule", R"("height": -1, "radiusTop": 0.5, "radiusBottom": 0.5)");
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = model.load(); }), {"shapes[1].capsule.height", "at least 0"}));
}

TEST_F(Exported, AShapeThatCannotBeMadeCostsOnlyTheCollidersThatUseIt) {
  add_floor(R"("extras": {})");
  const std::string torus = model.shape("torus");
  EXPECT_EQ(model.load().warnings, no_warnings);
  for (const auto& [members, cause] :
       {std::pair<std::string, std::string>{torus, "torus"}, {R"("geometry": {"convexHull": true})", "no mesh"}}) {
    model.nodes.resize(1);
    model.node(collider(members), R"("name": "Odd")");
    EXPECT_NEAR(Imported(model).top(), 0, 1e-3);
    EXPECT_TRUE(warns(model.load().warnings, {"Odd", cause}));
  }
}

TEST_F(Exported, GodotsUnwritableShapesAreLeftOut) {
  model.dialect = Dialect::omi;
  add_floor(R"("extras": {})");
  for (const std::string& shape : {model.shape(""), model.shape("convex", R"("mesh": -1)")}) {
    model.nodes.resize(1);
    model.node(collider(shape), R"("name": "Odd")");
    EXPECT_TRUE(warns(model.load().warnings, {"Odd", "left out"}));
  }
}

TEST_F(Exported, GodotsOrientationInPlaceOfAnInertiaIsPassedOver) {
  model.dialect = Dialect::omi;
  add_ball("Ball", 0, R"("extras": {})", R"("inertiaDiagonal": [0, -0.6, 0, 0.8])");
  const Imported scene(model);
  EXPECT_FALSE(scene.body("Ball").inertia);
  EXPECT_TRUE(warns(scene.level.warnings, {"Ball", "inertiaDiagonal"}));
}

}  // namespace
}  // namespace plinth::test
