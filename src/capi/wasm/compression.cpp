// Stands in for zstd, which has no wasm32 package: it writes frames of stored blocks, and JavaScript reads frames.
#include "replay/compression.hpp"

#include <algorithm>

#include "plinth/wire.hpp"

extern "C" __attribute__((import_module("env"), import_name("plinth_inflate"))) bool plinth_inflate(
    const std::byte* frame, std::size_t frame_size, std::byte* raw, std::size_t raw_size);

namespace plinth::replay {

void compress(std::span<const std::byte> raw, std::vector<std::byte>& out) {
  // The magic number; then one segment, whose size follows in four bytes.
  constexpr std::array<std::uint8_t, 5> frame_header{0x28, 0xB5, 0x2F, 0xFD, 0xA0};
  constexpr std::size_t largest_block = 128 * 1024;
  wire::write_bytes(out, frame_header.data(), frame_header.size());
  wire::write(out, static_cast<std::uint32_t>(raw.size()));
  do {
    const std::size_t size = std::min(raw.size(), largest_block);
    const auto block_header = static_cast<std::uint32_t>(size << 3U | (size == raw.size() ? 1U : 0U));
    wire::write_bytes(out, &block_header, 3);
    wire::write_bytes(out, raw.data(), size);
    raw = raw.subspan(size);
  } while (!raw.empty());
}

void decompress(std::span<const std::byte> frame, std::span<std::byte> raw) {
  if (!plinth_inflate(frame.data(), frame.size(), raw.data(), raw.size())) {
    throw Error("zstd: the frame is damaged, or not of the size that its block says");
  }
}

}  // namespace plinth::replay
