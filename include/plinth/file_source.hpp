// Where the importers and scripts read files from, when that is not the disk. Link `plinth::assets`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace plinth {

/// Derive from it to read from an archive. Paths arrive in normal form, as `lexically_normal` gives it.
/// Either function may throw `Error` with a cause, and the loader adds the file and the place.
class FileSource {
 public:
  virtual ~FileSource() = default;

  /// In bytes. Absent when there is no such file.
  [[nodiscard]] virtual std::optional<std::uint64_t> size_of(const std::filesystem::path& file) const = 0;
  /// Fills `into` with the bytes from `offset` on. The range lies within the file.
  virtual void read(const std::filesystem::path& file, std::uint64_t offset, std::span<std::byte> into) const = 0;
};

/// Files that are held in memory. Several threads may load from it at once, while none adds to it.
class MemoryFiles final : public FileSource {
 public:
  /// Replaces any file of that name.
  void add(const std::filesystem::path& file, std::vector<std::byte> bytes);

  [[nodiscard]] std::optional<std::uint64_t> size_of(const std::filesystem::path& file) const override;
  void read(const std::filesystem::path& file, std::uint64_t offset, std::span<std::byte> into) const override;

 private:
  std::map<std::filesystem::path, std::vector<std::byte>> files_;
};

}  // namespace plinth
