#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace plinth::test {

inline constexpr std::size_t snapshot_header_size = 28;

/// Puts a header with the right checksum on a payload, so that an edited snapshot reaches the decoder.
std::vector<std::byte> seal_snapshot(std::span<const std::byte> payload, std::uint32_t version = 2);

}  // namespace plinth::test
