#include "world/digest.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace plinth::detail {

std::uint64_t digest_bytes(std::span<const std::byte> bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace plinth::detail
