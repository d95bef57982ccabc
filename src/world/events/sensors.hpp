#pragma once

#include "world/collision/leaf.hpp"
#include "world/contacts/pair_rules.hpp"
#include "world/events/open_pairs.hpp"

namespace plinth::detail {

/// Whether a body is in a sensor: whether they overlap, or it lies within one of the sensor's closed meshes.
/// `leaves` is scratch.
bool is_in_sensor(const Body& sensor, const Body& visitor, std::vector<Leaf>& leaves);

/// Finds what is in each sensor as a step ends.
class Sensors final : public Part {
 public:
  Sensors(const Bodies& bodies, const PairRules& rules, OpenPairs& pairs)
      : bodies_(bodies), rules_(rules), pairs_(pairs) {}

  [[nodiscard]] bool any() const { return bodies_.broad_phase().tree(Tree::sensors).size() > 0; }
  /// Finds the sensors that a body went through since its centre of mass was at `from`.
  void sweep(Slot visitor, Vec3 from);
  /// Two bodies that neither moved nor changed are as they were, and are not tested.
  void look(const SlotSet& moved);
  /// Makes the next `look` test all of a body's pairs.
  void look_again(Slot slot) { changed_.insert(slot); }

  void after_change(Slot slot, BodyChange /*change*/) override { look_again(slot); }
  void restore(const SavedState& /*state*/) override { all_changed_ = true; }

 private:
  [[nodiscard]] bool may_see(Slot sensor, Slot visitor) const;
  void see(Slot sensor, Slot visitor);

  const Bodies& bodies_;
  const PairRules& rules_;
  OpenPairs& pairs_;
  SlotSet changed_;
  bool all_changed_ = false;
  std::vector<Leaf> leaves_;
};

}  // namespace plinth::detail
