#pragma once

#include "world/characters/walker.hpp"

namespace plinth::detail {

/// Kinematic bodies so fast that they could cross a character between two steps.
class Rams {
 public:
  explicit Rams(Bodies& bodies) : bodies_(bodies) {}

  /// `least` is the travel, in m, below which a body cannot pass any character's centre.
  void before_solver(float seconds, float least);
  /// Gives each plan the ram that went farthest past its character. Both spans are ascending by id.
  void after_solver(std::span<Character* const> characters, std::span<Plan> plans) const;

 private:
  struct Ram {
    Slot slot;
    Pose pose;
    Bounds bounds;
  };

  Bodies& bodies_;
  std::vector<Ram> rams_;
};

}  // namespace plinth::detail
