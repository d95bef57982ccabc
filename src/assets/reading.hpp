// What every step of reading one file shares: its limits, what is left of them, and its warnings.
#pragma once

#include <limits>
#include <set>
#include <stdexcept>

#include "assets/files/storage.hpp"
#include "assets/surfaces.hpp"

namespace plinth::assets {

using Bytes = std::vector<std::byte>;

/// Throws `Error`. `in_file` catches it and adds the file's name.
[[noreturn]] void fail(std::string_view place, std::string_view cause);

std::string lower_case(std::string_view text);
/// The extension, in lower case and without its dot.
std::string format_of(const std::filesystem::path& file);

/// A running total that is checked before the memory for it is taken.
class Budget {
 public:
  Budget(std::uint64_t limit, std::string_view unit, std::string_view option)
      : limit_(limit), unit_(unit), option_(option) {}
  /// Returns why `amount` more does not fit, if it does not.
  [[nodiscard]] std::optional<std::string> take(std::uint64_t amount);
  /// Sets a second limit, `most`, so that a file of only `bytes` cannot decode to a huge amount.
  void limit_by_file_size(std::uint64_t bytes, std::uint64_t most) {
    file_bytes_ = bytes;
    file_size_limit_ = most;
  }

 private:
  std::uint64_t file_bytes_ = 0, file_size_limit_ = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t used_ = 0;
  std::uint64_t limit_;
  std::string_view unit_, option_;
};

struct Reading {
  Reading(std::filesystem::path path, const FileLimits& file_limits, Storage files);

  std::filesystem::path file;
  FileLimits limits;
  Storage storage;
  Budget stored_bytes, decoded_bytes;
  Budget decoded_triangles, decoded_vertices;
  /// Copies made by placing meshes. A small file can place one mesh any number of times.
  Budget placed_triangles, placed_vertices;
  /// Of the file and its buffers, each counted once however often it is named.
  std::uint64_t held_bytes = 0;
  std::set<std::filesystem::path> measured{};
  std::vector<std::string> warnings{};
  std::set<std::string> warned{};
  std::size_t degenerate_triangles = 0;
  SurfaceTable surfaces;

  /// Adds a warning, unless the same one has been given.
  void warn(std::string_view place, std::string_view text);
  /// Takes a file's size from `stored_bytes`, raises the limits that depend on that size, and returns it.
  std::uint64_t count_file(const std::filesystem::path& path, std::string_view place);
  [[nodiscard]] Bytes read_bytes(const std::filesystem::path& path, std::uint64_t offset, std::uint64_t size) const;
  /// The first `size` bytes of `file`.
  [[nodiscard]] std::string read_text(std::uint64_t size) const;
  /// The warnings, with the count of degenerate triangles last.
  [[nodiscard]] std::vector<std::string> finish();
};

[[nodiscard]] std::string cut_short(std::uint64_t expected, std::uint64_t found);

/// Runs `read` with a `Reading`, and puts the file's name in front of any error.
template <class Function>
auto in_file(const std::filesystem::path& file, const FileLimits& limits, const Storage& storage, Function read) {
  try {
    Reading reading(file, limits, storage);
    return read(reading);
  } catch (const Error& error) {
    fail(path_text(file), error.what());
  } catch (const std::bad_alloc&) {
    fail(path_text(file), "needs more memory than there is");
  } catch (const std::length_error&) {
    fail(path_text(file), "needs more memory than there is");
  }
}

}  // namespace plinth::assets
