// A model file as entities. Link `plinth::import_entities`.
#pragma once

#include <memory>

#include "plinth/assets.hpp"
#include "plinth/ecs/transform.hpp"

namespace plinth::ecs {

struct EntityImportOptions {
  /// Metres in one of the file's units.
  float scale = 1;
  /// As in the `Settings` of the physics that will run them.
  float units_per_metre = 1;
  /// Otherwise only the nodes and clips are made, as for a character whose capsule does its colliding.
  bool physics = true;
  FileLimits limits{};
  /// These four are as in `ImportOptions`.
  SurfaceNames surfaces{};
  std::uint32_t max_hulls = 1;
  std::function<void(std::string_view node, float done)> progress{};
  std::shared_ptr<const FileSource> source{};
};

struct ImportedEntities {
  /// The parent of the file's roots. Give it a `Transform` or a `Parent` to place them.
  entt::entity root = entt::null;
  /// One for each of the file's nodes, by index, as `ClipPlayer::nodes` takes them.
  std::vector<entt::entity> nodes{};
  /// The first node of each name.
  std::map<std::string, entt::entity, std::less<>> named{};
  /// The first clip of each name. One without a name goes by its index.
  std::map<std::string, std::shared_ptr<const Clip>, std::less<>> clips{};
  /// The file's collision filters, for `Settings::layer_masks`.
  std::vector<std::uint32_t> layer_masks{};
  /// Those of `load_level`, and what components cannot hold.
  std::vector<std::string> warnings{};
  /// Those of the options, then the file's.
  SurfaceNames surfaces{};
};

/// Throws `Error` for a bad file, and then makes no entity.
ImportedEntities import_entities(entt::registry& registry, const std::filesystem::path& file,
                                 const EntityImportOptions& options = {});

}  // namespace plinth::ecs
