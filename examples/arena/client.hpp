#pragma once

#include "map.hpp"
#include "packets.hpp"

namespace arena {

/// Moves the player at once, without waiting for the server, and puts it right when the server disagrees.
class Client {
 public:
  /// A shot as the player saw it, and as the server judged it.
  struct Verdict {
    std::vector<Impact> predicted;
    std::optional<std::vector<Impact>> confirmed;
  };

  Client();

  void receive(const ServerPacket& packet);
  /// From the player's eye, through the world as it is on the screen. It goes out with the next tick.
  void shoot_at(Vec3 point);
  ClientPacket tick(const Input& input);

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const TileStreamer& tiles() const { return tiles_; }
  [[nodiscard]] std::span<const Verdict> verdicts() const { return verdicts_; }
  [[nodiscard]] std::size_t unanswered_shots() const { return shots_.size(); }
  [[nodiscard]] int corrections() const { return corrections_; }

 private:
  /// A tick that has been played here, and that the server has yet to confirm.
  struct Prediction {
    CharacterState before;
    Input input;
  };
  struct PendingShot {
    Shot shot;
    std::vector<Impact> predicted;
  };

  void reconcile(Tick tick, const CharacterState& truth);

  World world_{{.max_bodies = 256}, make_thread_pool(1)};
  TileStreamer tiles_{tile_length};

  std::map<Tick, Prediction> predictions_;
  /// Of the newest packet from the server.
  Tick seen_ = 0;
  /// By number.
  std::map<std::uint32_t, PendingShot> shots_;
  std::uint32_t next_shot_ = 0;
  std::vector<Verdict> verdicts_;
  int corrections_ = 0;
};

}  // namespace arena
