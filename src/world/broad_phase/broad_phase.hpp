#pragma once

#include "world/broad_phase/bounds_tree.hpp"

namespace plinth::detail {

/// The kinds of body. Each kind has its own tree, so that a search skips the kinds that it cannot hit.
enum class Tree : std::uint8_t { fixed, moving, characters, sensors };
using Trees = std::initializer_list<Tree>;

/// The trees of all bodies' fat bounds: boxes with a margin, so that most moves need no change to a tree.
class BroadPhase {
 public:
  void insert(Slot slot, Tree tree, const Bounds& box) {
    if (slot >= fat_.size()) fat_.resize(std::size_t{slot} + 1);
    edit(tree).insert(slot, fat_[slot] = box);
    refitted_.insert(slot);
  }
  void remove(Slot slot, Tree tree) {
    edit(tree).remove(slot);
    refitted_.insert(slot);
  }
  void move(Slot slot, Tree tree, const Bounds& box) {
    edit(tree).move(slot, fat_[slot] = box);
    refitted_.insert(slot);
  }
  /// Refits a moving body's fat bounds if they no longer hold `box`, or have become much larger than it. `travel` is
  /// how far the body is expected to move in each step.
  void cover(Slot slot, Tree tree, const Bounds& box, Vec3 travel) {
    const float largest_excess = 4 * fat_margin + 2 * steps_ahead * largest(absolute(travel));
    if (encloses(fat_[slot], box) && encloses(expanded(box, largest_excess), fat_[slot])) return;
    move(slot, tree, swept(expanded(box, fat_margin), no_longer_than(travel * steps_ahead, longest_stretch)));
  }
  void rebuild_if_degraded() {
    for (BoundsTree& tree : trees_) tree.rebuild_if_degraded();
  }

  [[nodiscard]] const Bounds& fat_bounds(Slot slot) const { return fat_[slot]; }
  [[nodiscard]] const BoundsTree& tree(Tree kind) const { return trees_[static_cast<std::size_t>(kind)]; }
  /// The slots whose neighbours must be looked up again. `Candidates::update` clears the set.
  [[nodiscard]] SlotSet& refitted() { return refitted_; }

  /// Calls `visit(Slot)`, in no fixed order, for at least every body whose bounds reach into `box`.
  template <class Visit>
  void for_each_near(const Bounds& box, Trees kinds, Visit visit) const {
    for (const Tree kind : kinds) tree(kind).overlap(box, visit);
  }

 private:
  /// m on every side. A larger margin means fewer tree searches, but more candidate pairs to reject in each step.
  static constexpr float fat_margin = 0.03F;
  /// Fat bounds are stretched along a body's velocity by the travel of this many steps.
  static constexpr float steps_ahead = 2;
  /// m: the limit on that stretch. A bullet's box would otherwise span the level.
  static constexpr float longest_stretch = 1;

  BoundsTree& edit(Tree kind) { return trees_[static_cast<std::size_t>(kind)]; }

  std::array<BoundsTree, 4> trees_;
  /// By slot.
  Array<Bounds> fat_;
  SlotSet refitted_;
};

}  // namespace plinth::detail
