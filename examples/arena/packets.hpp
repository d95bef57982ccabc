// What the client and the server send to each other, once a tick. Any packet may be lost, so each repeats whatever has
// not been answered.
#pragma once

#include "rules.hpp"

namespace arena {

struct Shot {
  /// Counts up.
  std::uint32_t number = 0;
  /// The server's tick whose state was on the screen.
  Tick seen = 0;
  Ray ray{};
};

struct ClientPacket {
  /// All that the server was not known to have played.
  std::map<Tick, Input> inputs{};
  /// All that have no report yet.
  std::vector<Shot> shots{};
};

struct ShotReport {
  std::uint32_t number = 0;
  /// Absent when the server refused the shot.
  std::optional<std::vector<Impact>> impacts{};
};

struct ServerPacket {
  /// The states are those before this tick's input.
  Tick tick = 0;
  /// From `CharacterState::to_bytes`. The client simulates the player, so it needs all of its state.
  std::vector<std::byte> player{};
  /// The client only draws the runner and aims at it, so a position is enough.
  Vec3 runner{};
  std::vector<ShotReport> reports{};
};

}  // namespace arena
