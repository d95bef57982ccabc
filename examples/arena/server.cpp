#include "server.hpp"

#include <algorithm>

namespace arena {

Server::Server() {
  command(world_, player_at_start);
  command(world_, runner_at_start);
}

void Server::receive(const ClientPacket& packet) {
  // A packet that was overtaken holds nothing that the newer one did not.
  if (packet.inputs.empty() || packet.inputs.rbegin()->first < newest_packet_) return;
  newest_packet_ = packet.inputs.rbegin()->first;
  inputs_.insert(packet.inputs.lower_bound(world_.step_count()), packet.inputs.end());

  std::erase_if(reports_, [&](const auto& entry) {
    return std::ranges::find(packet.shots, entry.first, &Shot::number) == packet.shots.end();
  });
  for (const Shot& shot : packet.shots) {
    if (shot.number < next_shot_) continue;
    next_shot_ = shot.number + 1;
    reports_[shot.number] = judge(shot);
  }
}

ServerPacket Server::tick() {
  tiles_.update(world_, world_.row(player)->position.x);
  steer_player(world_, take_input());
  play_opponents();
  world_.step();
  history_.save(world_);

  ServerPacket packet{.tick = world_.step_count(),
                      .player = world_.character_state(player)->to_bytes(),
                      .runner = world_.row(runner)->position};
  for (const auto& [number, report] : reports_) packet.reports.push_back(report);
  return packet;
}

/// Without this tick's input, the player keeps walking as before. The client will be corrected if that is wrong.
Input Server::take_input() {
  if (const auto arrived = inputs_.extract(world_.step_count())) {
    last_input_ = arrived.mapped();
  } else {
    last_input_.jump = false;
    ++guessed_inputs_;
  }
  return last_input_;
}

/// Lag compensation: the bullet flies through the world that the player was looking at.
ShotReport Server::judge(const Shot& shot) {
  // m. The client says where its shot starts, so that has to be near where the server has the player.
  constexpr float farthest_muzzle = 4;
  const bool is_plausible = length(shot.ray.origin - player_eye(world_)) < farthest_muzzle;
  if (!is_plausible || !history_.contains(shot.seen)) return {shot.number};

  const Rewound past = world_.rewind(history_.at(shot.seen));
  std::vector<Impact> impacts = trace_bullet(past, shot.ray);
  if (hits_runner(impacts) && !hits_runner(trace_bullet(world_, shot.ray))) ++hits_owed_to_rewind_;
  return {shot.number, std::move(impacts)};
}

/// What only the server knows, and so the client cannot predict.
void Server::play_opponents() {
  const Tick now = world_.step_count();
  // The runner dodges back and forth across from the player.
  const float goal = world_.row(player)->position.x + (now / 50 % 2 == 0 ? 4.0F : -2.0F);
  const float pace = std::clamp(8 * (goal - world_.row(runner)->position.x), -8.0F, 8.0F);
  command(world_, MoveCharacter{runner, {pace, 0, 0}});
  // A mine goes off under the player every six seconds.
  if (now % 360 == 200) command(world_, LaunchCharacter{player, {-2, 4, 0}});
}

}  // namespace arena
