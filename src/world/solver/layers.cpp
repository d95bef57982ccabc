#include "world/solver/layers.hpp"

namespace plinth::detail {
namespace {

/// A sensor sees neither the level nor other sensors.
bool trees_meet(Tree first, Tree second) {
  const auto [low, high] = std::minmax(first, second);
  return high != Tree::sensors || low == Tree::moving || low == Tree::characters;
}

}  // namespace

JPH::ObjectLayer Layers::acquire(const LayerKey& key) {
  const auto [place, is_new] = ids_.try_emplace(key);
  if (is_new) {
    if (unused_.empty()) {
      unused_.push_back(static_cast<JPH::ObjectLayer>(entries_.size()));
      entries_.emplace_back();
    }
    place->second = unused_.back();
    unused_.pop_back();
    entries_[place->second].key = key;
  }
  ++entries_[place->second].users;
  ++population_[static_cast<std::size_t>(key.tree)];
  return place->second;
}

void Layers::release(JPH::ObjectLayer layer) {
  Entry& entry = entries_[layer];
  --population_[static_cast<std::size_t>(entry.key.tree)];
  if (--entry.users != 0) return;
  ids_.erase(entry.key);
  unused_.push_back(layer);
}

JPH::BroadPhaseLayer Layers::GetBroadPhaseLayer(JPH::ObjectLayer layer) const {
  return JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(entries_[layer].key.tree));
}

bool Layers::ShouldCollide(JPH::ObjectLayer layer, JPH::BroadPhaseLayer tree) const {
  return trees_meet(entries_[layer].key.tree, static_cast<Tree>(tree.GetValue()));
}

bool Layers::ShouldCollide(JPH::ObjectLayer first, JPH::ObjectLayer second) const {
  return entries_[first].key.filter.meets(entries_[second].key.filter);
}

}  // namespace plinth::detail
