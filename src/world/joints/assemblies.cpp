#include "world/joints/assemblies.hpp"

namespace plinth::detail {

Slot Assemblies::root_of(Slot slot) {
  while (parent_[slot] != slot) slot = parent_[slot] = parent_[parent_[slot]];
  return slot;
}

void Assemblies::rebuild(const Bodies& bodies, std::span<const Link> links) {
  for (const BodyId id : members_) {
    if (const Slot slot = bodies.find(id); slot != no_slot) bodies.body(slot).SetCollisionGroup({});
  }
  members_.clear();
  mounts_.clear();
  lone_pairs_.clear();
  if (links.empty()) return;

  parent_.resize(bodies.slot_count());
  const auto is_static = [&](Slot slot) { return bodies.record(slot).settings.type == BodyType::static_; };
  for (const auto& [first, second, chains] : links) {
    parent_[first] = first;
    parent_[second] = second;
  }
  for (const auto& [first, second, chains] : links) {
    if (chains && !is_static(first) && !is_static(second)) parent_[root_of(first)] = root_of(second);
  }
  // A static body is an assembly of its own, named by its slot.
  for (const auto& [first, second, chains] : links) {
    if (!chains) {
      lone_pairs_.emplace_back(std::minmax(first, second));
    } else if (is_static(first) || is_static(second)) {
      mounts_.emplace_back(std::minmax({root_of(first), root_of(second)}));
    }
    for (const Slot slot : {first, second}) {
      bodies.body(slot).SetCollisionGroup({this, root_of(slot), slot});
      members_.push_back(bodies.record(slot).id());
    }
  }
  std::ranges::sort(mounts_);
  std::ranges::sort(lone_pairs_);
}

bool Assemblies::CanCollide(const JPH::CollisionGroup& first, const JPH::CollisionGroup& second) const {
  if (first.GetGroupID() == second.GetGroupID()) return false;
  return !std::ranges::binary_search(mounts_, std::minmax({first.GetGroupID(), second.GetGroupID()})) &&
         !std::ranges::binary_search(lone_pairs_, std::minmax({first.GetSubGroupID(), second.GetSubGroupID()}));
}

}  // namespace plinth::detail
