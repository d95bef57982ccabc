// The whole state of a world at one moment.
#pragma once

#include <memory>
#include <span>

#include "plinth/commands/world.hpp"
#include "plinth/queries.hpp"

namespace plinth {

class SnapshotBase;
namespace detail {
struct SavedState;
}

/// Immutable and cheap to copy. Snapshots of one world share whatever did not change between them.
class Snapshot {
 public:
  /// Throws `Error`, with the cause, for bytes that are damaged, cut or of a newer format.
  [[nodiscard]] static Snapshot from_bytes(std::span<const std::byte> bytes);
  /// Self-contained: it restores in another process and on another platform.
  [[nodiscard]] std::vector<std::byte> to_bytes() const;
  /// Leaves out what the base has, and packs the rest. See plinth/streaming.hpp.
  [[nodiscard]] std::vector<std::byte> to_bytes(const SnapshotBase& base) const;
  /// Also throws `Error` for bytes that were written against another base. Self-contained ones are read too.
  [[nodiscard]] static Snapshot from_bytes(std::span<const std::byte> bytes, const SnapshotBase& base);

  [[nodiscard]] std::uint64_t step_count() const;
  /// What to make a world with, to restore this into it.
  [[nodiscard]] WorldSettings settings() const;
  /// False when it was saved under another `simulation_id`. It restores whole, but exact replay is not promised.
  [[nodiscard]] bool exact() const;
  /// Bytes of memory that it holds and `other` does not share.
  [[nodiscard]] std::size_t memory_beyond(const Snapshot& other) const;

 private:
  friend class SnapshotBase;
  friend class World;
  explicit Snapshot(std::shared_ptr<const detail::SavedState> state) : state_(std::move(state)) {}
  std::shared_ptr<const detail::SavedState> state_;
  /// The world that saved it, and when: see `World::moment_`.
  std::shared_ptr<const std::uint64_t> origin_;
  std::uint64_t moment_ = 0;
};

/// Queries against the poses in a snapshot. It borrows from its world: once that changes, they throw `Error`.
class Rewound : public Queries {
 public:
  /// Whether the world has changed since it was rewound.
  [[nodiscard]] bool stale() const;

 private:
  friend class World;
  explicit Rewound(std::shared_ptr<const detail::QueryScene> scene) : past_(std::move(scene)) {
    answer_from(past_.get());
  }
  std::shared_ptr<const detail::QueryScene> past_;
};

}  // namespace plinth
