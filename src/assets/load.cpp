#include <algorithm>

#include "assets/gltf/physics.hpp"
#include "assets/hulls/cut.hpp"
#include "protocol/validate.hpp"

namespace plinth {
namespace assets {
namespace {

/// Calls `use(reading, scene, document)`. The document is null unless the file is glTF.
template <class Function>
auto with_scene(const std::filesystem::path& file, const FileLimits& limits,
                const std::shared_ptr<const FileSource>& source, const SurfaceNames& surfaces, Function use) {
  SurfaceTable table(surfaces);
  return in_file(file, limits, Storage(source), [&](Reading& reading) {
    reading.surfaces = std::move(table);
    if (!is_model_file(file)) fail("", "is not a .gltf, .glb, .obj, .stl, .ply or .fbx file");
    if (!format_of(file).starts_with("gl")) {
      Scene scene = read_with_assimp(reading, format_of(file));
      return use(reading, scene, static_cast<Document*>(nullptr));
    }
    Document document(reading);
    Scene scene = read_scene(document);
    return use(reading, scene, &document);
  });
}

Mesh flatten(Scene& scene, std::string_view name) {
  Mesh mesh;
  if (name.empty()) {
    for (const std::uint32_t node : scene.order()) scene.append_node(mesh, node, scene[node].world);
    return mesh;
  }
  const std::uint32_t node = scene.find(name);
  Affine transform = scene[node].world;
  transform.origin = glm::dvec3{0};
  scene.append_tree(mesh, node, transform);
  return mesh;
}

std::string named_place(std::string_view name) { return name.empty() ? "" : "node \"" + std::string(name) + "\""; }

void check_scale(float scale) {
  if (detail::Verdict problem = detail::check_number(scale, {"", 1e-6, 1e6})) problem->raise("scale");
}

void check_max_hulls(std::uint32_t max_hulls) {
  if (detail::Verdict problem = detail::check_number(max_hulls, {"", 1, 256})) problem->raise("max_hulls");
}

template <class T>
void check_commands(std::vector<FromNode<T>>& list, const Scene& scene) {
  for (FromNode<T>& item : list) {
    if constexpr (std::is_same_v<T, AddShape>) {
      // Its vertices were checked as they were placed.
      if (std::holds_alternative<Mesh>(item.command.geometry)) continue;
    }
    if (const detail::Verdict problem = detail::validate(item.command)) {
      fail(scene.place(item.node), problem->field + ": " + problem->reason);
    }
  }
}

}  // namespace
}  // namespace assets

using assets::Document;
using assets::Reading;

bool is_model_file(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 6> formats{"gltf", "glb", "obj", "stl", "ply", "fbx"};
  return std::ranges::count(formats, assets::format_of(file)) != 0;
}

Loaded<Mesh> load_mesh(const std::filesystem::path& file, std::string_view node, const FileLimits& limits,
                       const std::optional<SurfaceNames>& surfaces, const std::shared_ptr<const FileSource>& source) {
  const auto read = [&](Reading& reading, assets::Scene& scene, Document* /*document*/) {
    Mesh mesh = assets::flatten(scene, node);
    reading.degenerate_triangles = assets::weld(mesh);
    if (mesh.indices.empty()) assets::fail(assets::named_place(node), "has no triangle with an area");
    if (!surfaces) mesh.surfaces = {};
    return Loaded<Mesh>{std::move(mesh), reading.finish(), reading.surfaces.names()};
  };
  return assets::with_scene(file, limits, source, surfaces.value_or(SurfaceNames{}), read);
}

Loaded<Hull> load_hull(const std::filesystem::path& file, std::string_view node, const FileLimits& limits,
                       const std::shared_ptr<const FileSource>& source) {
  return assets::with_scene(file, limits, source, {},
                            [&](Reading& reading, assets::Scene& scene, Document* /*document*/) {
                              Hull hull{assets::distinct(assets::flatten(scene, node).vertices)};
                              if (hull.vertices.empty()) assets::fail(assets::named_place(node), "has no vertices");
                              return Loaded<Hull>{std::move(hull), reading.finish()};
                            });
}

std::vector<Hull> cut_into_hulls(const Mesh& mesh, const HullOptions& options) {
  assets::check_max_hulls(options.max_hulls);
  std::vector<Hull> hulls;
  if (const detail::Verdict problem = assets::try_cut_into_hulls(mesh, options, hulls)) {
    assets::fail(problem->field, problem->reason);
  }
  return hulls;
}

Level load_level(const std::filesystem::path& file, const ImportOptions& options) {
  assets::check_scale(options.scale);
  if (detail::Verdict problem = detail::check_number(options.first_id, {"", 1, max_id})) problem->raise("first_id");
  assets::check_max_hulls(options.max_hulls);
  const auto read = [&](Reading& reading, assets::Scene& scene, Document* document) {
    assets::Description description = document != nullptr ? read_physics(*document, scene) : assets::Description{};
    if (description.nodes.empty()) make_meshes_static(description, scene);
    Level level = build_level(reading, scene, description, options);
    assets::check_commands(level.shapes, scene);
    assets::check_commands(level.bodies, scene);
    assets::check_commands(level.joints, scene);
    assets::check_commands(level.vehicles, scene);
    level.surfaces = reading.surfaces.names();
    if (level.bodies.empty()) reading.warn("", "has nothing to collide with");
    level.file = assets::path_text(file);
    level.degenerate_triangles = reading.degenerate_triangles;
    level.warnings = reading.finish();
    return level;
  };
  return assets::with_scene(file, options.limits, options.source, options.surfaces, read);
}

Animations load_animations(const std::filesystem::path& file, const ImportOptions& options) {
  assets::check_scale(options.scale);
  const auto read = [&](Reading& /*reading*/, assets::Scene& scene, Document* document) {
    Animations animations{.nodes = read_clip_nodes(scene, options.scale)};
    if (document != nullptr) animations.clips = read_clips(*document, scene, options.scale);
    return animations;
  };
  return assets::with_scene(file, options.limits, options.source, {}, read);
}

Skin load_skin(const std::filesystem::path& file, std::string_view name, const ImportOptions& options) {
  assets::check_scale(options.scale);
  return assets::with_scene(file, options.limits, options.source, {},
                            [&](Reading& reading, assets::Scene& scene, Document* document) {
                              if (document == nullptr)
                                assets::fail("", "is not glTF, the only format whose skins are read");
                              Skin skin = read_skin(*document, scene, name, options.scale);
                              skin.warnings = reading.finish();
                              return skin;
                            });
}

}  // namespace plinth
