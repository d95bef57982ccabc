#include "assets/gltf/draco.hpp"

#include <draco/compression/decode.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

namespace plinth::assets {
namespace {

/// Draco takes memory for the counts in its header before it reads on, so they meet the limits first.
void charge_draco_counts(draco::DecoderBuffer buffer, const Json& extension, Reading& reading) {
  struct Header {
    std::array<char, 5> magic;
    std::uint8_t major, minor, geometry, method;
    std::array<std::uint8_t, 2> flags;
  } header{};
  if (!buffer.Decode(&header) || std::string_view(header.magic.data(), 5) != "DRACO")
    extension.fail("is not Draco data");
  if (header.major != 2 || header.minor != 2)
    extension.fail("the Draco bitstream version must be 2.2, as glTF requires");
  buffer.set_bitstream_version(DRACO_BITSTREAM_VERSION(2, 2));
  draco::GeometryMetadata metadata;
  if ((header.flags[1] & 0x80U) != 0 && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) {
    extension.fail("the Draco metadata is damaged");
  }
  const bool sequential = header.method == draco::MESH_SEQUENTIAL_ENCODING;
  if (!sequential) buffer.Advance(1);
  std::uint32_t faces = 0, vertices = 0;
  if (!draco::DecodeVarint(sequential ? &faces : &vertices, &buffer) ||
      !draco::DecodeVarint(sequential ? &vertices : &faces, &buffer)) {
    extension.fail("the Draco data is cut short");
  }
  extension.take_from(reading.decoded_triangles, faces);
  extension.take_from(reading.decoded_vertices, vertices);
}

}  // namespace

DracoMesh::DracoMesh(Document& document, const Json& extension) {
  const std::span<const std::byte> bytes = document.view(extension["bufferView"]);
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  charge_draco_counts(buffer, extension, document.reading);
  try {
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) extension.fail("the Draco data is damaged: " + decoded.status().error_msg_string());
    mesh_ = std::move(decoded).value();
  } catch (const std::length_error&) {
    extension.fail("the Draco data is damaged");
  }
}

std::vector<std::uint32_t> DracoMesh::indices() const {
  std::vector<std::uint32_t> result;
  result.reserve(std::size_t{3} * mesh_->num_faces());
  for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex corner : mesh_->face(face)) result.push_back(corner.value());
  }
  return result;
}

std::size_t DracoMesh::vertex_count() const { return mesh_->num_points(); }

std::vector<float> DracoMesh::attribute(const Json& id, const Json& accessor, std::size_t width) const {
  const draco::PointAttribute* source = mesh_->GetAttributeByUniqueId(static_cast<std::uint32_t>(id.whole()));
  if (source == nullptr || source->num_components() != width) id.fail("the Draco data has no such attribute");
  // Draco normalises by itself when its own attribute says so.
  const float unit = source->normalized() || source->data_type() == draco::DT_FLOAT32 ? 1 : Component(accessor).unit;
  std::vector<float> values(vertex_count() * width);
  for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
    const draco::AttributeValueIndex index = source->mapped_index(point);
    if (index.value() >= source->size() || !source->ConvertValue<float>(index, &values[point.value() * width])) {
      id.fail("the Draco attribute is damaged");
    }
  }
  for (float& value : values) value /= unit;
  return values;
}

}  // namespace plinth::assets
