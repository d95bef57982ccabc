#include "ecs/tree.hpp"

#include <utility>

namespace plinth::ecs::detail {
namespace {

bool has_body_in_subtree(const Node& node) { return node.body_branches != 0 || node.role != Role::none; }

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
    nodes_.push({});
  } else {
    index = free_.pop();
  }
  nodes_[index].entity = entity;
  const std::size_t slot = entt::to_entity(entity);
  while (slot >= slots_.size()) slots_.push(no_node);
  slots_[slot] = index;
  return index;
}

void Tree::release(NodeIndex index) {
  NodeIndex& slot = slots_[entt::to_entity(nodes_[index].entity)];
  if (slot == index) slot = no_node;
  nodes_[index] = {};
  free_.push(index);
}

NodeIndex Tree::after(NodeIndex at, NodeIndex root, bool enter) const {
  if (enter && nodes_[at].first_child != no_node) return nodes_[at].first_child;
  while (at != root && nodes_[at].next == no_node) at = nodes_[at].parent;
  return at == root ? no_node : nodes_[at].next;
}

bool Tree::is_within(NodeIndex index, NodeIndex root) const {
  // A descendant is fewer levels down than `root` has descendants. So the climb stops when a walk below `root` ends,
  // and a deep chain does not make each link cost its depth.
  for (NodeIndex below = root; index != no_node && below != no_node; below = after(below, root, true)) {
    if (index == root) return true;
    index = nodes_[index].parent;
  }
  return false;
}

bool Tree::link(NodeIndex child, NodeIndex parent) {
  if (is_within(parent, child)) return false;
  Node& node = nodes_[child];
  Node& above = nodes_[parent];
  node.parent = parent;
  node.previous = above.last_child;
  (above.last_child == no_node ? above.first_child : nodes_[above.last_child].next) = child;
  above.last_child = child;
  if (has_body_in_subtree(node)) count_body_branch(parent, true);
  return true;
}

void Tree::unlink(NodeIndex child) {
  Node& node = nodes_[child];
  if (node.parent == no_node) return;
  if (has_body_in_subtree(node)) count_body_branch(node.parent, false);
  Node& above = nodes_[node.parent];
  (node.previous == no_node ? above.first_child : nodes_[node.previous].next) = node.next;
  (node.next == no_node ? above.last_child : nodes_[node.next].previous) = node.previous;
  node.parent = node.previous = node.next = no_node;
}

void Tree::set_role(NodeIndex index, Role role) {
  Node& node = nodes_[index];
  const bool held = has_body_in_subtree(node);
  node.role = role;
  if (has_body_in_subtree(node) != held) count_body_branch(node.parent, !held);
}

void Tree::update_owners(Changes changes) {
  constexpr NodeIndex unknown = no_node - 1;
  const auto each_part = [&](NodeIndex root, auto visit) {
    walk(root,
         [&](NodeIndex index) { return (index == root || nodes_[index].role == Role::none) && visit(nodes_[index]); });
  };
  // Every owner that may have changed is cleared first, so that each node is then given its owner once, from the top.
  for (const NodeIndex root : marked_) {
    if ((nodes_[root].changes & changes) == 0) continue;
    each_part(root, [&](Node& node) { return std::exchange(node.owner, NodeIndex{unknown}) != unknown; });
  }
  for (const NodeIndex root : marked_) {
    const NodeIndex found = nodes_[root].role != Role::none ? root : owner(nodes_[root].parent);
    if (nodes_[root].owner != unknown || found == unknown) continue;
    each_part(root, [&](Node& node) {
      node.owner = found;
      return true;
    });
  }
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

void Tree::transact(Transaction step) {
  nodes_.transact(step);
  slots_.transact(step);
  free_.transact(step);
  if (step == Transaction::roll_back) marked_.clear();
}

void Tree::count_body_branch(NodeIndex parent, bool add) {
  for (NodeIndex at = parent; at != no_node; at = nodes_[at].parent) {
    Node& node = nodes_[at];
    const bool held = has_body_in_subtree(node);
    node.body_branches = add ? node.body_branches + 1 : node.body_branches - 1;
    if (has_body_in_subtree(node) == held) return;
  }
}

}  // namespace plinth::ecs::detail
