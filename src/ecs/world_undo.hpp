// Takes a world back to a mark. Between two steps, all marks share one snapshot and a log of the commands since.
#pragma once

#include "plinth/world.hpp"

namespace plinth::ecs::detail {

class WorldUndo final : WorldObserver {
 public:
  explicit WorldUndo(World& world) : world_(world) { world_.add_observer(*this); }
  WorldUndo(const WorldUndo&) = delete;
  WorldUndo& operator=(const WorldUndo&) = delete;
  ~WorldUndo() override { world_.remove_observer(*this); }

  /// Does nothing while there is a mark.
  void mark();
  void drop_mark() { mark_.reset(); }
  /// Does nothing without a mark. The world must not have stepped since.
  void return_to_mark();

 private:
  void applied(const World& /*world*/, std::span<const std::byte> commands) override;
  void stepped(const World& /*world*/) override { forget(); }
  void restored(const World& /*world*/) override { forget(); }
  void forget();

  World& world_;
  std::optional<Snapshot> start_;
  std::vector<std::vector<std::byte>> batches_;
  std::size_t logged_bytes_ = 0;
  /// The number of batches that were logged before the mark.
  std::optional<std::size_t> mark_;
};

}  // namespace plinth::ecs::detail
