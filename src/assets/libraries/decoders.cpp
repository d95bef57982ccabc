#include "assets/gltf/decoders.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>
#include <uriparser/Uri.h>

namespace plinth::assets {
namespace {

class LinkedDraco final : public DecodedDraco {
 public:
  explicit LinkedDraco(std::unique_ptr<draco::Mesh> mesh) : mesh_(std::move(mesh)) {}

  [[nodiscard]] std::vector<std::uint32_t> indices() const override {
    std::vector<std::uint32_t> result;
    result.reserve(std::size_t{3} * mesh_->num_faces());
    for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
      for (const draco::PointIndex corner : mesh_->face(face)) result.push_back(corner.value());
    }
    return result;
  }

  [[nodiscard]] std::size_t vertex_count() const override { return mesh_->num_points(); }

  [[nodiscard]] std::optional<Attribute> attribute(std::uint32_t id, std::size_t width) const override {
    const draco::PointAttribute* source = mesh_->GetAttributeByUniqueId(id);
    if (source == nullptr || source->num_components() != width) return {};
    std::vector<float> values(vertex_count() * width);
    for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
      const draco::AttributeValueIndex index = source->mapped_index(point);
      if (index.value() >= source->size() || !source->ConvertValue<float>(index, &values[point.value() * width])) {
        throw Error("the Draco attribute is damaged");
      }
    }
    return Attribute{std::move(values), !source->normalized() && source->data_type() != draco::DT_FLOAT32};
  }

 private:
  std::unique_ptr<draco::Mesh> mesh_;
};

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string result;
  // uriparser stops at a zero byte, so those go in escaped.
  for (std::size_t zero = 0; (zero = text.find('\0')) != std::string_view::npos; text.remove_prefix(zero + 1)) {
    result.append(text.substr(0, zero)).append("%00");
  }
  result += text;
  const char* end = uriUnescapeInPlaceExA(result.data(), URI_FALSE, URI_BR_DONT_TOUCH);
  result.resize(static_cast<std::size_t>(end - result.data()));
  return result;
}

Bytes decode_meshopt(std::span<const std::byte> packed, std::size_t count, std::size_t stride, MeshoptMode mode,
                     MeshoptFilter filter) {
  using Decode = decltype(&meshopt_decodeVertexBuffer);
  const Decode decode = mode == MeshoptMode::attributes  ? meshopt_decodeVertexBuffer
                        : mode == MeshoptMode::triangles ? static_cast<Decode>(meshopt_decodeIndexBuffer)
                                                         : static_cast<Decode>(meshopt_decodeIndexSequence);
  Bytes bytes(count * stride);
  if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0) {
    throw Error("the compressed data is damaged");
  }
  if (filter == MeshoptFilter::octahedral) meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == MeshoptFilter::quaternion) meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == MeshoptFilter::exponential) meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

std::unique_ptr<const DecodedDraco> decode_draco(std::span<const std::byte> bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  try {
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) throw Error("the Draco data is damaged: " + decoded.status().error_msg_string());
    return std::make_unique<LinkedDraco>(std::move(decoded).value());
  } catch (const std::length_error&) {
    throw Error("the Draco data is damaged");
  }
}

}  // namespace plinth::assets
