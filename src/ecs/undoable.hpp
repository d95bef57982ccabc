// A vector whose changes can be taken back, at a cost that follows what was touched and not its size.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace plinth::ecs::detail {

/// From `begin`, old values are kept. `commit` drops them, and `roll_back` puts them back.
enum class Transaction : std::uint8_t { begin, commit, roll_back };

template <class T>
class Undoable {
 public:
  T& operator[](std::size_t index) {
    if (index < original_size_) originals_.try_emplace(index, items_[index]);
    return items_[index];
  }
  const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] std::span<const T> items() const { return items_; }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] bool empty() const { return items_.empty(); }

  void push(T item) { items_.push_back(std::move(item)); }
  T pop() {
    T item = std::move((*this)[size() - 1]);
    items_.pop_back();
    return item;
  }

  void transact(Transaction step) {
    if (step == Transaction::roll_back) {
      items_.resize(original_size_);
      for (auto& [index, item] : originals_) items_[index] = std::move(item);
    }
    originals_.clear();
    original_size_ = step == Transaction::begin ? size() : 0;
  }

 private:
  std::vector<T> items_;
  /// The size at `begin`, and what the items below it were before their first change.
  std::size_t original_size_ = 0;
  std::map<std::size_t, T> originals_;
};

}  // namespace plinth::ecs::detail
