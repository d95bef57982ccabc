// Rows and events, back into components and entities. The cost follows the rows that changed.
#include "ecs/bridge.hpp"
#include "ecs/transform.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {

void Bridge::after_step() {
  state.moved.clear();
  write_bodies();
  write_nested_bodies();
  write_characters();
  write_vehicles();
  write_events();
  state.bodies.recycle();
  state.joints.recycle();
  state.old_problems = state.problems.size();
}

void Bridge::write_bodies() {
  const std::span<const BodyRow> rows = world.bodies();
  const std::uint64_t step = world.step_count();
  for (const std::uint32_t changed : world.changed_rows()) {
    const BodyRow& row = rows[changed];
    const NodeIndex index = state.bodies.find(row.id()).node;
    if (index == no_node) continue;
    Node& node = tree[index];
    if (node.body != row.id() || (node.changes & (change::destroyed | change::transform | change::parent)) != 0)
      continue;
    for (const JointId joint : node.joints) write_joint(joint);
    // A kinematic body follows its transform, unless it was given a velocity.
    if (node.type == BodyType::kinematic &&
        (node.kinematic_move_step == step || (row.linear_velocity == Vec3{} && row.angular_velocity == Vec3{}))) {
      continue;
    }
    if (node.body_branches != 0) moved_ancestors_.push_back(index);
    if (node.parent != no_node) {
      node.write_pending = true;
      by_depth_.emplace_back(0, index);
      continue;
    }
    node.last_transform.position = row.position * units();
    node.last_transform.rotation = row.rotation;
    write_transform(node.entity, node.last_transform);
  }
}

void Bridge::write_nested_bodies() {
  // Below a body that moved, those that the solver moves stay where they are in the world, and the rest follow.
  for (const NodeIndex ancestor : moved_ancestors_) {
    tree.walk(ancestor, [&](NodeIndex index) {
      Node& node = tree[index];
      if (index == ancestor || !node.body || is_destroyed(node)) return node.body_branches != 0;
      // It moved too, so this loop visits its descendants separately.
      if (node.write_pending) return false;
      if (node.type == BodyType::dynamic && world.row(node.body) != nullptr) {
        node.write_pending = true;
        by_depth_.emplace_back(0, index);
      } else {
        tree.mark(index, change::pose);
      }
      return node.body_branches != 0;
    });
  }
  moved_ancestors_.clear();

  sort_by_depth();
  for (const auto& [depth, index] : by_depth_) {
    Node& node = tree[index];
    node.write_pending = false;
    const BodyRow& row = *world.row(node.body);
    const Transform parent = world_space_.transform(node.parent);
    const Transform local =
        placed_within(parent, {row.position * units(), row.rotation}, transform_of(registry, node.entity));
    write_transform(node.entity, local);
    const Transform placed = parent * local;
    node.last_transform.position = placed.position;
    node.last_transform.rotation = placed.rotation;
  }
  by_depth_.clear();
}

/// Writes the position and rotation only.
void Bridge::write_transform(entt::entity entity, const Transform& local) {
  if (!transforms_.contains(entity)) {
    ignores_signals = true;
    transforms_.emplace(entity);
    ignores_signals = false;
  }
  Transform& transform = transforms_.get(entity);
  transform.position = local.position;
  transform.rotation = local.rotation;
  state.moved.push_back(entity);
}

void Bridge::write_characters() {
  for (auto [entity, character] : characters_.each()) {
    character.is_on_floor = false;
    character.floor_normal = character.real_velocity = {};
    character.floor = entt::null;
    character.floor_surface = 0;
    character.fluid_depth = 0;
  }
  if (characters_.empty()) return;
  for (const CharacterRow& row : world.characters()) {
    const entt::entity entity = state.bodies.find(row.id()).entity;
    if (!characters_.contains(entity)) continue;
    CharacterController& character = characters_.get(entity);
    character.is_on_floor = row.ground() == Ground::ground;
    character.floor_normal = row.floor_normal;
    character.real_velocity = row.velocity * units();
    character.floor = state.bodies.find(row.ground_body()).entity;
  }
  for (const FootingRow& row : world.footings()) {
    const entt::entity entity = state.bodies.find(row.id()).entity;
    if (!characters_.contains(entity)) continue;
    CharacterController& character = characters_.get(entity);
    character.floor_surface = row.ground_surface();
    character.fluid_depth = row.fluid_depth * units();
  }
}

void Bridge::write_events() {
  Events& events = state.events;
  events.contact_enters.clear();
  events.contact_exits.clear();
  events.sensor_enters.clear();
  events.sensor_exits.clear();
  events.broken_joints.clear();
  const std::span<const Event> happened = world.events();
  const std::span<const EventSurfaces> surfaces = world.event_surfaces();
  for (std::size_t i = 0; i < happened.size(); ++i) {
    const Event& event = happened[i];
    const entt::entity a = state.bodies.find(event.a).entity;
    const entt::entity b = state.bodies.find(event.b).entity;
    if (a == entt::null && b == entt::null) continue;
    switch (event.type) {
      case EventType::contact_begin:
        events.contact_enters.push_back(
            {a, b, event.point * units(), event.normal, event.impulse, surfaces[i].a, surfaces[i].b});
        break;
      case EventType::contact_end:
        events.contact_exits.push_back({a, b});
        break;
      case EventType::sensor_enter:
        events.sensor_enters.push_back({a, b});
        break;
      case EventType::sensor_exit:
        events.sensor_exits.push_back({a, b});
        break;
      case EventType::joint_break:
        break_joint(event.joint);
        break;
      case EventType::contact_stay:
        break;
    }
  }
}

}  // namespace plinth::ecs::detail
