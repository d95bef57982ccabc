// Skins as skeletons.
#include "model.hpp"

namespace plinth::test {
namespace {

/// An arm in centimetres, under an armature that scales it to metres and turns it. A node that is no joint lies between
/// its two joints, and the skin lists the child first. Its one triangle has two corners on the forearm.
struct Arm : Model {
  explicit Arm(const std::string& joint_list = "3, 1") {
    node("", R"("scale": [0.01, 0.01, 0.01], "children": [1], )" + quarter_turn_y);
    node("", R"("name": "Upper", "translation": [0, 100, 0], "children": [2])");
    node("", R"("translation": [10, 0, 0], "children": [3])");
    node("", R"("name": "Fore", "translation": [20, 0, 0])");
    node("", R"("name": "Sleeve", "mesh": 0, "skin": 0)");
    const auto bind = [](float x) { return std::vector<float>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -100, 0, 1}; };
    std::vector<float> binds = bind(30);
    for (const float number : bind(0)) binds.push_back(number);
    extra = R"("skins": [{"name": "Arm", "joints": [)" + joint_list + R"(], "inverseBindMatrices": )" +
            std::to_string(floats(binds, "MAT4", 16)) + "}]";
    floats({5, 104, 0, 40, 100, 3, 50, 100, 0}, "VEC3", 3);
    floats({0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}, "VEC4", 4);
    floats({0.1F, 0.9F, 0, 0, 0.6F, 0.4F, 0, 0, 1, 0, 0, 0}, "VEC4", 4);
    primitive(R"("attributes": {"POSITION": 1, "JOINTS_0": 2, "WEIGHTS_0": 3})");
  }
};

TEST(Skins, ScaleAndNodesBetweenJointsGoIntoTheBones) {
  const Skin skin = load_skin(Arm().save(), {}, {.scale = 2});
  EXPECT_EQ(skin.names, (std::vector<std::string>{"Fore", "Upper"}));
  EXPECT_EQ(skin.nodes, (std::vector<std::uint32_t>{3, 1}));
  EXPECT_EQ(skin.warnings, no_warnings);
  const Bone &fore = skin.skeleton.bones.at(0), &upper = skin.skeleton.bones.at(1);
  EXPECT_FALSE(upper.parent);
  EXPECT_EQ(fore.parent, 1U);
  EXPECT_TRUE(is_near(upper.position, {0, 2, 0}));
  EXPECT_TRUE(is_near(Pose{upper.position, upper.rotation} * fore.position, {0, 2, -0.6F}));
  ASSERT_EQ(upper.vertices.size(), 1U);
  ASSERT_EQ(fore.vertices.size(), 2U);
  EXPECT_TRUE(is_near(upper.vertices[0], {0.1F, 0.08F, 0}));
  EXPECT_TRUE(is_near(fore.vertices[0], {0.2F, 0, 0.06F}));
}

TEST(Skins, ASkinIsFoundByItsNameOrItsNodes) {
  const Arm arm;
  for (const std::string_view name : {"Arm", "Sleeve"}) EXPECT_EQ(load_skin(arm.save(), name).nodes.size(), 2U);
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = load_skin(arm.save(), "Leg"); }), {"model.glb", "\"Leg\""}));
}

TEST(Skins, ABadSkinIsRefusedWithItsPlace) {
  const auto refusal = [](const Model& model) { return error_of([&] { std::ignore = load_skin(model.save()); }); };
  EXPECT_TRUE(mentions(refusal(Model()), {"has no skin"}));
  EXPECT_TRUE(mentions(refusal(Arm("")), {"skins[0].joints", "from 1"}));
  EXPECT_TRUE(mentions(refusal(Arm("1, 1")), {"skins[0].joints[1]", "repeats"}));
  EXPECT_TRUE(mentions(refusal(Arm("1, 9")), {"skins[0].joints[1]", "out of range"}));
  EXPECT_TRUE(mentions(refusal(Arm("1")), {"a joint that its skin does not have"}));
}

}  // namespace
}  // namespace plinth::test
