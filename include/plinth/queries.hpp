// Spatial questions, put to a live world or to one of its past steps.
#pragma once

#include <span>

#include "plinth/query_types.hpp"

namespace plinth {

namespace detail {
class QueryScene;
}

/// Sees every command applied so far. Safe from several threads while the world is not being changed.
/// Ties go to the lower id. Bad arguments throw `Error`.
class Queries {
 public:
  [[nodiscard]] std::optional<Hit> raycast(const Ray& ray, const QueryFilter& filter = {}) const;
  /// Runs on all threads and equals the single calls. `results` needs room for every ray.
  void raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const QueryFilter& filter = {}) const;
  [[nodiscard]] std::optional<Hit> sphere_cast(const SphereCast& cast, const QueryFilter& filter = {}) const;
  [[nodiscard]] std::optional<Hit> shape_cast(const ShapeCast& cast, const QueryFilter& filter = {}) const;

  /// One hit a body, nearest first, as many as fit. Returns how many bodies there are, which may be more.
  std::size_t overlap_sphere(const OverlapSphere& sphere, std::span<Hit> hits, const QueryFilter& filter = {}) const;
  std::size_t overlap_box(const OverlapBox& box, std::span<Hit> hits, const QueryFilter& filter = {}) const;
  /// As `overlap_sphere`, but a compound gives a hit for each of its children that the sphere reaches.
  std::size_t overlap_sphere_by_child(const OverlapSphere& sphere, std::span<Hit> hits,
                                      const QueryFilter& filter = {}) const;

 protected:
  Queries() = default;
  void answer_from(const detail::QueryScene* scene) { scene_ = scene; }

 private:
  const detail::QueryScene* scene_ = nullptr;
};

}  // namespace plinth
