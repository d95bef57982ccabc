// Materials as surfaces.
#include <algorithm>
#include <format>

#include "model.hpp"

namespace plinth::test {
namespace {

/// Its mesh 0 is a row of 1 m tiles along X, each with the given members.
void add_tiles(Model& model, const std::vector<std::string>& members) {
  std::string primitives;
  for (std::size_t i = 0; i < members.size(); ++i) {
    Mesh tile = tile_mesh(1);
    for (Vec3& vertex : tile.vertices) vertex.x += static_cast<float>(i);
    // A triangle with no area comes first, so that dropping it would shift any surfaces that stayed behind.
    tile.indices.insert(tile.indices.begin(), {0, 0, 1});
    model.mesh(tile, members[i]);
    const std::string& mesh = model.meshes.back();
    primitives += (i == 0 ? "" : ",") + mesh.substr(mesh.find('[') + 1, mesh.rfind(']') - mesh.find('[') - 1);
  }
  model.meshes = {R"({"primitives": [)" + primitives + "]}"};
}

const std::string grass_and_stone = R"("materials": [{"name": "Grass"}, {"name": "Stone"}, {}])";
const std::string mesh_collider = R"("geometry": {"mesh": 0})";

/// The name of what a ray straight down meets.
std::string under(const Imported& scene, float x, float z = 0.5F) {
  return scene.level.surfaces.at(scene.world.raycast({{x, 100, z}}).value().surface);
}

std::ptrdiff_t meshes_in(const Level& level) {
  return std::ranges::count_if(level.shapes,
                               [](const auto& shape) { return std::holds_alternative<Mesh>(shape.command.geometry); });
}

TEST(Surfaces, EachTriangleHasItsMaterialAndSharedMeshesStayShared) {
  Model model;
  model.extra = grass_and_stone;
  add_tiles(model, {"", R"("material": 1)", R"("material": 2)", R"("material": 0)"});
  model.node("", R"("mesh": 0)");
  model.node("", R"("mesh": 0, "translation": [0, 0, 5], "scale": [-2, 1, 1])");
  const Imported scene(model);
  EXPECT_EQ(scene.level.surfaces, (SurfaceNames{"", "Grass", "Stone", "model.glb: materials[2]"}));
  EXPECT_EQ(meshes_in(scene.level), 1);
  EXPECT_EQ(under(scene, 0.5F), "");
  EXPECT_EQ(under(scene, 1.5F), "Stone");
  EXPECT_EQ(under(scene, 3.5F), "Grass");
  EXPECT_EQ(under(scene, -3, 5.5F), "Stone");

  const Loaded<Mesh> whole = load_mesh(model.save(), {}, {}, SurfaceNames{});
  EXPECT_TRUE(load_mesh(model.save()).geometry.surfaces.empty());
  EXPECT_EQ(whole.surfaces, scene.level.surfaces);
  EXPECT_EQ(whole.geometry.surfaces, (std::vector<std::uint32_t>{0, 0, 2, 2, 3, 3, 1, 1, 0, 0, 2, 2, 3, 3, 1, 1}));
}

TEST(Surfaces, FilesShareTheNumbersThatTheyAreGiven) {
  Model model;
  model.extra = grass_and_stone;
  add_tiles(model, {R"("material": 1)"});
  model.node("", R"("mesh": 0, "name": "Floor")");
  const SurfaceNames known{"", "Water", "", "Stone"};
  const Imported scene(model, {.surfaces = known});
  EXPECT_EQ(scene.level.surfaces, (SurfaceNames{"", "Water", "", "Stone", "Grass", "model.glb: materials[2]"}));
  EXPECT_EQ(scene.body("Floor").surface, 3U);
  EXPECT_EQ(load_mesh(model.save(), {}, {}, known).geometry.surfaces, (std::vector<std::uint32_t>{3, 3}));
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = model.load({.surfaces = {"Water"}}); }), {"surfaces[0]"}));

  const Level crowded = model.load({.surfaces = SurfaceNames(65535)});
  EXPECT_EQ(crowded.surfaces.back(), "Grass");
  EXPECT_EQ(crowded.bodies.at(0).command.surface, 0U);
  EXPECT_TRUE(mentions(crowded.warnings.at(0), {"more materials"}));
}

TEST(Surfaces, EachColliderOfABodyHasItsPhysicsMaterial) {
  for (const Dialect dialect : {Dialect::khr, Dialect::omi}) {
    Model model(dialect);
    model.materials = {R"({"name": "Ice"})", "{}"};
    model.node(R"("motion": {})", R"("children": [1, 2, 3])");
    model.node(collider(model.shape("box") + R"(, "physicsMaterial": 0)"));
    model.node(collider(model.shape("box") + R"(, "physicsMaterial": 1)"), R"("translation": [2, 0, 0])");
    model.node(collider(model.shape("box")), R"("translation": [4, 0, 0])");
    const Imported scene(model);
    EXPECT_EQ(under(scene, 0, 0), "Ice");
    EXPECT_EQ(under(scene, 2, 0), "model.glb: physicsMaterials[1]");
    EXPECT_EQ(under(scene, 4, 0), "");
  }
}

TEST(Surfaces, OnlyANamedPhysicsMaterialComesBeforeAMeshsOwn) {
  Model model;
  model.extra = grass_and_stone;
  model.materials = {R"({"name": "Ice"})", "{}"};
  add_tiles(model, {R"("material": 0)", R"("material": 1)", R"("material": 1)"});
  for (int i = 0; i < 4; ++i) {
    model.node(collider(mesh_collider + R"(, "physicsMaterial": )" + std::to_string(i % 2)),
               R"("translation": [0, 0, )" + std::to_string(2 * i) + "]");
  }
  model.node(collider(R"("geometry": {"mesh": 0, "convexHull": true})"), R"("translation": [0, 0, 8])");
  const Imported scene(model);
  EXPECT_EQ(meshes_in(scene.level), 2);
  for (const float z : {0.5F, 4.5F}) EXPECT_EQ(under(scene, 0.5F, z), "Ice");
  for (const float z : {2.5F, 6.5F}) EXPECT_EQ(under(scene, 0.5F, z), "Grass");
  EXPECT_EQ(under(scene, 0.5F, 8.5F), "Stone");
}

TEST(Surfaces, FaultyMaterialsCostOnlyTheirSurfaces) {
  for (const std::string materials : {R"("materials": 3)", R"("materials": [7, {"name": 1}])"}) {
    Model model;
    model.extra = materials;
    add_tiles(model, {R"("material": -1)", R"("material": "a")", R"("material": 9)"});
    model.node("", R"("mesh": 0)");
    EXPECT_EQ(load_mesh(model.save(), {}, {}, SurfaceNames{}).geometry.surfaces, std::vector<std::uint32_t>{});
  }
}

TEST(Surfaces, AnObjNamesItsMaterialsWithoutItsMtlFile) {
  const ScratchFolder folder;
  std::string text = "mtllib absent.mtl\n";
  int x = 0;
  for (const std::string use : {"", "usemtl old wood\n", "usemtl b\xE9ton\n", "usemtl old wood\n"}) {
    if (x == 1) text += "o Second\n";
    text += std::format("{0}v {1} 0 0\nv {1} 0 1\nv {2} 0 1\nv {2} 0 0\nf -4 -3 -2 -1\n", use, x, x + 1);
    ++x;
  }
  const Imported scene(load_level(folder.write("a.obj", text)));
  EXPECT_EQ(scene.level.surfaces, (SurfaceNames{"", "old wood", "b\xC3\xA9ton"}));
  EXPECT_EQ(under(scene, 0.5F), "");
  EXPECT_EQ(under(scene, 1.5F), "old wood");
  EXPECT_EQ(under(scene, 2.5F), "b\xC3\xA9ton");
  EXPECT_EQ(under(scene, 3.5F), "old wood");
}

TEST(Surfaces, AnFbxGivesEachPolygonItsMaterial) {
  const ScratchFolder folder;
  const Imported scene(load_level(folder.write("a.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
FBXVersion: 7400
}
GlobalSettings: {
Properties70: {
P: "UnitScaleFactor", "double", "Number", "",100
}
}
Objects: {
Geometry: 1, "Geometry::", "Mesh" {
Vertices: *18 {
a: 0,0,0,0,0,1,1,0,1,1,0,0,2,0,1,2,0,0
}
PolygonVertexIndex: *8 {
a: 0,1,2,-4,3,2,4,-6
}
LayerElementMaterial: 0 {
MappingInformationType: "ByPolygon"
ReferenceInformationType: "IndexToDirect"
Materials: *2 {
a: 1,0
}
}
Layer: 0 {
LayerElement: {
Type: "LayerElementMaterial"
TypedIndex: 0
}
}
}
Model: 2, "Model::Floor", "Mesh" {
Version: 232
}
Material: 3, "Material::Sand", "" {
ShadingModel: "phong"
}
Material: 4, "Material::Metal", "" {
ShadingModel: "phong"
}
}
Connections: {
C: "OO",2,0
C: "OO",1,2
C: "OO",3,2
C: "OO",4,2
}
)")));
  EXPECT_EQ(under(scene, 0.5F), "Metal");
  EXPECT_EQ(under(scene, 1.5F), "Sand");
}

}  // namespace
}  // namespace plinth::test
