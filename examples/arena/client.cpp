#include "client.hpp"

namespace arena {

Client::Client() {
  command(world_, player_at_start);
  // Here the runner is only a capsule that stays where the server last put it.
  constexpr ShapeId capsule{1};
  command(world_, AddShape{.id = capsule, .geometry = Capsule{runner_at_start.radius, runner_at_start.half_height}});
  command(world_,
          AddBody{.id = runner, .shape = capsule, .type = BodyType::kinematic, .position = runner_at_start.position});
}

ClientPacket Client::tick(const Input& input) {
  tiles_.update(world_, world_.row(player)->position.x);
  predictions_[world_.step_count()] = {*world_.character_state(player), input};
  steer_player(world_, input);
  world_.step();

  ClientPacket packet;
  for (const auto& [tick, prediction] : predictions_) packet.inputs[tick] = prediction.input;
  for (const auto& [number, pending] : shots_) packet.shots.push_back(pending.shot);
  return packet;
}

void Client::shoot_at(Vec3 point) {
  const Vec3 eye = player_eye(world_);
  const Shot shot{.number = next_shot_++, .seen = seen_, .ray = {eye, point - eye, tile_length}};
  shots_[shot.number] = {shot, trace_bullet(world_, shot.ray)};
}

void Client::receive(const ServerPacket& packet) {
  if (packet.tick <= seen_) return;
  seen_ = packet.tick;
  command(world_, SetBodyTransform{runner, packet.runner});
  reconcile(packet.tick, CharacterState::from_bytes(packet.player));
  for (const ShotReport& report : packet.reports) {
    if (auto pending = shots_.extract(report.number)) {
      verdicts_.push_back({std::move(pending.mapped().predicted), report.impacts});
    }
  }
}

/// The server's state is some ticks old. If it is what was predicted for then, so is all that followed from it.
void Client::reconcile(Tick tick, const CharacterState& truth) {
  predictions_.erase(predictions_.begin(), predictions_.lower_bound(tick));
  if (!predictions_.empty() && predictions_.begin()->second.before == truth) return;

  command(world_, SetCharacterState{player, truth});
  for (auto& [later, prediction] : predictions_) {
    prediction.before = *world_.character_state(player);
    steer_player(world_, prediction.input);
    command(world_, StepCharacter{player});
  }
  ++corrections_;
}

}  // namespace arena
