#include "ecs/bridge.hpp"

#include <algorithm>

#include "ecs/components.hpp"

namespace plinth::ecs::detail {
namespace {

/// The world saw the collider's sizes scaled and in metres, and under its own names.
std::string collider_message(const Collider& collider, const Refusal& refusal) {
  constexpr std::string_view prefix = "geometry.";
  const std::string name(collider.name);
  if (!refusal.field.starts_with(prefix)) return name + ": " + refusal.reason;
  const std::string field = refusal.field.substr(prefix.size());
  if (collider.mesh != nullptr) return name + ": its mesh's " + field + " " + refusal.reason;
  return name + "." + (field == "bottom_radius" ? "radius" : field) + ": in metres, " + refusal.reason;
}

}  // namespace

template <Changes What>
void Bridge::on_signal(entt::registry& /*registry*/, entt::entity entity) {
  if (ignores_signals) return;
  // An entity that has no node does not get one just for moving or being destroyed.
  constexpr bool only_if_known = What == change::transform || What == change::destroyed;
  tree.mark(only_if_known ? tree.find(entity) : tree.find_or_add(entity), What);
}

template <class Component, Changes What>
void Bridge::listen() {
  auto& pool = registry.storage<Component>();
  connections_.emplace_back(pool.on_construct().template connect<&Bridge::on_signal<What>>(*this));
  connections_.emplace_back(pool.on_update().template connect<&Bridge::on_signal<What>>(*this));
  connections_.emplace_back(pool.on_destroy().template connect<&Bridge::on_signal<What>>(*this));
  for (const entt::entity entity : std::span(pool.data(), pool.size())) on_signal<What>(registry, entity);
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
  listen<Fluid, change::collider>();
  listen<Vehicle, change::vehicle>();
  listen<IgnoreCollisions, change::pair_rules>();
  Colliders::each_type([&]<class T>(std::type_identity<T>) { listen<T, change::collider>(); });
  Joints::each_type([&]<class T>(std::type_identity<T>) { listen<T, change::joint>(); });
  connections_.emplace_back(registry.on_destroy<entt::entity>().connect<&Bridge::on_signal<change::destroyed>>(*this));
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
  world_space_.invalidate();
  body_space_.invalidate();
  replaced_vehicles_.clear();
  update_hierarchy();
  // Removals go first, to make room in a full world.
  each_marked(change::destroyed | change::body, [&](NodeIndex index) {
    if (is_destroyed(tree[index])) remove_sensor(index);
    if (tree[index].built != tree[index].role) remove_body(index);
  });
  keep_dynamic_children_in_place();
  each_marked(change::body | change::shape | change::pose, [&](NodeIndex index) { update_body(index); });
  constexpr Changes joint_changes = change::joint | change::retry_joint | change::destroyed;
  const auto comes_later = [&](NodeIndex index) {
    return (tree[index].changes & (change::sensor | change::vehicle | change::pair_rules | joint_changes)) != 0;
  };
  if (!flush(trial_ && std::ranges::any_of(tree.marked(), comes_later))) return;

  // These need to know which bodies the world took.
  body_space_.invalidate();
  each_marked(change::sensor, [&](NodeIndex index) { update_sensor(index); });
  each_marked(joint_changes, [&](NodeIndex index) { update_joint(index); });
  each_marked(change::vehicle, [&](NodeIndex index) { update_vehicle(index); });
  each_marked(change::pair_rules | change::destroyed, [&](NodeIndex index) { update_pair_rules(index); });
  if (flush()) tree.clear_marks();
}

void Bridge::before_step() {
  const auto old = static_cast<std::ptrdiff_t>(std::exchange(state.old_problems, 0));
  state.problems.erase(state.problems.begin(), state.problems.begin() + old);
  sync();
  send_walks();
  send_motor_speeds();
  send_controls();
  flush();
}

void Bridge::report(NodeIndex index, std::string message, bool warning) {
  state.problems.push_back({tree[index].entity, std::move(message), warning});
}

bool Bridge::flush(bool more_to_come) {
  if (trial_failure() != nullptr) {
    clear_batch();
    return false;
  }
  if (batch_.empty()) return true;
  // A single command needs no undo point, since the world applies it whole or not at all.
  if (trial_ && changes_in_batch_ > (more_to_come ? 0U : 1U)) world_undo_->mark();
  for (const ShapeId shape : temporary_shapes_) push(no_node, RemoveShape{shape});
  std::set<NodeIndex> refused;
  for (const Refusal& refusal : world.apply(batch_)) {
    const NodeIndex index = sources_[refusal.index];
    // Later refusals for a node only follow from its first.
    if (index == no_node || !refused.insert(index).second) continue;
    report(index, message_for(index, refusal));
  }
  clear_batch();
  for (const NodeIndex index : refused) recover(index);
  return flush();
}

void Bridge::clear_batch() {
  batch_.clear();
  sources_.clear();
  temporary_shapes_.clear();
  meshes_.clear();
  changes_in_batch_ = 0;
}

/// Words a refusal with the name of the component that the command came from, if it came from just one.
std::string Bridge::message_for(NodeIndex index, Refusal refusal) const {
  const Node& node = tree[index];
  if (refusal.op == AddShape::info.name) {
    const std::optional<Collider> collider = chosen_collider(registry, node.entity);
    if (collider && node.parts.empty()) return collider_message(*collider, refusal);
  } else if (node.joint && (refusal.op == AddJoint::info.name || refusal.op == SetJoint::info.name ||
                            refusal.op == SetJointMotor::info.name || refusal.op == SetJointTarget::info.name)) {
    const JointType type = state.joints.find(node.joint).joint.type;
    const std::string name = std::string(names_of(type).at(static_cast<std::size_t>(type))) + "-joint";
    refusal.op = name;
    return text_of(refusal);
  } else if (refusal.op == AddVehicle::info.name || refusal.op == DriveVehicle::info.name) {
    refusal.op = refusal.op == AddVehicle::info.name ? Vehicle::info.name : VehicleInput::info.name;
    if (refusal.field == "id") refusal.field.clear();
  }
  return text_of(refusal);
}

/// After a refusal, reads back from the world what the node really has.
void Bridge::recover(NodeIndex index) {
  Node& node = tree[index];
  if (node.joint && !world.contains(node.joint)) forget_joint(index);
  if (node.sensor && !world.contains(node.sensor)) retire_body_id(node.sensor);
  if (!node.body) return;
  if (const std::optional<BodyInfo> info = world.inspect(node.body)) {
    if (node.built == Role::rigid_body) remember_settings(node, info->body);
    if (info->character) node.character = *info->character;
    recover_vehicle(index);
  } else {
    forget_body(index);
  }
}

}  // namespace plinth::ecs::detail
