#include "world/contacts/pair_rules.hpp"

#include "world/digest.hpp"
#include "world/platform/sort.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

bool PairRules::Saved::set(const Bodies::Saved& bodies, Slot first, Slot second, bool ignore) {
  if (std::ranges::binary_search(ignored[first], second) == ignore) return false;
  for (const auto& [own, other] : {std::pair(first, second), std::pair(second, first)}) {
    Array<Slot>& list = ignored.edit(own);
    const auto place = std::ranges::lower_bound(list, other);
    ignore ? list.insert(place, other) : list.erase(place);
  }
  std::array ids{bodies.records[first].id(), bodies.records[second].id()};
  compact_sort(ids);
  count = ignore ? count + 1 : count - 1;
  digest = ignore ? digest + digest_value(ids) : digest - digest_value(ids);
  return true;
}

Array<std::array<BodyId, 2>> ignored_pairs(const PairRules::Saved& rules, const Bodies::Saved& bodies) {
  Array<std::array<BodyId, 2>> pairs;
  for (Slot slot = 0; pairs.size() < rules.count; ++slot) {
    for (const Slot other : rules.ignored[slot]) {
      const std::array ids{bodies.records[slot].id(), bodies.records[other].id()};
      if (ids[0] < ids[1]) pairs.push_back(ids);
    }
  }
  compact_sort(pairs);
  return pairs;
}

void PairRules::add_wheel_link(Slot chassis, Slot ground) {
  for (const std::pair<Slot, Slot>& link : {std::pair(chassis, ground), std::pair(ground, chassis)}) {
    wheel_links_.insert(std::ranges::upper_bound(wheel_links_, link), link);
  }
}

void PairRules::remove_wheel_link(Slot chassis, Slot ground) {
  for (const std::pair<Slot, Slot>& link : {std::pair(chassis, ground), std::pair(ground, chassis)}) {
    wheel_links_.erase(std::ranges::lower_bound(wheel_links_, link));
  }
}

void PairRules::before_change(Slot slot, BodyChange change) {
  while (change == BodyChange::removed && !state_.ignored[slot].empty()) {
    set_ignored(slot, state_.ignored[slot].back(), false);
  }
}

void PairRules::save(SavedState& state) { state.pair_rules = state_; }

void PairRules::restore(const SavedState& state) { state_ = state.pair_rules; }

}  // namespace plinth::detail
