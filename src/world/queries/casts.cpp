#include "world/queries/probes.hpp"

#include <Jolt/Geometry/RayAABox.h>
#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>

#include "world/geometry.hpp"

namespace plinth::detail {
namespace {

/// Everything is worked out about the query's own origin, where floats are finest.
std::optional<Hit> cast_solid(const QueryScene& scene, const JPH::Shape& solid, const Pose& start, Vec3 direction,
                              float max_distance, const QueryFilter& filter) {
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
  // m added to the bounds. Jolt's cast reports a hit within its collision tolerance, and this is well beyond that.
  const float beyond_tolerance = 10 * settings.mCollisionTolerance;
  const JPH::Vec3 slack = JPH::Vec3::sReplicate(beyond_tolerance + relative_rounding * origin.Abs().ReduceMax());
  bounds.ExpandBy(2 * slack);
  const JPH::Vec3 reach = bounds.GetExtent() - slack;
  const JPH::RayInvDirection inverse_travel(cast.mDirection);

  std::optional<Hit> nearest;
  float fraction = 1;
  scene.sweep(from_jolt(bounds), from_jolt(cast.mDirection), filter, [&](const Target& target) {
    const float entry =
        JPH::RayAABox(bounds.GetCenter(), inverse_travel, target.bounds.mMin - reach, target.bounds.mMax + reach);
    if (entry > fraction) return fraction;
    const float skipped = head_start(entry * max_distance, max_distance);
    const JPH::Vec3 from = origin + cast.mDirection * skipped;
    const auto score = [](const JPH::ShapeCastResult& result) { return result.GetEarlyOutFraction(); };
    BestPart<JPH::CastShapeCollector, decltype(score)> collector(scene, target, filter, score);
    settings.mReturnDeepestPoint = target.solid->MustBeStatic();
    JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, settings, target.solid, JPH::Vec3::sOne(), {},
                                                        target.transform().PostTranslated(-from), {}, {}, collector);
    if (!collector.best) return fraction;
    JPH::ShapeCastResult& result = *collector.best;
    if (result.mFraction == 0 && !settings.mReturnDeepestPoint) {
      // When Jolt's cast starts inside a round shape, its point may be anywhere. An overlap's is sound.
      result.mContactPointOn2 = target.bounds.GetClosestPoint(from + result.mContactPointOn2) - from;
      JPH::CollideShapeResult& contact = result;
      contact = deepest_part(scene, solid, cast.mCenterOfMassStart, from, target, filter).value_or(contact);
    }
    // A hit before the exact bounds would be found or not by the luck of the broad phase.
    result.mFraction = std::max(result.mFraction + skipped, entry);
    if (result.mFraction > 1 || !target.reaches(from + result.mContactPointOn2)) return fraction;
    if (nearest && std::pair(fraction, nearest->body) < std::pair(result.mFraction, target.traits.id)) return fraction;
    fraction = result.mFraction;
    nearest = {{},
               from_jolt(from + result.mContactPointOn2),
               from_jolt(-result.mPenetrationAxis.NormalizedOr(unit)),
               fraction * max_distance};
    nearest->started_inside = fraction == 0;
    scene.identify(target, result.mSubShapeID2, from + result.mContactPointOn2, *nearest);
    return fraction;
  });
  return nearest;
}

bool is_convex(const JPH::Shape& solid) {
  if (solid.GetType() == JPH::EShapeType::Decorated) {
    return is_convex(*static_cast<const JPH::DecoratedShape&>(solid).GetInnerShape());
  }
  return solid.GetType() == JPH::EShapeType::Convex;
}

}  // namespace

std::optional<Hit> answer(const QueryScene& scene, const query::SphereCast& asked, const QueryFilter& filter) {
  const SphereCast& cast = asked.input;
  JPH::SphereShape sphere(cast.radius);
  sphere.SetEmbedded();
  return cast_solid(scene, sphere, {cast.origin}, cast.direction, cast.max_distance, filter);
}

Verdict check_input(const QueryScene& scene, const ShapeCast& cast) {
  const JPH::Shape* solid = find_probe(scene, cast.shape);
  if (solid == nullptr) return no_such_probe(cast.shape);
  if (!is_convex(*solid)) return Problem{"shape", "must be convex; use a hull"};
  return {};
}

std::optional<Hit> answer(const QueryScene& scene, const query::ShapeCast& asked, const QueryFilter& filter) {
  const ShapeCast& cast = asked.input;
  return cast_solid(scene, *find_probe(scene, cast.shape), {cast.origin, cast.rotation}, cast.direction,
                    cast.max_distance, filter);
}

}  // namespace plinth::detail
