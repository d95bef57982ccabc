#include "world/collision/ray_cast.hpp"
#include "world/queries/answers.hpp"
#include "world/threads/parallel.hpp"

#include <Jolt/Geometry/RayAABox.h>

namespace plinth::detail {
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
    scene_.sweep({origin, origin}, from_jolt(path_.mDirection), filter_,
                 [&](const Target& target) { return test(target); });
  }

  /// Finds each body's hit as if it were alone.
  void run(NearestHits& hits) {
    const Vec3 origin = from_jolt(path_.mOrigin);
    scene_.sweep({origin, origin}, from_jolt(path_.mDirection), filter_, [&](const Target& target) {
      test(target);
      if (const std::optional<Hit> found = hit()) hits.add(*found);
      best_.reset();
      return fraction_ = 1;
    });
  }

  /// Returns the fraction of the nearest hit so far.
  float test(const Target& target) {
    const JPH::Quat back = target.rotation.Conjugated();
    const float ahead = unit_.Dot(target.bounds.GetCenter() - path_.mOrigin);
    const float skipped = head_start(ahead - unit_.Abs().Dot(target.bounds.GetExtent()), length_);
    const JPH::RayCast local(back * (path_.mOrigin - target.center + path_.mDirection * skipped),
                             back * path_.mDirection);
    const float local_limit = skipped > 0 ? QueryScene::with_margin(fraction_) - skipped : limit_for(target);
    std::optional<ShapeRayHit> found = cast_at(target, local, local_limit);
    if (!found) return fraction_;
    const float fraction = found->fraction + skipped;
    // From inside, some shapes report a hit whatever the limit.
    if (std::max(fraction, 0.0F) >= limit_for(target)) return fraction_;
    // The same test as the broad phase's, but on exact bounds: how loose a tree is must not show in the answer.
    const JPH::Vec3 low = target.bounds.mMin;
    const JPH::Vec3 high = target.bounds.mMax;
    const JPH::Vec4 entry = JPH::RayAABox4(path_.mOrigin, JPH::RayInvDirection(path_.mDirection), low.SplatX(),
                                           low.SplatY(), low.SplatZ(), high.SplatX(), high.SplatY(), high.SplatZ());
    if (entry.GetX() == FLT_MAX || !target.reaches(path_.GetPointOnRay(fraction))) return fraction_;
    best_ = target;
    part_ = found->part;
    triangle_ = found->triangle;
    fraction_ = std::max(fraction, 0.0F);
    normal_ = target.rotation * to_jolt(found->normal);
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
    const RayResult packed = result();
    Hit found{{}, packed.point, packed.normal, packed.distance};
    found.started_inside = fraction_ == 0;
    scene_.identify(*best_, part_, to_jolt(packed.point), found, triangle_);
    return found;
  }

 private:
  /// Jolt takes only hits strictly below the limit; a lower id also wins a tie.
  [[nodiscard]] float limit_for(const Target& target) const {
    if (best_ && best_->traits.id < target.traits.id) return fraction_;
    return fraction_ > 0 ? std::bit_cast<float>(std::bit_cast<std::uint32_t>(fraction_) + 1) : FLT_MIN;
  }

  [[nodiscard]] std::optional<ShapeRayHit> cast_at(const Target& target, const JPH::RayCast& local, float limit) const {
    const bool by_part = target.traits.has(BodyTraits::part_filters) && filter_.mask != 0;
    if (!target.shape->has_triangles && !by_part) {
      // This overload is the fast one.
      JPH::RayCastResult hit;
      hit.mFraction = limit;
      if (!target.solid->CastRay(local, {}, hit)) return std::nullopt;
      const JPH::Vec3 normal = target.solid->GetSurfaceNormal(hit.mSubShapeID2, local.GetPointOnRay(hit.mFraction));
      return ShapeRayHit{hit.mFraction, from_jolt(normal), hit.mSubShapeID2, 0};
    }
    ShapeRay ray{from_jolt(local.mOrigin + target.solid->GetCenterOfMass()) - target.shape->center,
                 from_jolt(local.mDirection), limit, filter_.back_faces};
    if (by_part) {
      ray.mask = filter_.mask;
      ray.body_filter = scene_.record(target).filter();
    }
    return cast_ray(*target.shape, ray);
  }

  const QueryScene& scene_;
  const QueryFilter& filter_;
  JPH::Vec3 unit_;
  float length_;
  JPH::RayCast path_;
  std::optional<Target> best_;
  JPH::SubShapeID part_;
  std::uint32_t triangle_ = 0;
  float fraction_ = 1;
  JPH::Vec3 normal_ = JPH::Vec3::sZero();
};

}  // namespace

std::optional<Hit> answer(const QueryScene& scene, const query::Raycast& asked, const QueryFilter& filter) {
  RaySearch search(scene, asked.input, filter);
  search.run();
  return search.hit();
}

void answer(const QueryScene& scene, const query::RaycastAll& asked, const QueryFilter& filter, NearestHits& hits) {
  RaySearch(scene, asked.input, filter).run(hits);
}

void cast_rays(const QueryScene& scene, std::span<const Ray> rays, std::span<RayResult> results,
               const QueryFilter& filter) {
  Executor& executor = scene.executor();
  constexpr std::size_t grain = 64;
  parallel_runs(executor, worker_count_of(executor), rays.size(), grain,
                [&](std::size_t begin, std::size_t end, std::size_t /*worker*/) {
                  for (std::size_t i = begin; i < end; ++i) {
                    RaySearch search(scene, rays[i], filter);
                    search.run();
                    results[i] = search.result();
                  }
                });
}

}  // namespace plinth::detail
