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
  return {given.mask, BodyId{given.exclude}, given.sensors != 0, given.back_faces != 0,
          array<const BodyId>(given.ignore.items, given.ignore.count, "filter.ignore.items")};
}

/// Whether a query finds at most one hit. Throws unless there is such a query, and `input_size` is that of its struct.
bool finds_nearest(plinth_query code, std::size_t input_size) {
  static constexpr auto forms = []<class... Types>(std::type_identity<std::variant<Types...>>) {
    return std::array{std::pair{Types::info.finds, sizeof(Types::input)}...};
  }(std::type_identity<query::Any>{});
  if (code == 0 || code > forms.size()) throw Error("query: is not a PLINTH_QUERY_ value");
  const auto [finds, size] = forms[code - 1];
  check_size(input_size, size, size, "input");
  return finds == query::Finds::nearest;
}

std::span<const std::byte> input_bytes(const void* inputs, std::size_t input_size, std::size_t count) {
  if (count > PTRDIFF_MAX / input_size) {
    throw Failure(PLINTH_WRONG_SIZE, "count: no array holds " + std::to_string(count) + " queries");
  }
  return array<const std::byte>(inputs, input_size * count, "query");
}

/// Hits are made in the caller's array. This rewrites some as `plinth_hit`s, which have no room for the surface.
void rewrite_for_c(std::span<Hit> hits, std::uint32_t* surfaces, std::size_t first, std::size_t count) {
  for (std::size_t i = first; i < first + count; ++i) {
    const Hit& hit = hits[i];
    if (surfaces != nullptr) surfaces[i] = hit.surface;
    const plinth_hit rewritten{hit.body.value,
                               std::bit_cast<plinth_vec3>(hit.point),
                               std::bit_cast<plinth_vec3>(hit.normal),
                               hit.distance,
                               hit.child,
                               hit.triangle,
                               hit.started_inside};
    std::memcpy(static_cast<void*>(&hits[i]), &rewritten, sizeof rewritten);
  }
}

}  // namespace

plinth_status ask_nearest(const plinth_queries* queries, plinth_query query, const void* input, std::size_t input_size,
                          const plinth_query_filter* filter, std::size_t filter_size, plinth_hit* hit) noexcept {
  return guarded([&] {
    std::size_t count = 0;
    return plinth_queries_ask(queries, query, input, input_size, filter, filter_size, &output(hit, "hit"), nullptr, 1,
                              &count);
  });
}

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

plinth_status plinth_queries_ask(const plinth_queries* queries, plinth_query query, const void* input,
                                 size_t input_size, const plinth_query_filter* filter, size_t filter_size,
                                 plinth_hit* hits, uint32_t* surfaces, size_t capacity, size_t* count) {
  return guarded([&] {
    std::size_t& total = output(count, "count");
    const plinth::Queries& source = source_of(queries);
    const auto found = array<plinth::Hit>(hits, capacity, "hits");
    const bool nearest = finds_nearest(query, input_size);
    total = source.ask(query, input_bytes(input, input_size, 1), found, filter_from(filter, filter_size));
    // A miss is written too, as a hit of body 0.
    rewrite_for_c(found, surfaces, 0, std::min(nearest ? 1 : total, capacity));
    return fits(total, capacity, "hits");
  });
}

plinth_status plinth_queries_ask_batch(const plinth_queries* queries, plinth_query query, const void* inputs,
                                       size_t input_size, size_t count, const plinth_query_filter* filter,
                                       size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity,
                                       uint32_t* counts) {
  return guarded([&]() -> plinth_status {
    const plinth::Queries& source = source_of(queries);
    const auto found = array<plinth::Hit>(hits, capacity, "hits");
    const bool one_each = finds_nearest(query, input_size);
    const auto totals = array<std::uint32_t>(counts, one_each && counts == nullptr ? 0 : count, "counts");
    const std::span<const std::byte> batch = input_bytes(inputs, input_size, count);
    if (one_each && count > capacity) return fits(count, capacity, "hits");
    source.ask_batch(query, batch, found, totals, filter_from(filter, filter_size));
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t share = one_each ? 1 : capacity / count;
      rewrite_for_c(found, surfaces, i * share, one_each ? 1 : std::min<std::size_t>(totals[i], share));
    }
    return PLINTH_OK;
  });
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
