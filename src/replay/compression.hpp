// Single zstd frames. A platform without the library supplies these two functions.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace plinth::replay {

/// Appends one frame to `out`.
void compress(std::span<const std::byte> raw, std::vector<std::byte>& out);
/// Throws `Error` unless `frame` is valid and fills `raw` exactly.
void decompress(std::span<const std::byte> frame, std::span<std::byte> raw);

}  // namespace plinth::replay
