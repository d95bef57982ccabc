#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <gmock/gmock.h>
#include <meshoptimizer.h>

#include "model.hpp"

namespace plinth::test {
namespace {

const Mesh one_triangle{{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {0, 1, 2}};

std::vector<Vec3> corners_of(const Mesh& mesh) {
  std::vector<Vec3> corners;
  corners.reserve(mesh.indices.size());
  for (const std::uint32_t index : mesh.indices) corners.push_back(mesh.vertices.at(index));
  return corners;
}

std::vector<Vec3> drawn_corners(Model& model) {
  model.node("", R"("mesh": 0)");
  return corners_of(load_mesh(model.save()).geometry);
}

TEST(GltfGeometry, BuffersMayBeExternalEmbeddedOrPercentEncoded) {
  Model model;
  model.mesh({one_triangle.vertices});
  model.node("", R"("mesh": 0)");
  model.folder.write(u8"data/my Ünit.bin", model.binary);
  for (const std::string uri :
       {"data/my%20%C3%9Cnit.bin", "data/my Ünit.bin", R"(data\\my Ünit.bin)", "./data/../data/my Ünit.bin",
        "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}) {
    const auto file = model.folder.write("level.GLTF", model.json(R"("uri": ")" + uri + "\""));
    EXPECT_EQ(corners_of(load_mesh(file).geometry), one_triangle.vertices) << uri;
  }
}

TEST(GltfGeometry, TextMayHaveAByteOrderMarkOrBeUtf16) {
  Model model;
  model.node(R"("collider": {)" + model.shape("box") + "}", R"("name": "Crate")");
  std::string wide = "\xFF\xFE";
  for (const char letter : model.json()) wide += {letter, '\0'};
  EXPECT_THAT([&] { (void)load_level(model.folder.write("level.gltf", wide + '\0' + '\xD8')); },
              testing::ThrowsMessage<Error>(testing::ContainsRegex("level.gltf: byte .* not valid UTF-16")));
  for (const std::string& text : {"\xEF\xBB\xBF" + model.json(), wide}) {
    EXPECT_TRUE(load_level(model.folder.write("level.gltf", text)).body_ids.contains("Crate"));
  }
}

TEST(GltfGeometry, InterleavedAndQuantisedPositions) {
  Model model;
  model.view(bytes_of<std::int16_t>({9, 0, 0, 0, 9, 9, 9, 0, 0, 32767, 9, 9, 9, -32768, 0, 0, 9, 9}),
             R"("byteStride": 12)");
  model.accessor(
      R"("bufferView": 0, "byteOffset": 2, "componentType": 5122, "normalized": true, "type": "VEC3", "count": 3)");
  model.primitive(R"("attributes": {"POSITION": 0})");
  EXPECT_EQ(drawn_corners(model), (std::vector<Vec3>{{0, 0, 0}, {0, 0, 1}, {-1, 0, 0}}));
}

TEST(GltfGeometry, SparseValuesNeedNoBase) {
  Model model;
  model.view(bytes_of<std::uint8_t>({1, 2}));
  model.view(bytes_of<float>({0, 0, 1, 1, 0, 0}));
  model.accessor(R"("componentType": 5126, "type": "VEC3", "count": 3,
      "sparse": {"count": 2, "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 1}})");
  model.primitive(R"("attributes": {"POSITION": 0})");
  EXPECT_EQ(drawn_corners(model), one_triangle.vertices);
}

TEST(GltfGeometry, StripsAndFansKeepTheirFront) {
  for (const bool strip : {true, false}) {
    Model model;
    model.mesh(
        strip ? Mesh{{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {1, 0, 1}}} : Mesh{{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}}},
        strip ? R"("mode": 5)" : R"("mode": 6)");
    model.node("", R"("mesh": 0)");
    const Imported scene(model);
    for (const auto& [x, z] : {std::pair{0.1F, 0.2F}, {0.9F, 0.8F}, {0.1F, 0.8F}, {0.9F, 0.2F}})
      EXPECT_NEAR(scene.top(x, z), 0, 1e-4);
  }
}

TEST(GltfGeometry, Meshopt) {
  const Mesh cube = cube_mesh();
  std::vector<unsigned char> vertices(1024), indices(1024);
  vertices.resize(meshopt_encodeVertexBuffer(vertices.data(), vertices.size(), cube.vertices.data(), 8, 12));
  indices.resize(meshopt_encodeIndexBuffer(indices.data(), indices.size(), cube.indices.data(), 36));
  Model model;
  const auto packed_view = [&](const std::vector<unsigned char>& data, int size, const std::string& settings) {
    model.views.push_back(R"({"buffer": 1, "byteLength": )" + std::to_string(size) +
                          R"(, "extensions": {"EXT_meshopt_compression": {"buffer": 0, "byteOffset": )" +
                          std::to_string(model.binary.size()) + R"(, "byteLength": )" + std::to_string(data.size()) +
                          ", " + settings + "}}}");
    model.binary += bytes_of(data);
  };
  packed_view(vertices, 96, R"("mode": "ATTRIBUTES", "count": 8, "byteStride": 12)");
  packed_view(indices, 72, R"("mode": "TRIANGLES", "count": 36, "byteStride": 2)");
  model.accessor(R"("bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 8)");
  model.accessor(R"("bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 36)");
  model.primitive(R"("attributes": {"POSITION": 0}, "indices": 1)");
  model.node("", R"("mesh": 0)");
  EXPECT_NEAR(Imported(model).top(0.1F, 0.2F), 0.5, 1e-4);
  model.binary[0] = 0;
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = model.load(); }), {"bufferViews[0]", "damaged"}));
}

TEST(GltfGeometry, Draco) {
  const std::vector<Vec3> corners = corners_of(cube_mesh());
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(12);
  const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  for (std::size_t face = 0; face < 12; ++face) {
    builder.SetAttributeValuesForFace(position, draco::FaceIndex(face), &corners[3 * face], &corners[3 * face + 1],
                                      &corners[3 * face + 2]);
  }
  const auto cube = builder.Finalize();
  for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
    draco::Encoder encoder;
    draco::EncoderBuffer encoded;
    encoder.SetEncodingMethod(method);
    ASSERT_TRUE(encoder.EncodeMeshToBuffer(*cube, &encoded).ok());
    Model model;
    model.view({encoded.data(), encoded.size()});
    model.accessor(R"("componentType": 5126, "type": "VEC3", "count": 8)");
    model.primitive(R"("attributes": {"POSITION": 0},
        "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}})");
    model.node("", R"("mesh": 0)");
    EXPECT_NEAR(Imported(model).top(0.1F, 0.2F), 0.5, 1e-4);
    EXPECT_TRUE(mentions(error_of([&] { std::ignore = model.load({.limits = {.max_triangles = 11}}); }),
                         {"12 triangles", "max_triangles"}));
  }
}

TEST(GltfGeometry, MatricesMirrorsAndShearsKeepTheFront) {
  for (const std::string transform :
       {R"("matrix": [1, 0, 0, 0, 0, 4, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1])",
        R"("scale": [-1, 4, 2], "translation": [0, 1, 0])", R"("scale": [1, -4, 2], "translation": [0, 1, 0])",
        R"("scale": [-1, -4, -2], "translation": [0, 1, 0])",
        R"("matrix": [1, 0, 0, 0, 0, 4, 0, 0, 0, 0, -1, 0, 0, 1, 0, 1])",
        R"("matrix": [1, 0, 0, 0, 0.2, 4, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1])"}) {
    Model model;
    model.mesh(cube_mesh());
    model.node("", R"("mesh": 0, )" + transform);
    const Imported scene(model);
    EXPECT_NEAR(scene.top(), 3, 1e-3) << transform;
    EXPECT_EQ(scene.level.warnings, no_warnings);
  }
}

TEST(GltfGeometry, ATurnedChildOfAnUnevenOrMirroredParentIsExact) {
  for (const std::string scale : {"[3, 1, 1]", "[-2, 2, 2]"}) {
    Model model;
    model.mesh(one_triangle);
    model.node("", R"("children": [1], "scale": )" + scale);
    model.node("",
               R"("name": "Leaf", "mesh": 0, "translation": [1, 0, 0], "rotation": [0, 0.38268343, 0, 0.92387953])");
    const Imported scene(model);
    const BodyInfo info = *scene.world.inspect(scene.id("Leaf"));
    const std::vector<Vec3> expected = corners_of(load_mesh(model.save()).geometry);
    for (const Vec3 corner : triangulate(*info.shape)) {
      const Vec3 placed = Pose{info.body.position, info.body.rotation} * corner;
      EXPECT_TRUE(is_near(placed, expected[0]) || is_near(placed, expected[1]) || is_near(placed, expected[2]))
          << scale;
    }
  }
}

TEST(GltfGeometry, AMeshUsedManyTimesIsBuiltOnce) {
  Model model;
  model.mesh(cube_mesh());
  model.node("", R"("mesh": 0, "scale": [2, 2, 2])");
  model.node("", R"("mesh": 0, "scale": [2, 2, 2], "translation": [5, 0, 0])");
  model.node("", R"("mesh": 0, "scale": [-1, 6, 1], "translation": [10, 0, 0])");
  const Imported scene(model);
  ASSERT_EQ(scene.level.shapes.size(), 2U);
  EXPECT_TRUE(std::holds_alternative<Instance>(scene.level.shapes[1].command.geometry));
  EXPECT_NEAR(scene.top(5), 1, 1e-3);
  EXPECT_NEAR(scene.top(10), 3, 1e-3);
}

TEST(GltfGeometry, GpuInstancesBecomeOneCompound) {
  Model model;
  model.floats({0, 0, 0, 5, 1, 0}, "VEC3", 3);
  model.floats({1, 1, 1, 2, 2, 2}, "VEC3", 3);
  model.mesh(cube_mesh());
  model.node("",
             R"("mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0, "SCALE": 1}}})");
  const Imported scene(model);
  EXPECT_EQ(scene.level.bodies.size(), 1U);
  EXPECT_NEAR(scene.top(0), 0.5, 1e-3);
  EXPECT_NEAR(scene.top(5), 2, 1e-3);
}

TEST(GltfGeometry, ThousandsOfInstancesOfADetailedMeshTakeFurtherBodies) {
  Model model;
  model.mesh(tile_mesh(80));
  model.floats(rows_of_places(9000), "VEC3", 3);
  model.node(
      "",
      R"("mesh": 0, "name": "Tiles", "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2}}})");
  model.node("", R"("mesh": 0, "name": "Next", "translation": [-5, 0, 0])");
  const Imported scene(model);
  EXPECT_EQ(scene.id("Tiles"), BodyId{1});
  EXPECT_EQ(scene.id("Next"), BodyId{2});
  for (int i = 0; i < 9000; i += 89)
    EXPECT_NEAR(scene.top(real(i % 100 * 2) + 0.3F, real(i / 100 * 2) + 0.4F), i % 7, 1e-3) << i;
}

TEST(GltfGeometry, MorphWeightsAndSkinsShapeTheMesh) {
  Model model;
  model.floats({0, 0, 0, 0, 0, 1, 1, 0, 0}, "VEC3", 3);
  model.floats({0, 2, 0, 0, 2, 0, 0, 2, 0}, "VEC3", 3);
  model.floats(std::vector<float>(12), "VEC4", 4);
  model.floats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4", 4);
  model.primitive(R"("attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3}, "targets": [{"POSITION": 1}])");
  model.node("", R"("mesh": 0, "weights": [0.5], "skin": 0, "translation": [50, 50, 50])");
  model.node("", R"("translation": [0, 3, 0])");
  model.extra = R"("skins": [{"joints": [1]}])";
  EXPECT_NEAR(Imported(model).top(0.2F, 0.2F), 4, 1e-3);
}

TEST(GltfGeometry, DegenerateTrianglesAreDroppedAndCounted) {
  Model model;
  model.mesh({{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {2, 0, 0}}, {0, 1, 2, 0, 0, 1, 0, 2, 3}});
  model.node("", R"("mesh": 0)");
  const Level level = model.load();
  EXPECT_EQ(level.degenerate_triangles, 2U);
  EXPECT_EQ(std::get<Mesh>(level.shapes.at(0).command.geometry).indices.size(), 3U);
  EXPECT_TRUE(warns(load_mesh(model.save()).warnings, {"model.glb", "2 degenerate triangles"}));
}

TEST(GltfGeometry, PointsMakeAHullButNoMesh) {
  Model model;
  model.mesh({cube_mesh().vertices}, R"("mode": 0)");
  model.node("", R"("name": "Cloud", "mesh": 0)");
  EXPECT_EQ(load_hull(model.save()).geometry.vertices.size(), 8U);
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = load_mesh(model.save()); }), {"model.glb", "no triangle"}));
  EXPECT_TRUE(mentions(model.load().warnings.at(0), {"Cloud", "no triangle"}));
}

TEST(GltfGeometry, OneNodeCanBePickedByName) {
  Model model;
  model.mesh(one_triangle);
  model.node("", R"("name": "Other", "mesh": 0)");
  model.node("", R"("name": "Door", "children": [2], "translation": [7, 7, 7], "scale": [2, 2, 2])");
  model.node("", R"("mesh": 0, "translation": [0, 1, 0])");
  EXPECT_EQ(corners_of(load_mesh(model.save(), "Door").geometry), (std::vector<Vec3>{{0, 2, 0}, {0, 2, 2}, {2, 2, 0}}));
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = load_mesh(model.save(), "Gate"); }), {"\"Gate\"", "\"Other\""}));
}

TEST(GltfGeometry, OnlyTheChosenSceneLoads) {
  Model model;
  model.mesh(one_triangle);
  model.node("", R"("name": "Day", "mesh": 0)");
  model.node("", R"("name": "Night", "mesh": 0)");
  model.extra = R"("scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1]}])";
  const Level level = model.load();
  ASSERT_EQ(level.bodies.size(), 1U);
  EXPECT_EQ(level.bodies[0].name, "Night");
  EXPECT_TRUE(warns(level.warnings, {"only scenes[1]"}));
}

TEST(GltfGeometry, LooksDoNotMatter) {
  Model model;
  model.mesh(one_triangle);
  model.node("", R"("mesh": 0)");
  model.extra = R"("images": [{"uri": "missing.webp"}],
      "extensionsRequired": ["EXT_texture_webp", "KHR_lights_punctual", "KHR_materials_unlit", "KHR_texture_basisu"])";
  EXPECT_EQ(model.load().warnings, no_warnings);
  model.extra = R"("extensionsRequired": ["ACME_mesh_packing"])";
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = model.load(); }), {"extensionsRequired[0]", "ACME_mesh_packing"}));
}

TEST(GltfClips, KeysArriveAsWrittenButForScale) {
  Model model;
  model.floats({0, 2}, "SCALAR", 1);
  model.floats({0, 0, 0, 1, 2, 3}, "VEC3", 3);
  model.floats(std::vector<float>(24, 0.5F), "VEC4", 4);
  model.node("", R"("name": "Hand", "translation": [0, 1, 0])");
  model.node("", R"("children": [0])");
  model.extra = R"("animations": [{"name": "Wave",
      "samplers": [{"input": 0, "output": 1, "interpolation": "STEP"}, {"input": 0, "output": 2, "interpolation": "CUBICSPLINE"}],
      "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}},
                   {"sampler": 0, "target": {"node": 0, "path": "weights"}},
                   {"sampler": 1, "target": {"node": 1, "path": "rotation"}}]}])";
  const Animations animations = load_animations(model.save(), {.scale = 2});
  const Clip& clip = animations.clips.at(0);
  EXPECT_EQ(clip.name, "Wave");
  EXPECT_EQ(clip.duration, 2);
  EXPECT_EQ(clip.nodes.at(0).parent, 1U);
  EXPECT_EQ(animations.nodes.at(0).position, (Vec3{0, 2, 0}));
  ASSERT_EQ(clip.tracks.size(), 2U);
  EXPECT_EQ(clip.tracks[0].interpolation, Interpolation::step);
  EXPECT_EQ(clip.tracks[0].values, (std::vector<float>{0, 0, 0, 2, 4, 6}));
  EXPECT_EQ(clip.tracks[1].property, ClipProperty::rotation);
  EXPECT_EQ(clip.tracks[1].interpolation, Interpolation::cubic);
  EXPECT_EQ(clip.tracks[1].values, std::vector<float>(24, 0.5F));
}

}  // namespace
}  // namespace plinth::test
