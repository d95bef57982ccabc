#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <memory>

#include "assets/assimp_input.hpp"
#include "assets/encoding.hpp"
#include "assets/scene.hpp"

namespace plinth::assets {
namespace {

/// Only the names of materials matter, so assimp may open no other file, such as a .mtl.
class NoFiles : public Assimp::IOSystem {
 public:
  bool Exists(const char* /*file*/) const override { return false; }
  [[nodiscard]] char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* /*file*/, const char* /*mode*/) override { return nullptr; }
  void Close(Assimp::IOStream* /*stream*/) override {}
};

constexpr std::string_view memory_file_name = "$$$___magic___$$$";

std::string assimp_cause(const Assimp::Importer& importer, const Reading& reading) {
  std::string cause = importer.GetErrorString();
  if (const std::size_t at = cause.find(memory_file_name); at != std::string::npos) {
    cause.replace(at, memory_file_name.size(), path_text(reading.file.stem()));
  }
  return cause;
}

/// The number of each material. assimp makes one up for the faces that have none.
std::vector<std::uint32_t> read_surfaces(const aiScene& scene, Reading& reading) {
  std::vector<std::uint32_t> surfaces;
  for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
    const std::string name = to_utf8(material->GetName().C_Str());
    // Blender's OBJ exporter has written both of the last two for no material.
    const bool none = name == AI_DEFAULT_MATERIAL_NAME || name == "(null)" || name == "None";
    surfaces.push_back(none ? 0 : reading.surfaces.number_of(name));
  }
  return surfaces;
}

void append_assimp_mesh(Mesh& out, const aiMesh& mesh, std::span<const std::uint32_t> surfaces, Reading& reading) {
  const std::string place = "mesh \"" + std::string(mesh.mName.C_Str()) + "\"";
  if (const auto excess = reading.decoded_triangles.take(mesh.mNumFaces)) fail(place, *excess);
  if (const auto excess = reading.decoded_vertices.take(mesh.mNumVertices)) fail(place, *excess);
  const auto base = static_cast<std::uint32_t>(out.vertices.size());
  for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
    out.vertices.push_back({vertex.x, vertex.y, vertex.z});
  }
  const std::size_t first_triangle = out.indices.size() / 3;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    if (face.mNumIndices != 3) continue;
    for (const unsigned index : std::span(face.mIndices, 3)) out.indices.push_back(base + index);
  }
  set_surface_from(out, first_triangle, mesh.mMaterialIndex < surfaces.size() ? surfaces[mesh.mMaterialIndex] : 0);
}

/// Triangulation reads vertices by index, so this comes before it.
void check_faces(const aiScene& scene) {
  for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    for (unsigned face = 0; face < mesh->mNumFaces; ++face) {
      for (const unsigned index : std::span(mesh->mFaces[face].mIndices, mesh->mFaces[face].mNumIndices)) {
        if (index < mesh->mNumVertices) continue;
        fail("face " + std::to_string(face),
             "uses vertex " + std::to_string(index) + ", but there are only " + std::to_string(mesh->mNumVertices));
      }
    }
  }
}

/// One of the file's own nodes.
struct Source {
  const aiNode* node = nullptr;
  Affine local{};
  /// FBX's geometric transform, which moves the node's mesh and not its children.
  std::optional<Affine> of_mesh{};
};

/// Appends `node`, or else the file's nodes below it. assimp makes a node for each part of an FBX transform.
void append_sources(std::vector<Source>& sources, const aiNode& node, Source above = {}) {
  constexpr std::string_view tag = "_$AssimpFbx$_";
  aiMatrix4x4 matrix = node.mTransformation;
  const Affine own = Affine::from_matrix(&matrix.Transpose().a1);
  const std::string_view name = node.mName.C_Str();
  const std::size_t tag_at = name.rfind(tag);
  if (tag_at == std::string_view::npos || node.mMetaData != nullptr || node.mNumMeshes != 0) {
    sources.push_back({&node, above.local * own, above.of_mesh});
    return;
  }
  const std::string_view part = name.substr(tag_at + tag.size());
  if (!part.starts_with("Geometric")) {
    above.local = above.local * own;
  } else if (!part.ends_with("Inverse")) {
    above.of_mesh = above.of_mesh.value_or(Affine{}) * own;
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) append_sources(sources, *child, above);
}

}  // namespace

Scene read_with_assimp(Reading& reading, const std::string& format) {
  std::string bytes = reading.read_text(reading.count_file(reading.file, ""));
  prepare_for_assimp(bytes, format, reading);

  const auto importer = std::make_shared<Assimp::Importer>();
  importer->SetIOHandler(new NoFiles);  // The importer owns it.
  // Left to merge them, assimp passes a geometric transform on to children and turns a post-rotation the wrong way.
  importer->SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
  for (const char* unwanted :
       {AI_CONFIG_IMPORT_FBX_READ_TEXTURES, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_WEIGHTS}) {
    importer->SetPropertyBool(unwanted, false);
  }
  importer->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  const aiScene* scene = importer->ReadFileFromMemory(bytes.data(), bytes.size(), 0, format.c_str());
  if (scene != nullptr) {
    check_faces(*scene);
    scene = importer->ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GlobalScale);
  }
  if (scene == nullptr || scene->mRootNode == nullptr) fail("", assimp_cause(*importer, reading));

  std::vector<Source> sources;
  append_sources(sources, *scene->mRootNode);
  std::vector<Node> nodes;
  // A node draws a list of assimp's meshes, one for each material. Nodes with the same list share a mesh.
  std::vector<std::span<const unsigned>> lists;
  std::map<std::vector<unsigned>, std::uint32_t> list_indices;
  for (std::size_t next = 0; next < sources.size(); ++next) {
    const aiNode& source = *sources[next].node;
    Node node{.name = source.mName.C_Str(), .local = sources[next].local};
    if (sources[next].of_mesh) node.instances = {*sources[next].of_mesh};
    if (node.name.empty() || node.name.starts_with(memory_file_name)) node.name = path_text(reading.file.stem());
    if (source.mNumMeshes != 0) {
      const std::span list(source.mMeshes, source.mNumMeshes);
      const auto [entry, added] = list_indices.emplace(std::vector(list.begin(), list.end()), lists.size());
      if (added) lists.emplace_back(list);
      node.mesh = entry->second;
    }
    const std::size_t first_child = sources.size();
    for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) append_sources(sources, *child);
    for (std::size_t child = first_child; child < sources.size(); ++child) {
      node.children.push_back(static_cast<std::uint32_t>(child));
    }
    nodes.push_back(std::move(node));
  }
  const std::vector<std::uint32_t> surfaces = read_surfaces(*scene, reading);
  return {reading, std::move(nodes), std::nullopt,
          [importer, lists, surfaces, &reading](const Scene&, std::uint32_t list) {
            Mesh mesh;
            for (const unsigned part : lists[list]) {
              append_assimp_mesh(mesh, *importer->GetScene()->mMeshes[part], surfaces, reading);
            }
            return mesh;
          }};
}

}  // namespace plinth::assets
