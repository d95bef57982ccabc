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
  if (pace == 0) return;
  const float slowest_companion = std::max(pace / 2, pace - state_.radius / (2 * seconds_));
  shove(heading * (pace * seconds_), [&](const Obstacle& obstacle) { return pace_of(obstacle) < slowest_companion; });
  conveyed_ = flat(at_);
  state_.carried = conveyed_ / seconds_;
  if (!neighbours_.empty()) gather({});
}

/// Seen from the ram, it is the character that came flying, so one sweep finds where they met.
void Walker::meet_ram(Slot ram, Vec3 travel) {
  gather(travel);
  const auto is_ram = [&](const Obstacle& obstacle) { return obstacle.slot == ram; };
  const std::optional<CapsuleContact> hit = surroundings_.sweep(at_ + travel, -travel, is_ram);
  const float depth = hit ? dot(travel, hit->normal) * (1 - hit->fraction) : 0;
  // Anything less has not passed its axis, and may be only the chord of a spinning body's arc.
  if (depth >= state_.radius) {
    const Vec3 start = at_;
    const int strides = static_cast<int>(std::clamp(std::ceil(depth / gather_margin), 1.0F, 32.0F));
    const Vec3 push = hit->normal * (depth / static_cast<float>(strides));
    for (int i = 0; i < strides; ++i) {
      gather(push);
      give_way(push, ram);
    }
    shoved_ += flat(at_ - start);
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

Vec3 Walker::way_out(const CapsuleContact& contact, float depth) const {
  return gait_.walkable(contact.normal) ? Vec3{0, depth / contact.normal.y, 0} : contact.normal * depth;
}

/// A kinematic body pushes it little more than that body moved itself, so one that has crushed it and is passing
/// through does not throw it out of the far side.
void Walker::yield_to_mover(const CapsuleContact& contact, bool placed, float leeway) {
  float depth = -contact.gap;
  const Vec3 velocity = velocity_of(*contact.obstacle, contact.point);
  // One that is moved by teleports shows no speed.
  if (!placed && (velocity != Vec3{} || contact.distance <= 0)) {
    const float speed = std::max(dot(velocity, contact.normal), dot(state_.carried, contact.normal)) + yield_speed;
    depth = std::clamp(speed * seconds_ - dot(at_, contact.normal), 0.0F, depth);
  }
  const Vec3 start = at_;
  give_way(no_longer_than(way_out(contact, depth), leeway), contact.obstacle->slot);
  shoved_ += flat(at_ - start);
}

/// Steps slowly out of a prop or a character, unless that character is being pushed along itself.
void Walker::yield_to_loose(const CapsuleContact& contact, float& allowance, float leeway) {
  // The solver lets any prop sink in this far, and moves a light one out by itself unless it is being crushed.
  constexpr float prop_tolerance = 0.04F;
  // m/s, so that a queue that is being pushed along opens up again.
  constexpr float gain = 0.5F;
  const Obstacle& obstacle = *contact.obstacle;
  const bool is_prop = obstacle.mobility == Mobility::dynamic;
  const Vec3 away = normalized(flat(contact.normal));
  // In such a queue, it is for the one ahead to move.
  if (!is_prop && dot(shoved_, away) < 0) return;
  const float passed_on = is_prop ? 0 : dot(neighbour(obstacle).shoved, away);
  const float driven = passed_on > 0 ? (passed_on + gain) * seconds_ - dot(at_ - state_.carried * seconds_, away) : 0;
  const float tolerance = obstacle.light ? state_.radius / 2 : is_prop ? prop_tolerance : skin;
  const float depth = std::clamp(-contact.gap - tolerance, 0.0F, std::max(allowance, driven));
  allowance = std::max(0.0F, allowance - depth);
  const Vec3 start = at_;
  give_way(no_longer_than(away * depth, leeway), obstacle.slot);
  shoved_ += away * std::max(0.0F, std::min(dot(at_ - start, away), passed_on * seconds_ - dot(shoved_, away)));
}

/// Gets out of what has moved into it, never through the level, and then out of the level itself.
void Walker::separate(bool placed) {
  constexpr float tolerance = 1e-4F;
  const Vec3 start = at_;
  float allowance = yield_speed * seconds_;
  const auto moves = [](const Obstacle& obstacle) { return obstacle.mobility != Mobility::fixed; };
  const auto make_way = [&](const Obstacle& obstacle, bool face_only) {
    const std::optional<CapsuleContact> contact = surroundings_.touch(obstacle, at_, -tolerance);
    if (!contact || (face_only && !contact->on_face)) return;
    const float leeway = std::max(0.0F, gather_margin - skin - length(at_ - start));
    if (is_level(obstacle)) {
      yield_to_mover(*contact, placed, leeway);
    } else if (gait_.walkable(contact->normal)) {
      give_way(no_longer_than(way_out(*contact, -contact->gap), leeway), obstacle.slot);
    } else {
      yield_to_loose(*contact, allowance, leeway);
    }
  };
  // A mesh's faces go first, or its seams would push it sideways.
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (moves(obstacle) && std::holds_alternative<TrianglePiece>(obstacle.piece)) make_way(obstacle, true);
  }
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (moves(obstacle)) make_way(obstacle, false);
  }
  for (int i = 0; i < 6; ++i) {
    std::optional<CapsuleContact> deepest;
    surroundings_.for_each_contact(at_, -tolerance, std::not_fn(moves), [&](const CapsuleContact& contact) {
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
