#include <algorithm>

#include "assets/gltf/gltf.hpp"

namespace plinth::assets {
namespace {

/// Absent for a channel that moves no node, such as one for morph weights.
std::optional<ClipTrack> track_target(const Document& document, const Json& channel) {
  const Json target = channel["target"];
  const std::string_view path = target["path"].text();
  if (!target["node"] || (path != "translation" && path != "rotation" && path != "scale")) return {};
  return ClipTrack{.node = target["node"].index(document.nodes.size(), "nodes"),
                   .property = path == "translation" ? ClipProperty::position
                               : path == "rotation"  ? ClipProperty::rotation
                                                     : ClipProperty::scale};
}

void read_keys(Document& document, const Json& sampler, float scale, ClipTrack& track) {
  const std::string_view blend = sampler["interpolation"].text_or("LINEAR");
  if (blend == "STEP") {
    track.interpolation = Interpolation::step;
  } else if (blend == "CUBICSPLINE") {
    track.interpolation = Interpolation::cubic;
  } else if (blend != "LINEAR") {
    sampler["interpolation"].fail("must be LINEAR, STEP or CUBICSPLINE");
  }
  const auto finite = [](float value) { return std::isfinite(value); };
  track.times = read_floats(document, document.accessor(sampler["input"]), 1);
  if (track.times.empty() || !std::ranges::all_of(track.times, finite) || track.times.front() < 0 ||
      !std::ranges::is_sorted(track.times)) {
    sampler["input"].fail("must be times that ascend from 0 or later");
  }
  const std::size_t width = track.property == ClipProperty::rotation ? 4 : 3;
  const std::size_t per_key = width * (track.interpolation == Interpolation::cubic ? 3 : 1);
  track.values = read_floats(document, document.accessor(sampler["output"]), width);
  if (track.values.size() != track.times.size() * per_key || !std::ranges::all_of(track.values, finite)) {
    sampler["output"].fail("must have " + std::to_string(per_key) + " finite numbers for each time");
  }
  if (track.property != ClipProperty::position) return;
  for (float& value : track.values) value *= scale;
}

}  // namespace

std::vector<bool> find_animated(const Document& document) {
  std::vector<bool> animated(document.nodes.size());
  for (const Json& animation : document.root["animations"].items()) {
    for (const Json& channel : animation["channels"].items()) {
      const std::optional<ClipTrack> track = track_target(document, channel);
      if (track && track->property != ClipProperty::scale) animated[track->node] = true;
    }
  }
  return animated;
}

std::vector<ClipNode> read_clip_nodes(const Scene& scene, float scale) {
  std::vector<ClipNode> nodes;
  for (const Node& node : scene.nodes()) {
    const Placement rest = split(node.local);
    nodes.push_back({node.name, node.parent, rest.pose.position * scale, rest.pose.rotation, rest.scale});
  }
  return nodes;
}

std::vector<Clip> read_clips(Document& document, const Scene& scene, float scale) {
  const std::vector<ClipNode> nodes = read_clip_nodes(scene, scale);
  std::vector<Clip> clips;
  for (const Json& animation : document.root["animations"].items()) {
    animation.take_from(document.reading.decoded_bytes, nodes.size() * sizeof(ClipNode));
    Clip clip{.name = std::string(animation["name"].text_or("")), .nodes = nodes};
    const std::vector<Json> samplers = animation["samplers"].items();
    for (const Json& channel : animation["channels"].items()) {
      std::optional<ClipTrack> track = track_target(document, channel);
      if (!track) continue;
      read_keys(document, samplers[channel["sampler"].index(samplers.size(), "samplers")], scale, *track);
      clip.duration = std::max(clip.duration, track->times.back());
      clip.tracks.push_back(std::move(*track));
    }
    clips.push_back(std::move(clip));
  }
  return clips;
}

}  // namespace plinth::assets
