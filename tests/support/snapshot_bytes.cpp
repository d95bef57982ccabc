#include "support/snapshot_bytes.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "plinth/wire.hpp"

namespace plinth::test {

std::vector<std::byte> seal_snapshot(std::span<const std::byte> payload, std::uint32_t version) {
  const std::array<std::uint64_t, 2> length_and_checksum{payload.size(), XXH3_64bits(payload.data(), payload.size())};
  std::vector<std::byte> bytes;
  wire::write_bytes(bytes, "PLINTHSS", 8);
  wire::write(bytes, version);
  wire::write_bytes(bytes, length_and_checksum.data(), sizeof length_and_checksum);
  wire::write_bytes(bytes, payload.data(), payload.size());
  return bytes;
}

}  // namespace plinth::test
