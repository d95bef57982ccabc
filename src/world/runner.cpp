#include "plinth/runner.hpp"

#include <algorithm>

#include "plinth/math.hpp"
#include "protocol/problem.hpp"
#include "world/step_clock.hpp"

namespace plinth {

void detail::check_max_catch_up(int max_catch_up) {
  if (max_catch_up < 1) throw Error("runner.max_catch_up: must be above 0, got " + std::to_string(max_catch_up));
}

int detail::due_steps(double& owed_steps, double seconds, const World& world, int max_catch_up) {
  if (!std::isfinite(seconds) || seconds < 0) {
    throw Error("runner.seconds: must be a finite time of 0 or more, got " + to_text(seconds));
  }
  // In steps. A frame of exactly one step, once rounded, must still be one step.
  constexpr double rounding = 1e-6;
  owed_steps += seconds * world.settings().hz;
  const double due = std::floor(owed_steps + rounding);
  owed_steps = std::isfinite(due) ? owed_steps - due : 0;
  return static_cast<int>(std::min<double>(due, max_catch_up));
}

float detail::alpha_of(double owed_steps) { return std::clamp(static_cast<float>(owed_steps), 0.0F, 1.0F); }

Pose detail::interpolated_pose(const World& world, const BodyRow& row, float alpha) {
  const Pose before = world.previous_pose(row);
  return {lerp(before.position, row.position, alpha), nlerp(before.rotation, row.rotation, alpha)};
}

Runner::Runner(World& world, FrameHooks hooks, int max_catch_up)
    : world_(&world), hooks_(std::move(hooks)), max_catch_up_(max_catch_up) {
  detail::check_max_catch_up(max_catch_up);
}

int Runner::advance(double seconds) {
  const int steps = detail::due_steps(owed_steps_, seconds, *world_, max_catch_up_);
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

float Runner::alpha() const { return detail::alpha_of(owed_steps_); }

Pose Runner::interpolated(const BodyRow& row) const { return detail::interpolated_pose(*world_, row, alpha()); }

}  // namespace plinth
