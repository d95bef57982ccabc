// Waking bodies on contact, and moving pairs between the active and the resting lists. A whole island wakes in one
// pass.
#include "world/contacts/contacts.hpp"

#include <iterator>

namespace plinth::detail {

void Contacts::wake_touched() {
  woken_.clear();
  spread_ = 0;
  if (bodies_.awake_count() == 0) return;
  // Newly woken bodies and their candidates go to separate lists, so `awake` and `candidates_.all()` stay valid in
  // these loops.
  const std::span<const Slot> awake = bodies_.awake();
  for (const Slot slot : awake) {
    if (bodies_[slot].is_active()) wake_linked(slot);
  }
  for (const Candidates::Key key : candidates_.all()) wake_if_touching(key);
  for (std::size_t tried = 0; spread_ < woken_.size();) {
    const Slot slot = woken_[spread_++];
    predict_bounds(slot);
    wake_linked(slot);
    candidates_.add_woken(slot);
    for (; tried < candidates_.added().size(); ++tried) wake_if_touching(candidates_.added()[tried]);
  }
  candidates_.merge_added();
}

void Contacts::wake_linked(Slot slot) {
  rules_.for_each_linked(slot, [&](Slot other) {
    if (bodies_[other].awake != 0) return;
    bodies_.wake(other);
    woken_.push_back(other);
  });
}

void Contacts::wake_if_touching(Candidates::Key key) {
  const Slot body = Candidates::body_of(key);
  const Slot base = Candidates::base_of(key);
  const Slot sleeper = bodies_.is_awake(body) ? base : body;
  if (bodies_.is_awake(sleeper) || !bodies_[sleeper].is_dynamic() || !may_touch(key)) return;

  const PairList& active = state_.active;
  const ContactPair* old = nullptr;
  resting_manifolds_.clear();
  std::span<const Manifold> manifolds;
  if (const auto found = std::ranges::lower_bound(active.pairs, key, {}, &ContactPair::key);
      found != active.pairs.end() && found->key() == key) {
    old = &*found;
    manifolds = std::span(active.manifolds).subspan(old->first, old->count);
  } else {
    for (const Resting& resting : state_.resting[body]) {
      if (resting.pair.base != base) continue;
      old = &resting.pair;
      resting_manifolds_.push_back(resting.manifold);
    }
    manifolds = resting_manifolds_;
  }
  Worker& worker = workers_.front();
  worker.output.clear();
  update_pair(key, old, manifolds, worker);
  if (std::ranges::none_of(worker.output.contacts, &Contact::count)) return;
  bodies_.wake(sleeper);
  woken_.push_back(sleeper);
}

void Contacts::reactivate_woken_pairs() {
  PairList& active = state_.active;
  returning_.clear();
  for (const Slot slot : bodies_.awake()) {
    if (state_.resting[slot].empty()) continue;
    for (const auto& [pair, manifold] : state_.resting[slot]) {
      if (returning_.empty() || returning_.back().key() != pair.key()) {
        returning_.emplace_back(pair).first = static_cast<std::uint32_t>(active.manifolds.size());
      }
      active.manifolds.push_back(manifold);
    }
    state_.resting.edit(slot).clear();
  }
  if (returning_.empty()) return;
  merged_.clear();
  std::ranges::set_union(active.pairs, returning_, std::back_inserter(merged_), {}, &ContactPair::key,
                         &ContactPair::key);
  active.pairs.assign(merged_.begin(), merged_.end());
}

void Contacts::store_sleeping_pairs() {
  PairList& active = state_.active;
  std::size_t pairs = 0;
  std::uint32_t manifolds = 0;
  Slot last_sleeper = no_slot;
  for (ContactPair pair : active.pairs) {
    const std::span<const Manifold> own = std::span(active.manifolds).subspan(pair.first, pair.count);
    if (bodies_[pair.body].awake != 0 || bodies_[pair.base].is_active()) {
      pair.first = manifolds;
      for (const Manifold& manifold : own) active.manifolds[manifolds++] = manifold;
      active.pairs[pairs++] = pair;
    } else if (!own.empty()) {
      Array<Resting>& resting = state_.resting.edit(pair.body);
      if (std::exchange(last_sleeper, pair.body) != pair.body) resting.clear();
      pair.first = 0;
      for (const Manifold& manifold : own) resting.push_back({pair, manifold});
    }
  }
  active.pairs.resize(pairs);
  active.manifolds.resize(manifolds);
  contacts_.clear();
}

}  // namespace plinth::detail
