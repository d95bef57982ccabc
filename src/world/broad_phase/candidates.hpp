#pragma once

#include "plinth/executor.hpp"
#include "world/bodies/bodies.hpp"

namespace plinth::detail {

/// The pairs of bodies that could collide and whose fat bounds overlap, with at least one of the two awake. A body is
/// looked up again only when its fat bounds change. The list is a cache, and which extra pairs it holds besides those
/// that can touch depends on history, so no result may depend on those.
class Candidates {
 public:
  /// The slot of the pair's `body` in the high half, and that of its `base` in the low.
  using Key = std::uint64_t;
  static Slot body_of(Key key) { return static_cast<Slot>(key >> 32U); }
  static Slot base_of(Key key) { return static_cast<Slot>(key); }

  Candidates(Bodies& bodies, std::size_t worker_count) : bodies_(bodies), found_(worker_count) {}

  /// Looks up the bodies that the broad phase has refitted. It gives up, and returns false, past `most` pairs.
  bool update(Executor& executor, std::size_t most);
  /// Finds the pairs of a body that has woken since `update`. They wait in `added`, unsorted, until `merge_added` moves
  /// them to `all`.
  void add_woken(Slot slot);
  [[nodiscard]] std::span<const Key> added() const { return added_; }
  void merge_added();

  /// Ascending.
  [[nodiscard]] std::span<const Key> all() const { return keys_; }

 private:
  struct alignas(64) Found {
    Array<Key> keys;
  };

  /// With `once`, a pair of two refitted bodies is left to the lower slot's search.
  void search(Slot slot, bool once, Array<Key>& into) const;
  void sort_added();

  Bodies& bodies_;
  Array<Key> keys_, added_, scratch_;
  Array<Found> found_;
};

}  // namespace plinth::detail
