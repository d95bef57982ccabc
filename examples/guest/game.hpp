// Crates: walk, jump, and kick the crates onto the goal. The same source runs as a wasm guest and natively.
#pragma once

#include <plinth/guest.hpp>

namespace crates {

using namespace plinth;

/// Four floats from the host.
struct Input {
  float x = 0, z = 0;
  float jump = 0, kick = 0;
};

class Game {
 public:
  void tick(const guest::Frame& frame, Commands& commands) {
    const BodyRow* player = frame.row(player_id);
    if (player == nullptr) return build_level(commands);

    const auto input = frame.input_as<Input>();
    const Vec3 heading = normalized(Vec3{input.x, 0, input.z});
    if (heading != Vec3{}) facing_ = heading;
    commands.push(MoveCharacter{player_id, heading * 4 + Vec3{0, input.jump > 0 ? 5.0F : 0, 0}});
    if (input.kick > 0 && frame.step >= next_kick_) kick(frame, player->position, commands);

    for (const Event& event : frame.events) {
      if (event.type == EventType::sensor_enter) drop_in(event.b, commands);
    }
    for (const BodyRow& row : frame.bodies) {
      if (row.position.y < -10) drop_in(row.id(), commands);
    }
  }

 private:
  static constexpr BodyId player_id{1}, floor_id{2}, goal_id{3};
  static constexpr std::uint32_t first_crate = 100, crate_layer = 2;

  static void build_level(Commands& commands) {
    constexpr ShapeId floor{1}, goal{2}, crate{3};
    commands.push(AddShape{.id = floor, .geometry = Box{{9, 0.5F, 9}}});
    commands.push(AddShape{.id = goal, .geometry = Box{{1.5F, 0.5F, 1.5F}}});
    commands.push(AddShape{.id = crate, .geometry = Box{{0.4F, 0.4F, 0.4F}}});
    commands.push(AddCharacter{.id = player_id, .position = {0, 0.9F, 4}});
    commands.push(AddBody{.id = floor_id, .shape = floor, .type = BodyType::static_, .position = {0, -0.5F, 0}});
    commands.push(AddBody{.id = goal_id,
                          .shape = goal,
                          .type = BodyType::static_,
                          .position = {0, 0.5F, -5},
                          .sensor = true,
                          .mask = crate_layer});
    std::uint32_t id = first_crate;
    for (int level = 0; level < 6; ++level) {
      for (int place = level; place < 6; ++place) {
        const auto x = static_cast<float>(2 * place - level - 5);
        const Vec3 position{0.45F * x, 0.4F + 0.8F * static_cast<float>(level), 0};
        commands.push(
            AddBody{.id = BodyId{id++}, .shape = crate, .position = position, .mass = 8, .layer = crate_layer});
      }
    }
  }

  /// Throws every crate around the one that the player faces.
  void kick(const guest::Frame& frame, Vec3 from, Commands& commands) {
    // A ray would pass through the gap between two crates.
    const auto target = frame.queries.sphere_cast({from - Vec3{0, 0.5F, 0}, facing_, 2, 0.2F}, {.mask = crate_layer});
    if (!target) return;
    next_kick_ = frame.step + static_cast<std::uint64_t>(frame.hz / 2);
    std::array<Hit, 8> hits;
    const std::size_t count = frame.queries.overlap_sphere({target->point, 1}, hits, {.mask = crate_layer});
    for (const Hit& hit : std::span(hits).first(std::min(count, hits.size()))) {
      commands.push(ApplyImpulse{.id = hit.body, .impulse = facing_ * 60 + Vec3{0, 20, 0}, .point = hit.point});
    }
  }

  /// Brings back what scored or fell, each time at the next place on a ring.
  void drop_in(BodyId id, Commands& commands) {
    const portable::SinCos turn = portable::sin_cos(2.4F * static_cast<float>(++drops_));
    commands.push(SetBodyTransform{.id = id, .position = Vec3{3 * turn.cos, 5, 3 * turn.sin + 2}});
    if (id != player_id) commands.push(SetBodyVelocity{.id = id, .linear = Vec3{}});
  }

  Vec3 facing_{0, 0, -1};
  std::uint64_t next_kick_ = 0;
  std::uint32_t drops_ = 0;
};

}  // namespace crates
