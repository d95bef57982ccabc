// How the world moves a character before it moves itself: its ground carries it, and what runs into it pushes it.
#include "world/characters/walker.hpp"

namespace plinth::detail {
namespace {

/// m/s at which it steps out of something that is not coming towards it.
constexpr float yield_speed = 1.5F;

bool is_level(const Obstacle& obstacle) {
  return obstacle.mobility == Mobility::fixed || obstacle.mobility == Mobility::kinematic;
}

}  // namespace

/// Whatever moves may be riding too, so only the level can scrape it off.
void Walker::ride(Vec3 carry) {
  shove(carry, [&](const Obstacle& obstacle) {
    return obstacle.mobility == Mobility::fixed && obstacle.traits.id != state_.ground_body;
  });
  state_.carried = at_ / seconds_;
}

/// Bodies have already moved. One that flies along with a vehicle catches up, or the rear wall would seem to hit it.
void Walker::keep_pace() {
  state_.carried = {};
  if (flat(state_.flight) == Vec3{}) return;
  const Vec3 heading = normalized(flat(state_.flight));
  const auto pace_of = [&](const Obstacle& obstacle) { return dot(velocity_of(obstacle, {}), heading); };
  float pace = 0;
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    const bool is_vehicle = obstacle.mobility == Mobility::kinematic || obstacle.mobility == Mobility::dynamic;
    if (is_vehicle && !obstacle.light) pace = std::max(pace, pace_of(obstacle));
  }
  pace = std::min(pace, length(flat(state_.flight)));
  shove(heading * (pace * seconds_), [&](const Obstacle& obstacle) { return pace_of(obstacle) < pace / 2; });
  state_.carried = flat(at_) / seconds_;
}

/// Seen from the ram, it is the character that came flying, so one sweep finds where they met.
void Walker::meet_ram(Slot ram, Vec3 travel) {
  gather(travel);
  const auto is_ram = [&](const Obstacle& obstacle) { return obstacle.slot == ram; };
  if (const std::optional<Contact> hit = surroundings_.sweep(at_ + travel, -travel, is_ram)) {
    const float depth = dot(travel, hit->normal) * (1 - hit->fraction);
    const int strides = static_cast<int>(std::clamp(std::ceil(depth / gather_margin), 1.0F, 32.0F));
    const Vec3 push = hit->normal * (depth / static_cast<float>(strides));
    for (int i = 0; i < strides; ++i) {
      gather(push);
      give_way(push, ram);
    }
  }
  gather({});
}

/// Goes a little way at a time, so that it never leaves the surroundings that it knows.
void Walker::get_clear(bool placed) {
  constexpr int most_rounds = 16;
  for (int i = 0; i < most_rounds; ++i) {
    const Vec3 before = at_;
    separate(placed);
    if (length(at_ - before) <= gather_margin / 2) return;
    gather({});
  }
}

/// m that a kinematic body or a character may still push it in this step: little more than that one moved itself.
/// A body that has crushed it and is passing through must not throw it out of the far side.
float Walker::most_shift(const Contact& contact) const {
  if (contact.obstacle->mobility == Mobility::character) {
    // m/s, so that a queue that is being pushed along opens up again.
    constexpr float gain = 0.5F;
    const CharacterState& other = neighbour(*contact.obstacle);
    const Vec3 away = normalized(flat(contact.normal));
    const float speed = dot(other.velocity - velocity_of(*contact.obstacle, {}), away) + gain;
    return speed > yield_speed ? speed * seconds_ - dot(at_ - state_.carried * seconds_, away) : 0;
  }
  const Vec3 velocity = velocity_of(*contact.obstacle, contact.point);
  // One that is moved by teleports shows no speed.
  if (velocity == Vec3{} && contact.distance > 0) return FLT_MAX;
  const float speed = std::max(dot(velocity, contact.normal), dot(state_.carried, contact.normal)) + yield_speed;
  return speed * seconds_ - dot(at_, contact.normal);
}

/// Gets out of what has moved into it, never through the level, and then out of the level itself.
void Walker::separate(bool placed) {
  constexpr float tolerance = 1e-4F;
  // The solver lets any prop sink in this far, and moves a light one out by itself unless it is being crushed.
  constexpr float prop_tolerance = 0.04F;
  const auto way_out = [&](const Contact& contact, float depth) {
    return gait_.walkable(contact.normal) ? Vec3{0, depth / contact.normal.y, 0} : contact.normal * depth;
  };
  const Vec3 start = at_;
  float yielded = 0;
  const auto moves = [](const Obstacle& obstacle) { return obstacle.mobility != Mobility::fixed; };
  const auto make_way = [&](const Obstacle& obstacle, bool face_only) {
    const std::optional<Contact> contact = surroundings_.touch(obstacle, at_, -tolerance);
    if (!contact || (face_only && !contact->on_face)) return;
    float depth = -contact->gap;
    if (is_level(obstacle) && !placed) depth = std::clamp(most_shift(*contact), 0.0F, depth);
    Vec3 push = way_out(*contact, depth);
    if (!is_level(obstacle) && !gait_.walkable(contact->normal)) {
      const bool is_prop = obstacle.mobility == Mobility::dynamic;
      const Vec3 away = normalized(flat(contact->normal));
      depth -= obstacle.light ? state_.radius / 2 : is_prop ? prop_tolerance : skin;
      // In a queue that is being pushed along, it is for the one ahead to move.
      if (!is_prop && dot(at_ - state_.carried * seconds_, away) < -yield_speed * seconds_ / 2) return;
      depth = std::clamp(depth, 0.0F, std::max(yield_speed * seconds_ - yielded, is_prop ? 0 : most_shift(*contact)));
      yielded = std::min(yielded + depth, yield_speed * seconds_);
      push = away * depth;
    }
    const float leeway = std::max(0.0F, gather_margin - skin - length(at_ - start));
    if (length(push) > leeway) push = normalized(push) * leeway;
    give_way(push, obstacle.slot);
  };
  // A mesh's faces go first, or its seams would push it sideways.
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (moves(obstacle) && std::holds_alternative<TrianglePiece>(obstacle.piece)) make_way(obstacle, true);
  }
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (moves(obstacle)) make_way(obstacle, false);
  }
  for (int i = 0; i < 6; ++i) {
    std::optional<Contact> deepest;
    surroundings_.for_each_contact(at_, -tolerance, std::not_fn(moves), [&](const Contact& contact) {
      if (!deepest || contact.gap < deepest->gap) deepest = contact;
    });
    if (!deepest) return;
    shove(way_out(*deepest, -deepest->gap), [&](const Obstacle& other) {
      // Only what it is not already in: between two things that it overlaps, it must be free to pick a way.
      return is_level(other) && !surroundings_.touch(other, at_, -tolerance);
    });
  }
}

/// Along the level, and up a step if that is what stops it.
void Walker::give_way(Vec3 push, Slot pusher) {
  const Vec3 from = at_;
  shove(push, [&](const Obstacle& other) { return is_level(other) && other.slot != pusher; });
  const Vec3 travel = flat(push);
  if (!state_.grounded() || dot(at_ - from, travel) >= 0.99F * dot(travel, travel)) return;
  const Stride stride = gait_.walk(from, footing_under(from), travel);
  if (!stride.footing || dot(stride.at - at_, travel) <= 0) return;
  // Inside a body that has crushed it, there is a footing at any height.
  if (surroundings_.touch(*stride.footing->obstacle, stride.at, -skin)) return;
  at_ = stride.at;
  stand_on(*stride.footing);
}

}  // namespace plinth::detail
