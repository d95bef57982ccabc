// Joints from their components, and their positions back.
#include <algorithm>

#include "ecs/bridge.hpp"
#include "ecs/components.hpp"
#include "ecs/transform.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {
namespace {

std::optional<Interval> in_metres(std::optional<Interval> lengths, float units) {
  if (!lengths) return {};
  return Interval{lengths->low / units, lengths->high / units};
}

Vec3 direction_in(const Transform& place, Vec3 axis) { return rotate(place.rotation, scaled(axis, place.scale)); }

// What each kind of joint adds to the fields that all have. `place` is the declaring entity in its body's space.

AddJoint joint_of(const PointJoint& /*point*/, const Transform& /*place*/, float /*units*/) {
  return {.type = JointType::point};
}

AddJoint joint_of(const HingeJoint& hinge, const Transform& place, float /*units*/) {
  // A mirror reverses the sense of a turn, so the axis is flipped to keep the meaning of the limits and the motor.
  const float handedness = place.scale.x * place.scale.y * place.scale.z < 0 ? -1 : 1;
  return {.type = JointType::hinge,
          .axis = direction_in(place, hinge.axis) * handedness,
          .limits = hinge.limits,
          .motor_speed = hinge.motor_speed,
          .max_motor_force = hinge.max_motor_force};
}

AddJoint joint_of(const SliderJoint& slider, const Transform& place, float units) {
  return {.type = JointType::slider,
          .axis = direction_in(place, slider.axis),
          .limits = in_metres(slider.limits, units),
          .motor_speed = slider.motor_speed / units,
          .max_motor_force = slider.max_motor_force};
}

AddJoint joint_of(const DistanceJoint& distance, const Transform& /*place*/, float units) {
  return {.type = JointType::distance,
          .connected_anchor = distance.connected_anchor,
          .limits = in_metres(distance.limits, units),
          .frequency = distance.frequency,
          .stiffness = distance.stiffness,
          .damping = distance.damping};
}

AddJoint joint_of(const FixedJoint& /*fixed*/, const Transform& /*place*/, float /*units*/) {
  return {.type = JointType::fixed};
}

/// `sense` is -1 for a freedom that a mirror reverses.
JointAxis axis_of(const Freedom& freedom, float sense, float units) {
  // Adding 0 keeps a mirrored 0 from being -0.
  const auto converted = [&](float value) { return value * sense / units + 0.0F; };
  JointAxis axis{freedom.axis,
                 {},
                 freedom.stiffness,
                 freedom.damping,
                 freedom.max_drive_force,
                 converted(freedom.drive_position),
                 converted(freedom.drive_speed),
                 freedom.drive_stiffness,
                 freedom.drive_damping,
                 freedom.drive_acceleration};
  if (freedom.limits) {
    const float first = converted(freedom.limits->low), second = converted(freedom.limits->high);
    axis.limits = Interval{std::min(first, second), std::max(first, second)};
  }
  return axis;
}

AddJoint joint_of(const SixAxisJoint& six, const Transform& place, float units) {
  const Transform frame = place * Transform{.rotation = six.frame};
  AddJoint joint{.type = JointType::six_axis,
                 .connected_anchor = six.connected_anchor,
                 .frame = frame.rotation,
                 .connected_frame = six.connected_frame,
                 .round_swing = six.round_swing};
  const auto [x, y, z] = signs_of(frame.scale);
  const std::array senses{x, y, z, y * z, z * x, x * y};
  for (const Freedom& freedom : six.axes) {
    const float sense = senses.at(static_cast<std::size_t>(freedom.axis));
    joint.axes.push_back(axis_of(freedom, sense, freedom.axis < Axis::turn_x ? units : 1));
  }
  return joint;
}

/// Converts a target from the declaring entity's space to its body's. `place` is that entity in the body's space.
JointTarget target_in_body(JointTarget target, const Transform& place) {
  target.rotation = place.rotation * mirrored(target.rotation, place.scale) * inverse(place.rotation);
  return target;
}

/// What `SetJointMotor` can change of a freedom, and what it cannot.
auto drive_fields(const JointAxis& axis) {
  return std::tuple(axis.drive_position, axis.drive_speed, axis.max_drive_force);
}
auto fixed_fields(const JointAxis& axis) {
  return std::tuple(axis.axis, axis.limits, axis.stiffness, axis.damping, axis.drive_stiffness, axis.drive_damping,
                    axis.drive_acceleration);
}

/// Whether edits can turn one joint into the other. Adding it anew would take the present pose as its zero.
bool can_edit_into(const AddJoint& from, const AddJoint& to) {
  const auto fixed_part = [](const AddJoint& joint) {
    return std::tie(joint.type, joint.body, joint.connected, joint.anchor, joint.axis, joint.connected_anchor,
                    joint.frequency, joint.stiffness, joint.damping, joint.frame, joint.connected_frame,
                    joint.round_swing, joint.collide_connected, joint.assembly);
  };
  return fixed_part(from) == fixed_part(to) && std::ranges::equal(from.axes, to.axes, {}, fixed_fields, fixed_fields) &&
         (to.limits || !from.limits) && (to.break_force || !from.break_force);
}

}  // namespace

void Bridge::mark_joints_of(NodeIndex body) {
  for (const JointId joint : tree[body].joints) tree.mark(state.joints[joint].node, change::joint);
}

void Bridge::defer_joint(NodeIndex index, entt::entity connected) {
  std::vector<NodeIndex> awaited;
  if (tree.owner(index) != no_node) awaited.push_back(tree.owner(index));
  if (connected != entt::null) {
    const NodeIndex other = registry.valid(connected) ? tree.find_or_add(connected) : no_node;
    awaited.push_back(other);
    if (tree.owner(other) != no_node) awaited.push_back(tree.owner(other));
  }
  for (const NodeIndex node : awaited) state.waiting.emplace(node, index);
  tree[index].awaited = std::move(awaited);
}

void Bridge::retry_joints_waiting_for(NodeIndex awaited) {
  auto entry = state.waiting.lower_bound({awaited, 0});
  for (; entry != state.waiting.end() && entry->first == awaited; entry = state.waiting.erase(entry)) {
    tree.mark(entry->second, change::retry_joint);
  }
}

/// Absent when the node should have no joint now. For a component with a bad field, it is the joint that exists.
/// It may add a node, which invalidates references to nodes.
std::optional<JointLink> Bridge::describe_joint(NodeIndex index) {
  const auto has_body = [&](NodeIndex owner) { return owner != no_node && tree[owner].body; };
  const auto is_character = [&](NodeIndex owner) { return owner != no_node && tree[owner].built == Role::character; };
  const auto is_static = [&](NodeIndex owner) { return owner == no_node || tree[owner].type == BodyType::static_; };
  // A retry that nothing else caused would only repeat the problem.
  const auto report_once = [&](const auto& component, const char* reason) {
    if (tree[index].changes != change::retry_joint) report(index, std::string(component.info.name) + ": " + reason);
  };
  std::optional<JointLink> link;
  tree[index].has_joint = false;
  Joints::each_of(std::as_const(registry), tree[index].entity, [&](const auto& component) {
    if (!component.enabled) return;
    Node& node = tree[index];
    if (std::exchange(node.has_joint, true)) {
      return report_once(component, "an entity has one joint; put this on a child");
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
      report_once(component, body == connected ? "joins a body to itself" : "cannot hold a character");
    if (!joinable) return defer_joint(index, component.connected);
    if (other != no_node) tree[other].named_by_joint = true;
    const Transform place = within_body(index, body);
    AddJoint joint = joint_of(component, place, units());
    joint.body = tree[body].body;
    joint.connected = connected == no_node ? BodyId{} : tree[connected].body;
    joint.anchor = place * component.anchor / units();
    const Transform space = connected == no_node ? Transform{} : within_body(other, connected);
    if (joint.connected_anchor) joint.connected_anchor = space * *joint.connected_anchor / units();
    if (joint.connected_frame) joint.connected_frame = (space * Transform{.rotation = *joint.connected_frame}).rotation;
    joint.collide_connected = component.collide_connected;
    joint.break_force = component.break_force;
    joint.assembly = component.assembly;
    if constexpr (requires { component.target; }) {
      if (component.target) joint.target = target_in_body(*component.target, place);
    }
    // The world refuses a new joint between two static sides, but keeps one whose bodies have become static.
    const bool stays = node.joint && can_edit_into(state.joints[node.joint].joint, joint);
    if (!stays && is_static(body) && is_static(connected)) return defer_joint(index, component.connected);
    link = JointLink{index, body, connected, std::move(joint)};
  });
  return link;
}

void Bridge::update_joint(NodeIndex index) {
  for (const NodeIndex awaited : std::exchange(tree[index].awaited, {})) state.waiting.erase({awaited, index});
  std::optional<JointLink> link = is_destroyed(tree[index]) ? std::nullopt : describe_joint(index);
  Node& node = tree[index];
  if (node.joint && !(link && can_edit_into(state.joints[node.joint].joint, link->joint))) {
    push(no_node, RemoveJoint{node.joint});
    forget_joint(index);
  }
  if (!link) return;

  if (node.joint) {
    link->joint.id = node.joint;
    edit_joint(index, link->joint);
  } else {
    node.joint = link->joint.id = state.joints.take({}, [&](JointId id) { return world.contains(id); });
    push(index, link->joint);
    for (const NodeIndex side : {link->body, link->connected}) {
      if (side == no_node) continue;
      link->index_on(side) = tree[side].joints.size();
      tree[side].joints.push_back(node.joint);
    }
    state.joints[node.joint] = std::move(*link);
  }
  if (state.joints[node.joint].joint.max_motor_force > 0) {
    state.motors.insert(node.joint);
  } else {
    state.motors.erase(node.joint);
  }
}

void Bridge::edit_joint(NodeIndex index, const AddJoint& joint) {
  JointLink& link = state.joints[joint.id];
  // `registry.replace` resets the component's angle, and the step does not write it again while the bodies sleep.
  write_position(link);
  const AddJoint old = std::exchange(link.joint, joint);
  if (old.limits != joint.limits || old.break_force != joint.break_force) {
    push(index, SetJoint{.id = joint.id, .limits = joint.limits, .break_force = joint.break_force});
  }
  if (old.motor_speed != joint.motor_speed || old.max_motor_force != joint.max_motor_force) {
    push(index, SetJointMotor{joint.id, joint.motor_speed, joint.max_motor_force});
  }
  if (old.target != joint.target) {
    const JointTarget target = joint.target.value_or(JointTarget{});
    push(index, SetJointTarget{joint.id, target.rotation, target.frequency, target.damping, target.max_torque});
  }
  for (std::size_t i = 0; i < joint.axes.size(); ++i) {
    const JointAxis& axis = joint.axes[i];
    if (drive_fields(axis) == drive_fields(old.axes[i])) continue;
    // Sending a position would give a spring to a drive that has none.
    const std::optional<float> position = axis.drive_stiffness > 0 ? std::optional(axis.drive_position) : std::nullopt;
    push(index, SetJointMotor{joint.id, axis.drive_speed, axis.max_drive_force, position, axis.axis});
  }
}

void Bridge::forget_joint(NodeIndex index) {
  const JointId id = std::exchange(tree[index].joint, {});
  JointLink& link = state.joints[id];
  for (const NodeIndex side : {link.body, link.connected}) {
    if (side == no_node) continue;
    std::vector<JointId>& held = tree[side].joints;
    state.joints[held.back()].index_on(side) = link.index_on(side);
    held[link.index_on(side)] = held.back();
    held.pop_back();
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
  JointLink& link = state.joints[id];
  if (link.joint.type != JointType::hinge && link.joint.type != JointType::slider) return;
  const std::span<const JointRow> rows = world.joints();
  const auto row = std::ranges::lower_bound(rows, id, {}, &JointRow::id);
  if (row == rows.end() || row->id() != id) return;
  link.position = row->position;
  write_position(link);
}

void Bridge::write_position(const JointLink& link) {
  const entt::entity entity = tree[link.node].entity;
  if (link.joint.type == JointType::hinge) {
    if (auto* hinge = registry.try_get<HingeJoint>(entity)) hinge->angle = link.position;
  } else if (link.joint.type == JointType::slider) {
    if (auto* slider = registry.try_get<SliderJoint>(entity)) slider->translation = link.position * units();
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
