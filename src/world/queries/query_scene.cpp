#include "world/queries/query_scene.hpp"

#include "world/shapes/surfaces.hpp"
#include "world/simulation.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

QueryScene::QueryScene(Simulation& world) : world_(world), bodies_(world.bodies) {}

QueryScene::QueryScene(Simulation& world, std::shared_ptr<const SavedState> past) : QueryScene(world) {
  past_ = std::move(past);
  changes_ = world.scene.changes_;
  const Bodies::Saved& then = past_->bodies;
  const Bodies::Saved& now = world.bodies.state();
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
    Body body = slot < world.bodies.slot_count() && old.digest == now.records[slot].digest ? bodies_[slot] : Body{};
    if (body.shape == nullptr) body.configure(old);
    static_cast<Motion&>(body) = then.motions[slot];
    body.update_bounds();
    past_bodies_.push_back({target_of(body, slot), body.filter, body.tree, body.solid});
  }
  past_tree_.assign(past_bodies_.size(), [&](std::size_t i) { return from_jolt(past_bodies_[i].target.bounds); });
}

bool QueryScene::stale() const { return changes_ != world_.scene.changes_; }

void QueryScene::prepare() const {
  if (stale()) throw Error("rewind: the world has changed since; rewind it again");
}

Executor& QueryScene::executor() const { return *world_.executor; }

const Shapes::Table& QueryScene::shapes() const { return world_.shapes.table(); }

const BodyRecord& QueryScene::record(const Target& target) const {
  return past_ ? past_->bodies.records[target.slot] : bodies_.record(target.slot);
}

void QueryScene::identify(const Target& target, JPH::SubShapeID part, JPH::Vec3Arg point, Hit& hit,
                          std::optional<std::uint32_t> triangle) const {
  const BodyRecord& body = record(target);
  const ShapePart found = target.shape->resolve(part);
  hit.body = target.traits.id;
  hit.child = found.child;
  hit.triangle = triangle ? *triangle : found.triangle();
  hit.surface = static_cast<std::uint16_t>(target.shape->has_surfaces
                                               ? surface_at(body, part, target.to_local(point), hit.triangle)
                                               : body.settings.surface);
}

bool QueryScene::is_listed(BodyId id, std::span<const BodyId> ignore) {
  if (ignore.size() > short_ignore_list) return std::ranges::binary_search(ignore, id);
  return std::ranges::find(ignore, id) != ignore.end();
}

}  // namespace plinth::detail
