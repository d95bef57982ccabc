// The playground without its window: input in, pictures and a log out.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "scene/driving.hpp"
#include "scene/playground.hpp"
#include "script/helpers.hpp"

namespace plinth::playground {
namespace {

using test::ball_op;
using test::floor_op;
using test::script_of;
using testing::HasSubstr;

constexpr BodyId ball{2};
constexpr FrameInput forwards{.controls = {.forward = 1}};

struct Playing : testing::Test {
  const Picture& play(int frames, const FrameInput& frame_input = {}) {
    for (int frame = 1; frame < frames; ++frame) playground.frame(frame_input, 1.0 / 60, 800, 600);
    return playground.frame(frame_input, 1.0 / 60, 800, 600);
  }

  void open(const std::filesystem::path& file) {
    ASSERT_TRUE(session.open(file)) << session.error;
    playground.frame({}, 0, 800, 600);
  }
  void open_courtyard() { open(test::source_folder / "scenes/courtyard.json"); }
  void open_ball(const std::string& position = "[0, 0.5, 0]") {
    open(folder.write("a.json", script_of({floor_op, ball_op(2, position, R"("mass": 10)")})));
    playground.look({0, 4, 8}, {});
  }

  [[nodiscard]] FrameInput pointing_at(Vec3 point, FrameInput frame_input) const {
    const Vec3 at = playground.perspective().project(point).value();
    frame_input.pointer_x = at.x;
    frame_input.pointer_y = at.y;
    return frame_input;
  }

  [[nodiscard]] Vec3 position(BodyId id) const { return playground.drawn_pose(id).value().position; }
  [[nodiscard]] Vec3 player() const { return position(session.player()); }
  [[nodiscard]] std::uint64_t hash() const { return session.world().hash(); }

  [[nodiscard]] float total_health() const {
    float sum = 0;
    for (const HealthBar& health : health_bars(*session.timeline().gameplay())) sum += health.current;
    return sum;
  }

  [[nodiscard]] std::string log() const {
    std::string text;
    for (const LogEntry& entry : session.log()) text += entry.text + '\n';
    return text;
  }

  test::ScratchFolder folder;
  Playground playground{make_thread_pool(1)};
  Session& session = playground.session;
};

TEST_F(Playing, ThePlayerWaitsForInputThenWalksJumpsCrouchesAndHits) {
  open_courtyard();
  const float health = total_health();
  play(40);
  EXPECT_NEAR(player().z, 6.5F, 1e-3F);
  play(35, forwards);
  play(1, {.controls = {.attack = true}});
  play(30);
  EXPECT_THAT(log(), HasSubstr("player hits dummy-1 for 25"));
  EXPECT_EQ(total_health(), health - 25);

  const float standing = player().y;
  play(5, {.controls = {.crouch = true}});
  EXPECT_NEAR(player().y, standing - 0.4F, 0.03F);
  play(5);
  EXPECT_NEAR(player().y, standing, 0.01F);
  play(1, {.controls = {.jump = true}});
  play(20);
  EXPECT_GT(player().y, standing + 0.8F);
}

TEST_F(Playing, ThePlayerOpensTheDoorAndRidesTheLiftToTheGoal) {
  open_courtyard();
  playground.drop_player({8.5F, 0, 5});
  for (int frame = 0; frame < 300 && player().z > -3.3F; ++frame) play(1, forwards);
  play(130);
  EXPECT_GT(player().y, 2.8F);
  play(100, forwards);
  EXPECT_THAT(log(), HasSubstr("player enters goal"));
}

TEST_F(Playing, ACarIsDroppedInDrivenSteeredAndReversed) {
  open(folder.write("a.json",
                    script_of({R"({"op": "add-body", "id": 1, "type": "static", "shape": {"type": "plane"}})"})));
  playground.look({0, 4, -8}, {});
  play(1, pointing_at({}, {.place_vehicle = true}));
  const Drawing& wheels = *play(40).drawings.back();
  EXPECT_EQ(wheels.instances.size(), 8);
  EXPECT_NEAR(wheels.instances[0].pose.position.y, 0.34F, 0.02F);

  play(90, {.controls = {.pedal = 1}});
  EXPECT_GT(position(default_car).z, 3);
  EXPECT_LT(playground.perspective().pose.position.z, position(default_car).z - 4);
  play(45, {.controls = {.right = 1, .pedal = 1}});
  // It faces +Z, so its right is -X.
  EXPECT_LT(position(default_car).x, -0.5F);
  play(200, {.controls = {.pedal = -1}});
  EXPECT_LT(playground.vehicle()->speed, -1);

  const std::uint64_t end = hash();
  const auto last = static_cast<std::int64_t>(session.timeline().tick());
  session.seek(0);
  EXPECT_FALSE(session.world().contains(default_car));
  session.seek(last);
  EXPECT_EQ(hash(), end);
}

TEST_F(Playing, LeavingACarParksItAndItCanBeStoodElsewhere) {
  open(test::source_folder / "scenes/circuit.json");
  ASSERT_NE(playground.vehicle(), nullptr);
  const BodyId car = playground.vehicle()->id();
  play(50, {.controls = {.pedal = 1}});
  play(1, {.switch_vehicle = true});
  EXPECT_EQ(playground.vehicle(), nullptr);
  play(70);
  EXPECT_GT(position(car).z, 0.5F);
  EXPECT_NEAR(vehicle_row(session.world(), car)->speed, 0, 0.1F);

  playground.selected = car;
  play(1, {.switch_vehicle = true});
  playground.drop_vehicle({{-20, 0, -10}});
  play(40);
  EXPECT_LT(length(position(car) - Vec3{-20, 0.6F, -10}), 0.2F);
  EXPECT_FALSE(session.world().contains(default_car));
}

TEST_F(Playing, ScriptedInputDrivesUntilThePlayerTakesOver) {
  session.input.scripted = true;
  open_courtyard();
  play(80);
  EXPECT_THAT(log(), HasSubstr("player hits dummy-1"));
  play(1, forwards);
  EXPECT_FALSE(session.input.scripted);
}

TEST_F(Playing, ScrubbingGivesBackEveryStepAndPlayingOnRepeatsIt) {
  open_courtyard();
  std::vector<std::pair<std::uint64_t, float>> past{{hash(), total_health()}};
  for (int frame = 0; frame < 100; ++frame) {
    play(1, {.controls = {.forward = frame < 35 ? 1.0F : 0, .attack = frame == 40, .crouch = frame > 58 && frame < 70},
             .throw_ball = frame == 20});
    past.emplace_back(hash(), total_health());
  }
  ASSERT_LT(past.back().second, past.front().second);
  for (const std::size_t tick : {99, 61, 60, 0, 45, 46, 100, 10}) {
    session.seek(static_cast<std::int64_t>(tick));
    EXPECT_EQ(std::pair(hash(), total_health()), past[tick]) << tick;
  }
  session.paused = false;
  play(90);
  EXPECT_EQ(std::pair(hash(), total_health()), past.back());
}

TEST_F(Playing, NewInputInThePastReplacesWhatFollowed) {
  open_courtyard();
  play(70, forwards);
  session.seek(10);
  session.paused = false;
  play(25, {.controls = {.right = 1}});
  EXPECT_EQ(session.timeline().last_tick(), 35);
  const std::uint64_t branched = hash();
  session.seek(-5);
  EXPECT_EQ(session.timeline().tick(), 0);
  session.seek(1000);
  EXPECT_EQ(hash(), branched);
}

TEST_F(Playing, TheTimelineForgetsItsOldestSteps) {
  open(folder.write("a.json", script_of({ball_op(2, "[0, 0, 0]")}, R"({"hz": 1, "max_bodies": 8})")));
  for (int step = 0; step < 200; ++step) session.step();
  const std::uint64_t latest = hash();
  session.seek(0);
  EXPECT_EQ(session.timeline().tick(), 60);
  session.seek(200);
  EXPECT_EQ(hash(), latest);
}

TEST_F(Playing, ASavedRecordingReplaysAndScrubsWithItsNames) {
  open_courtyard();
  play(20, forwards);
  const std::uint64_t halfway = hash();
  play(1, {.throw_crate = true});
  play(19);
  const std::uint64_t end = hash();
  const BodyId hero = session.player();
  const Label label = session.timeline().label(hero);
  const std::filesystem::path file = session.save_recording(folder / "");
  EXPECT_EQ(hash(), end);
  EXPECT_NE(session.save_recording(folder / ""), file);

  open(file);
  EXPECT_EQ(session.name_of(hero), "player");
  EXPECT_EQ(session.timeline().label(hero).colors, label.colors);
  play(50, {.controls = {.forward = 1}, .throw_ball = true});
  EXPECT_TRUE(session.paused);
  EXPECT_EQ(hash(), end);
  session.seek(20);
  EXPECT_EQ(hash(), halfway);
  EXPECT_EQ(session.error, "");
}

TEST_F(Playing, AFailedSaveIsReportedAndChangesNothing) {
  open_ball();
  play(5);
  EXPECT_TRUE(session.save_recording(folder / "missing").empty());
  EXPECT_THAT(session.error, HasSubstr("missing"));
  EXPECT_EQ(session.timeline().tick(), 5);
}

TEST_F(Playing, ASaveThatRunsOutOfRoomLeavesNoFile) {
  open_ball();
  play(50);
  const std::uint64_t before = hash();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  for (const rlim_t bytes : {10, 2000}) {
    const rlimit small{bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const std::filesystem::path saved = session.save_recording(folder / "");
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_TRUE(saved.empty());
    EXPECT_THAT(session.error, HasSubstr("a-1.rec: cannot be written: File too large"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
    EXPECT_EQ(session.timeline().tick(), 50);
    EXPECT_EQ(hash(), before);
  }
}

TEST_F(Playing, PauseStepAndSlowMotionWorkTheClock) {
  open_ball("[0, 50, 0]");
  play(10, {});
  play(1, {.switch_pause = true});
  play(5);
  EXPECT_EQ(session.timeline().tick(), 10);
  session.step_once();
  session.step_once();
  session.step_back();
  EXPECT_EQ(session.timeline().tick(), 11);

  session.paused = false;
  session.speed = 0.25F;
  play(4);
  for (int frame = 0; frame < 8; ++frame) {
    const float before = position(ball).y;
    play(1);
    EXPECT_NEAR(before - position(ball).y, 2.0F / 240, 0.002F) << "every frame moves a quarter of a step";
  }
  EXPECT_EQ(session.timeline().tick(), 14);
}

TEST_F(Playing, ABadEditKeepsTheSceneAndAFixReloadsIt) {
  open_ball();
  folder.write("a.json", script_of({R"({"op": "add-body", "id": 7, "shape": {"type": "sphere", "radius": -1}})"}));
  play(20);
  EXPECT_THAT(session.error, HasSubstr("script[0].shape.radius"));
  EXPECT_TRUE(session.world().contains(ball));
  folder.write("a.json", script_of({ball_op(7, "[0, 0, 0]")}));
  play(20);
  EXPECT_EQ(session.error, "");
  EXPECT_EQ(session.world().body_ids(), std::vector{BodyId{7}});
  EXPECT_FALSE(session.reload_if_changed());
}

TEST_F(Playing, AMissingFileOpensOnceItIsThere) {
  EXPECT_FALSE(session.open(folder / "later.json"));
  play(1);
  folder.write("later.json", script_of({floor_op}));
  EXPECT_TRUE(session.reload_if_changed());
}

TEST_F(Playing, EditingAMeshReloadsTheScriptThatReadsIt) {
  folder.write("floor.obj", "v 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3\n");
  open(folder.write(
      "a.json",
      script_of({R"({"op": "add-body", "id": 1, "type": "static", "shape": {"type": "mesh", "file": "floor.obj"}})"})));
  folder.write("floor.obj", "v 0 0 0\nv 0 0 20\nv 20 0 0\nf 1 2 3\n");
  EXPECT_NEAR(play(20).bounds.max.x, 20, 0.1F);
}

TEST_F(Playing, AClickDropsAPlayerWhoWalksWhereTheCameraLooks) {
  open_ball();
  play(1, pointing_at({3, 0, 2}, {.click = true, .inspect_only = true}));
  EXPECT_EQ(playground.selected, BodyId{1});
  EXPECT_FALSE(session.player());
  play(1, pointing_at({3, 0, 2}, {.click = true}));
  play(30);
  EXPECT_LT(length(player() - Vec3{3, 0.9F, 2}), 0.05F);
  play(1, {.turn = -90});
  play(60, forwards);
  EXPECT_GT(player().x, 6);
  EXPECT_NEAR(player().z, 2, 0.05F);
  EXPECT_LT(playground.perspective().pose.position.x, player().x - 3);

  const std::uint64_t walked = hash();
  session.seek(0);
  play(1);
  EXPECT_FALSE(session.player());
  session.seek(1000);
  EXPECT_EQ(hash(), walked);
  playground.restart();
  session.paused = false;
  play(30);
  EXPECT_LT(length(player() - Vec3{3, 0.9F, 2}), 0.05F);
}

TEST_F(Playing, TheFreeCameraFliesAndLeavesThePlayerStill) {
  open_courtyard();
  play(1, {.switch_camera = true});
  const Vec3 eye = playground.perspective().pose.position;
  play(30, forwards);
  EXPECT_LT(playground.perspective().pose.position.z, eye.z - 1);
  EXPECT_NEAR(player().z, 6.5F, 1e-3F);
}

TEST_F(Playing, TheOverviewShowsTheBodiesAndNotAllOfAWideFloor) {
  open_ball("[30, 0.5, 0]");
  play(1, {.overview = true});
  const Vec3 seen = playground.perspective().project(position(ball)).value();
  EXPECT_LT(length(seen - Vec3{0, 0, 10}), 0.1F);
}

TEST_F(Playing, DraggingLiftsABodyUntilItIsLetGo) {
  open_ball();
  play(60);
  play(1, pointing_at({0, 0.5F, 0}, {.click = true, .hold = true}));
  EXPECT_EQ(playground.selected, ball);
  play(120, pointing_at({1, 3, 0}, {.hold = true}));
  EXPECT_LT(length(position(ball) - Vec3{1, 2.5F, 0}), 1.3F);
  EXPECT_LT(length(session.world().row(ball)->linear_velocity), 0.3F);
  play(90);
  EXPECT_NEAR(position(ball).y, 0.5F, 0.05F);
  EXPECT_TRUE(session.world().joints().empty());
}

TEST_F(Playing, AThrownBallHitsWhatItWasAimedAt) {
  open_ball();
  play(1, pointing_at({0, 0.8F, 0}, {.throw_ball = true}));
  play(60);
  EXPECT_THAT(log(), HasSubstr("body 2 touches thrown 1"));
}

TEST_F(Playing, BatchesFollowShapesAndSleepersAreMarked) {
  std::vector<std::string> ops{floor_op};
  for (int i = 0; i < 40; ++i) ops.push_back(ball_op(2 + i, "[" + std::to_string(2 * i - 40) + ", 0.5, 0]"));
  open(folder.write("a.json", script_of(ops)));
  const auto sleepers = [](const Picture& picture) {
    return std::ranges::count(picture.drawings[0]->instances, 255, &DrawInstance::asleep);
  };
  EXPECT_EQ(sleepers(play(1)), 0);
  const Picture& picture = play(90);
  EXPECT_EQ(sleepers(picture), 40);
  EXPECT_EQ(picture.drawings[0]->batches.size(), 2);
  EXPECT_EQ(picture.drawings[0]->instances.size(), 41);
}

TEST_F(Playing, EachDebugViewHasItsSwitch) {
  open_courtyard();
  const auto counts = [&] {
    const Picture& picture = play(1);
    return std::pair{!picture.lines[0].empty(), !picture.lines[1].empty()};
  };
  EXPECT_EQ(counts(), std::pair(false, false));
  playground.debug_view.shapes = DebugShapes::outlines;
  EXPECT_EQ(counts(), std::pair(true, false));
  playground.authoring_view = true;
  EXPECT_EQ(counts(), std::pair(true, true));
}

TEST(GamepadInput, HasADeadZoneAndPressesOnce) {
  const auto intent_of = [](const Gamepad& now, const Gamepad& before = {}) {
    FrameInput frame_input;
    add_gamepad(frame_input, now, before, 0.1F);
    return frame_input;
  };
  EXPECT_EQ(intent_of({.left_x = 0.1F, .left_y = 0.1F}).controls.right, 0);
  EXPECT_FLOAT_EQ(intent_of({.left_y = -0.6F}).controls.forward, 0.5F);
  EXPECT_LT(intent_of({.right_x = 1}).turn, 0);
  const Gamepad held{.a = true, .b = true, .x = true};
  const Controls first = intent_of(held).controls;
  const Controls second = intent_of(held, held).controls;
  EXPECT_TRUE(first.jump && first.attack && first.crouch);
  EXPECT_TRUE(!second.jump && !second.attack && second.crouch);
}

}  // namespace
}  // namespace plinth::playground
