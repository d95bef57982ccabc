#include "world/events/sensors.hpp"

#include "world/collision/ray_cast.hpp"
#include "world/collision/solid_overlap.hpp"

#include <Jolt/Physics/Collision/ShapeCast.h>

namespace plinth::detail {

bool is_in_sensor(const Body& sensor, const Body& visitor, Array<Leaf>& leaves) {
  if (solids_overlap(visitor, sensor, 0)) return true;
  if (!sensor.shape->has_closed_mesh) return false;
  // The visitor crosses no triangle, so it is wholly inside the mesh or wholly outside, and one point decides.
  const Vec3 point = inverse(sensor.pose()) * (visitor.pose() * visitor.shape->inner_center);
  sensor.shape->leaves_near({point, point}, leaves);
  return std::ranges::any_of(leaves, [&](const Leaf& leaf) {
    return leaf.triangles != nullptr && sensor.shape->resolve(leaf.part).is_closed &&
           parts_meet(visitor, visitor.shape->inner_part, sensor, leaf.part) &&
           is_within_mesh(leaf, inverse(leaf.pose) * point);
  });
}

bool Sensors::can_detect(Slot sensor, Slot visitor) const {
  const Body& own = bodies_[sensor];
  return own.filter.meets(bodies_[visitor].filter) && !rules_.ignores(visitor, sensor) &&
         (!own.traits.has(BodyTraits::attached) ||
          bodies_.record(sensor).settings.attached_to != bodies_[visitor].traits.id);
}

void Sensors::report_overlap(Slot sensor, Slot visitor) {
  const PairKey key = PairKey::sensing(bodies_[sensor].traits.id, bodies_[visitor].traits.id);
  DetectedPairs& seen = pairs_.detected_pairs(0);
  pairs_.is_open(key) ? seen.still_open.push_back(key) : seen.samples.push_back({key});
}

void Sensors::update(const SlotSet& moved) {
  const BroadPhase& broad_phase = bodies_.broad_phase();
  const auto is_same = [&](Slot slot) { return !all_changed_ && !moved.contains(slot) && !changed_.contains(slot); };
  broad_phase.for_each_near({splat(-FLT_MAX / 4), splat(FLT_MAX / 4)}, {Tree::sensors}, [&](Slot slot) {
    const Body& sensor = bodies_[slot];
    const bool sensor_is_same = is_same(slot);
    broad_phase.for_each_near(sensor.bounds, {Tree::moving, Tree::characters}, [&](Slot near) {
      const Body& visitor = bodies_[near];
      if (!overlap(sensor.bounds, visitor.bounds) || !can_detect(slot, near)) return;
      const bool inside = sensor_is_same && visitor.tree != Tree::characters && is_same(near)
                              ? pairs_.is_open(PairKey::sensing(sensor.traits.id, visitor.traits.id))
                              : is_in_sensor(sensor, visitor, leaves_);
      if (inside) report_overlap(slot, near);
    });
  });
  changed_.clear();
  all_changed_ = false;
}

void Sensors::sweep(Slot visitor, Vec3 from) {
  const Body& body = bodies_[visitor];
  const Vec3 travel = body.center - from;
  if (body.shape->inner_radius == 0 || length_squared(travel) < squared(body.shape->inner_radius)) return;
  const JPH::ShapeCast cast(body.solid, JPH::Vec3::sOne(), to_jolt(Pose{from, body.rotation}), to_jolt(travel));
  const Bounds path = swept(body.bounds, -travel);

  struct Collector final : JPH::CastShapeCollector {
    Collector(const Body& moving, const Body& fixed) : body(moving), sensor(fixed) {}
    void AddHit(const JPH::ShapeCastResult& result) override {
      // A body that starts inside the sensor was already found there at the end of the last step.
      if (result.mFraction > 0 && parts_meet(body, result.mSubShapeID1, sensor, result.mSubShapeID2)) ForceEarlyOut();
    }
    const Body& body;
    const Body& sensor;
  };
  bodies_.broad_phase().for_each_near(path, {Tree::sensors}, [&](Slot slot) {
    const Body& sensor = bodies_[slot];
    if (!overlap(path, sensor.bounds) || !can_detect(slot, visitor)) return;
    Collector crossing(body, sensor);
    JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, {}, sensor.solid, JPH::Vec3::sOne(), TestableLeaves(),
                                                        to_jolt(sensor.mass_pose()), {}, {}, crossing);
    if (crossing.ShouldEarlyOut()) report_overlap(slot, visitor);
  });
}

}  // namespace plinth::detail
