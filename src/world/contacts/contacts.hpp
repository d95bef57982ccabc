#pragma once

#include "plinth/commands/world.hpp"
#include "world/broad_phase/candidates.hpp"
#include "world/contacts/manifold.hpp"
#include "world/contacts/pair_rules.hpp"

namespace plinth::detail {

/// The contact cache: the pairs of bodies that are near each other, with their manifolds. Pairs with an awake body are
/// in one list, ascending by slots, which is the order of solving. Sleeping pairs are stored apart, and cost nothing
/// until they wake.
class Contacts final : public Part {
 public:
  struct PairList {
    Array<ContactPair> pairs;
    Array<Manifold> manifolds;
  };
  /// One manifold of a sleeping pair, with a copy of the pair, whose `first` is unused.
  struct Resting {
    ContactPair pair;
    Manifold manifold;
  };
  struct Saved {
    PairList active;
    /// By the slot of the pair's `body`.
    SharedTable<Array<Resting>> resting;
  };

  Contacts(Bodies& bodies, const PairRules& rules, std::size_t worker_count);

  /// Finds the contacts of a collision pass, and wakes every body that is connected to an awake one through contacts,
  /// joints or wheels. Returns false when `max_contacts` did not hold them all.
  bool update(const WorldSettings& settings, float seconds, Executor& executor);
  /// Moves the pairs of bodies that have just fallen asleep from `active` to `resting`.
  void store_sleeping_pairs();

  /// Three parallel lists from the last `update`. The solver stores its impulses in the manifolds.
  [[nodiscard]] std::span<const Contact> contacts() const { return contacts_; }
  [[nodiscard]] std::span<Contact> edit_contacts() { return contacts_; }
  [[nodiscard]] std::span<const ContactLink> links() const { return links_; }
  [[nodiscard]] std::span<Manifold> manifolds() { return state_.active.manifolds; }

  void before_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;

 private:
  struct Output : PairList {
    Array<Contact> contacts;
    Array<ContactLink> links;
    void clear();
  };
  struct alignas(64) Worker {
    NarrowPhase narrow_phase;
    Output output;
  };
  /// The range of a worker's output pairs that came from one run of consecutive candidates.
  struct Run {
    std::size_t worker = 0, begin = 0, end = 0;
    /// Where its pairs and its manifolds go in the whole list.
    std::size_t first_pair = 0, first_manifold = 0;
  };

  void predict_bounds(Slot slot);
  void wake_touched();
  void wake_if_touching(Candidates::Key key);
  void wake_linked(Slot slot);
  void reactivate_woken_pairs();
  [[nodiscard]] float margin_of(const Body& body, const Body& base) const {
    return margin_ + (body.push_speed + base.push_speed) * seconds_;
  }
  [[nodiscard]] bool may_touch(Candidates::Key key) const;
  /// Appends a pair and its contacts to the worker's output. It reuses the `old` manifolds if they are still valid, and
  /// otherwise runs the narrow phase.
  void update_pair(Candidates::Key key, const ContactPair* old, std::span<const Manifold> old_manifolds,
                   Worker& worker) const;
  void update_run(std::span<const Candidates::Key> keys, Worker& worker) const;
  /// The contacts from `first` on are all those of one body. Drops the ones with internal edges, and makes a link for
  /// each.
  void finish_body(std::size_t first, Output& out) const;
  void gather_runs(Executor& executor);
  bool drop_excess_pairs(std::size_t most);

  Bodies& bodies_;
  const PairRules& rules_;
  Candidates candidates_;
  Saved state_;
  Array<Contact> contacts_;
  Array<ContactLink> links_;
  /// For the present pass: its length, the length of an ordinary substep, and the gap in m up to which points are kept.
  float seconds_ = 0, substep_seconds_ = 0, margin_ = 0;
  Array<Worker> workers_;
  Array<Run> runs_;
  /// Woken in this pass; the first `spread_` of them have woken their neighbours.
  Array<Slot> woken_;
  std::size_t spread_ = 0;
  Array<ContactPair> returning_, merged_;
  Array<Manifold> resting_manifolds_;
};

}  // namespace plinth::detail
