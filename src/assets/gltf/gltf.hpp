// What the rest of the importer takes from a glTF document.
#pragma once

#include "assets/gltf/document.hpp"
#include "assets/scene.hpp"
#include "plinth/clip.hpp"

namespace plinth::assets {

/// The scene's first meshes are the document's. After them comes one for each node, used where the node has a skin or
/// morph weights of its own. The scene borrows the document.
[[nodiscard]] Scene read_scene(Document& document);
/// Mesh `index` of `read_scene`, in its rest pose.
[[nodiscard]] Mesh decode_mesh(Document& document, const Scene& scene, std::uint32_t index);

/// Whether a clip moves or turns each node.
[[nodiscard]] std::vector<bool> find_animated(const Document& document);
/// `scale` applies to every position, so that no node needs to carry it.
[[nodiscard]] std::vector<ClipNode> read_clip_nodes(const Scene& scene, float scale);
[[nodiscard]] std::vector<Clip> read_clips(Document& document, const Scene& scene, float scale);

}  // namespace plinth::assets
