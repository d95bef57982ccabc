#pragma once

#include "world/collision/leaf.hpp"
#include "world/contacts/pair_rules.hpp"
#include "world/events/open_pairs.hpp"

namespace plinth::detail {

/// Whether a body is in a sensor: whether they overlap, or it lies within one of the sensor's closed meshes.
/// `leaves` is scratch.
bool is_in_sensor(const Body& sensor, const Body& visitor, Array<Leaf>& leaves);

/// Finds what is in each sensor as a step ends.
class Sensors final : public Part {
 public:
  Sensors(const Bodies& bodies, const PairRules& rules, OpenPairs& pairs)
      : bodies_(bodies), rules_(rules), pairs_(pairs) {}

  [[nodiscard]] bool any() const { return bodies_.broad_phase().tree(Tree::sensors).size() > 0; }
  /// Finds the sensors that a body went through since its centre of mass was at `from`.
  void sweep(Slot visitor, Vec3 from);
  /// Finds the bodies in each sensor. If neither of a pair has moved or changed, the last step's answer is kept without
  /// a test.
  void update(const SlotSet& moved);
  /// Makes the next step test all of a body's pairs, even if it has not moved.
  void mark_changed(Slot slot) { changed_.insert(slot); }

  void after_change(Slot slot, BodyChange /*change*/) override { mark_changed(slot); }
  void restore(const SavedState& /*state*/) override { all_changed_ = true; }

 private:
  [[nodiscard]] bool can_detect(Slot sensor, Slot visitor) const;
  void report_overlap(Slot sensor, Slot visitor);

  const Bodies& bodies_;
  const PairRules& rules_;
  OpenPairs& pairs_;
  SlotSet changed_;
  bool all_changed_ = false;
  Array<Leaf> leaves_;
};

}  // namespace plinth::detail
