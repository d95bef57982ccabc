#include <entt/entity/registry.hpp>

#include "model.hpp"
#include "plinth/gameplay/gameplay.hpp"
#include "plinth/import_entities.hpp"

namespace plinth::test {
namespace {

struct EntityImport : testing::Test {
  void run(int steps) {
    for (int i = 0; i < steps; ++i) {
      game.step();
      for (const ecs::Problem& problem : physics.problems()) ADD_FAILURE() << problem.message;
    }
  }

  [[nodiscard]] Vec3 place_of(entt::entity entity) const { return ecs::world_transform(registry, entity).position; }

  entt::entity add_dummy(Vec3 position) {
    const entt::entity dummy = registry.create();
    registry.emplace<ecs::Transform>(dummy, position);
    registry.emplace<ecs::RigidBody>(dummy, kinematic);
    registry.emplace<ecs::CapsuleCollider>(dummy, 0.3F, 0.6F);
    registry.emplace<gameplay::Health>(dummy);
    return dummy;
  }

  entt::registry registry;
  World world{{.max_bodies = 1024}, make_thread_pool(1)};
  ecs::Physics physics{registry, world};
  gameplay::Gameplay game{physics};
  std::filesystem::path data = PLINTH_SOURCE_DIR "/../shared/data";
};

TEST_F(EntityImport, BodiesCollidersTriggersAndJointsBecomeComponents) {
  Model model;
  model.mesh(cube_mesh());
  model.joints = {R"({"limits": [{"linearAxes": [0, 1, 2], "max": 0}, {"angularAxes": [0, 1], "max": 0},
                                 {"angularAxes": [2], "min": -0.1, "max": 0.5}]})"};
  const std::string box = R"("collider": {)" + model.shape("box") + "}";
  model.node(R"("collider": {"geometry": {"mesh": 0}})",
             R"("name": "Floor", "translation": [0, -1, 0], "scale": [-20, 2, 20])");
  model.node(R"("motion": {"mass": 4})",
             R"("name": "Cart", "children": [2, 3], "translation": [0, 3, 0], "scale": [2, 2, 2])");
  model.node(box, quarter_turn_y);
  model.node(R"("trigger": {)" + model.shape("sphere") + "}", R"("name": "Nose", "translation": [2, 0, 0])");
  model.node(R"("motion": {}, )" + box, R"("name": "Flap", "children": [5], "translation": [1, 10, 8])");
  model.node(R"("joint": {"joint": 0, "connectedNode": 6})", R"("translation": [-1, 0, 0])");
  model.node("", R"("translation": [0, 10, 8])");
  const ecs::ImportedEntities level = ecs::import_entities(registry, model.save());
  run(120);
  EXPECT_EQ(level.warnings, no_warnings);
  EXPECT_TRUE(is_near(place_of(level.named.at("Cart")), {0, 1, 0}, 0.03F));
  EXPECT_EQ(physics.raycast({{8, 5, 0}})->entity, level.named.at("Floor"));
  EXPECT_NEAR(physics.raycast({{4, 5, 0}}, {.sensors = true})->point.y, 2, 0.03);
  EXPECT_NEAR(place_of(level.named.at("Flap")).y, 10 - std::sin(0.5F), 0.03);
}

TEST_F(EntityImport, WhatComponentsCannotHoldIsWarnedOf) {
  Model model;
  model.node(R"("motion": {"centerOfMass": [0, 1, 0]}, "collider": {)" + model.shape("box") + "}", R"("name": "Toy")");
  EXPECT_TRUE(warns(ecs::import_entities(registry, model.save()).warnings, {"Toy", "centre of mass"}));
}

TEST(EntityImportInCentimetres, SizesSpeedsAndLimitsAreInWorldUnits) {
  Model model;
  model.joints = {R"({"limits": [{"linearAxes": [0, 2], "max": 0}, {"angularAxes": [0, 1, 2], "max": 0},
                                 {"linearAxes": [1], "min": -2, "max": 2}]})"};
  const std::string box = R"("collider": {)" + model.shape("box") + "}";
  model.node(R"("collider": {)" + model.shape("plane") + "}");
  model.node(box, R"("translation": [0, 0, 50], "scale": [4000, 2, 2])");
  model.node(R"("motion": {}, )" + box, R"("name": "Lift", "children": [3], "translation": [0, 10, 0])");
  model.node(R"("joint": {"joint": 0, "connectedNode": 4})");
  model.node("", R"("translation": [0, 10, 0])");
  model.node(R"("motion": {"gravityFactor": 0, "linearVelocity": [1, 0, 0]}, )" + box,
             R"("name": "Drone", "translation": [0, 10, -5])");
  entt::registry registry;
  World world({.max_bodies = 8}, make_thread_pool(1));
  ecs::Physics physics(registry, world, {.units_per_metre = 100});
  const ecs::ImportedEntities level = ecs::import_entities(registry, model.save(), {.units_per_metre = 100});
  for (int i = 0; i < 60; ++i) physics.step();
  EXPECT_TRUE(physics.raycast({{90'000, 100, 0}}));
  EXPECT_NEAR(physics.raycast({{190'000, 500, 5000}}).value().point.y, 100, 1);
  EXPECT_NEAR(ecs::world_transform(registry, level.named.at("Lift")).position.y, 800, 3);
  EXPECT_NEAR(ecs::world_transform(registry, level.named.at("Drone")).position.x, 100, 4);
  EXPECT_THROW(ecs::import_entities(registry, model.save(), {.units_per_metre = 0}), Error);
}

TEST_F(EntityImport, AnAxisHeldAwayFromZeroIsNoFreedom) {
  Model model;
  model.joints = {R"({"limits": [{"linearAxes": [0], "min": 1, "max": 1}, {"linearAxes": [1, 2], "max": 0},
                                 {"angularAxes": [1, 2], "max": 0}]})"};
  model.node(R"("joint": {"joint": 0, "connectedNode": 1})");
  model.node(R"("motion": {}, "collider": {)" + model.shape("box") + "}", R"("translation": [1, 0, 0])");
  ecs::import_entities(registry, model.save());
  EXPECT_EQ(registry.view<ecs::HingeJoint>().size(), 1U);
}

TEST_F(EntityImport, ABadFileMakesNoEntity) {
  Model model;
  model.node(R"("motion": {"mass": -1})");
  EXPECT_THROW(ecs::import_entities(registry, model.save()), Error);
  EXPECT_TRUE(registry.view<ecs::Transform>().empty());
}

TEST_F(EntityImport, PublicLevelsEndAsTheyDoFromCommands) {
  if (!std::filesystem::exists(data)) GTEST_SKIP() << data << " is absent";
  for (const std::string name :
       {"omi/OMI_physics_body/complex/ball_pit.gltf", "omi/OMI_physics_joint/pendulum_balls.gltf",
        "omi/OMI_physics_joint/slider_ball.gltf", "omi/OMI_physics_joint/rope_railing.gltf"}) {
    const Level level = load_level(data / name);
    Stage stage;
    add_level(stage.world, level);
    const ecs::ImportedEntities entities = ecs::import_entities(registry, data / name);
    stage.step(20);
    run(20);
    for (const BodyRow& row : stage.world.bodies()) {
      EXPECT_TRUE(is_near(place_of(entities.nodes.at(level.bodies.at(row.id().value - 1).node)), row.position, 0.02F))
          << name;
    }
    registry.clear();
  }
}

TEST_F(EntityImport, TheKnightsSwordLandsABlowOnTheDummyInFront) {
  if (!std::filesystem::exists(data)) GTEST_SKIP() << data << " is absent";
  const std::filesystem::path file = data / "kaykit-adventurers/Knight.glb";
  const entt::entity in_front = add_dummy({-0.4F, 0.9F, 1.2F}), behind = add_dummy({-0.4F, 0.9F, -1.2F});

  const ecs::ImportedEntities knight = ecs::import_entities(registry, file, {.physics = false});
  Clip chop = *knight.clips.at("1H_Melee_Attack_Chop");
  chop.events = {{0.45F, "attack-start"}, {0.55F, "hit"}, {0.7F, "hit"}, {0.8F, "attack-end"}};
  registry.emplace<gameplay::ClipPlayer>(knight.root, std::make_shared<const Clip>(chop), knight.nodes, true);
  registry.emplace<gameplay::MeleeAttack>(knight.root).anchor = knight.named.at("handslot.r");

  run(20);
  EXPECT_EQ(registry.get<gameplay::Health>(in_front).current, 100);
  run(50);
  EXPECT_EQ(registry.get<gameplay::Health>(in_front).current, 75);
  EXPECT_EQ(registry.get<gameplay::Health>(behind).current, 100);
  for (const auto& entry : knight.clips) EXPECT_NO_THROW(gameplay::check(*entry.second)) << entry.first;
}

}  // namespace
}  // namespace plinth::test
