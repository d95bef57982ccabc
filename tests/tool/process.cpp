// The tool as a process: its output, its files and its exit status.
#include <fcntl.h>

#include <csignal>

#include "tool/fixture.hpp"

namespace plinth::test {
namespace {

TEST_F(Tool, ItExplainsItself) {
  EXPECT_THAT(tool("--version").out, HasSubstr(std::string(version)));
  EXPECT_THAT(tool("--help").out, HasSubstr("replay"));
  EXPECT_THAT(tool("run --help").out, HasSubstr("--keep-going"));
  EXPECT_EQ(tool("run --help").status, 0);
  expect_bad_input("", "SUBCOMMAND");
  expect_bad_input("run", "FILE");
  expect_bad_input("a.json", "is not a command; try plinth run FILE");
  expect_bad_input("run a.json --tarce", "--tarce");
  expect_bad_input("run a.json --threads 0", "--threads");
  expect_bad_input("run a.json --steps -1", "--steps");
  expect_bad_input("run b.json", "b.json: there is no such file");
}

TEST_F(Tool, TheSummaryHasWhatAPersonAsks) {
  folder.write("b.json",
               script_of({floor_op, ball_op(2, "[0, 1, 0]", R"("report_contacts": true)"), ball_op(7, "[60, 1, 0]")}));
  const Finished done = tool("run b.json --steps 180");
  EXPECT_EQ(done.err, "");
  const std::string hash = tool("run b.json --steps 180 --json").lines().at(0)["hash"];
  for (const char* row : {"steps +180 .3.00 s at 60 Hz", "time per step +[0-9.]+ ms",
                          "bodies +3 .2 not static, 1 awake", "events +1 contact-begin\n", "fell out +1 body: 7\n"}) {
    EXPECT_THAT(done.out, ContainsRegex(row));
  }
  EXPECT_THAT(done.out, ContainsRegex("hash +" + hash));
}

TEST_F(Tool, JsonHasALineForEachReadAndQueryThenTheLastState) {
  const std::vector<Json> lines = tool("run a.json --json --steps 2").lines();
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(lines[0]["step"], 10);
  EXPECT_EQ(lines[1]["query"], "raycast");
  EXPECT_EQ(lines[1]["hits"][0]["body"], 1);
  EXPECT_EQ(lines[1]["hits"][0]["normal"], Json({0, 1, 0}));
  EXPECT_NEAR(lines[1]["hits"][0]["distance"].get<double>(), 2, 1e-5);
  EXPECT_EQ(lines[2]["step"], 22);
}

TEST_F(Tool, ATraceGivesEveryFloatBackOnAnyThreadCount) {
  const Finished done = tool("run a.json --trace --threads 1");
  EXPECT_EQ(done.out, tool("run a.json --trace --threads 3").out);
  const std::vector<Json> states = done.lines("bodies");
  ASSERT_EQ(states.size(), 26U);
  const Script script = played(file_content(folder / "a.json"));
  EXPECT_EQ(std::bit_cast<BodyRow>(states.back()["bodies"][1].get<std::array<float, 15>>()),
            script.world().bodies()[1]);
  EXPECT_EQ(std::stoull(states.back()["hash"].get<std::string>(), nullptr, 16), script.world().hash());
  EXPECT_EQ(states.back()["joints"][0]["position"].get<float>(), script.world().joints()[0].position);
  EXPECT_EQ(states[0]["events"][0], Json({{"type", "sensor-enter"}, {"sensor", 4}, {"visitor", 2}}));
  EXPECT_THAT(done.out,
              ContainsRegex(R"("type": "contact-begin", "a": 1, "b": 2, "point": .*"normal": .*"impulse": )"));
}

TEST_F(Tool, ARefusalStopsTheRunUnlessItShouldKeepGoing) {
  folder.write(
      "door.json",
      script_of({floor_op, R"({"op": "add-body", "id": 2, "shape": {"type": "sphere", "radius": -1}})", step_op(2)}));
  const std::string message = "door.json: script[1].shape.radius: must be above 0, got -1 (line 3)";
  expect_bad_input("run door.json", message);
  const Finished done = tool("run door.json --keep-going --json");
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.lines().at(0), Json({{"refused", 1}, {"error", message}}));
  EXPECT_EQ(done.lines().at(1)["step"], 2);

  folder.write("typo.json", script_of({step_op(2), R"({"op": "step", "cuont": 1})"}));
  expect_bad_input("run typo.json --keep-going --trace", R"(did you mean "count"?)");
  EXPECT_EQ(file_content(folder / "out"), "");
}

TEST_F(Tool, TooManyContactsNameTheSetting) {
  std::vector<std::string> ops{floor_op};
  for (int i = 0; i < 240; ++i) {
    ops.push_back(ball_op(2 + i, "[" + std::to_string(i % 16 * 2) + ", 0.5, " + std::to_string(i / 16 * 2) + "]"));
  }
  folder.write("b.json", script_of(ops, R"({"max_bodies": 256, "max_contacts": 50})"));
  expect_bad_input("run b.json --steps 3 --keep-going", "b.json: step 1: world.max_contacts");
}

TEST_F(Tool, AReplayPrintsTheSameStateLines) {
  const Finished live = tool("run a.json --trace --record a.rec --threads 2");
  const Finished again = tool("replay a.rec --trace --threads 1");
  EXPECT_EQ(again.status, 0);
  EXPECT_EQ(again.err, "");
  EXPECT_EQ(again.lines(), live.lines("bodies"));
  EXPECT_EQ(tool("replay a.rec --json").lines(), tool("run a.json --json").lines("bodies"));
  EXPECT_THAT(tool("replay a.rec").out, HasSubstr("every hash matches"));

  const std::vector<Json> states = again.lines();
  EXPECT_EQ(tool("replay a.rec --trace --seek 3 --until 5").lines(),
            std::vector(states.begin() + 2, states.begin() + 5));
  expect_bad_input("replay a.rec --seek 99", "a.rec: step 99 is not in the recording");
  expect_bad_input("replay a.rec --until 99", "step 99 is never reached");
}

TEST_F(Tool, AReplayThatDivergesSaysWhere) {
  tool("run a.json --record a.rec");
  rewrite("wrong.rec", simulation_id, 4);
  const Finished stopped = tool("replay wrong.rec --trace");
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("wrong.rec: step 4: the replay diverges"));
  EXPECT_EQ(stopped.lines().size(), 4U);

  rewrite("old.rec", "jolt-5.0.0/plinth-0", 4);
  const Finished whole = tool("replay old.rec --trace");
  EXPECT_THAT(whole.err, HasSubstr("exact replay is not promised"));
  EXPECT_EQ(whole.lines().size(), 26U);
}

TEST_F(Tool, AKilledRunLeavesARecordingThatPlaysAndSaysItIsCut) {
  const pid_t child = start("run a.json --record a.rec --steps 100000000 --threads 1");
  EXPECT_EQ(await_file("a.rec"), "a.rec");
  kill(child, SIGKILL);
  EXPECT_EQ(finish(child).status, -1);
  const Finished done = tool("replay a.rec --json --threads 1");
  EXPECT_EQ(done.status, 0);
  EXPECT_GT(done.lines().back()["step"], 20);
  EXPECT_THAT(done.err, HasSubstr("a.rec: the recording is cut after step " + done.lines().back()["step"].dump()));
}

TEST_F(Tool, DamagedAndMistakenFilesAreBadInput) {
  tool("run a.json --record a.rec");
  std::string bytes = file_content(folder / "a.rec");
  bytes[bytes.size() - 60] ^= 1;
  folder.write("damaged.rec", bytes);
  expect_bad_input("replay damaged.rec", "damaged.rec: the recording is damaged after step 19");
  expect_bad_input("replay a.json", "a.json: it is not a Plinth recording");
  expect_bad_input("run a.rec", "play it with plinth replay");
  expect_bad_input("inspect a.rec", "play it with plinth replay");
  folder.write("level.BLEND", "BLENDER-v404");
  expect_bad_input("run level.BLEND", ".blend files are not read; export it as .glb");
  expect_bad_input("diff a.rec absent.rec", "absent.rec: cannot be read");
}

TEST_F(Tool, NoFileIsLostToAMistake) {
  const std::string script = file_content(folder / "a.json");
  tool("run a.json --record a.rec");
  const std::string recording = file_content(folder / "a.rec");
  folder.write("broken.json", "{");
  expect_bad_input("run a.json --record ./a.json", "is also the input");
  expect_bad_input("dump a.rec -o a.rec", "is also the input");
  expect_bad_input("run broken.json --record a.rec", "broken.json");
  expect_bad_input("dump broken.json -o a.json", "broken.json");
  expect_bad_input("run a.json --record absent/a.rec", "absent/a.rec: cannot be written");
  expect_bad_input("dump a.rec -o absent/a.json", "absent/a.json: cannot be written");
  expect_bad_input("run a.json --trace >&-", "standard output cannot be written");
  EXPECT_EQ(file_content(folder / "a.json"), script);
  EXPECT_EQ(file_content(folder / "a.rec"), recording);
}

TEST_F(Tool, ADumpRunsAsTheRecordingDidAndAnEditShowsInTheDiff) {
  tool("run a.json --record a.rec");
  EXPECT_EQ(tool("dump a.rec -o b.json").status, 0);
  std::string text = file_content(folder / "b.json");
  EXPECT_EQ(tool("dump a.rec").out, text);
  EXPECT_TRUE(Json::accept(text));
  tool("run b.json --record b.rec");
  EXPECT_EQ(tool("diff a.rec b.rec").status, 0);

  folder.write("b.json", text.replace(text.find("[5, 5, 0]"), 9, "[5, 6, 0]"));
  tool("run b.json --record b.rec");
  const Finished done = tool("diff a.rec b.rec");
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.out, HasSubstr("part at step 1\n"));
  EXPECT_THAT(done.out, HasSubstr("(add-body, id 3): position is [5, 5, 0] in A and [5, 6, 0] in B"));
}

TEST_F(Tool, AMotorWithNoForceIsWarnedOf) {
  folder.write("b.json", script_of({ball_op(2, "[0, 1, 0]"),
                                    R"({"op": "add-joint", "id": 1, "type": "hinge", "body": 2, "motor_speed": 2})"}));
  const std::string warning =
      "warning: b.json: script[1].motor_speed: does nothing without a max_motor_force (line 3)\n";
  EXPECT_EQ(tool("run b.json --steps 3").err, warning);
  EXPECT_THAT(tool("inspect b.json").out, HasSubstr(warning));
}

TEST_F(Tool, InspectJudgesEachCopyOfAMeshWhereItStands) {
  const auto copy = [](int id, const std::string& pose) {
    return R"({"op": "add-body", "type": "static", "shape": 1, "id": )" + std::to_string(id) + ", " + pose + "}";
  };
  folder.write("b.json",
               script_of({R"({"op": "add-shape", "id": 1, "shape": {"type": "mesh", "indices": [0, 2, 1],
                                        "vertices": [-2, 0, -2, 0, 0, 2, 2, 0, -2]}})",
                          floor_op, copy(2, R"("position": [0, 3, 0])"), copy(3, R"("position": [9, 0.5, 0])"),
                          copy(4, R"("position": [18, 0.5, 0], "rotation": [1, 0, 0, 0])")}));
  const std::string report = tool("inspect b.json").out;
  EXPECT_THAT(report.substr(report.find("warning")),
              testing::MatchesRegex("warning: body 3: about 8 m2 of floor is wound face down[^\n]*\n"));
}

TEST_F(Tool, ALongRunShowsABarOnATerminal) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0)
    GTEST_SKIP() << "there are no pseudo-terminals";
  const pid_t child = start("run a.json --steps 100000000 --threads 1 2>" + std::string(ptsname(terminal)));
  std::string shown;
  for (char c = 0; shown.size() < 200 && read(terminal, &c, 1) == 1;) shown += c;
  kill(child, SIGKILL);
  EXPECT_EQ(finish(child).status, -1);
  close(terminal);
  EXPECT_THAT(shown, ContainsRegex("[0-9]+% step [0-9]+ of 100000025"));
}

TEST(Schema, ItIsJsonAndNamesEveryOpInTheFixture) {
  const Json schema = Json::parse(file_content(source_folder / "schema/script.json"));
  const Json fixture =
      Json::parse(file_content(source_folder / "tests/replay/fixtures/version-1.json"), nullptr, true, true);
  std::map<std::string, Json> keys_of;
  for (const Json& branch : schema["definitions"]["op"]["allOf"]) {
    keys_of[branch["if"]["properties"]["op"]["const"]] = branch["then"]["properties"];
  }
  for (const Json& op : fixture["script"]) {
    for (const auto& member : op.items()) EXPECT_TRUE(keys_of[op["op"]].contains(member.key())) << op;
  }
}

}  // namespace
}  // namespace plinth::test
