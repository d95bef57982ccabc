#include "world/contacts/listener.hpp"

#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/EstimateCollisionResponse.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace plinth::detail {
namespace {

Material material_at(const BodyRecord& record, JPH::SubShapeID part) {
  if (record.shape->has_materials) {
    if (const Material* own = record.shape->resolve(part).material) return *own;
  }
  const AddBody& body = record.settings;
  return {body.friction, body.restitution, body.static_friction, body.friction_combine, body.restitution_combine};
}

float combine(float a, Combine a_mode, float b, Combine b_mode, float automatic) {
  const bool both_vote = a_mode != Combine::automatic && b_mode != Combine::automatic;
  switch (both_vote ? std::min(a_mode, b_mode) : std::max(a_mode, b_mode)) {
    case Combine::average:
      return (a + b) / 2;
    case Combine::minimum:
      return std::min(a, b);
    case Combine::maximum:
      return std::max(a, b);
    case Combine::multiply:
      return a * b;
    default:
      return automatic;
  }
}

JPH::Vec3 middle_of(const JPH::ContactManifold& manifold) {
  JPH::Vec3 sum = JPH::Vec3::sZero();
  for (JPH::uint i = 0; i < manifold.mRelativeContactPointsOn1.size(); ++i) {
    sum += manifold.mRelativeContactPointsOn1[i] + manifold.mRelativeContactPointsOn2[i];
  }
  return manifold.mBaseOffset + sum / static_cast<float>(std::max(1U, 2 * manifold.mRelativeContactPointsOn1.size()));
}

float estimate_impulse(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                       const JPH::ContactSettings& settings) {
  JPH::CollisionEstimationResult response;
  constexpr JPH::uint iterations = 6;
  JPH::EstimateCollisionResponse(first, second, manifold, response, settings.mCombinedFriction,
                                 settings.mCombinedRestitution, 1.0F, iterations);
  float impulse = 0;
  for (const auto& point : response.mImpulses) impulse += point.mContactImpulse;
  return std::isfinite(impulse) ? impulse : 0;
}

}  // namespace

bool Listener::parts_meet(const JPH::Body& first, const JPH::Body& second,
                          const JPH::CollideShapeResult& result) const {
  const auto filter_at = [&](const JPH::Body& body, JPH::SubShapeID part) {
    const BodyRecord& record = bodies_.record(slot_of(body));
    return record.shape->resolve(part).narrow(record.filter());
  };
  return filter_at(first, result.mSubShapeID1).meets(filter_at(second, result.mSubShapeID2));
}

JPH::ValidateResult Listener::OnContactValidate(const JPH::Body& first, const JPH::Body& second,
                                                JPH::RVec3Arg /*offset*/, const JPH::CollideShapeResult& result) {
  using enum JPH::ValidateResult;
  const std::uint32_t flags = BodyTraits::of(first).flags | BodyTraits::of(second).flags;
  if ((flags & BodyTraits::part_filters) == 0) return AcceptAllContactsForThisBodyPair;
  return parts_meet(first, second, result) ? AcceptContact : RejectContact;
}

void Listener::OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                              JPH::ContactSettings& settings) {
  if (settings.mIsSensor) {
    first.IsSensor() ? see_in_sensor(first, second) : see_in_sensor(second, first);
    return;
  }
  const std::uint32_t flags = BodyTraits::of(first).flags | BodyTraits::of(second).flags;
  if ((flags & BodyTraits::custom_surface) != 0) blend_surfaces(first, second, manifold, settings);
  if ((flags & BodyTraits::reports) != 0) see_contact(first, second, manifold, settings);
}

void Listener::blend_surfaces(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                              JPH::ContactSettings& settings) {
  const BodyRecord& first_record = bodies_.record(slot_of(first));
  const BodyRecord& second_record = bodies_.record(slot_of(second));
  const JPH::Vec3 belt = second.GetRotation() * to_jolt(second_record.settings.surface_velocity) -
                         first.GetRotation() * to_jolt(first_record.settings.surface_velocity);
  settings.mRelativeLinearSurfaceVelocity = belt;
  if (belt != JPH::Vec3::sZero())
    conveyed_[JobQueue::this_lane()].push_back(slot_of(first.IsDynamic() ? first : second));

  Material a = material_at(first_record, manifold.mSubShapeID1);
  Material b = material_at(second_record, manifold.mSubShapeID2);
  if (a.static_friction || b.static_friction) {
    const JPH::Vec3 point = middle_of(manifold);
    const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
    const JPH::Vec3 relative = second.GetPointVelocity(point) - first.GetPointVelocity(point) + belt;
    // m/s: above what one step of gravity gives a body that is held on a slope.
    constexpr float sliding_speed = 0.25F;
    if ((relative - normal * relative.Dot(normal)).LengthSq() < sliding_speed * sliding_speed) {
      a.friction = a.static_friction.value_or(a.friction);
      b.friction = b.static_friction.value_or(b.friction);
    }
  }
  settings.mCombinedFriction =
      combine(a.friction, a.friction_combine, b.friction, b.friction_combine, std::sqrt(a.friction * b.friction));
  settings.mCombinedRestitution = combine(a.restitution, a.restitution_combine, b.restitution, b.restitution_combine,
                                          std::max(a.restitution, b.restitution));
}

void Listener::see_in_sensor(const JPH::Body& sensor, const JPH::Body& visitor) {
  const BodyTraits traits = BodyTraits::of(sensor);
  const BodyId visitor_id = BodyTraits::of(visitor).id;
  if (traits.has(BodyTraits::attached) && bodies_.record(slot_of(sensor)).settings.attached_to == visitor_id) return;
  const PairKey key = PairKey::sensing(traits.id, visitor_id);
  Sightings& lane = pairs_.sightings(JobQueue::this_lane());
  pairs_.is_open(key) ? lane.again.push_back(key) : lane.samples.push_back({key});
}

void Listener::see_contact(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                           const JPH::ContactSettings& settings) {
  const BodyTraits a = BodyTraits::of(first);
  const BodyTraits b = BodyTraits::of(second);
  const PairKey key = PairKey::contact(std::min(a.id, b.id), std::max(a.id, b.id));
  const bool wants_stay = ((a.flags | b.flags) & BodyTraits::reports_stay) != 0;
  Sightings& lane = pairs_.sightings(JobQueue::this_lane());
  if (!wants_stay && pairs_.is_open(key)) {
    lane.again.push_back(key);
    return;
  }
  const Vec3 normal = from_jolt(a.id < b.id ? manifold.mWorldSpaceNormal : -manifold.mWorldSpaceNormal);
  const Vec3 point = from_jolt(middle_of(manifold));
  // A body that the solver has lost touches nothing.
  if (!std::isfinite(dot(point, normal))) return;
  lane.samples.push_back({key, point, normal, estimate_impulse(first, second, manifold, settings), wants_stay});
}

void Listener::sweep_sensors(const Solver& solver, const JPH::Body& body, JPH::Vec3Arg from) {
  const JPH::Vec3 travel = body.GetCenterOfMassPosition() - from;
  if (travel.LengthSq() < JPH::Square(body.GetShape()->GetInnerRadius())) return;
  const JPH::ShapeCast cast(body.GetShape(), JPH::Vec3::sOne(),
                            JPH::Mat44::sRotationTranslation(body.GetRotation(), from), travel);
  JPH::AABox path = cast.mShapeWorldBounds;
  path.Encapsulate(body.GetWorldSpaceBounds());

  struct Collector final : JPH::CastShapeCollector {
    Collector(const Listener& owner, const JPH::Body& moving, const JPH::Body& fixed)
        : listener(owner), body(moving), sensor(fixed) {}
    void AddHit(const JPH::ShapeCastResult& result) override {
      if (listener.parts_meet(body, sensor, result)) ForceEarlyOut();
    }
    const Listener& listener;
    const JPH::Body& body;
    const JPH::Body& sensor;
  };
  solver.for_each_near(path, {Tree::sensors}, [&](JPH::BodyID id) {
    const JPH::Body& sensor = bodies_.body(id);
    if (!path.Overlaps(sensor.GetWorldSpaceBounds())) return;
    Collector crossing(*this, body, sensor);
    JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, {}, sensor.GetShape(), JPH::Vec3::sOne(), {},
                                                        sensor.GetCenterOfMassTransform(), {}, {}, crossing);
    if (crossing.ShouldEarlyOut()) see_in_sensor(sensor, body);
  });
}

}  // namespace plinth::detail
