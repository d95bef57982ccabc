#pragma once

#include "map.hpp"
#include "packets.hpp"

namespace arena {

/// Runs the one true world. It never waits for the client, and never rolls back.
class Server {
 public:
  Server();

  void receive(const ClientPacket& packet);
  ServerPacket tick();

  [[nodiscard]] const World& world() const { return world_; }
  /// Ticks whose input came too late, or never.
  [[nodiscard]] int guessed_inputs() const { return guessed_inputs_; }
  /// Hits that would have missed the runner where it was when the shot arrived.
  [[nodiscard]] int hits_owed_to_rewind() const { return hits_owed_to_rewind_; }

 private:
  /// Ticks by which a shot may be late: two thirds of a second.
  static constexpr std::size_t longest_rewind = 40;

  Input take_input();
  ShotReport judge(const Shot& shot);
  void play_opponents();

  World world_{{.max_bodies = 256}, make_thread_pool(1)};
  TileStreamer tiles_{3 * tile_length};
  History history_{longest_rewind};

  /// Those that have come early.
  std::map<Tick, Input> inputs_;
  Input last_input_;
  /// By number. Each is sent until the client stops asking for it.
  std::map<std::uint32_t, ShotReport> reports_;
  std::uint32_t next_shot_ = 0;
  Tick newest_packet_ = 0;
  int guessed_inputs_ = 0, hits_owed_to_rewind_ = 0;
};

}  // namespace arena
