// The bytes of a recording: a header, then compressed blocks of whole entries. docs/recordings.md describes them.
#pragma once

#include "plinth/recording.hpp"

namespace plinth::replay {

using Bytes = std::vector<std::byte>;
using ByteView = std::span<const std::byte>;

inline constexpr std::string_view magic = "\x89PLREC\r\n";
inline constexpr std::uint32_t format_version = 1;
/// A block is padded so that its content is at most this many times its size in the file. A small file therefore cannot
/// demand much memory.
inline constexpr std::uint32_t max_compression = 256;
inline constexpr std::uint32_t max_block_bytes = 1U << 30U;
/// A moment is a state that a rewind can return to: the one just before, or just after, a step or a restore. A rewind
/// goes back at most this many moments.
inline constexpr std::uint32_t max_moments_back = 512;

enum class EntryKind : std::uint32_t { snapshot = 1, commands = 2, step = 3, note = 4, end = 5, rewind = 6 };

inline ByteView bytes_of(std::string_view text) { return std::as_bytes(std::span(text)); }

/// Appends an entry whose payload is `parts`, one after another.
void append_entry(Bytes& block, EntryKind kind, std::initializer_list<ByteView> parts);
/// Splits the first entry off the content of a block. Empty for the `end` entry. Throws `Error` if it is malformed.
std::optional<ReplayEntry> take_entry(ByteView& block);

/// Each returns the checksum of what it appended, which is the `seed` of the next block.
std::uint64_t append_header(Bytes& file, std::string_view simulation, std::uint32_t version = format_version);
std::uint64_t append_block(Bytes& file, ByteView content, std::uint64_t seed);

struct Block {
  ByteView frame;
  std::uint32_t content_size = 0;

  /// Throws `Error`.
  void unpack(Bytes& content) const;
};

/// Walks a file's blocks and checks them.
class BlockReader {
 public:
  /// Throws `Error` for a header that is foreign, newer, cut or damaged.
  explicit BlockReader(ByteView file);

  [[nodiscard]] std::string_view simulation() const { return simulation_; }
  /// Empty when the file stops, between blocks or inside one. Throws `Error` for a damaged block.
  std::optional<Block> next();
  [[nodiscard]] std::size_t remaining() const { return rest_.size(); }

 private:
  ByteView rest_;
  std::string_view simulation_;
  std::uint64_t seed_ = 0;
};

}  // namespace plinth::replay
