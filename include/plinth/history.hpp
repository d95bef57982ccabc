// The last few steps of a world, for rollback and for lag compensation.
#pragma once

#include <deque>

#include "plinth/world.hpp"

namespace plinth {

class History {
 public:
  /// Keeps `capacity` steps, at least 1.
  explicit History(std::size_t capacity);

  /// Keeps the world's present step, in place of any held step that is not earlier.
  void save(const World& world);
  /// Takes the world back to a held step and forgets the later ones. Throws `Error` for a step that is not held.
  void restore(World& world, std::uint64_t step);
  /// For `World::rewind`. Throws `Error` for a step that is not held.
  [[nodiscard]] const Snapshot& at(std::uint64_t step) const;

  [[nodiscard]] bool contains(std::uint64_t step) const;
  /// Oldest first.
  [[nodiscard]] const std::deque<Snapshot>& snapshots() const { return snapshots_; }

 private:
  std::size_t capacity_;
  std::deque<Snapshot> snapshots_;
};

}  // namespace plinth
