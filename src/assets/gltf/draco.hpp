#pragma once

#include "assets/gltf/document.hpp"

namespace draco {
class Mesh;
}

namespace plinth::assets {

/// A primitive decoded from KHR_draco_mesh_compression.
class DracoMesh {
 public:
  DracoMesh(Document& document, const Json& extension);

  [[nodiscard]] std::vector<std::uint32_t> indices() const;
  [[nodiscard]] std::size_t vertex_count() const;
  /// `width` floats a vertex of the attribute whose Draco id is `id`, to be read as `accessor` describes it.
  [[nodiscard]] std::vector<float> attribute(const Json& id, const Json& accessor, std::size_t width) const;

 private:
  std::shared_ptr<const draco::Mesh> mesh_;
};

}  // namespace plinth::assets
