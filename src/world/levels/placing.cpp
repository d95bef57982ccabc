// Puts prepared shapes and levels into a world. Observers hear the commands that would have built the same.
#include "protocol/reader.hpp"
#include "world/levels/level_data.hpp"
#include "world/simulation.hpp"

namespace plinth {
namespace detail {
namespace {

/// Locks are along the world's axes, so they must lie along those again once they are turned.
Verdict turn_locks(std::vector<Axis>& locks, Quat rotation) {
  // The square of the sine of the angle, 0.2 degrees, by which a turned axis may miss one of the world's.
  constexpr float tolerance = 1e-5F;
  const auto along = [](Axis axis) { return static_cast<std::size_t>(axis) % 3; };
  std::vector<Axis> turned_locks;
  for (const bool turns : {false, true}) {
    Vec3 shares;
    for (std::size_t own = 0; own < 3; ++own) {
      const auto is_this = [&](Axis axis) { return (axis >= Axis::turn_x) == turns && along(axis) == own; };
      const Vec3 direction = rotate(rotation, unit_axis(own));
      if (std::ranges::any_of(locks, is_this)) shares += scaled(direction, direction);
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const float share = component(shares, axis);
      if (share > 1 - tolerance) {
        turned_locks.push_back(static_cast<Axis>(axis + (turns ? 3 : 0)));
      } else if (share > tolerance) {
        return Problem{"locked_axes", "do not lie along the world's axes once the level is turned"};
      }
    }
  }
  locks = std::move(turned_locks);
  return {};
}

Verdict move_to(const Pose& pose, Command& command) {
  if (auto* body = std::get_if<AddBody>(&command)) {
    body->position = pose * body->position;
    body->rotation = pose.rotation * body->rotation;
    for (Vec3* velocity : {&body->linear_velocity, &body->angular_velocity, &body->fluid_velocity}) {
      *velocity = rotate(pose.rotation, *velocity);
    }
    if (!body->locked_axes.empty() && pose.rotation != Quat{}) return turn_locks(body->locked_axes, pose.rotation);
  } else if (auto* joint = std::get_if<AddJoint>(&command); joint != nullptr && !joint->connected) {
    // Without an anchor, a distance runs to the level's origin.
    if (joint->connected_anchor || joint->type == JointType::distance) {
      joint->connected_anchor = pose * joint->connected_anchor.value_or(Vec3{});
    }
    if (joint->connected_frame) joint->connected_frame = pose.rotation * *joint->connected_frame;
  }
  return {};
}

/// Appends the level's commands as the world is to get them. Returns the first that is out of range there.
std::optional<Refusal> write_placed(const LevelData& level, const LevelPlacement& placement, std::uint32_t shape_offset,
                                    std::vector<std::byte>& out) {
  Command command;
  for (std::uint32_t index = 0; index < level.commands.size(); ++index) {
    command = level.commands[index];
    for_each_id(command, [&]<class Tag>(Id<Tag>& id) {
      if (id) id.value += std::is_same_v<Id<Tag>, ShapeId> ? shape_offset : placement.id_offset;
    });
    Verdict problem = move_to(placement.pose, command);
    if (!problem) problem = validate_command(command);
    if (problem) return Refusal{index, op_of(command), problem->field, problem->reason};
    wire::write(out, command);
  }
  return {};
}

/// Applies what `write_placed` wrote, with the level's shapes under their ids for just that long.
std::optional<Refusal> apply_placed(Simulation& world, const LevelData& level, std::uint32_t shape_offset,
                                    std::span<const std::byte> commands) {
  for (const std::uint32_t number : level.used_shapes) {
    world.shapes.put(ShapeId{number + shape_offset}, level.shapes.shapes()[number - 1]);
  }
  const std::span<const Refusal> refusals = world.apply(commands);
  for (const std::uint32_t number : level.used_shapes) world.shapes.remove({ShapeId{number + shape_offset}});
  return refusals.empty() ? std::nullopt : std::optional(refusals.front());
}

/// The `count` shape ids after the one returned are free, and above those that games use.
std::uint32_t borrow_shape_ids(const Shapes& shapes, std::uint32_t count) {
  std::uint32_t last_taken = max_id;
  const Shapes::Table& table = shapes.table();
  for (auto entry = table.upper_bound(ShapeId{max_id}); entry != table.end(); ++entry) {
    if (entry->first.value - last_taken > count) break;
    last_taken = entry->first.value;
  }
  if (count > UINT32_MAX - last_taken) throw Error("there are not " + to_text(count) + " free shape ids in a row");
  return last_taken;
}

/// Appends commands that add the first `count` listed shapes, then `middle`, then commands that remove those again.
void write_with_shapes(const ShapeList& list, std::uint32_t count, std::uint32_t shape_offset,
                       std::span<const std::byte> middle, std::vector<std::byte>& out) {
  for (std::uint32_t number = 1; number <= count; ++number) {
    list.write_command(out, ShapeId{number + shape_offset}, *list.shapes()[number - 1], shape_offset);
  }
  out.insert(out.end(), middle.begin(), middle.end());
  for (std::uint32_t number = 1; number <= count; ++number) {
    wire::write(out, Command(RemoveShape{ShapeId{number + shape_offset}}));
  }
}

/// Such as `body 7 "Door"`.
std::string label_of(const LevelData& level, BodyId id) {
  const auto name = level.names.body_names.find(id);
  const bool has_name = name != level.names.body_names.end() && !name->second.empty();
  return "body " + to_text(id.value) + (has_name ? " \"" + name->second + "\"" : "");
}

[[noreturn]] void refuse_placed(const LevelData& level, const Refusal& refusal) {
  const Command& command = level.commands[refusal.index];
  std::string place(refusal.op);
  if (const auto* body = std::get_if<AddBody>(&command)) place = label_of(level, body->id);
  if (const auto* joint = std::get_if<AddJoint>(&command)) place = "joint " + to_text(joint->id.value);
  throw Error(level.name + ": " + place + ": " + refusal.field + (refusal.field.empty() ? "" : ": ") + refusal.reason);
}

LevelPlacement checked(const LevelData& level, LevelPlacement placement) {
  const std::string place = level.name + ": placement";
  if (Verdict problem = check_vector(placement.pose.position, schema::coordinate)) {
    problem->within("pose.position").raise(place);
  }
  if (Verdict problem = check_rotation(placement.pose.rotation)) problem->within("pose.rotation").raise(place);
  if (Verdict problem = check_number(placement.id_offset, {"", 0, static_cast<double>(max_id - level.last_id)})) {
    problem->within("id_offset").raise(place);
  }
  return placement;
}

void check_room_for(const Simulation& world, const LevelData& level, const LevelPlacement& placement) {
  const auto taken = [&](const std::string& owner, std::uint32_t id) {
    return Error(level.name + ": " + owner + ": id " + to_text(id) + " is in use; choose another id_offset");
  };
  for (const BodyId own : level.body_ids) {
    const BodyId id = placement.id_of(own);
    if (world.bodies.find(id) != no_slot) throw taken(label_of(level, own), id.value);
  }
  for (const JointId own : level.joint_ids) {
    const JointId id = placement.id_of(own);
    if (world.joints.find(id) != nullptr) throw taken("joint " + to_text(own.value), id.value);
  }
  if (world.bodies.count() + level.body_ids.size() > world.settings.max_bodies) {
    throw Error(level.name + ": its " + std::to_string(level.body_ids.size()) + " bodies do not fit: the world has " +
                std::to_string(world.bodies.count()) + ", and max_bodies is " + to_text(world.settings.max_bodies));
  }
}

/// A world works out anchors and lengths that a joint leaves open, and refuses those that come out of range.
/// Each is a sum of the placement's position and at most four of the level's positions and anchors.
bool joints_may_leave_range(const LevelData& level, const LevelPlacement& placement) {
  return !level.joint_ids.empty() &&
         length(placement.pose.position) + 4 * level.reach > static_cast<float>(schema::coordinate.max) / 2;
}

}  // namespace

std::unique_ptr<Simulation> try_alone(const LevelData& level, const LevelPlacement& placement,
                                      std::optional<Refusal>& refusal) {
  constexpr auto most_bodies = static_cast<std::uint32_t>(std::get<2>(schema::fields_of<WorldSettings>).info.range.max);
  auto world =
      std::make_unique<Simulation>(WorldSettings{.max_bodies = most_bodies, .max_contacts = 1}, make_thread_pool(1));
  std::vector<std::byte> commands;
  refusal = write_placed(level, placement, 0, commands);
  if (!refusal) refusal = apply_placed(*world, level, 0, commands);
  return world;
}

}  // namespace detail

void World::add_shape(ShapeId id, const PreparedShape& shape) {
  if (!id) throw Error("add-shape.id: must be above 0, got 0");
  if (contains(id)) throw Error("add-shape.id: shape " + detail::to_text(id.value) + " already exists");
  const auto built = std::static_pointer_cast<const detail::BuiltShape>(shape.shape_);
  simulation_->shapes.put(id, built);
  moment_ = ++*last_moment_;
  if (observers_.empty()) return;

  detail::ShapeList list;
  const std::uint32_t parts = list.add(built) - 1;
  const std::uint32_t shape_offset = detail::borrow_shape_ids(simulation_->shapes, parts);
  std::vector<std::byte> own, batch;
  list.write_command(own, id, *built, shape_offset);
  if (parts > 0) detail::write_with_shapes(list, parts, shape_offset, own, batch);
  for (WorldObserver* observer : observers_) observer->applied(*this, parts > 0 ? batch : own);
}

void World::add_level(const PreparedLevel& level) { add_level(level, {}); }

void World::add_level(const PreparedLevel& level, const LevelPlacement& placement) {
  const detail::StandardFloats floats;
  const detail::LevelData& data = *level.data_;
  // An empty world has accepted these commands, so only their ids, the room and the pose can make this one refuse them.
  const LevelPlacement place = detail::checked(data, placement);
  detail::check_room_for(*simulation_, data, place);
  const std::uint32_t shape_offset = detail::borrow_shape_ids(simulation_->shapes, data.shapes.size());
  std::vector<std::byte> commands, batch;
  std::optional<Refusal> refusal = detail::write_placed(data, place, shape_offset, commands);
  if (!refusal && detail::joints_may_leave_range(data, place)) detail::try_alone(data, place, refusal);
  if (refusal) detail::refuse_placed(data, *refusal);
  if (!observers_.empty()) detail::write_with_shapes(data.shapes, data.shapes.size(), shape_offset, commands, batch);

  moment_ = ++*last_moment_;
  refusal = detail::apply_placed(*simulation_, data, shape_offset, commands);
  for (WorldObserver* observer : observers_) observer->applied(*this, batch);
  if (refusal) detail::refuse_placed(data, *refusal);
}

std::size_t World::remove_level(const PreparedLevel& level) { return remove_level(level, {}); }

std::size_t World::remove_level(const PreparedLevel& level, const LevelPlacement& placement) {
  const LevelPlacement place = detail::checked(*level.data_, {.id_offset = placement.id_offset});
  const std::span<const BodyId> ids = level.body_ids();
  // Last first, so that a sensor goes before what it is attached to. Joints and vehicles go with their bodies.
  Commands removals;
  for (std::size_t i = ids.size(); i-- > 0;) {
    if (contains(place.id_of(ids[i]))) removals.push(RemoveBody{place.id_of(ids[i])});
  }
  apply(removals);
  return removals.size();
}

}  // namespace plinth
