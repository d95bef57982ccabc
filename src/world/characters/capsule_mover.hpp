#pragma once

#include "world/characters/surroundings.hpp"

namespace plinth::detail {

/// Something that holds a character up.
struct Footing {
  const Obstacle* obstacle = nullptr;
  Vec3 point{};
  /// Of the surface: straight up on the edge of a stair.
  Vec3 normal{};
  bool wedged = false;
  /// m walked up between steep faces to get here.
  float groove_climb = 0;
};

/// Where a move ended, and what it met.
struct MoveResult {
  Vec3 at{};
  std::optional<Footing> footing{};
  /// What it came down on without being held.
  std::optional<CapsuleContact> slope{};
  std::array<CapsuleContact, 3> walls{};
  std::size_t wall_count = 0;

  [[nodiscard]] std::span<const CapsuleContact> met() const { return {walls.data(), wall_count}; }
};

/// The moves that a character's step is made of. None of them changes anything, so several can be tried.
class CapsuleMover {
 public:
  CapsuleMover(const Surroundings& surroundings, const Character& character);

  /// One short horizontal move from a footing: up steps and slopes, along walls, and down to the ground again.
  [[nodiscard]] MoveResult walk(Vec3 from, const Footing& footing, Vec3 travel) const;
  /// A horizontal move along walls. It rides up walkable faces, and edges no higher than `climb`.
  [[nodiscard]] MoveResult slide(Vec3 from, Vec3 travel, float climb) const;
  /// Goes down by `depth`, sliding on steep faces, until something holds it. `heading` is where it is walking.
  /// An edge above `highest` does not hold it.
  [[nodiscard]] MoveResult fall(Vec3 from, float depth, Vec3 heading, bool was_standing, float highest = FLT_MAX) const;

  [[nodiscard]] bool walkable(Vec3 normal) const { return normal.y >= steepest_.cos - slope_tolerance; }
  /// m that a walk of `distance` may have to lift the capsule.
  [[nodiscard]] float lift_for(float distance) const;

 private:
  /// Of a normal's y, so that a ramp that is built at exactly `max_slope` is walkable despite rounding.
  static constexpr float slope_tolerance = 1e-4F;

  [[nodiscard]] MoveResult walk_lifted(Vec3 from, const Footing& footing, Vec3 travel, float lift) const;
  void come_down(MoveResult& result, Vec3 from, const Footing& before, Vec3 travel) const;
  [[nodiscard]] std::optional<Footing> footing_at(const CapsuleContact& contact, Vec3 at, Vec3 heading,
                                                  bool was_standing) const;
  [[nodiscard]] std::optional<DownwardHit> tread_behind(const CapsuleContact& contact) const;
  [[nodiscard]] float highest_step(const Footing& from, Vec3 travel) const;

  const Surroundings& surroundings_;
  const AddCharacter& settings_;
  float radius_;
  /// m from the centre to the bottom of the skin.
  float center_height_;
  portable::SinCos steepest_;
};

}  // namespace plinth::detail
