// A file's nodes and the meshes on them, whatever its format.
#pragma once

#include <functional>

#include "assets/affine.hpp"
#include "assets/reading.hpp"

namespace plinth::assets {

struct Node {
  std::string name{};
  std::optional<std::uint32_t> parent{};
  std::vector<std::uint32_t> children{};
  Affine local{};
  Affine world{};
  /// Which of the scene's meshes it draws.
  std::optional<std::uint32_t> mesh{};
  /// Where it draws that mesh, in its own space. Empty is once, in place.
  std::vector<Affine> instances{};
  /// False for a node that is in the file only for other nodes to refer to.
  bool in_scene = false;
};

/// Such as `nodes[3] "Door"`.
[[nodiscard]] std::string node_place(std::uint32_t node, const std::string& name);

class Scene {
 public:
  /// Gives a mesh as stored, with indices in range. Vertices that no triangle uses may be those of points or lines.
  using Decoder = std::function<Mesh(const Scene& scene, std::uint32_t mesh)>;

  /// Works out parents and world transforms from `children` and `local`, and refuses what is not a forest.
  /// Without `roots`, every node is in the scene.
  Scene(Reading& reading, std::vector<Node> nodes, const std::optional<std::vector<std::uint32_t>>& roots,
        Decoder decoder);

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const Node& operator[](std::uint32_t node) const { return nodes_[node]; }
  /// The nodes in the scene, parents before their children.
  [[nodiscard]] const std::vector<std::uint32_t>& order() const { return order_; }
  [[nodiscard]] std::string place(std::uint32_t node) const { return node_place(node, nodes_[node].name); }
  /// The first node of that name. Throws `Error`, listing some names, when there is none.
  [[nodiscard]] std::uint32_t find(std::string_view name) const;

  /// Each of these appends transformed triangles to `out`, keeping their fronts when mirrored. Errors name node `user`.
  void append_mesh(Mesh& out, std::uint32_t mesh, const Affine& transform, std::uint32_t user);
  void append_node(Mesh& out, std::uint32_t node, const Affine& transform);
  /// `transform` stands in for the node's own.
  void append_tree(Mesh& out, std::uint32_t node, const Affine& transform);

 private:
  void link();
  [[nodiscard]] Mesh copy_of(std::uint32_t mesh);

  Reading& reading_;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> order_;
  Decoder decoder_;
  std::map<std::uint32_t, std::optional<Mesh>> decoded_;
};

/// Reads OBJ, STL, PLY or FBX. `format` is the extension, in lower case and without its dot.
[[nodiscard]] Scene read_with_assimp(Reading& reading, const std::string& format);

/// Merges equal vertices, so that the solver sees which triangles share an edge. Drops unused vertices and triangles
/// with no area, and returns how many of those there were.
std::size_t weld(Mesh& mesh);
[[nodiscard]] std::vector<Vec3> distinct(std::vector<Vec3> points);

}  // namespace plinth::assets
