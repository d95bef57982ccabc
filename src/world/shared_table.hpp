#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "world/platform/memory.hpp"

namespace plinth::detail {

/// A copy-on-write array. Copies share every page that neither has written since, so the cost of a snapshot is in
/// proportion to what changed. Entries that were never written read as `T{}`.
template <class T>
class SharedTable {
 public:
  const T& operator[](std::size_t index) const {
    const Page* page = page_at(index / page_size);
    return page != nullptr ? (*page)[index % page_size] : blank;
  }

  /// The reference lasts until this table is next copied.
  T& edit(std::size_t index) {
    const std::size_t page = index / page_size;
    if (page / directory_size >= directories_.size()) directories_.resize(page / directory_size + 1);
    return make_unshared(make_unshared(directories_[page / directory_size])[page % directory_size])[index % page_size];
  }

  /// Calls `visit(index)`, ascending, for every entry that the two tables do not share.
  template <class Visit>
  void for_each_unshared(const SharedTable& other, Visit visit) const {
    for (std::size_t directory = 0; directory < std::max(directories_.size(), other.directories_.size()); ++directory) {
      if (directory_at(directory) == other.directory_at(directory)) continue;
      for (std::size_t page = directory * directory_size; page < (directory + 1) * directory_size; ++page) {
        if (page_at(page) == other.page_at(page)) continue;
        for (std::size_t i = 0; i < page_size; ++i) visit(page * page_size + i);
      }
    }
  }

  /// The bytes that this table holds and does not share with `other`.
  [[nodiscard]] std::size_t memory_beyond(const SharedTable& other) const {
    std::size_t bytes = directories_.size() * sizeof(directories_[0]);
    for (std::size_t directory = 0; directory < directories_.size(); ++directory) {
      if (directory_at(directory) == nullptr || directory_at(directory) == other.directory_at(directory)) continue;
      bytes += sizeof(Directory);
      for (std::size_t page = directory * directory_size; page < (directory + 1) * directory_size; ++page) {
        if (page_at(page) != nullptr && page_at(page) != other.page_at(page)) bytes += sizeof(Page);
      }
    }
    return bytes;
  }

 private:
  /// Entries in a page, and pages in a directory. With two levels, a copy takes one pointer for every 512 entries.
  static constexpr std::size_t page_size = 16;
  static constexpr std::size_t directory_size = 32;
  using Page = std::array<T, page_size>;
  using Directory = std::array<std::shared_ptr<Page>, directory_size>;

  template <class Node>
  static Node& make_unshared(std::shared_ptr<Node>& node) {
    if (!node) {
      node = new_shared<Node>();
    } else if (node.use_count() > 1) {
      node = new_shared<Node>(*node);
    }
    return *node;
  }
  [[nodiscard]] const Directory* directory_at(std::size_t directory) const {
    return directory < directories_.size() ? directories_[directory].get() : nullptr;
  }
  [[nodiscard]] const Page* page_at(std::size_t page) const {
    const Directory* directory = directory_at(page / directory_size);
    return directory != nullptr ? (*directory)[page % directory_size].get() : nullptr;
  }

  static inline const T blank{};
  Array<std::shared_ptr<Directory>> directories_;
};

}  // namespace plinth::detail
