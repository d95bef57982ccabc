#include "ecs/bridge.hpp"

#include <ranges>

#include "ecs/components.hpp"
#include "ecs/transform.hpp"

namespace plinth::ecs::detail {

template <Changes What>
void Bridge::hear(entt::registry& /*registry*/, entt::entity entity) {
  if (deaf) return;
  // An entity that physics has never heard of may move and die for free.
  constexpr bool only_if_known = What == change::transform || What == change::destroyed;
  tree.mark(only_if_known ? tree.find(entity) : tree.find_or_add(entity), What);
}

template <class Component, Changes What>
void Bridge::listen() {
  auto& pool = registry.storage<Component>();
  connections_.emplace_back(pool.on_construct().template connect<&Bridge::hear<What>>(*this));
  connections_.emplace_back(pool.on_update().template connect<&Bridge::hear<What>>(*this));
  connections_.emplace_back(pool.on_destroy().template connect<&Bridge::hear<What>>(*this));
  for (const entt::entity entity : std::span(pool.data(), pool.size())) hear<What>(registry, entity);
}

Bridge::Bridge(entt::registry& registry_to_watch, World& world_to_fill, const Settings& chosen)
    : registry(registry_to_watch),
      world(world_to_fill),
      settings(plinth::detail::validated(chosen)),
      state(settings.first_id),
      transforms_(registry.storage<Transform>()),
      characters_(registry.storage<CharacterController>()) {
  if (settings.layer_masks.size() > 32) {
    throw Error("physics.layer_masks: must have at most 32 masks, got " + std::to_string(settings.layer_masks.size()));
  }
  listen<RigidBody, change::body>();
  listen<CharacterController, change::body>();
  listen<Parent, change::parent>();
  listen<Transform, change::transform>();
  Colliders::each_type([&]<class T>(std::type_identity<T>) { listen<T, change::collider>(); });
  Joints::each_type([&]<class T>(std::type_identity<T>) { listen<T, change::joint>(); });
  connections_.emplace_back(registry.on_destroy<entt::entity>().connect<&Bridge::hear<change::destroyed>>(*this));
}

Bridge::~Bridge() {
  batch_.clear();
  for (const Node& node : tree.nodes()) {
    if (node.sensor) batch_.push(RemoveBody{node.sensor});
  }
  for (const Node& node : tree.nodes()) {
    if (node.body) batch_.push(RemoveBody{node.body});
  }
  if (!batch_.empty()) world.apply(batch_);
}

void Bridge::sync() {
  if (tree.marked().empty()) return;
  update_hierarchy();
  // Removals go first, to make room in a full world.
  each_marked(change::destroyed | change::body, [&](NodeIndex index) {
    if (is_destroyed(tree[index])) remove_sensor(index);
    if (tree[index].built != tree[index].role) remove_body(index);
  });
  each_marked(change::pose, [&](NodeIndex index) { leave_riders(index); });
  each_marked(change::body | change::shape | change::pose, [&](NodeIndex index) { update_body(index); });
  flush();

  // These need to know which bodies the world took.
  if (std::exchange(joints_may_form_, false)) wake_waiting_joints();
  each_marked(change::sensor, [&](NodeIndex index) { update_sensor(index); });
  each_marked(change::joint | change::retry_joint | change::destroyed, [&](NodeIndex index) { update_joint(index); });
  flush();
  tree.clear_marks();
}

void Bridge::before_step() {
  const auto old = static_cast<std::ptrdiff_t>(std::exchange(state.old_problems, 0));
  state.problems.erase(state.problems.begin(), state.problems.begin() + old);
  sync();
  send_walks();
  send_motor_speeds();
  flush();
}

void Bridge::report(NodeIndex index, std::string message, bool warning) {
  state.problems.push_back({tree[index].entity, std::move(message), warning});
}

void Bridge::update_hierarchy() {
  each_marked(change::destroyed, [&](NodeIndex index) {
    for (NodeIndex child = tree[index].first_child; child != no_node; child = tree[child].next) {
      tree.mark(child, change::parent);
    }
  });
  // Every old link goes before any new one is made, so that a parent and child may trade places.
  each_marked(change::destroyed | change::parent, [&](NodeIndex index) {
    if (tree[index].parent == no_node) return;
    invalidate_below(index, false);
    tree.unlink(index);
  });
  each_marked(change::parent, [&](NodeIndex index) {
    if (is_destroyed(tree[index])) return;
    const entt::entity parent = parent_of(registry, tree[index].entity);
    if (parent != entt::null && !tree.link(index, tree.find_or_add(parent))) {
      report(index, "parent.entity: must not be this entity or one of its descendants");
    }
    invalidate_below(index, false);
  });
  each_marked(change::destroyed | change::body, [&](NodeIndex index) { update_role(index); });
  each_marked(change::collider | change::joint | change::transform, [&](NodeIndex index) {
    Node& node = tree[index];
    if (is_destroyed(node)) return;
    if ((node.changes & change::collider) != 0) {
      node.has_collider = false;
      Colliders::each_of(std::as_const(registry), node.entity, [&](const auto&) { node.has_collider = true; });
      tree.mark(tree.owner(index), change::shape);
    }
    if ((node.changes & change::transform) != 0) invalidate_below(index, true);
  });
}

void Bridge::update_role(NodeIndex index) {
  const Node& node = tree[index];
  Role role = Role::none;
  if (!is_destroyed(node)) {
    if (registry.all_of<RigidBody>(node.entity)) role = Role::rigid_body;
    if (characters_.contains(node.entity)) role = Role::character;
  }
  if (role == node.role) return;
  invalidate_below(index, false);
  tree.set_role(index, role);
  invalidate_below(index, false);
}

/// Marks whatever depends on where `root` is, or on which body it belongs to.
void Bridge::invalidate_below(NodeIndex root, bool only_moved) {
  const NodeIndex owner = tree.owner(root);
  joints_may_form_ = joints_may_form_ || !only_moved;
  // The parts of a body move with it for nothing.
  if (!only_moved || owner != root) {
    tree.walk(root, [&](NodeIndex index) {
      const Node& node = tree[index];
      if (index != root && node.role != Role::none) return false;
      if (only_moved && node.sensor) {
        tree.mark(index, change::sensor);
      } else if (node.has_collider) {
        tree.mark(owner, change::shape);
      }
      if (node.has_joint) tree.mark(index, change::joint);
      if (node.named_by_joint && owner != no_node) mark_joints_of(owner);
      return true;
    });
  }
  tree.walk(root, [&](NodeIndex index) {
    if (tree[index].role != Role::none) tree.mark(index, change::pose);
    return tree[index].nested != 0;
  });
}

Transform Bridge::compose(NodeIndex index, NodeIndex ancestor, Transform base) {
  const auto local = [&](NodeIndex at) {
    const entt::entity entity = tree[at].entity;
    return transforms_.contains(entity) ? transforms_.get(entity) : Transform{};
  };
  if (ancestor == no_node && tree[index].parent == no_node) return local(index);
  chain_.clear();
  for (NodeIndex at = index; at != ancestor; at = tree[at].parent) chain_.push_back(at);
  for (const NodeIndex at : chain_ | std::views::reverse) base = base * local(at);
  return base;
}

Transform Bridge::within_body(NodeIndex index, NodeIndex body) {
  return compose(index, body, {.scale = tree[body].placed.scale});
}

void Bridge::flush() {
  if (batch_.empty()) return;
  for (const ShapeId shape : borrowed_) push(no_node, RemoveShape{shape});
  std::set<NodeIndex> refused;
  for (const Refusal& refusal : world.apply(batch_)) {
    const NodeIndex index = sources_[refusal.index];
    // Later refusals for a node only follow from its first.
    if (index == no_node || !refused.insert(index).second) continue;
    report(index, message_for(index, refusal));
  }
  batch_.clear();
  sources_.clear();
  borrowed_.clear();
  meshes_.clear();
  for (const NodeIndex index : refused) recover(index);
  flush();
}

/// Under the name of the component that the command came from, where there is just one.
std::string Bridge::message_for(NodeIndex index, Refusal refusal) const {
  const Node& node = tree[index];
  if (refusal.op == AddShape::info.name) {
    const std::optional<Collider> collider = chosen_collider(registry, node.entity);
    if (collider && node.parts.empty()) return std::string(collider->name) + ": " + refusal.reason;
  } else if (node.joint && (refusal.op == AddJoint::info.name || refusal.op == SetJoint::info.name ||
                            refusal.op == SetJointMotor::info.name)) {
    const JointType type = state.joints.find(node.joint).joint.type;
    const std::string name = std::string(names_of(type).at(static_cast<std::size_t>(type))) + "-joint";
    refusal.op = name;
    return text_of(refusal);
  }
  return text_of(refusal);
}

/// After a refusal, takes the world's word for what the node has.
void Bridge::recover(NodeIndex index) {
  Node& node = tree[index];
  if (node.joint && !world.contains(node.joint)) forget_joint(index);
  if (node.sensor && !world.contains(node.sensor)) retire_body_id(node.sensor);
  if (!node.body) return;
  if (const std::optional<BodyInfo> info = world.inspect(node.body)) {
    if (node.built == Role::rigid_body) node.type = info->body.type;
    if (info->character) node.character = *info->character;
  } else {
    forget_body(index);
  }
}

}  // namespace plinth::ecs::detail
