#include <format>

#include "model.hpp"

namespace plinth::test {
namespace {

std::string refusal_of(const Model& model, const ImportOptions& options = {}) {
  return error_of([&] { std::ignore = model.load(options); });
}

std::string refusal_of(const std::filesystem::path& file, const FileLimits& limits = {}) {
  return error_of([&] { std::ignore = load_level(file, {.limits = limits}); });
}

void draw_cube(Model& model) {
  model.mesh(cube_mesh());
  model.node("", R"("mesh": 0)");
}

TEST(BadGltf, EveryCutIsRefused) {
  Model model;
  draw_cube(model);
  const std::string glb = model.glb(), text = model.json(R"("uri": "data.bin")");
  model.folder.write("data.bin", model.binary);
  for (std::size_t size = 0; size < text.size(); size += 7) {
    EXPECT_TRUE(mentions(refusal_of(model.folder.write("cut.gltf", text.substr(0, size))), {"cut.gltf: ", "line 1"}));
  }
  for (std::size_t size = 4; size < glb.size(); size += 7) {
    EXPECT_TRUE(mentions(refusal_of(model.folder.write("cut.glb", glb.substr(0, size))), {"cut.glb: is cut short"}));
  }
  model.folder.write("data.bin", model.binary.substr(0, 100));
  EXPECT_TRUE(mentions(refusal_of(model.folder.write("whole.gltf", text)), {"buffers[0]: data.bin is cut short"}));
}

TEST(BadGltf, NodesNameTheirFault) {
  const auto physics = [](const std::string& members) {
    return R"("extensions": {"KHR_physics_rigid_bodies": {)" + members + "}}";
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("mesh": 1)", "nodes[1].mesh: index 1 is out of range"},
      {R"("mesh": -1)", "nodes[1].mesh: must be a whole number"},
      {R"("mesh": "0")", "nodes[1].mesh: must be a whole number"},
      {R"("children": [7])", "nodes[1].children[0]: index 7"},
      {R"("children": [1])", "nodes[1]: is its own ancestor"},
      {R"("children": [0, 0])", "nodes[0]: is a child of both"},
      {R"("rotation": [0, 0, 0, 0])", "nodes[1].rotation: must be a unit quaternion"},
      {R"("matrix": [1, 0, 0])", "nodes[1].matrix: must have 16 numbers"},
      {physics(R"("collider": {})"), "collider.geometry: is required"},
      {physics(R"("collider": {"geometry": {"shape": 0}})"),
       "geometry.shape: index 0 is out of range: there are no shapes"},
      {physics(R"("collider": {"geometry": {"node": 0, "mesh": 0}})"), "exactly one"},
      {physics(R"("collider": {"geometry": {"mesh": 0}, "collisionFilter": 0})"), "collider.collisionFilter: index 0"},
      {physics(R"("trigger": {"nodes": [0]})"), "nodes[1]: trigger.nodes lists nodes[0]"},
      {physics(R"("joint": {"connectedNode": 0, "joint": 3})"), "joint.joint: index 3"},
      {physics(R"("motion": {"mass": -1})"), "motion.mass: must be at least 0, got -1"},
      {physics(R"("motion": {"linearVelocity": [1e30, 0, 0]})"), "nodes[1]: linear_velocity[0]: must be at most"},
      {R"("mesh": 0, "translation": [1e300, 0, 0])", "nodes[1]: position[0]"},
      {R"("mesh": 0, "scale": [1e30, 1, 1])", "nodes[1]: has a vertex"}};
  for (const auto& [members, cause] : cases) {
    Model model;
    draw_cube(model);
    model.node("", members);
    EXPECT_TRUE(mentions(refusal_of(model), {"model.glb: ", cause}));
  }
}

TEST(BadGltf, DataOutOfRange) {
  Model indices;
  indices.mesh({cube_mesh().vertices, {0, 1, 8}});
  indices.node("", R"("mesh": 0)");
  EXPECT_TRUE(mentions(refusal_of(indices), {"meshes[0].primitives[0].indices", "vertex 8"}));
  Model accessor;
  draw_cube(accessor);
  accessor.accessor(R"("bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 9)");
  EXPECT_TRUE(mentions(refusal_of(accessor), {"accessors[2]: ends at byte 108"}));
  Model view;
  draw_cube(view);
  view.views.emplace_back(R"({"buffer": 0, "byteOffset": 200, "byteLength": 100})");
  EXPECT_TRUE(mentions(refusal_of(view), {"bufferViews[2]: ends at byte 300"}));
}

TEST(BadGltf, BuffersStayInTheFolderUnlessAllowed) {
  Model model;
  draw_cube(model);
  const std::filesystem::path outside = model.folder.write("outside.bin", model.binary);
  const auto file_with = [&](const std::string& uri) {
    return model.folder.write("level/a.gltf", model.json(R"("uri": ")" + uri + "\""));
  };
  std::filesystem::create_symlink(outside, file_with("").parent_path() / "link.bin");
  for (const std::string& uri : std::vector<std::string>{"../outside.bin", "%2E%2E%2Foutside.bin", R"(..\\outside.bin)",
                                                         "link.bin", outside.string(), "file://" + outside.string()}) {
    EXPECT_TRUE(mentions(refusal_of(file_with(uri)), {"a.gltf: buffers[0].uri", "leaves the file's folder"})) << uri;
    EXPECT_EQ(refusal_of(file_with(uri), {.allow_outside_folder = true}), "no error") << uri;
  }
  for (const std::string uri :
       {"https://example.invalid/a.bin", "//example.invalid/a.bin", "file://example.invalid/a.bin"}) {
    EXPECT_TRUE(mentions(refusal_of(file_with(uri), {.allow_outside_folder = true}), {"buffers[0].uri", "remote"}))
        << uri;
  }
  EXPECT_TRUE(mentions(refusal_of(file_with("absent.bin")), {"buffers[0].uri", "absent.bin"}));
  EXPECT_TRUE(mentions(refusal_of(file_with(".")), {"not a regular file"}));
}

TEST(BadGltf, Limits) {
  Model model;
  draw_cube(model);
  EXPECT_EQ(refusal_of(model, {.limits = {.max_triangles = 12}}), "no error");
  EXPECT_TRUE(
      mentions(refusal_of(model, {.limits = {.max_triangles = 11}}), {"meshes[0].primitives[0]", "max_triangles"}));
  EXPECT_TRUE(mentions(refusal_of(model, {.limits = {.max_bytes = 100}}), {"max_bytes"}));
  EXPECT_TRUE(
      mentions(refusal_of(model.folder.write("deep.gltf", std::string(1'000'000, '['))), {"byte 1000", "max_nesting"}));
  for (int i = 0; i < 1000; ++i) model.node("", R"("children": [)" + std::to_string(i) + "]");
  EXPECT_TRUE(mentions(refusal_of(model), {"nodes[0]", "max_nesting"}));
}

TEST(BadGltf, AnAccessorWithoutDataCannotClaimMoreThanTheFileHolds) {
  const std::vector<std::array<std::string, 3>> uses{
      {"VEC3", R"("attributes": {"POSITION": 1})", R"("extras": {})"},
      {"SCALAR", R"("attributes": {"POSITION": 0}, "indices": 1)", R"("extras": {})"},
      {"VEC3", R"("attributes": {"POSITION": 0})",
       R"("extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}})"}};
  for (const auto& [type, primitive, node] : uses) {
    for (const std::string count : {"30000", "60000000", "3000000000000"}) {
      Model model;
      model.floats({0, 0, 0, 0, 0, 1, 1, 0, 0}, "VEC3", 3);
      model.accessor(std::format(R"("componentType": 5125, "type": "{}", "count": {})", type, count));
      model.primitive(primitive);
      model.node("", R"("mesh": 0, )" + node);
      EXPECT_TRUE(mentions(refusal_of(model), {"accessors[1].count: claims " + count}));
    }
  }
}

TEST(BadGltf, SharedDataCannotBeDecodedWithoutEnd) {
  Model model;
  model.floats({0, 0, 0, 0, 0, 1, 1, 0, 0}, "VEC3", 3);
  model.view(std::string(30'000, '\1'));
  model.accessor(R"("bufferView": 1, "componentType": 5121, "type": "SCALAR", "count": 30000)");
  const std::string strip = R"({"attributes":{"POSITION":0},"indices":1,"mode":5})";
  std::string strips = strip;
  for (int i = 1; i < 600; ++i) strips += "," + strip;
  model.meshes = {R"({"primitives": [)" + strips + "]}"};
  model.node("", R"("mesh": 0)");
  EXPECT_TRUE(mentions(refusal_of(model), {"meshes[0].primitives[", "bytes can account for"}));
}

class FailedImport : public testing::Test {
 protected:
  FailedImport() {
    stage.add_floor();
    stage.add_crate({.id = crate, .position = {0, 0.5F, 0}});
    stage.run(2);
    const std::string box = R"("collider": {)" + model.shape("box") + "}";
    for (const std::string name : {"A", "B", "C"})
      model.node(box, R"("translation": [0, 1, 0], "name": ")" + name + "\"");
  }

  std::string refusal(const Level& level) {
    const std::uint64_t hash = stage.world.hash();
    std::string message = error_of([&] { add_level(stage.world, level); });
    EXPECT_EQ(stage.world.hash(), hash);
    EXPECT_EQ(stage.world.body_ids().size(), 2U);
    EXPECT_FALSE(stage.world.contains(level.shapes.front().command.id));
    stage.step();
    EXPECT_FALSE(stage.world.awake(crate));
    return message;
  }

  Stage stage{{.max_bodies = 4}};
  Model model;
};

TEST_F(FailedImport, AnIdInUse) {
  EXPECT_TRUE(mentions(refusal(model.load({.first_id = 2})), {"model.glb", "\"B\"", "id 3", "first_id"}));
}

TEST_F(FailedImport, AFullWorld) {
  EXPECT_TRUE(mentions(refusal(model.load({.first_id = 10})), {"\"C\"", "max_bodies"}));
}

TEST_F(FailedImport, ARefusedShape) {
  Level level = model.load({.first_id = 10});
  level.shapes.at(1).command.geometry = Hull{};
  EXPECT_TRUE(mentions(refusal(level), {"\"B\"", "vertices"}));
}

TEST(LevelCommands, GiveTheSameWorldAsAddLevelAndReturnTheShapeIds) {
  Model model;
  draw_cube(model);
  const Level level = model.load();
  Stage by_commands, by_call;
  EXPECT_TRUE(by_commands.world.apply(level.commands()).empty());
  add_level(by_call.world, level);
  EXPECT_EQ(by_commands.world.hash(), by_call.world.hash());
  add_level(by_call.world, model.load({.first_id = 2}));
  EXPECT_EQ(by_call.world.inspect(BodyId{1})->shape, by_call.world.inspect(BodyId{2})->shape);
}

}  // namespace
}  // namespace plinth::test
