#include "plinth/history.hpp"

#include <algorithm>

namespace plinth {

History::History(std::size_t capacity) : capacity_(capacity) {
  if (capacity == 0) throw Error("history.capacity: must be above 0, got 0");
}

void History::save(const World& world) {
  Snapshot snapshot = world.save();
  while (!snapshots_.empty() && snapshots_.back().step_count() >= snapshot.step_count()) snapshots_.pop_back();
  if (snapshots_.size() == capacity_) snapshots_.pop_front();
  snapshots_.push_back(std::move(snapshot));
}

void History::restore(World& world, std::uint64_t step) {
  world.restore(at(step));
  while (snapshots_.back().step_count() > step) snapshots_.pop_back();
}

const Snapshot& History::at(std::uint64_t step) const {
  if (contains(step)) return *std::ranges::lower_bound(snapshots_, step, {}, &Snapshot::step_count);
  const std::string held = snapshots_.empty() ? "it is empty"
                                              : "it runs from " + std::to_string(snapshots_.front().step_count()) +
                                                    " to " + std::to_string(snapshots_.back().step_count());
  throw Error("history: step " + std::to_string(step) + " is not held; " + held);
}

bool History::contains(std::uint64_t step) const {
  return std::ranges::binary_search(snapshots_, step, {}, &Snapshot::step_count);
}

}  // namespace plinth
