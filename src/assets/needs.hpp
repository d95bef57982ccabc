// What a load will ask for, found ahead of it for a host that can only fetch files and decoders asynchronously.
#pragma once

#include "assets/files/storage.hpp"
#include "plinth/assets.hpp"

namespace plinth::assets {

struct Needs {
  /// In the order in which they are named. Only those that the limits let it read.
  std::vector<std::filesystem::path> files{};
  bool draco = false;
  bool meshopt = false;
};

/// The buffers and decoders of a glTF file. Other files need none. The list stops at a fault, which is left for the
/// load to report.
[[nodiscard]] Needs needs_of_model(const Storage& storage, const std::filesystem::path& file, const FileLimits& limits);

}  // namespace plinth::assets
