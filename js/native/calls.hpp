// The ways in which the addon calls the C ABI.
#pragma once

#include <vector>

#include "values.hpp"

namespace plinth::addon {

using Bytes = std::span<const std::uint8_t>;
using Words = std::span<std::uint32_t>;

/// Calls a function whose last parameter is its result.
template <class Result, class Function, class... Arguments>
Result get(Function function, Arguments... arguments) {
  Result result{};
  check(function(arguments..., &result));
  return result;
}

/// Calls a function that makes a handle, which then lasts until `destroy` or the end of this JavaScript thread.
template <class Handle, void (*destroy)(Handle*), class Function, class... Arguments>
Handle* make(Js js, Function function, Arguments... arguments) {
  return js.holdings().keep<destroy>(get<Handle*>(function, arguments...));
}

/// Calls a function whose last parameters are a struct to fill and its size.
template <class Result, class Function, class Handle>
Result get_sized(Function function, Handle handle) {
  Result result{};
  check(function(handle, &result, sizeof result));
  return result;
}

/// Calls a function that lends an array.
template <class Item, class Function, class... Arguments>
std::span<const Item> borrow(Function function, Arguments... arguments) {
  const Item* items = nullptr;
  const auto count = get<std::size_t>(function, arguments..., &items);
  return {items, count};
}

/// Returns the size in words, and copies the items if they fit.
template <class Item>
std::uint64_t copy_out(std::span<const Item> items, Words into) {
  if (!items.empty() && items.size_bytes() <= into.size_bytes()) {
    std::memcpy(into.data(), items.data(), items.size_bytes());
  }
  return items.size_bytes() / 4;
}

/// Throws unless the caller's arrays are as long as src/backend.ts promises.
inline void require(bool long_enough) {
  if (!long_enough) throw NodeFailure{};
}

inline napi_value hash_to_js(Js js, std::uint64_t hash) { return js.make(napi_create_bigint_uint64, hash); }

using Methods = std::vector<napi_property_descriptor>;

/// Levels, and snapshots against a base.
Methods streaming_methods();
Methods ragdoll_methods();
/// `plinth_call`, and the damage rule.
Methods function_methods();

}  // namespace plinth::addon
