#include "world/solver/sweep_order.hpp"

#include <Jolt/Core/STLLocalAllocator.h>
#include <Jolt/Geometry/RayAABox.h>
#include <Jolt/Physics/Collision/AABoxCast.h>
#include <Jolt/Physics/Collision/CastResult.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "world/solver/private_members.hpp"

namespace plinth::detail {

struct SystemBroadPhase {
  friend constexpr auto member(SystemBroadPhase /*name*/);
};
template struct Lend<SystemBroadPhase, &JPH::PhysicsSystem::mBroadPhase>;

namespace {

/// Every body whose own bounds lie in a box's way, as the bits of the fraction above those of the id.
struct BodiesInTheWay final : JPH::CastShapeBodyCollector {
  BodiesInTheWay(const JPH::BodyLockInterface& all, const JPH::AABoxCast& box) : bodies(all), cast(box) {
    keys.reserve(local_room);
  }

  void AddHit(const JPH::BroadPhaseCastResult& result) override {
    JPH::AABox bounds = bodies.TryGetBody(result.mBodyID)->GetWorldSpaceBounds();
    bounds.ExpandBy(cast.mBox.GetExtent());
    const float entry =
        JPH::RayAABox(cast.mBox.GetCenter(), JPH::RayInvDirection(cast.mDirection), bounds.mMin, bounds.mMax);
    if (!(entry <= 1)) return;
    const auto fraction_bits = std::uint64_t{entry > 0 ? std::bit_cast<std::uint32_t>(entry) : 0};
    keys.push_back(fraction_bits << 32U | result.mBodyID.GetIndexAndSequenceNumber());
  }

  static constexpr std::size_t local_room = 64;
  const JPH::BodyLockInterface& bodies;
  const JPH::AABoxCast& cast;
  JPH::Array<std::uint64_t, JPH::STLLocalAllocator<std::uint64_t, local_room>> keys;
};

/// Stands between Jolt's step and its broad phase, and passes on all but the sweeps as they are.
class OrderedSweeps final : public JPH::BroadPhase {
  using Trees = const JPH::BroadPhaseLayerFilter&;
  using Kinds = const JPH::ObjectLayerFilter&;
  using Overlaps = JPH::CollideShapeBodyCollector&;

 public:
  OrderedSweeps(JPH::BroadPhase* inner, const JPH::BodyLockInterface& bodies) : inner_(inner), bodies_(bodies) {}

  void CastAABoxNoLock(const JPH::AABoxCast& cast, JPH::CastShapeBodyCollector& collector, Trees trees,
                       Kinds kinds) const override {
    // A little larger, so that rounding in the tree loses nothing that the exact test admits.
    JPH::AABoxCast wide = cast;
    const JPH::Vec3 scale = cast.mBox.GetCenter().Abs() + cast.mDirection.Abs() + cast.mBox.GetExtent();
    wide.mBox.ExpandBy(JPH::Vec3::sReplicate(1e-3F + 1e-5F * scale.ReduceMax()));
    BodiesInTheWay found(bodies_, cast);
    inner_->CastAABoxNoLock(wide, found, trees, kinds);
    std::sort(found.keys.begin(), found.keys.end());
    for (const std::uint64_t key : found.keys) {
      JPH::BroadPhaseCastResult hit;
      hit.mBodyID = JPH::BodyID(static_cast<std::uint32_t>(key));
      hit.mFraction = std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U));
      if (hit.mFraction >= collector.GetPositiveEarlyOutFraction()) return;
      collector.AddHit(hit);
    }
  }

  void Optimize() override { inner_->Optimize(); }
  void FrameSync() override { inner_->FrameSync(); }
  void LockModifications() override { inner_->LockModifications(); }
  UpdateState UpdatePrepare() override { return inner_->UpdatePrepare(); }
  void UpdateFinalize(const UpdateState& state) override { inner_->UpdateFinalize(state); }
  void UnlockModifications() override { inner_->UnlockModifications(); }
  AddState AddBodiesPrepare(JPH::BodyID* ids, int count) override { return inner_->AddBodiesPrepare(ids, count); }
  void AddBodiesFinalize(JPH::BodyID* ids, int count, AddState state) override {
    inner_->AddBodiesFinalize(ids, count, state);
  }
  void RemoveBodies(JPH::BodyID* ids, int count) override { inner_->RemoveBodies(ids, count); }
  void NotifyBodiesAABBChanged(JPH::BodyID* ids, int count, bool lock) override {
    inner_->NotifyBodiesAABBChanged(ids, count, lock);
  }
  void NotifyBodiesLayerChanged(JPH::BodyID* ids, int count) override { inner_->NotifyBodiesLayerChanged(ids, count); }
  void FindCollidingPairs(JPH::BodyID* ids, int count, float margin, const JPH::ObjectVsBroadPhaseLayerFilter& trees,
                          const JPH::ObjectLayerPairFilter& kinds, JPH::BodyPairCollector& pairs) const override {
    inner_->FindCollidingPairs(ids, count, margin, trees, kinds, pairs);
  }
  void CastRay(const JPH::RayCast& ray, JPH::RayCastBodyCollector& hits, Trees trees, Kinds kinds) const override {
    inner_->CastRay(ray, hits, trees, kinds);
  }
  void CastAABox(const JPH::AABoxCast& cast, JPH::CastShapeBodyCollector& hits, Trees trees,
                 Kinds kinds) const override {
    inner_->CastAABox(cast, hits, trees, kinds);
  }
  void CollideAABox(const JPH::AABox& box, Overlaps hits, Trees trees, Kinds kinds) const override {
    inner_->CollideAABox(box, hits, trees, kinds);
  }
  void CollideSphere(JPH::Vec3Arg center, float radius, Overlaps hits, Trees trees, Kinds kinds) const override {
    inner_->CollideSphere(center, radius, hits, trees, kinds);
  }
  void CollidePoint(JPH::Vec3Arg point, Overlaps hits, Trees trees, Kinds kinds) const override {
    inner_->CollidePoint(point, hits, trees, kinds);
  }
  void CollideOrientedBox(const JPH::OrientedBox& box, Overlaps hits, Trees trees, Kinds kinds) const override {
    inner_->CollideOrientedBox(box, hits, trees, kinds);
  }
  [[nodiscard]] JPH::AABox GetBounds() const override { return inner_->GetBounds(); }

 private:
  std::unique_ptr<JPH::BroadPhase> inner_;
  const JPH::BodyLockInterface& bodies_;
};

}  // namespace

JPH::BroadPhase& order_sweeps(JPH::PhysicsSystem& system) {
  // The system deletes whichever it holds.
  JPH::BroadPhase*& held = system.*member(SystemBroadPhase{});
  return *std::exchange(held, new OrderedSweeps(held, system.GetBodyLockInterfaceNoLock()));
}

}  // namespace plinth::detail
