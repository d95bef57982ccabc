#include "assets/reading.hpp"

#include <algorithm>

namespace plinth::assets {
namespace {

template <class Container>
Container read_part(const Storage& storage, const std::filesystem::path& path, std::uint64_t offset,
                    std::uint64_t size) {
  Container bytes(static_cast<std::size_t>(size), {});
  try {
    storage.read(path, offset, std::as_writable_bytes(std::span(bytes)));
  } catch (const Error& error) {
    fail("", "cannot read " + path_text(path) + ": " + error.what());
  }
  return bytes;
}

/// On a 32-bit target, lowers the limits so that no size that they admit overflows a `size_t`.
FileLimits addressable(FileLimits limits) {
  constexpr std::uint64_t most = std::numeric_limits<std::size_t>::max();
  // Three vertices of four floats, and three indices.
  constexpr std::uint64_t bytes_of_triangle = 60;
  limits.max_bytes = std::min(limits.max_bytes, most);
  limits.max_triangles =
      static_cast<std::uint32_t>(std::min<std::uint64_t>(limits.max_triangles, most / bytes_of_triangle));
  return limits;
}

}  // namespace

void fail(std::string_view place, std::string_view cause) {
  throw Error(place.empty() ? std::string(cause) : std::string(place) + ": " + std::string(cause));
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string format_of(const std::filesystem::path& file) {
  const std::string extension = lower_case(path_text(file.extension()));
  return extension.empty() ? extension : extension.substr(1);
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

Reading::Reading(std::filesystem::path path, const FileLimits& file_limits, Storage files)
    : file(std::move(path)),
      limits(addressable(file_limits)),
      storage(std::move(files)),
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
  const FileStatus status = storage.status(path);
  if (!status.is_regular()) fail(place, cannot_read + (status.exists() ? "it is not a regular file" : status.cause));
  const std::uint64_t size = status.size;
  if (const auto excess = stored_bytes.take(size)) fail(place, *excess);
  if (measured.insert(storage.real_path(path)).second) held_bytes += size;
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

Bytes Reading::read_bytes(const std::filesystem::path& path, std::uint64_t offset, std::uint64_t size) const {
  return read_part<Bytes>(storage, path, offset, size);
}

std::string Reading::read_text(std::uint64_t size) const {
  std::string text = read_part<std::string>(storage, file, 0, size);
  if (text.starts_with("version https://git-lfs")) fail("", "is a Git LFS pointer, not the model: run git lfs pull");
  return text;
}

std::string cut_short(std::uint64_t expected, std::uint64_t found) {
  return "is cut short: it should have " + std::to_string(expected) + " bytes, and has " + std::to_string(found);
}

}  // namespace plinth::assets
