#include <format>

#include "model.hpp"

namespace plinth::test {
namespace {

const std::string obj_square =
    "mtllib missing.mtl\no Floor\nusemtl stone\nv 0 1 0\nv 0 1 2\nv 2 1 2\nv 2 1 0\nf 1 2 3 4\n";
const std::string stl_text =
    "solid Floor\nfacet normal 0 1 0\nouter loop\nvertex 0 1 0\nvertex 0 1 4\nvertex 4 1 "
    "0\nendloop\nendfacet\nendsolid Floor\n";
const std::string stl_binary = "solid" + std::string(75, ' ') + bytes_of<std::uint32_t>({1}) +
                               bytes_of<float>({0, 1, 0, 0, 1, 0, 0, 1, 4, 4, 1, 0}) + std::string(2, '\0');

std::string ply_header(const std::string& format) {
  return "ply\nformat " + format + " 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n" +
         "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
}
const std::string ply_text = ply_header("ascii") + "0 1 0\n0 1 4\n4 1 0\n3 0 1 2\n";
const std::string ply_binary =
    ply_header("binary_little_endian") + bytes_of<float>({0, 1, 0, 0, 1, 4, 4, 1, 0}) + "\3" + bytes_of<int>({0, 1, 2});

/// `up` is 1 for Y and 2 for Z. `unit` is centimetres in one of its units.
std::string fbx_file(int up, int unit, const std::string& vertices) {
  const auto setting = [](const std::string& name, int value) {
    return "P: \"" + name + R"(", "int", "Integer", "",)" + std::to_string(value) + "\n";
  };
  return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: {\n" +
         setting("UpAxis", up) + setting("FrontAxis", 3 - up) + setting("FrontAxisSign", up == 1 ? 1 : -1) +
         R"(P: "UnitScaleFactor", "double", "Number", "",)" + std::to_string(unit) + "\n}\n}\n" +
         "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: " + vertices +
         "\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\nLayer: 0 {\nVersion: 100\n}\n}\nModel: 2, \"Model::Floor\", "
         "\"Mesh\" {\nVersion: 232\n}\n}\n" +
         "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n";
}

/// In metres. Each of the two models is a triangle 1 m along X and Z, and "Child" is 2 m above "Parent".
std::string fbx_family(const std::vector<std::pair<std::string, std::string>>& of_parent) {
  const auto model = [](const std::string& id, const std::string& name, const auto& properties) {
    std::string text = "Model: " + id + ", \"Model::" + name + "\", \"Mesh\" {\nProperties70: {\n";
    for (const auto& [key, value] : properties)
      text += std::format(R"(P: "{}", "Vector3D", "Vector", "",{})", key, value) + "\n";
    return text + "}\n}\n";
  };
  std::string text = fbx_file(1, 100, "0,0,0,0,0,1,1,0,0");
  text.erase(text.find("Model: 2"));
  return text + model("2", "Parent", of_parent) +
         model("3", "Child", std::map<std::string, std::string>{{"Lcl Translation", "0,2,0"}}) +
         "}\nConnections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",3,2\nC: \"OO\",1,3\n}\n";
}

std::string with_line_ends(const std::string& text, const std::string& end) {
  std::string result;
  for (const char letter : text) result += letter == '\n' ? end : std::string(1, letter);
  return result;
}

std::string with_crlf(const std::string& text) { return with_line_ends(text, "\r\n"); }

std::string in_capitals(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}

std::string in_utf16(const std::string& text) {
  std::string result = "\xFF\xFE";
  for (const char letter : text) result += {letter, '\0'};
  return result;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

TEST(MeshFiles, EveryFormatGivesTheSameFloor) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::string, std::string>> files{
      {"plain.obj", obj_square},
      {"WINDOWS.OBJ", "\xEF\xBB\xBF" + with_crlf(obj_square)},
      {"relative.obj", "v 0 1 0\nv 0 1 4\nv 4 1 0\nf -3 \\\n -2 -1"},
      {"text.stl", stl_text},
      {"windows.Stl", "\xEF\xBB\xBF" + with_crlf(stl_text)},
      {"capitals.obj", in_capitals(obj_square)},
      {"capitals.stl", in_capitals(stl_text)},
      {"spaced.stl", "\n" + with_line_ends(stl_text, "\n\n")},
      {"binary.STL", stl_binary},
      {"padded.stl", stl_binary + "\n"},
      {"text.ply", ply_text},
      {"windows.ply", with_crlf(ply_text)},
      {"unended.ply", ply_text.substr(0, ply_text.size() - 1)},
      {"spaced.ply", with_line_ends(ply_text, "\r\r\n")},
      {"wide.ply", in_utf16(ply_text)},
      {"binary.PLY", ply_binary},
      {"marked.fbx", "\xEF\xBB\xBF" + fbx_file(1, 100, "0,1,0,0,1,4,4,1,0")},
      {"centimetres.fbx", fbx_file(1, 1, "0,100,0,0,100,400,400,100,0")},
      {"z_up_metres.FBX", fbx_file(2, 100, "0,0,1,0,-4,1,4,0,1")}};
  for (const auto& [name, bytes] : files) {
    SCOPED_TRACE(name);
    const Imported scene(load_level(folder.write(name, bytes)));
    EXPECT_NEAR(scene.top(0.5F, 1.5F), 1, 1e-3);
    EXPECT_EQ(scene.level.warnings, no_warnings);
  }
}

TEST(MeshFiles, ObjectsAreNodes) {
  const ScratchFolder folder;
  const auto file = folder.write("two.obj", obj_square + "o Roof\nv 0 5 0\nv 0 5 1\nv 1 5 0\nf 5 6 7\n");
  EXPECT_EQ(load_mesh(file).geometry.indices.size(), 9U);
  EXPECT_EQ(load_mesh(file, "Roof").geometry.indices.size(), 3U);
  EXPECT_EQ(load_level(file, {.first_id = 7}).body_ids.at("Roof"), BodyId{8});
}

TEST(MeshFiles, AnStlInCapitalsKeepsItsName) {
  const ScratchFolder folder;
  EXPECT_TRUE(load_level(folder.write("a.stl", in_capitals(stl_text))).body_ids.contains("FLOOR"));
}

TEST(MeshFiles, AnFbxGeometricTransformMovesOnlyItsOwnMesh) {
  const ScratchFolder folder;
  const Imported scene(load_level(folder.write("a.fbx", fbx_family({{"Lcl Translation", "0,1,0"},
                                                                    {"GeometricTranslation", "10,0,0"},
                                                                    {"GeometricRotation", "0,90,0"},
                                                                    {"GeometricScaling", "3,3,3"}}))));
  EXPECT_EQ(scene.level.bodies.size(), 2U);
  EXPECT_NEAR(scene.top(11, -1.5F), 1, 1e-3);
  EXPECT_NEAR(scene.top(0.3F, 0.3F), 3, 1e-3);
  EXPECT_NEAR(scene.bounds("Child").max.x, 1, 1e-3);
  EXPECT_TRUE(is_near(scene.body("Parent").position, {0, 1, 0}));
}

TEST(MeshFiles, FbxPivotsAndPostRotationsPassToChildren) {
  const ScratchFolder folder;
  const auto child_of = [&](const std::vector<std::pair<std::string, std::string>>& properties) {
    return Imported(load_level(folder.write("a.fbx", fbx_family(properties)))).body("Child").position;
  };
  EXPECT_TRUE(is_near(child_of({{"Lcl Rotation", "0,0,90"}, {"RotationPivot", "0,1,0"}}), {-1, 1, 0}));
  // FBX applies the inverse of a post-rotation.
  EXPECT_TRUE(is_near(child_of({{"PostRotation", "0,0,90"}}), {2, 0, 0}));
}

TEST(MeshFiles, ABinaryFbxArrayCannotClaimMoreThanItHolds) {
  const ScratchFolder folder;
  const std::string array = "d" + bytes_of<std::uint32_t>({400'000'000, 1, 8}) + std::string(8, 'x');
  const std::string file = std::string("Kaydara FBX Binary  \0\x1A\0", 23) +
                           bytes_of<std::uint32_t>({7400, 69, 1, 21}) + "\x08Vertices" + array + std::string(13, '\0');
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = load_mesh(folder.write("a.fbx", file)); }),
                       {"a.fbx: Vertices: claims 400000000 numbers"}));
}

TEST(MeshFiles, AnObjMayIndentItsLinesAndLeaveOutLeadingZeros) {
  const ScratchFolder folder;
  const Mesh plain = load_mesh(folder.write("plain.obj", "v 0 0 0\nv 0.5 0 1\nv 0.25 -0.5 0\nf 1 2 3\n")).geometry;
  for (const std::string text :
       {"v 0 0 0\nv .5 0 1\nv\t.25 -.5 0\nf 1 2 3\n", "  v 0 0 0\r\n\tv 0.5 0 1\r\nv 0.25 -0.5 0\r\n f 1 2 3"}) {
    const Mesh terse = load_mesh(folder.write("terse.obj", text)).geometry;
    EXPECT_EQ(terse.vertices, plain.vertices);
    EXPECT_EQ(terse.indices, plain.indices);
  }
}

TEST(MeshFiles, DamageIsRefusedWithItsPlace) {
  const ScratchFolder folder;
  const auto cut = [](const std::string& text, std::size_t count) { return text.substr(0, text.size() - count); };
  const std::vector<std::array<std::string, 3>> files{
      {"index.obj", obj_square + "f 1 2 9\n", "line 9: vertex 9 is out of range"},
      {"zero.obj", obj_square + "f 0 1 2\n", "line 9: there is no vertex 0"},
      {"cut.obj", obj_square + "v 1 2", "line 9: is cut short"},
      {"words.obj", "nothing to see\n", "not an OBJ"},
      {"nan.obj", "v 0 0 0\nv nan 0 1\nv 1 0 0\nf 1 2 3\n", "not a number"},
      {"word.obj", "v 0 0 0\nv x 0 1\nv 1 0 0\nv 1 0 1\nf 1 2 3\n", "line 2: \"x\" is not a number"},
      {"windows_nan.obj", "v 0 0 0\nv 0 0 -1.#IND\nv 1 0 0\nf 1 2 3\n", "line 2: \"-1.#IND\" is not a number"},
      {"word.stl", replaced(stl_text, "1 4", "1 x"), "line 5: \"x\" is not a number"},
      {"word.ply", replaced(ply_text, "1 4", "1 x"), "line 11: \"x\" is not a number"},
      {"empty.obj", "", "is empty"},
      {"pointer.fbx", "version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
      {"cut_text.stl", cut(stl_text, 30), "facet 1: is cut short"},
      {"cut_binary.stl", cut(stl_binary, 9), "should have 134 bytes, and has 125"},
      {"cut_text.ply", cut(ply_text, 3), "face 0: is cut short"},
      {"cut_binary.ply", cut(ply_binary, 20), "vertex 2: is cut short"},
      {"index.ply", cut(ply_text, 2) + "7\n", "face 0: uses vertex 7"},
      {"cut.fbx", fbx_file(1, 1, "0,0,0,0,0,1,1,0,0").substr(0, 400), "FBX"},
      {"notes.txt", "text", "is not a .gltf"}};
  for (const auto& [name, bytes, cause] : files) {
    const auto file = folder.write(name, bytes);
    EXPECT_TRUE(mentions(error_of([&] { std::ignore = load_mesh(file); }), {name, cause}));
  }
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = load_mesh(folder.path / "absent.obj"); }),
                       {"absent.obj", "cannot be read"}));
}

TEST(MeshFiles, LimitsHold) {
  const ScratchFolder folder;
  for (const auto& [name, bytes] :
       {std::pair{"a.obj", obj_square}, {"a.stl", stl_text}, {"b.stl", stl_binary}, {"a.ply", ply_text}}) {
    const auto file = folder.write(name, bytes);
    EXPECT_TRUE(
        mentions(error_of([&] { std::ignore = load_mesh(file, {}, {.max_triangles = 0}); }), {"max_triangles"}));
    EXPECT_TRUE(mentions(error_of([&] { std::ignore = load_mesh(file, {}, {.max_bytes = 50}); }), {"max_bytes"}));
  }
}

}  // namespace
}  // namespace plinth::test

// assimp loses its tokens when it gives up on a damaged FBX file.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the name that LeakSanitizer looks for
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() { return "leak:Assimp::FBX::"; }
