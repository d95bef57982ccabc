// What a trace says of surfaces, vehicles and queries.
#include <gmock/gmock.h>

#include "plinth/trace.hpp"
#include "script/helpers.hpp"

namespace plinth::test {
namespace {

using testing::HasSubstr;

const std::string floor_surface_op = R"({"op": "set-body", "id": 1, "surface": 4})";

TEST(TraceLines, HoldSurfacesAndVehicles) {
  const Script script = played(script_of(
      {floor_op, floor_surface_op, ball_op(2, "[0, 0.5, 0]", R"("surface": 9, "report_stay": true)"),
       R"({"op": "add-character", "id": 3, "position": [5, 0.9, 0]})", ball_op(4, "[9, 0.7, 0]"),
       R"({"op": "add-vehicle", "id": 4, "wheels": [{"position": [0, -0.5, 0], "radius": 0.3}]})", step_op(3)}));
  const std::string line = state_line(script.world());
  EXPECT_THAT(line, HasSubstr(R"("surface_a": 4, "surface_b": 9})"));
  EXPECT_THAT(line, HasSubstr(R"("ground_surface": 4, "fluid_depth": 0})"));
  EXPECT_THAT(line, HasSubstr(R"("vehicles": [{"id": 4, "speed": )"));
  EXPECT_THAT(line, HasSubstr(R"("wheels": [{"ground_body": 1, "compression": 0.)"));
}

TEST(TraceLines, AnswerEachQueryLiveAndAtASave) {
  std::vector<std::string> lines;
  const std::string filter = R"(, "ignore": [3, 2], "at": "then"})";
  played(script_of({floor_op, floor_surface_op, ball_op(2, "[0, 1, 0]"), R"({"op": "save", "name": "then"})",
                    R"({"op": "remove-body", "id": 1})",
                    R"({"op": "raycast-all", "origin": [0, 5, 0], "direction": [0, -1, 0], "max_distance": 9)" + filter,
                    R"({"op": "overlap-shape", "shape": {"type": "sphere", "radius": 2})" + filter,
                    R"({"op": "overlap-sphere-by-child", "center": [0, 1, 0], "radius": 2)" + filter,
                    R"({"op": "closest-point", "point": [0, 1, 0], "max_distance": 2)" + filter,
                    R"({"op": "closest-point", "point": [0, 1, 0], "max_distance": 2})"}),
         {.on_query = [&](std::string_view op, std::span<const Hit> hits) { lines.push_back(query_line(op, hits)); }});
  ASSERT_EQ(lines.size(), 5U);
  EXPECT_THAT(lines.back(), HasSubstr(R"({"query": "closest-point", "hits": [{"body": 2,)"));
  lines.pop_back();
  EXPECT_THAT(lines, testing::Each(testing::AllOf(HasSubstr(R"([{"body": 1,)"), HasSubstr(R"("surface": 4}]})"))));
}

}  // namespace
}  // namespace plinth::test
