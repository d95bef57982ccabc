#include "plinth/runner.hpp"

#include <algorithm>

#include "plinth/math.hpp"
#include "protocol/problem.hpp"

namespace plinth {

Runner::Runner(World& world, FrameHooks hooks, int max_catch_up)
    : world_(&world), hooks_(std::move(hooks)), max_catch_up_(max_catch_up) {
  if (max_catch_up < 1) throw Error("runner.max_catch_up: must be above 0, got " + std::to_string(max_catch_up));
}

int Runner::advance(double seconds) {
  if (!std::isfinite(seconds) || seconds < 0) {
    throw Error("runner.seconds: must be a finite time of 0 or more, got " + detail::to_text(seconds));
  }
  // A frame of exactly one step, once rounded, must still be one step.
  constexpr double rounding = 1e-6;
  owed_steps_ += seconds * world_->settings().hz;
  const double due = std::floor(owed_steps_ + rounding);
  owed_steps_ = std::isfinite(due) ? owed_steps_ - due : 0;
  const int steps = static_cast<int>(std::min<double>(due, max_catch_up_));
  for (int i = 0; i < steps; ++i) step();
  return steps;
}

void Runner::step() {
  commands_.clear();
  if (hooks_.tick) hooks_.tick(*world_, commands_);
  if (!commands_.empty()) {
    for (const Refusal& refusal : world_->apply(commands_)) {
      if (hooks_.refused) hooks_.refused(refusal);
    }
  }
  const StepReport report = world_->step();
  if (hooks_.stepped) hooks_.stepped(*world_, report);
}

float Runner::alpha() const { return std::clamp(static_cast<float>(owed_steps_), 0.0F, 1.0F); }

Pose Runner::interpolated(const BodyRow& row) const {
  const Pose before = world_->previous_pose(row);
  return {lerp(before.position, row.position, alpha()), nlerp(before.rotation, row.rotation, alpha())};
}

}  // namespace plinth
