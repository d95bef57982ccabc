#include "assets/gltf/draco.hpp"

#include <utility>

namespace plinth::assets {
namespace {

/// Reads the start of a Draco bitstream. Draco's own reader is not there to call in the wasm module.
class DracoCursor {
 public:
  DracoCursor(std::span<const std::byte> bytes, const Json& extension) : rest_(bytes), extension_(extension) {}

  std::span<const std::byte> take(std::size_t size) {
    if (size > rest_.size()) extension_.fail("the Draco data is cut short");
    return std::exchange(rest_, rest_.subspan(size)).first(size);
  }

  std::uint32_t byte() { return std::to_integer<std::uint32_t>(take(1)[0]); }

  /// Seven bits a byte, lowest first.
  std::uint32_t varint() {
    std::uint32_t value = 0;
    for (std::uint32_t shift = 0; shift < 32; shift += 7) {
      const std::uint32_t part = byte();
      value |= (part & 0x7FU) << shift;
      if (part < 0x80) return value;
    }
    extension_.fail("the Draco data is damaged");
  }

  /// A block holds named values, and then named blocks.
  void skip_metadata_block() {
    for (std::uint64_t blocks = 1; blocks != 0;) {
      for (std::uint32_t values = varint(); values != 0; --values) {
        take(byte());
        take(varint());
      }
      blocks += varint();
      if (--blocks != 0) take(byte());
    }
  }

 private:
  std::span<const std::byte> rest_;
  const Json& extension_;
};

/// Draco takes memory for the counts in its header before it reads on, so they meet the limits first.
void charge_draco_counts(std::span<const std::byte> bytes, const Json& extension, Reading& reading) {
  constexpr std::string_view magic = "DRACO";
  constexpr std::size_t header_size = 11;
  constexpr std::uint32_t sequential_method = 0, has_metadata = 0x80;
  if (bytes.size() < header_size || std::string_view(reinterpret_cast<const char*>(bytes.data()), 5) != magic) {
    extension.fail("is not Draco data");
  }
  DracoCursor cursor(bytes.subspan(magic.size()), extension);
  if (cursor.byte() != 2 || cursor.byte() != 2) {
    extension.fail("the Draco bitstream version must be 2.2, as glTF requires");
  }
  cursor.byte();  // The kind of geometry.
  const bool sequential = cursor.byte() == sequential_method;
  cursor.byte();  // The low half of the flags.
  if ((cursor.byte() & has_metadata) != 0) {
    for (std::uint32_t attributes = cursor.varint(); attributes != 0; --attributes) {
      cursor.varint();  // The attribute's id.
      cursor.skip_metadata_block();
    }
    cursor.skip_metadata_block();
  }
  if (!sequential) cursor.byte();  // The kind of traversal.
  const std::uint32_t first = cursor.varint(), second = cursor.varint();
  extension.take_from(reading.decoded_triangles, sequential ? first : second);
  extension.take_from(reading.decoded_vertices, sequential ? second : first);
}

}  // namespace

DracoMesh::DracoMesh(Document& document, const Json& extension) {
  const std::span<const std::byte> bytes = document.view(extension["bufferView"]);
  charge_draco_counts(bytes, extension, document.reading);
  mesh_ = extension.blamed_for([&] { return decode_draco(bytes); });
}

std::vector<float> DracoMesh::attribute(const Json& id, const Json& accessor, std::size_t width) const {
  const auto number = static_cast<std::uint32_t>(id.whole());
  std::optional<DecodedDraco::Attribute> found = id.blamed_for([&] { return mesh_->attribute(number, width); });
  if (!found) id.fail("the Draco data has no such attribute");
  const float unit = found->raw_integers ? Component(accessor).unit : 1;
  for (float& value : found->values) value /= unit;
  return std::move(found->values);
}

}  // namespace plinth::assets
