// Nothing in a file or its name can command the terminal.
#include "tool/fixture.hpp"

namespace plinth::test {
namespace {

using Terminal = Tool;

/// An escape, a line feed, DEL, the one-character form of "ESC [", and a right-to-left override.
const std::string escaped = R"(d\u001b[2J\u000a\u007f\u009b\u202e)"
                            "\u00E9\u65E5";

TEST_F(Terminal, NamesArePrintedWithEscapes) {
  const auto scene = [](const std::string& body) {
    return R"({"plinth": 1, "entities": {")" + escaped + R"(": {"box-collider": {}, "rigid-body": )" + body +
           R"(}}, "script": [{"op": "raycast", "origin": [0, 5, 0], "direction": [0, -1, 0], "max_distance": 9}]})";
  };
  folder.write("good.json", scene("{}"));
  folder.write("bad.json", scene(R"({"mass": -1})"));
  for (const char* call : {"inspect good.json", "run good.json", "run good.json --json", "run bad.json"}) {
    const Finished done = tool(call);
    EXPECT_THAT(done.out + done.err, HasSubstr(escaped)) << call;
    EXPECT_EQ((done.out + done.err).find_first_of("\x1B\x7F\x9B"), std::string::npos) << call;
  }
  const Json state = tool("run good.json --json").lines().back();
  EXPECT_THAT(state.dump(), HasSubstr(Json::parse('"' + escaped + '"').dump()));
}

TEST_F(Terminal, SoArePathsAndArguments) {
  expect_bad_input("run 'a\x1B\x9B.json'", R"(a\u001b\ufffd.json: there is no such file)");
  expect_bad_input("run a.json 'b\x1B'", R"(b\u001b)");
}

}  // namespace
}  // namespace plinth::test
