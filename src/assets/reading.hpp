// What every step of reading one file shares: its limits, what is left of them, and its warnings.
#pragma once

#include <limits>
#include <set>

#include "assets/surfaces.hpp"

namespace plinth::assets {

using Bytes = std::vector<std::byte>;

/// Throws `Error`. `in_file` adds the file's name on the way out.
[[noreturn]] void fail(std::string_view place, std::string_view cause);

/// As UTF-8 on every platform.
std::string path_text(const std::filesystem::path& path);
std::string lower_case(std::string_view text);

/// A running total that is checked before the memory for it is taken.
class Allowance {
 public:
  Allowance(std::uint64_t limit, std::string_view unit, std::string_view option)
      : limit_(limit), unit_(unit), option_(option) {}
  /// Returns why `amount` more does not fit, if it does not.
  [[nodiscard]] std::optional<std::string> take(std::uint64_t amount);
  /// Also holds the total to `most`, which is what the `bytes` that the file holds can account for.
  void back_with(std::uint64_t bytes, std::uint64_t most) {
    backing_bytes_ = bytes;
    backed_ = most;
  }

 private:
  std::uint64_t backing_bytes_ = 0, backed_ = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t used_ = 0;
  std::uint64_t limit_;
  std::string_view unit_, option_;
};

struct Reading {
  Reading(std::filesystem::path path, const FileLimits& file_limits);

  std::filesystem::path file;
  FileLimits limits;
  Allowance stored_bytes, decoded_bytes;
  Allowance decoded_triangles, decoded_vertices;
  /// Copies made by placing meshes, which a small file can ask for without end.
  Allowance placed_triangles, placed_vertices;
  /// Of the file and its buffers, each counted once however often it is named.
  std::uint64_t held_bytes = 0;
  std::set<std::filesystem::path> measured{};
  std::vector<std::string> warnings{};
  std::set<std::string> warned{};
  std::size_t degenerate_triangles = 0;
  SurfaceTable surfaces;

  /// Once, however often it is called with the same words.
  void warn(std::string_view place, std::string_view text);
  /// Counts a file against `stored_bytes`, lets more be decoded on the strength of it, and returns its size.
  std::uint64_t measure(const std::filesystem::path& path, std::string_view place);
  /// The warnings, with the count of degenerate triangles last.
  [[nodiscard]] std::vector<std::string> finish();
};

[[nodiscard]] Bytes read_bytes(const std::filesystem::path& path, std::uint64_t offset, std::uint64_t size);
/// The first `size` bytes.
[[nodiscard]] std::string read_text(const std::filesystem::path& path, std::uint64_t size);
[[nodiscard]] std::string cut_short(std::uint64_t expected, std::uint64_t found);

/// Runs `read` with a `Reading`, and puts the file's name in front of any error.
template <class Function>
auto in_file(const std::filesystem::path& file, const FileLimits& limits, Function read) {
  try {
    Reading reading(file, limits);
    return read(reading);
  } catch (const Error& error) {
    fail(path_text(file), error.what());
  } catch (const std::bad_alloc&) {
    fail(path_text(file), "needs more memory than there is");
  }
}

}  // namespace plinth::assets
