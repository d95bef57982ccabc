#pragma once

#include "plinth/rows.hpp"
#include "world/bodies/bodies.hpp"

namespace plinth::detail {

class Characters;

/// The packed body rows that the game reads, ascending by id. Only the rows of bodies that are awake, or that a command
/// has changed, are rewritten.
class Rows final : public Part {
 public:
  Rows(Bodies& bodies, const Characters& characters) : bodies_(bodies), characters_(characters) {}

  /// Brings the rows up to date with the bodies that commands have touched.
  void refresh();
  /// From here on, `changed` describes the coming step.
  void begin_step();
  /// Rewrites, once in a step, the row of a body that may have moved.
  void write_stepped(Slot slot, const BodyRow& row) {
    previous_[slot] = {rows_[row_of_[slot]].pose(), steps_};
    rows_[row_of_[slot]] = row;
    stepped_.insert(slot);
  }
  /// The row that a body would have now.
  [[nodiscard]] BodyRow read(Slot slot) const;
  /// The body's pose before the last step. Empty if that step did not move it, or a command has moved it since.
  [[nodiscard]] std::optional<Pose> previous_pose(Slot slot) const;

  [[nodiscard]] std::span<const BodyRow> all() const { return rows_; }
  /// Null when the slot has no row.
  [[nodiscard]] const BodyRow* of(Slot slot) const {
    return slot < row_of_.size() && row_of_[slot] != no_row ? &rows_[row_of_[slot]] : nullptr;
  }
  std::span<const std::uint32_t> changed();
  /// Ascending: the bodies that were added, enabled or teleported just before the last step.
  [[nodiscard]] std::span<const BodyId> teleported() const { return teleported_; }

  void after_change(Slot slot, BodyChange change) override;
  /// Marks every row as changed, and forgets the previous poses.
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  static constexpr std::uint32_t no_row = ~0U;

  struct Previous {
    Pose pose{};
    /// The pose holds only while this equals `steps_`.
    std::uint32_t step = 0;
  };

  void rearrange(std::size_t first_vacant);

  Bodies& bodies_;
  const Characters& characters_;
  Array<BodyRow> rows_;
  /// The slot of each row, and the row of each slot.
  Array<Slot> slot_of_;
  Array<std::uint32_t> row_of_;
  Array<std::pair<BodyId, Slot>> joining_;
  /// By slot.
  Array<Previous> previous_;
  std::uint32_t steps_ = 1;

  /// `stepped_` has the slots whose rows the last step, or the commands before it, wrote. `commanded_` has those that
  /// commands have written since.
  SlotSet stepped_, commanded_;
  bool all_changed_ = false;
  bool changed_is_current_ = false;
  Array<std::uint32_t> changed_;
  Array<std::uint64_t> changed_bits_;
  Array<BodyId> teleported_, teleported_since_;
};

}  // namespace plinth::detail
