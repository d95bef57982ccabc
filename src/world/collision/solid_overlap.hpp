// Overlap tests of two whole bodies through Jolt, for callers that need no contact manifold.
#pragma once

#include "world/bodies/body.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>

namespace plinth::detail {

/// Jolt has no test between two of meshes, height fields and planes, and asserts if it is asked for one.
class TestableLeaves final : public JPH::ShapeFilter {
 public:
  using ShapeFilter::ShouldCollide;
  [[nodiscard]] bool ShouldCollide(const JPH::Shape* first, const JPH::SubShapeID& /*first_part*/,
                                   const JPH::Shape* second, const JPH::SubShapeID& /*second_part*/) const override {
    return !is_surface(*first) || !is_surface(*second);
  }

 private:
  static bool is_surface(const JPH::Shape& shape) {
    using enum JPH::EShapeType;
    return shape.GetType() == Mesh || shape.GetType() == HeightField || shape.GetType() == Plane;
  }
};

inline bool parts_meet(const Body& first, JPH::SubShapeID first_part, const Body& second, JPH::SubShapeID second_part) {
  return first.shape->resolve(first_part)
      .narrow(first.filter)
      .meets(second.shape->resolve(second_part).narrow(second.filter));
}

/// Calls `visit(const JPH::CollideShapeResult&)` for each two parts within `margin` whose filters meet, until it
/// returns false. The results' points are from the centre of mass of `first`.
template <class Visit>
void for_each_overlap(const Body& first, const Body& second, float margin, JPH::EBackFaceMode back_faces, Visit visit) {
  struct Collector final : JPH::CollideShapeCollector {
    Collector(const Body& a, const Body& b, Visit& callback) : first(a), second(b), visit(callback) {}
    void AddHit(const JPH::CollideShapeResult& result) override {
      if (parts_meet(first, result.mSubShapeID1, second, result.mSubShapeID2) && !visit(result)) ForceEarlyOut();
    }
    const Body& first;
    const Body& second;
    Visit& visit;
  } collector(first, second, visit);
  JPH::CollideShapeSettings settings;
  settings.mMaxSeparationDistance = margin;
  settings.mBackFaceMode = back_faces;
  JPH::CollisionDispatch::sCollideShapeVsShape(
      first.solid, second.solid, JPH::Vec3::sOne(), JPH::Vec3::sOne(), to_jolt(Pose{{}, first.rotation}),
      to_jolt(Pose{second.center - first.center, second.rotation}), {}, {}, settings, collector, TestableLeaves());
}

/// Whether two bodies are within `margin` m of each other. Triangles count from either side.
inline bool solids_overlap(const Body& first, const Body& second, float margin) {
  bool found = false;
  for_each_overlap(first, second, margin, JPH::EBackFaceMode::CollideWithBackFaces,
                   [&](const JPH::CollideShapeResult&) {
                     found = true;
                     return false;
                   });
  return found;
}

}  // namespace plinth::detail
