#include "ecs/world_undo.hpp"

#include <utility>

namespace plinth::ecs::detail {
namespace {

/// Past this many bytes of commands, a new snapshot is cheaper than applying the log again.
constexpr std::size_t most_logged_bytes = std::size_t{16} << 20U;

}  // namespace

void WorldUndo::mark() {
  if (mark_) return;
  if (logged_bytes_ > most_logged_bytes) forget();
  if (!start_) start_ = world_.save();
  mark_ = batches_.size();
}

void WorldUndo::return_to_mark() {
  if (!mark_) return;
  batches_.resize(*mark_);
  // The restore calls `restored`, which clears the log and the snapshot, so they are taken out first.
  const std::vector<std::vector<std::byte>> batches = std::move(batches_);
  const Snapshot start = *start_;
  world_.restore(start);
  for (const std::vector<std::byte>& batch : batches) world_.apply(batch);
}

void WorldUndo::applied(const World& /*world*/, std::span<const std::byte> commands) {
  if (!start_) return;
  logged_bytes_ += commands.size();
  if (logged_bytes_ > most_logged_bytes && !mark_) return forget();
  batches_.emplace_back(commands.begin(), commands.end());
}

void WorldUndo::forget() {
  start_.reset();
  batches_.clear();
  logged_bytes_ = 0;
  mark_.reset();
}

}  // namespace plinth::ecs::detail
