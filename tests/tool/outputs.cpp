// No output of the tool costs a file that was there before.
#include <csignal>

#include "tool/fixture.hpp"

namespace plinth::test {
namespace {

namespace fs = std::filesystem;

class Outputs : public Tool {
 protected:
  /// Of every file but the captured streams.
  [[nodiscard]] std::map<std::string, std::string> contents() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::directory_iterator(folder / "")) {
      const std::string name = entry.path().filename().string();
      if (name != "out" && name != "err") files[name] = file_content(entry.path());
    }
    return files;
  }

  void expect_no_change(const std::string& arguments, const std::string& cause) const {
    const auto before = contents();
    expect_bad_input(arguments, cause);
    EXPECT_TRUE(contents() == before) << arguments;
  }

  void write_triangle(const std::string& name) const { folder.write(name, "v -1 0 -1\nv 0 0 1\nv 1 0 -1\nf 1 2 3\n"); }

  /// NAME.gltf, with its triangle in "NAME data.bin".
  void write_level(const std::string& name, int points = 3) const {
    const std::array<float, 9> corners{-1, 0, -1, 0, 0, 1, 1, 0, -1};
    folder.write(name + " data.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    Json level = Json::parse(R"({"asset": {"version": "2.0"},
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3"}]})");
    level["nodes"][0]["mesh"] = 0;
    level["accessors"][0]["count"] = points;
    level["buffers"][0] = {{"uri", name + "%20data.bin"}, {"byteLength", 36}};
    folder.write(name + ".gltf", level.dump());
  }

  void expect_whole_recording(const std::string& name) const {
    const Finished replayed = tool("replay " + name + " --json");
    EXPECT_EQ(replayed.status, 0);
    EXPECT_EQ(replayed.err, "");
    EXPECT_EQ(replayed.lines().back(), tool("run a.json --steps 200 --json").lines().back());
  }
};

TEST_F(Outputs, NoneReplacesAnythingThatTheScriptNames) {
  for (const char* name : {"rock.obj", "hull.obj", "part.obj", "later.obj"}) write_triangle(name);
  write_level("level");
  write_level("broken", 7);
  fs::create_symlink("rock.obj", folder / "link");
  fs::create_hard_link(folder / "hull.obj", folder / "twin");
  folder.write("b.json", R"({"plinth": 1,
    "entities": {"wall": {"rigid-body": {"type": "static"}, "mesh-collider": {"mesh": {"file": "part.obj"}}}},
    "script": [
      {"op": "add-shape", "id": 1, "shape": {"type": "compound", "children": [
        {"shape": {"type": "mesh", "file": ".\\rock.obj"}}]}},
      {"op": "step", "count": 2},
      {"op": "import", "file": "level.gltf", "first_id": 100},
      {"op": "import", "file": "later.obj", "first_id": 200},
      {"op": "import", "file": "broken.gltf", "first_id": 300},
      {"op": "add-shape", "id": 2, "shape": {"type": "hull", "file": "hull.obj"}}]})");
  for (const std::string command : {"run b.json --keep-going --record ", "draw b.json --until 1 -o "}) {
    for (const char* input : {"b.json", "rock.obj", "hull.obj", "part.obj", "later.obj", "level.gltf", "link", "twin",
                              "'level data.bin'", "'broken data.bin'"}) {
      expect_no_change(command + input, "is also the input");
    }
    EXPECT_EQ(tool(command + "other").status, 0) << command;
  }
  expect_no_change("run level.gltf --record 'level data.bin'", "is also the input");
}

TEST_F(Outputs, ARefusedRunChangesNoFile) {
  folder.write("b.json", script_of({floor_op, step_op(3), ball_op(5, "[0, 9, 0]", R"("mass": -1)")}));
  folder.write("earlier", "good");
  for (const std::string command : {"run b.json --record ", "draw b.json -o "}) {
    for (const char* output : {"earlier", "new"}) expect_no_change(command + output, "script[2].mass");
  }
}

TEST_F(Outputs, AFailedWriteChangesNoFileAndEndsTheRun) {
  ASSERT_EQ(tool("run a.json --record a.rec").status, 0);
  folder.write("earlier", "good");
  fs::create_symlink("earlier", folder / "link");
  // One block of 512 bytes: room for the message, and for none of the outputs.
  prelude = "ulimit -f 1;";
  for (const std::string command : {"run a.json --record ", "draw a.json -o ", "draw a.rec -o ", "dump a.rec -o "}) {
    for (const std::string output : {"earlier", "link", "new"}) {
      expect_no_change(command + output, output + ": cannot be written: File too large");
    }
  }
  prelude = "ulimit -f 40;";
  folder.write("b.json", script_of({ball_op(2, "[0, 1, 0]"), step_op(5000), R"({"op": "read"})"}));
  expect_no_change("run b.json --record earlier", "File too large");
  EXPECT_EQ(file_content(folder / "out"), "");
}

TEST_F(Outputs, AReplacedFileKeepsItsLinksAndPermissions) {
  const std::string name(250, 'n');
  fs::create_symlink(name, folder / "link");
  ASSERT_EQ(tool("run a.json --record link").status, 0);
  const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  fs::permissions(folder / name, mode);
  ASSERT_EQ(tool("run a.json --steps 200 --record link").status, 0);
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / name).permissions(), mode);
  EXPECT_EQ(contents().size(), 3U);
  expect_whole_recording(name);
}

TEST_F(Outputs, StreamsAndDevicesAreWrittenDirectly) {
  EXPECT_THAT(tool("draw a.json -o /dev/stdout").out, HasSubstr("</svg>"));
  EXPECT_EQ(tool("run a.json --record /dev/null >/dev/null").status, 0);
  expect_no_change("run a.json --record /dev/full", "No space left");
  expect_no_change("run a.json --record .", "Is a directory");
  for (const std::string stream : {"out", "err", "/dev/stdout"}) {
    expect_no_change("run a.json --record " + stream, "is also where the tool prints");
  }
}

TEST_F(Outputs, ARecordingOutlivesTheStandardStreams) {
  for (const std::string closed : {">&-", "<&- >&- 2>&-", ">/dev/full"}) {
    fs::remove(folder / "a.rec");
    EXPECT_EQ(tool("run a.json --steps 200 --trace --record a.rec " + closed).status, 2) << closed;
    expect_whole_recording("a.rec");
  }
  fs::remove(folder / "a.rec");
  prelude = "mkfifo pipe; (: <pipe &);";
  expect_bad_input("run a.json --steps 200 --trace --record a.rec >pipe", "Broken pipe");
  prelude = "";
  expect_whole_recording("a.rec");
}

TEST_F(Outputs, AWarningNeverLandsInAFile) {
  folder.write("b.json", script_of({ball_op(2, "[0, 1, 0]"), step_op(1),
                                    R"({"op": "add-joint", "id": 1, "type": "hinge", "body": 2, "motor_speed": 1})"}));
  for (const std::string command : {"run b.json --record ", "draw b.json -o "}) {
    EXPECT_THAT(tool(command + "open").err, HasSubstr("warning"));
    EXPECT_EQ(tool(command + "closed 2>&-").status, 0);
    EXPECT_TRUE(file_content(folder / "closed") == file_content(folder / "open")) << command;
  }
}

TEST_F(Outputs, AnInterruptedRecordingKeepsBothRuns) {
  folder.write("a.rec", "good");
  const pid_t child = start("run a.json --record a.rec --steps 100000000 --threads 1");
  const std::string partial = await_file("a.rec.");
  kill(child, SIGTERM);
  EXPECT_EQ(finish(child).err, "a.rec: is unchanged; the steps so far are in " + partial + "\n");
  EXPECT_EQ(file_content(folder / "a.rec"), "good");
  EXPECT_GT(tool("replay " + partial + " --json --threads 1").lines().back()["step"], 20);
}

TEST_F(Outputs, AnInterruptedDrawingLeavesNothing) {
  const auto before = contents();
  const pid_t child = start("draw a.json -o a.svg --steps 100000000 --threads 1");
  EXPECT_NE(await_file("a.svg.", 0), "");
  kill(child, SIGTERM);
  EXPECT_EQ(finish(child).status, -1);
  EXPECT_EQ(contents(), before);
}

}  // namespace
}  // namespace plinth::test
