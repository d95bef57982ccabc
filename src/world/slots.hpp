#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "world/platform/memory.hpp"

namespace plinth::detail {

/// A body's index in the world's arrays; a removed body's slot is used again. Constraints are solved in order of slot,
/// so snapshots keep each body's slot.
using Slot = std::uint32_t;
inline constexpr Slot no_slot = ~Slot{0};

/// A list of slots that holds each at most once.
class SlotSet {
 public:
  void insert(Slot slot) {
    if (slot >= member_.size()) member_.resize(2 * std::size_t{slot} + 1);
    if (std::exchange(member_[slot], 1) == 0) slots_.push_back(slot);
  }
  [[nodiscard]] bool contains(Slot slot) const { return slot < member_.size() && member_[slot] != 0; }
  [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
  void reserve(std::size_t count) {
    if (count > member_.size()) member_.resize(2 * count);
    if (count > slots_.capacity()) slots_.reserve(2 * count);
  }
  void sort() { std::ranges::sort(slots_); }
  void clear() {
    for (const Slot slot : slots_) member_[slot] = 0;
    slots_.clear();
  }

 private:
  Array<Slot> slots_;
  Array<std::uint8_t> member_;
};

/// Whether a list's capacity is below `count` plus a reserve for growth of a quarter and 16 items.
template <class T>
bool is_short_of_room(const Array<T>& items, std::size_t count) {
  return items.capacity() < count + count / 4 + 16;
}

/// Leaves spare room in a list whose length varies from step to step, so that steady steps allocate nothing.
template <class T>
void keep_room(Array<T>& items, std::size_t count) {
  if (is_short_of_room(items, count)) items.reserve(2 * count + 64);
}

/// Empties a list and leaves room as `keep_room` does. If it must grow, the old memory is freed first and nothing is
/// copied.
template <class T>
void clear_with_room(Array<T>& items, std::size_t count) {
  if (is_short_of_room(items, count)) items = Array<T>();
  items.clear();
  keep_room(items, count);
}

/// Resizes a scratch list. The items' values are unspecified afterwards.
template <class T>
void resize_scratch(Array<T>& items, std::size_t count) {
  if (is_short_of_room(items, count)) clear_with_room(items, count);
  items.resize(count);
}

}  // namespace plinth::detail
