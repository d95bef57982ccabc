// The implementation of each query that plinth/query_types.hpp defines.
#pragma once

#include "protocol/problem.hpp"
#include "world/queries/query_scene.hpp"

namespace plinth::detail {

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
  /// Sorts the hits, and returns how many were added.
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

// An input arrives in range and past its `check_input`. An answer must not throw, since batches run it as a task.

std::optional<Hit> answer(const QueryScene& scene, const query::Raycast& asked, const QueryFilter& filter);
std::optional<Hit> answer(const QueryScene& scene, const query::SphereCast& asked, const QueryFilter& filter);
std::optional<Hit> answer(const QueryScene& scene, const query::ShapeCast& asked, const QueryFilter& filter);
std::optional<Hit> answer(const QueryScene& scene, const query::ClosestPoint& asked, const QueryFilter& filter);
void answer(const QueryScene& scene, const query::RaycastAll& asked, const QueryFilter& filter, NearestHits& hits);
void answer(const QueryScene& scene, const query::OverlapSphere& asked, const QueryFilter& filter, NearestHits& hits);
void answer(const QueryScene& scene, const query::OverlapBox& asked, const QueryFilter& filter, NearestHits& hits);
void answer(const QueryScene& scene, const query::OverlapSphereByChild& asked, const QueryFilter& filter,
            NearestHits& hits);
void answer(const QueryScene& scene, const query::OverlapShape& asked, const QueryFilter& filter, NearestHits& hits);

/// What a field table cannot check. Most inputs need none.
Verdict check_input(const QueryScene& scene, const ShapeCast& cast);
Verdict check_input(const QueryScene& scene, const OverlapShape& overlap);

/// The rays are valid, and `results` has room for them.
void cast_rays(const QueryScene& scene, std::span<const Ray> rays, std::span<RayResult> results,
               const QueryFilter& filter);

}  // namespace plinth::detail
