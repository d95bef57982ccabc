#include <gmock/gmock.h>

#include "plinth/trace.hpp"
#include "script/helpers.hpp"

namespace plinth::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Plays on past refusals, and keeps what the script says.
struct Heard {
  explicit Heard(const std::vector<std::string>& ops, const std::filesystem::path& file = "a.json")
      : script(played(script_of(ops), listener(), file)) {}

  ScriptListener listener() {
    return {.on_query = [this](std::string_view,
                               std::span<const Hit> hits) { answers.emplace_back(hits.begin(), hits.end()); },
            .on_refusal =
                [this](std::size_t index, const std::string& message) {
                  refused.push_back(index);
                  messages.push_back(message);
                },
            .on_warning = [this](const std::string& message) { warnings.push_back(message); }};
  }

  std::vector<std::vector<Hit>> answers;
  std::vector<std::size_t> refused;
  std::vector<std::string> messages, warnings;
  Script script;
};

std::string body_with(const std::string& shape, const std::string& type = "static") {
  return R"({"op": "add-body", "id": 5, "type": ")" + type + R"(", "shape": )" + shape + "}";
}

std::string down_op(const std::string& op, const std::string& more = "") {
  return R"({"op": ")" + op + R"(", "origin": [0, 10, 0], "direction": [0, -2, 0], "max_distance": 20)" + more + "}";
}

TEST(Playing, AScriptDoesWhatItsCommandsDo) {
  World world({.gravity = {0, -3, 0}, .hz = 30, .max_bodies = 64}, make_thread_pool(1));
  world.apply(AddShape{.id = ShapeId{1}, .geometry = Sphere{0.5F}});
  world.apply(AddBody{.id = BodyId{7}, .shape = ShapeId{1}, .position = {1, 2, 3}, .mass = 4});
  world.apply(ApplyImpulse{.id = BodyId{7}, .impulse = {8, 0, 0}, .point = Vec3{1, 2.5F, 3}});
  for (int i = 0; i < 10; ++i) world.step();

  const Script script =
      played(script_of({ball_op(7, "[1, 2, 3]", R"("mass": 4)"),
                        R"({"op": "apply-impulse", "id": 7, "impulse": [8, 0, 0], "point": [1, 2.5, 3]})", step_op(9),
                        step_op(0), R"({"op": "step"})"},
                       R"({"gravity": [0, -3, 0], "hz": 30, "max_bodies": 64})"));
  EXPECT_EQ(state_line(script.world()), state_line(world));
  EXPECT_EQ(script.total_steps(), 10U);
}

TEST(Playing, ItCanBeDrivenAStepAtATime) {
  Script script = parsed(script_of({floor_op, step_op(2), ball_op(2, "[0, 3, 0]"), step_op(1)}));
  EXPECT_FALSE(script.world().contains(BodyId{1}));
  EXPECT_TRUE(script.run_to_step());
  EXPECT_TRUE(script.run_to_step());
  EXPECT_TRUE(script.world().contains(BodyId{1}));
  EXPECT_EQ(script.world().step_count(), 0U);
  script.step();
  script.step();
  EXPECT_FALSE(script.world().contains(BodyId{2}));
  script.step();
  EXPECT_TRUE(script.world().contains(BodyId{2}));
  EXPECT_FALSE(script.run_to_step());
  script.step();
  EXPECT_EQ(script.world().step_count(), 4U);
}

TEST(Playing, ShapesAreSharedByIdOrWrittenInline) {
  const Heard heard({R"({"op": "add-shape", "id": 3, "shape": {"type": "sphere", "radius": 1, "scale": [2, 2, 2]}})",
                     R"({"op": "add-shape", "id": 4, "shape": 3})",
                     body_with(R"({"type": "compound", "children": [{"shape": 4}, )"
                               R"({"shape": {"type": "box", "half_extents": [1, 1, 1]}, "position": [9, 0, 0]}]})"),
                     down_op("raycast"), R"({"op": "set-body", "id": 5, "shape": {"type": "sphere", "radius": 4}})",
                     down_op("raycast"), down_op("shape-cast", R"(, "shape": 3)"),
                     down_op("shape-cast", R"(, "shape": {"type": "sphere", "radius": 1})")});
  EXPECT_THAT(heard.messages, ElementsAre());
  const std::vector<float> distances{8, 6, 4, 5};
  ASSERT_EQ(heard.answers.size(), distances.size());
  for (std::size_t i = 0; i < distances.size(); ++i) EXPECT_NEAR(heard.answers[i].at(0).distance, distances[i], 0.01);
}

TEST(Playing, ABadOpIsOneRefusalAtItsPlaceAndChangesNothing) {
  const std::string ball = R"({"shape": {"type": "sphere", "radius": 1}})";
  const std::string flat = R"({"type": "hull", "vertices": [0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1]})";
  const std::string triangle = R"({"type": "mesh", "vertices": [0, 0, 0, 0, 0, 1, 1, 0, 0], "indices": )";
  const std::map<std::string, std::string> causes{
      {body_with(R"({"type": "sphere", "radius": -1})"), "shape.radius: must be above 0, got -1"},
      {body_with(R"({"type": "sphere", "radius": 1, "scale": [1, 2, 1]})"), "shape.scale: "},
      {body_with(R"({"type": "compound", "children": [)" + ball + R"(, {"shape": )" + flat + "}]}"),
       "shape.children[1].shape.vertices: "},
      {body_with(triangle + "[0, 1, 7]}"), "shape.indices[2]: "},
      {body_with(triangle + "[0, -1, 2]}"), "shape.indices[1]: must be at least 0, got -1"},
      {body_with(triangle + "[0, 1, 2]}", "dynamic"), "shape: "},
      {body_with(R"({"type": "hull", "vertices": [0, 0, 0, 1]})"), "shape.vertices: must hold three numbers a point"},
      {body_with(R"({"type": "mesh", "file": "absent.obj"})"), "shape.file: there is no file"},
      {body_with("44"), "shape: "},
      {ball_op(2, "[0, 9, 0]"), "id: "},
      {ball_op(-5, "[0, 9, 0]"), "id: must be above 0, got -5"},
      {ball_op(16777216, "[0, 9, 0]"), "id: must be at most 16777215, got 16777216"},
      {ball_op(5, "[0, 1e39, 0]"), "position[1]: must be at most 1000000, got 1e+39"},
      {ball_op(5, "[0, -1e999, 0]"), "position[1]: must be a finite number"},
      {ball_op(5, "[NaN, 0, 0]"), "position[0]: must be a finite number"},
      {ball_op(5, "[0, 9, 0]", R"("mask": -2147483649)"), "mask: must be at least -2147483648"},
      {ball_op(5, "[0, 9, 0]", R"("layer": -1.5)"), "layer: must be a whole number"},
      {ball_op(5, "[0, 9, 0]", R"("mask": 4294967296)"), "mask: must be at most 4294967295"},
      {ball_op(5, "[0, 9, 0]", R"("rotation": [0, 0, 0, 0])"), "rotation: must be a unit quaternion"},
      {R"({"op": "remove-body", "id": 2.5})", "id: must be a whole number, got 2.5"},
      {R"({"op": "add-shape", "id": 4160749568, "shape": {"type": "empty"}})", "id: must be at most 16777215"},
      {R"({"op": "raycast", "origin": [0, 0, 0], "direction": [0, 0, 0], "max_distance": 1})", "direction: must not"},
      {down_op("shape-cast", R"(, "shape": )" + triangle + "[0, 1, 2]}"), "shape: "},
      {down_op("shape-cast", R"(, "shape": )" + flat), "shape.vertices: "},
      {down_op("raycast", R"(, "at": "never")"), R"(at: nothing has been saved as "never")"},
      {R"({"op": "restore", "name": "never"})", R"(name: nothing has been saved as "never")"},
      {R"({"op": "import", "file": "absent.glb"})", "file: there is no file"},
      {step_op(-1), "count: must be at least 0, got -1"},
  };
  const auto around = [](const std::string& op) {
    return std::vector{floor_op, ball_op(2, "[0, 1, 0]"), op, ball_op(5, "[3, 1, 0]"), step_op(3)};
  };
  const std::vector<std::byte> expected = Heard(around(step_op(0))).script.world().save().to_bytes();
  for (const auto& [op, cause] : causes) {
    const Heard heard(around(op));
    ASSERT_THAT(heard.refused, ElementsAre(2)) << op;
    EXPECT_THAT(heard.messages[0], testing::StartsWith("a.json: script[2]." + cause));
    EXPECT_TRUE(heard.script.world().save().to_bytes() == expected) << op;
    EXPECT_EQ(error_from([&] { played(script_of(around(op))); }), heard.messages[0]);
  }
}

TEST(Playing, RefusalsAndAnswersComeInTheOrderOfTheOps) {
  std::string order;
  played(script_of({R"({"op": "remove-body", "id": 9})", ball_op(0, "[0, 0, 0]"), R"({"op": "remove-body", "id": 9})",
                    down_op("raycast"), R"({"op": "remove-body", "id": 9})", R"({"op": "read"})"}),
         {.on_query = [&](std::string_view, std::span<const Hit>) { order += 'q'; },
          .on_read = [&] { order += 'r'; },
          .on_refusal = [&](std::size_t index, const std::string&) { order += std::to_string(index); }});
  EXPECT_EQ(order, "012q4r");
}

TEST(Playing, AnOverlapListsEveryBodyNearestFirst) {
  std::vector<std::string> ops;
  for (int i = 1; i <= 100; ++i) ops.push_back(ball_op(i, "[" + std::to_string(202 - 2 * i) + ", 0, 0]"));
  ops.emplace_back(R"({"op": "overlap-sphere", "center": [0, 0, 0], "radius": 500, "exclude": 100})");
  ops.emplace_back(R"({"op": "overlap-box", "center": [2, 0, 0], "half_extents": [1, 1, 1], "mask": 2})");
  const Heard heard(ops);
  ASSERT_EQ(heard.answers.at(0).size(), 99U);
  EXPECT_EQ(heard.answers[0].front().body, BodyId{99});
  EXPECT_EQ(heard.answers[0].back().body, BodyId{1});
  EXPECT_TRUE(heard.answers.at(1).empty());
}

TEST(Playing, RestoreGoesBackAndAQueryCanLookBack) {
  const std::vector<std::string> start{floor_op, ball_op(2, "[0, 5, 0]"), step_op(1)};
  std::vector<std::string> detour = start;
  detour.insert(detour.end(), {R"({"op": "save", "name": "a"})", down_op("raycast"), ball_op(3, "[4, 1, 0]"),
                               step_op(30), down_op("raycast", R"(, "at": "a")"), R"({"op": "restore", "name": "a"})"});
  const Heard heard(detour);
  EXPECT_EQ(heard.script.world().step_count(), 1U);
  EXPECT_EQ(heard.script.world().hash(), Heard(start).script.world().hash());
  EXPECT_EQ(heard.answers.at(1).at(0).distance, heard.answers.at(0).at(0).distance);
}

TEST(Playing, QueriesOfThePastFollowTheirSavesAndTheWorld) {
  const auto save = [](const std::string& name) { return R"({"op": "save", "name": ")" + name + R"("})"; };
  const auto ray_at = [](const std::string& name) { return down_op("raycast", R"(, "at": ")" + name + '"'); };
  const auto lift = [](int y) {
    return R"({"op": "set-body-transform", "id": 2, "position": [0, )" + std::to_string(y) + ", 0]}";
  };
  const Heard heard({ball_op(2, "[0, 1, 0]"), save("a"), lift(2), save("b"), lift(3), ray_at("a"), ray_at("b"),
                     ray_at("a"), save("a"), ray_at("a"), lift(4), ray_at("b"), ray_at("a"), down_op("raycast")});
  ASSERT_THAT(heard.messages, ElementsAre());
  std::vector<float> centres;
  centres.reserve(heard.answers.size());
  for (const std::vector<Hit>& hits : heard.answers) centres.push_back(std::round(hits.at(0).point.y - 0.5F));
  EXPECT_THAT(centres, ElementsAre(1, 2, 1, 3, 2, 3, 4));
}

TEST(Playing, ASaveKeepsTheNamesThatALaterImportReplaces) {
  const ScratchFolder folder;
  for (const std::string name : {"old", "new"})
    folder.write(name + ".obj", "o " + name + "\nv 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
  Script script = parsed(script_of({R"({"op": "import", "file": "old.obj"})", R"({"op": "save", "name": "a"})",
                                    R"({"op": "remove-body", "id": 1})", R"({"op": "import", "file": "new.obj"})",
                                    step_op(1), R"({"op": "restore", "name": "a"})"}),
                         {}, folder / "a.json");
  script.step();
  EXPECT_EQ(script.name_of(BodyId{1}), "new");
  script.run_to_step();
  EXPECT_EQ(script.name_of(BodyId{1}), "old");
}

TEST(Playing, NegativeLayersAndMasksAreTheirBits) {
  const Heard heard({ball_op(2, "[0, 1, 0]", R"("layer": -2147483648, "mask": -1)"),
                     R"({"op": "add-character", "id": 3, "position": [5, 0, 0], "layer": -1, "mask": -3})",
                     down_op("raycast", R"(, "mask": -1)"), down_op("raycast", R"(, "mask": 2147483647)")});
  ASSERT_THAT(heard.messages, ElementsAre());
  const World& world = heard.script.world();
  EXPECT_EQ(world.inspect(BodyId{2})->body.layer, 1U << 31U);
  EXPECT_EQ(world.inspect(BodyId{2})->body.mask, all_layers);
  EXPECT_EQ(world.inspect(BodyId{3})->character->layer, all_layers);
  EXPECT_EQ(world.inspect(BodyId{3})->character->mask, ~2U);
  EXPECT_THAT(heard.answers, ElementsAre(testing::SizeIs(1), testing::IsEmpty()));

  const auto scene = [](const std::string& members) { return played(R"({"plinth": 1, )" + members + "}"); };
  EXPECT_EQ(error_from([&] { scene(R"("physics": {"layer_masks": [-1, -2]}, "entities": {})"); }), "no error");
  EXPECT_THAT(error_from([&] { scene(R"("entities": {"a": {"rigid-body": {"layer": -1}}})"); }),
              HasSubstr("layer: must be at least 0"));
}

TEST(Entities, ARigidBodyTakesARollingResistance) {
  const auto ball = [](const std::string& resistance) {
    return played(R"({"plinth": 1, "script": [{"op": "step"}], "entities": {"ball": {"sphere-collider": {},
                      "rigid-body": {"rolling_resistance": )" +
                  resistance + "}}}}");
  };
  const Script script = ball("0.25");
  EXPECT_EQ(script.world().inspect(script.world().body_ids().at(0))->body.rolling_resistance, 0.25F);
  EXPECT_THAT(error_from([&] { ball("-1"); }), HasSubstr("rolling_resistance: must be at least 0"));
}

TEST(Playing, AMotorThatIsAimedAndNotPoweredIsWarnedOfOnce) {
  const auto joint = [](const std::string& type, const std::string& more) {
    return R"({"op": "add-joint", "id": 1, "body": 2, "type": ")" + type + R"(", )" + more + "}";
  };
  const auto motor = [](const std::string& more) { return R"({"op": "set-joint-motor", "id": 1, )" + more + "}"; };
  const auto warnings = [](std::vector<std::string> ops) {
    ops.insert(ops.begin(), ball_op(2, "[0, 1, 0]"));
    return Heard(ops).warnings;
  };
  const std::string speed = R"("motor_speed": 2)", force = R"("max_motor_force": 9)";
  EXPECT_THAT(warnings({joint("hinge", speed), step_op(2), motor(speed), step_op(1)}),
              ElementsAre("a.json: script[1].motor_speed: does nothing without a max_motor_force (line 3)"));
  EXPECT_THAT(warnings({joint("slider", R"("axis": [1, 0, 0])"), motor(R"("motor_position": 0)")}),
              ElementsAre(HasSubstr("script[2].motor_position: does nothing")));
  EXPECT_THAT(warnings({joint("six-axis", R"("axes": [{"axis": "x"}, {"axis": "y", "drive_speed": 1}])")}),
              ElementsAre(HasSubstr("script[1].axes[1].drive_speed: does nothing without a max_drive_force")));
  const std::string driven = joint("six-axis", R"("axes": [{"axis": "x", "max_drive_force": 5}])");
  EXPECT_THAT(warnings({driven, motor(speed + R"(, "axis": "y")")}), ElementsAre(HasSubstr("script[2].motor_speed")));

  EXPECT_THAT(warnings({driven, motor(speed + R"(, "axis": "x")")}), ElementsAre());
  EXPECT_THAT(warnings({joint("hinge", speed), motor(force), step_op(1)}), ElementsAre());
  EXPECT_THAT(warnings({joint("hinge", force), motor(speed), step_op(1), motor(R"("max_motor_force": 0)")}),
              ElementsAre());
  EXPECT_THAT(warnings({joint("hinge", R"("motor_speed": 0)"), joint("hinge", speed)}), ElementsAre())
      << "it is refused";
}

TEST(Playing, AStateHoldsThePlaceInTheScriptAndItsSaves) {
  Script script = parsed(script_of({floor_op, ball_op(2, "[0, 5, 0]"), R"({"op": "save", "name": "a"})", step_op(10),
                                    R"({"op": "restore", "name": "a"})", ball_op(3, "[4, 1, 0]"), step_op(5),
                                    R"({"op": "save", "name": "a"})"}));
  const Script::State fresh = script.save();
  for (int i = 0; i < 4; ++i) script.step();
  const Script::State midway = script.save();
  play_all(script);
  const std::string expected = state_line(script.world());
  for (const Script::State& state : {midway, fresh}) {
    script.restore(state);
    EXPECT_EQ(script.world().step_count(), state.snapshot().step_count());
    play_all(script);
    EXPECT_EQ(state_line(script.world()), expected);
  }
}

TEST(Playing, LevelsComeFromFiles) {
  const ScratchFolder folder;
  const std::string level =
      folder.write("level.OBJ", "o Roof\nv -9 2 -9\nv 0 2 9\nv 9 2 -9\nv 0 1 0\nf 1 2 3\nf 1 4 2\n");
  folder.write("cut.gltf", "{");
  const Heard heard(
      {R"({"op": "import", "file": "level.OBJ", "first_id": 40, "scale": 2})", down_op("raycast"),
       R"({"op": "import", "file": "level.OBJ", "first_id": 40})", R"({"op": "import", "file": "cut.gltf"})",
       body_with(R"({"type": "hull", "file": "level.OBJ", "node": "Roof", "scale": [3, 3, 3]})"), down_op("raycast"),
       body_with(R"({"type": "mesh", "file": "level.obj"})")},
      folder / "a.json");
  EXPECT_NEAR(heard.answers.at(0).at(0).point.y, 4, 1e-3);
  EXPECT_EQ(heard.script.name_of(heard.answers[0][0].body), "Roof");
  EXPECT_NEAR(heard.answers.at(1).at(0).point.y, 6, 1e-3);
  ASSERT_THAT(heard.refused, ElementsAre(2, 3, 6));
  EXPECT_THAT(heard.messages[1], testing::AllOf(HasSubstr("script[3].file: "), HasSubstr("cut.gltf")));
  EXPECT_THAT(heard.messages[2], HasSubstr(R"(did you mean "level.OBJ"?)"));

  Script alone = Script::load(level);
  EXPECT_FALSE(alone.run_to_step());
  EXPECT_TRUE(alone.world().raycast({.origin = {0, 5, 0}}));
}

}  // namespace
}  // namespace plinth::test
