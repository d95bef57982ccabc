#include "assets/gltf/decoders.hpp"

#include "assets/wasm/host.hpp"

namespace plinth::assets {
namespace {

/// A mesh in the memory of the draco3d package's own module.
class HostedDraco final : public DecodedDraco {
 public:
  explicit HostedDraco(std::span<const std::byte> bytes) {
    const auto answer = answer_of<std::vector<double>>("decodeDraco", bytes);
    mesh_ = answer.at(0);
    vertex_count_ = static_cast<std::size_t>(answer.at(1));
  }
  HostedDraco(const HostedDraco&) = delete;
  HostedDraco& operator=(const HostedDraco&) = delete;
  /// This service never fails.
  ~HostedDraco() override { ask_host("freeDraco", {}, {mesh_}); }

  [[nodiscard]] std::vector<std::uint32_t> indices() const override {
    return answer_of<std::vector<std::uint32_t>>("dracoIndices", {}, {mesh_});
  }

  [[nodiscard]] std::size_t vertex_count() const override { return vertex_count_; }

  [[nodiscard]] std::optional<Attribute> attribute(std::uint32_t id, std::size_t width) const override {
    // The values and then `raw_integers`, or nothing.
    auto values = answer_of<std::vector<float>>("dracoAttribute", {},
                                                {mesh_, static_cast<double>(id), static_cast<double>(width)});
    if (values.size() != vertex_count_ * width + 1) return {};
    const bool raw_integers = values.back() != 0;
    values.pop_back();
    return Attribute{std::move(values), raw_integers};
  }

 private:
  /// The host's number for it.
  double mesh_ = 0;
  std::size_t vertex_count_ = 0;
};

}  // namespace

std::string percent_decoded(std::string_view text) {
  if (text.find('%') == std::string_view::npos) return std::string(text);
  return answer_of<std::string>("percentDecode", std::as_bytes(std::span(text)));
}

Bytes decode_meshopt(std::span<const std::byte> packed, std::size_t count, std::size_t stride, MeshoptMode mode,
                     MeshoptFilter filter) {
  Bytes bytes(count * stride);
  ask_host("decodeMeshopt", packed,
           {static_cast<double>(count), static_cast<double>(stride), static_cast<double>(mode),
            static_cast<double>(filter)});
  take_answer(bytes);
  return bytes;
}

std::unique_ptr<const DecodedDraco> decode_draco(std::span<const std::byte> bytes) {
  return std::make_unique<HostedDraco>(bytes);
}

}  // namespace plinth::assets
