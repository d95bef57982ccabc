#pragma once

#include "plinth/commands/world.hpp"
#include "world/broad_phase/candidates.hpp"
#include "world/contacts/manifold.hpp"
#include "world/contacts/pair_rules.hpp"

namespace plinth::detail {

/// The pairs of bodies that are near each other, with their manifolds. Those of awake bodies are in one list, ascending
/// by slots, which is the order of solving. Those of sleepers are put aside, and cost nothing until they wake.
class Contacts final : public Part {
 public:
  struct PairList {
    std::vector<ContactPair> pairs;
    std::vector<Manifold> manifolds;
  };
  /// One manifold of a sleeping pair. The pair's `first` means nothing.
  struct Resting {
    ContactPair pair;
    Manifold manifold;
  };
  struct Saved {
    PairList active;
    /// By the slot of the pair's `body`.
    SharedTable<std::vector<Resting>> resting;
  };

  Contacts(Bodies& bodies, const PairRules& rules, std::size_t lanes);

  /// Finds the contacts of a collision pass, and wakes all that awake bodies reach through contacts and joints.
  /// Returns false when `max_contacts` did not hold them all.
  bool update(const WorldSettings& settings, float seconds, Executor& executor);
  /// To be called after bodies have fallen asleep.
  void put_sleepers_aside();

  /// The contacts of the last `update`, the link of each, and the manifold of each, in which the solver leaves its
  /// impulses.
  [[nodiscard]] std::span<const Contact> contacts() const { return contacts_; }
  [[nodiscard]] std::span<Contact> edit_contacts() { return contacts_; }
  [[nodiscard]] std::span<const ContactLink> links() const { return links_; }
  [[nodiscard]] std::span<Manifold> manifolds() { return state_.active.manifolds; }

  void before_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;

 private:
  struct Output : PairList {
    std::vector<Contact> contacts;
    std::vector<ContactLink> links;
    void clear();
  };
  struct alignas(64) Lane {
    NarrowPhase narrow_phase;
    Output output;
  };
  /// The pairs that one thread made of a run of candidates.
  struct Run {
    std::size_t lane = 0, begin = 0, end = 0;
    /// Where its pairs and its manifolds go in the whole list.
    std::size_t first_pair = 0, first_manifold = 0;
  };

  void predict_bounds(Slot slot);
  void wake_touched();
  void wake_if_touching(Candidates::Key key);
  void spread_waking(Slot slot);
  void bring_back_resting();
  [[nodiscard]] float margin_of(const Body& body, const Body& base) const {
    return margin_ + (body.push_speed + base.push_speed) * seconds_;
  }
  [[nodiscard]] bool may_touch(Candidates::Key key) const;
  /// Appends a pair and its contacts, from what was kept of it if that still holds.
  void update_pair(Candidates::Key key, const ContactPair* old, std::span<const Manifold> old_manifolds,
                   Lane& lane) const;
  void update_run(std::span<const Candidates::Key> keys, Lane& lane) const;
  /// Drops the seams among the contacts from `first` on, which are all of one body, and makes their links.
  void finish_body(std::size_t first, Output& out) const;
  void gather_runs(Executor& executor);
  bool keep_within(std::size_t most);

  Bodies& bodies_;
  const PairRules& rules_;
  Candidates candidates_;
  Saved state_;
  std::vector<Contact> contacts_;
  std::vector<ContactLink> links_;
  /// Of the present pass: its length and that of its usual substep, and the gap in m up to which points are kept.
  float seconds_ = 0, substep_seconds_ = 0, margin_ = 0;
  std::vector<Lane> lanes_;
  std::vector<Run> runs_;
  /// Woken in this pass; the first `spread_` of them have woken their neighbours.
  std::vector<Slot> woken_;
  std::size_t spread_ = 0;
  std::vector<ContactPair> returning_, merged_;
  std::vector<Manifold> resting_manifolds_;
};

}  // namespace plinth::detail
