// `plinth draw`, as a process.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include "script/helpers.hpp"

namespace plinth::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Draw : testing::Test {
  int tool(const std::string& arguments) const {
    const std::string command = "cd '" + folder / "" + "' && '" PLINTH_TOOL "' >out 2>err " + arguments;
    const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor): the tool under test
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] std::string drawn(const std::string& arguments) const {
    EXPECT_EQ(tool("draw -o a.svg " + arguments), 0) << file_content(folder / "err");
    return file_content(folder / "a.svg");
  }

  /// The `d` of the first path after an id.
  static std::string path(const std::string& svg, const std::string& id) {
    const std::size_t element = svg.find("id=\"" + id + '"');
    const std::size_t start = svg.find(" d=\"", element);
    if (start >= svg.find("</g>", element)) return "";
    return svg.substr(start + 4, svg.find('"', start + 4) - start - 4);
  }

  void SetUp() override {
    folder.write("a.json",
                 script_of({floor_op, ball_op(2, "[0, 3, 0]", R"("linear_velocity": [2, 0, 0])"), step_op(60)}));
  }

  ScratchFolder folder;
};

TEST_F(Draw, ShowsWireframesContactsAndPaths) {
  const std::string svg = drawn("a.json --view front");
  EXPECT_THAT(svg, HasSubstr("a.json, step 60"));
  EXPECT_EQ(std::ranges::count(path(svg, "body-1"), 'L'), 12);
  EXPECT_EQ(std::ranges::count(path(svg, "contacts"), 'L'), 3);
  std::string trail = path(svg, "path-2");
  EXPECT_EQ(std::ranges::count(trail, 'M'), 1);
  std::ranges::replace_if(trail, [](char letter) { return letter == 'M' || letter == 'L'; }, ' ');
  std::istringstream stream(trail);
  const std::vector<float> numbers(std::istream_iterator<float>(stream), {});
  ASSERT_GT(numbers.size(), 80);
  EXPECT_NEAR(numbers[1], 56, 1) << "it starts at the top of the page, which the wide floor does not shrink";
  EXPECT_GT(numbers[numbers.size() - 2], numbers[0] + 300);
  EXPECT_GT(numbers.back(), 550);
}

TEST_F(Draw, ShowsAFluidsSurfaceAndNoBodyTwice) {
  EXPECT_EQ(path(drawn("a.json"), "markers"), "");
  folder.write(
      "b.json",
      script_of({R"({"op": "add-body", "id": 1, "type": "static", "shape": {"type": "box", "half_extents": [2, 1, 3]},
    "sensor": true, "fluid_density": 1000})"}));
  EXPECT_GE(std::ranges::count(path(drawn("b.json"), "markers"), 'L'), 14);
}

TEST_F(Draw, StopsWhereItIsTold) {
  const std::string early = drawn("a.json --until 10");
  EXPECT_THAT(early, HasSubstr("step 10"));
  EXPECT_EQ(path(early, "contacts"), "");
  EXPECT_THAT(drawn("a.json --steps 5"), HasSubstr("step 65"));
}

TEST_F(Draw, DrawsARecordingAsItsScript) {
  ASSERT_EQ(tool("run a.json --record a.rec"), 0);
  EXPECT_EQ(path(drawn("a.rec --until 40"), "path-2"), path(drawn("a.json --until 40"), "path-2"));
}

TEST_F(Draw, BreaksAPathAtATeleport) {
  folder.write("b.json", script_of({ball_op(2, "[0, 0, 0]"), step_op(30),
                                    R"({"op": "set-body-transform", "id": 2, "position": [5, 0, 0]})", step_op(30)}));
  EXPECT_EQ(std::ranges::count(path(drawn("b.json"), "path-2"), 'M'), 2);
}

TEST_F(Draw, KeepsALongPathSmall) {
  folder.write(
      "b.json",
      script_of({ball_op(2, "[0, 0, 0]", R"("gravity_scale": 0, "linear_damping": 0, "linear_velocity": [5, 0, 0])"),
                 step_op(2500)}));
  const auto points = std::ranges::count(path(drawn("b.json"), "path-2"), 'L');
  EXPECT_GT(points, 100);
  EXPECT_LT(points, 1024);
}

TEST_F(Draw, GivesAMeshItsEdges) {
  folder.write("quad.obj", "v 0 0 0\nv 0 0 9\nv 9 0 0\nv 9 1 9\nf 1 2 3\nf 3 2 4\n");
  EXPECT_EQ(std::ranges::count(path(drawn("quad.obj"), "body-1"), 'L'), 5);
}

TEST_F(Draw, KeepsNamesAsText) {
  folder.write("<b>&\xff.json", R"({"plinth": 1, "script": [], "entities":
      {"</title><b a=\"1\">&é\u0001\uffff": {"rigid-body": {}, "box-collider": {}}}})");
  const std::string svg = drawn("'<b>&\xff.json'");
  EXPECT_THAT(svg, HasSubstr(">&#60;/title&#62;&#60;b a=&#34;1&#34;&#62;&#38;é\uFFFD\uFFFD</text>"));
  EXPECT_THAT(svg, HasSubstr("<title>&#60;b&#62;&#38;\uFFFD.json"));
  EXPECT_THAT(svg, Not(HasSubstr("<b")));
}

TEST_F(Draw, DrawsAnEmptyWorld) {
  folder.write("b.json", script_of({}));
  EXPECT_THAT(drawn("b.json"), testing::AllOf(testing::EndsWith("</svg>\n"), Not(HasSubstr("nan"))));
}

TEST_F(Draw, RefusesBadInputAndLosesNothing) {
  const std::string script = file_content(folder / "a.json");
  folder.write("kept.svg", "earlier");
  folder.write("b.json", script_of({step_op(1), R"({"op": "remove-body", "id": 9})"}));
  for (const auto& [arguments, cause] : {std::pair{"b.json -o kept.svg", "script[1].id"},
                                         {"a.json -o a.json", "a.json"},
                                         {"a.json -o missing/a.svg", "missing/a.svg"},
                                         {"a.json -o kept.svg --view under", "--view"},
                                         {"a.json", "--output"}}) {
    EXPECT_EQ(tool(std::string("draw ") + arguments), 2) << arguments;
    EXPECT_THAT(file_content(folder / "err"), HasSubstr(cause));
  }
  EXPECT_EQ(file_content(folder / "kept.svg"), "earlier");
  EXPECT_EQ(file_content(folder / "a.json"), script);
}

}  // namespace
}  // namespace plinth::test
