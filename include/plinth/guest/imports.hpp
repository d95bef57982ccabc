// The queries, which are all that a wasm guest may call. Include "plinth/guest.hpp" instead of this.
#pragma once

#ifdef __wasm__
#include <cstdlib>
#include <span>

#include "plinth/query_types.hpp"

namespace plinth::guest {
namespace host {

/// A `QueryFilter` with a word for each field.
struct Filter {
  std::uint32_t mask, exclude, sensors, back_faces;
  Filter(const QueryFilter& filter)
      : mask(filter.mask), exclude(filter.exclude.value), sensors(filter.sensors), back_faces(filter.back_faces) {}
};

static_assert(sizeof(Hit) == 44 && sizeof(SphereCast) == 32 && sizeof(ShapeCast) == 48 && sizeof(OverlapBox) == 40);

#define PLINTH_IMPORT(name) __attribute__((import_module("plinth"), import_name(#name))) name
std::size_t PLINTH_IMPORT(raycast)(const Ray&, const Filter&, Hit*, std::size_t);
std::size_t PLINTH_IMPORT(sphere_cast)(const SphereCast&, const Filter&, Hit*, std::size_t);
std::size_t PLINTH_IMPORT(shape_cast)(const ShapeCast&, const Filter&, Hit*, std::size_t);
std::size_t PLINTH_IMPORT(overlap_sphere)(const OverlapSphere&, const Filter&, Hit*, std::size_t);
std::size_t PLINTH_IMPORT(overlap_box)(const OverlapBox&, const Filter&, Hit*, std::size_t);
void PLINTH_IMPORT(raycast_batch)(const Ray*, std::size_t, const Filter&, RayResult*);
#undef PLINTH_IMPORT

}  // namespace host

/// The members of `plinth::Queries`. Each call crosses to the host, and a bad argument ends the tick.
class Queries {
 public:
  [[nodiscard]] std::optional<Hit> raycast(const Ray& ray, const QueryFilter& filter = {}) const {
    return first(host::raycast, ray, filter);
  }
  void raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const QueryFilter& filter = {}) const {
    if (results.size() < rays.size()) std::abort();
    host::raycast_batch(rays.data(), rays.size(), filter, results.data());
  }
  [[nodiscard]] std::optional<Hit> sphere_cast(const SphereCast& cast, const QueryFilter& filter = {}) const {
    return first(host::sphere_cast, cast, filter);
  }
  [[nodiscard]] std::optional<Hit> shape_cast(const ShapeCast& cast, const QueryFilter& filter = {}) const {
    return first(host::shape_cast, cast, filter);
  }
  std::size_t overlap_sphere(const OverlapSphere& sphere, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    return host::overlap_sphere(sphere, filter, hits.data(), hits.size());
  }
  std::size_t overlap_box(const OverlapBox& box, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    return host::overlap_box(box, filter, hits.data(), hits.size());
  }

 private:
  template <class Import, class Cast>
  static std::optional<Hit> first(Import ask, const Cast& cast, const QueryFilter& filter) {
    Hit hit;
    return ask(cast, filter, &hit, 1) != 0 ? std::optional(hit) : std::nullopt;
  }
};

}  // namespace plinth::guest
#endif
