// Recordings in memory, for tests.
#pragma once

#include "plinth/version.hpp"
#include "replay/format.hpp"

namespace plinth::test {

struct Tape {
  explicit Tape(World& world)
      : recorder(world, [this](replay::ByteView piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); }) {}

  Recording finish() {
    recorder.finish();
    return Recording::from_bytes(bytes);
  }

  replay::Bytes bytes;
  Recorder recorder;
};

/// As another machine might have written it: under `simulation`, and with another hash for `wrong_step`.
inline replay::Bytes rewritten(replay::ByteView file, std::string_view simulation, std::uint64_t wrong_step = 0) {
  replay::Bytes out;
  replay::Bytes content;
  std::uint64_t seed = replay::append_header(out, simulation);
  for (replay::BlockReader reader(file); const std::optional<replay::Block> block = reader.next();) {
    block->unpack(content);
    for (replay::ByteView rest = content; !rest.empty();) {
      const std::optional<ReplayEntry> entry = replay::take_entry(rest);
      const bool wrong = entry && entry->kind == ReplayEntry::Kind::step && entry->step == wrong_step;
      if (wrong) content[content.size() - rest.size() - 1] ^= std::byte{1};
    }
    seed = replay::append_block(out, content, seed);
  }
  return out;
}

}  // namespace plinth::test
