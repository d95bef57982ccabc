#include "model.hpp"

namespace plinth::test {
namespace {

constexpr Dialect khr = Dialect::khr, omi = Dialect::omi;

std::string trigger(const std::string& members) { return R"("trigger": {)" + members + "}"; }
std::string motion(const std::string& members) { return R"("motion": {)" + members + "}"; }

/// A 1 m cube named "Body".
Imported moving_cube(Dialect dialect, const std::string& members, const std::string& more = R"("extras": {})",
                     const ImportOptions& options = {}) {
  Model model(dialect);
  model.node(motion(members) + ", " + collider(model.shape("box")), R"("name": "Body", )" + more);
  return Imported(model, options);
}

/// A static shape named "Body".
Imported lone_shape(Dialect dialect, const std::string& type, const std::string& sizes,
                    const std::string& scale = "[1, 1, 1]") {
  Model model(dialect);
  model.mesh(cube_mesh());
  model.node(collider(model.shape(type, sizes)), R"("name": "Body", "scale": )" + scale);
  return Imported(model);
}

Vec3 spin_after_twist(Imported& scene) {
  scene.send(ApplyImpulse{.id = scene.id("Body"), .angular_impulse = {1, 1, 1}});
  return scene.at("Body").angular_velocity;
}

TEST(GltfShapes, SizesAndDefaults) {
  const std::vector<std::tuple<Dialect, std::string, std::string, Vec3>> cases{
      {khr, "box", "", {0.5F, 0.5F, 0.5F}},
      {khr, "box", R"("size": [2, 4, 6])", {1, 2, 3}},
      {khr, "sphere", "", {0.5F, 0.5F, 0.5F}},
      {khr, "sphere", R"("radius": 2)", {2, 2, 2}},
      {khr, "capsule", "", {0.25F, 0.5F, 0.25F}},
      {khr, "capsule", R"("height": 2, "radiusTop": 1, "radiusBottom": 1)", {1, 2, 1}},
      {khr, "cylinder", "", {0.25F, 0.25F, 0.25F}},
      {khr, "cylinder", R"("height": 2, "radiusTop": 3, "radiusBottom": 3)", {3, 1, 3}},
      {omi, "box", R"("size": [2, 4, 6])", {1, 2, 3}},
      {omi, "sphere", "", {0.5F, 0.5F, 0.5F}},
      {omi, "capsule", "", {0.5F, 1, 0.5F}},
      {omi, "capsule", R"("height": 3, "radiusTop": 0.5, "radiusBottom": 0.5)", {0.5F, 2, 0.5F}},
      {omi, "capsule", R"("height": 3, "radius": 0.5)", {0.5F, 1.5F, 0.5F}},
      {omi, "cylinder", "", {0.5F, 1, 0.5F}},
      {omi, "cylinder", R"("height": 3, "radius": 2)", {2, 1.5F, 2}},
      {omi, "convex", R"("mesh": 0)", {0.5F, 0.5F, 0.5F}},
      {omi, "trimesh", R"("mesh": 0)", {0.5F, 0.5F, 0.5F}}};
  for (const auto& [dialect, type, sizes, corner] : cases) {
    const Imported scene = lone_shape(dialect, type, sizes);
    EXPECT_TRUE(is_near(scene.bounds("Body").max, corner, 1e-3F)) << type << sizes;
    EXPECT_EQ(scene.level.warnings, no_warnings);
  }
}

TEST(GltfShapes, ConesAndTaperedCapsulesStandUpEvenWhenMirrored) {
  for (const std::string scale : {"[1, 1, 1]", "[1, -1, 1]"}) {
    const Imported cone = lone_shape(khr, "cylinder", R"("height": 2, "radiusTop": 0, "radiusBottom": 1)", scale);
    EXPECT_NEAR(cone.top(0.5F), 0, 0.01);
    const Imported capsule = lone_shape(khr, "capsule", R"("height": 2, "radiusTop": 0.25, "radiusBottom": 1)", scale);
    EXPECT_NEAR(capsule.top(), 1.25, 0.01);
  }
}

TEST(GltfShapes, Planes) {
  const Ray from_below{{0.2F, -1, 0.3F}, {0, 1, 0}};
  EXPECT_NEAR(lone_shape(khr, "plane", "").top(5000, -5000), 0, 1e-3);
  const Imported sized = lone_shape(khr, "plane", R"("sizeX": 2, "sizeZ": 8)", "[-2, 1, 1]");
  EXPECT_NEAR(sized.top(1.9F, 3.9F), 0, 1e-3);
  EXPECT_TRUE(std::isnan(sized.top(2.1F, 0)));
  EXPECT_FALSE(sized.world.raycast(from_below));
  const Imported both = lone_shape(khr, "plane", R"("sizeX": 2, "sizeZ": 2, "doubleSided": true)");
  EXPECT_TRUE(both.world.raycast(from_below));
  EXPECT_NEAR(both.top(0.2F, 0.3F), 0, 1e-3);
  EXPECT_TRUE(warns(lone_shape(khr, "plane", R"("sizeX": 2)").level.warnings, {"Body", "ends 1 km"}));
}

TEST(GltfShapes, ScaleCountsByItsSize) {
  EXPECT_TRUE(is_near(lone_shape(khr, "box", "", "[1, -2, 3]").bounds("Body").max, {0.5F, 1, 1.5F}));
  EXPECT_EQ(lone_shape(khr, "cylinder", "", "[2, 8, 2]").level.warnings, no_warnings);
  const Imported gone = lone_shape(khr, "box", "", "[0, 0, 0]");
  EXPECT_TRUE(gone.level.bodies.empty());
  EXPECT_TRUE(mentions(gone.level.warnings.at(0), {"Body", "scale of 0"}));
}

TEST(GltfShapes, WhatCannotBeExactGetsOneWarning) {
  const Imported egg = lone_shape(khr, "sphere", "", "[1, 4, 1]");
  EXPECT_NEAR(egg.top(), 2, 0.02);
  EXPECT_TRUE(warns(egg.level.warnings, {"model.glb", "nodes[0] \"Body\"", "uneven"}));
  EXPECT_TRUE(warns(lone_shape(khr, "sphere", "", "[1, 1.02, 1]").level.warnings, {"the mean"}));
  EXPECT_TRUE(warns(lone_shape(omi, "cylinder", "", "[1, 1, 2]").level.warnings, {"hull"}));
  EXPECT_TRUE(warns(lone_shape(khr, "box", R"("size": [1, 0, 1])").level.warnings, {"no volume"}));
  EXPECT_TRUE(warns(lone_shape(khr, "sphere", R"("raduis": 2)").level.warnings, {"shapes[0]", "raduis"}));
}

TEST(GltfShapes, GeometryNamesANodeWithItsChildrenOrAMesh) {
  Model model;
  model.mesh(cube_mesh());
  model.node(collider(R"("geometry": {"node": 3})"));
  model.node(collider(R"("geometry": {"node": 3, "convexHull": true})"), R"("translation": [0, 0, 10])");
  model.node(collider(R"("geometry": {"mesh": 0})"), R"("translation": [0, 0, 20], "scale": [4, 4, 4])");
  model.node("", R"("mesh": 0, "children": [4])");
  model.node("", R"("mesh": 0, "translation": [4, 0, 0])");
  model.extra = R"("scenes": [{"nodes": [0, 1, 2]}])";
  const Imported scene(model);
  EXPECT_NEAR(scene.top(4, 0), 0.5, 1e-3);
  EXPECT_TRUE(std::isnan(scene.top(2, 0)));
  EXPECT_NEAR(scene.top(2, 10), 0.5, 1e-3);
  EXPECT_NEAR(scene.top(0, 20), 2, 1e-3);
}

TEST(GltfShapes, ADynamicMeshBecomesItsHullEvenWhenFlat) {
  for (const Mesh& mesh : {cube_mesh(), grid(1, 1)}) {
    Model model;
    model.mesh(mesh);
    model.node(motion("") + ", " + collider(R"("geometry": {"node": 0})"), R"("name": "Body", "mesh": 0)");
    Imported scene(model);
    scene.run(1);
    EXPECT_LT(scene.at("Body").position.y, -4);
    EXPECT_TRUE(mentions(scene.level.warnings.at(0), {"Body", "convex hull"}));
  }
}

TEST(GltfMotion, Kinds) {
  EXPECT_EQ(moving_cube(khr, "").body("Body").type, BodyType::dynamic);
  EXPECT_EQ(moving_cube(khr, R"("isKinematic": true)").body("Body").type, kinematic);
  EXPECT_EQ(moving_cube(omi, "").body("Body").type, BodyType::dynamic);
  EXPECT_EQ(moving_cube(omi, R"("type": "kinematic")").body("Body").type, kinematic);
  EXPECT_EQ(moving_cube(omi, R"("type": "static")").body("Body").type, fixed);
}

TEST(GltfMotion, Mass) {
  const auto mass = [](const Imported& scene) { return scene.world.inspect(scene.id("Body"))->mass; };
  EXPECT_NEAR(mass(moving_cube(khr, "")), 1000, 0.1);
  EXPECT_EQ(mass(moving_cube(omi, "")), 1);
  EXPECT_EQ(mass(moving_cube(khr, R"("mass": 7)")), 7);
  EXPECT_EQ(mass(moving_cube(omi, R"("mass": 7)")), 7);
}

TEST(GltfMotion, InfiniteMassTurnsInPlace) {
  Imported wheel = moving_cube(khr, R"("mass": 0, "inertiaDiagonal": [0, 2, 0])");
  EXPECT_TRUE(is_near(spin_after_twist(wheel), {0, 0.5F, 0}));
  wheel.run(1);
  EXPECT_TRUE(is_near(wheel.at("Body").position, {}));
  EXPECT_EQ(moving_cube(khr, R"("mass": 0, "inertiaDiagonal": [0, 0, 0])").body("Body").type, kinematic);
}

TEST(GltfMotion, InertiaAndItsOrientation) {
  for (const Dialect dialect : {khr, omi}) {
    Imported scene =
        moving_cube(dialect, R"("inertiaDiagonal": [1, 2, 4], "inertiaOrientation": [0, 0.70710678, 0, 0.70710678])");
    EXPECT_TRUE(is_near(spin_after_twist(scene), {0.25F, 0.5F, 1}));
  }
  Imported infinite = moving_cube(khr, R"("inertiaDiagonal": [0, 0, 0])");
  EXPECT_TRUE(is_near(spin_after_twist(infinite), {}));
  Imported computed = moving_cube(omi, R"("inertiaDiagonal": [0, 0, 0])");
  EXPECT_TRUE(is_near(spin_after_twist(computed), {6, 6, 6}, 0.01F));
  Imported partly = moving_cube(omi, R"("inertiaDiagonal": [0, 1, 0])");
  EXPECT_TRUE(is_near(spin_after_twist(partly), {6, 1, 6}, 0.01F));
}

TEST(GltfMotion, CentreOfMass) {
  EXPECT_FALSE(moving_cube(khr, "").body("Body").center_of_mass);
  EXPECT_EQ(moving_cube(omi, "").body("Body").center_of_mass, Vec3{});
  for (const Dialect dialect : {khr, omi}) {
    EXPECT_EQ(
        moving_cube(dialect, R"("centerOfMass": [1, 0, 0])", R"("scale": [-2, 2, 2])").body("Body").center_of_mass,
        (Vec3{-2, 0, 0}));
  }
}

TEST(GltfMotion, VelocitiesAreInNodeSpaceForKhrAndWorldSpaceForOmi) {
  const std::string velocities = R"("linearVelocity": [1, 0, 0], "angularVelocity": [0, 0, 2])";
  const BodyRow turned = moving_cube(khr, velocities, quarter_turn_y).at("Body");
  EXPECT_TRUE(is_near(turned.linear_velocity, {0, 0, -1}));
  EXPECT_TRUE(is_near(turned.angular_velocity, {2, 0, 0}));
  const BodyRow plain = moving_cube(omi, velocities, quarter_turn_y).at("Body");
  EXPECT_TRUE(is_near(plain.linear_velocity, {1, 0, 0}));
  EXPECT_TRUE(is_near(plain.angular_velocity, {0, 0, 2}));
}

TEST(GltfMotion, GravityFactor) {
  for (const Dialect dialect : {khr, omi}) {
    Imported scene = moving_cube(dialect, R"("gravityFactor": -0.5)");
    scene.run(1);
    EXPECT_NEAR(scene.at("Body").linear_velocity.y, gravity / 2, 0.01);
  }
}

TEST(GltfMotion, ImportScaleAndFirstId) {
  const Imported scene =
      moving_cube(khr, R"("mass": 3, "linearVelocity": [100, 0, 0], "inertiaDiagonal": [1e4, 1e4, 1e4])",
                  R"("translation": [0, 500, 0], "scale": [100, 100, 100])", {.first_id = 40, .scale = 0.01F});
  EXPECT_EQ(scene.id("Body"), BodyId{40});
  EXPECT_NEAR(scene.top(), 5.5, 1e-3);
  EXPECT_TRUE(is_near(scene.at("Body").linear_velocity, {1, 0, 0}));
  EXPECT_TRUE(is_near(*scene.body("Body").inertia, {1, 1, 1}));
}

TEST(GltfMotion, ABodyNeedsNoCollider) {
  Model model;
  model.node(motion(R"("mass": 2)"), R"("name": "Body")");
  Imported scene(model);
  scene.run(1);
  EXPECT_NEAR(scene.at("Body").linear_velocity.y, -gravity, 0.01);
}

TEST(GltfMotion, AnimationOverridesSimulation) {
  Model model;
  model.node(motion("") + ", " + collider(model.shape("box")), R"("name": "Lift")");
  model.extra = R"("animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])";
  const Imported scene(model);
  EXPECT_EQ(scene.body("Lift").type, kinematic);
  EXPECT_TRUE(warns(scene.level.warnings, {"Lift", "animated"}));
}

class GltfFamily : public testing::TestWithParam<Dialect> {
 protected:
  /// Slabs side by side in one kinematic body, 4 m apart along X, with their tops at y = 0.
  void add_slabs(const std::vector<std::string>& members) {
    std::string children;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const int child = model.node(collider(model.shape("box", R"("size": [4, 1, 40])") + ", " + members[i]),
                                   R"("translation": [)" + std::to_string(4 * i) + ", -0.5, 0]");
      children += (i == 0 ? "" : ", ") + std::to_string(child);
    }
    model.node(motion(GetParam() == khr ? R"("isKinematic": true)" : R"("type": "kinematic")"),
               R"("children": [)" + children + "]");
  }

  void add_prop(const std::string& name, const std::string& type, Vec3 at, const std::string& members,
                const std::string& moves = {}) {
    model.node(motion(moves) + ", " + collider(model.shape(type) + ", " + members),
               R"("name": ")" + name + R"(", "translation": [)" + std::to_string(at.x) + ", " + std::to_string(at.y) +
                   ", " + std::to_string(at.z) + "]");
  }

  Model model{GetParam()};
};

TEST_P(GltfFamily, CollidersJoinTheNearestMotionAboveThem) {
  const std::string box = collider(model.shape("box"));
  model.node(motion(""), R"("name": "Cart", "children": [1], "translation": [0, 5, 0], )" + quarter_turn_y);
  model.node("", R"("children": [2, 3, 4], "translation": [2, 0, 0], "scale": [2, 2, 2])");
  model.node(box, R"("name": "Left")");
  model.node(box, R"("translation": [2, 1, 0])");
  model.node(motion("") + ", " + box, R"("name": "Rider", "translation": [0, 0, 5])");
  model.node(box, R"("name": "Rock", "translation": [30, 0, 0])");
  const Imported scene(model);
  ASSERT_EQ(scene.level.bodies.size(), 3U);
  EXPECT_EQ(scene.id("Left"), scene.id("Cart"));
  EXPECT_NEAR(scene.top(0, -2), 6, 1e-3);
  EXPECT_NEAR(scene.top(0, -6), 8, 1e-3);
  EXPECT_TRUE(is_near(scene.at("Rider").position, {10, 5, -2}));
  EXPECT_EQ(scene.body("Rock").type, fixed);
}

TEST_P(GltfFamily, MaterialValuesAndDefaults) {
  model.materials = {"{}", R"({"staticFriction": 0.9, "dynamicFriction": 0.2, "restitution": 0.3,
                               "frictionCombine": "minimum", "restitutionCombine": "multiply"})"};
  add_prop("Plain", "box", {}, R"("physicsMaterial": 0)");
  add_prop("Special", "box", {5, 0, 0}, R"("physicsMaterial": 1)");
  const Imported scene(model);
  const AddBody &plain = scene.body("Plain"), &special = scene.body("Special");
  const Combine usual = GetParam() == khr ? Combine::automatic : Combine::average;
  EXPECT_EQ(std::tuple(plain.friction, plain.restitution, plain.friction_combine, plain.restitution_combine),
            std::tuple(0.6F, 0.0F, usual, usual));
  EXPECT_EQ(std::tuple(*special.static_friction, special.friction, special.restitution, special.friction_combine,
                       special.restitution_combine),
            std::tuple(0.9F, 0.2F, 0.3F, Combine::minimum, Combine::multiply));
}

TEST_P(GltfFamily, MaterialsDifferWithinOneBody) {
  model.materials = {
      R"({"staticFriction": 0, "dynamicFriction": 0, "frictionCombine": "minimum"})",
      R"({"staticFriction": 1, "dynamicFriction": 1, "restitution": 0.8, "restitutionCombine": "maximum"})"};
  add_slabs({R"("physicsMaterial": 0)", R"("physicsMaterial": 1)"});
  add_prop("OnIce", "box", {0, 0.5F, 0}, R"("extras": {})", R"("linearVelocity": [0, 0, 3])");
  add_prop("OnRubber", "box", {4, 0.5F, 0}, R"("extras": {})", R"("linearVelocity": [0, 0, 3])");
  add_prop("Ball", "sphere", {4, 0.6F, -10}, R"("extras": {})", R"("linearVelocity": [0, -10, 0], "gravityFactor": 0)");
  Imported scene(model);
  scene.run(1);
  EXPECT_NEAR(scene.at("OnIce").linear_velocity.z, 3, 0.01);
  EXPECT_NEAR(scene.at("OnRubber").linear_velocity.z, 0, 0.01);
  EXPECT_NEAR(scene.at("Ball").linear_velocity.y, 8, 0.1);
}

TEST_P(GltfFamily, FiltersDifferWithinOneBodyAndBothSidesMustAgree) {
  model.filters = {R"({"collisionSystems": ["floor"], "collideWithSystems": ["red"]})",
                   R"({"collisionSystems": ["floor"], "notCollideWithSystems": ["red"]})",
                   R"({"collisionSystems": ["red"]})",
                   R"({"collisionSystems": ["blue"]})",
                   R"({"collisionSystems": ["red", "blue"]})",
                   R"({"collisionSystems": ["red"], "notCollideWithSystems": ["floor"]})",
                   "{}"};
  add_slabs({R"("collisionFilter": 0)", R"("collisionFilter": 1)"});
  const std::vector<std::array<bool, 2>> held{
      {true, false}, {false, true}, {true, false}, {false, false}, {false, true}};
  const auto name = [](int filter, int slab) { return std::to_string(filter) + " on " + std::to_string(slab); };
  for (int i = 0; i < 10; ++i) {
    add_prop(name(i / 2, i % 2), "sphere", {real(i % 2 * 4), 0.5F, real(i / 2 * 2)},
             R"("collisionFilter": )" + std::to_string(i / 2 + 2));
  }
  Imported scene(model);
  scene.run(1);
  for (int i = 0; i < 10; ++i)
    EXPECT_EQ(scene.at(name(i / 2, i % 2)).position.y > 0, held[i / 2][i % 2]) << name(i / 2, i % 2);
  EXPECT_EQ(scene.level.layers.at("blue"), scene.body("1 on 0").layer);
  EXPECT_EQ(scene.level.warnings, no_warnings);
}

TEST_P(GltfFamily, SystemsThatNoFilterTellsApartShareALayerWhenThereAreTooMany) {
  for (int i = 0; i < 40; ++i) model.filters.push_back(R"({"collisionSystems": ["s)" + std::to_string(i) + "\"]}");
  model.filters.emplace_back(R"({"notCollideWithSystems": ["s39"]})");
  add_slabs({R"("collisionFilter": 40)"});
  add_prop("Held", "sphere", {0, 0.5F, 0}, R"("collisionFilter": 38)");
  add_prop("Lost", "sphere", {0, 0.5F, 5}, R"("collisionFilter": 39)");
  Imported scene(model);
  scene.run(1);
  EXPECT_GT(scene.at("Held").position.y, 0);
  EXPECT_LT(scene.at("Lost").position.y, 0);
  EXPECT_EQ(scene.level.warnings, no_warnings);
}

TEST_P(GltfFamily, ACompoundTriggerReportsOnceAndStopsNothing) {
  model.filters = {R"({"notCollideWithSystems": ["ghost"]})", R"({"collisionSystems": ["ghost"]})"};
  const std::string part = trigger(model.shape("box", R"("size": [6, 1, 6])"));
  model.node(trigger(R"("nodes": [1, 2], "collisionFilter": 0)"), R"("name": "Zone", "children": [1, 2, 3])");
  model.node(part);
  model.node(part, R"("translation": [0, -1, 0])");
  model.node(part, R"("name": "Apart", "translation": [20, 0, 0])");
  add_prop("Ball", "sphere", {0, 2, 0}, R"("extras": {})");
  add_prop("Ghost", "sphere", {2, 2, 0}, R"("collisionFilter": 1)");
  Imported scene(model);
  scene.run(1.5F);
  EXPECT_EQ(scene.take_events(), "sensor-enter 1 3, sensor-exit 1 3");
  EXPECT_EQ(scene.id("Apart"), BodyId{2});
  EXPECT_NEAR(scene.at("Ball").linear_velocity.y, -1.5 * gravity, 0.01);
}

TEST_P(GltfFamily, ATriggerRidesOnItsBody) {
  model.node(trigger(model.shape("sphere")), R"("name": "Nose", "translation": [2, 0, 0])");
  model.node(motion(R"("gravityFactor": 0, "linearVelocity": [3, 0, 0])") + ", " + collider(model.shape("box")),
             R"("children": [0])");
  add_prop("Post", "sphere", {5, 0, 0}, R"("extras": {})", R"("gravityFactor": 0)");
  Imported scene(model);
  scene.run(1);
  EXPECT_EQ(scene.take_events(), "sensor-enter 1 3");
  EXPECT_NEAR(scene.at("Nose").position.x, 5, 0.06);
}

INSTANTIATE_TEST_SUITE_P(Both, GltfFamily, testing::Values(khr, omi),
                         [](const auto& run) { return run.param == khr ? "Khr" : "Omi"; });

TEST(GltfGroups, OmiCollidersAndTriggersWithoutAShapeGatherTheirDescendants) {
  Model model(omi);
  const std::string box = model.shape("box");
  model.node(collider(R"("shape": -1)"), R"("name": "Wall", "children": [1, 2])");
  model.node(collider(box));
  model.node(collider(box), R"("name": "Brick", "translation": [3, 0, 0])");
  model.node(trigger(""), R"("name": "Area", "children": [4, 5])");
  model.node(trigger(box));
  model.node(trigger(box), R"("name": "Corner", "translation": [3, 0, 0])");
  const Imported scene(model);
  EXPECT_EQ(scene.level.bodies.size(), 2U);
  EXPECT_EQ(scene.id("Brick"), scene.id("Wall"));
  EXPECT_EQ(scene.id("Corner"), scene.id("Area"));
  EXPECT_TRUE(scene.body("Area").sensor);
}

TEST(GltfRevisions, EachGivesTheSameBody) {
  const std::string capsule =
      R"([{"type": "capsule", "capsule": {"height": 1, "radiusTop": 0.5, "radiusBottom": 0.5}}])";
  const std::string heavy = R"({"motion": {"mass": 5}, "collider": )";
  // The document's extensions, then the node's.
  const std::vector<std::pair<std::string, std::string>> revisions{
      {R"("MSFT_physics": {})",
       R"("MSFT_physics": {"rigidBody": {"mass": 5}, "collider": {"capsule": {"height": 1, "radius": 0.5}}})"},
      {R"("MSFT_collision_primitives": {"colliders": )" + capsule + "}",
       R"("MSFT_rigid_bodies": )" + heavy + R"({"collider": 0}})"},
      {R"("KHR_collision_shapes": {"shapes": )" + capsule + "}",
       R"("KHR_rigid_bodies": )" + heavy + R"({"shape": 0}})"},
      {R"("KHR_collision_shapes": {"shapes": [{"type": "mesh", "mesh": {"mesh": 0, "convexHull": true}}]})",
       R"("KHR_physics_rigid_bodies": )" + heavy + R"({"shape": 0}})"},
      {R"("KHR_collision_shapes": {"shapes": [{"type": "mesh", "mesh": {"mesh": 0},
                                               "extensions": {"KHR_physics_rigid_bodies": {"convexHull": true}}}]})",
       R"("KHR_physics_rigid_bodies": )" + heavy + R"({"shape": 0}})"},
      {"", R"("KHR_physics_rigid_bodies": )" + heavy + R"({"geometry": {"mesh": 0, "convexHull": true}}})"},
      {"", R"("KHR_physics_rigid_bodies": )" + heavy + R"({"geometry": {"shape": 0}}})"},
      {R"("OMI_collider": {"colliders": [{"type": "capsule", "height": 2, "radius": 0.5}]})",
       R"("OMI_physics_body": {"type": "rigid", "mass": 5}, "OMI_collider": {"collider": 0})"},
      {R"("OMI_physics_shape": {"shapes": [{"type": "capsule", "capsule": {"height": 2, "radius": 0.5}}]})",
       R"("OMI_physics_body": {"type": "vehicle", "mass": 5}, "OMI_physics_shape": {"shape": 0})"}};
  for (const auto& [document, node] : revisions) {
    SCOPED_TRACE(node);
    Model model;
    Mesh tall = cube_mesh();
    for (Vec3& vertex : tall.vertices) vertex.y *= 2;
    model.mesh(tall);
    model.extensions = document;
    model.extra = R"("shapes": )" + capsule;
    model.node("", R"("name": "Body", "extensions": {)" + node + "}");
    const Imported scene(model);
    EXPECT_NEAR(scene.top(), 1, 1e-3);
    EXPECT_EQ(scene.world.inspect(scene.id("Body"))->mass, 5);
    EXPECT_EQ(scene.level.warnings, no_warnings);
  }
}

TEST(GltfRevisions, EarlyOmiTriggers) {
  Model model;
  model.extensions = R"("OMI_collider": {"colliders": [{"type": "box"}, {"type": "box", "isTrigger": true}]})";
  model.node("", R"("name": "Area", "children": [1], "extensions": {"OMI_physics_body": {"type": "trigger"}})");
  model.node("", R"("extensions": {"OMI_collider": {"collider": 0}})");
  model.node("", R"("name": "Flagged", "extensions": {"OMI_collider": {"collider": 1}})");
  const Imported scene(model);
  EXPECT_EQ(scene.level.bodies.size(), 2U);
  EXPECT_TRUE(scene.body("Area").sensor && scene.body("Flagged").sensor);
}

}  // namespace
}  // namespace plinth::test
