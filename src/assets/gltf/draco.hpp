#pragma once

#include "assets/gltf/decoders.hpp"
#include "assets/gltf/document.hpp"

namespace plinth::assets {

/// A primitive decoded from KHR_draco_mesh_compression.
class DracoMesh {
 public:
  DracoMesh(Document& document, const Json& extension);

  [[nodiscard]] std::vector<std::uint32_t> indices() const { return mesh_->indices(); }
  [[nodiscard]] std::size_t vertex_count() const { return mesh_->vertex_count(); }
  /// `width` floats a vertex of the attribute whose Draco id is `id`, to be read as `accessor` describes it.
  [[nodiscard]] std::vector<float> attribute(const Json& id, const Json& accessor, std::size_t width) const;

 private:
  std::shared_ptr<const DecodedDraco> mesh_;
};

}  // namespace plinth::assets
