#include "scene/input_commands.hpp"

#include "plinth/math.hpp"
#include "scene/driving.hpp"

namespace plinth::playground {
namespace {

/// Pulls with a spring of no length, so that the body neither passes through walls nor tears its own joints.
void drag_body(const World& world, const std::optional<Grab>& grab, Commands& commands) {
  const BodyRow* row = grab ? world.row(grab->body) : nullptr;
  const std::optional<JointInfo> held = world.inspect(grab_joint);
  const bool keeps_hold = held && row != nullptr && held->joint.body == grab->body;
  if (held && !keeps_hold) commands.push(RemoveJoint{grab_joint});
  if (row == nullptr) return;
  if (keeps_hold) {
    commands.push(SetJoint{.id = grab_joint, .anchor = grab->anchor, .connected_anchor = grab->target});
  } else {
    commands.push(AddJoint{.id = grab_joint,
                           .type = JointType::distance,
                           .body = grab->body,
                           .anchor = grab->anchor,
                           .connected_anchor = grab->target,
                           .limits = Interval{0, 0},
                           .frequency = 3,
                           .damping = 1});
  }
  // The spring acts only along its line, so without drag the body would orbit the cursor.
  const float kept = 1 / (1 + 5 / world.settings().hz);
  commands.push(SetBodyVelocity{grab->body, row->linear_velocity * kept, row->angular_velocity * kept});
}

void add_thrown_body(const World& world, const Throw& thrown, Commands& commands) {
  BodyId id{first_player_id - 1};
  while (world.contains(id)) --id.value;
  const ShapeId shape = free_shape_id(world, ShapeId{max_id});
  commands.push(AddShape{shape, thrown.crate ? Geometry{Box{{0.3F, 0.3F, 0.3F}}} : Geometry{Sphere{0.2F}}});
  commands.push(AddBody{.id = id,
                        .shape = shape,
                        .position = thrown.position,
                        .linear_velocity = thrown.velocity,
                        .angular_velocity = {2, 1, 3},
                        .mass = thrown.crate ? 15.0F : 8.0F,
                        .restitution = thrown.crate ? 0.0F : 0.4F,
                        .angular_damping = 0.6F,
                        .continuous = true,
                        .report_contacts = true});
  commands.push(RemoveShape{shape});
}

}  // namespace

ShapeId free_shape_id(const World& world, ShapeId highest) {
  while (world.contains(highest)) --highest.value;
  return highest;
}

Commands commands_for(const World& world, const StepInput& input) {
  Commands commands;
  drag_body(world, input.grab, commands);
  if (input.thrown) add_thrown_body(world, *input.thrown, commands);
  add_driving(world, input, commands);
  return commands;
}

}  // namespace plinth::playground
