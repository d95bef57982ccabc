#include <set>

#include "assets/scene.hpp"
#include "plinth/world.hpp"

namespace plinth {
namespace {

template <class T>
std::string blame(const Level& level, const FromNode<T>& item) {
  return level.file + ": " + assets::node_place(item.node, item.name);
}

/// A level's commands in the order that they can be applied, and where each came from.
template <class Visitor>
void for_each_part(const Level& level, Visitor visit) {
  for (const auto& body : level.bodies) {
    if (!body.command.attached_to) visit(body);
  }
  for (const auto& body : level.bodies) {
    if (body.command.attached_to) visit(body);
  }
  for (const auto& joint : level.joints) visit(joint);
  for (const auto& vehicle : level.vehicles) visit(vehicle);
}

void push_shape_removals(Commands& commands, std::span<const FromNode<AddShape>> shapes) {
  for (const auto& shape : shapes) commands.push(RemoveShape{shape.command.id});
}

template <class T>
void check_ids_are_free(const World& world, const Level& level, const std::vector<FromNode<T>>& list) {
  for (const FromNode<T>& item : list) {
    if (!world.contains(item.command.id)) continue;
    assets::fail(blame(level, item), "id " + std::to_string(item.command.id.value) + " is in use" +
                                         (std::is_same_v<T, AddShape> ? "" : "; choose another first_id"));
  }
}

std::string cause_of(const Refusal& refusal) {
  return refusal.field + (refusal.field.empty() ? "" : ": ") + refusal.reason;
}

}  // namespace

Commands Level::commands() const {
  Commands result;
  for (const auto& shape : shapes) result.push(shape.command);
  for_each_part(*this, [&](const auto& item) { result.push(item.command); });
  push_shape_removals(result, shapes);
  return result;
}

PreparedLevel prepare_level(const Level& level, const std::function<void(float)>& on_progress) {
  LevelDescription description{.name = level.file,
                               .names = {.body_ids = level.body_ids,
                                         .joint_ids = level.joint_ids,
                                         .layers = level.layers,
                                         .surfaces = level.surfaces,
                                         .wheel_nodes = level.wheel_nodes}};
  const auto take = [&](const auto& item) {
    description.commands.push(item.command);
    description.sources.push_back(assets::node_place(item.node, item.name));
  };
  for (const auto& shape : level.shapes) take(shape);
  for_each_part(level, take);
  LevelNames& names = description.names;
  for (const auto& body : level.bodies) {
    names.body_nodes.emplace(body.command.id, body.node);
    if (!body.name.empty()) names.body_names.emplace(body.command.id, body.name);
  }
  // The caller may have taken bodies or joints out of the level.
  const auto lacks = [&](BodyId id) { return !names.body_nodes.contains(id); };
  std::set<JointId> joints;
  for (const auto& joint : level.joints) joints.insert(joint.command.id);
  std::erase_if(names.body_ids, [&](const auto& entry) { return lacks(entry.second); });
  std::erase_if(names.wheel_nodes, [&](const auto& entry) { return lacks(entry.first); });
  std::erase_if(names.joint_ids, [&](const auto& entry) { return !joints.contains(entry.second); });
  return PreparedLevel(description, on_progress);
}

void add_level(World& world, const Level& level) {
  check_ids_are_free(world, level, level.shapes);
  check_ids_are_free(world, level, level.bodies);
  check_ids_are_free(world, level, level.joints);

  // Shapes go one at a time, so that no more than one mesh is ever held twice. They wake nothing.
  Commands batch;
  for (std::size_t i = 0; i < level.shapes.size(); ++i) {
    batch.clear();
    batch.push(level.shapes[i].command);
    const std::span<const Refusal> refusals = world.apply(batch);
    if (refusals.empty()) continue;
    const std::string cause = cause_of(refusals.front());
    batch.clear();
    push_shape_removals(batch, std::span(level.shapes).first(i));
    world.apply(batch);
    assets::fail(blame(level, level.shapes[i]), cause);
  }

  // Removing bodies would wake what they touch, so a failure goes back to a snapshot instead.
  const Snapshot before = world.save();
  batch.clear();
  for_each_part(level, [&](const auto& item) { batch.push(item.command); });
  std::string place, cause;
  if (const std::span<const Refusal> refusals = world.apply(batch); !refusals.empty()) {
    cause = cause_of(refusals.front());
    std::uint32_t index = 0;
    for_each_part(level, [&](const auto& item) {
      if (index++ == refusals.front().index) place = blame(level, item);
    });
    world.restore(before);
  }
  batch.clear();
  push_shape_removals(batch, level.shapes);
  world.apply(batch);
  if (!cause.empty()) assets::fail(place, cause);
}

}  // namespace plinth
