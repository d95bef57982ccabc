#include <entt/entity/registry.hpp>
#include <format>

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
  model.mesh(cube_mesh());
  model.node(R"("motion": {"isKinematic": true}, "collider": {"geometry": {"mesh": 0}})", R"("name": "Ferry")");
  EXPECT_TRUE(warns(ecs::import_entities(registry, model.save()).warnings, {"Ferry", "static"}));
}

/// The same file as commands, and as entities in centimetres.
struct BothWays {
  explicit BothWays(const Model& model, Vec3 shift = {})
      : level(model.load()),
        entities(ecs::import_entities(registry, model.save(), {.units_per_metre = 100})),
        physics(registry, world, {.units_per_metre = 100, .layer_masks = entities.layer_masks}) {
    add_level(stage.world, level);
    registry.replace<ecs::Transform>(entities.root, shift * 100);
    physics.sync();
    EXPECT_EQ(entities.warnings, level.warnings);
  }

  void run(int steps) {
    stage.step(steps);
    for (int i = 0; i < steps; ++i) {
      physics.step();
      for (const ecs::Problem& problem : physics.problems()) ADD_FAILURE() << problem.message;
    }
  }

  [[nodiscard]] BodyInfo by_command(const std::string& name) const {
    return *stage.world.inspect(level.body_ids.at(name));
  }
  [[nodiscard]] BodyInfo by_entity(const std::string& name) const {
    return *world.inspect(physics.body(entities.named.at(name)));
  }

  Level level;
  Stage stage;
  entt::registry registry;
  World world{{.max_bodies = 64}, make_thread_pool(1)};
  ecs::ImportedEntities entities;
  ecs::Physics physics;
};

TEST(EntitiesAgainstCommands, RoundShapesMassAndMaterialsAreKept) {
  const std::vector<std::pair<std::string, std::string>> shapes{{"cylinder", R"("height": 2)"},
                                                                {"cylinder", R"("height": 2, "radiusTop": 0)"},
                                                                {"capsule", R"("height": 2, "radiusTop": 0.5)"}};
  for (const auto& [type, sizes] : shapes) {
    for (const std::string scale : {"[1, 1, 1]", "[-2, 2, 2]"}) {
      SCOPED_TRACE(std::format("{} {} {}", type, sizes, scale));
      Model model;
      model.materials = {R"({"staticFriction": 0.9, "dynamicFriction": 0.2, "frictionCombine": "minimum"})"};
      model.node(R"("motion": {"mass": 3, "centerOfMass": [0.1, -0.5, 0], "inertiaDiagonal": [1, 2, 3],
                               "inertiaOrientation": [0, 0.6, 0, 0.8]}, )" +
                     collider(R"("physicsMaterial": 0, )" + model.shape(type, sizes)),
                 std::format(R"("name": "Toy", "scale": {}, {})", scale, quarter_turn_y));
      const BothWays both(model);
      const BodyInfo wanted = both.by_command("Toy"), got = both.by_entity("Toy");
      const Shape& shape = got.shape->parts.empty() ? *got.shape : *got.shape->parts.front();
      EXPECT_EQ(shape.geometry.index(), wanted.shape->geometry.index());
      EXPECT_TRUE(is_near(got.bounds.max, wanted.bounds.max, 1e-3F));
      EXPECT_TRUE(is_near(got.bounds.min, wanted.bounds.min, 1e-3F));
      EXPECT_TRUE(is_near(got.body.center_of_mass.value(), wanted.body.center_of_mass.value()));
      EXPECT_EQ(got.body.inertia, wanted.body.inertia);
      EXPECT_NEAR(std::fabs(dot(got.body.rotation * got.body.inertia_rotation,
                                wanted.body.rotation * wanted.body.inertia_rotation)),
                  1, 1e-5);
      EXPECT_EQ(std::tuple(got.body.static_friction, got.body.friction_combine, got.body.restitution_combine),
                std::tuple(0.9F, Combine::minimum, Combine::average));
    }
  }
}

TEST(EntitiesAgainstCommands, JointsEndAlikeWhereverTheRootIsPut) {
  const std::string pinned = R"({"linearAxes": [0, 1, 2], "max": 0})";
  const std::vector<std::string> joints{
      R"("limits": [)" + pinned + "]", R"("limits": [)" + pinned + R"(, {"angularAxes": [1, 2], "max": 0.4}])",
      R"("limits": [{"linearAxes": [0, 1, 2], "max": 0.5, "stiffness": 200, "damping": 2000}])",
      R"("limits": [{"linearAxes": [1], "min": -0.7}, {"angularAxes": [0, 1, 2], "max": 0}],
         "drives": [{"type": "linear", "mode": "force", "axis": 0, "positionTarget": 2, "stiffness": 50, "damping": 20}])"};
  const Vec3 shift{3, 4, 5};
  for (const std::string& rules : joints) {
    for (const bool on_body : {false, true}) {
      SCOPED_TRACE(rules);
      Model model;
      model.joints = {"{" + rules + "}"};
      model.node(R"("motion": {"mass": 2}, "collider": {)" + model.shape("box") + "}",
                 R"("name": "Bob", "children": [1], "translation": [1.05, 0, 0], "scale": [2, 2, 2])");
      model.node(on_body ? R"("joint": {"joint": 0, "connectedNode": 2})" : "", R"("translation": [-0.5, 0, 0])");
      model.node(on_body ? "" : R"("joint": {"joint": 0, "connectedNode": 1})");
      BothWays both(model, shift);
      both.run(40);
      EXPECT_TRUE(is_near(both.by_entity("Bob").body.position - shift, both.by_command("Bob").body.position, 0.02F));
    }
  }
}

TEST(EntitiesAgainstCommands, ABodyWithOnlyATriggerFallsAndOneOfInfiniteMassStays) {
  Model model;
  model.node(R"("motion": {"mass": 1}, "trigger": {)" + model.shape("sphere") + "}", R"("name": "Ghost")");
  model.node(R"("motion": {"mass": 0, "angularVelocity": [0, 1, 0]}, "collider": {)" + model.shape("box") + "}",
             R"("name": "Wheel", "translation": [5, 0, 0])");
  BothWays both(model);
  both.run(30);
  EXPECT_NEAR(both.by_entity("Ghost").body.position.y, both.by_command("Ghost").body.position.y, 1e-3);
  EXPECT_TRUE(both.physics.raycast({{0, 500, 0}}, {.sensors = true}));
  EXPECT_TRUE(is_near(both.by_entity("Wheel").body.position, {5, 0, 0}));
  EXPECT_GT(both.by_entity("Wheel").body.angular_velocity.y, 0.9F);
}

TEST(EntitiesAgainstCommands, ABodyInSeveralSystemsMeetsEachAndNewcomers) {
  Model model;
  model.filters = {R"({"collisionSystems": ["a", "b"], "collideWithSystems": ["a", "b"]})"};
  model.node(R"("collider": {"collisionFilter": 0, )" + model.shape("box", R"("size": [40, 1, 40])") + "}");
  for (const std::string name : {"a", "b", "c"}) {
    const std::string index = std::to_string(model.filters.size());
    model.filters.push_back(std::format(R"({{"collisionSystems": ["{0}"], "collideWithSystems": ["{0}"]}})", name));
    model.node(R"("motion": {}, "collider": {"collisionFilter": )" + index + ", " + model.shape("box") + "}",
               std::format(R"("name": "{}", "translation": [{}, 1, 0])", name, index));
  }
  BothWays both(model);
  const entt::entity newcomer = both.entities.named["new"] = both.registry.create();
  both.registry.emplace<ecs::Transform>(newcomer, Vec3{-500, 100, 0});
  both.registry.emplace<ecs::CharacterController>(newcomer);
  both.run(60);
  for (const std::string name : {"a", "b", "c", "new"})
    EXPECT_EQ(both.by_entity(name).body.position.y > 0, name != "c") << name;
}

TEST(EntitiesAgainstCommands, SurfacesAndWheelsAreKept) {
  Model model(Dialect::omi);
  model.extensions = R"("OMI_vehicle_wheel": {"wheels": [{}]},
      "OMI_physics_shape": {"shapes": [{"type": "box", "box": {"size": [20, 0.2, 20]}}, {"type": "box"}]},
      "OMI_physics_body": {"physicsMaterials": [{"name": "Steel"}]})";
  model.node(collider(R"("shape": 0)"));
  model.node(R"("motion": {"type": "dynamic", "mass": 800}, )" + collider(R"("shape": 1, "physicsMaterial": 0)"),
             R"("name": "Cart", "translation": [0, 1.8, 0], "scale": [2, 2, 2], "children": [2, 3, 4])");
  for (const std::string place : {"0, -0.6, 0.8", "0.6, -0.6, -0.4", "-0.6, -0.6, -0.4"}) {
    model.nodes.push_back(R"({"translation": [)" + place + R"(], "extensions": {"OMI_vehicle_wheel": {"wheel": 0}}})");
  }
  BothWays both(model);
  both.run(90);
  EXPECT_NEAR(both.by_entity("Cart").body.position.y, both.by_command("Cart").body.position.y, 1e-3);
  // The wheel's node stands one radius above the road.
  EXPECT_NEAR(ecs::world_transform(both.registry, both.entities.nodes[2]).position.y, 60, 1);
  EXPECT_EQ(both.entities.surfaces.at(both.world.raycast({{0, 9, 0}}).value().surface), "Steel");
}

TEST_F(EntityImport, ThousandsOfInstancesOfADetailedMeshLoad) {
  Model model;
  model.mesh(tile_mesh(80));
  model.floats(rows_of_places(9000), "VEC3", 3);
  model.node("", R"("mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2}}})");
  ecs::import_entities(registry, model.save());
  run(1);
  EXPECT_NEAR(physics.raycast({{198.3F, 50, 178.4F}}).value().point.y, 8999 % 7, 1e-3);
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

TEST_F(EntityImport, AnAxisMayBeHeldAwayFromZero) {
  Model model;
  model.joints = {R"({"limits": [{"linearAxes": [0], "min": 1, "max": 1}, {"linearAxes": [1, 2], "max": 0},
                                 {"angularAxes": [1, 2], "max": 0}]})"};
  model.node(R"("joint": {"joint": 0, "connectedNode": 1})");
  model.node(R"("motion": {"angularVelocity": [2, 2, 0]}, "collider": {)" + model.shape("box") + "}",
             R"("translation": [1, 0, 0])");
  const entt::entity wheel = ecs::import_entities(registry, model.save()).nodes.at(1);
  run(30);
  EXPECT_TRUE(is_near(place_of(wheel), {1, 0, 0}, 0.02F));
  EXPECT_TRUE(is_near(physics.angular_velocity(wheel), {2, 0, 0}, 0.15F));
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
