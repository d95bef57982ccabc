// Bodies, characters and the sensors that follow them, from their components.
#include <algorithm>

#include "ecs/bridge.hpp"
#include "ecs/transform.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {
namespace {

/// Composing transforms changes the last bits of a scale. That must not cause a shape to be built again.
bool same_scale(Vec3 a, Vec3 b) {
  // A share of the scale: about a hundred roundings of a float.
  constexpr float tolerance = 1e-5F;
  const auto same = [](float x, float y) { return std::fabs(x - y) <= tolerance * std::fabs(x); };
  return same(a.x, b.x) && same(a.y, b.y) && same(a.z, b.z);
}

bool is_kinematic_ancestor(const Node& node) {
  return node.body_branches != 0 && node.role == Role::rigid_body && node.type == BodyType::kinematic && node.body &&
         node.enabled;
}

/// For checking the other fields. The velocity is checked as each step reads it, since it is edited without a signal.
CharacterController without_velocity(CharacterController character) {
  character.velocity = {};
  return character;
}

template <class T>
std::optional<T> if_changed(const T& value, const T& old) {
  return value != old ? std::optional(value) : std::nullopt;
}

/// For an `AddBody` or a `SetBody`.
template <class BodyCommand>
void set_fluid(BodyCommand& body, const std::optional<Fluid>& given, float units) {
  const Fluid fluid = given.value_or(Fluid{.density = 0});
  body.fluid_density = fluid.density;
  body.fluid_drag = fluid.drag;
  body.fluid_velocity = fluid.velocity / units;
}

SetBody edit_to(const AddBody& body, const SentSettings& old) {
  return {.id = body.id,
          .shape = body.shape ? std::optional(body.shape) : std::nullopt,
          .type = body.type,
          .mass = body.mass,
          .center_of_mass = body.center_of_mass,
          .inertia = body.inertia,
          .inertia_rotation = body.inertia ? std::optional(body.inertia_rotation) : std::nullopt,
          .friction = body.friction,
          .restitution = body.restitution,
          .static_friction = body.static_friction,
          .friction_combine = if_changed(body.friction_combine, old.material.friction_combine),
          .restitution_combine = if_changed(body.restitution_combine, old.material.restitution_combine),
          .linear_damping = body.linear_damping,
          .angular_damping = body.angular_damping,
          .gravity_scale = body.gravity_scale,
          .fixed_rotation = body.fixed_rotation,
          .fixed_position = if_changed(body.fixed_position, old.fixed_position),
          .continuous = body.continuous,
          .sensor = body.sensor,
          .can_sleep = body.can_sleep,
          .layer = body.layer,
          .mask = body.mask,
          .report_contacts = body.report_contacts,
          .reset_mass = true,
          .rolling_resistance = if_changed(body.rolling_resistance, old.rolling_resistance),
          .surface = if_changed(body.surface, old.surface),
          .one_way = if_changed(body.one_way, old.one_way),
          .locked_axes = if_changed(body.locked_axes, old.locked_axes),
          .fluid_density = if_changed(body.fluid_density, old.fluid.density),
          .fluid_drag = if_changed(body.fluid_drag, old.fluid.drag),
          .fluid_velocity = if_changed(body.fluid_velocity, old.fluid.velocity)};
}

SetCharacter edit_to(const AddCharacter& character, const AddCharacter& old) {
  return {.id = character.id,
          .radius = character.radius,
          .step_height = character.step_height,
          .snap_down = character.snap_down,
          .max_slope = character.max_slope,
          .mass = character.mass,
          .push_force = character.push_force,
          .gravity_scale = character.gravity_scale,
          .layer = character.layer,
          .mask = character.mask,
          .report_contacts = character.report_contacts,
          .yields = if_changed(character.yields, old.yields)};
}

}  // namespace

void remember_settings(Node& node, const AddBody& body) {
  node.type = body.type;
  node.settings = {.material = {body.friction, body.restitution, body.static_friction, body.friction_combine,
                                body.restitution_combine},
                   .rolling_resistance = body.rolling_resistance,
                   .fixed_position = body.fixed_position,
                   .surface = body.surface,
                   .one_way = body.one_way,
                   .locked_axes = body.locked_axes,
                   .fluid = {body.fluid_density, body.fluid_drag, body.fluid_velocity}};
}

void Bridge::update_body(NodeIndex index) {
  Node& node = tree[index];
  if (node.role == Role::none) return;
  node.changes |= node.deferred;
  node.deferred = node.changes & (change::body | change::shape);
  const Transform at = world_space_.transform(index);
  if (!accept(index, at)) return;
  const bool shifted = node.body && move_body(index, at);
  if (node.body && !same_scale(at.scale, node.last_transform.scale)) {
    tree.mark(index, change::shape);
    mark_joints_of(index);
  }
  if (node.body && (node.changes & (change::body | change::shape)) == 0) return;

  const bool character = node.role == Role::character;
  if (!(character ? accept(index, without_velocity(characters_.get(node.entity)))
                  : accept(index, registry.get<RigidBody>(node.entity))))
    return;
  std::vector<Part> parts;
  if (!collect_parts(index, at.scale, parts)) return;
  node.deferred = 0;
  const auto solid = [](const Part& part) { return !part.collider.sensor; };
  auto solids = static_cast<std::size_t>(std::stable_partition(parts.begin(), parts.end(), solid) - parts.begin());
  if (character) {
    build_character(index, at, shifted);
  } else {
    const bool needs_collider = registry.get<RigidBody>(node.entity).needs_collider;
    if (parts.empty() && needs_collider) return remove_body(index);
    // With nothing solid, the body is the sensor.
    if (solids == 0 && needs_collider) solids = parts.size();
    build_rigid_body(index, at, std::span(parts).first(solids));
  }
  node.last_transform = at;
  if (registry.all_of<Vehicle>(node.entity)) tree.mark(index, change::vehicle);
  assign_sensors(index, std::span(parts).subspan(solids));
}

bool Bridge::collect_parts(NodeIndex index, Vec3 scale, std::vector<Part>& parts) {
  bool is_valid = true;
  tree.walk(index, [&](NodeIndex at) {
    if (at != index && tree[at].role != Role::none) return false;
    std::optional<Collider> collider;
    if (tree[at].has_collider) collider = chosen_collider(registry, tree[at].entity);
    if (!collider) return true;
    const Transform place = body_space_.transform(at, index, {.scale = scale});
    if (collider->fault) report(at, *collider->fault);
    is_valid = !collider->fault && accept(at, place) && is_valid;
    parts.push_back({at, std::move(*collider), place});
    return true;
  });
  return is_valid;
}

void Bridge::build_rigid_body(NodeIndex index, const Transform& at, std::span<const Part> parts) {
  Node& node = tree[index];
  const auto& component = registry.get<RigidBody>(node.entity);
  const auto is_mesh = [](const Part& part) { return std::holds_alternative<Mesh>(part.collider.geometry); };
  const BodyType type = std::ranges::any_of(parts, is_mesh) ? BodyType::static_ : component.type;
  if (type != component.type) {
    report(index, "mesh-collider: makes its body static; a convex-collider can move", true);
  }
  const bool moves = type != BodyType::static_;
  const bool reshape = !node.body || (node.changes & change::shape) != 0;
  const Material material = parts.empty() ? Material{} : parts.front().collider.material;
  AddBody body{.id = node.body,
               .shape = reshape ? add_body_shape(index, parts) : ShapeId{},
               .type = type,
               .position = at.position / units(),
               .rotation = at.rotation,
               .linear_velocity = moves ? component.start_velocity / units() : Vec3{},
               .angular_velocity = moves ? component.start_spin : Vec3{},
               .mass = component.mass,
               .inertia = component.inertia,
               .inertia_rotation = component.inertia ? mirrored(component.inertia_rotation, at.scale) : Quat{},
               .friction = material.friction,
               .restitution = material.restitution,
               .static_friction = material.static_friction,
               .friction_combine = material.friction_combine,
               .restitution_combine = material.restitution_combine,
               .linear_damping = component.linear_damping,
               .angular_damping = component.angular_damping,
               .gravity_scale = component.gravity_scale,
               .fixed_rotation = component.fixed_rotation,
               .fixed_position = component.fixed_position,
               .continuous = component.continuous,
               .sensor = !parts.empty() && parts.front().collider.sensor,
               .can_sleep = component.can_sleep,
               .layer = 1U << component.layer,
               .mask = mask_of(component.layer),
               .report_contacts = component.report_contacts,
               .rolling_resistance = component.rolling_resistance,
               .surface = parts.empty() ? 0 : parts.front().collider.surface,
               .one_way = scaled(component.one_way, signs_of(at.scale)),
               .locked_axes = component.locked_axes};
  const auto filled = std::ranges::find_if(parts, [](const Part& part) { return part.collider.fluid.has_value(); });
  if (filled != parts.end()) set_fluid(body, filled->collider.fluid, units());
  if (component.center_of_mass) body.center_of_mass = scaled(*component.center_of_mass, at.scale) / units();
  if (component.enabled && !parts.empty()) warn_if_it_blocks_its_character(index, body);
  if (node.body) {
    // The edit would cancel a kinematic move that is still to happen, so the body is teleported to its end.
    const bool stays_driven = type == BodyType::kinematic && component.enabled;
    if (node.kinematic_move_step > world.step_count() && !stays_driven) {
      push(index, SetBodyTransform{node.body, body.position, body.rotation});
    }
    // `SetBody` cannot clear a static friction. One equal to the sliding friction has the same effect.
    if (!body.static_friction && node.settings.material.static_friction) body.static_friction = body.friction;
    push(index, edit_to(body, node.settings));
    if (type == BodyType::kinematic && node.type != type) push(index, SetBodyVelocity{node.body, Vec3{}, Vec3{}});
  } else {
    body.id = node.body = take_body_id(index);
    push(index, body);
  }
  node.built = Role::rigid_body;
  if (node.type != type) retry_joints_waiting_for(index);
  remember_settings(node, body);
  set_enabled(index, component.enabled);
}

/// A body that follows a character and also stops it would push it along for ever.
void Bridge::warn_if_it_blocks_its_character(NodeIndex index, const AddBody& body) {
  const NodeIndex character = tree.owner(tree[index].parent);
  if (body.type == BodyType::dynamic || body.sensor || character == no_node ||
      tree[character].role != Role::character) {
    return;
  }
  const std::uint32_t layer = characters_.get(tree[character].entity).layer;
  if (layer < 32 && (body.mask >> layer & 1U) != 0 && (mask_of(layer) & body.layer) != 0) {
    report(index, "rigid-body.layer: the character that carries it will bump into it; keep their layers apart", true);
  }
}

void Bridge::build_character(NodeIndex index, const Transform& at, bool shifted) {
  Node& node = tree[index];
  const CharacterController& component = characters_.get(node.entity);
  const auto capsule = std::get<Capsule>(sized(capsule_of(component, units()), at.scale, units()));
  constexpr AddCharacter defaults;
  AddCharacter character{.id = node.body,
                         .position = node.body ? node.character.position : at.position / units(),
                         .radius = capsule.radius,
                         .half_height = capsule.half_height,
                         .step_height = component.step_height ? *component.step_height / units() : defaults.step_height,
                         .snap_down = component.snap_down ? *component.snap_down / units() : defaults.snap_down,
                         .max_slope = component.max_slope,
                         .mass = component.mass,
                         .push_force = component.push_force,
                         .gravity_scale = component.gravity_scale,
                         .layer = 1U << component.layer,
                         .mask = mask_of(component.layer),
                         .report_contacts = component.report_contacts,
                         .yields = component.yields};
  if (!node.body) {
    character.id = node.body = take_body_id(index);
    push(index, character);
    if (at.rotation != Quat{}) push(index, SetBodyTransform{.id = node.body, .rotation = at.rotation});
  } else if (!same_value(character, node.character)) {
    if (const std::optional<BodyInfo> now = shifted ? world.inspect(node.body) : std::nullopt) {
      // A resize leaves the feet where they are, so they must be where the new capsule's will be.
      const float growth = capsule.radius + capsule.half_height - (now->bounds.max.y - now->bounds.min.y) / 2;
      push(index, SetBodyTransform{node.body, at.position / units() - Vec3{0, growth, 0}});
    }
    push(index, edit_to(character, node.character));
    push(index, SetCharacterHeight{node.body, character.half_height});
  }
  node.character = character;
  node.built = Role::character;
  node.type = BodyType::dynamic;
  set_enabled(index, component.enabled);
}

bool Bridge::move_body(NodeIndex index, const Transform& at) {
  Node& node = tree[index];
  const bool shifted = at.position != node.last_transform.position;
  const bool turned = at.rotation != node.last_transform.rotation;
  if (!shifted && !turned) return false;
  node.last_transform.position = at.position;
  node.last_transform.rotation = at.rotation;
  const Vec3 position = at.position / units();
  if (node.type != BodyType::kinematic) {
    push(index, SetBodyTransform{node.body, shifted ? std::optional(position) : std::nullopt,
                                 turned ? std::optional(at.rotation) : std::nullopt});
  } else if (teleporting || !node.enabled) {
    push(index, SetBodyTransform{node.body, position, at.rotation});
  } else {
    push(index, MoveKinematic{node.body, position, at.rotation});
    node.kinematic_move_step = world.step_count() + 1;
  }
  return shifted;
}

/// A kinematic move carries what rests on it, so the dynamic bodies and characters below it in the hierarchy must not
/// jump along as well. Their transforms are rewritten to keep them where they are, unless they were moved too.
void Bridge::keep_dynamic_children_in_place() {
  if (teleporting) return;
  each_marked(change::pose, [&](NodeIndex index) {
    if (is_kinematic_ancestor(tree[index])) by_depth_.emplace_back(0, index);
  });
  sort_by_depth();
  for (const auto& [depth, ancestor] : by_depth_) keep_dynamic_children_in_place(ancestor);
  by_depth_.clear();
  body_space_.invalidate();
}

/// Skips the bodies below a nested kinematic body, which gets a call of its own.
void Bridge::keep_dynamic_children_in_place(NodeIndex ancestor) {
  if (fault_in(world_space_.transform(ancestor))) return;
  std::vector<std::pair<NodeIndex, Quat>> dynamic_children;
  tree.walk(ancestor, [&](NodeIndex index) {
    const Node& node = tree[index];
    if (index != ancestor && ((node.changes & change::parent) != 0 || is_kinematic_ancestor(node))) return false;
    if (node.body && node.type == BodyType::dynamic && transforms_.contains(node.entity)) {
      const Transform before = body_space_.transform(index, ancestor, tree[ancestor].last_transform);
      // A share of the distance from the origin: what composing a few transforms can lose.
      constexpr float relative_rounding = 1e-6F;
      const float rounding = relative_rounding * (length(before.position) + units());
      if (length(before.position - node.last_transform.position) <= rounding)
        dynamic_children.emplace_back(index, before.rotation);
    }
    return node.body_branches != 0;
  });
  for (const auto& [index, rotation] : dynamic_children) {
    Node& node = tree[index];
    const Transform parent = world_space_.transform(node.parent);
    Transform& local = transforms_.get(node.entity);
    if (trial_) trial_->dynamic_children.emplace_back(node.entity, local);
    local = placed_within(parent, {node.last_transform.position, rotation}, local);
    const Transform placed = parent * local;
    node.last_transform.position = placed.position;
    if ((node.changes & change::transform) == 0) node.last_transform.rotation = placed.rotation;
  }
}

void Bridge::set_enabled(NodeIndex index, bool enabled) {
  Node& node = tree[index];
  if (std::exchange(node.enabled, enabled) != enabled) push(index, SetBodyEnabled{node.body, enabled});
}

void Bridge::remove_body(NodeIndex index) {
  if (!tree[index].body) return;
  assign_sensors(index, {});
  push(no_node, RemoveBody{tree[index].body});
  forget_body(index);
}

void Bridge::forget_body(NodeIndex index) {
  Node& node = tree[index];
  assign_sensors(index, {});
  // The world drops a body's joints with it. They wait for it to come back.
  while (!node.joints.empty()) {
    const NodeIndex declarer = state.joints[node.joints.back()].node;
    forget_joint(declarer);
    tree.mark(declarer, change::joint);
  }
  retire_body_id(node.body);
  node.built = Role::none;
  node.enabled = true;
  node.walk_velocity = {};
  node.has_vehicle = false;
  node.parts.clear();
}

void Bridge::assign_sensors(NodeIndex host, std::span<const Part> parts) {
  std::set<NodeIndex> wanted;
  for (const Part& part : parts) wanted.insert(part.node);
  for (const NodeIndex old : std::vector(tree[host].sensors)) {
    if (!wanted.contains(old)) remove_sensor(old);
  }
  for (const Part& part : parts) {
    if (tree[part.node].sensor_host != host) {
      remove_sensor(part.node);
      tree[part.node].sensor_host = host;
      tree[part.node].index_on_host = tree[host].sensors.size();
      tree[host].sensors.push_back(part.node);
    }
    tree.mark(part.node, change::sensor);
  }
}

void Bridge::update_sensor(NodeIndex index) {
  Node& node = tree[index];
  if (node.sensor_host == no_node || tree.owner(index) != node.sensor_host) return remove_sensor(index);
  const std::optional<BodyInfo> host = world.inspect(tree[node.sensor_host].body);
  const std::optional<Collider> collider = chosen_collider(registry, node.entity);
  if (!host || !collider || !host->enabled) return remove_sensor(index);
  const Part part{index, *collider, within_body(index, node.sensor_host)};
  if (!accept(index, part.place)) return;

  const Pose pose =
      Pose{host->body.position, host->body.rotation} * Pose{part.place.position / units(), part.place.rotation};
  const ShapeId shape = add_temporary_shape(part);
  const bool had_fluid = std::exchange(node.sensor_has_fluid, collider->fluid.has_value());
  if (node.sensor) {
    SetBody edit{.id = node.sensor,
                 .shape = shape,
                 .layer = host->body.layer,
                 .mask = host->body.mask,
                 .surface = collider->surface};
    if (had_fluid || collider->fluid) set_fluid(edit, collider->fluid, units());
    push(index, edit);
    push(index, SetBodyTransform{node.sensor, pose.position, pose.rotation});
    return;
  }
  node.sensor = take_body_id(index);
  AddBody sensor{.id = node.sensor,
                 .shape = shape,
                 .type = host->body.type == BodyType::static_ ? BodyType::static_ : BodyType::kinematic,
                 .position = pose.position,
                 .rotation = pose.rotation,
                 .sensor = true,
                 .layer = host->body.layer,
                 .mask = host->body.mask,
                 .attached_to = host->body.id,
                 .surface = collider->surface};
  set_fluid(sensor, collider->fluid, units());
  push(index, sensor);
}

void Bridge::remove_sensor(NodeIndex index) {
  Node& node = tree[index];
  if (node.sensor_host == no_node) return;
  std::vector<NodeIndex>& siblings = tree[node.sensor_host].sensors;
  tree[siblings.back()].index_on_host = node.index_on_host;
  siblings[node.index_on_host] = siblings.back();
  siblings.pop_back();
  node.sensor_host = no_node;
  if (!node.sensor) return;
  push(no_node, RemoveBody{node.sensor});
  retire_body_id(node.sensor);
}

void Bridge::send_walks() {
  for (auto [entity, character] : characters_.each()) {
    const Vec3 asked = character.velocity;
    character.velocity.y = 0;
    const NodeIndex index = tree.find(entity);
    if (index == no_node) continue;
    Node& node = tree[index];
    if (node.built != Role::character || !node.enabled || asked == node.walk_velocity) continue;
    node.walk_velocity = character.velocity;
    push(index, MoveCharacter{node.body, asked / units()});
  }
}

BodyId Bridge::take_body_id(NodeIndex index) {
  retry_joints_waiting_for(index);
  retry_joints_waiting_for(no_node);
  if (!tree[index].ignores.empty() || !tree[index].ignored_by.empty()) {
    tree.mark(index, change::pair_rules | change::new_body);
  }
  return state.bodies.take({tree[index].entity, index}, [&](BodyId id) { return world.contains(id); });
}

void Bridge::retire_body_id(BodyId& id) {
  state.bodies[id].node = no_node;
  state.bodies.retire(std::exchange(id, {}));
}

std::uint32_t Bridge::mask_of(std::uint32_t layer) const {
  return layer < settings.layer_masks.size() ? settings.layer_masks[layer] : all_layers;
}

}  // namespace plinth::ecs::detail
