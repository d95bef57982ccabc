#include <entt/entity/registry.hpp>

#include "assets/needs.hpp"
#include "capi/functions/assets.hpp"
#include "capi/functions/assets/handle.hpp"
#include "capi/functions/components/handle.hpp"
#include "capi/functions/dispatch.hpp"
#include "capi/handles.hpp"
#include "plinth/import_entities.hpp"

namespace plinth::capi {
namespace {

constexpr std::array asset_entries = entries_of(asset_functions);
const Group asset_group(asset_entries);

}  // namespace

std::filesystem::path path_named(const std::string& file) {
  if (file.empty() || file.find('\0') != std::string::npos) throw Error("file: must be the name of a file");
  return assets::path_from_text(file);
}

std::vector<std::string> names_of_paths(std::span<const std::filesystem::path> paths) {
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const std::filesystem::path& path : paths) names.push_back(assets::path_text(path));
  return names;
}

std::unique_ptr<FilesHandle> files_on_disk(const FileLimits& limits) {
  auto files = std::make_unique<FilesHandle>();
  files->limits = limits;
  return files;
}

std::unique_ptr<FilesHandle> files_in_memory(const FileLimits& limits) {
  std::unique_ptr<FilesHandle> files = files_on_disk(limits);
  files->memory = std::make_shared<MemoryFiles>();
  return files;
}

void files_add(FilesHandle& files, const std::string& file, Bytes bytes) {
  if (!files.memory) throw Failure(PLINTH_WRONG_STATE, "files: is the disk, to which nothing can be added");
  files.memory->add(path_named(file), std::move(bytes));
}

ModelNeeds files_needed_by_model(const FilesHandle& files, const std::string& file) {
  const assets::Needs needs = assets::needs_of_model(assets::Storage(files.memory), path_named(file), files.limits);
  return {names_of_paths(needs.files), needs.draco, needs.meshopt};
}

std::unique_ptr<plinth_level> import_level(const FilesHandle& files, const std::string& file,
                                           const LevelOptions& options) {
  const std::filesystem::path path = path_named(file);
  if (const assets::Storage storage(files.memory); storage.is_cooked(path)) {
    const char* fixed = options.first_id != 1       ? "first_id"
                        : options.scale != 1        ? "scale"
                        : !options.surfaces.empty() ? "surfaces"
                        : options.max_hulls != 1    ? "max_hulls"
                                                    : nullptr;
    if (fixed != nullptr) throw Error(std::string(fixed) + ": is fixed when a level is cooked");
    return std::unique_ptr<plinth_level>(handle_of(storage.load_cooked(path)));
  }
  Level level = load_level(path, {.first_id = options.first_id,
                                  .scale = options.scale,
                                  .limits = files.limits,
                                  .surfaces = options.surfaces,
                                  .max_hulls = options.max_hulls,
                                  .source = files.memory});
  std::unique_ptr<plinth_level> handle(handle_of(prepare_level(level)));
  handle->warnings = std::move(level.warnings);
  return handle;
}

LevelOrigin level_origin(const plinth_level& level) {
  const LevelNames& names = level.level.names();
  LevelOrigin origin{.surfaces = names.surfaces, .warnings = level.warnings};
  for (const auto& [id, node] : names.body_nodes) {
    BodyOrigin& body = origin.bodies.emplace_back(BodyOrigin{id, node});
    if (const auto name = names.body_names.find(id); name != names.body_names.end()) body.name = name->second;
    if (const auto wheels = names.wheel_nodes.find(id); wheels != names.wheel_nodes.end())
      body.wheel_nodes = wheels->second;
  }
  return origin;
}

LoadedMesh load_mesh_file(const FilesHandle& files, const std::string& file, const MeshOptions& options) {
  std::optional<SurfaceNames> surfaces;
  if (options.with_surfaces || !options.surfaces.empty()) surfaces = options.surfaces;
  return load_mesh(path_named(file), options.node, files.limits, surfaces, files.memory);
}

LoadedHull load_hull_file(const FilesHandle& files, const std::string& file, const NodeOptions& options) {
  return load_hull(path_named(file), options.node, files.limits, files.memory);
}

Animations load_animations_file(const FilesHandle& files, const std::string& file, const ScaleOptions& options) {
  return load_animations(path_named(file), {.scale = options.scale, .limits = files.limits, .source = files.memory});
}

Skin load_skin_file(const FilesHandle& files, const std::string& file, const SkinOptions& options) {
  return load_skin(path_named(file), options.node,
                   {.scale = options.scale, .limits = files.limits, .source = files.memory});
}

std::vector<Hull> cut_mesh_into_hulls(const TriangleMesh& mesh, std::optional<std::uint32_t> max_hulls) {
  return cut_into_hulls(mesh, {.max_hulls = max_hulls.value_or(HullOptions{}.max_hulls)});
}

EntityImport import_entities_file(PhysicsHandle& physics, const FilesHandle& files, const std::string& file,
                                  const EntityOptions& options) {
  ecs::ImportedEntities made = ecs::import_entities(physics.registry(), path_named(file),
                                                    {.scale = options.scale,
                                                     .units_per_metre = physics.physics().settings().units_per_metre,
                                                     .physics = options.physics,
                                                     .limits = files.limits,
                                                     .surfaces = options.surfaces,
                                                     .max_hulls = options.max_hulls,
                                                     .source = files.memory});
  EntityImport result{.root = made.root,
                      .nodes = std::move(made.nodes),
                      .layer_masks = std::move(made.layer_masks),
                      .warnings = std::move(made.warnings),
                      .surfaces = std::move(made.surfaces)};
  for (const auto& [name, entity] : made.named) result.named.push_back({name, entity});
  for (const auto& [name, clip] : made.clips) result.clips.push_back({name, clip});
  return result;
}

// Settings are fixed before there is a physics to import into, so this imports into a registry of its own.
std::vector<std::uint32_t> load_layer_masks(const FilesHandle& files, const std::string& file,
                                            const ScaleOptions& options) {
  entt::registry registry;
  return ecs::import_entities(registry, path_named(file),
                              {.scale = options.scale, .limits = files.limits, .source = files.memory})
      .layer_masks;
}

}  // namespace plinth::capi
