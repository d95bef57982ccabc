#pragma once

#include "world/joints/joints.hpp"

namespace plinth::detail {

/// Says which pairs of bodies do not collide although their filters meet, and which bodies wake and sleep together
/// because a joint or a wheel links them.
class PairRules final : public Part {
 public:
  struct Saved {
    /// By slot, ascending: the slots that `set-pair-collision` lets it pass through. Each pair is there both ways.
    SharedTable<Array<Slot>> ignored;
    std::size_t count = 0;
    /// The sum over the pairs of a digest of their ids.
    std::uint64_t digest = 0;

    /// Returns whether that changed anything.
    bool set(const Bodies::Saved& bodies, Slot first, Slot second, bool ignore);
  };

  PairRules(Bodies& bodies, const Joints& joints) : bodies_(bodies), joints_(joints) {}

  /// Returns whether that changed anything.
  bool set_ignored(Slot first, Slot second, bool ignore) { return state_.set(bodies_.state(), first, second, ignore); }
  [[nodiscard]] const Saved& state() const { return state_; }

  /// Turns off contacts between a character's capsule and the dynamic body that it stands on, until
  /// `clear_supported_characters`. The capsule follows that body, so a contact would feed the body's own motion back
  /// into it.
  void add_supported_character(Slot character, Slot support) {
    if (character >= supports_.size()) supports_.resize(std::size_t{character} + 1, no_slot);
    supports_[character] = support;
    supported_.insert(character);
  }
  void clear_supported_characters() { supported_.clear(); }

  /// Whether `set-pair-collision` lets the two pass through each other. Safe from the step's threads.
  [[nodiscard]] bool ignores(Slot first, Slot second) const {
    return state_.count != 0 && std::ranges::binary_search(state_.ignored[first], second);
  }
  [[nodiscard]] bool collide(Slot body, Slot base) const {
    return joints_.assemblies().collide(body, base) && !(supported_.contains(base) && supports_[base] == body) &&
           !ignores(body, base);
  }

  /// A wheel of `chassis` stands on `ground`, which is not static. Each call needs its own `remove_wheel_link`.
  void add_wheel_link(Slot chassis, Slot ground);
  void remove_wheel_link(Slot chassis, Slot ground);
  void clear_wheel_links() { wheel_links_.clear(); }
  /// Calls `visit(Slot)` for each dynamic body that a wheel ties to this one, from either side.
  template <class Visit>
  void for_each_linked_by_wheel(Slot slot, Visit visit) const {
    auto link = std::ranges::lower_bound(wheel_links_, std::pair(slot, Slot{0}));
    for (; link != wheel_links_.end() && link->first == slot; ++link) {
      if (bodies_[link->second].is_dynamic()) visit(link->second);
    }
  }
  /// The same for joints and wheels.
  template <class Visit>
  void for_each_linked(Slot slot, Visit visit) const {
    for (const Slot other : joints_.articulations().linked(slot)) visit(other);
    if (!wheel_links_.empty()) for_each_linked_by_wheel(slot, visit);
  }
  [[nodiscard]] bool is_jointed(Slot slot) const { return joints_.articulations().holds(slot); }

  void before_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override { return state_.digest; }

 private:
  Bodies& bodies_;
  const Joints& joints_;
  Saved state_;
  SlotSet supported_;
  /// By the slot of a character in `supported_`: the body that it stands on.
  Array<Slot> supports_;
  /// Ascending, with each link in both orders. They are derived from the vehicles' state, and so are not saved.
  Array<std::pair<Slot, Slot>> wheel_links_;
};

/// Ascending, each with its lower id first.
Array<std::array<BodyId, 2>> ignored_pairs(const PairRules::Saved& rules, const Bodies::Saved& bodies);

}  // namespace plinth::detail
