// `plinth cook`, and cooked files in the place of levels.
#include "tool/fixture.hpp"

namespace plinth::test {
namespace {

struct CookTool : Tool {
  CookTool() { folder.write("ramp.obj", "o Ramp\nusemtl Gravel\nv -9 0 -9\nv -9 0 9\nv 9 1 9\nv 9 1 -9\nf 1 2 3 4\n"); }

  /// The last state of a ball that rolls on the imported file.
  [[nodiscard]] Json roll_on(const std::string& file, const std::string& more = "") const {
    folder.write("roll.json", script_of({R"({"op": "import", "first_id": 20, "file": ")" + file + '"' + more + "}",
                                         ball_op(2, "[0, 1.6, 0]", R"("report_stay": true)"), step_op(40)}));
    const Finished done = tool("run roll.json --json");
    EXPECT_EQ(done.status, 0) << done.err;
    return done.lines().at(0);
  }
};

TEST_F(CookTool, ACookedLevelPlaysAsItsSourceDoes) {
  EXPECT_THAT(tool("cook ramp.obj --scale 2 -o ramp.cooked").out, HasSubstr("ramp.cooked: 1 body, 0 joints"));
  const Json state = roll_on("ramp.cooked");
  EXPECT_EQ(state, roll_on("ramp.obj", R"(, "scale": 2)"));
  EXPECT_EQ(state["events"][0]["b"], 20);
  EXPECT_THAT(tool("inspect ramp.cooked").out,
              testing::AllOf(HasSubstr("body 1 (Ramp): static mesh"), HasSubstr("surface 1: Gravel")));
}

TEST_F(CookTool, CooksWhatAScriptBuildsBeforeItsFirstStep) {
  ASSERT_EQ(tool("cook a.json -o a.cooked").status, 0);
  EXPECT_EQ(tool("run a.cooked --steps 10 --json").lines().at(0)["bodies"],
            tool("run a.json --json").lines().at(0)["bodies"]);
}

TEST_F(CookTool, KeepsPropsAsleepAndStopsNoneThatMoves) {
  const auto sleep_op = [](const std::string& id) {
    return R"({"op": "set-body-awake", "awake": false, "id": )" + id + "}";
  };
  // 2 sleeps alone in the air. 3 sleeps too, but is joined to 4, which is then set moving.
  folder.write("props.json",
               script_of({ball_op(2, "[0, 5, 0]"), ball_op(3, "[5, 5, 0]"), ball_op(4, "[8, 5, 0]"),
                          R"({"op": "add-joint", "id": 1, "type": "point", "body": 3, "connected": 4})", sleep_op("2"),
                          sleep_op("3"), R"({"op": "set-body-velocity", "id": 4, "linear": [0, 0, 2]})"}));
  ASSERT_EQ(tool("cook props.json -o props.cooked").status, 0);
  const Json bodies = tool("run props.cooked --steps 10 --json").lines().at(0)["bodies"];
  EXPECT_EQ(bodies, tool("run props.json --steps 10 --json").lines().at(0)["bodies"]);
  EXPECT_EQ(bodies[0][2], 5) << "the lone sleeper has not fallen";
  EXPECT_GT(bodies[2][3], 0.1) << "the moving one has gone on along Z";
}

TEST_F(CookTool, StoresTheHullsOfAConcaveMesh) {
  // An L, 1 m thick.
  folder.write("corner.obj",
               "v 0 0 0\nv 3 0 0\nv 3 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nv 0 0 1\nv 3 0 1\nv 3 1 1\nv 1 1 1\nv 1 3 1\n"
               "v 0 3 1\nf 1 6 5 4 3 2\nf 7 8 9 10 11 12\nf 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\n"
               "f 5 6 12 11\nf 6 1 7 12\n");
  ASSERT_EQ(tool("cook corner.obj --shape hulls --max-hulls 2 -o corner.cooked").status, 0);
  World world({.max_bodies = 8}, make_thread_pool(1));
  world.add_shape(ShapeId{1}, PreparedShape::from_cooked(replay::bytes_of(file_content(folder / "corner.cooked"))));
  ASSERT_TRUE(world.apply(AddBody{.id = BodyId{1}, .shape = ShapeId{1}}).empty());
  EXPECT_NEAR(world.raycast({{2, 9, 0.5F}, {0, -1, 0}, 20})->point.y, 1, 0.15F);
}

TEST_F(CookTool, RefusesBadInputAndLeavesNoFile) {
  ASSERT_EQ(tool("cook ramp.obj -o ramp.cooked").status, 0);
  expect_bad_input("cook ramp.obj -o ramp.obj", "ramp.obj");
  expect_bad_input("cook a.json -o a.json", "a.json");
  expect_bad_input("cook ramp.cooked -o again", "is cooked already");
  expect_bad_input("cook absent.glb -o again", "absent.glb");
  expect_bad_input("cook a.json --scale 2 -o again", "are for glTF and mesh files");
  expect_bad_input("cook ramp.obj --shape hull -o again", "not in one plane");
  EXPECT_FALSE(std::filesystem::exists(folder / "again"));

  folder.write("scaled.json", script_of({R"({"op": "import", "file": "ramp.cooked", "scale": 2})"}));
  expect_bad_input("run scaled.json", "script[0].scale: is fixed when a level is cooked");
  std::string bytes = file_content(folder / "ramp.cooked");
  bytes[bytes.size() / 2] ^= 1;
  folder.write("ramp.cooked", bytes);
  expect_bad_input("run ramp.cooked", "ramp.cooked: is damaged");
}

}  // namespace
}  // namespace plinth::test
