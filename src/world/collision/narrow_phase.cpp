#include "world/collision/narrow_phase.hpp"

namespace plinth::detail {
namespace {

/// m beyond the margin within which parts are looked at, so that a pair with none can skip some steps.
constexpr float lookout = 0.03F;

Convex convex_of(const std::array<Vec3, 4>& triangle) {
  return {.kind = Convex::Kind::triangle, .inner_radius = FLT_MAX, .outer_radius = FLT_MAX, .corners = triangle.data()};
}

Bounds bounds_of(const PlacedConvex& placed) {
  const Convex& convex = *placed.convex;
  const Bounds box = expanded(transformed({-convex.half, convex.half}, placed.axes, {}), convex.radius);
  const Vec3 half = lowest(box.max, splat(convex.outer_radius));
  return {placed.position - half, placed.position + half};
}

bool share_a_corner(const std::array<Vec3, 4>& a, const std::array<Vec3, 4>& b) {
  return std::any_of(a.begin(), a.begin() + 3,
                     [&](Vec3 corner) { return corner == b[0] || corner == b[1] || corner == b[2]; });
}

bool lies_behind(const std::array<Vec3, 4>& triangle, const std::array<Vec3, 4>& face) {
  // m of rounding in a flat mesh.
  constexpr float flush = 1e-3F;
  return std::all_of(triangle.begin(), triangle.begin() + 3,
                     [&](Vec3 corner) { return dot(corner - face[0], face[3]) < flush; });
}

}  // namespace

NarrowPhase::NarrowPhase() {
  constexpr std::size_t usual = 64;
  for (std::vector<Leaf>* leaves : {&leaves_, &base_leaves_}) leaves->reserve(usual / 4);
  for (std::vector<std::uint32_t>* indices : {&faces_, &beside_}) indices->reserve(usual);
  triangles_.reserve(usual);
}

NarrowPhase::Result NarrowPhase::collide(const Body& body, const Body& base, float seconds, float margin, Vec3& axis) {
  body_ = &body;
  base_ = &base;
  margin_ = margin;
  axis_ = &axis;
  travel_ = (body.linear_velocity - base.linear_velocity) * seconds;
  body_turn_ = body.angular_velocity * seconds;
  base_turn_ = base.angular_velocity * seconds;
  relative_ = {unrotate(base.axes, body.center - base.center), inverse(base.rotation) * body.rotation};
  clearance_ = margin + lookout;
  patches_.reset(body.shape->has_materials || base.shape->has_materials);
  if (body.shape->only_leaf) {
    collide_leaf(*body.shape->only_leaf);
  } else {
    const Vec3 apart = body.center - base.center;
    const float motion = length(travel_) + length(body_turn_) * body.reach + length(base_turn_) * length(apart);
    const Mat3 back = matrix_of(inverse(body.rotation));
    const Bounds near = expanded(translated(base.swept_bounds, -body.center), margin + lookout + motion);
    body.shape->leaves_near(transformed(near, back, body.local_center), leaves_);
    for (const Leaf& leaf : leaves_) collide_leaf(leaf);
  }
  return {patches_.all(), clearance_};
}

void NarrowPhase::collide_leaf(const Leaf& leaf) {
  leaf_ = &leaf;
  const Vec3 arm = body_->axes * (leaf.pose.position - body_->local_center);
  const Vec3 from_base = body_->center - base_->center + arm;
  const Vec3 travel = travel_ + cross(body_turn_, arm) - cross(base_turn_, from_base);
  const float distance = length(travel);
  // A point at a radius r that turns by an angle a leaves its tangent by at most r a^2 / 2.
  const float bend = (length(base_turn_) * distance + length_squared(body_turn_) * length(arm)) / 2;
  const Convex& convex = leaf.convex;
  swing_ = std::min(length(body_turn_ - base_turn_) * convex.turning_reach(), 2 * convex.outer_radius) + bend;
  motion_ = distance + swing_;
  // Below this share of its thickness, the nearest points of now are those of the impact too.
  constexpr float slow = 0.4F;
  is_fast_ = motion_ > std::max(slow * convex.inner_radius, margin_ / 2);

  if (base_->shape->only_leaf) {
    collide_leaves(*base_->shape->only_leaf);
    return;
  }
  const Vec3 place = unrotate(base_->axes, from_base) + base_->local_center;
  const Bounds near = expanded({place, place}, convex.outer_radius + margin_ + lookout + bend);
  base_->shape->leaves_near(swept(near, unrotate(base_->axes, travel)), base_leaves_);
  for (const Leaf& base_leaf : base_leaves_) collide_leaves(base_leaf);
}

void NarrowPhase::collide_leaves(const Leaf& base_leaf) {
  if (body_->shape->has_filters || base_->shape->has_filters) {
    const Filter own = body_->shape->resolve(leaf_->part).narrow(body_->filter);
    if (!own.meets(base_->shape->resolve(base_leaf.part).narrow(base_->filter))) return;
  }
  base_leaf_ = &base_leaf;
  start_ = moment_at(0);
  if (base_leaf.triangles != nullptr) {
    collect_triangles();
    collide_triangles();
  } else {
    collide_convex(base_leaf.convex);
  }
}

NarrowPhase::Moment NarrowPhase::moment_at(float time) const {
  Quat base_rotation = base_->rotation;
  Vec3 apart = body_->center - base_->center;
  Pose body = relative_;
  if (time > 0) {
    base_rotation = turned(base_rotation, base_turn_ * time);
    apart += travel_ * time;
    body = {rotate(inverse(base_rotation), apart), inverse(base_rotation) * turned(body_->rotation, body_turn_ * time)};
  }
  body.position -= base_leaf_->pose.position - base_->local_center;
  if (const Quat turn = base_leaf_->pose.rotation; turn != Quat{}) {
    body = {rotate(inverse(turn), body.position), inverse(turn) * body.rotation};
    base_rotation = base_rotation * turn;
  }
  Vec3 travel = travel_ - cross(base_turn_, apart);
  Pose leaf = body;
  if (leaf_->pose.position != body_->local_center || leaf_->pose.rotation != Quat{}) {
    leaf = body * Pose{leaf_->pose.position - body_->local_center, leaf_->pose.rotation};
    travel += cross(body_turn_ - base_turn_, rotate(base_rotation, leaf.position - body.position));
  }
  return {time,
          {&leaf_->convex, matrix_of(leaf.rotation), leaf.position},
          rotate(inverse(base_rotation), travel),
          body.position,
          base_rotation};
}

bool NarrowPhase::collide_convex(const Convex& base) {
  constexpr int most_advances = 12;
  const bool is_whole = body_->shape->only_leaf && base_->shape->only_leaf && base.kind != Convex::Kind::triangle;
  Vec3 guess = base.kind == Convex::Kind::triangle ? base.corners[3] : normalized(start_.placed.position, {0, 1, 0});
  if (is_whole && *axis_ != Vec3{}) guess = *axis_;
  Separation nearest = separation(start_.placed, base, guess, margin_ + motion_);
  if (is_whole) *axis_ = nearest.normal;
  clearance_ = is_whole ? nearest.gap : std::min(clearance_, nearest.gap);

  // m: near enough to count as the moment of impact.
  const float arrival = std::min(margin_ / 4, 0.1F * leaf_->convex.inner_radius);
  Moment moment = start_;
  for (int i = 0;; ++i) {
    const float closing = std::max(0.0F, swing_ - dot(moment.travel, nearest.normal));
    const float to_close = closing * (1 - moment.time);
    if (!(nearest.gap - to_close <= margin_)) return false;
    if (!is_fast_ || nearest.gap <= arrival || nearest.gap >= to_close || i == most_advances) break;
    moment = moment_at(moment.time + (nearest.gap - arrival / 2) / closing);
    nearest = separation(moment.placed, base, nearest.normal, margin_ + motion_);
  }
  const float approach = std::max(0.0F, swing_ - dot(moment.travel, nearest.normal)) * (1 - moment.time);
  clip_features(moment.placed, base, nearest, margin_ + approach, overlay_);
  // Triangles are solid from the front alone.
  if (base.kind == Convex::Kind::triangle && dot(overlay_.normal, base.corners[3]) < -0.1F) return false;
  add_patch(moment, base);
  return overlay_.on_base_face;
}

void NarrowPhase::collect_triangles() {
  const Bounds box = swept(expanded(bounds_of(start_.placed), margin_ + lookout + swing_), start_.travel);
  triangles_.clear();
  base_leaf_->triangles->overlap(box, base_leaf_->convex.scale,
                                 [&](const Triangles::Corners& corners, std::uint32_t /*number*/) {
                                   const auto& [a, b, c] = corners;
                                   if (!overlap({lowest(a, lowest(b, c)), highest(a, highest(b, c))}, box)) return;
                                   const Vec3 normal = normalized(cross(b - a, c - a));
                                   if (dot(normal, start_.placed.position - a) > 0)
                                     triangles_.push_back({a, b, c, normal});
                                 });
}

/// The faces that the leaf meets squarely come first. A triangle that carries such a face on, with a slight bend or
/// none, then needs no search, and gives no normal of its edges for the leaf to catch on.
void NarrowPhase::collide_triangles() {
  // The cosine of 25 degrees.
  constexpr float smooth_cosine = 0.9F;
  const PlacedConvex& placed = start_.placed;
  faces_.clear();
  beside_.clear();
  for (std::uint32_t i = 0; i < triangles_.size(); ++i) {
    const Triangle& triangle = triangles_[i];
    const Vec3 lowest_point = placed.support(-triangle[3]);
    const float gap = dot(triangle[3], lowest_point - triangle[0]) - leaf_->convex.radius;
    if (gap - std::max(0.0F, swing_ - dot(start_.travel, triangle[3])) > margin_) {
      clearance_ = std::min(clearance_, gap);
    } else if (!over_triangle(triangle.data(), lowest_point)) {
      beside_.push_back(i);
    } else if (collide_convex(convex_of(triangle))) {
      faces_.push_back(i);
    }
  }
  for (const std::uint32_t index : beside_) {
    const Triangle& triangle = triangles_[index];
    const bool carries_on = std::ranges::any_of(faces_, [&](std::uint32_t index_of_face) {
      const Triangle& face = triangles_[index_of_face];
      // A fast leaf may reach a triangle that rises ahead of it, although it is not over that one yet.
      return dot(face[3], triangle[3]) > smooth_cosine && share_a_corner(face, triangle) &&
             (!is_fast_ || lies_behind(triangle, face));
    });
    if (carries_on) {
      clip_to_triangle(placed, convex_of(triangle), margin_ + motion_, overlay_);
      add_patch(start_, convex_of(triangle));
    } else if (collide_convex(convex_of(triangle)) && faces_.empty()) {
      faces_.push_back(index);
    }
  }
}

void NarrowPhase::add_patch(const Moment& moment, const Convex& base) {
  const std::size_t count = overlay_.on_other.count;
  if (count == 0) return;
  const Convex& convex = leaf_->convex;
  const Mat3 to_world = matrix_of(moment.to_world);
  Patch patch;
  patch.normal = to_world * overlay_.normal;
  patch.offset = body_->center - base_->center + travel_ * moment.time;
  patch.on_base_face = overlay_.on_base_face;
  patch.on_body_face = overlay_.on_other_face;
  patch.blur = overlay_.blur;
  patch.radius = patch.on_body_face ? base.radius : convex.radius;
  patch.lasting = moment.time == 0 && patch.blur == 0 && !convex.is_curved() && !base.is_curved() &&
                  (!convex.is_round() || patch.on_base_face) && (!base.is_round() || patch.on_body_face);
  patch.body_part = leaf_->part;
  patch.base_part = base_leaf_->part;
  const Vec3 origin = moment.center + overlay_.normal * convex.radius;
  const std::span<ContactPoint> points = patches_.room_for(count);
  for (std::size_t i = 0; i < count; ++i) {
    ContactPoint& point = points[i] = {to_world * (overlay_.on_other.points[i] - origin), overlay_.gaps[i]};
    if (moment.time == 0) continue;
    // The gap that the solver, which takes each point's speed as steady, will have closed at the moment of impact.
    const Vec3 travel = travel_ + cross(body_turn_, point.arm) - cross(base_turn_, point.arm + patch.offset);
    point.gap += std::max(0.0F, -dot(travel, patch.normal)) * moment.time;
  }
  if (moment.time > 0) {
    patch.lead =
        std::ranges::min(points, {}, &ContactPoint::gap).gap - std::ranges::min(std::span(overlay_.gaps).first(count));
  }
  patches_.add(patch, count);
}

}  // namespace plinth::detail
