// The members of `World` that describe what is in it.
#include "world/collision/solid_overlap.hpp"
#include "world/platform/sort.hpp"
#include "world/simulation.hpp"

namespace plinth {
namespace {

using detail::no_slot;
using detail::Slot;

/// The deepest place where two bodies touch, among parts that may collide.
std::optional<Touch> touch_between(const detail::Body& own, const detail::Body& other) {
  std::optional<Touch> deepest;
  const auto keep_deepest = [&](const JPH::CollideShapeResult& result) {
    if (!deepest || deepest->depth < result.mPenetrationDepth) {
      deepest = {other.traits.id,
                 own.center + detail::from_jolt((result.mContactPointOn1 + result.mContactPointOn2) / 2),
                 normalized(detail::from_jolt(result.mPenetrationAxis)), result.mPenetrationDepth};
    }
    return true;
  };
  if (!own.is_sensor()) {
    for_each_overlap(own, other, detail::touching_distance, JPH::EBackFaceMode::IgnoreBackFaces, keep_deepest);
    return deepest;
  }
  for_each_overlap(own, other, 0, JPH::EBackFaceMode::CollideWithBackFaces, keep_deepest);
  detail::Array<detail::Leaf> leaves;
  if (!deepest && is_in_sensor(own, other, leaves)) deepest = {other.traits.id, other.center, {0, 1, 0}, 0};
  return deepest;
}

/// Writes each distinct shape once, under an id that the world does not use.
class ShapeWriter {
 public:
  ShapeWriter(const detail::Shapes::Table& named, Commands& out) : named_(named), out_(out) {
    for (const auto& [id, shape] : named) define(id, *shape);
  }

  ShapeId id_of(const Shape& shape) {
    if (const auto known = ids_.find(shape.key); known != ids_.end()) return known->second;
    while (named_.contains(ShapeId{++last_})) continue;
    const ShapeId id = borrowed_.emplace_back(last_);
    define(id, shape);
    return id;
  }

  void give_back() {
    for (const ShapeId id : borrowed_) out_.push(RemoveShape{id});
  }

 private:
  void define(ShapeId id, const Shape& shape) {
    AddShape command{id, shape.geometry, shape.scale};
    std::size_t index = 0;
    detail::for_each_reference(command.geometry, [&](ShapeId& part) {
      part = id_of(*shape.parts[index++]);
      return detail::Verdict{};
    });
    out_.push(command);
    ids_.emplace(shape.key, id);
  }

  const detail::Shapes::Table& named_;
  Commands& out_;
  std::map<std::uint64_t, ShapeId> ids_;
  std::vector<ShapeId> borrowed_;
  std::uint32_t last_ = 0;
};

void describe_body(BodyInfo info, ShapeWriter& shapes, Commands& out) {
  if (info.character) {
    // It starts at its present size, and then asks for the one that it is waiting for.
    AddCharacter present = *info.character;
    const auto& capsule = std::get<Capsule>(info.shape->geometry);
    present.radius = capsule.radius;
    present.half_height = capsule.half_height;
    out.push(present);
    if (info.body.rotation != Quat{}) out.push(SetBodyTransform{.id = present.id, .rotation = info.body.rotation});
    if (info.walk_velocity != Vec3{}) out.push(MoveCharacter{present.id, info.walk_velocity});
  } else {
    info.body.shape = shapes.id_of(*info.shape);
    out.push(info.body);
  }
  if (!info.enabled) out.push(SetBodyEnabled{info.body.id, false});
}

void describe_vehicle(const detail::Vehicle& vehicle, BodyId chassis, Commands& out) {
  out.push(vehicle.setup->definition);
  const detail::Controls& controls = vehicle.controls;
  DriveVehicle drive{chassis, controls.throttle, controls.steer, controls.brake, controls.hand_brake};
  if (vehicle.setup->is_manual()) drive.gear = controls.gear;
  out.push(drive);
}

}  // namespace

std::vector<BodyId> World::body_ids() const {
  std::vector<BodyId> ids;
  ids.reserve(simulation_->bodies.count());
  for (Slot slot = 0; slot < simulation_->bodies.slot_count(); ++slot) {
    if (const BodyId id = simulation_->bodies.record(slot).id()) ids.push_back(id);
  }
  detail::compact_sort(ids);
  return ids;
}

bool World::contains(BodyId id) const { return simulation_->bodies.find(id) != no_slot; }

bool World::contains(JointId id) const { return simulation_->joints.find(id) != nullptr; }

bool World::contains(ShapeId id) const { return simulation_->shapes.table().contains(id); }

bool World::awake(BodyId id) const {
  const Slot slot = simulation_->bodies.find(id);
  if (slot == no_slot) return false;
  const detail::BodyRecord& record = simulation_->bodies.record(slot);
  return record.has_row() && (record.character || simulation_->bodies[slot].awake != 0);
}

std::size_t World::awake_body_count() const { return simulation_->bodies.awake_count() + characters().size(); }

std::optional<BodyInfo> World::inspect(BodyId id) const {
  const detail::StandardFloats floats;
  simulation_->settle();
  const Slot slot = simulation_->bodies.find(id);
  if (slot == no_slot) return std::nullopt;
  const detail::BodyRecord& record = simulation_->bodies.record(slot);
  const BodyRow now = simulation_->rows.read(slot);
  BodyInfo info{.body = record.settings,
                .shape = record.shape,
                .mass = mass_of(record),
                .bounds = simulation_->bodies[slot].bounds,
                .enabled = record.enabled,
                .awake = awake(id)};
  info.body.position = now.position;
  info.body.rotation = now.rotation;
  info.body.linear_velocity = now.linear_velocity;
  info.body.angular_velocity = now.angular_velocity;
  if (const detail::Character* character = simulation_->characters.find(id)) {
    info.character = character->settings;
    info.character->position = now.position;
    info.walk_velocity = character->state.walk;
    info.mass = character->settings.mass;
  }
  return info;
}

std::optional<JointInfo> World::inspect(JointId id) const {
  const AddJoint* joint = simulation_->joints.find(id);
  return joint != nullptr ? std::optional(simulation_->joints.inspect(*joint)) : std::nullopt;
}

std::optional<AddVehicle> World::inspect_vehicle(BodyId id) const {
  const detail::Vehicle* vehicle = simulation_->vehicles.find(simulation_->bodies.find(id));
  return vehicle != nullptr ? std::optional(vehicle->setup->definition) : std::nullopt;
}

std::vector<SetPairCollision> World::pair_rules() const {
  const auto lock = simulation_->lock();
  std::vector<SetPairCollision> rules;
  for (const auto& [a, b] : ignored_pairs(simulation_->pair_rules.state(), simulation_->bodies.state())) {
    rules.push_back({a, b, false});
  }
  return rules;
}

std::vector<Touch> World::touches(BodyId id) const {
  using detail::Tree;
  const detail::StandardFloats floats;
  std::vector<Touch> found;
  const detail::Bodies& all = simulation_->bodies;
  const Slot slot = all.find(id);
  if (slot == no_slot || !all.record(slot).enabled) return found;
  const auto lock = simulation_->lock();
  simulation_->joints.update_links();
  const detail::Body& body = all[slot];
  const Bounds reach = detail::expanded(body.bounds, detail::touching_distance);
  const auto visit = [&](Slot other) {
    if (other == slot || !body.filter.meets(all[other].filter) || !detail::overlap(reach, all[other].bounds) ||
        !simulation_->joints.assemblies().collide(slot, other) || simulation_->pair_rules.ignores(slot, other)) {
      return;
    }
    if (const std::optional<Touch> touch = touch_between(body, all[other])) found.push_back(*touch);
  };
  all.broad_phase().for_each_near(reach, {Tree::moving, Tree::characters}, visit);
  if (body.tree == Tree::moving || body.tree == Tree::characters)
    all.broad_phase().for_each_near(reach, {Tree::fixed}, visit);
  detail::compact_sort(found, &Touch::other);
  return found;
}

Commands World::describe() const {
  Commands out;
  const WorldSettings now = settings();
  out.push(SetWorld{now.gravity, now.velocity_iterations, now.position_iterations, now.substeps});
  ShapeWriter shapes(simulation_->shapes.table(), out);
  const std::vector<BodyId> ids = body_ids();
  // A sensor comes after what it is attached to.
  for (const bool attached : {false, true}) {
    for (const BodyId id : ids) {
      const BodyInfo info = *inspect(id);
      if (static_cast<bool>(info.body.attached_to) == attached) describe_body(info, shapes, out);
    }
  }
  shapes.give_back();
  for (const BodyId id : ids) {
    const detail::Character* character = simulation_->characters.find(id);
    if (character == nullptr) continue;
    const AddCharacter& wanted = character->settings;
    if (wanted.radius != character->state.radius) out.push(SetCharacter{.id = id, .radius = wanted.radius});
    if (wanted.half_height != character->state.half_height) out.push(SetCharacterHeight{id, wanted.half_height});
    if (character->state.air_velocity != Vec3{}) out.push(LaunchCharacter{id, character->state.air_velocity});
  }
  for (const JointRow& joint : joints()) out.push(*simulation_->joints.find(joint.id()));
  for (const SetPairCollision& rule : pair_rules()) out.push(rule);
  for (const BodyId id : ids) {
    const Slot slot = simulation_->bodies.find(id);
    if (const detail::Vehicle* vehicle = simulation_->vehicles.find(slot)) {
      describe_vehicle(*vehicle, id, out);
    }
  }
  return out;
}

}  // namespace plinth
