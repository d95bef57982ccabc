#include <algorithm>

#include "assets/gltf/gltf.hpp"

namespace plinth::assets {
namespace {

/// Whether a file that requires this extension can be read without changing its collision shapes.
bool can_honour(std::string_view extension) {
  // The extensions that are read; then words in the names of those that only affect rendering, sound or credits.
  constexpr std::array words{"_mesh_quantization",
                             "_draco_mesh_compression",
                             "_meshopt_compression",
                             "_mesh_gpu_instancing",
                             "_physics_rigid_bodies",
                             "_implicit_shapes",
                             "_collision_shapes",
                             "_rigid_bodies",
                             "_collision_primitives",
                             "msft_physics",
                             "omi_physics_body",
                             "omi_physics_shape",
                             "omi_physics_joint",
                             "omi_collider",
                             "godot_single_root",
                             "_animation_pointer",
                             "material",
                             "texture",
                             "light",
                             "image",
                             "technique",
                             "environment",
                             "audio",
                             "xmp",
                             "_lod",
                             "visibility",
                             "selectability",
                             "hoverability",
                             "metadata",
                             "_features",
                             "outline",
                             "splatting",
                             "camera"};
  const std::string name = lower_case(extension);
  return std::ranges::any_of(words, [&](const char* word) { return name.find(word) != std::string::npos; });
}

Affine read_transform(const Json& node) {
  if (node["matrix"]) return Affine::from_matrix(node["matrix"].numbers(16).data());
  return Affine::from({node["translation"].vec3_or({}), node["rotation"].rotation()}, node["scale"].vec3_or({1, 1, 1}));
}

std::vector<Affine> read_instances(Document& document, const Json& attributes) {
  const Json any = attributes.first_of({"TRANSLATION", "ROTATION", "SCALE"});
  if (!any) return {};
  const std::uint64_t count = count_of(document, document.accessor(any));
  any.take_from(document.reading.decoded_bytes, count * sizeof(Affine));
  const auto read = [&](std::string_view name, std::size_t width) {
    return attributes[name] ? read_floats(document, document.accessor(attributes[name]), width, 0, count)
                            : std::vector<float>{};
  };
  const std::vector<float> positions = read("TRANSLATION", 3), rotations = read("ROTATION", 4),
                           scales = read("SCALE", 3);
  std::vector<Affine> instances;
  for (std::size_t i = 0; i < count; ++i) {
    const auto vector = [&](const std::vector<float>& list, Vec3 fallback) {
      return list.empty() ? fallback : Vec3{list[3 * i], list[3 * i + 1], list[3 * i + 2]};
    };
    Quat turn;
    if (!rotations.empty()) turn = {rotations[4 * i], rotations[4 * i + 1], rotations[4 * i + 2], rotations[4 * i + 3]};
    instances.push_back(Affine::from({vector(positions, {}), normalized(turn)}, vector(scales, {1, 1, 1})));
  }
  return instances;
}

std::vector<std::uint32_t> node_list(const Document& document, const Json& list) {
  std::vector<std::uint32_t> indices;
  for (const Json& item : list.items()) indices.push_back(item.index(document.nodes.size(), "nodes"));
  return indices;
}

}  // namespace

std::uint32_t surface_of(Reading& reading, const Json& material, std::string_view place) {
  if (!material.name().empty()) return reading.surfaces.number_of(std::string(material.name()));
  return reading.surfaces.number_of(path_text(reading.file.filename()) + ": " + std::string(place));
}

Scene read_scene(Document& document) {
  for (const Json& required : document.root["extensionsRequired"].items()) {
    if (!can_honour(required.text()))
      required.fail(std::string(required.text()) + " is required, and is not supported");
  }
  for (const Json& mesh : document.meshes) {
    for (const Json& primitive : mesh["primitives"].items()) {
      for (const Json& reference : {primitive["attributes"]["POSITION"], primitive["indices"]}) {
        if (reference) std::ignore = document.accessor(reference);
      }
    }
  }

  std::vector<Node> nodes;
  nodes.reserve(document.nodes.size());
  for (const Json& json : document.nodes) {
    Node node{.name = std::string(json["name"].text_or("")),
              .children = node_list(document, json["children"]),
              .local = read_transform(json)};
    if (json["mesh"]) {
      node.mesh = json["mesh"].index(document.meshes.size(), "meshes");
      if (json["skin"] || json["weights"])
        node.mesh = static_cast<std::uint32_t>(document.meshes.size() + nodes.size());
      node.instances = read_instances(document, json["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]);
    }
    nodes.push_back(std::move(node));
  }

  const std::vector<Json> scenes = document.root["scenes"].items();
  std::optional<std::vector<std::uint32_t>> roots;
  if (!scenes.empty()) {
    const Json chosen = document.root["scene"];
    const std::uint32_t index = chosen ? chosen.index(scenes.size(), "scenes") : 0;
    roots = node_list(document, scenes[index]["nodes"]);
    if (scenes.size() > 1) {
      document.reading.warn("scenes", "of " + std::to_string(scenes.size()) + " scenes, only scenes[" +
                                          std::to_string(index) + "] is loaded");
    }
  }

  std::vector<std::uint32_t> surfaces;
  if (const Json materials = document.root["materials"]; materials.is_array()) {
    for (const Json& material : materials.items()) {
      surfaces.push_back(surface_of(document.reading, material, "materials[" + std::to_string(surfaces.size()) + "]"));
    }
  }
  return {document.reading, std::move(nodes), roots, [&document, surfaces](const Scene& scene, std::uint32_t mesh) {
            return decode_mesh(document, scene, mesh, surfaces);
          }};
}

}  // namespace plinth::assets
