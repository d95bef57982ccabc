// A skin as a skeleton.
#include <algorithm>

#include "assets/gltf/gltf.hpp"
#include "protocol/validate.hpp"

namespace plinth::assets {
namespace {

std::uint32_t choose_skin(const Document& document, const Scene& scene, std::string_view name) {
  const std::vector<Json> skins = document.root["skins"].items();
  if (skins.empty()) fail("", "has no skin");
  const auto index_of = [&](auto found) { return static_cast<std::uint32_t>(found - skins.begin()); };
  if (name.empty()) {
    return index_of(
        std::ranges::max_element(skins, {}, [](const Json& skin) { return skin["joints"].items().size(); }));
  }
  if (const auto found = std::ranges::find(skins, name, &Json::name); found != skins.end()) return index_of(found);
  for (std::uint32_t node = 0; node < document.nodes.size(); ++node) {
    const Json skin = document.nodes[node]["skin"];
    if (skin && scene[node].name == name) return skin.index(skins.size(), "skins");
  }
  fail("", "has no skin, and no node with a skin, named \"" + std::string(name) + "\"");
}

class SkinReader {
 public:
  SkinReader(Document& document, const Scene& scene, std::uint32_t index, float scale)
      : document_(document),
        scene_(scene),
        skins_(document.root["skins"].items()),
        place_("skins[" + std::to_string(index) + "]") {
    const Json joints = skins_[index]["joints"];
    for (const Json& joint : joints.items()) {
      const std::uint32_t node = joint.index(document.nodes.size(), "nodes");
      if (!bone_of_.emplace(node, skin_.nodes.size()).second) joint.fail("repeats " + scene.place(node));
      skin_.nodes.push_back(node);
      skin_.names.push_back(scene[node].name);
      placements_.push_back(split(Affine::from_scale({scale, scale, scale}) * scene[node].world));
    }
    if (skin_.nodes.empty() || skin_.nodes.size() > max_bones) {
      joints.fail("must have from 1 to " + std::to_string(max_bones) + ", got " + std::to_string(skin_.nodes.size()));
    }
  }

  Skin read() {
    for (std::size_t bone = 0; bone < skin_.nodes.size(); ++bone) skin_.skeleton.bones.push_back(rest_pose(bone));
    // Clothes often have skins of their own, on the same nodes.
    std::set<std::pair<std::uint64_t, std::uint32_t>> seen;
    for (const std::uint32_t node : scene_.order()) {
      const Json json = document_.nodes[node];
      if (!json["mesh"] || !json["skin"]) continue;
      const std::uint32_t skin = json["skin"].index(skins_.size(), "skins");
      if (seen.emplace(json["mesh"].whole(), skin).second) add_vertices(node, skins_[skin]);
    }
    for (std::size_t index = 0; index < skin_.nodes.size(); ++index) {
      Bone& bone = skin_.skeleton.bones[index];
      if (const detail::Verdict problem = detail::validate(bone)) {
        fail(scene_.place(skin_.nodes[index]), problem->field + ": " + problem->reason);
      }
      bone.vertices = distinct(std::move(bone.vertices));
    }
    return std::move(skin_);
  }

 private:
  [[nodiscard]] Bone rest_pose(std::size_t bone) const {
    std::optional<std::uint32_t> above = scene_[skin_.nodes[bone]].parent;
    while (above && !bone_of_.contains(*above)) above = scene_[*above].parent;
    if (!above) return {.position = placements_[bone].pose.position, .rotation = placements_[bone].pose.rotation};
    const std::uint32_t parent = bone_of_.at(*above);
    const Pose pose = split(placements_[parent].rigid.inverse() * placements_[bone].rigid).pose;
    return {.parent = parent, .position = pose.position, .rotation = pose.rotation};
  }

  void add_vertices(std::uint32_t node, const Json& skin) {
    std::vector<std::optional<std::uint32_t>> bones;
    for (const Json& joint : skin["joints"].items()) {
      const auto found = bone_of_.find(joint.index(document_.nodes.size(), "nodes"));
      bones.push_back(found != bone_of_.end() ? std::optional(found->second) : std::nullopt);
    }
    if (std::ranges::none_of(bones, [](const auto& bone) { return bone.has_value(); })) {
      document_.reading.warn(scene_.place(node), "has another skeleton than " + place_ + ", and is left out");
      return;
    }
    const std::vector<Affine> binds = read_inverse_binds(document_, skin);
    for (const auto& [position, joint] : read_bound_vertices(document_, node, bones.size())) {
      if (!bones[joint]) continue;
      const Vec3 in_bone = placements_[*bones[joint]].stretch * (binds[joint] * position);
      skin_.skeleton.bones[*bones[joint]].vertices.push_back(in_bone);
    }
  }

  Document& document_;
  const Scene& scene_;
  std::vector<Json> skins_;
  std::string place_;
  Skin skin_;
  /// By node.
  std::map<std::uint32_t, std::uint32_t> bone_of_;
  /// Of each bone, in the file's space and in metres.
  std::vector<Placement> placements_;
};

}  // namespace

Skin read_skin(Document& document, const Scene& scene, std::string_view name, float scale) {
  return SkinReader(document, scene, choose_skin(document, scene, name), scale).read();
}

}  // namespace plinth::assets
