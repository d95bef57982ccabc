// The queries and reads, which are all that a wasm guest may call. Include "plinth/guest.hpp" instead of this.
#pragma once

#ifdef __wasm__
#include <cstdlib>
#include <span>

#include "plinth/commands.hpp"
#include "plinth/query_methods.hpp"

namespace plinth::guest {
namespace host {

/// A `QueryFilter` with a word for each field.
struct Filter {
  std::uint32_t mask, exclude, sensors, back_faces;
  const BodyId* ignore;
  std::size_t ignore_count;
  Filter(const QueryFilter& filter)
      : mask(filter.mask),
        exclude(filter.exclude.value),
        sensors(filter.sensors),
        back_faces(filter.back_faces),
        ignore(filter.ignore.data()),
        ignore_count(filter.ignore.size()) {}
};

static_assert(sizeof(Hit) == 44 && offsetof(Hit, surface) == 42);

#define PLINTH_IMPORT(name) __attribute__((import_module("plinth"), import_name(#name))) name
std::size_t PLINTH_IMPORT(ask)(std::uint32_t, const void*, const Filter&, Hit*, std::size_t);
void PLINTH_IMPORT(ask_batch)(std::uint32_t, const void*, std::size_t, const Filter&, Hit*, std::size_t,
                              std::uint32_t*);
void PLINTH_IMPORT(ask_rays)(const Ray*, std::size_t, const Filter&, RayResult*);
std::size_t PLINTH_IMPORT(table)(std::uint32_t, void*, std::size_t);
std::uint32_t PLINTH_IMPORT(character_state)(std::uint32_t, void*, std::size_t);
#undef PLINTH_IMPORT

/// The size of a query's input, or 0 for an unknown code.
constexpr std::size_t input_size(std::uint32_t code) {
  std::size_t size = 0;
  schema::for_each_alternative<query::Any>([&]<class Query>(const Query& asked) {
    if (Query::info.code == code) size = sizeof asked.input;
  });
  return size;
}

/// A copy of the table that has this PLINTH_TABLE_ value. It lasts until that table is read again.
template <class Row>
std::span<const Row> read_table(std::uint32_t code) {
  constexpr std::size_t words = sizeof(Row) / sizeof(std::uint32_t);
  static std::vector<Row> rows;
  const std::size_t count = table(code, rows.data(), rows.size() * words) / words;
  if (count > rows.size()) {
    rows.resize(count);
    table(code, rows.data(), rows.size() * words);
  }
  return {rows.data(), count};
}

inline std::optional<CharacterState> read_character_state(BodyId id) {
  // The host writes the fields in order, with a word for each flag.
  constexpr std::size_t size = [] {
    const CharacterState any;
    std::size_t sum = 0;
    schema::for_each_field(any, [&](const schema::FieldInfo&, const auto& member) { sum += (sizeof member + 3) / 4; });
    return sum;
  }();
  std::array<std::uint32_t, size> words{};
  if (character_state(id.value, words.data(), sizeof words) == 0) return std::nullopt;
  CharacterState state;
  const std::uint32_t* next = words.data();
  schema::for_each_field(state, [&](const schema::FieldInfo&, auto& member) {
    std::memcpy(static_cast<void*>(&member), next, sizeof member);
    next += (sizeof member + 3) / 4;
  });
  return state;
}

}  // namespace host

/// The members of `plinth::Queries`. Each call crosses to the host, and a bad argument ends the tick.
class Queries : public detail::QueryMethods<Queries> {
 public:
  void raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const QueryFilter& filter = {}) const {
    if (results.size() < rays.size()) std::abort();
    host::ask_rays(rays.data(), rays.size(), filter, results.data());
  }
  std::size_t ask(std::uint32_t code, std::span<const std::byte> input, std::span<Hit> hits,
                  const QueryFilter& filter = {}) const {
    if (input.size() != host::input_size(code)) std::abort();
    return host::ask(code, input.data(), filter, hits.data(), hits.size());
  }
  void ask_batch(std::uint32_t code, std::span<const std::byte> inputs, std::span<Hit> hits,
                 std::span<std::uint32_t> counts, const QueryFilter& filter = {}) const {
    const std::size_t each = host::input_size(code);
    if (each == 0 || inputs.size() % each != 0) std::abort();
    const std::size_t size = inputs.size() / each;
    if (!counts.empty() && counts.size() < size) std::abort();
    host::ask_batch(code, inputs.data(), size, filter, hits.data(), hits.size(),
                    counts.empty() ? nullptr : counts.data());
  }
};

}  // namespace plinth::guest
#endif
