#include "world/queries/query_scene.hpp"

#include <Jolt/Geometry/RayAABox.h>

#include "world/simulation.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

QueryScene::QueryScene(Simulation& world) : world_(world), solver_(world.solver), bodies_(world.bodies) {}

QueryScene::QueryScene(Simulation& world, std::shared_ptr<const SavedState> past) : QueryScene(world) {
  past_ = std::move(past);
  changes_ = world.scene.changes_;
  const Bodies::Saved& then = past_->bodies;
  const Bodies::Saved& now = world.bodies.save();
  then.records.for_each_unshared(now.records, [&](std::size_t slot) {
    if (then.records[slot].digest != now.records[slot].digest) changed_.insert(static_cast<Slot>(slot));
  });
  then.motions.for_each_unshared(now.motions, [&](std::size_t slot) {
    const Motion& old = then.motions[slot];
    if (old.center != now.motions[slot].center || old.rotation != now.motions[slot].rotation) {
      changed_.insert(static_cast<Slot>(slot));
    }
  });
  for (const Slot slot : changed_.slots()) {
    const BodyRecord& old = then.records[slot];
    if (!old.id() || !old.enabled) continue;
    const JPH::RefConst<JPH::Shape> solid = solid_of(old);
    Target target{
        to_jolt(then.motions[slot].center), to_jolt(then.motions[slot].rotation), solid, slot, BodyTraits::of(old), {}};
    target.bounds = solid->GetWorldSpaceBounds(target.transform(), JPH::Vec3::sOne());
    past_bodies_.push_back({target, old.layer_key(), solid});
  }
}

bool QueryScene::stale() const { return changes_ != world_.scene.changes_; }

void QueryScene::prepare() const {
  if (stale()) throw Error("rewind: the world has changed since; rewind it again");
  world_.settle();
}

void QueryScene::prepare_for_rays(std::size_t count) const {
  prepare();
  const auto lock = world_.lock_settled();
  // A body costs the tree about a sixth of what the tree saves a ray.
  if (has_ray_tree_ || past_ || count < 64 + bodies_.slot_count() / 4) return;
  ray_tree_.build(bodies_);
  has_ray_tree_.store(true, std::memory_order_release);
}

Executor& QueryScene::executor() const { return *world_.executor; }

const Shapes::Table& QueryScene::shapes() const { return world_.shapes.table(); }

const BodyRecord& QueryScene::record(const Target& target) const {
  return past_ ? past_->bodies.records[target.slot] : bodies_.record(target.slot);
}

void QueryScene::identify(const Target& target, JPH::SubShapeID part, Hit& hit) const {
  const ShapePart found = record(target).shape->resolve(part);
  hit.body = target.traits.id;
  hit.child = found.child;
  hit.triangle = found.triangle();
}

void QueryScene::sweep_past(JPH::Vec3Arg start, JPH::Vec3Arg extent, JPH::Vec3Arg travel, const QueryFilter& filter,
                            const std::function<float(const Target&)>& visit) const {
  const JPH::RayInvDirection inverse_travel(travel);
  float limit = with_margin(1);
  for (const PastBody& body : past_bodies_) {
    if (JPH::RayAABox(start, inverse_travel, body.target.bounds.mMin - extent, body.target.bounds.mMax + extent) <
            limit &&
        admits(body.target.traits.id, body.key, filter)) {
      limit = with_margin(visit(body.target));
    }
  }
}

}  // namespace plinth::detail
