#pragma once

#include <algorithm>
#include <functional>

namespace plinth::detail {

/// Sorts a list that is short, or that a step seldom sorts, by a key. Items with equal keys end in no certain order.
/// Each use of `std::sort` adds about 5 KB to a wasm module, so there this is a heap sort, which is slower but small.
template <class Range, class Key = std::identity>
void compact_sort(Range&& items, Key key = {}) {
#ifdef __wasm__
  std::ranges::make_heap(items, {}, key);
  std::ranges::sort_heap(items, {}, key);
#else
  std::ranges::sort(items, {}, key);
#endif
}

}  // namespace plinth::detail
