#pragma once

#include "world/bodies/bodies.hpp"
#include "world/joints/joint.hpp"

namespace plinth::detail {

/// Keeps what a chain of joints reaches from colliding with itself. A static body ends a chain: each assembly that
/// hangs on it passes through it, but not through the others.
class Assemblies {
 public:
  /// `joints` are those whose bodies are in the world.
  void rebuild(const Bodies& bodies, std::span<Joint* const> joints);

  [[nodiscard]] bool collide(Slot first, Slot second) const {
    if (std::max(first, second) >= roots_.size() || roots_[first] == no_slot || roots_[second] == no_slot) return true;
    return roots_[first] != roots_[second] &&
           !std::ranges::binary_search(mounts_, SlotPair(std::minmax(roots_[first], roots_[second]))) &&
           !std::ranges::binary_search(lone_pairs_, SlotPair(std::minmax(first, second)));
  }

 private:
  using SlotPair = std::pair<Slot, Slot>;

  Slot root_of(Slot slot);

  /// By slot: the slot that names its assembly, or `no_slot` if no joint keeps it from colliding.
  Array<Slot> roots_;
  /// Ascending pairs of an assembly and a static body that it hangs on, lower name first.
  Array<SlotPair> mounts_;
  /// Ascending pairs of slots that pass through each other without being one assembly.
  Array<SlotPair> lone_pairs_;
};

}  // namespace plinth::detail
