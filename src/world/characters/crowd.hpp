#pragma once

#include <span>
#include <vector>

#include "world/characters/walker.hpp"

namespace plinth::detail {

/// Finds who could meet whom, and deals the characters into turns so that no two in one turn could.
/// Within a turn they can then move at once, and on any threads, with the same result.
///
/// Where many are piled on one spot, the first few stand for them all. The rest are buried: they have neighbours but
/// are nobody's, so the work grows with the pile and not with its square.
class Crowd {
 public:
  /// There is one plan for each character.
  void arrange(std::span<Character* const> characters, std::span<const Plan> plans);

  [[nodiscard]] std::size_t turn_count() const { return turn_starts_.size() - 1; }
  [[nodiscard]] std::span<const std::uint32_t> turn(std::size_t index) const {
    return slice(by_turn_, turn_starts_, index);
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

  static std::span<const std::uint32_t> slice(const std::vector<std::uint32_t>& items,
                                              const std::vector<std::uint32_t>& starts, std::size_t index) {
    return std::span(items).subspan(starts[index], starts[index + 1] - starts[index]);
  }
  void find_neighbours(std::span<Character* const> characters, std::span<const Plan> plans);
  void deal_turns(std::size_t count);

  /// A hash grid, as a chain of characters in each bucket. The buried are in no chain.
  std::vector<std::uint32_t> first_in_bucket_, next_in_bucket_;
  std::vector<Cell> cells_;
  std::vector<bool> buried_;
  std::vector<std::uint32_t> neighbours_, neighbour_starts_;
  std::vector<std::uint32_t> turn_of_, taken_by_;
  std::vector<std::uint32_t> by_turn_, turn_starts_{0};
};

}  // namespace plinth::detail
