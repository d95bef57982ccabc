#pragma once

#include <span>

#include "world/characters/walker.hpp"

namespace plinth::detail {

/// Finds who could meet whom, and sorts the characters into batches so that no two in one batch could.
/// Within a batch they can then move at once, and on any threads, with the same result.
///
/// Where many are piled on one spot, only the first few block others. The rest are covered: they have neighbours
/// but are nobody's, so the work grows with the pile and not with its square.
class Crowd {
 public:
  /// There is one plan for each character.
  void arrange(std::span<Character* const> characters, std::span<const StepPlan> plans);

  [[nodiscard]] std::size_t batch_count() const { return batch_starts_.size() - 1; }
  [[nodiscard]] std::span<const std::uint32_t> batch(std::size_t index) const {
    return slice(by_batch_, batch_starts_, index);
  }
  /// Ascending.
  [[nodiscard]] std::span<const std::uint32_t> neighbours(std::size_t index) const {
    return slice(neighbours_, neighbour_starts_, index);
  }

 private:
  struct Cell {
    std::int64_t x = 0, z = 0;
    friend bool operator==(const Cell&, const Cell&) = default;
  };

  static std::span<const std::uint32_t> slice(const Array<std::uint32_t>& items, const Array<std::uint32_t>& starts,
                                              std::size_t index) {
    return std::span(items).subspan(starts[index], starts[index + 1] - starts[index]);
  }
  void find_neighbours(std::span<Character* const> characters, std::span<const StepPlan> plans);
  void assign_batches(std::size_t count);

  /// A hash grid, as a chain of characters in each bucket. The covered are in no chain.
  Array<std::uint32_t> first_in_bucket_, next_in_bucket_;
  Array<Cell> cells_;
  Array<bool> covered_;
  Array<std::uint32_t> neighbours_, neighbour_starts_;
  Array<std::uint32_t> batch_of_, taken_by_;
  Array<std::uint32_t> by_batch_, batch_starts_{0};
};

}  // namespace plinth::detail
