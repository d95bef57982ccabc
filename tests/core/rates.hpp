// Runs a suite at each step rate that games use.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "support/stage.hpp"

namespace plinth::test {

struct AtEachRate : testing::TestWithParam<int>, Stage {
  AtEachRate() : Stage({.hz = real(GetParam()), .max_bodies = 1024}) {}

  const float hz = real(GetParam());
};

inline const auto rates = testing::Values(30, 60, 144);

/// What the character suites ask of a path.
struct Walker : AtEachRate {
  /// Adds the hero and lets it find its feet.
  void spawn(AddCharacter character = {}) {
    character.id = hero;
    add_character(character);
    run(0.2F);
  }
  Path walk(Vec3 wanted, float seconds) {
    send(MoveCharacter{hero, wanted});
    return follow(hero, seconds);
  }
  /// Replaces the hero, for the next case of a loop.
  void respawn(const AddCharacter& character = {}) {
    if (world.contains(hero)) send(RemoveBody{hero});
    spawn(character);
  }
  [[nodiscard]] float feet(BodyId id = hero) const {
    return position(id).y - character(id).half_height - character(id).radius;
  }
  [[nodiscard]] float seconds_off_ground(const Path& path) const {
    return static_cast<float>(
               std::ranges::count_if(path, [](const BodyRow& at) { return at.ground() != Ground::ground; })) /
           hz;
  }
  /// Horizontal, from the positions.
  [[nodiscard]] float top_speed(const Path& path) const {
    float top = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
      top = std::max(top, hz * flat_length(path[i].position - path[i - 1].position));
    return top;
  }
  static float highest_feet(const Path& path) {
    return std::ranges::max(path, {}, [](const BodyRow& at) { return at.position.y; }).position.y - 0.9F;
  }
  /// Metres covered, there and back included.
  static float travel(const Path& path) {
    float total = 0;
    for (std::size_t i = 1; i < path.size(); ++i) total += distance(path[i].position, path[i - 1].position);
    return total;
  }
  static Vec3 towards(float angle_degrees, float speed) {
    return Vec3{portable::cos(radians(angle_degrees)), 0, portable::sin(radians(angle_degrees))} * speed;
  }
};

}  // namespace plinth::test
