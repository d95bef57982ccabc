#include "world/collision/ray_cast.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

namespace plinth::detail {
namespace {

/// The test of Woop, Benthin and Wald ("Watertight Ray/Triangle Intersection"). Seen along the ray, each corner has the
/// same two coordinates whichever triangle it is part of, so two triangles agree on which side of their edge the ray
/// is.
class RayView {
 public:
  RayView(Vec3 from, Vec3 travel) : from_(from), travel_(travel) {
    const Vec3 size = absolute(travel);
    const Vec3 along = travel / std::max(largest(size), FLT_MIN);
    across_ = size.x > size.y ? Vec3{-along.z, 0, along.x} : Vec3{0, along.z, -along.y};
    up_ = cross(along, across_);
  }

  /// The fraction at which the ray's line crosses a triangle, or a negative number. Sets the normal, which is not unit.
  float crossing(const Triangles::Corners& corners, Vec3& normal) const {
    std::array<float, 3> x{};
    std::array<float, 3> y{};
    for (std::size_t i = 0; i < 3; ++i) {
      x[i] = dot(corners[i] - from_, across_);
      y[i] = dot(corners[i] - from_, up_);
    }
    const Vec3 sides{x[0] * y[1] - y[0] * x[1], x[1] * y[2] - y[1] * x[2], x[2] * y[0] - y[2] * x[0]};
    if ((smallest(sides) < 0 && largest(sides) > 0) || sides == Vec3{}) return -1;
    normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float approach = dot(normal, travel_);
    return approach != 0 ? dot(normal, corners[0] - from_) / approach : -1;
  }

 private:
  Vec3 from_, travel_, across_, up_;
};

/// Collects the nearest hit. Jolt walks the compounds and tests the convex leaves. This is also Jolt's shape filter: it
/// rejects meshes and height fields there, and tests them itself with the watertight test.
class NearestHit final : public JPH::CastRayCollector, public JPH::ShapeFilter {
 public:
  NearestHit(const BuiltShape& shape, const ShapeRay& ray) : shape_(shape), ray_(ray), self_(this) {
    ResetEarlyOutFraction(ray.limit);
  }

  void AddHit(const JPH::RayCastResult& hit) override {
    if (hit.mFraction >= GetEarlyOutFraction() || !admits(hit.mSubShapeID2)) return;
    const JPH::Vec3 point = to_jolt(ray_.from + ray_.travel * hit.mFraction);
    nearest = {hit.mFraction, from_jolt(shape_.solid->GetSurfaceNormal(hit.mSubShapeID2, point)), hit.mSubShapeID2, 0};
    UpdateEarlyOutFraction(hit.mFraction);
  }

  using ShapeFilter::ShouldCollide;
  [[nodiscard]] bool ShouldCollide(const JPH::Shape* solid, const JPH::SubShapeID& part) const override {
    if (!has_triangles(*solid)) return true;
    JPH::TransformedShape leaf(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), shape_.solid, {});
    for (JPH::SubShapeID rest = part; leaf.mShape != solid;) {
      leaf = leaf.mShape->GetSubShapeTransformedShape(JPH::SubShapeID(rest), leaf.mShapePositionCOM,
                                                      leaf.mShapeRotation, leaf.GetShapeScale(), rest);
    }
    self_->test_triangles(Triangles::of(*solid), {from_jolt(leaf.mShapePositionCOM), from_jolt(leaf.mShapeRotation)},
                          from_jolt(leaf.GetShapeScale()), part);
    return false;
  }

  void test_triangles(const Triangles& triangles, const Pose& pose, Vec3 scale, JPH::SubShapeID part) {
    if (!admits(part)) return;
    const Vec3 from = rotate(inverse(pose.rotation), ray_.from - pose.position);
    const Vec3 travel = rotate(inverse(pose.rotation), ray_.travel);
    const RayView view(from, travel);
    float limit = GetEarlyOutFraction();
    triangles.cast(from, travel, scale, limit, [&](const Triangles::Corners& corners, std::uint32_t number) {
      Vec3 normal;
      const float fraction = view.crossing(corners, normal);
      if (!(fraction >= 0 && fraction < limit) || (!ray_.back_faces && dot(normal, travel) > 0)) return;
      limit = fraction + 0.0F;
      nearest = {limit, rotate(pose.rotation, normalized(normal / largest(absolute(normal)))), part, number};
    });
    UpdateEarlyOutFraction(limit);
  }

  std::optional<ShapeRayHit> nearest;

 private:
  [[nodiscard]] bool admits(JPH::SubShapeID part) const {
    if (!ray_.mask) return true;
    const Filter own = shape_.resolve(part).narrow(ray_.body_filter);
    return (own.layer & *ray_.mask) != 0 && (!ray_.layer || (own.mask & *ray_.layer) != 0);
  }

  const BuiltShape& shape_;
  const ShapeRay& ray_;
  /// Jolt calls its filters as const.
  NearestHit* self_;
};

}  // namespace

std::optional<ShapeRayHit> cast_ray(const BuiltShape& shape, const ShapeRay& ray) {
  NearestHit search(shape, ray);
  if (const std::optional<Leaf>& leaf = shape.only_leaf; leaf && leaf->triangles != nullptr) {
    search.test_triangles(*leaf->triangles, {leaf->pose.position - shape.center, leaf->pose.rotation},
                          leaf->convex.scale, leaf->part);
  } else {
    JPH::RayCastSettings settings;
    settings.mTreatConvexAsSolid = ray.insides;
    shape.solid->CastRay({to_jolt(ray.from), to_jolt(ray.travel)}, settings, {}, search, search);
  }
  return search.nearest;
}

/// A ray from inside crosses the mesh an odd number of times. A ray exactly through an edge counts that crossing twice,
/// so the majority of three rays decides. Their directions are arbitrary, and far from the axes that walls tend to
/// follow.
bool is_within_mesh(const Leaf& leaf, Vec3 point) {
  int votes = 0;
  for (const Vec3 direction : {Vec3{0.31F, 0.83F, 0.46F}, Vec3{-0.79F, 0.23F, -0.57F}, Vec3{0.53F, -0.41F, -0.74F}}) {
    const RayView view(point, direction);
    const float endless = FLT_MAX;
    int crossings = 0;
    leaf.triangles->cast(point, direction, leaf.convex.scale, endless,
                         [&](const Triangles::Corners& corners, std::uint32_t /*number*/) {
                           Vec3 normal;
                           crossings += view.crossing(corners, normal) >= 0 ? 1 : 0;
                         });
    votes += crossings % 2;
  }
  return votes >= 2;
}

}  // namespace plinth::detail
