#include <algorithm>
#include <cstdio>

#include "model.hpp"

namespace plinth::test {
namespace {

struct Report {
  int status = 0;
  std::string text{};
  std::vector<std::string> warnings{};
};

Report inspect(const std::filesystem::path& file) {
  Report report;
  const std::string command = "'" PLINTH_TOOL "' inspect '" + file.string() + "' 2>&1";
  std::FILE* pipe = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor): the tool under test
  for (std::array<char, 1024> line{}; std::fgets(line.data(), line.size(), pipe) != nullptr;) {
    report.text += line.data();
    if (std::string_view(line.data()).starts_with("warning: ")) report.warnings.emplace_back(line.data());
  }
  const int ending = pclose(pipe);
  report.status = WEXITSTATUS(ending);
  return report;
}

Mesh flipped(Mesh mesh) {
  std::ranges::reverse(mesh.indices);
  return mesh;
}

Report inspect_meshes(const std::vector<std::pair<Mesh, std::string>>& nodes) {
  Model model;
  for (const auto& [mesh, more] : nodes) model.node("", more + R"(, "mesh": )" + std::to_string(model.mesh(mesh)));
  return inspect(model.save());
}

TEST(Inspect, ListsBodiesShapesJointsTrianglesAndBounds) {
  Model model;
  model.mesh(grid(2, 1));
  model.joints = {R"({"limits": [{"linearAxes": [0, 1, 2], "max": 0}]})"};
  model.node(R"("collider": {"geometry": {"mesh": 0}}, "joint": {"joint": 0, "connectedNode": 1})",
             R"("name": "Floor")");
  model.node(R"("motion": {"mass": 3}, "collider": {)" + model.shape("box") + "}",
             R"("name": "Crate", "translation": [0, 0.5, 0])");
  const Report report = inspect(model.save());
  EXPECT_EQ(report.status, 0);
  EXPECT_TRUE(mentions(report.text, {"2 (1 dynamic, 1 static)", "2 (1 box, 1 mesh)", "1 (1 point)", "triangles  32",
                                     "[-2, 0, -2] to [2, 1, 2]", "body 2 (Crate): dynamic box at [0, 0.5, 0], 3 kg",
                                     "point between 2 (Crate) and 1 (Floor)"}));
  EXPECT_EQ(report.warnings, no_warnings);
}

TEST(Inspect, AFloorFacingDownIsNotACeilingOrAnUnderside) {
  const std::string floor = R"("name": "Floor")", slab = R"("name": "Slab", "scale": [8, 0.3, 8])";
  EXPECT_TRUE(warns(inspect_meshes({{flipped(grid(2, 1)), floor}}).warnings, {"Floor", "16 m2", "face down"}));
  EXPECT_TRUE(warns(inspect_meshes({{flipped(cube_mesh()), slab}}).warnings, {"Slab", "face down"}));
  EXPECT_EQ(inspect_meshes({{cube_mesh(), slab}}).warnings, no_warnings);
  EXPECT_EQ(inspect_meshes({{grid(2, 1), floor}, {flipped(grid(2, 1)), R"("translation": [0, 3, 0])"}}).warnings,
            no_warnings);
}

TEST(Inspect, ScaleAndDistance) {
  EXPECT_TRUE(warns(inspect_meshes({{cube_mesh(), R"("scale": [80, 200, 80])"}}).warnings, {"far from metres"}));
  EXPECT_TRUE(warns(inspect_meshes({{cube_mesh(), R"("scale": [0.01, 0.02, 0.01])"}}).warnings, {"far from metres"}));
  EXPECT_EQ(inspect_meshes({{cube_mesh(), R"("scale": [4000, 30, 4000])"}}).warnings, no_warnings);
  EXPECT_TRUE(warns(inspect_meshes({{cube_mesh(), R"("name": "Hut", "translation": [5000, 0, 0])"}}).warnings,
                    {"Hut", "5.0 km"}));
}

TEST(Inspect, ShadowedCollidersAndOverlaps) {
  const auto beside_a_wall = [](const std::string& motion, const std::string& transform) {
    Model model;
    const std::string box = R"("collider": {)" + model.shape("box") + "}";
    model.node(box, R"("name": "Wall")");
    model.node(motion + box, R"("name": "Other", )" + transform);
    return inspect(model.save()).warnings;
  };
  EXPECT_TRUE(warns(beside_a_wall("", R"("scale": [1, 1, 1])"), {"Other", "shadowed", "same place", "Wall"}));
  EXPECT_TRUE(warns(beside_a_wall("", R"("scale": [0.5, 0.5, 0.5])"), {"Other", "shadowed", "inside", "Wall"}));
  EXPECT_EQ(beside_a_wall("", R"("translation": [0.7, 0, 0])"), no_warnings);
  EXPECT_TRUE(warns(beside_a_wall(R"("motion": {}, )", R"("translation": [0.7, 0, 0])"),
                    {"Wall", "Other", "overlapping by 0.30 m"}));
}

TEST(Inspect, AnEntityWithTwoColliders) {
  const ScratchFolder folder;
  const auto file = folder.write("scene.json", R"({"plinth": 1, "script": [],
      "entities": {"barrel": {"rigid-body": {}, "box-collider": {}, "sphere-collider": {}}}})");
  const Report report = inspect(file);
  EXPECT_TRUE(warns(report.warnings, {"barrel", "sphere-collider is shadowed by its box-collider"})) << report.text;
}

TEST(Inspect, ACylinderIsShadowedByAnyOtherCollider) {
  const ScratchFolder folder;
  const auto file = folder.write("scene.json", R"({"plinth": 1, "script": [],
      "entities": {"drum": {"rigid-body": {}, "capsule-collider": {}, "cylinder-collider": {}}}})");
  const Report report = inspect(file);
  EXPECT_TRUE(warns(report.warnings, {"drum", "cylinder-collider is shadowed by its capsule-collider"})) << report.text;
}

TEST(Inspect, ABadFileIsExitTwo) {
  const ScratchFolder folder;
  const Report report = inspect(folder.write("cut.gltf", R"({"asset": )"));
  EXPECT_EQ(report.status, 2);
  EXPECT_TRUE(mentions(report.text, {"cut.gltf: is cut short"}));
}

}  // namespace
}  // namespace plinth::test
