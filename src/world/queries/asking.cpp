// What every query shares: checking its arguments, and running it alone or in a batch.
#include <cstring>

#include "plinth/queries.hpp"
#include "protocol/validate.hpp"
#include "world/platform/sort.hpp"
#include "world/queries/answers.hpp"
#include "world/threads/parallel.hpp"

namespace plinth {
namespace detail {
namespace {

/// A caller's filter as a scene needs it, with a long `ignore` list in ascending order.
class OrderedFilter {
 public:
  explicit OrderedFilter(const QueryFilter& given) : filter_(given) {
    if (given.ignore.size() <= short_ignore_list || std::ranges::is_sorted(given.ignore)) return;
    sorted_.assign(given.ignore.begin(), given.ignore.end());
    compact_sort(sorted_);
    filter_.ignore = sorted_;
  }
  OrderedFilter(const OrderedFilter&) = delete;
  OrderedFilter& operator=(const OrderedFilter&) = delete;
  ~OrderedFilter() = default;

  [[nodiscard]] const QueryFilter& get() const { return filter_; }

 private:
  QueryFilter filter_;
  Array<BodyId> sorted_;
};

/// A quick test that passes only rays that `validate` would pass. A ray that fails it is given to `validate`.
bool is_valid(const Ray& ray) {
  // Well above the squared length at which `validate` takes a direction for zero.
  constexpr float least_length_squared = 1e-20F;
  const auto within = [](Vec3 v, double limit) {
    return JPH::Vec3::sLessOrEqual(to_jolt(v).Abs(), JPH::Vec3::sReplicate(static_cast<float>(limit))).TestAllXYZTrue();
  };
  return within(ray.origin, schema::coordinate.max) && within(ray.direction, schema::direction.max) &&
         dot(ray.direction, ray.direction) > least_length_squared && ray.max_distance >= 0 &&
         ray.max_distance <= schema::distance.max;
}

/// Copies the input at `index`, which need not be aligned, and checks it.
template <class Input>
Verdict take_input(const QueryScene& scene, std::span<const std::byte> inputs, std::size_t index, Input& input) {
  std::memcpy(static_cast<void*>(&input), &inputs[index * sizeof input], sizeof input);
  if constexpr (std::is_same_v<Input, Ray>) {
    if (is_valid(input)) return {};
  }
  if (Verdict problem = validate(input)) return problem;
  if constexpr (requires { check_input(scene, input); }) return check_input(scene, input);
  return {};
}

/// Checks the input at `index` and counts its hits, of which the nearest go in `hits`. Without `count` it only checks.
template <class Query>
Verdict run_query(const QueryScene& scene, std::span<const std::byte> inputs, std::size_t index,
                  const QueryFilter& filter, std::span<Hit> hits, std::size_t* count) {
  Query asked;
  if (Verdict problem = take_input(scene, inputs, index, asked.input)) return problem;
  if (count == nullptr) return {};
  if constexpr (Query::info.finds == query::Finds::nearest) {
    const std::optional<Hit> hit = answer(scene, asked, filter);
    if (!hits.empty()) hits.front() = hit.value_or(Hit{});
    *count = hit ? 1 : 0;
  } else {
    NearestHits nearest(hits);
    answer(scene, asked, filter, nearest);
    *count = nearest.finish();
  }
  return {};
}

struct QueryKind {
  std::uint32_t code;
  std::string_view name;
  query::Finds finds;
  std::size_t input_size;
  decltype(&run_query<query::Raycast>) run;
};

const QueryKind& kind_of(std::uint32_t code) {
  static constexpr auto kinds = []<class... Types>(std::type_identity<std::variant<Types...>>) {
    return std::array{
        QueryKind{Types::info.code, Types::info.name, Types::info.finds, sizeof(Types::input), run_query<Types>}...};
  }(std::type_identity<query::Any>{});
  static_assert(std::ranges::all_of(kinds, [](const QueryKind& kind) { return &kind == &kinds[kind.code - 1]; }),
                "each query's code is its place in query::Any, from 1");
  if (code == 0 || code > kinds.size()) throw Error("query: there is none with the code " + std::to_string(code));
  return kinds[code - 1];
}

void require_room(std::string_view name, std::size_t room, std::size_t wanted) {
  if (room >= wanted) return;
  throw Error(std::string(name) + ": has room for " + std::to_string(room) + " of " + std::to_string(wanted) +
              " queries");
}

[[noreturn]] void throw_input_size(const QueryKind& kind, std::size_t given) {
  throw Error(std::string(kind.name) + ": takes " + std::to_string(kind.input_size) + " bytes for a query, got " +
              std::to_string(given));
}

}  // namespace
}  // namespace detail

std::size_t Queries::ask(std::uint32_t code, std::span<const std::byte> input, std::span<Hit> hits,
                         const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  const detail::QueryKind& kind = detail::kind_of(code);
  if (input.size() != kind.input_size) detail::throw_input_size(kind, input.size());
  scene_->prepare();
  const detail::OrderedFilter ordered(filter);
  std::size_t count = 0;
  if (detail::Verdict problem = kind.run(*scene_, input, 0, ordered.get(), hits, &count)) {
    problem->raise(kind.name);
  }
  return count;
}

void Queries::ask_batch(std::uint32_t code, std::span<const std::byte> inputs, std::span<Hit> hits,
                        std::span<std::uint32_t> counts, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  const detail::QueryKind& kind = detail::kind_of(code);
  if (inputs.size() % kind.input_size != 0) detail::throw_input_size(kind, inputs.size());
  const std::size_t size = inputs.size() / kind.input_size;
  const bool one_each = kind.finds == query::Finds::nearest;
  if (one_each) detail::require_room("hits", hits.size(), size);
  if (!one_each || !counts.empty()) detail::require_room("counts", counts.size(), size);
  scene_->prepare();
  for (std::size_t i = 0; i < size; ++i) {
    if (detail::Verdict problem = kind.run(*scene_, inputs, i, filter, {}, nullptr)) {
      problem->within(i).raise(kind.name);
    }
  }
  const std::size_t share = one_each || size == 0 ? 1 : hits.size() / size;
  const detail::OrderedFilter ordered(filter);
  Executor& executor = scene_->executor();
  // Queries that a thread takes at a time: some tens of microseconds of work.
  constexpr std::size_t grain = 16;
  detail::parallel_runs(executor, detail::worker_count_of(executor), size, grain,
                        [&](std::size_t begin, std::size_t end, std::size_t /*worker*/) {
                          for (std::size_t i = begin; i < end; ++i) {
                            std::size_t count = 0;
                            kind.run(*scene_, inputs, i, ordered.get(), hits.subspan(i * share, share), &count);
                            if (!counts.empty()) counts[i] = static_cast<std::uint32_t>(count);
                          }
                        });
}

void Queries::raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const QueryFilter& filter) const {
  const detail::StandardFloats floats;
  detail::require_room("results", results.size(), rays.size());
  for (std::size_t i = 0; i < rays.size(); ++i) {
    if (detail::is_valid(rays[i])) continue;
    Ray suspect = rays[i];
    if (detail::Verdict problem = detail::validate(suspect)) problem->within(i).raise("rays");
  }
  scene_->prepare();
  detail::cast_rays(*scene_, rays, results, detail::OrderedFilter(filter).get());
}

}  // namespace plinth
