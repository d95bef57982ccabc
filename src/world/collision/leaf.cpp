#include "world/collision/leaf.hpp"

#include <Jolt/Physics/Collision/TransformedShape.h>

namespace plinth::detail {

void collect_leaves(const JPH::Shape& solid, const Bounds& box, Array<Leaf>& leaves) {
  struct Collector final : JPH::TransformedShapeCollector {
    explicit Collector(Array<Leaf>& into) : leaves(into) {}
    void AddHit(const JPH::TransformedShape& found) override {
      if (found.mShape->GetType() == JPH::EShapeType::Empty) return;
      const bool is_mesh = has_triangles(*found.mShape);
      const Vec3 scale = from_jolt(found.GetShapeScale());
      leaves.push_back({is_mesh ? Convex{.scale = scale} : Convex::of(*found.mShape, scale),
                        is_mesh ? &Triangles::of(*found.mShape) : nullptr,
                        {from_jolt(found.mShapePositionCOM), from_jolt(found.mShapeRotation)},
                        found.mSubShapeIDCreator.GetID()});
    }
    Array<Leaf>& leaves;
  } collector(leaves);
  leaves.clear();
  solid.CollectTransformedShapes(to_jolt(box), solid.GetCenterOfMass(), JPH::Quat::sIdentity(), JPH::Vec3::sOne(), {},
                                 collector, {});
}

}  // namespace plinth::detail
