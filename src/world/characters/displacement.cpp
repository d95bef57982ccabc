// How the world moves a character before it moves itself: its ground carries it, and what runs into it pushes it.
#include "world/characters/walker.hpp"

namespace plinth::detail {
namespace {

/// m/s at which it steps out of something that is not coming towards it.
constexpr float separation_speed = 1.5F;

bool is_immovable(const Obstacle& obstacle) {
  return obstacle.mobility == Mobility::fixed || obstacle.mobility == Mobility::kinematic;
}

}  // namespace

/// Only static bodies block this move, since any other may be riding on the same ground.
void Walker::move_with_ground(Vec3 carry) {
  sweep_and_slide(carry, [&](const Obstacle& obstacle) {
    return obstacle.mobility == Mobility::fixed && obstacle.traits.id != state_.ground_body;
  });
  state_.ground_velocity = at_ / seconds_;
}

/// Bodies have already taken this step. A character in the air first moves along with the platform that it jumped from.
/// Otherwise the rear wall of a moving carriage would seem to have run into it.
void Walker::keep_up_with_platform() {
  state_.ground_velocity = {};
  if (flat(state_.air_velocity) == Vec3{}) return;
  const Vec3 heading = normalized(flat(state_.air_velocity));
  const auto pace_of = [&](const Obstacle& obstacle) { return dot(velocity_of(obstacle, {}), heading); };
  float pace = 0;
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    const bool is_platform = obstacle.mobility == Mobility::kinematic || obstacle.mobility == Mobility::dynamic;
    if (is_platform && !obstacle.light) pace = std::max(pace, pace_of(obstacle));
  }
  pace = std::min(pace, length(flat(state_.air_velocity)));
  if (pace == 0) return;
  const float slowest_companion = std::max(pace / 2, pace - state_.radius / (2 * seconds_));
  sweep_and_slide(heading * (pace * seconds_),
                  [&](const Obstacle& obstacle) { return pace_of(obstacle) < slowest_companion; });
  platform_travel_ = flat(at_);
  state_.ground_velocity = platform_travel_ / seconds_;
  if (!neighbours_.empty()) gather({});
}

/// The solver has pushed props out of the way of this move, and characters are moved a step later, so neither stops it.
void Walker::knock_back(Vec3 travel) {
  const Vec3 start = at_;
  const int strides = stride_count(length(travel), std::min(gather_margin, 0.5F * state_.radius));
  const Vec3 stride = travel / static_cast<float>(strides);
  for (int i = 0; i < strides; ++i) {
    gather(stride, normalized(travel));
    const MoveResult result = advance(stride);
    for (const CapsuleContact& wall : result.met()) {
      const Vec3 into = normalized(-flat(wall.normal));
      state_.knockback -= into * std::max(0.0F, dot(state_.knockback, into));
    }
  }
  pushed_travel_ += flat(at_ - start);
}

void Walker::brake_knockback(bool pressed) {
  // m/s2. While a body drives it along it cannot plant its feet, and takes little of that body's momentum.
  constexpr float pressed_braking = 2;
  if (!state_.grounded()) return;
  const float speed = length(state_.knockback);
  const float left = speed - (pressed ? pressed_braking : knockback_braking) * seconds_;
  state_.knockback = left > 0 ? state_.knockback * (left / speed) : Vec3{};
}

/// In the body's own frame it is the character that moved, so one sweep of the capsule finds where they met.
void Walker::sweep_fast_body(Slot fast_body, Vec3 travel) {
  gather(travel);
  const auto is_fast_body = [&](const Obstacle& obstacle) { return obstacle.slot == fast_body; };
  const std::optional<CapsuleContact> hit = surroundings_.sweep(at_ + travel, -travel, is_fast_body);
  const float depth = hit ? dot(travel, hit->normal) * (1 - hit->fraction) : 0;
  // A shallower hit has not passed the capsule's axis, so depenetration handles it. It may also be false, since the
  // sweep is straight and a spinning body moves on an arc.
  if (depth >= state_.radius) {
    const Vec3 start = at_;
    const int strides = stride_count(depth, gather_margin);
    const Vec3 push = hit->normal * (depth / static_cast<float>(strides));
    for (int i = 0; i < strides; ++i) {
      gather(push);
      apply_push(push, fast_body);
    }
    pushed_travel_ += flat(at_ - start);
  }
  gather({});
}

/// Goes a little way at a time, so that it never leaves the surroundings that it knows.
void Walker::depenetrate(bool placed) {
  // Bounds the cost. Each round moves it by up to `gather_margin`.
  constexpr int most_rounds = 16;
  for (int i = 0; i < most_rounds; ++i) {
    const Vec3 before = at_;
    depenetrate_once(placed);
    if (length(at_ - before) <= gather_margin / 2) return;
    gather({});
  }
}

Vec3 Walker::way_out(const CapsuleContact& contact, float depth) const {
  return mover_.walkable(contact.normal) ? Vec3{0, depth / contact.normal.y, 0} : contact.normal * depth;
}

/// A kinematic body pushes it little more than that body moved itself, so one that has crushed it and is passing
/// through does not throw it out of the far side.
void Walker::separate_from_kinematic(const CapsuleContact& contact, bool placed, float leeway) {
  float depth = -contact.gap;
  const Vec3 velocity = velocity_of(*contact.obstacle, contact.point);
  // A body that is moved by teleports has no velocity, so its push cannot be limited by one.
  if (!placed && (velocity != Vec3{} || contact.distance <= 0)) {
    const float speed =
        std::max(dot(velocity, contact.normal), dot(state_.ground_velocity, contact.normal)) + separation_speed;
    depth = std::clamp(speed * seconds_ - dot(at_, contact.normal), 0.0F, depth);
  }
  const Vec3 start = at_;
  apply_push(no_longer_than(way_out(contact, depth), leeway), contact.obstacle->slot);
  pushed_travel_ += flat(at_ - start);
}

/// Steps slowly out of a prop or a character, unless that character is being pushed along itself.
void Walker::separate_from_prop_or_character(const CapsuleContact& contact, float& allowance, float leeway) {
  // m of overlap that the solver may leave with any prop. It moves a light one out by itself, so more is allowed there.
  constexpr float prop_tolerance = 0.04F;
  // m/s by which a character outruns the one that pushes it, so that the overlaps in a pushed queue shrink.
  constexpr float catch_up_speed = 0.5F;
  const Obstacle& obstacle = *contact.obstacle;
  const bool is_prop = obstacle.mobility == Mobility::dynamic;
  const Vec3 away = normalized(flat(contact.normal));
  // If this character is being pushed towards the other, the other gives way.
  if (!is_prop && dot(pushed_travel_, away) < 0) return;
  const float passed_on = is_prop ? 0 : dot(neighbour(obstacle).pushed_velocity, away);
  const float driven =
      passed_on > 0 ? (passed_on + catch_up_speed) * seconds_ - dot(at_ - state_.ground_velocity * seconds_, away) : 0;
  const float tolerance = obstacle.light ? state_.radius / 2 : is_prop ? prop_tolerance : skin;
  // The solver has moved a pushing prop as if the character had already walked this step. The walk will remove that
  // part of the overlap.
  const float walk_away = is_prop && state_.knockback != Vec3{} ? std::max(0.0F, dot(state_.walk, away)) * seconds_ : 0;
  const float depth = std::clamp(-contact.gap - tolerance - walk_away, 0.0F, std::max(allowance, driven));
  allowance = std::max(0.0F, allowance - depth);
  const Vec3 start = at_;
  apply_push(no_longer_than(away * depth, leeway), obstacle.slot);
  pushed_travel_ +=
      away * std::max(0.0F, std::min(dot(at_ - start, away), passed_on * seconds_ - dot(pushed_travel_, away)));
}

bool Walker::is_leaving(const CapsuleContact& contact) const {
  const Obstacle& obstacle = *contact.obstacle;
  return obstacle.is_one_way() && obstacle.traits.id != state_.ground_body &&
         dot(velocity_of(obstacle, contact.point), contact.normal) <= 0;
}

/// Gets out of what has moved into it, never through a wall, and then out of static bodies.
void Walker::depenetrate_once(bool placed) {
  // m of overlap that is left alone, so that rounding does not keep a standing character moving.
  constexpr float tolerance = 1e-4F;
  // Bounds the cost in a gap that is too narrow for the capsule.
  constexpr int most_static_overlaps = 6;
  const Vec3 start = at_;
  float allowance = separation_speed * seconds_;
  const auto moves = [](const Obstacle& obstacle) { return obstacle.mobility != Mobility::fixed; };
  const auto make_way = [&](const Obstacle& obstacle, bool face_only) {
    const std::optional<CapsuleContact> contact = surroundings_.touch(obstacle, at_, -tolerance);
    if (!contact || (face_only && !contact->on_face) || (!placed && is_leaving(*contact))) return;
    const float leeway = std::max(0.0F, gather_margin - skin - length(at_ - start));
    if (is_immovable(obstacle)) {
      separate_from_kinematic(*contact, placed, leeway);
    } else if (mover_.walkable(contact->normal)) {
      apply_push(no_longer_than(way_out(*contact, -contact->gap), leeway), obstacle.slot);
    } else {
      separate_from_prop_or_character(*contact, allowance, leeway);
    }
  };
  // A mesh's faces go first, or its seams would push it sideways.
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (moves(obstacle) && std::holds_alternative<TrianglePiece>(obstacle.piece)) make_way(obstacle, true);
  }
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    if (moves(obstacle)) make_way(obstacle, false);
  }
  for (int i = 0; i < most_static_overlaps; ++i) {
    std::optional<CapsuleContact> deepest;
    surroundings_.for_each_contact(at_, -tolerance, std::not_fn(moves), [&](const CapsuleContact& contact) {
      if ((!deepest || contact.gap < deepest->gap) && (placed || !is_leaving(contact))) deepest = contact;
    });
    if (!deepest) return;
    sweep_and_slide(way_out(*deepest, -deepest->gap), [&](const Obstacle& other) {
      // Obstacles that it already overlaps do not block it, or it could never get out from between two of them.
      return is_immovable(other) && !surroundings_.touch(other, at_, -tolerance);
    });
  }
}

/// Moves it by `push`, sliding along static and kinematic bodies, and up a step if that is what stops it.
void Walker::apply_push(Vec3 push, Slot pusher) {
  // A push that gets this share of the way was not blocked.
  constexpr float unblocked_share = 0.99F;
  const Vec3 from = at_;
  sweep_and_slide(push, [&](const Obstacle& other) { return is_immovable(other) && other.slot != pusher; });
  const Vec3 travel = flat(push);
  if (!state_.grounded() || dot(at_ - from, travel) >= unblocked_share * dot(travel, travel)) return;
  const MoveResult stride = mover_.walk(from, footing_under(from), travel);
  if (!stride.footing || dot(stride.at - at_, travel) <= 0) return;
  // Inside a body that has crushed it, there is a footing at any height.
  if (surroundings_.touch(*stride.footing->obstacle, stride.at, -skin)) return;
  at_ = stride.at;
  stand_on(*stride.footing);
}

}  // namespace plinth::detail
