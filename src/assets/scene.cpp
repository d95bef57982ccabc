#include "assets/scene.hpp"

#include <algorithm>
#include <bit>

namespace plinth::assets {

Scene::Scene(Reading& reading, std::vector<Node> nodes, const std::optional<std::vector<std::uint32_t>>& roots,
             Decoder decoder)
    : reading_(reading), nodes_(std::move(nodes)), decoder_(std::move(decoder)) {
  link();
  if (roots) {
    for (const std::uint32_t root : *roots) nodes_[root].in_scene = true;
  }
  for (const std::uint32_t index : order_) {
    Node& node = nodes_[index];
    node.in_scene |= !roots || (node.parent && nodes_[*node.parent].in_scene);
  }
  std::erase_if(order_, [&](std::uint32_t index) { return !nodes_[index].in_scene; });
}

void Scene::link() {
  const auto count = static_cast<std::uint32_t>(nodes_.size());
  for (std::uint32_t index = 0; index < count; ++index) {
    for (const std::uint32_t child : nodes_[index].children) {
      if (const auto other = nodes_[child].parent) {
        fail(place(child), "is a child of both " + place(*other) + " and " + place(index) +
                               "; a node has one parent, and none may be in a cycle");
      }
      nodes_[child].parent = index;
    }
  }

  std::vector<std::uint32_t> depths(count);
  for (std::uint32_t index = 0; index < count; ++index) {
    if (!nodes_[index].parent) order_.push_back(index);
  }
  for (std::size_t next = 0; next < order_.size(); ++next) {
    const std::uint32_t index = order_[next];
    Node& node = nodes_[index];
    node.world = node.parent ? nodes_[*node.parent].world * node.local : node.local;
    depths[index] = node.parent ? depths[*node.parent] + 1 : 1;
    if (depths[index] > reading_.limits.max_nesting) {
      fail(place(index),
           "is nested past the limit of " + std::to_string(reading_.limits.max_nesting) + " (max_nesting)");
    }
    order_.insert(order_.end(), node.children.begin(), node.children.end());
  }
  if (order_.size() == count) return;
  // A node that no root reaches is in a cycle or below one.
  auto looped = static_cast<std::uint32_t>(std::ranges::find(depths, 0) - depths.begin());
  for (std::uint32_t i = 0; i < count; ++i) looped = *nodes_[looped].parent;
  fail(place(looped), "is its own ancestor: the nodes' children form a cycle");
}

std::string node_place(std::uint32_t node, const std::string& name) {
  return "nodes[" + std::to_string(node) + "]" + (name.empty() ? "" : " \"" + name + "\"");
}

std::uint32_t Scene::find(std::string_view name) const {
  const auto found = std::ranges::find(nodes_, name, &Node::name);
  if (found != nodes_.end()) return static_cast<std::uint32_t>(found - nodes_.begin());
  constexpr int most_listed = 20;
  std::string names;
  int listed = 0;
  for (const Node& node : nodes_) {
    if (!node.mesh || node.name.empty() || listed++ >= most_listed) continue;
    names += (names.empty() ? "; those with meshes are \"" : ", \"") + node.name + "\"";
  }
  fail("", "has no node named \"" + std::string(name) + "\"" + names + (listed > most_listed ? " and more" : ""));
}

Mesh Scene::copy_of(std::uint32_t mesh) {
  // Most meshes are placed once, so one is kept only when it is asked for again.
  const auto [entry, first_use] = decoded_.try_emplace(mesh);
  if (first_use) return decoder_(*this, mesh);
  if (!entry->second) entry->second = decoder_(*this, mesh);
  return *entry->second;
}

void Scene::append_mesh(Mesh& out, std::uint32_t mesh, const Affine& transform, std::uint32_t user) {
  Mesh placed = copy_of(mesh);
  if (const auto excess = reading_.placed_triangles.take(placed.indices.size() / 3)) fail(place(user), *excess);
  if (const auto excess = reading_.placed_vertices.take(placed.vertices.size() + 1)) fail(place(user), *excess);

  const bool in_place = transform.columns == Affine{}.columns && transform.origin == Affine{}.origin;
  for (Vec3& vertex : placed.vertices) {
    // Adding 0 turns -0 into 0, so that equal vertices have equal bits.
    vertex = (in_place ? vertex : transform * vertex) + Vec3{};
    const Vec3 reach = absolute(vertex);
    constexpr auto limit = static_cast<float>(schema::coordinate.max);
    if (!(reach.x <= limit && reach.y <= limit && reach.z <= limit)) {
      fail(place(user), "has a vertex that is not a number, or is more than 1000 km from its origin");
    }
  }
  if (transform.determinant() < 0) {
    for (std::size_t i = 0; i < placed.indices.size(); i += 3) std::swap(placed.indices[i + 1], placed.indices[i + 2]);
  }
  if (out.vertices.empty()) {
    out = std::move(placed);
    return;
  }
  const auto base = static_cast<std::uint32_t>(out.vertices.size());
  out.vertices.insert(out.vertices.end(), placed.vertices.begin(), placed.vertices.end());
  const std::size_t first_triangle = out.indices.size() / 3;
  for (const std::uint32_t index : placed.indices) out.indices.push_back(base + index);
  if (out.surfaces.empty() && placed.surfaces.empty()) return;
  out.surfaces.resize(first_triangle);
  out.surfaces.insert(out.surfaces.end(), placed.surfaces.begin(), placed.surfaces.end());
  out.surfaces.resize(out.indices.size() / 3);
}

void Scene::append_node(Mesh& out, std::uint32_t node, const Affine& transform) {
  const Node& drawn = nodes_[node];
  if (!drawn.mesh) return;
  if (drawn.instances.empty()) append_mesh(out, *drawn.mesh, transform, node);
  for (const Affine& instance : drawn.instances) append_mesh(out, *drawn.mesh, transform * instance, node);
}

void Scene::append_tree(Mesh& out, std::uint32_t node, const Affine& transform) {
  std::vector<std::pair<std::uint32_t, Affine>> queue{{node, transform}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [index, placed] = queue[next];
    append_node(out, index, placed);
    for (const std::uint32_t child : nodes_[index].children) queue.emplace_back(child, placed * nodes_[child].local);
  }
}

namespace {

std::array<std::uint32_t, 3> bits_of(Vec3 point) { return std::bit_cast<std::array<std::uint32_t, 3>>(point); }

/// Keeps one of each vertex that is used, in the order of first use. meshoptimizer does the same, but the wasm module
/// would have to download it for every file.
void merge_equal_vertices(Mesh& mesh) {
  constexpr std::uint32_t unset = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> merged(mesh.vertices.size(), unset);
  // Open addressing over indices into `vertices`, at most four fifths full.
  std::vector<std::uint32_t> table(std::bit_ceil(mesh.vertices.size() + mesh.vertices.size() / 4 + 1), unset);
  const std::size_t mask = table.size() - 1;
  std::vector<Vec3> vertices;
  for (std::uint32_t& index : mesh.indices) {
    if (merged[index] == unset) {
      const std::array bits = bits_of(mesh.vertices[index]);
      // 2^64 over the golden ratio, as in Fibonacci hashing.
      constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15U;
      std::uint64_t hash = 0;
      for (const std::uint32_t word : bits) hash = std::rotl((hash ^ word) * multiplier, 24) * multiplier;
      std::size_t slot = static_cast<std::size_t>(hash >> 32U) & mask;
      while (table[slot] != unset && bits_of(vertices[table[slot]]) != bits) slot = (slot + 1) & mask;
      if (table[slot] == unset) {
        table[slot] = static_cast<std::uint32_t>(vertices.size());
        vertices.push_back(mesh.vertices[index]);
      }
      merged[index] = table[slot];
    }
    index = merged[index];
  }
  vertices.shrink_to_fit();
  mesh.vertices = std::move(vertices);
}

}  // namespace

std::size_t weld(Mesh& mesh) {
  const std::size_t before = mesh.indices.size();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < before; i += 3) {
    const Vec3 first = mesh.vertices[mesh.indices[i]];
    const Vec3 normal = cross(mesh.vertices[mesh.indices[i + 1]] - first, mesh.vertices[mesh.indices[i + 2]] - first);
    // m^4: the square of twice the area. It is Jolt's own threshold, half a square millimetre.
    constexpr float degenerate = 1e-12F;
    if (dot(normal, normal) <= degenerate) continue;
    if (!mesh.surfaces.empty()) mesh.surfaces[kept / 3] = mesh.surfaces[i / 3];
    for (std::size_t corner = i; corner < i + 3; ++corner) mesh.indices[kept++] = mesh.indices[corner];
  }
  mesh.indices.resize(kept);
  if (!mesh.surfaces.empty()) mesh.surfaces.resize(kept / 3);

  merge_equal_vertices(mesh);
  return (before - kept) / 3;
}

std::vector<Vec3> distinct(std::vector<Vec3> points) {
  // The bits order 0 and -0, so that every standard library keeps the same one.
  std::ranges::sort(points, {}, [](Vec3 point) { return std::tuple{point.x, point.y, point.z, bits_of(point)}; });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

}  // namespace plinth::assets
