#include "world/collision/narrow_phase.hpp"

namespace plinth::detail {
namespace {

/// m. Leaves and triangles are searched for this far beyond the margin. A pair with none in range is then known to be
/// that far apart, and can skip the narrow phase for some steps.
constexpr float search_margin = 0.03F;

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
  // m by which a corner of a flat mesh may stand out of its neighbour's plane through rounding.
  constexpr float flatness_tolerance = 1e-3F;
  return std::all_of(triangle.begin(), triangle.begin() + 3,
                     [&](Vec3 corner) { return dot(corner - face[0], face[3]) < flatness_tolerance; });
}

}  // namespace

NarrowPhase::NarrowPhase() {
  // Room for the triangles near a typical body, so that steady steps allocate nothing.
  constexpr std::size_t usual = 64;
  for (Array<Leaf>* leaves : {&leaves_, &base_leaves_}) leaves->reserve(usual / 4);
  for (Array<std::uint32_t>* indices : {&faces_, &beside_}) indices->reserve(usual);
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
  clearance_ = margin + search_margin;
  patches_.reset(body.shape->has_materials || base.shape->has_materials);
  if (body.shape->only_leaf) {
    collide_leaf(*body.shape->only_leaf);
  } else {
    const Vec3 apart = body.center - base.center;
    const float motion = length(travel_) + length(body_turn_) * body.reach + length(base_turn_) * length(apart);
    const Mat3 back = matrix_of(inverse(body.rotation));
    const Bounds near = expanded(translated(base.swept_bounds, -body.center), margin + search_margin + motion);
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
  // A leaf that moves less than this fraction of its inner radius in a pass needs no search for the time of impact: its
  // nearest points now will do.
  constexpr float slow_ratio = 0.4F;
  is_fast_ = motion_ > std::max(slow_ratio * convex.inner_radius, margin_ / 2);

  if (base_->shape->only_leaf) {
    collide_leaves(*base_->shape->only_leaf);
    return;
  }
  const Vec3 place = unrotate(base_->axes, from_base) + base_->local_center;
  const Bounds near = expanded({place, place}, convex.outer_radius + margin_ + search_margin + bend);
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
  // Conservative advancement converges slowly for a spinning body, so it is cut off after this many iterations.
  constexpr int most_advances = 12;
  const bool is_whole = body_->shape->only_leaf && base_->shape->only_leaf && base.kind != Convex::Kind::triangle;
  Vec3 guess = base.kind == Convex::Kind::triangle ? base.corners[3] : normalized(start_.placed.position, {0, 1, 0});
  if (is_whole && *axis_ != Vec3{}) guess = *axis_;
  Separation nearest = separation(start_.placed, base, guess, margin_ + motion_);
  if (is_whole) *axis_ = nearest.normal;
  clearance_ = is_whole ? nearest.gap : std::min(clearance_, nearest.gap);

  // The impact is taken to happen once the gap is below this fraction of the leaf's inner radius, and a quarter of the
  // margin.
  constexpr float arrival_ratio = 0.1F;
  const float arrival = std::min(margin_ / 4, arrival_ratio * leaf_->convex.inner_radius);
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
  clip_features(moment.placed, base, nearest, margin_ + approach, clipped_);
  // Triangles are one-sided. A contact whose normal points more than 6 degrees behind the plane is dropped.
  constexpr float back_face_cosine = -0.1F;
  if (base.kind == Convex::Kind::triangle && dot(clipped_.normal, base.corners[3]) < back_face_cosine) return false;
  add_patch(moment, base);
  return clipped_.on_base_face;
}

void NarrowPhase::collect_triangles() {
  const Bounds box = swept(expanded(bounds_of(start_.placed), margin_ + search_margin + swing_), start_.travel);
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

/// Triangles that the leaf lies over are tested first. A neighbour that continues one of those faces, flat or with a
/// slight bend, is then only clipped along its own normal. That saves a search, and gives no edge normal for the leaf
/// to catch on.
void NarrowPhase::collide_triangles() {
  // The cosine of 25 degrees: the sharpest bend at which a neighbour still continues a face.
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
    const bool continues_face = std::ranges::any_of(faces_, [&](std::uint32_t index_of_face) {
      const Triangle& face = triangles_[index_of_face];
      // A fast leaf may reach a triangle that rises ahead of it, although it is not over that one yet.
      return dot(face[3], triangle[3]) > smooth_cosine && share_a_corner(face, triangle) &&
             (!is_fast_ || lies_behind(triangle, face));
    });
    if (continues_face) {
      clip_to_triangle(placed, convex_of(triangle), margin_ + motion_, clipped_);
      add_patch(start_, convex_of(triangle));
    } else if (collide_convex(convex_of(triangle)) && faces_.empty()) {
      faces_.push_back(index);
    }
  }
}

void NarrowPhase::add_patch(const Moment& moment, const Convex& base) {
  const std::size_t count = clipped_.on_other.count;
  if (count == 0) return;
  const Convex& convex = leaf_->convex;
  const Mat3 to_world = matrix_of(moment.to_world);
  Patch patch;
  patch.normal = to_world * clipped_.normal;
  patch.offset = body_->center - base_->center + travel_ * moment.time;
  patch.on_base_face = clipped_.on_base_face;
  patch.on_body_face = clipped_.on_other_face;
  patch.point_error = clipped_.point_error;
  patch.radius = patch.on_body_face ? base.radius : convex.radius;
  patch.reusable = moment.time == 0 && patch.point_error == 0 && !convex.is_curved() && !base.is_curved() &&
                   (!convex.is_round() || patch.on_base_face) && (!base.is_round() || patch.on_body_face);
  patch.body_part = leaf_->part;
  patch.base_part = base_leaf_->part;
  const Vec3 origin = moment.center + clipped_.normal * convex.radius;
  const std::span<ContactPoint> points = patches_.room_for(count);
  for (std::size_t i = 0; i < count; ++i) {
    ContactPoint& point = points[i] = {to_world * (clipped_.on_other.points[i] - origin), clipped_.gaps[i]};
    if (moment.time == 0) continue;
    // The solver takes each point's speed as constant, so add the distance that it will see the point close before the
    // time of impact.
    const Vec3 travel = travel_ + cross(body_turn_, point.arm) - cross(base_turn_, point.arm + patch.offset);
    point.gap += std::max(0.0F, -dot(travel, patch.normal)) * moment.time;
  }
  if (moment.time > 0) {
    patch.gap_before_impact =
        std::ranges::min(points, {}, &ContactPoint::gap).gap - std::ranges::min(std::span(clipped_.gaps).first(count));
  }
  patches_.add(patch, count);
}

}  // namespace plinth::detail
