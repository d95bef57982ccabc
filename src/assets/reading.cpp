#include "assets/reading.hpp"

#include <algorithm>
#include <fstream>

namespace plinth::assets {
namespace {

void append_utf8(Bytes& out, std::uint32_t code) {
  const unsigned extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<std::uint32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
  out.push_back(static_cast<std::byte>(leads[extra] | (code >> (6 * extra))));
  for (unsigned i = extra; i-- > 0;) out.push_back(static_cast<std::byte>(0x80U | ((code >> (6 * i)) & 0x3FU)));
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

std::optional<std::string> Allowance::take(std::uint64_t amount) {
  if (amount > limit_ - used_) {
    return std::to_string(amount) + " " + std::string(unit_) + " here take the file past the limit of " +
           std::to_string(limit_) + " (" + std::string(option_) + ")";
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

std::uint64_t Reading::measure(const std::filesystem::path& path, std::string_view place) {
  const std::string cannot_read = path == file ? "cannot be read: " : "cannot read " + path_text(path) + ": ";
  std::error_code error;
  const bool regular = std::filesystem::is_regular_file(path, error);
  const std::uint64_t size = regular ? std::filesystem::file_size(path, error) : 0;
  if (error || !regular) fail(place, cannot_read + (error ? error.message() : "it is not a regular file"));
  if (const auto excess = stored_bytes.take(size)) fail(place, *excess);
  return size;
}

std::vector<std::string> Reading::finish() {
  if (degenerate_triangles != 0) {
    warn("", "dropped " + std::to_string(degenerate_triangles) + " degenerate triangle" +
                 (degenerate_triangles == 1 ? "" : "s"));
  }
  return std::move(warnings);
}

Bytes read_bytes(const std::filesystem::path& path, std::uint64_t offset, std::uint64_t size) {
  Bytes bytes(static_cast<std::size_t>(size));
  std::ifstream stream(path, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(offset));
  stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size));
  if (!stream) fail("", "cannot read " + path_text(path));
  return bytes;
}

void to_plain_utf8(Bytes& text) {
  const auto at = [&](std::size_t i) { return i < text.size() ? std::to_integer<std::uint32_t>(text[i]) : 0; };
  if (at(0) == 0xEF && at(1) == 0xBB && at(2) == 0xBF) {
    text.erase(text.begin(), text.begin() + 3);
    return;
  }
  const bool little = at(0) == 0xFF && at(1) == 0xFE;
  if (!little && !(at(0) == 0xFE && at(1) == 0xFF)) return;
  const auto unit = [&](std::size_t i) { return little ? at(i) | at(i + 1) << 8U : at(i) << 8U | at(i + 1); };
  Bytes plain;
  for (std::size_t i = 2; i + 1 < text.size(); i += 2) {
    std::uint32_t code = unit(i);
    if ((code & 0xFC00U) == 0xD800) {
      i += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(i) & 0x3FFU);
    }
    append_utf8(plain, code);
  }
  text = std::move(plain);
}

}  // namespace plinth::assets
