#include "plinth/queries.hpp"
#include "protocol/validate.hpp"
#include "world/queries/probes.hpp"

#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>

namespace plinth {
namespace detail {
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

/// Keeps the nearest hits in the caller's buffer, as a heap with the farthest on top, and counts them all.
class NearestHits {
 public:
  explicit NearestHits(std::span<Hit> hits) : hits_(hits) {}

  void add(const Hit& hit) {
    if (++count_ > hits_.size()) {
      if (hits_.empty() || !nearer(hit, hits_.front())) return;
      std::ranges::pop_heap(hits_, nearer);
    }
    kept().back() = hit;
    std::ranges::push_heap(kept(), nearer);
  }
  std::size_t finish() {
    std::ranges::sort_heap(kept(), nearer);
    return count_;
  }

 private:
  static bool nearer(const Hit& a, const Hit& b) {
    return std::tuple(a.distance, a.body, a.child) < std::tuple(b.distance, b.body, b.child);
  }
  std::span<Hit> kept() { return hits_.first(std::min(count_, hits_.size())); }

  std::span<Hit> hits_;
  std::size_t count_ = 0;
};

std::size_t overlap_solid(const QueryScene& scene, const JPH::Shape& solid, const Pose& pose, std::span<Hit> hits,
                          const QueryFilter& filter) {
  scene.prepare();
  const JPH::AABox bounds = solid.GetWorldSpaceBounds(
      JPH::Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position)), JPH::Vec3::sOne());
  NearestHits nearest(hits);
  scene.overlap(bounds, filter, [&](const Target& target) {
    if (const std::optional<Hit> hit = overlap_target(scene, solid, pose, target, filter)) nearest.add(*hit);
  });
  return nearest.finish();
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
    scene_.identify(target_, result.mSubShapeID2, hit);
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

}  // namespace
}  // namespace detail

std::size_t Queries::overlap_sphere(const OverlapSphere& sphere, std::span<Hit> hits, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  JPH::SphereShape solid(detail::validated(sphere).radius);
  solid.SetEmbedded();
  return detail::overlap_solid(*scene_, solid, {sphere.center}, hits, filter);
}

std::size_t Queries::overlap_sphere_by_child(const OverlapSphere& sphere, std::span<Hit> hits,
                                             const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  JPH::SphereShape solid(detail::validated(sphere).radius);
  solid.SetEmbedded();
  scene_->prepare();
  const JPH::Vec3 origin = detail::to_jolt(sphere.center);
  detail::NearestHits nearest(hits);
  scene_->overlap({origin, sphere.radius}, filter, [&](const detail::Target& target) {
    detail::EachChild children(*scene_, target, filter, sphere, nearest);
    detail::collide_with(solid, JPH::Mat44::sIdentity(), origin, target, children);
    children.flush();
  });
  return nearest.finish();
}

std::size_t Queries::overlap_box(const OverlapBox& box, std::span<Hit> hits, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  const Quat rotation = detail::validated(box).rotation;
  JPH::BoxShape solid(detail::to_jolt(box.half_extents), 0);
  solid.SetEmbedded();
  return detail::overlap_solid(*scene_, solid, {box.center, rotation}, hits, filter);
}

}  // namespace plinth
