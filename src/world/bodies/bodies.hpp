#pragma once

#include "world/bodies/body.hpp"
#include "world/part.hpp"
#include "world/shared_table.hpp"

namespace plinth::detail {

/// m. Commands that wake bodies or put them to sleep count two bodies this near as touching. It is `touching_distance`
/// plus an allowance for the edges of both, which Jolt's overlap test rounds off.
inline constexpr float neighbour_margin = 0.06F;

/// Holds every body's record and motion, the list of awake bodies, and the broad phase. Nothing here validates its
/// arguments: the command handlers do.
class Bodies final : public Part {
 public:
  struct Saved {
    SharedTable<BodyRecord> records;
    SharedTable<Motion> motions;
    Slot slot_count = 0;
    /// The most recently freed slot.
    Slot first_free = no_slot;
    /// The sum of the records' digests.
    std::uint64_t digest = 0;
  };

  /// `no_slot` if there is none.
  [[nodiscard]] Slot find(BodyId id) const {
    const auto found = slots_.find(id.value);
    return found != slots_.end() ? found->second : no_slot;
  }
  /// Sets `slot`, or says that `field` names no body.
  Verdict find(BodyId id, std::string_view field, Slot& slot) const;
  [[nodiscard]] const BodyRecord& record(Slot slot) const { return state_.records[slot]; }
  /// The reference lasts until a body is added.
  [[nodiscard]] const Body& operator[](Slot slot) const { return bodies_[slot]; }
  /// Call `touch` or `touch_moving` after changing its motion.
  [[nodiscard]] Body& edit(Slot slot) { return bodies_[slot]; }
  [[nodiscard]] std::size_t count() const { return slots_.size(); }
  /// Whether any body in the world reports its contacts.
  [[nodiscard]] bool any_report() const { return reporting_ > 0; }
  [[nodiscard]] Slot slot_count() const { return state_.slot_count; }
  [[nodiscard]] const BroadPhase& broad_phase() const { return broad_phase_; }
  [[nodiscard]] BroadPhase& broad_phase() { return broad_phase_; }

  Slot add(BodyRecord record, const AddBody& start);
  void remove(Slot slot);
  /// Keeps the pose and velocities.
  void change(Slot slot, BodyRecord record);
  void set_enabled(Slot slot, bool enabled);
  void teleport(Slot slot, const Pose& pose);
  /// Tells the broad phase of a body's new bounds. `travel` is how far the body is expected to move in each step.
  void refit(Slot slot, Vec3 travel = {});

  /// Wakes a body and restarts its sleep timer. A character's capsule is never awake: its contacts are found from the
  /// side of the awake body.
  void wake(Slot slot);
  void put_to_sleep(Slot slot);
  /// Puts a body to sleep between steps, and drops the forces that were to act on it in the next.
  void stop(Slot slot);
  /// Wakes the sleepers that touch a body where it is now.
  void wake_neighbours(Slot slot);
  /// The slots of the awake bodies, ascending. The view lasts until a body wakes.
  std::span<const Slot> awake();
  /// Equal to `Motion::awake`, but read from a compact array that stays in the cache.
  [[nodiscard]] bool is_awake(Slot slot) const { return is_awake_[slot] != 0; }
  [[nodiscard]] std::size_t awake_count() const { return awake_count_; }

  /// Call after changing a body's motion through `edit`, so that its row, its saved state and the hash follow.
  void touch(Slot slot);
  /// A cheaper `touch` for the step, which rewrites the rows itself. The body must have a row.
  void touch_moving(Slot slot) { unsaved_.insert(slot); }
  /// The slots whose rows may be out of date. Whoever rewrites those rows clears the set.
  [[nodiscard]] SlotSet& touched() { return touched_; }

  /// The present state. The cost is in proportion to the bodies that changed since the last call.
  const Saved& state();
  /// A digest of the records alone.
  [[nodiscard]] std::uint64_t structure() const { return state_.digest; }

  /// Whether the last `restore` changed more than motions.
  [[nodiscard]] bool restore_rebuilt_any() const { return !rebuilt_.empty(); }

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override { return state_.digest + awake_count_; }

 private:
  void set_awake(Slot slot, bool awake);
  void enter_world(Slot slot);
  void leave_world(Slot slot);
  void update_digest(Slot slot);

  Saved state_;
  Array<Body> bodies_;
  HashMap<std::uint32_t, Slot> slots_;
  BroadPhase broad_phase_;
  /// `awake_` is ascending, and may hold bodies that have since fallen asleep. `woken_` has those to be added to it.
  Array<Slot> awake_, merged_;
  SlotSet woken_;
  Array<std::uint8_t> is_awake_;
  bool awake_is_current_ = true;
  std::size_t awake_count_ = 0, reporting_ = 0;
  SlotSet touched_;
  /// Slots whose entry in `state_.motions` is out of date.
  SlotSet unsaved_;
  Array<Slot> rebuilt_;
  std::vector<std::byte> scratch_;
};

/// Whether going from one record to the other is `BodyChange::rebuilt`.
bool is_rebuilt(const BodyRecord& from, const BodyRecord& to);

}  // namespace plinth::detail
