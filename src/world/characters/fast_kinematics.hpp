#pragma once

#include "world/characters/walker.hpp"

namespace plinth::detail {

/// Kinematic bodies so fast that they could cross a character between two steps.
class FastKinematics {
 public:
  FastKinematics(Bodies& bodies, const PairRules& rules) : bodies_(bodies), rules_(rules) {}

  /// `least` is the travel, in m, below which a body cannot pass any character's centre.
  void before_solver(float seconds, float least);
  /// Gives each plan the body that went farthest past its character. Both spans are ascending by id.
  void after_solver(std::span<Character* const> characters, std::span<StepPlan> plans) const;

 private:
  /// A fast body as the step began.
  struct Start {
    Slot slot;
    Pose pose;
    Bounds bounds;
  };

  Bodies& bodies_;
  const PairRules& rules_;
  Array<Start> starts_;
};

}  // namespace plinth::detail
