#include "plinth/queries.hpp"
#include "protocol/validate.hpp"
#include "world/queries/query_scene.hpp"
#include "world/threads/parallel.hpp"

#include <Jolt/Geometry/RayAABox.h>

namespace plinth {
namespace detail {
namespace {

/// Finds the nearest hit of one ray among the bodies that it is shown, in any order.
class RaySearch {
 public:
  RaySearch(const QueryScene& scene, const Ray& ray, const QueryFilter& filter)
      : scene_(scene),
        filter_(filter),
        unit_(to_jolt(ray.direction).Normalized()),
        length_(ray.max_distance),
        path_(to_jolt(ray.origin), unit_ * ray.max_distance) {}

  void run() {
    const Vec3 origin = from_jolt(path_.mOrigin);
    scene_.sweep({origin, origin}, from_jolt(path_.mDirection), filter_, [&](const Target& target) { return test(target); });
  }

  /// Returns the fraction of the nearest hit so far.
  float test(const Target& target) {
    const JPH::Quat back = target.rotation.Conjugated();
    const float ahead = unit_.Dot(target.bounds.GetCenter() - path_.mOrigin);
    const float skipped = head_start(ahead - unit_.Abs().Dot(target.bounds.GetExtent()), length_);
    const JPH::RayCast local(back * (path_.mOrigin - target.center + path_.mDirection * skipped),
                             back * path_.mDirection);
    const float local_limit = skipped > 0 ? QueryScene::with_margin(fraction_) - skipped : limit_for(target);
    JPH::RayCastResult hit;
    hit.mFraction = local_limit;
    // This overload is the fast one, but it hits back faces and knows nothing of our filters.
    if (!target.solid->CastRay(local, {}, hit)) return fraction_;
    JPH::Vec3 normal = target.solid->GetSurfaceNormal(hit.mSubShapeID2, local.GetPointOnRay(hit.mFraction));
    const bool from_behind = hit.mFraction > 0 && normal.Dot(local.mDirection) > 0;
    if ((from_behind && !filter_.back_faces) || !scene_.admits_part(target, hit.mSubShapeID2, filter_)) {
      if (!test_with_filters(target, local, local_limit, hit)) return fraction_;
      normal = target.solid->GetSurfaceNormal(hit.mSubShapeID2, local.GetPointOnRay(hit.mFraction));
    }
    hit.mFraction += skipped;
    // From inside, some shapes report a hit whatever the limit.
    if (std::max(hit.mFraction, 0.0F) >= limit_for(target)) return fraction_;
    // The same test as the broad phase's, but on exact bounds: how loose a tree is must not show in the answer.
    const JPH::Vec3 low = target.bounds.mMin;
    const JPH::Vec3 high = target.bounds.mMax;
    const JPH::Vec4 entry = JPH::RayAABox4(path_.mOrigin, JPH::RayInvDirection(path_.mDirection), low.SplatX(),
                                           low.SplatY(), low.SplatZ(), high.SplatX(), high.SplatY(), high.SplatZ());
    if (entry.GetX() == FLT_MAX || !target.reaches(path_.GetPointOnRay(hit.mFraction))) return fraction_;
    best_ = target;
    part_ = hit.mSubShapeID2;
    fraction_ = std::max(hit.mFraction, 0.0F);
    normal_ = target.rotation * normal;
    return fraction_;
  }

  [[nodiscard]] RayResult result() const {
    if (!best_) return {};
    const JPH::Vec3 facing = normal_.Dot(unit_) > 0 ? -normal_ : normal_;
    return {1, static_cast<float>(best_->traits.id.value), from_jolt(path_.GetPointOnRay(fraction_)),
            from_jolt(fraction_ == 0 || facing.IsNaN() ? -unit_ : facing), fraction_ * length_};
  }

  [[nodiscard]] std::optional<Hit> hit() const {
    if (!best_) return std::nullopt;
    const RayResult lanes = result();
    Hit found{{}, lanes.point, lanes.normal, lanes.distance};
    found.started_inside = fraction_ == 0;
    scene_.identify(*best_, part_, found);
    return found;
  }

 private:
  /// Jolt takes only hits strictly below the limit; a lower id also wins a tie.
  [[nodiscard]] float limit_for(const Target& target) const {
    if (best_ && best_->traits.id < target.traits.id) return fraction_;
    return fraction_ > 0 ? std::bit_cast<float>(std::bit_cast<std::uint32_t>(fraction_) + 1) : FLT_MIN;
  }

  bool test_with_filters(const Target& target, const JPH::RayCast& local, float limit, JPH::RayCastResult& hit) const {
    struct Collector final : JPH::CastRayCollector {
      Collector(const RaySearch& owner, const Target& body) : search(owner), target(body) {}
      void AddHit(const JPH::RayCastResult& result) override {
        if (result.mFraction >= GetEarlyOutFraction()) return;
        if (!search.scene_.admits_part(target, result.mSubShapeID2, search.filter_)) return;
        nearest = result;
        UpdateEarlyOutFraction(result.mFraction);
      }
      const RaySearch& search;
      const Target& target;
      std::optional<JPH::RayCastResult> nearest;
    } collector(*this, target);
    collector.UpdateEarlyOutFraction(limit);
    JPH::RayCastSettings settings;
    if (filter_.back_faces) settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    target.solid->CastRay(local, settings, {}, collector);
    hit = collector.nearest.value_or(hit);
    return collector.nearest.has_value();
  }

  const QueryScene& scene_;
  const QueryFilter& filter_;
  JPH::Vec3 unit_;
  float length_;
  JPH::RayCast path_;
  std::optional<Target> best_;
  JPH::SubShapeID part_;
  float fraction_ = 1;
  JPH::Vec3 normal_ = JPH::Vec3::sZero();
};

/// The field table's verdict, without walking it: a batch asks this of every ray.
bool is_valid(const Ray& ray) {
  const auto within = [](Vec3 v, double limit) {
    return JPH::Vec3::sLessOrEqual(to_jolt(v).Abs(), JPH::Vec3::sReplicate(static_cast<float>(limit))).TestAllXYZTrue();
  };
  return within(ray.origin, schema::coordinate.max) && within(ray.direction, schema::direction.max) &&
         dot(ray.direction, ray.direction) > 1e-20F && ray.max_distance >= 0 &&
         ray.max_distance <= schema::distance.max;
}

}  // namespace
}  // namespace detail

std::optional<Hit> Queries::raycast(const Ray& ray, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  if (!detail::is_valid(ray)) detail::validated(ray);
  scene_->prepare();
  detail::RaySearch search(*scene_, ray, filter);
  search.run();
  return search.hit();
}

void Queries::raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  if (results.size() < rays.size()) {
    throw Error("results: has room for " + std::to_string(results.size()) + " of " + std::to_string(rays.size()) +
                " rays");
  }
  for (std::size_t i = 0; i < rays.size(); ++i) {
    if (detail::is_valid(rays[i])) continue;
    Ray suspect = rays[i];
    if (detail::Verdict problem = detail::validate(suspect)) problem->within(i).raise("rays");
  }
  scene_->prepare();
  Executor& executor = scene_->executor();
  constexpr std::size_t grain = 64;
  detail::parallel_runs(executor, detail::lane_count(executor), rays.size(), grain,
                        [&](std::size_t begin, std::size_t end, std::size_t /*lane*/) {
                          for (std::size_t i = begin; i < end; ++i) {
                            detail::RaySearch search(*scene_, rays[i], filter);
                            search.run();
                            results[i] = search.result();
                          }
                        });
}

}  // namespace plinth
