#include <algorithm>

#include "assets/gltf/document.hpp"

namespace plinth::assets {
namespace {

enum ComponentCode : std::uint16_t { i8 = 5120, u8, i16, u16, i32, u32, f32 };

std::size_t width_of(const Json& accessor) {
  constexpr std::array<std::pair<std::string_view, std::size_t>, 7> widths{
      {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT2", 4}, {"MAT3", 9}, {"MAT4", 16}}};
  const std::string_view type = accessor["type"].text();
  for (const auto& [name, width] : widths) {
    if (name == type) return width;
  }
  accessor["type"].fail("must be SCALAR, VEC2 to VEC4 or MAT2 to MAT4");
}

struct Layout {
  std::uint64_t offset = 0, stride = 0;
};

/// Where `count` elements lie in the `bufferView` of `owner`. Fails when they do not fit.
Layout checked_layout(const Document& document, const Json& owner, std::uint64_t element_size, std::uint64_t count) {
  Layout layout{owner["byteOffset"].whole_or(0), document.stride(owner["bufferView"])};
  if (layout.stride == 0) layout.stride = element_size;
  if (layout.stride < element_size) owner.fail("its elements are larger than its view's byteStride");
  const std::uint64_t end = layout.offset + (count == 0 ? 0 : (count - 1) * layout.stride + element_size);
  const std::uint64_t size = document.view_size(owner["bufferView"]);
  if (end > size) owner.fail("ends at byte " + std::to_string(end) + ", past its view's " + std::to_string(size));
  return layout;
}

template <class Stored, class Value>
void convert(const std::byte* from, std::uint64_t stride, std::size_t width, std::span<Value> out) {
  for (std::size_t at = 0; at < out.size(); at += width) {
    for (std::size_t part = 0; part < width; ++part) {
      Stored value{};
      std::memcpy(&value, from + at / width * stride + part * sizeof value, sizeof value);
      out[at + part] = static_cast<Value>(value);  // NOLINT(bugprone-signed-char-misuse): it is a number.
    }
  }
}

template <class Value>
void read_elements(Document& document, const Json& owner, const Component& component, std::size_t width,
                   std::uint64_t first, std::span<Value> out) {
  const Layout layout = checked_layout(document, owner, width * component.size, first + out.size() / width);
  const std::span<const std::byte> bytes = document.view(owner["bufferView"]);
  if (out.empty()) return;
  const std::byte* from = bytes.data() + layout.offset + first * layout.stride;
  if (component.code == u8) return convert<std::uint8_t>(from, layout.stride, width, out);
  if (component.code == u16) return convert<std::uint16_t>(from, layout.stride, width, out);
  if (component.code == u32) return convert<std::uint32_t>(from, layout.stride, width, out);
  if constexpr (std::is_same_v<Value, float>) {
    if (component.code == i8) return convert<std::int8_t>(from, layout.stride, width, out);
    if (component.code == i16) return convert<std::int16_t>(from, layout.stride, width, out);
    if (component.code == i32) return convert<std::int32_t>(from, layout.stride, width, out);
    return convert<float>(from, layout.stride, width, out);
  }
  owner.fail("indices must have an unsigned componentType");
}

template <class Value>
std::vector<Value> read_accessor(Document& document, const Json& accessor, std::size_t width, std::uint64_t first,
                                 std::uint64_t count) {
  if (width_of(accessor) != width) accessor["type"].fail("must have " + std::to_string(width) + " components here");
  const std::uint64_t total = accessor["count"].whole();
  if (first + count > total) accessor["count"].fail("is less than the number of vertices");
  const Component component(accessor);
  accessor.take_from(document.reading.decoded_bytes, count * width * sizeof(Value));
  std::vector<Value> values(static_cast<std::size_t>(count * width));
  if (accessor["bufferView"]) read_elements<Value>(document, accessor, component, width, first, values);

  const Json sparse = accessor["sparse"];
  if (!sparse) return values;
  const std::uint64_t changed = sparse["count"].whole();
  sparse.take_from(document.reading.decoded_bytes, changed * (width + 1) * sizeof(Value));
  std::vector<std::uint32_t> places(static_cast<std::size_t>(changed));
  std::vector<Value> changes(places.size() * width);
  read_elements<std::uint32_t>(document, sparse["indices"], Component(sparse["indices"]), 1, 0, places);
  read_elements<Value>(document, sparse["values"], component, width, 0, changes);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (places[i] >= total) {
      sparse["indices"].fail("index " + std::to_string(places[i]) + " is out of range: the count is " +
                             std::to_string(total));
    }
    if (places[i] < first || places[i] >= first + count) continue;
    std::copy_n(&changes[i * width], width, &values[(places[i] - first) * width]);
  }
  return values;
}

}  // namespace

Component::Component(const Json& accessor) : code(accessor["componentType"].whole()) {
  if (code < i8 || code > f32) accessor["componentType"].fail("is unknown: " + std::to_string(code));
  size = code <= u8 ? 1 : code <= u16 ? 2 : 4;
  constexpr std::array<float, 4> largest{127, 255, 32767, 65535};
  if (code <= u16 && accessor["normalized"].flag_or(false)) unit = largest[code - i8];
}

void check_accessor(const Document& document, const Json& accessor) {
  const std::uint64_t element_size = width_of(accessor) * Component(accessor).size;
  if (accessor["bufferView"]) checked_layout(document, accessor, element_size, accessor["count"].whole());
  if (const Json sparse = accessor["sparse"]) {
    checked_layout(document, sparse["values"], element_size, sparse["count"].whole());
  }
}

std::uint64_t count_of(const Document& document, const Json& accessor) {
  const std::uint64_t count = accessor["count"].whole();
  if (!accessor["bufferView"] && count > document.reading.held_bytes) {
    accessor["count"].fail("claims " + std::to_string(count) + " elements with no bufferView, in a file of only " +
                           std::to_string(document.reading.held_bytes) + " bytes");
  }
  return count;
}

std::vector<float> read_floats(Document& document, const Json& accessor, std::size_t width, std::uint64_t first,
                               std::optional<std::uint64_t> count) {
  std::vector<float> values =
      read_accessor<float>(document, accessor, width, first, count ? *count : count_of(document, accessor));
  if (const float unit = Component(accessor).unit; unit != 1) {
    for (float& value : values) value = std::max(value / unit, -1.0F);
  }
  return values;
}

std::vector<std::uint32_t> read_indices(Document& document, const Json& accessor) {
  return read_accessor<std::uint32_t>(document, accessor, 1, 0, count_of(document, accessor));
}

}  // namespace plinth::assets
