// Joints from their components, and their positions back.
#include <algorithm>

#include "ecs/bridge.hpp"
#include "ecs/components.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {
namespace {

std::optional<Interval> in_metres(std::optional<Interval> lengths, float units) {
  if (!lengths) return {};
  return Interval{lengths->low / units, lengths->high / units};
}

Vec3 direction_in(const Transform& place, Vec3 axis) { return rotate(place.rotation, scaled(axis, place.scale)); }

// What each kind of joint adds to the fields that all have. `place` is the declaring entity in its body's space.

AddJoint rule_of(const PointJoint& /*point*/, const Transform& /*place*/, float /*units*/) {
  return {.type = JointType::point};
}

AddJoint rule_of(const HingeJoint& hinge, const Transform& place, float /*units*/) {
  // The mirror image of a door opens as its mirror image.
  const float handedness = place.scale.x * place.scale.y * place.scale.z < 0 ? -1 : 1;
  return {.type = JointType::hinge,
          .axis = direction_in(place, hinge.axis) * handedness,
          .limits = hinge.limits,
          .motor_speed = hinge.motor_speed,
          .max_motor_force = hinge.max_motor_force};
}

AddJoint rule_of(const SliderJoint& slider, const Transform& place, float units) {
  return {.type = JointType::slider,
          .axis = direction_in(place, slider.axis),
          .limits = in_metres(slider.limits, units),
          .motor_speed = slider.motor_speed / units,
          .max_motor_force = slider.max_motor_force};
}

AddJoint rule_of(const DistanceJoint& distance, const Transform& /*place*/, float units) {
  return {.type = JointType::distance,
          .connected_anchor = distance.connected_anchor,
          .limits = in_metres(distance.limits, units),
          .frequency = distance.frequency,
          .damping = distance.damping};
}

AddJoint rule_of(const FixedJoint& /*fixed*/, const Transform& /*place*/, float /*units*/) {
  return {.type = JointType::fixed};
}

/// Whether commands can turn one joint into the other, which keeps its zero.
bool can_become(const AddJoint& from, const AddJoint& to) {
  const auto fixed_part = [](const AddJoint& joint) {
    return std::tie(joint.type, joint.body, joint.connected, joint.anchor, joint.axis, joint.connected_anchor,
                    joint.frequency, joint.damping, joint.collide_connected);
  };
  return fixed_part(from) == fixed_part(to) && (to.limits || !from.limits) && (to.break_force || !from.break_force);
}

void put_on_hold(State& state, NodeIndex index) {
  if (!std::exchange(state.tree[index].joint_waits, true)) state.waiting.push_back(index);
}

}  // namespace

void Bridge::mark_joints_of(NodeIndex body) {
  for (const JointId joint : tree[body].joints) tree.mark(state.joints[joint].node, change::joint);
}

void Bridge::wake_waiting_joints() {
  for (const NodeIndex index : state.waiting) {
    if (std::exchange(tree[index].joint_waits, false)) tree.mark(index, change::retry_joint);
  }
  state.waiting.clear();
}

/// Absent when the node should have no joint now. A component with a bad field describes the joint that it had.
std::optional<JointLink> Bridge::describe_joint(NodeIndex index) {
  Node& node = tree[index];
  const auto has_body = [&](NodeIndex owner) { return owner != no_node && tree[owner].body; };
  const auto is_character = [&](NodeIndex owner) { return owner != no_node && tree[owner].built == Role::character; };
  const auto complain = [&](const auto& component, const char* reason) {
    if (node.changes != change::retry_joint) report(index, std::string(component.info.name) + ": " + reason);
  };
  std::optional<JointLink> link;
  node.has_joint = false;
  Joints::each_of(std::as_const(registry), node.entity, [&](const auto& component) {
    if (!component.enabled) return;
    if (std::exchange(node.has_joint, true)) {
      return complain(component, "an entity has one joint; put this on a child");
    }
    if (!accept(index, component)) {
      if (node.joint) link = state.joints[node.joint];
      return;
    }
    const NodeIndex body = tree.owner(index);
    const NodeIndex other = tree.find(component.connected);
    const NodeIndex connected = tree.owner(other);
    const bool ready = has_body(body) && (component.connected == entt::null || has_body(connected));
    const bool joinable = ready && body != connected && !is_character(body) && !is_character(connected);
    if (ready && !joinable)
      complain(component, body == connected ? "joins a body to itself" : "cannot hold a character");
    if (!joinable) {
      return put_on_hold(state, index);
    }
    if (other != no_node) tree[other].named_by_joint = true;
    const Transform place = within_body(index, body);
    AddJoint joint = rule_of(component, place, units());
    joint.body = tree[body].body;
    joint.connected = connected == no_node ? BodyId{} : tree[connected].body;
    joint.anchor = place * component.anchor / units();
    if (joint.connected_anchor) {
      const Transform space = connected == no_node ? Transform{} : within_body(other, connected);
      joint.connected_anchor = space * *joint.connected_anchor / units();
    }
    joint.collide_connected = component.collide_connected;
    joint.break_force = component.break_force;
    link = JointLink{index, body, connected, std::move(joint)};
  });
  return link;
}

void Bridge::update_joint(NodeIndex index) {
  Node& node = tree[index];
  if (node.joint_waits && is_destroyed(node)) std::erase(state.waiting, index);
  std::optional<JointLink> link = is_destroyed(node) ? std::nullopt : describe_joint(index);
  if (node.joint && !(link && can_become(state.joints[node.joint].joint, link->joint))) {
    push(no_node, RemoveJoint{node.joint});
    forget_joint(index);
  }
  if (!link) return;

  AddJoint& joint = link->joint;
  if (node.joint) {
    joint.id = node.joint;
    // A `replace` resets the angle, and no step writes that of a sleeper.
    write_joint(node.joint);
    const AddJoint& old = state.joints[node.joint].joint;
    if (old.limits != joint.limits || old.break_force != joint.break_force) {
      push(index, SetJoint{.id = joint.id, .limits = joint.limits, .break_force = joint.break_force});
    }
    if (old.motor_speed != joint.motor_speed || old.max_motor_force != joint.max_motor_force) {
      push(index, SetJointMotor{joint.id, joint.motor_speed, joint.max_motor_force});
    }
  } else {
    const auto is_static = [&](NodeIndex side) { return side == no_node || tree[side].type == BodyType::static_; };
    if (is_static(link->body) && is_static(link->connected)) return put_on_hold(state, index);
    joint.id = node.joint = state.joints.take({}, [&](JointId id) { return world.contains(id); });
    push(index, joint);
    tree[link->body].joints.push_back(joint.id);
    if (link->connected != no_node) tree[link->connected].joints.push_back(joint.id);
  }
  if (joint.max_motor_force > 0) {
    state.motors.insert(joint.id);
  } else {
    state.motors.erase(joint.id);
  }
  state.joints[node.joint] = std::move(*link);
}

void Bridge::forget_joint(NodeIndex index) {
  const JointId id = std::exchange(tree[index].joint, {});
  JointLink& link = state.joints[id];
  for (const NodeIndex side : {link.body, link.connected}) {
    if (side == no_node) continue;
    // From the back, where a body that is being removed has it.
    std::vector<JointId>& held = tree[side].joints;
    held.erase(std::find(held.rbegin(), held.rend(), id).base() - 1);
  }
  link = {};
  state.motors.erase(id);
  state.joints.retire(id);
}

void Bridge::send_motor_speeds() {
  if (state.motors.empty()) return;
  const auto& hinges = registry.storage<HingeJoint>();
  const auto& sliders = registry.storage<SliderJoint>();
  for (const JointId id : state.motors) {
    JointLink& link = state.joints[id];
    const entt::entity entity = tree[link.node].entity;
    float speed = link.joint.motor_speed;
    if (link.joint.type == JointType::hinge && hinges.contains(entity)) speed = hinges.get(entity).motor_speed;
    if (link.joint.type == JointType::slider && sliders.contains(entity)) {
      speed = sliders.get(entity).motor_speed / units();
    }
    if (std::exchange(link.joint.motor_speed, speed) != speed) push(link.node, SetJointMotor{id, speed});
  }
}

void Bridge::write_joint(JointId id) {
  const JointLink& link = state.joints[id];
  if (link.joint.type != JointType::hinge && link.joint.type != JointType::slider) return;
  const std::span<const JointRow> rows = world.joints();
  const auto row = std::ranges::lower_bound(rows, id, {}, &JointRow::id);
  if (row == rows.end() || row->id() != id) return;
  const entt::entity entity = tree[link.node].entity;
  if (link.joint.type == JointType::hinge) {
    if (auto* hinge = registry.try_get<HingeJoint>(entity)) hinge->angle = row->position;
  } else if (auto* slider = registry.try_get<SliderJoint>(entity)) {
    slider->translation = row->position * units();
  }
}

void Bridge::break_joint(JointId id) {
  const NodeIndex index = state.joints.find(id).node;
  if (index == no_node) return;
  const entt::entity entity = tree[index].entity;
  bool found = false;
  Joints::each_of(registry, entity, [&](auto& component) {
    if (!found) found = std::exchange(component.enabled, false);
  });
  forget_joint(index);
  state.events.broken_joints.push_back(entity);
}

}  // namespace plinth::ecs::detail
