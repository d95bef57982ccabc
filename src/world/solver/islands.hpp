#pragma once

#include "world/contacts/contacts.hpp"

namespace plinth::detail {

/// An island is a set of awake dynamic bodies that contacts, joints and wheels connect. Islands are found afresh
/// whenever they are needed, so they are no part of the saved state.
class Islands {
 public:
  Islands(Bodies& bodies, Contacts& contacts, const PairRules& rules)
      : bodies_(bodies), contacts_(contacts), rules_(rules) {}

  /// Splits the awake bodies into two lists for a collision pass. A contact's stiffness is limited by the length of the
  /// substep, and a slender stack, or a light body under a heavy one, buckles on soft contacts. An island with such a
  /// load is `strained`, and takes more, shorter substeps than the others.
  void sort_by_strain();
  /// Both are ascending.
  [[nodiscard]] std::span<const Slot> strained() const { return strained_; }
  [[nodiscard]] std::span<const Slot> unstrained() const { return strained_.empty() ? bodies_.awake() : unstrained_; }

  /// An island sleeps once all of its bodies have rested. To be called after a step, which lasted `seconds`.
  void put_resting_to_sleep(float seconds);

 private:
  struct Tally {
    std::uint32_t bodies = 0, were_strained = 0, overloaded = 0;
    bool has_joints = false, has_strained = false, has_crushed = false;

    [[nodiscard]] bool is_strained() const;
  };

  /// Makes each awake body an island of its own.
  void start();
  void join_by_contacts();
  void join_by_links(Slot slot);
  std::uint32_t root_of(Slot slot);
  void join(std::uint32_t a, std::uint32_t b);

  Bodies& bodies_;
  Contacts& contacts_;
  const PairRules& rules_;
  /// A union-find forest with a node for each awake body, from 1. Islands that must stay awake are joined to node 0.
  Array<std::uint32_t> parents_;
  /// By root.
  Array<Tally> tallies_;
  /// By slot; only for awake bodies.
  Array<std::uint32_t> node_of_;
  Array<ContactLink> loaded_;
  Array<Slot> strained_, unstrained_;
};

}  // namespace plinth::detail
