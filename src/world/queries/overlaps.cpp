#include "world/queries/nearest_point.hpp"
#include "world/queries/probes.hpp"

#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>

namespace plinth::detail {
namespace {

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
  // Of the distance to the box's corners, so that the sphere reaches whatever they just touch.
  constexpr float oversize = 1.01F;
  JPH::SphereShape around(is_sphere ? solid.GetInnerRadius() : solid.GetLocalBounds().mMax.Length() * oversize);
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
  scene.identify(target, found->mSubShapeID2, origin + found->mContactPointOn2, hit);
  return hit;
}

void overlap_solid(const QueryScene& scene, const JPH::Shape& solid, const Pose& pose, const QueryFilter& filter,
                   NearestHits& hits) {
  const JPH::AABox bounds = solid.GetWorldSpaceBounds(
      JPH::Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position)), JPH::Vec3::sOne());
  scene.overlap(bounds, filter, [&](const Target& target) {
    if (const std::optional<Hit> hit = overlap_target(scene, solid, pose, target, filter)) hits.add(*hit);
  });
}

/// Passes on the nearest result of each child. Jolt gives all of one child's results together.
class EachChild final : public JPH::CollideShapeCollector {
 public:
  EachChild(const QueryScene& scene, const Target& target, const QueryFilter& filter, const OverlapSphere& sphere,
            NearestHits& hits)
      : scene_(scene), target_(target), filter_(filter), sphere_(sphere), hits_(hits) {}

  void AddHit(const JPH::CollideShapeResult& result) override {
    if (!scene_.admits_part(target_, result.mSubShapeID2, filter_)) return;
    Hit hit{{}, sphere_.center, from_jolt(-result.mPenetrationAxis.NormalizedOr(-JPH::Vec3::sAxisY()))};
    hit.started_inside = result.mPenetrationDepth >= sphere_.radius;
    if (!hit.started_inside) {
      hit.point += from_jolt(result.mContactPointOn2);
      hit.distance = result.mContactPointOn2.Length();
    }
    scene_.identify(target_, result.mSubShapeID2, to_jolt(sphere_.center) + result.mContactPointOn2, hit);
    if (best_ && best_->child != hit.child) flush();
    if (!best_ || hit.distance < best_->distance) best_ = hit;
  }
  void flush() {
    if (best_) hits_.add(*best_);
    best_.reset();
  }

 private:
  const QueryScene& scene_;
  const Target& target_;
  const QueryFilter& filter_;
  const OverlapSphere& sphere_;
  NearestHits& hits_;
  std::optional<Hit> best_;
};

/// Offers each convex part or triangle that a probe reaches to a search for the point nearest to the probe's origin.
class ReachedParts final : public JPH::CollideShapeCollector {
 public:
  explicit ReachedParts(NearestPoint& search) : search_(search) {}
  void AddHit(const JPH::CollideShapeResult& result) override { search_.offer_part(result.mSubShapeID2); }

 private:
  NearestPoint& search_;
};

}  // namespace

void answer(const QueryScene& scene, const query::OverlapSphere& asked, const QueryFilter& filter, NearestHits& hits) {
  JPH::SphereShape solid(asked.input.radius);
  solid.SetEmbedded();
  overlap_solid(scene, solid, {asked.input.center}, filter, hits);
}

void answer(const QueryScene& scene, const query::OverlapSphereByChild& asked, const QueryFilter& filter,
            NearestHits& hits) {
  const OverlapSphere& sphere = asked.input;
  JPH::SphereShape solid(sphere.radius);
  solid.SetEmbedded();
  const JPH::Vec3 origin = to_jolt(sphere.center);
  scene.overlap({origin, sphere.radius}, filter, [&](const Target& target) {
    EachChild children(scene, target, filter, sphere, hits);
    collide_with(solid, JPH::Mat44::sIdentity(), origin, target, children);
    children.flush();
  });
}

void answer(const QueryScene& scene, const query::OverlapBox& asked, const QueryFilter& filter, NearestHits& hits) {
  const OverlapBox& box = asked.input;
  JPH::BoxShape solid(to_jolt(box.half_extents), 0);
  solid.SetEmbedded();
  overlap_solid(scene, solid, {box.center, box.rotation}, filter, hits);
}

Verdict check_input(const QueryScene& scene, const OverlapShape& overlap) {
  const JPH::Shape* solid = find_probe(scene, overlap.shape);
  if (solid == nullptr) return no_such_probe(overlap.shape);
  if (solid->MustBeStatic()) return Problem{"shape", "must be convex, or a compound of convex shapes; use hulls"};
  return {};
}

void answer(const QueryScene& scene, const query::OverlapShape& asked, const QueryFilter& filter, NearestHits& hits) {
  const OverlapShape& overlap = asked.input;
  const JPH::Shape& solid = *find_probe(scene, overlap.shape);
  const JPH::Vec3 origin = to_jolt(overlap.position);
  const JPH::Mat44 pose = JPH::Mat44::sRotation(to_jolt(overlap.rotation)).PreTranslated(solid.GetCenterOfMass());
  scene.overlap(solid.GetWorldSpaceBounds(pose.PostTranslated(origin), JPH::Vec3::sOne()), filter,
                [&](const Target& target) {
                  NearestPoint search(scene, target, filter, overlap.position, FLT_MAX);
                  ReachedParts parts(search);
                  collide_with(solid, pose, origin, target, parts);
                  if (const std::optional<Hit> hit = search.hit()) hits.add(*hit);
                });
}

}  // namespace plinth::detail
