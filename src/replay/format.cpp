#include "replay/format.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>

#include "replay/compression.hpp"

namespace plinth::replay {
namespace {

/// Bytes. Real ids are far shorter, so a longer one means that the header is damaged.
constexpr std::uint32_t longest_simulation_id = 256;

struct BlockHeader {
  std::uint32_t frame_size = 0;
  std::uint32_t content_size = 0;
  /// A checksum of the two sizes, so that a damaged size is not mistaken for a file that was cut short.
  std::uint32_t size_check = 0;
};

std::uint64_t checksum(ByteView bytes, std::uint64_t seed) { return XXH64(bytes.data(), bytes.size(), seed); }

std::uint32_t check_of_sizes(const BlockHeader& header) {
  const std::array sizes{header.frame_size, header.content_size};
  return static_cast<std::uint32_t>(checksum(std::as_bytes(std::span(sizes)), 0));
}

/// The size of the compressed frame, with the padding that `max_compression` asks for.
std::size_t stored_size(const BlockHeader& header) {
  return std::max(header.frame_size, header.content_size / max_compression);
}

template <class T>
void put(Bytes& out, const T& value) {
  wire::write_bytes(out, &value, sizeof value);
}

ByteView take_bytes(ByteView& from, std::size_t size) {
  if (size > from.size()) throw Error("an entry is longer than its block");
  const ByteView part = from.first(size);
  from = from.subspan(size);
  return part;
}

template <class T>
T take(ByteView& from) {
  T value;
  std::memcpy(static_cast<void*>(&value), take_bytes(from, sizeof value).data(), sizeof value);
  return value;
}

std::string_view text_of(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

}  // namespace

void append_entry(Bytes& block, EntryKind kind, std::initializer_list<ByteView> parts) {
  std::uint64_t size = 0;
  for (const ByteView part : parts) size += part.size();
  constexpr std::size_t kind_and_size_bytes = 8;
  if (block.size() + kind_and_size_bytes + size > max_block_bytes)
    throw Error("a recording cannot hold a batch or snapshot of over 1 GiB");
  put(block, std::array{static_cast<std::uint32_t>(kind), static_cast<std::uint32_t>(size)});
  for (const ByteView part : parts) block.insert(block.end(), part.begin(), part.end());
}

std::optional<ReplayEntry> take_entry(ByteView& block) {
  const auto kind = take<EntryKind>(block);
  ByteView payload = take_bytes(block, take<std::uint32_t>(block));
  ReplayEntry entry;
  switch (kind) {
    case EntryKind::commands:
      break;
    case EntryKind::snapshot:
    case EntryKind::rewind:
    case EntryKind::step:
      entry.kind = kind == EntryKind::step ? ReplayEntry::Kind::step : ReplayEntry::Kind::restore;
      entry.step = take<std::uint64_t>(payload);
      entry.hash = take<std::uint64_t>(payload);
      if (kind != EntryKind::rewind) break;
      entry.moments_back = take<std::uint32_t>(payload);
      if (entry.moments_back == 0 || entry.moments_back > max_moments_back) throw Error("a rewind is out of reach");
      break;
    case EntryKind::note:
      entry.kind = ReplayEntry::Kind::note;
      entry.topic = text_of(take_bytes(payload, take<std::uint32_t>(payload)));
      break;
    case EntryKind::end:
      return {};
    default:
      throw Error("an entry has the unknown kind " + std::to_string(static_cast<std::uint32_t>(kind)));
  }
  entry.bytes = payload;
  return entry;
}

std::uint64_t append_header(Bytes& file, std::string_view simulation, std::uint32_t version) {
  const std::size_t start = file.size();
  wire::write_bytes(file, magic.data(), magic.size());
  put(file, version);
  put(file, static_cast<std::uint32_t>(simulation.size()));
  wire::write_bytes(file, simulation.data(), simulation.size());
  const std::uint64_t sum = checksum(ByteView(file).subspan(start), 0);
  put(file, sum);
  return sum;
}

std::uint64_t append_block(Bytes& file, ByteView content, std::uint64_t seed) {
  const std::size_t start = file.size();
  const std::size_t frame_start = start + sizeof(BlockHeader);
  file.resize(frame_start);
  compress(content, file);
  BlockHeader header{static_cast<std::uint32_t>(file.size() - frame_start), static_cast<std::uint32_t>(content.size())};
  header.size_check = check_of_sizes(header);
  std::memcpy(&file[start], &header, sizeof header);
  file.resize(frame_start + stored_size(header));
  const std::uint64_t sum = checksum(ByteView(file).subspan(start), seed);
  put(file, sum);
  return sum;
}

void Block::unpack(Bytes& content) const {
  content.resize(content_size);
  decompress(frame, content);
}

BlockReader::BlockReader(ByteView file) : rest_(file) {
  const auto need = [&](std::size_t size) {
    if (rest_.size() < size) throw Error("the recording is cut inside its header");
  };
  if (file.empty()) throw Error("it is empty, so it is not a recording");
  if (!magic.starts_with(text_of(file).substr(0, magic.size()))) throw Error("it is not a Plinth recording");
  constexpr std::size_t version_and_length_bytes = 8;
  need(magic.size() + version_and_length_bytes);
  take_bytes(rest_, magic.size());
  const auto version = take<std::uint32_t>(rest_);
  if (version != format_version) {
    throw Error("the recording has format version " + std::to_string(version) + ", and this Plinth reads version " +
                std::to_string(format_version) + (version > format_version ? "; it needs a newer Plinth" : ""));
  }
  const auto length = take<std::uint32_t>(rest_);
  if (length > longest_simulation_id) throw Error("the recording's header is damaged");
  need(length + sizeof seed_);
  simulation_ = text_of(take_bytes(rest_, length));
  seed_ = checksum(file.first(file.size() - rest_.size()), 0);
  if (take<std::uint64_t>(rest_) != seed_) throw Error("the recording's header is damaged");
}

std::optional<Block> BlockReader::next() {
  ByteView rest = rest_;
  if (rest.size() < sizeof(BlockHeader)) return {};
  const auto header = take<BlockHeader>(rest);
  if (header.size_check != check_of_sizes(header) || header.content_size > max_block_bytes) {
    throw Error("a block's size is wrong");
  }
  if (rest.size() < std::uint64_t{stored_size(header)} + sizeof seed_) return {};
  const ByteView stored = take_bytes(rest, stored_size(header));
  seed_ = checksum(rest_.first(sizeof header + stored.size()), seed_);
  if (take<std::uint64_t>(rest) != seed_) throw Error("a block fails its checksum");
  rest_ = rest;
  return Block{stored.first(header.frame_size), header.content_size};
}

}  // namespace plinth::replay
