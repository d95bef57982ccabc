// Asks for memory that will be read soon. It never changes a result.
#pragma once

#include <span>

namespace plinth::detail {

template <class T>
void prefetch(std::span<const T> items) {
  constexpr std::size_t cache_line = 64;
  const std::span<const std::byte> bytes = std::as_bytes(items);
  for (std::size_t i = 0; i < bytes.size(); i += cache_line) __builtin_prefetch(&bytes[i]);
}

template <class T>
void prefetch(const T& item) {
  prefetch(std::span<const T>(&item, 1));
}

}  // namespace plinth::detail
