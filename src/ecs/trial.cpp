// An edit that is taken whole or not at all.
#include <algorithm>

#include "ecs/bridge.hpp"

namespace plinth::ecs::detail {

void State::transact(Transaction step) {
  tree.transact(step);
  bodies.transact(step);
  joints.transact(step);
  if (step != Transaction::roll_back) return;
  // These two keep no history, since they follow from the rest.
  motors.clear();
  for (const JointLink& link : joints.values()) {
    if (link.joint.max_motor_force > 0) motors.insert(link.joint.id);
  }
  waiting.clear();
  for (NodeIndex index = 0; index < tree.nodes().size(); ++index) {
    for (const NodeIndex awaited : tree[index].awaited) waiting.emplace(awaited, index);
  }
}

const Problem* Bridge::trial_failure() const {
  if (!trial_) return nullptr;
  const auto recent = std::span(state.problems).subspan(trial_->known_problems);
  const auto found = std::ranges::find(recent, false, &Problem::warning);
  return found == recent.end() ? nullptr : &*found;
}

std::optional<Problem> Bridge::try_edit(const std::function<void()>& edit, const std::function<void()>& undo) {
  sync();
  if (!world_undo_) world_undo_.emplace(world);
  state.transact(Transaction::begin);
  try {
    edit();
    trial_ = Trial{state.problems.size()};
    sync();
  } catch (...) {
    trial_.reset();
    world_undo_->drop_mark();
    state.transact(Transaction::commit);
    throw;
  }
  const Problem* found = trial_failure();
  std::optional<Problem> failure = found != nullptr ? std::optional(*found) : std::nullopt;
  const Trial trial = *std::exchange(trial_, {});
  state.transact(failure ? Transaction::roll_back : Transaction::commit);
  if (!failure) {
    world_undo_->drop_mark();
    return {};
  }

  state.problems.resize(trial.known_problems);
  world_undo_->return_to_mark();
  for (const auto& [entity, transform] : trial.dynamic_children) transforms_.get(entity) = transform;
  ignores_signals = true;
  undo();
  ignores_signals = false;
  return failure;
}

}  // namespace plinth::ecs::detail
