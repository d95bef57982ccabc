// Casts and overlaps of shapes.
#include "plinth/queries.hpp"
#include "protocol/validate.hpp"
#include "world/queries/query_scene.hpp"

#include <Jolt/Geometry/RayAABox.h>
#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace plinth {
namespace detail {
namespace {

/// Keeps the admitted result with the lowest `score` of one body.
template <class Base, class Score>
class BestPart final : public Base {
 public:
  using Result = typename Base::ResultType;

  BestPart(const QueryScene& scene, const Target& target, const QueryFilter& filter, Score score)
      : scene_(scene), target_(target), filter_(filter), score_(score) {}

  void AddHit(const Result& result) override {
    if (!scene_.admits_part(target_, result.mSubShapeID2, filter_)) return;
    if (best && score_(result) >= score_(*best)) return;
    best = result;
    if constexpr (std::is_same_v<Base, JPH::CastShapeCollector>) {
      this->UpdateEarlyOutFraction(std::min(this->GetEarlyOutFraction(), result.GetEarlyOutFraction()));
    }
  }

  std::optional<Result> best;

 private:
  const QueryScene& scene_;
  const Target& target_;
  const QueryFilter& filter_;
  Score score_;
};

/// The admitted part of a body that `probe` reaches deepest into. `pose` places its centre of mass, from `origin`.
std::optional<JPH::CollideShapeResult> deepest_part(const QueryScene& scene, const JPH::Shape& probe,
                                                    JPH::Mat44Arg pose, JPH::Vec3Arg origin, const Target& target,
                                                    const QueryFilter& filter) {
  JPH::CollideShapeSettings settings;
  settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
  const auto score = [](const JPH::CollideShapeResult& result) { return -result.mPenetrationDepth; };
  BestPart<JPH::CollideShapeCollector, decltype(score)> collector(scene, target, filter, score);
  JPH::CollisionDispatch::sCollideShapeVsShape(&probe, target.solid, JPH::Vec3::sOne(), JPH::Vec3::sOne(), pose,
                                               target.transform().PostTranslated(-origin), {}, {}, settings, collector);
  return collector.best;
}

/// Everything is worked out about the query's own origin, where floats are finest.
std::optional<Hit> cast_solid(const QueryScene& scene, const JPH::Shape& solid, const Pose& start, Vec3 direction,
                              float max_distance, const QueryFilter& filter) {
  scene.prepare();
  const JPH::Vec3 origin = to_jolt(start.position);
  const JPH::Vec3 unit = to_jolt(direction).Normalized();
  const auto cast = JPH::ShapeCast::sFromWorldTransform(
      &solid, JPH::Vec3::sOne(), JPH::Mat44::sRotation(to_jolt(start.rotation)), unit * max_distance);
  JPH::ShapeCastSettings settings;
  settings.mBackFaceModeConvex = JPH::EBackFaceMode::CollideWithBackFaces;
  if (filter.back_faces) settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mUseShrunkenShapeAndConvexRadius = solid.GetSubType() == JPH::EShapeSubType::Sphere;
  JPH::AABox bounds = cast.mShapeWorldBounds;
  bounds.Translate(origin);
  const JPH::Vec3 slack = JPH::Vec3::sReplicate(10 * settings.mCollisionTolerance + 1e-6F * origin.Abs().ReduceMax());
  bounds.ExpandBy(2 * slack);
  const JPH::Vec3 reach = bounds.GetExtent() - slack;
  const JPH::RayInvDirection inverse_travel(cast.mDirection);

  std::optional<Hit> nearest;
  float fraction = 1;
  scene.sweep(JPH::AABoxCast{bounds, cast.mDirection}, filter, [&](const Target& target) {
    const auto score = [](const JPH::ShapeCastResult& result) { return result.GetEarlyOutFraction(); };
    BestPart<JPH::CastShapeCollector, decltype(score)> collector(scene, target, filter, score);
    settings.mReturnDeepestPoint = target.solid->MustBeStatic();
    JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, settings, target.solid, JPH::Vec3::sOne(), {},
                                                        target.transform().PostTranslated(-origin), {}, {}, collector);
    if (!collector.best) return fraction;
    JPH::ShapeCastResult& result = *collector.best;
    if (result.mFraction == 0 && !settings.mReturnDeepestPoint) {
      // When Jolt's cast starts inside a round shape, its point may be anywhere. An overlap's is sound.
      result.mContactPointOn2 = target.bounds.GetClosestPoint(origin + result.mContactPointOn2) - origin;
      JPH::CollideShapeResult& contact = result;
      contact = deepest_part(scene, solid, cast.mCenterOfMassStart, origin, target, filter).value_or(contact);
    }
    if (!target.reaches(origin + result.mContactPointOn2)) return fraction;
    // A hit before the exact bounds would be found or not by the luck of the broad phase.
    if (JPH::RayAABox(bounds.GetCenter(), inverse_travel, target.bounds.mMin - reach, target.bounds.mMax + reach) >
        result.mFraction)
      return fraction;
    if (nearest && std::pair(fraction, nearest->body) < std::pair(result.mFraction, target.traits.id)) return fraction;
    fraction = result.mFraction;
    nearest = {{},
               from_jolt(origin + result.mContactPointOn2),
               from_jolt(-result.mPenetrationAxis.NormalizedOr(unit)),
               fraction * max_distance};
    nearest->started_inside = fraction == 0;
    scene.identify(target, result.mSubShapeID2, *nearest);
    return fraction;
  });
  return nearest;
}

/// Where a body comes nearest to `origin`, among the parts of it that `solid` reaches.
std::optional<Hit> overlap_target(const QueryScene& scene, const JPH::Shape& solid, const Pose& pose,
                                  const Target& target, const QueryFilter& filter) {
  const JPH::Vec3 origin = to_jolt(pose.position);
  const auto deepest = [&](const JPH::Shape& probe) {
    return deepest_part(scene, probe, JPH::Mat44::sRotation(to_jolt(pose.rotation)), origin, target, filter);
  };
  std::optional<JPH::CollideShapeResult> found = deepest(solid);
  if (!found) return std::nullopt;
  // A sphere's deepest point is the one nearest its centre; a box's is not, so a sphere around it finds that.
  const bool is_sphere = solid.GetSubType() == JPH::EShapeSubType::Sphere;
  JPH::SphereShape around(is_sphere ? solid.GetInnerRadius() : solid.GetLocalBounds().mMax.Length() * 1.01F);
  around.SetEmbedded();
  if (!is_sphere) found = deepest(around).value_or(*found);

  Hit hit{{},
          from_jolt(origin + found->mContactPointOn2),
          from_jolt(-found->mPenetrationAxis.NormalizedOr(-JPH::Vec3::sAxisY()))};
  if (target.solid->MustBeStatic()) {
    hit.started_inside = found->mPenetrationDepth >= around.GetRadius();
  } else {
    // A depth is too rough to tell when the probe is much larger than the body.
    const auto any = [](const JPH::CollidePointResult&) { return 0; };
    BestPart<JPH::CollidePointCollector, decltype(any)> inside(scene, target, filter, any);
    const JPH::Mat44 placement = target.transform().PostTranslated(-origin);
    target.solid->CollidePoint(placement.InversedRotationTranslation().GetTranslation(), {}, inside);
    hit.started_inside = inside.best.has_value();
  }
  hit.distance = hit.started_inside ? 0 : found->mContactPointOn2.Length();
  if (hit.started_inside) hit.point = pose.position;
  scene.identify(target, found->mSubShapeID2, hit);
  return hit;
}

std::size_t overlap_solid(const QueryScene& scene, const JPH::Shape& solid, const Pose& pose, std::span<Hit> hits,
                          const QueryFilter& filter) {
  scene.prepare();
  const auto nearer = [](const Hit& a, const Hit& b) {
    return std::pair(a.distance, a.body) < std::pair(b.distance, b.body);
  };
  const JPH::AABox bounds = solid.GetWorldSpaceBounds(
      JPH::Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position)), JPH::Vec3::sOne());
  // The caller's buffer is a heap with the farthest kept hit on top.
  std::size_t count = 0;
  scene.overlap(bounds, filter, [&](const Target& target) {
    const std::optional<Hit> hit = overlap_target(scene, solid, pose, target, filter);
    if (!hit) return;
    if (++count > hits.size()) {
      if (hits.empty() || !nearer(*hit, hits.front())) return;
      std::ranges::pop_heap(hits, nearer);
    }
    const std::span<Hit> kept = hits.first(std::min(count, hits.size()));
    kept.back() = *hit;
    std::ranges::push_heap(kept, nearer);
  });
  std::ranges::sort_heap(hits.first(std::min(count, hits.size())), nearer);
  return count;
}

bool is_convex(const JPH::Shape& solid) {
  if (solid.GetType() == JPH::EShapeType::Decorated) {
    return is_convex(*static_cast<const JPH::DecoratedShape&>(solid).GetInnerShape());
  }
  return solid.GetType() == JPH::EShapeType::Convex;
}

}  // namespace
}  // namespace detail

std::optional<Hit> Queries::sphere_cast(const SphereCast& cast, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  JPH::SphereShape sphere(detail::validated(cast).radius);
  sphere.SetEmbedded();
  return detail::cast_solid(*scene_, sphere, {cast.origin}, cast.direction, cast.max_distance, filter);
}

std::optional<Hit> Queries::shape_cast(const ShapeCast& cast, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  const Quat rotation = detail::validated(cast).rotation;
  const auto shape = scene_->shapes().find(cast.shape);
  if (shape == scene_->shapes().end())
    throw Error("shape-cast.shape: there is no shape " + std::to_string(cast.shape.value));
  if (!detail::is_convex(*shape->second->solid)) throw Error("shape-cast.shape: must be convex; use a hull");
  return detail::cast_solid(*scene_, *shape->second->solid, {cast.origin, rotation}, cast.direction, cast.max_distance,
                            filter);
}

std::size_t Queries::overlap_sphere(const OverlapSphere& sphere, std::span<Hit> hits, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  JPH::SphereShape solid(detail::validated(sphere).radius);
  solid.SetEmbedded();
  return detail::overlap_solid(*scene_, solid, {sphere.center}, hits, filter);
}

std::size_t Queries::overlap_box(const OverlapBox& box, std::span<Hit> hits, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  const Quat rotation = detail::validated(box).rotation;
  JPH::BoxShape solid(detail::to_jolt(box.half_extents), 0);
  solid.SetEmbedded();
  return detail::overlap_solid(*scene_, solid, {box.center, rotation}, hits, filter);
}

}  // namespace plinth
