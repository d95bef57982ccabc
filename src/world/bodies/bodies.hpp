#pragma once

#include <unordered_map>

#include "world/bodies/body_record.hpp"
#include "world/shared_table.hpp"
#include "world/solver/solver.hpp"

namespace plinth::detail {

/// A list of slots that holds each at most once.
class SlotSet {
 public:
  void insert(Slot slot) {
    if (slot >= member_.size()) member_.resize(2 * std::size_t{slot} + 1);
    if (!std::exchange(member_[slot], 1)) slots_.push_back(slot);
  }
  [[nodiscard]] bool contains(Slot slot) const { return slot < member_.size() && member_[slot] != 0; }
  [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
  void reserve(std::size_t count) {
    if (count > member_.size()) member_.resize(2 * count);
    if (count > slots_.capacity()) slots_.reserve(2 * count);
  }
  void clear() {
    for (const Slot slot : slots_) member_[slot] = 0;
    slots_.clear();
  }

 private:
  std::vector<Slot> slots_;
  std::vector<std::uint8_t> member_;
};

/// Keeps each body's record and Jolt's body for it in step. Callers have checked what they pass.
class Bodies {
 public:
  struct Saved {
    SharedTable<BodyRecord> records;
    SharedTable<Motion> motions;
    Slot slot_count = 0;
    /// The most recently freed slot, which Jolt finds fastest.
    Slot first_free = no_slot;
    /// The sum of the records' digests.
    std::uint64_t digest = 0;
  };

  explicit Bodies(Solver& solver) : solver_(solver) {}

  /// `no_slot` if there is none.
  [[nodiscard]] Slot find(BodyId id) const {
    const auto found = slots_.find(id.value);
    return found != slots_.end() ? found->second : no_slot;
  }
  /// Sets `slot`, or says that `field` names no body.
  Verdict find(BodyId id, std::string_view field, Slot& slot) const;
  [[nodiscard]] const BodyRecord& record(Slot slot) const { return state_.records[slot]; }
  [[nodiscard]] JPH::Body& body(Slot slot) const { return *bodies_[slot]; }
  [[nodiscard]] JPH::Body& body(JPH::BodyID id) const { return body(id.GetIndex()); }
  /// Null for a free slot.
  [[nodiscard]] const JPH::Body* body_if_any(Slot slot) const { return bodies_[slot]; }
  /// Whether any body reports, senses or has a surface or filter that Jolt cannot work out alone.
  [[nodiscard]] bool need_listener() const { return listened_ > 0; }
  [[nodiscard]] std::size_t count() const { return slots_.size(); }
  [[nodiscard]] Slot slot_count() const { return state_.slot_count; }
  [[nodiscard]] std::uint64_t digest() const { return state_.digest; }

  /// `step` is the world's step count.
  Slot add(BodyRecord record, const AddBody& start, std::uint64_t step);
  void remove(Slot slot);
  /// Keeps the pose and velocities. Jolt's body is a new one if `needs_new_body`.
  void change(Slot slot, BodyRecord record, std::uint64_t step);
  void set_enabled(Slot slot, bool enabled);
  /// For a short way, such as within a step.
  void teleport(Slot slot, const Pose& pose);
  /// For any distance.
  void jump(Slot slot, const Pose& pose);
  /// `add`, `change`, `set_enabled` and `jump` leave the broad phase behind, since each would unbalance it for the
  /// next. Only `wake_neighbours` may search it before this is called.
  void update_broad_phase();

  void wake(Slot slot);
  /// Wakes the sleepers that touch a body where it is now.
  void wake_neighbours(Slot slot);
  /// To be called after changing a Jolt body's motion directly.
  void touch(Slot slot);
  /// The same for a body that has a row, from a step.
  void touch_moving(Slot slot) { unsaved_.insert(slot); }
  /// The slots whose rows may be out of date; the rows empty it.
  [[nodiscard]] SlotSet& touched() { return touched_; }

  /// The present state, at a cost that follows what changed since the last call.
  const Saved& save();
  /// Calls `release(BodyId)` before it destroys a Jolt body.
  void restore(const Saved& saved, const std::function<void(BodyId)>& release);

 private:
  void renew_sequence(BodyRecord& record, Slot slot, std::uint64_t step) const;
  void update_digest(Slot slot);
  void destroy(Slot slot);

  Solver& solver_;
  Saved state_;
  std::vector<JPH::Body*> bodies_;
  std::unordered_map<std::uint32_t, Slot> slots_;
  SlotSet touched_;
  /// Slots whose entry in `state_.motions` is out of date.
  SlotSet unsaved_;
  /// Slots that are missing from the broad phase, or in the wrong place. They wake when that is put right.
  SlotSet misplaced_;
  std::vector<JPH::BodyID> jumped_;
  std::size_t listened_ = 0;
  std::vector<Slot> rebuilt_;
  std::vector<std::byte> scratch_;
};

/// Whether the two slots hold the same Jolt body.
inline bool same_body(const BodyRecord& a, const BodyRecord& b) {
  return a.digest == b.digest && a.sequence == b.sequence;
}
inline bool same_motion(const Motion& a, const Motion& b) {
  using Bytes = std::array<std::byte, sizeof(Motion)>;
  return std::bit_cast<Bytes>(a) == std::bit_cast<Bytes>(b);
}

}  // namespace plinth::detail
