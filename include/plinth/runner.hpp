// Runs a world at its fixed rate from frames of any length.
#pragma once

#include <functional>

#include "plinth/world.hpp"

namespace plinth {

/// The game's side of a step. Each is optional.
struct FrameHooks {
  /// Reads the last step's rows and events, and pushes commands that this step simulates.
  std::function<void(const World& world, Commands& commands)> tick{};
  std::function<void(const Refusal& refusal)> refused{};
  /// Once after each step.
  std::function<void(const World& world, const StepReport& report)> stepped{};
};

class Runner {
 public:
  /// `world` must outlive the runner. Time beyond `max_catch_up` steps in one frame is dropped.
  explicit Runner(World& world, FrameHooks hooks = {}, int max_catch_up = 5);

  /// Takes the steps that are due after a frame of `seconds`, and returns how many.
  int advance(double seconds);
  /// Takes one step now.
  void step();

  /// How far the clock is from the last step to the next, 0 to 1.
  [[nodiscard]] float alpha() const;
  /// Where to draw one of the world's rows: `alpha` of the way from its previous pose. A teleport does not smear.
  [[nodiscard]] Pose interpolated(const BodyRow& row) const;

 private:
  World* world_;
  FrameHooks hooks_;
  int max_catch_up_;
  double owed_steps_ = 0;
  Commands commands_;
};

}  // namespace plinth
