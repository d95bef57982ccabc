// Runs the tool as a process, in a scratch folder.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "replay/helpers.hpp"
#include "script/helpers.hpp"

namespace plinth::test {

using Json = nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

struct Finished {
  int status = 0;
  std::string out, err;

  [[nodiscard]] std::vector<Json> lines(const std::string& with_key = "") const {
    std::vector<Json> found;
    std::istringstream stream(out);
    for (std::string line; std::getline(stream, line);) {
      const Json parsed_line = Json::parse(line);
      if (with_key.empty() || parsed_line.contains(with_key)) found.push_back(parsed_line);
    }
    return found;
  }
};

class Tool : public testing::Test {
 protected:
  /// Starts the tool in the scratch folder. The arguments may redirect its output again.
  [[nodiscard]] pid_t start(const std::string& arguments) const {
    const std::string command =
        "cd '" + folder / "" + "' && " + prelude + " exec '" PLINTH_TOOL "' >out 2>err " + arguments;
    const pid_t child = fork();
    if (child == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    return child;
  }

  [[nodiscard]] Finished finish(pid_t child) const {
    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, file_content(folder / "out"), file_content(folder / "err")};
  }

  Finished tool(const std::string& arguments) const { return finish(start(arguments)); }

  void expect_bad_input(const std::string& arguments, const std::string& cause) const {
    const Finished done = tool(arguments);
    EXPECT_EQ(done.status, 2) << arguments;
    EXPECT_THAT(done.err, HasSubstr(cause)) << arguments;
  }

  void rewrite(const std::string& name, std::string_view simulation, std::uint64_t wrong_step) const {
    const replay::Bytes bytes = rewritten(replay::bytes_of(file_content(folder / "a.rec")), simulation, wrong_step);
    folder.write(name, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  }

  void SetUp() override {
    folder.write(
        "a.json",
        script_of({floor_op, ball_op(2, "[0, 0.6, 0]", R"("report_contacts": true)"), ball_op(3, "[5, 5, 0]"),
                   R"({"op": "add-joint", "id": 1, "type": "slider", "body": 3})",
                   ball_op(4, "[0, 1, 0]", R"("type": "static", "sensor": true)"), step_op(10), R"({"op": "read"})",
                   R"({"op": "save", "name": "a"})", step_op(5), R"({"op": "restore", "name": "a"})", step_op(10),
                   R"({"op": "raycast", "origin": [9, 2, 0], "direction": [0, -1, 0], "max_distance": 5})"}));
  }

  /// Waits until a file whose name starts so has that size, and gives its name.
  [[nodiscard]] std::string await_file(const std::string& start, std::uintmax_t bytes = 20'000) const {
    for (int tries = 0; tries < 30'000; ++tries, std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
      for (const auto& entry : std::filesystem::directory_iterator(folder / "")) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(start) && entry.file_size() >= bytes) return name;
      }
    }
    return "";
  }

  ScratchFolder folder;
  /// Shell commands to run first, each ending with a semicolon.
  std::string prelude;
};

}  // namespace plinth::test
