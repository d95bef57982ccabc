#include "assets/reading.hpp"

#include <algorithm>
#include <fstream>

namespace plinth::assets {
namespace {

template <class Container>
Container read_part(const std::filesystem::path& path, std::uint64_t offset, std::uint64_t size) {
  Container bytes(static_cast<std::size_t>(size), {});
  std::ifstream stream(path, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(offset));
  stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size));
  if (!stream) fail("", "cannot read " + path_text(path));
  return bytes;
}

}  // namespace

void fail(std::string_view place, std::string_view cause) {
  throw Error(place.empty() ? std::string(cause) : std::string(place) + ": " + std::string(cause));
}

std::string path_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::optional<std::string> Budget::take(std::uint64_t amount) {
  if (amount > limit_ - used_) {
    return std::to_string(amount) + " " + std::string(unit_) + " here take the file past the limit of " +
           std::to_string(limit_) + " (" + std::string(option_) + ")";
  }
  if (used_ + amount > file_size_limit_) {
    return std::to_string(amount) + " " + std::string(unit_) + " here take the file past the " +
           std::to_string(file_size_limit_) + " that its " + std::to_string(file_bytes_) + " bytes can account for";
  }
  used_ += amount;
  return {};
}

Reading::Reading(std::filesystem::path path, const FileLimits& file_limits)
    : file(std::move(path)),
      limits(file_limits),
      stored_bytes(limits.max_bytes, "bytes", "max_bytes"),
      decoded_bytes(limits.max_bytes, "decoded bytes", "max_bytes"),
      decoded_triangles(limits.max_triangles, "triangles", "max_triangles"),
      decoded_vertices(std::uint64_t{3} * limits.max_triangles, "vertices", "3 times max_triangles"),
      placed_triangles(decoded_triangles),
      placed_vertices(decoded_vertices) {}

void Reading::warn(std::string_view place, std::string_view text) {
  std::string warning = path_text(file) + ": " + std::string(place) + (place.empty() ? "" : ": ") + std::string(text);
  if (warned.insert(warning).second) warnings.push_back(std::move(warning));
}

std::uint64_t Reading::count_file(const std::filesystem::path& path, std::string_view place) {
  const std::string cannot_read = path == file ? "cannot be read: " : "cannot read " + path_text(path) + ": ";
  std::error_code error;
  const bool regular = std::filesystem::is_regular_file(path, error);
  const std::uint64_t size = regular ? std::filesystem::file_size(path, error) : 0;
  if (error || !regular) fail(place, cannot_read + (error ? error.message() : "it is not a regular file"));
  if (const auto excess = stored_bytes.take(size)) fail(place, *excess);
  if (measured.insert(std::filesystem::weakly_canonical(path, error)).second) held_bytes += size;
  // Compression and shared data let one byte decode to many triangles. Real files stay far below these rates.
  const std::uint64_t credit = held_bytes + 1024;
  decoded_triangles.limit_by_file_size(held_bytes, 256 * credit);
  decoded_vertices.limit_by_file_size(held_bytes, 768 * credit);
  decoded_bytes.limit_by_file_size(held_bytes, 16384 * credit);
  return size;
}

std::vector<std::string> Reading::finish() {
  if (surfaces.ran_out()) warn("", "has more materials than there are surface numbers, so the last have none");
  if (degenerate_triangles != 0) {
    warn("", "dropped " + std::to_string(degenerate_triangles) + " degenerate triangle" +
                 (degenerate_triangles == 1 ? "" : "s"));
  }
  return std::move(warnings);
}

Bytes read_bytes(const std::filesystem::path& path, std::uint64_t offset, std::uint64_t size) {
  return read_part<Bytes>(path, offset, size);
}

std::string read_text(const std::filesystem::path& path, std::uint64_t size) {
  std::string text = read_part<std::string>(path, 0, size);
  if (text.starts_with("version https://git-lfs")) fail("", "is a Git LFS pointer, not the model: run git lfs pull");
  return text;
}

std::string cut_short(std::uint64_t expected, std::uint64_t found) {
  return "is cut short: it should have " + std::to_string(expected) + " bytes, and has " + std::to_string(found);
}

}  // namespace plinth::assets
