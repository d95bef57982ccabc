// What stands behind a `plinth_files`.
#pragma once

#include "assets/files/storage.hpp"
#include "capi/functions/table.hpp"
#include "plinth/assets.hpp"

namespace plinth::capi {

struct FilesHandle : Object {
  FileLimits limits;
  /// Null is the disk. A script shares it, so the handle may be destroyed first.
  std::shared_ptr<MemoryFiles> memory;
};

/// Throws `Error` for text that no file system takes as a name.
std::filesystem::path path_named(const std::string& file);
std::vector<std::string> names_of_paths(std::span<const std::filesystem::path> paths);

}  // namespace plinth::capi
