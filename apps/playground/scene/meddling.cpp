#include "scene/meddling.hpp"

#include "plinth/math.hpp"

namespace plinth::playground {
namespace {

/// A spring of no length, so that the body neither passes through walls nor tears its own joints.
void pull(const World& world, const std::optional<Grab>& grab, Commands& commands) {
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

void throw_in(const World& world, const Toss& toss, Commands& commands) {
  BodyId id{first_player_id - 1};
  while (world.contains(id)) --id.value;
  ShapeId shape{max_id};
  while (world.contains(shape)) --shape.value;
  commands.push(AddShape{shape, toss.crate ? Geometry{Box{{0.3F, 0.3F, 0.3F}}} : Geometry{Sphere{0.2F}}});
  commands.push(AddBody{.id = id,
                        .shape = shape,
                        .position = toss.position,
                        .linear_velocity = toss.velocity,
                        .angular_velocity = {2, 1, 3},
                        .mass = toss.crate ? 15.0F : 8.0F,
                        .restitution = toss.crate ? 0.0F : 0.4F,
                        .angular_damping = 0.6F,
                        .continuous = true,
                        .report_contacts = true});
  commands.push(RemoveShape{shape});
}

}  // namespace

Commands meddle(const World& world, const StepInput& input) {
  Commands commands;
  pull(world, input.grab, commands);
  if (input.toss) throw_in(world, *input.toss, commands);
  return commands;
}

}  // namespace plinth::playground
