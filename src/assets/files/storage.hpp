// One way to read files, whether they are on the disk or in a `FileSource`.
#pragma once

#include <memory>

#include "assets/files/disk.hpp"
#include "plinth/file_source.hpp"
#include "plinth/streaming.hpp"

namespace plinth::assets {

/// Paths as UTF-8, on every platform.
[[nodiscard]] std::string path_text(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path path_from_text(std::string_view text);
/// The folder that holds a file, which is "." for a bare name.
[[nodiscard]] std::filesystem::path folder_of(const std::filesystem::path& file);

/// Its functions are as in disk.hpp.
class Storage {
 public:
  /// Null is the disk.
  explicit Storage(std::shared_ptr<const FileSource> source) : source_(std::move(source)) {}

  [[nodiscard]] const std::shared_ptr<const FileSource>& source() const { return source_; }
  [[nodiscard]] FileStatus status(const std::filesystem::path& path) const;
  void read(const std::filesystem::path& file, std::uint64_t offset, std::span<std::byte> into) const;
  [[nodiscard]] std::string read_to_end(const std::filesystem::path& file, std::size_t most) const;
  /// A source has no links, so there it is the normal form.
  [[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& path) const;
  [[nodiscard]] std::vector<std::string> names_in(const std::filesystem::path& folder, std::size_t most) const;

  /// False for what cannot be read, and for a pipe, since looking into one would use its bytes up.
  [[nodiscard]] bool starts_with(const std::filesystem::path& file, std::string_view magic) const;
  [[nodiscard]] bool is_cooked(const std::filesystem::path& file) const;
  /// Of a file that `is_cooked`. Its errors name the file.
  [[nodiscard]] PreparedLevel load_cooked(const std::filesystem::path& file) const;

 private:
  std::shared_ptr<const FileSource> source_;
};

}  // namespace plinth::assets
