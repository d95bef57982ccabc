// Animation as plain data: a hierarchy of nodes, keyframes that move them, and named moments.
#pragma once

#include <string>

#include "plinth/schema.hpp"

namespace plinth {

/// A joint or socket at rest, in its parent's space.
struct ClipNode {
  std::string name{};
  /// An index into `Clip::nodes`, before or after this node. Absent for a root.
  std::optional<std::uint32_t> parent{};
  Vec3 position{};
  Quat rotation{};
  Vec3 scale{1, 1, 1};
};

enum class ClipProperty : std::uint8_t { position, rotation, scale };
constexpr std::array<std::string_view, 3> names_of(ClipProperty /*tag*/) { return {"position", "rotation", "scale"}; }

/// As in glTF: a linear rotation turns at an even rate, and `cubic` is a Hermite spline.
enum class Interpolation : std::uint8_t { step, linear, cubic };
constexpr std::array<std::string_view, 3> names_of(Interpolation /*tag*/) { return {"step", "linear", "cubic"}; }

struct ClipTrack {
  std::uint32_t node = 0;
  ClipProperty property = ClipProperty::position;
  Interpolation interpolation = Interpolation::linear;
  std::vector<float> times{};
  std::vector<float> values{};

  static constexpr schema::RecordInfo info{0, "clip-track", "The keys of one property of one node."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("node", &ClipTrack::node, any, "The index of the node that it moves."),
        required("property", &ClipTrack::property, any, "What it sets, in the parent's space."),
        field("interpolation", &ClipTrack::interpolation, any, "How it goes from key to key."),
        required("times", &ClipTrack::times, Range{"s", 0, 1e6}, "One for each key, ascending."),
        required("values", &ClipTrack::values, Range{"", -1e9, 1e9},
                 "3 numbers a key, or 4 for a rotation. A cubic key has three such: in-tangent, value, out-tangent."),
    };
  }
};

struct ClipEvent {
  float time = 0;
  std::string name{};

  static constexpr schema::RecordInfo info{0, "clip-event", "A named moment of a clip."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("time", &ClipEvent::time, Range{"s", 0, 1e6}, "From the start of the clip."),
        required("name", &ClipEvent::name, any, "`attack-start`, `hit` and `attack-end` drive a melee attack."),
    };
  }
};

struct Clip {
  std::string name{};
  float duration = 0;
  /// The hierarchy that the clip was made for. It may be empty: a player only needs an entity for each index.
  std::vector<ClipNode> nodes{};
  std::vector<ClipTrack> tracks{};
  std::vector<ClipEvent> events{};

  static constexpr schema::RecordInfo info{0, "clip", "Keyframed transforms and an event track."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("name", &Clip::name, any, "For people to read."),
        required("duration", &Clip::duration, Range{"s", 0, 1e6}, "Its length."),
        field("tracks", &Clip::tracks, any, "What it moves."),
        field("events", &Clip::events, any, "Ascending by time, and none after `duration`."),
    };
  }
};

}  // namespace plinth
