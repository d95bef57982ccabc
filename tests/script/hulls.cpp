// Meshes that a script cuts into hulls.
#include <gmock/gmock.h>

#include "script/helpers.hpp"

namespace plinth::test {
namespace {

/// Two tetrahedra, with corners at x = 0 and at x = 3.
const std::string two_pieces = R"("vertices": [0,0,0, 1,0,0, 0,1,0, 0,0,1, 3,0,0, 4,0,0, 3,1,0, 3,0,1], )"
                               R"("indices": [0,2,1, 0,1,3, 0,3,2, 1,2,3, 4,6,5, 4,5,7, 4,7,6, 5,6,7])";

std::string hulls_op(int id, const std::string& fields) {
  return R"({"op": "add-body", "id": )" + std::to_string(id) + R"(, "shape": {"type": "hulls", )" + fields + "}}";
}

std::optional<Hit> hit_above(const Script& script, float x) { return script.world().raycast({{x, 5, 0.1F}}); }

TEST(ScriptHulls, MakeADynamicBodyWithAGapAndSurfaces) {
  const Script script = played(script_of({hulls_op(1, two_pieces + R"(, "surfaces": [5,5,5,5, 6,6,6,6])")}));
  EXPECT_EQ(script.world().bodies().size(), 1U);
  EXPECT_EQ(hit_above(script, 0.2F).value().surface, 5);
  EXPECT_FALSE(hit_above(script, 2));
  EXPECT_EQ(hit_above(script, 3.2F).value().surface, 6);
}

TEST(ScriptHulls, TakeALimitAScaleAndAFile) {
  const Script one = played(script_of({hulls_op(1, two_pieces + R"(, "max_hulls": 1, "scale": [2, 2, 2])")}));
  EXPECT_NEAR(hit_above(one, 4).value().point.y, 1.9, 0.01);

  const ScratchFolder folder;
  folder.write("piece.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
  const Script read = played(script_of({hulls_op(1, R"("file": "piece.obj")")}), {}, folder / "a.json");
  EXPECT_NEAR(hit_above(read, 0.2F).value().point.y, 0.7, 0.01);
}

TEST(ScriptHulls, AreRefusedWithThePlaceAndChangeNothing) {
  std::vector<std::string> messages;
  const Script script = played(
      script_of({hulls_op(1, two_pieces + R"(, "max_hulls": 0)"), hulls_op(1, two_pieces + R"(, "surfaces": [1])"),
                 hulls_op(1, R"("vertices": [0,0,0, 1,0,0, 0,1,0], "indices": [0, 1, 9])")}),
      {.on_refusal = [&](std::size_t, const std::string& message) { messages.push_back(message); }});
  EXPECT_THAT(messages, testing::ElementsAre(testing::HasSubstr("script[0].shape.max_hulls: must be"),
                                             testing::HasSubstr("script[1].shape.surfaces: must have"),
                                             testing::HasSubstr("script[2].shape.indices")));
  EXPECT_EQ(script.world().hash(), played(script_of({})).world().hash());
}

}  // namespace
}  // namespace plinth::test
