// The members of `World` that describe what is in it.
#include "world/simulation.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>

namespace plinth {
namespace {

using detail::no_slot;
using detail::Slot;

/// The deepest place where two bodies touch, among parts that may collide.
std::optional<Touch> touch_between(const detail::Bodies& bodies, Slot own, Slot other) {
  struct Collector final : JPH::CollideShapeCollector {
    Collector(const detail::BodyRecord& a, const detail::BodyRecord& b) : first(a), second(b) {}
    void AddHit(const JPH::CollideShapeResult& result) override {
      const detail::Filter filter = first.shape->resolve(result.mSubShapeID1).narrow(first.filter());
      if (!filter.meets(second.shape->resolve(result.mSubShapeID2).narrow(second.filter()))) return;
      if (deepest && deepest->depth >= result.mPenetrationDepth) return;
      deepest = {second.id(), detail::from_jolt((result.mContactPointOn1 + result.mContactPointOn2) / 2),
                 normalized(detail::from_jolt(result.mPenetrationAxis)), result.mPenetrationDepth};
    }
    const detail::BodyRecord& first;
    const detail::BodyRecord& second;
    std::optional<Touch> deepest;
  } collector(bodies.record(own), bodies.record(other));
  const JPH::Body& a = bodies.body(own);
  const JPH::Body& b = bodies.body(other);
  // Jolt has no test of one triangle mesh against another.
  if (a.GetShape()->MustBeStatic() && b.GetShape()->MustBeStatic()) return std::nullopt;
  JPH::CollideShapeSettings settings;
  settings.mMaxSeparationDistance =
      a.IsSensor() || b.IsSensor() ? 0 : JPH::PhysicsSettings().mSpeculativeContactDistance;
  JPH::CollisionDispatch::sCollideShapeVsShape(a.GetShape(), b.GetShape(), JPH::Vec3::sOne(), JPH::Vec3::sOne(),
                                               a.GetCenterOfMassTransform(), b.GetCenterOfMassTransform(), {}, {},
                                               settings, collector);
  return collector.deepest;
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

}  // namespace

std::vector<BodyId> World::body_ids() const {
  std::vector<BodyId> ids;
  ids.reserve(simulation_->bodies.count());
  for (Slot slot = 0; slot < simulation_->bodies.slot_count(); ++slot) {
    if (const BodyId id = simulation_->bodies.record(slot).id()) ids.push_back(id);
  }
  std::ranges::sort(ids);
  return ids;
}

bool World::contains(BodyId id) const { return simulation_->bodies.find(id) != no_slot; }

bool World::contains(JointId id) const { return simulation_->joints.find(id) != nullptr; }

bool World::contains(ShapeId id) const { return simulation_->shapes.table().contains(id); }

bool World::awake(BodyId id) const {
  simulation_->settle();
  const Slot slot = simulation_->bodies.find(id);
  if (slot == no_slot) return false;
  const detail::BodyRecord& record = simulation_->bodies.record(slot);
  return record.has_row() && (record.character || simulation_->bodies.body(slot).IsActive());
}

std::size_t World::awake_body_count() const {
  simulation_->settle();
  const auto awake_rows = std::ranges::count_if(
      simulation_->solver.awake(), [&](JPH::BodyID id) { return simulation_->bodies.record(id.GetIndex()).has_row(); });
  return static_cast<std::size_t>(awake_rows) + characters().size();
}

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
                .bounds = detail::from_jolt(simulation_->bodies.body(slot).GetWorldSpaceBounds()),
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

std::vector<Touch> World::touches(BodyId id) const {
  using detail::Tree;
  const detail::StandardFloats floats;
  std::vector<Touch> found;
  const detail::Bodies& all = simulation_->bodies;
  const Slot slot = all.find(id);
  if (slot == no_slot || !all.record(slot).enabled) return found;
  const auto lock = simulation_->lock_settled();
  simulation_->joints.update_assemblies();
  const Tree own = all.record(slot).layer_key().tree;
  const JPH::Body& body = all.body(slot);
  JPH::AABox reach = body.GetWorldSpaceBounds();
  reach.ExpandBy(JPH::Vec3::sReplicate(JPH::PhysicsSettings().mSpeculativeContactDistance));
  const auto trees = own == Tree::fixed || own == Tree::sensors
                         ? detail::TreeFilter{Tree::moving, Tree::characters}
                         : detail::TreeFilter{Tree::fixed, Tree::moving, Tree::characters};
  simulation_->solver.for_each_near(reach, trees, [&](JPH::BodyID other) {
    if (other == body.GetID() || !body.GetCollisionGroup().CanCollide(all.body(other).GetCollisionGroup())) return;
    if (const std::optional<Touch> touch = touch_between(all, slot, other.GetIndex())) found.push_back(*touch);
  });
  std::ranges::sort(found, {}, &Touch::other);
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
    if (character->state.flight != Vec3{}) out.push(LaunchCharacter{id, character->state.flight});
  }
  for (const JointRow& joint : joints()) out.push(*simulation_->joints.find(joint.id()));
  return out;
}

}  // namespace plinth
