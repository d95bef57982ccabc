// A small animator, for games that have none of their own in the fixed step.
#pragma once

#include <memory>

#include "plinth/clip.hpp"
#include "plinth/ecs/transform.hpp"

namespace plinth::gameplay {

struct ClipPlayer {
  std::shared_ptr<const Clip> clip{};
  std::vector<entt::entity> nodes{};
  bool playing = false;
  bool loop = false;
  float speed = 1;
  float time = 0;

  static constexpr schema::RecordInfo info{
      0, "clip-player", "Moves entities by a clip's tracks, and gives its beats to the melee attack beside it."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("clip", &ClipPlayer::clip, any, "What it plays. Positions are in world units."),
        field("nodes", &ClipPlayer::nodes, any, "The entity for each track's `node`. A track without one is skipped."),
        field("playing", &ClipPlayer::playing, any,
              "Set it to play. At the end of a clip that does not loop, it clears and `time` returns to 0."),
        field("loop", &ClipPlayer::loop, any, "Start again at the end."),
        field("speed", &ClipPlayer::speed, Range{"", 0, 1e3}, "Seconds of clip in a second."),
        field("time", &ClipPlayer::time, Range{"s", 0, 1e6}, "How far it has played."),
    };
  }
};

/// An event that a player passed.
struct ClipCue {
  entt::entity player = entt::null;
  std::string name{};
};

/// Throws `Error`, naming the track or event, unless the clip can be played.
void check(const Clip& clip);

/// Sets the property of `transform` that a track moves. Outside its keys, the nearest holds.
void sample(const ClipTrack& track, float time, ecs::Transform& transform);

/// Makes an entity at rest for each of the clip's nodes, the roots under `parent`, for `ClipPlayer::nodes`.
[[nodiscard]] std::vector<entt::entity> spawn_nodes(entt::registry& registry, const Clip& clip, entt::entity parent);

}  // namespace plinth::gameplay
