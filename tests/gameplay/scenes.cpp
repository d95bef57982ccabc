// The entities of script files, and the courtyard.
#include <gmock/gmock.h>

#include <format>
#include <set>

#include "gameplay/game.hpp"
#include "plinth/ecs/labels.hpp"
#include "plinth/script.hpp"

namespace plinth::gameplay::test {
namespace {

using testing::HasSubstr;

Script scene_of(const std::string& entities, const std::string& ops = "", ScriptListener listener = {}) {
  return Script::parse(
      R"({"plinth": 1, "world": {"max_bodies": 64}, "physics": {"units_per_metre": 100}, "entities": {)" + entities +
          R"(}, "script": [)" + ops + "]}",
      "yard.json", {.executor = make_thread_pool(1), .listener = std::move(listener)});
}

void play_out(Script& script) {
  while (script.run_to_step()) script.step();
}

std::string error_of(const std::string& entities, const std::string& ops = "") {
  try {
    Script script = scene_of(entities, ops);
    play_out(script);
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

entt::entity named(Script& script, std::string_view name) {
  for (const auto [entity, label] : script.registry()->view<Name>().each()) {
    if (label.text == name) return entity;
  }
  return nobody;
}

Vec3 place_of(Script& script, std::string_view name) {
  return world_transform(*script.registry(), named(script, name)).position;
}

TEST(EntityFiles, AWrongNameGivesItsPlaceAndTheNearest) {
  EXPECT_EQ(error_of(R"("crate": {"rigid_body": {}})"),
            R"(yard.json: entities.crate.rigid_body: unknown key; did you mean "rigid-body"? (line 1))");
  EXPECT_EQ(error_of(R"("ball": {"sphere-collider": {"raduis": 1}})"),
            R"(yard.json: entities.ball.sphere-collider.raduis: unknown key; did you mean "radius"? (line 1))");
  EXPECT_EQ(
      error_of(R"("door": {"hinge-joint": {"connected": "frme"}}, "frame": {})"),
      R"(yard.json: entities.door.hinge-joint.connected: no entity is named "frme"; did you mean "frame"? (line 1))");
  EXPECT_THAT(error_of(R"("player": {})", R"({"op": "input", "entity": "playr"})"),
              HasSubstr(R"(script[0].entity: no entity is named "playr"; did you mean "player"?)"));
}

TEST(EntityFiles, ABadValueGivesItsPlaceAndCause) {
  const std::string clip =
      R"("a": {"clip-player": {"clip": {"duration": 1, "tracks": [{"property": "scale", "times": [0], )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("a": {"sphere-collider": {"radius": -1}})", "entities.a.sphere-collider.radius: must be above 0, got -1"},
      {R"("a": {"parent": "a"})", "entities.a.parent: must not be this entity"},
      {R"("a": {"third-person-camera": {}})", "entities.a.third-person-camera.target: is missing"},
      {R"("a": {"third-person-controller": {}})", "needs a character-controller"},
      {R"("a": {"motor-switch": {"joint": "a", "on_speed": 1}})", "entities.a.motor-switch.joint: must name"},
      {R"("a": {"rigid-body": {}, "convex-collider": {"mesh": {"vertices": [0, 0, 0]}}})",
       "entities.a.convex-collider: "},
      {R"("a": {"rigid-body": {}, "box-collider": {}, "hinge-joint": {"limits": [0, 90]}})",
       "entities.a.hinge-joint.limits: must span at most one turn"},
      {R"("a": {"mesh-collider": {"mesh": "rock.obj"}})", R"(write {"file": "rock.obj"})"},
      {R"("a": {"mesh-collider": {"mesh": {"file": "absent.obj"}}})", "entities.a.mesh-collider.mesh.file: "},
      {clip + R"("values": [1]}]}}})", "clip-player.clip.tracks[0].values: must have 3 numbers, got 1"},
      {clip + R"("values": [1, 1, 1]}]}}})", "clip.tracks[0].node: must be an index into the 0 nodes"},
  };
  for (const auto& [entities, message] : cases) EXPECT_THAT(error_of(entities), HasSubstr(message));
}

TEST(EntityFiles, AComponentThatWouldDoNothingIsWarnedOfOnce) {
  const auto warnings_of = [](const std::string& entities, const std::string& ops = "") {
    std::vector<std::string> warnings;
    Script script = scene_of(entities, ops, {.on_warning = [&](const std::string& text) { warnings.push_back(text); }});
    play_out(script);
    return warnings;
  };
  const std::string crate = R"("a": {"rigid-body": {}, "box-collider": {}, )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("a": {"rigid-body": {}})", "entities.a.rigid-body: has no collider"},
      {R"("a": {"box-collider": {}})", "entities.a.box-collider: has no rigid-body"},
      {R"("a": {"character-controller": {}}, "b": {"parent": "a", "box-collider": {}})", "b.box-collider: is left out"},
      {crate + R"("point-joint": {"connected": "b"}}, "b": {})", "entities.a.point-joint: holds nothing"},
      {crate + R"("hinge-joint": {"motor_speed": 1}})", "entities.a.hinge-joint.motor_speed: does nothing"},
      {crate + R"("six-axis-joint": {"axes": [{"axis": "x", "drive_speed": 1}]}})",
       "six-axis-joint.axes[0]: its drive"},
      {R"("a": {"health": {"max": 50}})", "entities.a.health: starts above its max"},
  };
  for (const auto& [entities, text] : cases) EXPECT_THAT(warnings_of(entities), testing::ElementsAre(HasSubstr(text)));
  const std::string jump = R"({"op": "input", "entity": "a", "jump": true},)";
  EXPECT_THAT(warnings_of(R"("a": {"character-controller": {}, "third-person-controller": {}})", jump + jump),
              testing::ElementsAre(HasSubstr("cannot jump without a jump_speed")));
  EXPECT_THAT(warnings_of(R"("a": {"rigid-body": {}})", R"({"op": "set-entity", "entity": "a", "box-collider": {}})"),
              testing::IsEmpty());
}

TEST(EntityFiles, OpsEditAndRemoveEntitiesAndARestoreUndoesThem) {
  std::vector<float> distances;
  const std::string ray = R"({"op": "raycast", "origin": [0, 10, 0], "direction": [0, -1, 0], "max_distance": 20},)";
  Script script = scene_of(
      R"("box": {"transform": {"position": [0, 100, 0]}, "rigid-body": {"type": "static"},
                 "box-collider": {"half_extents": [50, 50, 50]}})",
      ray + R"({"op": "save", "name": "start"},
               {"op": "set-entity", "entity": "box", "transform": {"scale": [2, 2, 2]}},)" +
          ray + R"({"op": "set-entity", "entity": "box", "box-collider": null, "sphere-collider": {"radius": 100}},)" +
          ray + R"({"op": "remove-entity", "entity": "box"},)" + ray + R"({"op": "restore", "name": "start"},)" + ray,
      {.on_query = [&](std::string_view, std::span<const Hit> hits) {
        distances.push_back(hits.empty() ? 0 : hits[0].distance);
      }});
  play_out(script);
  EXPECT_THAT(distances, testing::Pointwise(testing::FloatNear(1e-3F), {8.5F, 8.0F, 7.0F, 0.0F, 8.5F}));
  EXPECT_EQ(script.name_of(BodyId{1'000'001}), "box");
}

TEST(EntityFiles, ARefusedEditChangesNothing) {
  std::vector<std::string> refusals;
  Script script = scene_of(R"("a": {"rigid-body": {}, "box-collider": {}})",
                           R"({"op": "set-entity", "entity": "a", "transform": {"position": [0, 5, 0]}, "parent": "a"},
                              {"op": "input", "entity": "a", "jump": true})",
                           {.on_refusal = [&](std::size_t, const std::string& text) { refusals.push_back(text); }});
  play_out(script);
  EXPECT_THAT(refusals, testing::ElementsAre(HasSubstr("script[0].parent: must not be"),
                                             HasSubstr("script[1].entity: has no third-person-controller")));
  EXPECT_EQ(place_of(script, "a"), Vec3{});
  EXPECT_EQ(script.world().bodies()[0].position, Vec3{});
}

TEST(EntityFiles, ARefusedEditPutsBackWhatItAddedAndRemoved) {
  Script script =
      scene_of(R"("a": {"rigid-body": {}, "box-collider": {}, "health": {}}, "b": {"health": {}}, "c": {"health": {}})",
               R"({"op": "set-entity", "entity": "a", "health": null, "hinge-joint": {"limits": [0, 90]}})",
               {.on_refusal = [](std::size_t, const std::string&) {}});
  const auto& pool = script.registry()->storage<Health>();
  const std::vector before(pool.data(), pool.data() + pool.size());
  play_out(script);
  EXPECT_EQ(std::vector(pool.data(), pool.data() + pool.size()), before);
  EXPECT_TRUE(script.registry()->view<HingeJoint>().empty());
}

TEST(EntityFiles, ARunOfRemovalsRebuildsTheirBodyOnceAndBeforeWhatFollows) {
  const auto part = [](const std::string& name, const std::string& height) {
    return ", \"" + name + R"(": {"parent": "wall", "box-collider": {}, "transform": {"position": [0, )" + height +
           ", 0]}}";
  };
  const auto removal = [](const std::string& name) { return R"({"op": "remove-entity", "entity": ")" + name + "\"},"; };
  const auto revision_after = [&](const std::string& ops) {
    Script script = scene_of(
        R"("wall": {"rigid-body": {"type": "static"}})" + part("a", "300") + part("b", "200") + part("c", "100"), ops,
        {.on_refusal = [](std::size_t, const std::string&) {}});
    play_out(script);
    return std::pair(script.world().revision(), std::lround(script.world().raycast({{0, 9, 0}}).value().point.y));
  };
  const auto [one, top] = revision_after(removal("a"));
  EXPECT_EQ(top, 2);
  EXPECT_EQ(revision_after(removal("a") + removal("b")), std::pair(one, 1L));
  EXPECT_EQ(revision_after(removal("a") + removal("a")), std::pair(one, 2L));
}

TEST(EntityFiles, OfARunOfEditsToPartsOnlyTheBadOnesAreRefused) {
  const auto heights_after = [](const std::vector<std::string>& sizes, std::vector<std::size_t>& refused) {
    std::string entities = R"("wall": {"rigid-body": {"type": "static"}})", ops;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      entities += std::format(R"(, "{0}": {{"parent": "wall", "sphere-collider": {{"radius": 10}},
                                           "transform": {{"position": [{0}e3, 0, 0]}}}})",
                              i);
      ops +=
          std::format(R"({{"op": "set-entity", "entity": "{}", "sphere-collider": {{"radius": {}}}}},)", i, sizes[i]);
    }
    Script script =
        scene_of(entities, ops, {.on_refusal = [&](std::size_t op, const std::string&) { refused.push_back(op); }});
    play_out(script);
    std::vector<long> heights;
    while (heights.size() < sizes.size()) {
      const Ray ray{{10 * static_cast<float>(heights.size()), 9, 0}};
      heights.push_back(std::lround(100 * script.world().raycast(ray).value().point.y));
    }
    return std::pair(heights, script.world().revision());
  };
  std::vector<std::size_t> refused;
  EXPECT_EQ(heights_after({"20", "30", "40"}, refused).second, heights_after({"20"}, refused).second);
  EXPECT_THAT(heights_after({"20", "30", "1e-6", "40", "50", "-1", "60", "70"}, refused).first,
              testing::ElementsAre(20, 30, 10, 40, 50, 10, 60, 70));
  EXPECT_THAT(refused, testing::ElementsAre(2, 5));
}

TEST(Scenes, DeclareVehiclesFluidsPairRulesAndRagdolls) {
  Script script = scene_of(
      R"("floor": {"transform": {"position": [0, -50, 0]}, "rigid-body": {"type": "static"},
                   "box-collider": {"half_extents": [5000, 50, 5000], "surface": 3}},
         "car": {"transform": {"position": [0, 60, 0]}, "rigid-body": {"mass": 300, "locked_axes": ["turn-z", "x"]},
                 "box-collider": {"half_extents": [20, 10, 100]}, "ignore-collisions": ["post"],
                 "vehicle": {"wheels": [{"position": [0, -30, 80], "entity": "tyre"},
                                        {"position": [0, -30, -80], "driven": true}]}},
         "tyre": {"parent": "car"},
         "post": {"transform": {"position": [0, 50, 150]}, "rigid-body": {"type": "static"},
                  "box-collider": {"half_extents": [50, 50, 5]}},
         "pool": {"transform": {"position": [900, 0, 0]}, "rigid-body": {"type": "static"},
                  "box-collider": {"half_extents": [200, 200, 200], "sensor": true}, "fluid": {"density": 2000}},
         "worm": {"transform": {"position": [-900, 100, 0]}, "ragdoll-rig": {"mode": "limp", "skeleton": {"bones": [
                    {}, {"parent": 0, "position": [40, 0, 0], "tip": [40, 0, 0]}]}}})",
      R"({"op": "set-entity", "entity": "car", "vehicle-input": {"throttle": 1}}, {"op": "step", "count": 90})");
  play_out(script);
  const entt::registry& registry = *script.registry();
  EXPECT_GT(place_of(script, "car").z, 200);
  EXPECT_NEAR(place_of(script, "tyre").y, 30, 1);
  EXPECT_EQ(registry.get<Vehicle>(named(script, "car")).wheel_states.at(0).surface, 3U);
  EXPECT_EQ(script.world().inspect(script.gameplay()->physics().body(named(script, "pool")))->body.fluid_density, 2000);
  EXPECT_NEAR(registry.get<RagdollRig>(named(script, "worm")).pose.at(0).position.y, -95, 5);
}

TEST(Scenes, RefuseBadVehiclesFluidsAndSkeletonsAtTheirFields) {
  const std::string solid = R"("a": {"box-collider": {}, "rigid-body": )";
  EXPECT_THAT(error_of(solid + R"({}, "vehicle": {"wheels": []}})"), HasSubstr("entities.a.vehicle.wheels: must be"));
  EXPECT_THAT(error_of(solid + R"({"type": "static"}, "vehicle": {"wheels": [{"position": [0, 0, 0]}]}})"),
              HasSubstr("entities.a.vehicle: needs a dynamic rigid-body"));
  EXPECT_THAT(error_of(solid + R"({}, "fluid": {}})"), HasSubstr("entities.a.fluid: the collider beside it must be"));
  EXPECT_THAT(error_of(R"("a": {"ragdoll-rig": {"skeleton": {"bones": [{"parent": 1}, {"parent": 0}]}}})"),
              HasSubstr("entities.a.ragdoll-rig.skeleton.bones[0].parent: makes a loop"));
  EXPECT_THAT(error_of(R"("a": {"health": {}, "ragdoll-reaction": {}})"), HasSubstr("needs a ragdoll-rig"));
}

TEST(Scenes, ASkinFromAFileStandsWhileDrivenAndFallsWhenLimp) {
  const std::filesystem::path file = PLINTH_SOURCE_DIR "/../shared/data/kaykit-adventurers/Knight.glb";
  if (!std::filesystem::exists(file)) GTEST_SKIP() << "there is no " << file;
  Script script = scene_of(
      R"("floor": {"transform": {"position": [0, -50, 0]}, "rigid-body": {"type": "static"},
                   "box-collider": {"half_extents": [5000, 50, 5000]}},
         "knight": {"transform": {"position": [0, 20, 0], "scale": [100, 100, 100]},
                    "ragdoll-rig": {"mode": "driven", "mass": 80, "skeleton": {"file": ")" +
          file.generic_string() + R"("}}})",
      R"({"op": "step", "count": 1000})");
  entt::registry& registry = *script.registry();
  const auto top_after = [&](int steps) {
    for (int i = 0; i < steps; ++i) script.step();
    float top = 0;
    for (const entt::entity limb : registry.view<RagdollLimb>())
      top = std::max(top, registry.get<Transform>(limb).position.y);
    return top;
  };
  const float standing = top_after(1);
  EXPECT_GT(standing, 150);
  EXPECT_NEAR(top_after(20), standing, 2);
  registry.get<RagdollRig>(named(script, "knight")).mode = RagdollMode::limp;
  EXPECT_LT(top_after(90), standing * 0.6F);
}

Script courtyard(int threads) {
  const auto fail = [](const std::string& warning) { ADD_FAILURE() << warning; };
  return Script::load(PLINTH_SOURCE_DIR "/scenes/courtyard.json",
                      {.executor = make_thread_pool(threads), .listener = {.on_warning = fail}});
}

TEST(Courtyard, ItsTourFightsOpensTheDoorRidesTheLiftAndCrossesTheBridge) {
  Script script = courtyard(1);
  entt::registry& registry = *script.registry();
  const Physics& physics = script.gameplay()->physics();
  std::set<std::string> floors;
  float door = 0;
  while (script.run_to_step()) {
    script.step();
    floors.insert(script.name_of(physics.body(registry.get<CharacterController>(named(script, "player")).floor)));
    door = std::max(door, std::fabs(registry.get<HingeJoint>(named(script, "door")).angle));
  }
  EXPECT_THAT(floors, testing::IsSupersetOf({"lift", "terrace-east", "plank-5", "terrace-west", "stairs"}));
  EXPECT_GT(door, 0.8F);
  EXPECT_NEAR(registry.get<HingeJoint>(named(script, "door")).angle, 0, 0.25);
  EXPECT_NEAR(registry.get<SliderJoint>(named(script, "lift")).translation, 0, 0.02);
  EXPECT_THAT(script.entity_state(), HasSubstr(R"("blows_so_far": 3, "health": {"dummy-1": 25, "dummy-2": 100)"));
  const auto summary = script.entity_summary();
  EXPECT_THAT(summary, testing::Contains(testing::Pair("blows", "3")));
  EXPECT_THAT(summary, testing::Contains(testing::Pair("health", "dummy-1: 25 of 100")));
  EXPECT_THAT(summary, testing::Contains(testing::Pair("", HasSubstr("player entered goal"))));
}

TEST(Courtyard, PlaysTheSameOnMoreThreadsAndAfterARestore) {
  const auto trace_of = [](Script& script) {
    std::string trace;
    for (int i = 0; i < 150; ++i)
      trace += (script.step(), std::to_string(script.world().hash()) + script.entity_state());
    return trace;
  };
  Script one = courtyard(1);
  Script three = courtyard(3);
  const Script::State start = one.save();
  const std::string trace = trace_of(one);
  EXPECT_TRUE(trace_of(three) == trace);
  one.restore(start);
  EXPECT_TRUE(trace_of(one) == trace);
}

TEST(Courtyard, ADummyWhoseHealthRunsOutFallsAsARagdoll) {
  Script script = courtyard(1);
  entt::registry& registry = *script.registry();
  const entt::entity dummy = named(script, "dummy-1");
  const entt::entity rig = named(script, "dummy-1-ragdoll");
  // The tour strikes it three times in its first 140 steps, and a fourth blow is needed.
  for (int i = 0; i < 139; ++i) script.step();
  EXPECT_TRUE(registry.get<RagdollRig>(rig).limbs.empty());
  script.set_scripted_input(false);
  script.step();
  registry.get<ClipPlayer>(named(script, "player")).playing = true;
  const Script::State standing = script.save();
  const auto fall = [&] {
    for (int i = 0; i < 130; ++i) script.step();
    return script.world().hash();
  };
  const std::uint64_t fallen = fall();
  EXPECT_EQ(registry.get<Health>(dummy).current, 0);
  EXPECT_FALSE(registry.get<RigidBody>(dummy).enabled);
  const std::vector<entt::entity> limbs = registry.get<RagdollRig>(rig).limbs;
  ASSERT_EQ(limbs.size(), 16U);
  for (const entt::entity limb : limbs) EXPECT_NEAR(registry.get<Transform>(limb).position.y, 0.3F, 0.3F);
  EXPECT_LT(registry.get<Transform>(limbs.front()).position.z, 3.4F);
  EXPECT_EQ(registry.get<Tint>(limbs.front()).color, registry.get<Tint>(dummy).color);

  script.restore(standing);
  EXPECT_FALSE(registry.valid(limbs.front()));
  EXPECT_EQ(fall(), fallen);
}

TEST(Courtyard, TakesLiveInputInPlaceOfItsScript) {
  Script script = courtyard(1);
  entt::registry& registry = *script.registry();
  script.set_scripted_input(false);
  registry.get<ThirdPersonController>(named(script, "player")).stick_right = -1;
  for (int i = 0; i < 45; ++i) script.step();
  EXPECT_LT(place_of(script, "player").x, -2);
  EXPECT_NEAR(place_of(script, "player").z, 6.5, 0.01);
}

}  // namespace
}  // namespace plinth::gameplay::test
