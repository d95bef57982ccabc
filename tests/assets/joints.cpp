#include "model.hpp"

namespace plinth::test {
namespace {

const std::string pinned = R"({"linearAxes": [0, 1, 2], "min": 0, "max": 0})";
const std::string unturned = R"({"angularAxes": [0, 1, 2], "min": 0, "max": 0})";
const std::string on_rail_y = R"({"linearAxes": [0, 2], "min": 0, "max": 0}, )" + unturned;

std::string limits(const std::string& list) { return R"("limits": [)" + list + "]"; }

/// A ball of 2 kg and 1 kg m2 named "Bob" at the origin, joined to a frame of the world there.
struct Rig {
  Dialect dialect = Dialect::khr;
  std::string rules{};
  std::string motion = R"("gravityFactor": 0)";
  std::string frame = R"("extras": {})";
  /// The joint is on the ball, and its connected node is the world's frame.
  bool reversed = false;
  float scale = 1;

  [[nodiscard]] Imported build() const {
    Model model(dialect);
    model.joints = {"{" + rules + "}"};
    const std::string joint = R"({"joint": 0, "connectedNode": )" + std::string(reversed ? "0}" : "2}");
    const std::string extension = dialect == Dialect::khr
                                      ? R"(, "extensions": {"KHR_physics_rigid_bodies": {"joint": )" + joint + "}}"
                                      : R"(, "extensions": {"OMI_physics_joint": )" + joint + "}";
    model.node("", R"("name": "Pivot", )" + frame + (reversed ? "" : extension));
    model.node(R"("motion": {"mass": 2, "inertiaDiagonal": [1, 1, 1], )" + motion + R"(}, "collider": {)" +
                   model.shape("sphere") + "}",
               R"("name": "Bob", "children": [2])");
    model.node("", frame + (reversed ? extension : ""));
    return Imported(model, {.scale = scale});
  }
};

std::string sliding(const std::string& velocity) { return R"("gravityFactor": 0, "linearVelocity": )" + velocity; }
std::string spinning(const std::string& velocity) { return R"("gravityFactor": 0, "angularVelocity": )" + velocity; }
float angle_about(Vec3 axis, Quat turn) { return 2 * std::atan2(dot(axis, {turn.x, turn.y, turn.z}), turn.w); }

template <class Measure>
float greatest(Imported scene, float seconds, Measure measure) {
  float most = -1e9F;
  for (const BodyRow& row : scene.follow(scene.id("Bob"), seconds)) most = std::max(most, measure(row));
  return most;
}

BodyRow after(float seconds, const Rig& rig) {
  Imported scene = rig.build();
  scene.send(SetBody{.id = scene.id("Bob"), .can_sleep = false});
  scene.run(seconds);
  return scene.at("Bob");
}

class GltfJoints : public testing::TestWithParam<Dialect> {};

TEST_P(GltfJoints, CommonKindsBecomeTheCoresOwn) {
  const std::vector<std::pair<std::string, JointType>> kinds{
      {pinned, JointType::point},
      {pinned + ", " + unturned, JointType::fixed},
      {pinned + R"(, {"angularAxes": [0, 1], "min": 0, "max": 0})", JointType::hinge},
      {on_rail_y, JointType::slider},
      {unturned, JointType::six_axis}};
  for (const auto& [list, type] : kinds) {
    const Imported scene = Rig{GetParam(), limits(list)}.build();
    EXPECT_EQ(scene.joint(scene.level.joint_ids.at("Pivot")).type(), type);
    EXPECT_EQ(scene.level.warnings, no_warnings);
  }
}

TEST_P(GltfJoints, ALinearLimitMeasuresTheConnectedNodeInTheJointsFrame) {
  for (const std::string& others : {unturned, R"({"linearAxes": [1, 2], "min": 0, "max": 0}, )" + unturned}) {
    // The frame's X is the world's -Z.
    Rig rig{GetParam(), limits(R"({"linearAxes": [0], "min": -0.5, "max": 2}, )" + others), sliding("[0, 0, -3]"),
            quarter_turn_y};
    EXPECT_NEAR(after(2, rig).position.z, -2, 0.03);
    rig.reversed = true;
    EXPECT_NEAR(after(2, rig).position.z, -0.5, 0.03);
    rig.scale = 2;
    EXPECT_NEAR(after(2, rig).position.z, -1, 0.05);
  }
}

TEST_P(GltfJoints, AnAbsentEndIsOpen) {
  Rig rig{GetParam(), limits(R"({"linearAxes": [0], "max": 1})"), sliding("[-3, 0, 0]")};
  EXPECT_NEAR(after(2, rig).position.x, -6, 0.03);
  rig.motion = sliding("[3, 0, 0]");
  EXPECT_NEAR(after(2, rig).position.x, 1, 0.03);
}

TEST_P(GltfJoints, AnAngularLimitOnEachAxis) {
  const std::array<Vec3, 3> axes{x_axis, y_axis, z_axis};
  const std::array<std::string, 3> spins{"[2, 0, 0]", "[0, 2, 0]", "[0, 0, 2]"}, others{"[1, 2]", "[0, 2]", "[0, 1]"};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const std::string& linear : {", " + pinned, std::string()}) {
      const std::string list = R"({"angularAxes": [)" + std::to_string(axis) +
                               R"(], "min": -0.2, "max": 2.5}, {"angularAxes": )" + others.at(axis) +
                               R"(, "min": 0, "max": 0})" + linear;
      EXPECT_NEAR(angle_about(axes.at(axis), after(2, {GetParam(), limits(list), spinning(spins.at(axis))}).rotation),
                  2.5, 0.04)
          << list;
    }
  }
}

TEST_P(GltfJoints, AnAngularRangeMayPassHalfATurn) {
  const std::string hinge =
      R"({"angularAxes": [0, 2], "min": 0, "max": 0}, {"angularAxes": [1], "min": -0.5, "max": 4.7})";
  // With its slides free it is a six-axis joint.
  const std::array lists{hinge + ", " + pinned, hinge};
  for (const std::string& list : lists) {
    for (const auto& [spin, stop] : {std::pair{"[0, 2, 0]", 4.7F}, {"[0, -2, 0]", -0.5F}}) {
      const Rig rig{GetParam(), limits(list), spinning(spin)};
      EXPECT_TRUE(is_near(rotate(after(3, rig).rotation, x_axis), rotate(axis_angle(y_axis, stop), x_axis), 0.06F))
          << list;
      EXPECT_EQ(rig.build().level.warnings, no_warnings);
    }
  }
}

TEST_P(GltfJoints, ADriveKeepsItsTargetInARangeThatPassesHalfATurn) {
  const Rig rig{
      GetParam(),
      limits(pinned + R"(, {"angularAxes": [0, 2], "min": 0, "max": 0}, {"angularAxes": [1], "min": 0, "max": 5})") +
          R"(, "drives": [{"type": "angular", "mode": "force", "axis": 1, "positionTarget": 1, "stiffness": 50, "damping": 15}])"};
  EXPECT_NEAR(angle_about(y_axis, after(4, rig).rotation), 1, 0.02);
}

TEST_P(GltfJoints, AnAngularRangeThatCannotBeHeldIsWarnedOf) {
  const auto warnings = [&](const std::string& list) { return Rig{GetParam(), limits(list)}.build().level.warnings; };
  EXPECT_TRUE(warns(warnings(R"({"angularAxes": [1], "min": -10, "max": 10})"), {"Pivot", "no stops"}));
  EXPECT_TRUE(warns(warnings(R"({"angularAxes": [1], "min": 0})"), {"Pivot", "open end"}));
  EXPECT_TRUE(warns(warnings(R"({"angularAxes": [0], "min": 0, "max": 4}, {"angularAxes": [1], "min": 0, "max": 4})"),
                    {"Pivot", "only one axis"}));
  EXPECT_EQ(warnings(R"({"angularAxes": [1], "min": -3.1416, "max": 3.1416})"), no_warnings);
  EXPECT_EQ(warnings(R"({"angularAxes": [1], "min": 1e-7, "max": 0})"), no_warnings);
}

TEST_P(GltfJoints, ADriveKeepsBothItsTargetsAndTheirSigns) {
  const Rig rig{GetParam(), R"("drives": [{"type": "angular", "mode": "force", "axis": 1, "positionTarget": -0.5,
                                          "velocityTarget": 3, "stiffness": 10, "damping": 100}])"};
  const AddJoint joint = rig.build().level.joints.at(0).command;
  const JointAxis& drive = joint.axes.at(0);
  EXPECT_TRUE(is_near(rotate(joint.frame, x_axis), y_axis));
  EXPECT_EQ(std::tuple(drive.axis, drive.drive_position, drive.drive_speed, drive.drive_stiffness, drive.drive_damping),
            std::tuple(Axis::turn_x, -0.5F, 3.0F, 10.0F, 100.0F));
}

TEST_P(GltfJoints, ASoftLimitSagsByWeightOverStiffness) {
  const std::string spring = R"("min": 0, "max": 0, "stiffness": 100, "damping": 20})";
  for (const std::string& list : {R"({"linearAxes": [1], )" + spring, R"({"linearAxes": [0, 1, 2], )" + spring}) {
    EXPECT_NEAR(after(4, {GetParam(), limits(list), R"("gravityFactor": 1)"}).position.y, -2 * gravity / 100, 0.005);
  }
  const std::string stopped = R"({"linearAxes": [1], "min": -0.1}, {"linearAxes": [1], )" + spring;
  EXPECT_NEAR(after(4, {GetParam(), limits(stopped), R"("gravityFactor": 1)"}).position.y, -0.1, 0.005);
}

TEST_P(GltfJoints, ASoftAngularLimitSwingsBack) {
  const Rig rig{GetParam(), limits(pinned + R"(, {"angularAxes": [1], "min": 0, "max": 0, "stiffness": 4})"),
                spinning("[0, 1, 0]")};
  // The amplitude is the speed over the square root of stiffness over inertia.
  EXPECT_NEAR(greatest(rig.build(), 1.5F, [](const BodyRow& row) { return angle_about(y_axis, row.rotation); }), 0.5,
              0.03);
}

TEST_P(GltfJoints, APositionDriveInEachMode) {
  const auto rest = [&](const std::string& mode) {
    const std::string drive =
        R"(, "drives": [{"type": "linear", "axis": 1, "positionTarget": 1, "stiffness": 50, "damping": 15, "mode": ")";
    return after(5, {GetParam(), limits(on_rail_y) + drive + mode + "\"}]", R"("gravityFactor": 1)"}).position.y;
  };
  EXPECT_NEAR(rest("force"), 1 - 2 * gravity / 50, 0.01);
  EXPECT_NEAR(rest("acceleration"), 1 - gravity / 50, 0.01);
}

TEST_P(GltfJoints, AVelocityDriveAndItsMaxForce) {
  const std::string motor =
      limits(pinned + R"(, {"angularAxes": [0, 1], "min": 0, "max": 0})") +
      R"(, "drives": [{"type": "angular", "mode": "force", "axis": 2, "velocityTarget": -3, "damping": 100)";
  EXPECT_TRUE(is_near(after(3, {GetParam(), motor + "}]"}).angular_velocity, {0, 0, -3}, 0.01F));
  EXPECT_TRUE(is_near(after(2, {GetParam(), motor + R"(, "maxForce": 0.5}])"}).angular_velocity, {0, 0, -1}, 0.02F));
}

TEST_P(GltfJoints, ADriveWithNoGainDoesNothing) {
  const Rig rig{GetParam(), R"("drives": [{"type": "linear", "mode": "force", "axis": 0, "positionTarget": 5}])",
                sliding("[1, 0, 0]")};
  EXPECT_NEAR(after(1, rig).position.x, 1, 0.01);
  EXPECT_TRUE(warns(rig.build().level.warnings, {"Pivot", "no force"}));
}

TEST_P(GltfJoints, FramesThatStartApartArePulledTogether) {
  Model model(GetParam());
  model.joints = {"{" + limits(pinned + ", " + unturned) + "}"};
  model.node(R"("motion": {}, "collider": {)" + model.shape("box") + "}",
             R"("name": "Bob", "translation": [0.3, 0, 0], )" + quarter_turn_y);
  model.node("", GetParam() == Dialect::khr
                     ? R"("extensions": {"KHR_physics_rigid_bodies": {"joint": {"joint": 0, "connectedNode": 0}}})"
                     : R"("extensions": {"OMI_physics_joint": {"joint": 0, "connectedNode": 0}})");
  Imported scene(model);
  scene.run(1);
  EXPECT_TRUE(is_near(scene.at("Bob").position, {}, 0.01F));
  EXPECT_NEAR(angle_about(y_axis, scene.at("Bob").rotation), 0, 0.01);
}

INSTANTIATE_TEST_SUITE_P(Both, GltfJoints, testing::Values(Dialect::khr, Dialect::omi),
                         [](const auto& run) { return run.param == Dialect::khr ? "Khr" : "Omi"; });

TEST(GltfRanges, SeveralLinearAxesAreRoundInKhrAndSquareInOmi) {
  const auto reach = [](Dialect dialect, const std::string& list) {
    return greatest(Rig{dialect, limits(list), sliding("[1, 0, 1]")}.build(), 2,
                    [](const BodyRow& row) { return length(row.position); });
  };
  const std::string ball = R"({"linearAxes": [0, 1, 2], "min": -1, "max": 1})";
  EXPECT_NEAR(reach(Dialect::khr, ball), 1, 0.03);
  EXPECT_NEAR(reach(Dialect::omi, ball), std::sqrt(2), 0.03);
  const std::string disc = R"({"linearAxes": [0, 2], "max": 1})";
  EXPECT_NEAR(reach(Dialect::khr, disc + R"(, {"linearAxes": [1], "min": 0, "max": 0})"), 1, 0.03);
  EXPECT_TRUE(warns(Rig{.rules = limits(disc)}.build().level.warnings, {"Pivot", "square"}));
}

TEST(GltfRanges, ASoftRopeStretches) {
  const Rig rig{.rules = limits(R"({"linearAxes": [0, 1, 2], "max": 1, "stiffness": 100, "damping": 20})"),
                .motion = R"("gravityFactor": 1)"};
  EXPECT_NEAR(after(5, rig).position.y, -1 - 2 * gravity / 100, 0.01);
}

TEST(GltfRanges, TwoAngularAxesAreACone) {
  const Rig rig{.rules = limits(pinned + R"(, {"angularAxes": [0, 2], "max": 0.5})"), .motion = spinning("[1, 0, 1]")};
  EXPECT_NEAR(greatest(rig.build(), 2, [](const BodyRow& row) { return std::acos(rotate(row.rotation, y_axis).y); }),
              0.5, 0.03);
  EXPECT_EQ(rig.build().level.warnings, no_warnings);
}

TEST(GltfRanges, ThreeAngularAxesBoundTheTotalAngle) {
  const Rig rig{.rules = limits(R"({"angularAxes": [0, 1, 2], "max": 0.5})"), .motion = spinning("[1, 0, 0]")};
  EXPECT_NEAR(angle_about(x_axis, after(2, rig).rotation), 0.5, 0.03);
  EXPECT_TRUE(warns(rig.build().level.warnings, {"Pivot", "total angle"}));
}

TEST(GltfRanges, AWeakOmiStiffnessIsHard) {
  const Rig rig{Dialect::omi, limits(R"({"linearAxes": [0, 1, 2], "min": 0, "max": 0, "stiffness": 0.3})"),
                R"("gravityFactor": 1)"};
  EXPECT_NEAR(after(1, rig).position.y, 0, 1e-3);
  EXPECT_TRUE(warns(rig.build().level.warnings, {"Pivot", "hard"}));
}

TEST(GltfJointCollision, OnlyTheTwoJoinedBodiesPassThroughEachOther) {
  for (const bool enabled : {false, true}) {
    Model model;
    model.joints = {"{}"};
    const std::string box = R"("collider": {)" + model.shape("box") + "}";
    const std::string jointed_box =
        box + R"(, "joint": {"joint": 0, "connectedNode": 1, "enableCollision": )" + (enabled ? "true}" : "false}");
    model.node(R"("motion": {"gravityFactor": 0, "linearVelocity": [4, 0, 0]}, )" + jointed_box, R"("name": "First")");
    model.node(R"("motion": {"gravityFactor": 0, "mass": 1e9}, )" + box, R"("translation": [2, 0, 0])");
    model.node(R"("motion": {"gravityFactor": 0, "mass": 1e9}, )" + jointed_box, R"("translation": [5, 0, 0])");
    Imported scene(model);
    scene.run(2);
    EXPECT_NEAR(scene.at("First").position.x, enabled ? 1 : 4, 0.05);
  }
}

TEST(GltfJointCollision, AJointThatHoldsNothingIsLeftOut) {
  Model model;
  model.joints = {"{}"};
  model.node(R"("joint": {"joint": 0, "connectedNode": 0})", R"("name": "Idle")");
  EXPECT_TRUE(mentions(model.load().warnings.at(0), {"Idle", "no dynamic body"}));
}

TEST(GltfJointRevisions, OlderFormsHoldTheSame) {
  const std::string spring = R"("linearAxes": [1], "min": 0, "max": 0, "springConstant": 100, "springDamping": 20)";
  // The document's extensions, the ball's, then the joint's.
  const std::vector<std::array<std::string, 3>> revisions{
      {R"("MSFT_physics": {})", R"("MSFT_physics": {"rigidBody": {"mass": 2}})",
       R"("MSFT_physics": {"joint": {"connectedNode": 0, "constraints": [{)" + spring + "}]}}"},
      {R"("MSFT_rigid_bodies": {"physicsJointLimits": [{"limits": [{)" + spring + "}]}]}",
       R"("MSFT_rigid_bodies": {"motion": {"mass": 2}})",
       R"("MSFT_rigid_bodies": {"joint": {"connectedNode": 0, "jointLimits": 0}})"},
      {R"("OMI_physics_joint": {"constraints": [{"linearAxes": [1], "stiffness": 100, "damping": 20}]})",
       R"("OMI_physics_body": {"type": "rigid", "mass": 2})",
       R"("OMI_physics_joint": {"constraints": [0], "nodeA": -1, "nodeB": 0})"}};
  for (const auto& [document, ball, joint] : revisions) {
    Model model;
    model.extensions = document;
    model.node("", R"("name": "Bob", "extensions": {)" + ball + "}");
    model.node("", R"("extensions": {)" + joint + "}");
    Imported scene(model);
    scene.run(3);
    EXPECT_NEAR(scene.at("Bob").position.y, -2 * gravity / 100, 0.01) << joint;
  }
}

}  // namespace
}  // namespace plinth::test
