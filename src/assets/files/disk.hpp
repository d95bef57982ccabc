// All that the importers and scripts ask of the file system. In the wasm module, wasm/disk.cpp asks Node.js instead.
// A failure throws `Error` with the cause alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace plinth::assets {

struct FileStatus {
  /// `unreachable`: it may exist, but cannot be looked at. `special`: a pipe or a device.
  enum class Kind : std::uint8_t { missing, unreachable, regular, folder, special };

  Kind kind = Kind::missing;
  /// In bytes, of a regular file.
  std::uint64_t size = 0;
  /// Why it is missing or unreachable.
  std::string cause{};

  [[nodiscard]] bool exists() const { return kind >= Kind::regular; }
  [[nodiscard]] bool is_regular() const { return kind == Kind::regular; }
};

namespace disk {

/// Follows links, and never throws.
[[nodiscard]] FileStatus status(const std::filesystem::path& path);
void read(const std::filesystem::path& file, std::uint64_t offset, std::span<std::byte> into);
/// Reads a file or a pipe to its end, or until it has given more than `most` bytes.
[[nodiscard]] std::string read_to_end(const std::filesystem::path& file, std::size_t most);
/// Absolute, with links resolved as far as it exists.
[[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& path);
/// At most `most` of the names in a folder, or none if it cannot be listed.
[[nodiscard]] std::vector<std::string> names_in(const std::filesystem::path& folder, std::size_t most);

}  // namespace disk
}  // namespace plinth::assets
