// Pairs of bodies that pass through each other. A pair does so while either of its entities names the other.
#include <algorithm>

#include "ecs/bridge.hpp"

namespace plinth::ecs::detail {

std::vector<NodeIndex> Bridge::nodes_ignored_by(NodeIndex index) {
  std::vector<NodeIndex> named;
  const auto* rule = is_destroyed(tree[index]) ? nullptr : registry.try_get<IgnoreCollisions>(tree[index].entity);
  if (rule == nullptr) return named;
  for (const entt::entity other : rule->entities) {
    if (other != tree[index].entity && registry.valid(other)) named.push_back(tree.find_or_add(other));
  }
  std::ranges::sort(named);
  named.erase(std::ranges::unique(named).begin(), named.end());
  return named;
}

void Bridge::update_pair_rules(NodeIndex index) {
  const std::vector<NodeIndex> named = nodes_ignored_by(index);
  Node& node = tree[index];
  const std::vector<NodeIndex> old = std::exchange(node.ignores, named);
  const auto send = [&](NodeIndex other, bool collide) {
    if (node.body && tree[other].body) push(index, SetPairCollision{node.body, tree[other].body, collide});
  };
  for (const NodeIndex other : old) {
    if (std::ranges::binary_search(named, other)) continue;
    std::erase(tree[other].ignored_by, index);
    if (!std::ranges::binary_search(tree[other].ignores, index)) send(other, true);
  }
  // The world forgets a body's rules with it, so a new body needs all of them again.
  const bool is_new = (node.changes & change::new_body) != 0;
  for (const NodeIndex other : named) {
    const bool was_named = std::ranges::binary_search(old, other);
    if (!was_named) tree[other].ignored_by.push_back(index);
    if (!was_named || is_new) send(other, false);
  }
  if (is_new) {
    for (const NodeIndex other : node.ignored_by) send(other, false);
  }
  if (is_destroyed(node)) {
    for (const NodeIndex other : std::exchange(node.ignored_by, {})) std::erase(tree[other].ignores, index);
  }
}

}  // namespace plinth::ecs::detail
