// What stands behind the C ABI's opaque pointers.
#pragma once

#include <mutex>

#include "capi/guard.hpp"
#include "plinth/debug_lines.hpp"
#include "plinth/recording.hpp"

// NOLINTBEGIN(readability-identifier-naming): the C header names these.

struct plinth_pool {
  std::shared_ptr<plinth::Executor> executor;
};

struct plinth_queries {
  /// Null for a rewound view.
  const plinth_world* live = nullptr;
  std::optional<plinth::Rewound> past{};
  /// The world's count of changes, and what it was when `past` was made.
  std::shared_ptr<const std::uint64_t> changes{};
  std::uint64_t changes_then = 0;
};

struct plinth_world {
  /// One of the two is set.
  std::optional<plinth::World> own{};
  const plinth::Replay* replay = nullptr;

  plinth_queries queries{.live = this};
  std::shared_ptr<std::uint64_t> changes = std::make_shared<std::uint64_t>(0);
  std::vector<plinth_refusal> refusals{};
  /// The strings that `refusals` point into.
  std::vector<std::array<std::string, 4>> refusal_text{};
  std::string warning{};
  std::optional<plinth::DebugLines> lines{};
  std::vector<std::byte> recorded{}, taken{};
  std::unique_ptr<plinth::Recorder> recorder{};

  ~plinth_world() { ++*changes; }

  [[nodiscard]] const plinth::World& read() const { return own ? *own : replay->world(); }
  [[nodiscard]] plinth::World& owned() {
    if (!own) throw plinth::capi::Failure(PLINTH_WRONG_STATE, "world: belongs to a replay, which alone may change it");
    return *own;
  }
  [[nodiscard]] plinth::World& change() {
    plinth::World& world = owned();
    ++*changes;
    return world;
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

// NOLINTEND(readability-identifier-naming)

namespace plinth::capi {

/// The pool's threads, or new ones for a null pool.
std::shared_ptr<Executor> executor_of(const plinth_pool* pool, std::uint32_t threads = 0);

void give_settings(const WorldSettings& settings, plinth_world_settings* out, std::size_t size);

}  // namespace plinth::capi
