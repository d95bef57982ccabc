#include <algorithm>
#include <numeric>
#include <utility>

#include "assets/gltf/draco.hpp"
#include "assets/gltf/gltf.hpp"

namespace plinth::assets {
namespace {

enum Mode : std::uint8_t { triangle_list = 4, triangle_strip, triangle_fan };

/// A primitive's corners, and the run of vertices that they use. Primitives often share one long accessor.
class Primitive {
 public:
  Primitive(Document& document, const Json& json) : document_(document), json_(json) {
    std::uint64_t total = 0;
    if (draco_json()) {
      draco_.emplace(document, draco_json());
      corners = draco_->indices();
      total = draco_->vertex_count();
    } else {
      mode = json["mode"].whole_or(triangle_list);
      if (mode > triangle_fan) json["mode"].fail("must be 0 to 6, got " + std::to_string(mode));
      total = count_of(document, document.accessor(json["attributes"]["POSITION"]));
      read_corners(total);
    }
    if (corners.empty()) return;
    const auto [lowest, highest] = std::ranges::minmax(corners);
    if (highest >= total) {
      json["indices"].fail("vertex " + std::to_string(highest) + " is out of range: there are only " +
                           std::to_string(total));
    }
    first_ = draco_ ? 0 : lowest;
    count = draco_ ? total : std::size_t{highest} - lowest + 1;
    if (!draco_) json.take_from(document.reading.decoded_vertices, count);
    for (std::uint32_t& corner : corners) corner -= first_;
  }

  [[nodiscard]] bool has(std::string_view name) const { return static_cast<bool>(json_["attributes"][name]); }
  [[nodiscard]] std::vector<float> attribute(std::string_view name, std::size_t width) const {
    const Json reference = json_["attributes"][name], id = draco_json()["attributes"][name];
    return id ? draco_->attribute(id, document_.accessor(reference), width) : read(reference, width);
  }
  [[nodiscard]] std::vector<float> read(const Json& reference, std::size_t width) const {
    return read_floats(document_, document_.accessor(reference), width, first_, count);
  }

  std::uint64_t mode = triangle_list;
  /// From 0 to `count`.
  std::vector<std::uint32_t> corners;
  std::size_t count = 0;

 private:
  [[nodiscard]] Json draco_json() const { return json_["extensions"]["KHR_draco_mesh_compression"]; }

  void read_corners(std::uint64_t total) {
    const Json indices = json_["indices"] ? document_.accessor(json_["indices"]) : Json();
    const std::uint64_t size = indices ? count_of(document_, indices) : total;
    if (mode == triangle_list && size % 3 != 0) {
      json_.fail("has " + std::to_string(size) + " corners, which is not three for each triangle");
    }
    json_.take_from(document_.reading.decoded_triangles, mode > triangle_list && size > 2 ? size - 2 : size / 3);
    if (indices) {
      corners = read_indices(document_, indices);
    } else {
      corners.resize(static_cast<std::size_t>(size));
      std::iota(corners.begin(), corners.end(), 0);
    }
  }

  Document& document_;
  Json json_;
  std::optional<DracoMesh> draco_;
  std::uint32_t first_ = 0;
};

void append_triangles(std::vector<std::uint32_t>& out, const Primitive& primitive, std::uint32_t base) {
  const std::vector<std::uint32_t>& corners = primitive.corners;
  if (primitive.mode == triangle_list) {
    if (out.empty()) out.reserve(corners.size());
    for (const std::uint32_t corner : corners) out.push_back(base + corner);
  }
  for (std::size_t i = 0; primitive.mode > triangle_list && i + 2 < corners.size(); ++i) {
    const auto triangle = primitive.mode == triangle_strip ? std::array{i, i + 1 + i % 2, i + 2 - i % 2}
                                                           : std::array{i + 1, i + 2, std::size_t{0}};
    for (const std::size_t corner : triangle) out.push_back(base + corners[corner]);
  }
}

/// For each joint of the node's skin: from the mesh as it was bound, to the node's space.
std::vector<Affine> read_joint_transforms(Document& document, const Scene& scene, std::uint32_t node) {
  const Json reference = document.nodes[node]["skin"];
  if (!reference || scene[node].world.determinant() == 0) return {};
  const std::vector<Json> skins = document.root["skins"].items();
  const Json skin = skins[reference.index(skins.size(), "skins")];
  const std::vector<Json> joints = skin["joints"].items();
  std::vector<Affine> result = read_inverse_binds(document, skin);
  const Affine to_node = scene[node].world.inverse();
  for (std::size_t i = 0; i < joints.size(); ++i) {
    result[i] = to_node * scene[joints[i].index(document.nodes.size(), "nodes")].world * result[i];
  }
  return result;
}

/// Calls `visit(vertex, joint, weight)` for each weight that is not 0.
template <class Visitor>
void for_each_weight(const Primitive& primitive, const Json& json, std::size_t joint_count, Visitor visit) {
  for (int set = 0; primitive.has("JOINTS_" + std::to_string(set)); ++set) {
    const std::vector<float> joints = primitive.attribute("JOINTS_" + std::to_string(set), 4);
    const std::vector<float> weights = primitive.attribute("WEIGHTS_" + std::to_string(set), 4);
    for (std::size_t i = 0; i < joints.size(); ++i) {
      if (weights[i] == 0) continue;
      if (!(joints[i] >= 0 && joints[i] < static_cast<float>(joint_count))) {
        json["attributes"].fail("a vertex names a joint that its skin does not have");
      }
      visit(i / 4, static_cast<std::uint32_t>(joints[i]), weights[i]);
    }
  }
}

void apply_skin(std::span<Vec3> vertices, const Primitive& primitive, const Json& json,
                const std::vector<Affine>& skin) {
  std::vector<Vec3> sums(vertices.size());
  std::vector<float> totals(vertices.size());
  for_each_weight(primitive, json, skin.size(), [&](std::size_t vertex, std::uint32_t joint, float weight) {
    sums[vertex] += skin[joint] * vertices[vertex] * weight;
    totals[vertex] += weight;
  });
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (totals[i] > 0) vertices[i] = sums[i] / totals[i];
  }
}

}  // namespace

std::vector<Affine> read_inverse_binds(Document& document, const Json& skin) {
  std::vector<Affine> binds(skin["joints"].items().size());
  if (const Json matrices = skin["inverseBindMatrices"]) {
    const std::vector<float> numbers = read_floats(document, document.accessor(matrices), 16, 0, binds.size());
    for (std::size_t i = 0; i < binds.size(); ++i) binds[i] = Affine::from_matrix(&numbers[16 * i]);
  }
  return binds;
}

std::vector<BoundVertex> read_bound_vertices(Document& document, std::uint32_t node, std::size_t joints) {
  std::vector<BoundVertex> bound;
  for (const Json& entry : document.meshes[document.nodes[node]["mesh"].whole()]["primitives"].items()) {
    if (!entry["attributes"]["POSITION"]) continue;
    const Primitive primitive(document, entry);
    const std::vector<float> positions = primitive.attribute("POSITION", 3);
    std::vector<std::pair<float, std::uint32_t>> heaviest(primitive.count);
    for_each_weight(primitive, entry, joints, [&](std::size_t vertex, std::uint32_t joint, float weight) {
      if (weight > heaviest[vertex].first) heaviest[vertex] = {weight, joint};
    });
    for (const std::size_t vertex : primitive.corners) {
      // Clearing the weight lists a vertex once, however many corners it is.
      if (std::exchange(heaviest[vertex].first, 0.0F) == 0) continue;
      const float* position = &positions[3 * vertex];
      bound.push_back({{position[0], position[1], position[2]}, heaviest[vertex].second});
    }
  }
  return bound;
}

Mesh decode_mesh(Document& document, const Scene& scene, std::uint32_t index, std::span<const std::uint32_t> surfaces) {
  const auto plain_count = static_cast<std::uint32_t>(document.meshes.size());
  const Json node = index < plain_count ? Json() : document.nodes[index - plain_count];
  const Json json = document.meshes[node ? node["mesh"].whole() : index];
  const std::vector<Json> morph_weights = (node["weights"] ? node : json)["weights"].items();
  const std::vector<Affine> skin =
      node ? read_joint_transforms(document, scene, index - plain_count) : std::vector<Affine>{};

  Mesh mesh;
  for (const Json& entry : json["primitives"].items()) {
    if (!entry["attributes"]["POSITION"]) continue;
    const Primitive primitive(document, entry);
    std::vector<float> positions = primitive.attribute("POSITION", 3);
    const std::vector<Json> targets = entry["targets"].items();
    for (std::size_t target = 0; target < std::min(targets.size(), morph_weights.size()); ++target) {
      const float weight = morph_weights[target].number();
      if (weight == 0 || !targets[target]["POSITION"]) continue;
      const std::vector<float> offsets = primitive.read(targets[target]["POSITION"], 3);
      for (std::size_t i = 0; i < positions.size(); ++i) positions[i] += weight * offsets[i];
    }

    const std::size_t base = mesh.vertices.size();
    mesh.vertices.resize(base + primitive.count);
    const std::span<Vec3> vertices = std::span(mesh.vertices).subspan(base);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      vertices[i] = {positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]};
    }
    if (!skin.empty()) apply_skin(vertices, primitive, entry, skin);
    // A vertex that nothing uses must not widen a hull, so it moves onto one that is used.
    std::vector<bool> used(vertices.size());
    for (const std::uint32_t corner : primitive.corners) used[corner] = true;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      if (!used[i]) vertices[i] = vertices[primitive.corners.front()];
    }
    const std::size_t first_triangle = mesh.indices.size() / 3;
    append_triangles(mesh.indices, primitive, static_cast<std::uint32_t>(base));
    const Json material = entry["material"];
    set_surface_from(mesh, first_triangle, material.is_index(surfaces.size()) ? surfaces[material.whole()] : 0);
  }
  return mesh;
}

}  // namespace plinth::assets
