// What stands behind the C ABI's opaque pointers.
#pragma once

#include <mutex>

#include "capi/sized.hpp"
#include "plinth/debug_lines.hpp"
#include "plinth/ragdoll.hpp"
#include "plinth/recording.hpp"
#include "plinth/streaming.hpp"

// NOLINTBEGIN(readability-identifier-naming): the C header names these.

struct plinth_pool {
  std::shared_ptr<plinth::Executor> executor;
};

struct plinth_queries {
  /// Null for a rewound view.
  const plinth_world* live = nullptr;
  std::optional<plinth::Rewound> past{};
  /// Expires with the world that `past` borrows from.
  std::weak_ptr<const void> world_lifetime{};
};

struct plinth_world {
  /// One of the two is set. Entities share the world, so that the handles may be destroyed in any order.
  std::shared_ptr<plinth::World> own{};
  const plinth::Replay* replay = nullptr;

  plinth_queries queries{.live = this};
  std::shared_ptr<const void> lifetime = std::make_shared<char>();
  std::vector<plinth_refusal> refusals{};
  /// The strings that `refusals` point into.
  std::vector<std::array<std::string, 4>> refusal_text{};
  std::string warning{};
  std::optional<plinth::DebugLines> lines{};
  std::vector<std::byte> recorded{}, taken{};
  std::unique_ptr<plinth::Recorder> recorder{};

  [[nodiscard]] const plinth::World& read() const { return own ? *own : replay->world(); }
  [[nodiscard]] plinth::World& owned() {
    if (!own) throw plinth::capi::Failure(PLINTH_WRONG_STATE, "world: belongs to a replay, which alone may change it");
    return *own;
  }
};

struct plinth_snapshot {
  plinth::Snapshot snapshot;
  mutable std::mutex bytes_lock{};
  mutable std::vector<std::byte> bytes{};
};

struct plinth_replay {
  plinth::Replay replay;
  std::string warnings{};
  plinth_world world{.replay = &replay};
};

struct plinth_level {
  plinth::PreparedLevel level;
  /// By `PLINTH_NAMES_` value. They point into `level`.
  std::array<std::vector<plinth_name>, PLINTH_NAMES_SURFACES + 1> names{};
  /// Of its import.
  std::vector<std::string> warnings{};
  mutable std::mutex cooked_lock{};
  mutable std::vector<std::byte> cooked{};
};

struct plinth_snapshot_base {
  plinth::SnapshotBase base;
  std::vector<std::byte> bytes{};
};

struct plinth_ragdoll {
  plinth::Ragdoll ragdoll;
  /// For each bone.
  std::vector<plinth::BodyId> bodies{};
};

// NOLINTEND(readability-identifier-naming)

namespace plinth::capi {

/// The pool's threads, or new ones for a null pool.
std::shared_ptr<Executor> executor_of(const plinth_pool* pool, std::uint32_t threads = 0);

/// A new handle, which the caller owns.
plinth_level* handle_of(PreparedLevel level);

// These two serve the generated functions of definitions.cpp.

/// `plinth_queries_ask`, for a query that finds at most one hit.
plinth_status ask_nearest(const plinth_queries* queries, plinth_query query, const void* input, std::size_t input_size,
                          const plinth_query_filter* filter, std::size_t filter_size, plinth_hit* hit) noexcept;
std::span<const std::byte> table_of(const World& world, plinth_table table);

}  // namespace plinth::capi
