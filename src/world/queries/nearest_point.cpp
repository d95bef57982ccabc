#include "world/queries/nearest_point.hpp"

#include <Jolt/Geometry/ClosestPoint.h>

#include "world/collision/separation.hpp"
#include "world/collision/simplex.hpp"
#include "world/geometry.hpp"
#include "world/queries/answers.hpp"

namespace plinth::detail {
namespace {

/// m: a little past a distance from `point`, so that rounding in a box test cannot hide a tie.
float past_rounding(float distance, Vec3 point) {
  return QueryScene::with_margin(distance) + relative_rounding * largest(absolute(point));
}

/// From `point` to the nearest point of a convex, by GJK, and zero from inside. The narrow phase's search stops sooner,
/// which suits a contact but would misplace a far point.
Vec3 offset_by_support(const Convex& convex, Vec3 point) {
  constexpr int most_iterations = 64;
  // The share of the squared distance by which one more iteration must promise to shorten it.
  constexpr float progress = 1e-7F;
  // m: what rounding leaves of a point that is inside or on the surface.
  const float touching = relative_rounding * convex.outer_radius;
  Simplex simplex;
  Vec3 offset = simplex.add(convex.support(point) - point, {});
  for (int i = 0; i < most_iterations && length_squared(offset) > squared(touching); ++i) {
    const Vec3 corner = convex.support(-offset) - point;
    if (dot(offset, offset - corner) <= progress * length_squared(offset)) return offset;
    const Vec3 next = simplex.add(corner, {});
    // Stalled. The point is outside only if a plane parts it from the convex.
    if (length_squared(next) >= length_squared(offset)) return dot(offset, corner) > 0 ? offset : Vec3{};
    offset = next;
  }
  return length_squared(offset) > squared(touching) ? offset : Vec3{};
}

Vec3 offset_to_box(Vec3 low, Vec3 high, Vec3 point) { return lowest(highest(point, low), high) - point; }

/// From a point to a ball about the origin; zero from inside.
Vec3 offset_to_ball(float radius, Vec3 point) {
  const float distance = length(point);
  return distance > radius ? point * ((radius - distance) / distance) : Vec3{};
}

/// For a tapered solid, which is round about Y. On its outline in one plane the search ends exactly, where on its
/// curved surface it would stall some millimetres short.
Vec3 offset_by_outline(const Convex& convex, Vec3 point) {
  const Vec3 from_axis{point.x, 0, point.z};
  const Vec3 offset = offset_by_support(convex, {length(from_axis), point.y, 0});
  return normalized(from_axis, {1, 0, 0}) * offset.x + Vec3{0, offset.y, 0};
}

/// From `point` to the nearest point of a solid, in its own space; zero from inside.
Vec3 offset_to_convex(const Convex& convex, Vec3 point) {
  const Vec3 to_box = offset_to_box(-convex.half, convex.half, point);
  if (convex.is_round()) return offset_to_ball(convex.radius, -to_box);
  if (convex.kind == Convex::Kind::box) return to_box;
  if (convex.kind == Convex::Kind::other) return offset_by_outline(convex, point);
  if (convex.kind != Convex::Kind::cylinder) return offset_by_support(convex, point);
  return offset_to_ball(convex.half.x, {point.x, 0, point.z}) + Vec3{0, to_box.y, 0};
}

/// The unit direction of the shortest way out from a point inside.
Vec3 way_out_from(const Convex& convex, Vec3 point) {
  if (convex.kind == Convex::Kind::plane) return convex.half;
  const float radius = convex.inner_radius / 10;
  const Convex ball{.radius = radius, .inner_radius = radius, .outer_radius = radius};
  return separation({&ball, {}, point}, convex, normalized(point, {0, 1, 0}), FLT_MAX).normal;
}

/// From the origin to the nearest point of a triangle, and the triangle's normal on the side of the origin.
std::pair<Vec3, Vec3> approach_triangle(Vec3 a, Vec3 b, Vec3 c) {
  JPH::uint32 feature = 0;
  const Vec3 offset =
      from_jolt(JPH::ClosestPoint::GetClosestPointOnTriangle(to_jolt(a), to_jolt(b), to_jolt(c), feature));
  const Vec3 front = normalized(cross(b - a, c - a), {0, 1, 0});
  return {offset, normalized(-offset, front)};
}

}  // namespace

NearestPoint::NearestPoint(const QueryScene& scene, const Target& target, const QueryFilter& filter, Vec3 point,
                           float limit)
    : scene_(scene),
      target_(target),
      filter_(filter),
      point_(point),
      reach_(past_rounding(limit, point)),
      limit_(limit) {}

void NearestPoint::offer_whole_body() {
  struct Leaves final : JPH::TransformedShapeCollector {
    explicit Leaves(NearestPoint& owner) : search(owner) {}
    void AddHit(const JPH::TransformedShape& leaf) override {
      search.offer_leaf(leaf, leaf.mSubShapeIDCreator.GetID());
    }
    NearestPoint& search;
  } leaves(*this);
  target_.solid->CollectTransformedShapes({JPH::Vec3::sZero(), reach_}, target_.center - to_jolt(point_),
                                          target_.rotation, JPH::Vec3::sOne(), {}, leaves, {});
}

void NearestPoint::offer_leaf(const JPH::TransformedShape& leaf, JPH::SubShapeID part) {
  if (leaf.mShape->GetType() == JPH::EShapeType::Empty || !scene_.admits_part(target_, part, filter_)) return;
  if (!has_triangles(*leaf.mShape)) return offer_solid(leaf, part);
  const Quat rotation = from_jolt(leaf.mShapeRotation);
  const Vec3 point = rotate(inverse(rotation), -from_jolt(leaf.mShapePositionCOM));
  Triangles::of(*leaf.mShape)
      .nearest(
          point, from_jolt(leaf.GetShapeScale()), reach_, [&](const Triangles::Corners& corners, std::uint32_t number) {
            const auto [offset, normal] = approach_triangle(corners[0] - point, corners[1] - point, corners[2] - point);
            offer({rotate(rotation, offset), rotate(rotation, normal), length(offset), part, number, false});
          });
}

void NearestPoint::offer_part(JPH::SubShapeID part) {
  if (!scene_.admits_part(target_, part, filter_)) return;
  JPH::TransformedShape leaf(target_.center - to_jolt(point_), target_.rotation, target_.solid, {});
  JPH::SubShapeID rest = part;
  while (leaf.mShape->GetType() == JPH::EShapeType::Compound || leaf.mShape->GetType() == JPH::EShapeType::Decorated) {
    const JPH::SubShapeID within = rest;
    leaf = leaf.mShape->GetSubShapeTransformedShape(within, leaf.mShapePositionCOM, leaf.mShapeRotation,
                                                    leaf.GetShapeScale(), rest);
  }
  if (!has_triangles(*leaf.mShape)) return offer_solid(leaf, part);
  // That descent drops the bits that name the triangle.
  target_.solid->GetLeafShape(part, rest);
  JPH::Shape::SupportingFace face;
  leaf.mShape->GetSupportingFace(rest, JPH::Vec3::sAxisY(), leaf.GetShapeScale(), leaf.GetCenterOfMassTransform(),
                                 face);
  const auto [offset, normal] = approach_triangle(from_jolt(face[0]), from_jolt(face[1]), from_jolt(face[2]));
  offer({offset, normal, length(offset), part, std::nullopt, false});
}

void NearestPoint::offer_solid(const JPH::TransformedShape& leaf, JPH::SubShapeID part) {
  const Quat rotation = from_jolt(leaf.mShapeRotation);
  const Vec3 point = rotate(inverse(rotation), -from_jolt(leaf.mShapePositionCOM));
  const Convex convex = Convex::of(*leaf.mShape, from_jolt(leaf.GetShapeScale()));
  Vec3 offset;
  if (convex.kind == Convex::Kind::plane) {
    const Bounds slab = from_jolt(leaf.mShape->GetLocalBounds().Scaled(leaf.GetShapeScale()));
    offset = offset_to_box(slab.min, slab.max, point);
  } else {
    if (length(point) - convex.outer_radius > reach_) return;
    offset = offset_to_convex(convex, point);
  }
  const float distance = length(offset);
  const Vec3 normal = distance > 0 ? -offset / distance : way_out_from(convex, point);
  offer({rotate(rotation, offset), rotate(rotation, normal), distance, part, 0, distance == 0});
}

void NearestPoint::offer(const Candidate& candidate) {
  if (!(candidate.distance <= limit_)) return;
  if (best_ && candidate.distance == best_->distance) {
    const auto rank = [&](const Candidate& each) {
      const ShapePart part = target_.shape->resolve(each.part);
      return std::tuple(!each.inside, part.child, each.triangle ? *each.triangle : part.triangle());
    };
    if (rank(*best_) <= rank(candidate)) return;
  }
  best_ = candidate;
  limit_ = candidate.distance;
  reach_ = past_rounding(limit_, point_);
}

std::optional<Hit> NearestPoint::hit() const {
  if (!best_) return std::nullopt;
  Hit found{{}, point_ + best_->offset, best_->normal, best_->distance};
  found.started_inside = best_->inside;
  scene_.identify(target_, best_->part, to_jolt(found.point), found, best_->triangle);
  return found;
}

std::optional<Hit> answer(const QueryScene& scene, const query::ClosestPoint& asked, const QueryFilter& filter) {
  const Vec3 point = asked.input.point;
  std::optional<Hit> nearest;
  float limit = asked.input.max_distance;
  float reach = past_rounding(limit, point);
  scene.nearest(point, reach, filter, [&](const Target& target) {
    if (target.bounds.GetSqDistanceTo(to_jolt(point)) > squared(reach)) return;
    NearestPoint search(scene, target, filter, point, limit);
    search.offer_whole_body();
    const std::optional<Hit> hit = search.hit();
    if (!hit || (nearest && hit->distance == limit && nearest->body < hit->body)) return;
    nearest = hit;
    limit = hit->distance;
    reach = past_rounding(limit, point);
  });
  return nearest;
}

}  // namespace plinth::detail
