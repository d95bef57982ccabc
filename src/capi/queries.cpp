#include <algorithm>
#include <bit>

#include "capi/handles.hpp"

namespace plinth::capi {
namespace {

const Queries& source_of(const plinth_queries* queries) {
  if (need(queries, "queries").live != nullptr) return queries->live->read();
  if (queries->world_lifetime.expired())
    throw Failure(PLINTH_WRONG_STATE, "queries: the world that was rewound is gone");
  if (queries->past->stale()) {
    throw Failure(PLINTH_WRONG_STATE, "queries: the world has changed since it was rewound; rewind it again");
  }
  return *queries->past;
}

QueryFilter filter_from(const plinth_query_filter* filter, std::size_t size) {
  const plinth_query_filter given = take(filter, size, plinth_default_query_filter(), "filter");
  return {given.mask, BodyId{given.exclude}, given.sensors != 0, given.back_faces != 0};
}

plinth_hit hit_from(const Hit& hit) {
  return {hit.body.value,
          std::bit_cast<plinth_vec3>(hit.point),
          std::bit_cast<plinth_vec3>(hit.normal),
          hit.distance,
          hit.child,
          hit.triangle,
          hit.started_inside};
}

template <class Query, class CQuery>
plinth_status run_cast(std::optional<Hit> (Queries::*ask)(const Query&, const QueryFilter&) const,
                       const plinth_queries* queries, const CQuery* query, const plinth_query_filter* filter,
                       std::size_t filter_size, plinth_hit* hit) {
  return guarded([&] {
    plinth_hit& result = output(hit, "hit");
    const auto found =
        (source_of(queries).*ask)(std::bit_cast<Query>(need(query, "query")), filter_from(filter, filter_size));
    if (found) result = hit_from(*found);
  });
}

template <class Query, class CQuery>
plinth_status run_overlap(std::size_t (Queries::*ask)(const Query&, std::span<Hit>, const QueryFilter&) const,
                          const plinth_queries* queries, const CQuery* query, const plinth_query_filter* filter,
                          std::size_t filter_size, plinth_hit* hits, std::size_t capacity, std::size_t* count) {
  return guarded([&] {
    std::size_t& total = output(count, "count");
    // The hits are made in the caller's array, then rewritten so that each flag fills its word.
    const std::span<Hit> found = array<Hit>(hits, capacity, "hits");
    total =
        (source_of(queries).*ask)(std::bit_cast<Query>(need(query, "query")), found, filter_from(filter, filter_size));
    for (std::size_t i = 0; i < std::min(total, capacity); ++i) {
      const plinth_hit hit = hit_from(found[i]);
      std::memcpy(&hits[i], &hit, sizeof hit);
    }
    return fits(total, capacity, "hits");
  });
}

}  // namespace
}  // namespace plinth::capi

using namespace plinth::capi;

const plinth_queries* plinth_world_queries(const plinth_world* world) {
  return world != nullptr ? &world->queries : nullptr;
}

plinth_status plinth_world_rewind(const plinth_world* world, const plinth_snapshot* snapshot, plinth_queries** past) {
  return guarded([&] {
    plinth_queries*& result = output(past, "past");
    plinth::Rewound rewound = need(world, "world").read().rewind(need(snapshot, "snapshot").snapshot);
    result = new plinth_queries{nullptr, std::move(rewound), world->lifetime};
  });
}

void plinth_queries_destroy(plinth_queries* past) {
  if (past != nullptr && past->past) delete past;
}

plinth_status plinth_queries_raycast(const plinth_queries* queries, const plinth_ray* ray,
                                     const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit) {
  return run_cast(&plinth::Queries::raycast, queries, ray, filter, filter_size, hit);
}

plinth_status plinth_queries_raycast_batch(const plinth_queries* queries, const plinth_ray* rays, size_t count,
                                           const plinth_query_filter* filter, size_t filter_size,
                                           plinth_ray_result* results, size_t capacity) {
  return guarded([&] {
    const plinth::Queries& source = source_of(queries);
    const auto input = array<const plinth::Ray>(rays, count, "rays");
    const auto answers = array<plinth::RayResult>(results, capacity, "results");
    const plinth_status status = fits(count, capacity, "results");
    if (status == PLINTH_OK) source.raycast_batch(input, answers, filter_from(filter, filter_size));
    return status;
  });
}

plinth_status plinth_queries_sphere_cast(const plinth_queries* queries, const plinth_sphere_cast* cast,
                                         const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit) {
  return run_cast(&plinth::Queries::sphere_cast, queries, cast, filter, filter_size, hit);
}

plinth_status plinth_queries_shape_cast(const plinth_queries* queries, const plinth_shape_cast* cast,
                                        const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit) {
  return run_cast(&plinth::Queries::shape_cast, queries, cast, filter, filter_size, hit);
}

plinth_status plinth_queries_overlap_sphere(const plinth_queries* queries, const plinth_overlap_sphere* sphere,
                                            const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits,
                                            size_t capacity, size_t* count) {
  return run_overlap(&plinth::Queries::overlap_sphere, queries, sphere, filter, filter_size, hits, capacity, count);
}

plinth_status plinth_queries_overlap_box(const plinth_queries* queries, const plinth_overlap_box* box,
                                         const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits,
                                         size_t capacity, size_t* count) {
  return run_overlap(&plinth::Queries::overlap_box, queries, box, filter, filter_size, hits, capacity, count);
}
