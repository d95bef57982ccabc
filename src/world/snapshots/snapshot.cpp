#include "plinth/snapshot.hpp"

#include "world/platform/float_mode.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth {
namespace {

template <class T>
std::size_t bytes_of(const detail::Array<T>& items) {
  return items.size() * sizeof(T);
}

/// A node of a standard map or set, beyond its value.
constexpr std::size_t node_overhead = 4 * sizeof(void*);

}  // namespace

Snapshot Snapshot::from_bytes(std::span<const std::byte> bytes) {
  const detail::StandardFloats floats;
  return Snapshot(detail::new_shared<detail::SavedState>(detail::decode_snapshot(bytes)));
}

std::vector<std::byte> Snapshot::to_bytes() const { return encode_snapshot(*state_); }

std::uint64_t Snapshot::step_count() const { return state_->step_count; }

WorldSettings Snapshot::settings() const { return state_->settings; }

bool Snapshot::exact() const { return state_->exact; }

std::size_t Snapshot::memory_beyond(const Snapshot& other) const {
  if (state_ == other.state_) return 0;
  const detail::SavedState& own = *state_;
  const detail::SavedState& theirs = *other.state_;
  const std::size_t names = own.shapes == theirs.shapes ? 0 : own.shapes->size();
  return sizeof own + own.bodies.records.memory_beyond(theirs.bodies.records) +
         own.bodies.motions.memory_beyond(theirs.bodies.motions) +
         own.open_pairs.parked.memory_beyond(theirs.open_pairs.parked) +
         names * (node_overhead + sizeof(detail::Shapes::Table::value_type)) +
         own.kinematic_targets.attachments.size() * (node_overhead + 2 * sizeof(BodyId)) +
         bytes_of(own.kinematic_targets.moves) + bytes_of(own.characters) + bytes_of(own.pushes) +
         bytes_of(own.joints) + bytes_of(own.open_pairs.open) + bytes_of(own.open_pairs.unparked) +
         bytes_of(own.open_pairs.retired) + bytes_of(own.events.events) + bytes_of(own.events.surfaces) +
         bytes_of(own.contacts.active.pairs) + bytes_of(own.contacts.active.manifolds) +
         own.contacts.resting.memory_beyond(theirs.contacts.resting);
}

}  // namespace plinth
