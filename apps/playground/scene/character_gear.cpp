#include "scene/character_gear.hpp"

#include <utility>

#include "plinth/math.hpp"

namespace plinth::playground {
namespace {

const Pose* drawn_pose(const World& world, std::span<const Pose> poses, BodyId id) {
  const BodyRow* row = world.row(id);
  return row != nullptr ? &poses[static_cast<std::size_t>(row - world.bodies().data())] : nullptr;
}

}  // namespace

CharacterGear::CharacterGear() {
  const Quat along_x = axis_angle({0, 0, 1}, pi / 2);
  const Quat along_z = axis_angle({1, 0, 0}, pi / 2);
  const Hull blade{{{0, 0, -0.5F},
                    {0.05F, 0, -0.36F},
                    {-0.05F, 0, -0.36F},
                    {0, 0.018F, -0.36F},
                    {0, -0.018F, -0.36F},
                    {0.05F, 0, 0.28F},
                    {-0.05F, 0, 0.28F},
                    {0, 0.018F, 0.28F},
                    {0, -0.018F, 0.28F}}};
  visor_ = compound_shape(1, {{Capsule{0.085F, 0.11F}, {{}, along_x}}});
  blade_ = compound_shape(2, {{blade, {}}});
  hilt_ = compound_shape(3, {{Capsule{0.028F, 0.11F}, {{0, 0, 0.29F}, along_x}},
                             {Capsule{0.024F, 0.08F}, {{0, 0, 0.39F}, along_z}},
                             {Sphere{0.04F}, {{0, 0, 0.5F}}}});
}

void CharacterGear::update(const Session& session, std::span<const Pose> poses) {
  drawing_.batches.clear();
  drawing_.instances.clear();
  add_visors(session, poses);
  if (session.timeline().gameplay() != nullptr) add_swords(session, poses);
}

void CharacterGear::add_visors(const Session& session, std::span<const Pose> poses) {
  const gameplay::Gameplay* gameplay = session.timeline().gameplay();
  for (const CharacterRow& character : session.world().characters()) {
    // m. The visor would not fit on a thinner capsule.
    constexpr float least_radius = 0.2F;
    // m/s. The velocity of a slower character is too unsteady to give a heading.
    constexpr float least_speed = 0.1F;
    if (character.radius < least_radius) continue;
    Pose pose = *drawn_pose(session.world(), poses, character.id());
    if (pose.rotation == Quat{} && (gameplay == nullptr || !is_steered(*gameplay, character.id()))) {
      Quat& heading = headings_[character.id()];
      const auto [x, y, z] = character.velocity;
      if (x * x + z * z > least_speed * least_speed)
        heading = nlerp(heading, axis_angle({0, 1, 0}, std::atan2(-x, -z)), 0.3F);
      pose.rotation = heading;
    }
    drawing_.add(visor_, pose * Pose{{0, character.half_height, 0.065F - character.radius}}, {28, 34, 48});
  }
}

void CharacterGear::add_swords(const Session& session, std::span<const Pose> poses) {
  const std::uint64_t tick = session.timeline().tick();
  if (tick_ != tick) {
    weapons_before_ = std::exchange(weapons_, weapons(*session.timeline().gameplay()));
    if (tick_ != tick - 1 || weapons_before_.size() != weapons_.size()) weapons_before_ = weapons_;
    tick_ = tick;
  }
  for (const auto& [shape, color] : {std::pair{blade_, Color{235, 240, 248}}, std::pair{hilt_, Color{222, 170, 60}}}) {
    for (std::size_t i = 0; i < weapons_.size(); ++i) {
      const Pose* bearer = drawn_pose(session.world(), poses, weapons_[i].bearer);
      if (bearer == nullptr) continue;
      const Pose& from = weapons_before_[i].pose;
      const Pose& to = weapons_[i].pose;
      const float alpha = session.alpha();
      drawing_.add(shape,
                   *bearer * Pose{lerp(from.position, to.position, alpha), nlerp(from.rotation, to.rotation, alpha)},
                   color);
    }
  }
}

}  // namespace plinth::playground
