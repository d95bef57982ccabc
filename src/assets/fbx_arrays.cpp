#include "assets/fbx_arrays.hpp"

#include <algorithm>
#include <cstring>

#include "assets/reading.hpp"

namespace plinth::assets {
namespace {

/// Takes up to `size` bytes off the front of `data`.
std::string_view take_bytes(std::string_view& data, std::uint64_t size) {
  const std::string_view taken = data.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(size, data.size())));
  data.remove_prefix(taken.size());
  return taken;
}

std::uint64_t take_count(std::string_view& data, std::size_t size) {
  std::uint64_t value = 0;
  const std::string_view bytes = take_bytes(data, size);
  std::memcpy(&value, bytes.data(), bytes.size());
  return value;
}

/// In bytes, of a number or of each in an array. 0 for text and raw data.
std::uint64_t size_of_type(char type) {
  const auto is_one_of = [&](std::string_view types) { return types.find(type) != std::string_view::npos; };
  return is_one_of("DLdl") ? 8 : is_one_of("FIfi") ? 4 : type == 'Y' ? 2 : is_one_of("Cbc") ? 1 : 0;
}

void check_properties(std::string_view properties, std::string_view record) {
  // The most that deflate unpacks one byte to.
  constexpr std::uint64_t best_ratio = 1032;
  while (!properties.empty()) {
    const char type = take_bytes(properties, 1).front();
    const std::uint64_t size = size_of_type(type);
    if (type < 'a') {
      take_bytes(properties, size != 0 ? size : take_count(properties, 4));
      continue;
    }
    const std::uint64_t count = take_count(properties, 4);
    const bool packed = take_count(properties, 4) != 0;
    const std::uint64_t held = take_bytes(properties, take_count(properties, 4)).size();
    if (packed && count * size > held * best_ratio) {
      fail(record,
           "claims " + std::to_string(count) + " numbers, which its " + std::to_string(held) + " bytes cannot hold");
    }
  }
}

}  // namespace

void check_fbx_arrays(std::string_view file) {
  if (!file.starts_with("Kaydara FBX Binary")) return;
  constexpr std::size_t magic_size = 23;
  std::string_view rest = file;
  take_bytes(rest, magic_size);
  const std::size_t word = take_count(rest, 4) >= 7500 ? 8 : 4;
  // A record's children follow its properties, so one pass meets them all. An empty record ends each list.
  for (std::uint64_t outermost_end = 0; !rest.empty();) {
    const bool outermost = file.size() - rest.size() >= outermost_end;
    const std::uint64_t end = take_count(rest, word);
    if (outermost && end == 0) return;
    if (outermost) outermost_end = end;
    take_bytes(rest, word);
    const std::uint64_t length = take_count(rest, word);
    const std::string_view name = take_bytes(rest, take_count(rest, 1));
    check_properties(take_bytes(rest, length), name);
  }
}

}  // namespace plinth::assets
