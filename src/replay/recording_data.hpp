#pragma once

#include <map>

#include "replay/format.hpp"

namespace plinth {

/// Steps and restores are counted together as ticks, because a step count can come round again. The start is tick 1.
/// The moment just after a tick is numbered twice the tick, and the one just before it one less.
struct Recording::Data {
  /// Steps that follow one another, from the start or from a restore.
  struct Run {
    std::uint64_t first_tick, first_step, last_step;

    [[nodiscard]] std::uint64_t last_tick() const { return first_tick + (last_step - first_step); }
  };

  replay::Bytes bytes;
  /// The sound ones, as views into `bytes`.
  std::vector<replay::Block> blocks;
  std::optional<Snapshot> start;
  std::vector<Run> runs;
  /// Each moment that a rewind goes back to, and the last tick that does.
  std::map<std::uint64_t, std::uint64_t> rewinds;
  std::uint64_t steps = 0;
  std::string simulation;
  Ending ending = Ending::cut;
  std::string damage;

  void scan();
  void scan_block(replay::ByteView content);
};

}  // namespace plinth
