#include <algorithm>

#include "gameplay/systems.hpp"
#include "plinth/ecs/labels.hpp"

namespace plinth::gameplay {
namespace {

/// While a swing is sweeping, its clip is posed this often in clip time, so that the arc is the same at any step rate.
constexpr float arc_samples_per_second = 240;
/// Bounds the work of a step at a high `speed`.
constexpr float max_arc_samples = 256;
/// s. A shorter clip loops once a step, which bounds the work of a step.
constexpr float shortest_loop = 1e-3F;
/// The cosine above which two rotations are blended linearly, since slerp would divide by a sine near 0.
constexpr float nearly_parallel = 0.9995F;

using Key = std::array<float, 4>;

std::size_t width_of(const ClipTrack& track) { return track.property == ClipProperty::rotation ? 4 : 3; }
std::size_t stride_of(const ClipTrack& track) { return track.interpolation == Interpolation::cubic ? 3 : 1; }
std::size_t expected_values(const ClipTrack& track) { return track.times.size() * width_of(track) * stride_of(track); }

/// `tangent` is -1 for a cubic key's in-tangent, and 1 for its out-tangent.
Key key_at(const ClipTrack& track, std::size_t index, int tangent = 0) {
  const std::size_t slot = stride_of(track) == 3 ? index * 3 + static_cast<std::size_t>(1 + tangent) : index;
  Key key{};
  std::copy_n(track.values.begin() + static_cast<std::ptrdiff_t>(slot * width_of(track)), width_of(track), key.begin());
  return key;
}

Key mix(const Key& a, float of_a, const Key& b, float of_b) {
  return {a[0] * of_a + b[0] * of_b, a[1] * of_a + b[1] * of_b, a[2] * of_a + b[2] * of_b, a[3] * of_a + b[3] * of_b};
}

Key slerp(const Key& from, const Key& to, float t) {
  const float cosine = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
  const float side = cosine < 0 ? -1 : 1;
  if (std::fabs(cosine) > nearly_parallel) return mix(from, 1 - t, to, side * t);
  const float sine = std::sqrt(1 - cosine * cosine);
  const float angle = portable::atan2(sine, std::fabs(cosine));
  return mix(from, portable::sin((1 - t) * angle) / sine, to, side * portable::sin(t * angle) / sine);
}

Key value_at(const ClipTrack& track, float time) {
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
  if (next == 0) return key_at(track, 0);
  const Key from = key_at(track, next - 1);
  if (next == track.times.size() || track.interpolation == Interpolation::step) return from;
  const Key to = key_at(track, next);
  const float span = track.times[next] - track.times[next - 1];
  const float t = (time - track.times[next - 1]) / span;
  if (track.interpolation == Interpolation::cubic) {
    const float blend = t * t * (3 - 2 * t);
    const Key slopes = mix(key_at(track, next - 1, 1), t * (1 - t) * (1 - t), key_at(track, next, -1), t * t * (t - 1));
    return mix(mix(from, 1 - blend, to, blend), 1, slopes, span);
  }
  return track.property == ClipProperty::rotation ? slerp(from, to, t) : mix(from, 1 - t, to, t);
}

/// One step of one player.
class Playback {
 public:
  Playback(ecs::Physics& physics, detail::Buses& buses, entt::entity entity, ClipPlayer& player)
      : physics_(physics), buses_(buses), entity_(entity), player_(player), clip_(*player.clip) {}

  /// An interval of time includes its start, and its end only at the end of the clip. So each event fires once a lap.
  void advance(float seconds) {
    float from = std::min(player_.time, clip_.duration);
    float to = from + seconds;
    while (to >= clip_.duration) {
      play(from, clip_.duration, true);
      from = 0;
      to -= clip_.duration;
      if (player_.loop && clip_.duration >= shortest_loop) continue;
      player_.playing = player_.loop;
      player_.time = 0;
      return;
    }
    play(from, to, false);
    player_.time = to;
  }

 private:
  void play(float from, float to, bool to_the_end) {
    auto event = std::ranges::lower_bound(clip_.events, from, {}, &ClipEvent::time);
    for (; event != clip_.events.end() && (event->time < to || to_the_end); ++event) {
      buses_.cues.push_back({entity_, event->name});
      constexpr auto names = names_of(Beat{});
      const auto beat = static_cast<std::size_t>(std::ranges::find(names, event->name) - names.begin());
      if (beat == names.size()) continue;
      move(std::exchange(from, event->time), event->time);
      detail::take_beat(physics_, buses_, entity_, static_cast<Beat>(beat));
    }
    move(from, to);
  }

  void move(float from, float to) {
    auto* attack = physics_.registry().try_get<MeleeAttack>(entity_);
    if (attack != nullptr && attack->swing.had_hit_beat) {
      const float samples = std::min(max_arc_samples, std::ceil((to - from) * arc_samples_per_second));
      for (int n = 1; n < static_cast<int>(samples); ++n) {
        pose(from + (to - from) * static_cast<float>(n) / samples);
        detail::follow_anchor(physics_, entity_, *attack);
      }
    }
    pose(to);
    if (attack != nullptr) detail::follow_anchor(physics_, entity_, *attack);
  }

  void pose(float time) {
    entt::registry& registry = physics_.registry();
    for (const ClipTrack& track : clip_.tracks) {
      if (track.node >= player_.nodes.size() || !registry.valid(player_.nodes[track.node])) continue;
      const entt::entity node = player_.nodes[track.node];
      const ecs::Transform old = ecs::detail::transform_of(registry, node);
      ecs::Transform posed = old;
      sample(track, time, posed);
      if (posed != old) registry.emplace_or_replace<ecs::Transform>(node, posed);
    }
  }

  ecs::Physics& physics_;
  detail::Buses& buses_;
  entt::entity entity_;
  ClipPlayer& player_;
  const Clip& clip_;
};

}  // namespace

void check(const Clip& clip) {
  // Tracks and events have checks of their own below.
  if (const auto fault = ecs::detail::fault_in(Clip{.duration = clip.duration})) throw Error(*fault);
  const auto fail = [](std::string_view list, std::size_t index, const std::string& rest) {
    throw Error("clip." + std::string(list) + "[" + std::to_string(index) + "]." + rest);
  };
  const auto finite = [](const std::vector<float>& numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
  };
  for (std::size_t i = 0; i < clip.tracks.size(); ++i) {
    const ClipTrack& track = clip.tracks[i];
    if (track.times.empty()) fail("tracks", i, "times: must have at least one key");
    if (!finite(track.times) || !std::ranges::is_sorted(track.times)) fail("tracks", i, "times: must ascend");
    if (track.values.size() != expected_values(track)) {
      fail("tracks", i,
           "values: must have " + std::to_string(expected_values(track)) + " numbers, got " +
               std::to_string(track.values.size()));
    }
    if (!finite(track.values)) fail("tracks", i, "values: must be finite numbers");
  }
  for (std::size_t i = 0; i < clip.events.size(); ++i) {
    const float earliest = i == 0 ? 0 : clip.events[i - 1].time;
    const float time = clip.events[i].time;
    if (!(time >= earliest && time <= clip.duration)) {
      using plinth::detail::to_text;
      fail("events", i,
           "time: must be from " + to_text(earliest) + " to " + to_text(clip.duration) + ", got " + to_text(time));
    }
  }
}

void sample(const ClipTrack& track, float time, ecs::Transform& transform) {
  if (track.times.empty() || track.values.size() != expected_values(track)) return;
  const auto [x, y, z, w] = value_at(track, time);
  if (track.property == ClipProperty::rotation) {
    transform.rotation = normalized(Quat{x, y, z, w});
  } else {
    (track.property == ClipProperty::position ? transform.position : transform.scale) = {x, y, z};
  }
}

std::vector<entt::entity> spawn_nodes(entt::registry& registry, const Clip& clip, entt::entity parent) {
  for (std::size_t i = 0; i < clip.nodes.size(); ++i) {
    if (clip.nodes[i].parent >= clip.nodes.size()) {
      throw Error("clip.nodes[" + std::to_string(i) + "].parent: must be the index of a node");
    }
  }
  std::vector<entt::entity> entities(clip.nodes.size());
  registry.create(entities.begin(), entities.end());
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const ClipNode& node = clip.nodes[i];
    registry.emplace<ecs::Name>(entities[i], node.name);
    registry.emplace<ecs::Transform>(entities[i], node.position, node.rotation, node.scale);
    registry.emplace<ecs::Parent>(entities[i], node.parent ? entities[*node.parent] : parent);
  }
  return entities;
}

void detail::play_clips(ecs::Physics& physics, Buses& buses) {
  buses.cues.clear();
  const float seconds = seconds_per_step(physics);
  for (auto [entity, player] : physics.registry().storage<ClipPlayer>().each()) {
    if (!player.playing || !player.clip || !accept(physics, entity, player)) continue;
    try {
      if (player.time == 0) check(*player.clip);
    } catch (const Error& error) {
      physics.report({entity, std::string("clip-player.") + error.what()});
      player.playing = false;
      continue;
    }
    Playback(physics, buses, entity, player).advance(seconds * player.speed);
  }
}

}  // namespace plinth::gameplay
