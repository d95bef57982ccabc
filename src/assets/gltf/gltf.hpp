// What the rest of the importer takes from a glTF document.
#pragma once

#include "assets/gltf/document.hpp"
#include "assets/scene.hpp"
#include "plinth/clip.hpp"

namespace plinth::assets {

/// The scene's first meshes are the document's. After them comes one for each node, used where the node has a skin or
/// morph weights of its own. The scene borrows the document.
[[nodiscard]] Scene read_scene(Document& document);
/// Mesh `index` of `read_scene`, in its rest pose. `surfaces` has the number of each material.
[[nodiscard]] Mesh decode_mesh(Document& document, const Scene& scene, std::uint32_t index,
                               std::span<const std::uint32_t> surfaces);
/// The number of a render or physics material. One without a name is named by the file and `place`.
[[nodiscard]] std::uint32_t surface_of(Reading& reading, const Json& material, std::string_view place);

struct BoundVertex {
  /// As stored.
  Vec3 position{};
  /// Which of its skin's joints has the largest weight.
  std::uint32_t joint = 0;
};

/// Those of a node's mesh that have a weight. Its skin has `joints` joints.
[[nodiscard]] std::vector<BoundVertex> read_bound_vertices(Document& document, std::uint32_t node, std::size_t joints);
/// For each joint: from the mesh as it was bound, to the joint's space.
[[nodiscard]] std::vector<Affine> read_inverse_binds(Document& document, const Json& skin);
/// As `load_skin`, without the warnings.
[[nodiscard]] Skin read_skin(Document& document, const Scene& scene, std::string_view name, float scale);

/// Whether a clip moves or turns each node.
[[nodiscard]] std::vector<bool> find_animated(const Document& document);
/// `scale` applies to every position, so that no node needs to carry it.
[[nodiscard]] std::vector<ClipNode> read_clip_nodes(const Scene& scene, float scale);
[[nodiscard]] std::vector<Clip> read_clips(Document& document, const Scene& scene, float scale);

}  // namespace plinth::assets
