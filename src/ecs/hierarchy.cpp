// Brings parents and roles into the tree, and marks what depends on them. No pass visits a node twice.
#include <algorithm>

#include "ecs/bridge.hpp"
#include "ecs/components.hpp"
#include "ecs/transform.hpp"

namespace plinth::ecs::detail {

void Bridge::update_hierarchy() {
  each_marked(change::destroyed, [&](NodeIndex index) {
    for (NodeIndex child = tree[index].first_child; child != no_node; child = tree[child].next) {
      tree.mark(child, change::parent);
    }
  });
  each_marked(change::destroyed | change::body, [&](NodeIndex index) {
    if (role_of(tree[index]) != tree[index].role) tree.mark(index, change::role);
  });

  // Mark the bodies that the changed nodes belonged to until now.
  ++pass_;
  each_marked(change::destroyed | change::parent, [&](NodeIndex index) {
    if (tree[index].parent != no_node) invalidate_below(index, false);
  });
  each_marked(change::role, [&](NodeIndex index) { invalidate_below(index, false); });

  // Every old link goes before any new one is made, so that a parent and child may trade places.
  each_marked(change::destroyed | change::parent, [&](NodeIndex index) { tree.unlink(index); });
  each_marked(change::parent, [&](NodeIndex index) {
    const entt::entity parent = is_destroyed(tree[index]) ? entt::null : parent_of(registry, tree[index].entity);
    if (parent != entt::null && !tree.link(index, tree.find_or_add(parent))) {
      report(index, "parent.entity: must not be this entity or one of its descendants");
    }
  });
  each_marked(change::role, [&](NodeIndex index) { tree.set_role(index, role_of(tree[index])); });
  tree.update_owners(change::destroyed | change::parent | change::role);

  // Mark the bodies that they belong to from now on.
  ++pass_;
  each_marked(change::parent | change::role, [&](NodeIndex index) { invalidate_below(index, false); });

  ++pass_;
  each_marked(change::collider | change::transform, [&](NodeIndex index) {
    Node& node = tree[index];
    if (is_destroyed(node)) return;
    if ((node.changes & change::collider) != 0) {
      node.has_collider = false;
      Colliders::each_of(std::as_const(registry), node.entity, [&](const auto&) { node.has_collider = true; });
      tree.mark(tree.owner(index), change::shape);
    }
    if ((node.changes & change::transform) != 0) invalidate_below(index, true);
  });
  each_marked(change::attached_joints, [&](NodeIndex index) { mark_joints_of(index); });
}

Role Bridge::role_of(const Node& node) const {
  if (is_destroyed(node)) return Role::none;
  if (characters_.contains(node.entity)) return Role::character;
  return registry.all_of<RigidBody>(node.entity) ? Role::rigid_body : Role::none;
}

/// Marks whatever depends on where `root` is, or on which body it belongs to.
void Bridge::invalidate_below(NodeIndex root, bool only_moved) {
  const NodeIndex owner = tree.owner(root);
  // When a body itself moves, its colliders and joints need no update.
  if (!only_moved || owner != root) {
    tree.walk(root, [&](NodeIndex index) {
      Node& node = tree[index];
      if ((index != root && node.role != Role::none) || std::exchange(node.parts_pass, pass_) == pass_) return false;
      if (only_moved && node.sensor) {
        tree.mark(index, change::sensor);
      } else if (node.has_collider) {
        tree.mark(owner, change::shape);
      }
      if (node.has_joint) tree.mark(index, change::joint);
      if (node.named_by_joint) tree.mark(owner, change::attached_joints);
      if (!only_moved) retry_joints_waiting_for(index);
      return true;
    });
  }
  tree.walk(root, [&](NodeIndex index) {
    Node& node = tree[index];
    if (std::exchange(node.bodies_pass, pass_) == pass_) return false;
    if (node.role != Role::none) tree.mark(index, change::pose);
    return node.body_branches != 0;
  });
}

Transform Bridge::within_body(NodeIndex index, NodeIndex body) {
  return body_space_.transform(index, body, {.scale = tree[body].last_transform.scale});
}

void Bridge::sort_by_depth() {
  world_space_.invalidate();
  for (auto& [depth, index] : by_depth_) depth = world_space_.depth(tree[index].parent);
  std::ranges::stable_sort(by_depth_, {}, [](const auto& entry) { return entry.first; });
  // The visits rewrite transforms.
  world_space_.invalidate();
}

}  // namespace plinth::ecs::detail
