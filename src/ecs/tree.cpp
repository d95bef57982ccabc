#include "ecs/tree.hpp"

namespace plinth::ecs::detail {
namespace {

std::uint32_t roles_in(const Node& node) { return node.nested + (node.role == Role::none ? 0 : 1); }

}  // namespace

NodeIndex Tree::find(entt::entity entity) const {
  const std::size_t slot = entt::to_entity(entity);
  if (slot >= slots_.size() || slots_[slot] == no_node) return no_node;
  const Node& node = nodes_[slots_[slot]];
  return node.entity == entity && (node.changes & change::destroyed) == 0 ? slots_[slot] : no_node;
}

NodeIndex Tree::find_or_add(entt::entity entity) {
  if (const NodeIndex found = find(entity); found != no_node) return found;
  auto index = static_cast<NodeIndex>(nodes_.size());
  if (free_.empty()) {
    nodes_.emplace_back();
  } else {
    index = free_.back();
    free_.pop_back();
  }
  nodes_[index].entity = entity;
  const std::size_t slot = entt::to_entity(entity);
  if (slot >= slots_.size()) slots_.resize(slot + 1, no_node);
  slots_[slot] = index;
  return index;
}

void Tree::release(NodeIndex index) {
  NodeIndex& slot = slots_[entt::to_entity(nodes_[index].entity)];
  if (slot == index) slot = no_node;
  nodes_[index] = {};
  free_.push_back(index);
}

bool Tree::link(NodeIndex child, NodeIndex parent) {
  for (NodeIndex at = parent; at != no_node; at = nodes_[at].parent) {
    if (at == child) return false;
  }
  Node& node = nodes_[child];
  Node& above = nodes_[parent];
  node.parent = parent;
  node.previous = above.last_child;
  (above.last_child == no_node ? above.first_child : nodes_[above.last_child].next) = child;
  above.last_child = child;
  count_nested(parent, roles_in(node), true);
  return true;
}

void Tree::unlink(NodeIndex child) {
  Node& node = nodes_[child];
  if (node.parent == no_node) return;
  count_nested(node.parent, roles_in(node), false);
  Node& above = nodes_[node.parent];
  (node.previous == no_node ? above.first_child : nodes_[node.previous].next) = node.next;
  (node.next == no_node ? above.last_child : nodes_[node.next].previous) = node.previous;
  node.parent = node.previous = node.next = no_node;
}

void Tree::set_role(NodeIndex index, Role role) {
  Node& node = nodes_[index];
  if ((node.role == Role::none) != (role == Role::none)) count_nested(node.parent, 1, role != Role::none);
  node.role = role;
}

NodeIndex Tree::owner(NodeIndex index) const {
  while (index != no_node && nodes_[index].role == Role::none) index = nodes_[index].parent;
  return index;
}

void Tree::mark(NodeIndex index, Changes changes) {
  if (index == no_node) return;
  if (nodes_[index].changes == 0) marked_.push_back(index);
  nodes_[index].changes |= changes;
}

void Tree::clear_marks() {
  for (const NodeIndex index : marked_) {
    if ((nodes_[index].changes & change::destroyed) != 0) release(index);
    nodes_[index].changes = 0;
  }
  marked_.clear();
}

void Tree::count_nested(NodeIndex from, std::uint32_t count, bool add) {
  if (count == 0) return;
  for (NodeIndex at = from; at != no_node; at = nodes_[at].parent) {
    nodes_[at].nested = add ? nodes_[at].nested + count : nodes_[at].nested - count;
  }
}

}  // namespace plinth::ecs::detail
