// What casts and overlaps of shapes share.
#pragma once

#include "world/queries/answers.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace plinth::detail {

/// Null when the world has no such shape.
inline const JPH::Shape* find_probe(const QueryScene& scene, ShapeId id) {
  const auto shape = scene.shapes().find(id);
  return shape != scene.shapes().end() ? shape->second->solid.GetPtr() : nullptr;
}

inline Problem no_such_probe(ShapeId id) { return {"shape", "there is no shape " + std::to_string(id.value)}; }

/// Keeps the admitted result with the lowest `score` of one body.
template <class Base, class Score>
class BestPart final : public Base {
 public:
  using Result = typename Base::ResultType;

  BestPart(const QueryScene& scene, const Target& target, const QueryFilter& filter, Score score)
      : scene_(scene), target_(target), filter_(filter), score_(score) {}

  void AddHit(const Result& result) override {
    if (!scene_.admits_part(target_, result.mSubShapeID2, filter_)) return;
    if (best && score_(result) >= score_(*best)) return;
    best = result;
    if constexpr (std::is_same_v<Base, JPH::CastShapeCollector>) {
      this->UpdateEarlyOutFraction(std::min(this->GetEarlyOutFraction(), result.GetEarlyOutFraction()));
    }
  }

  std::optional<Result> best;

 private:
  const QueryScene& scene_;
  const Target& target_;
  const QueryFilter& filter_;
  Score score_;
};

/// Finds where `probe` reaches into a body, from either side. `pose` places its centre of mass, from `origin`.
inline void collide_with(const JPH::Shape& probe, JPH::Mat44Arg pose, JPH::Vec3Arg origin, const Target& target,
                         JPH::CollideShapeCollector& collector) {
  JPH::CollideShapeSettings settings;
  settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
  JPH::CollisionDispatch::sCollideShapeVsShape(&probe, target.solid, JPH::Vec3::sOne(), JPH::Vec3::sOne(), pose,
                                               target.transform().PostTranslated(-origin), {}, {}, settings, collector);
}

inline std::optional<JPH::CollideShapeResult> deepest_part(const QueryScene& scene, const JPH::Shape& probe,
                                                           JPH::Mat44Arg pose, JPH::Vec3Arg origin,
                                                           const Target& target, const QueryFilter& filter) {
  const auto score = [](const JPH::CollideShapeResult& result) { return -result.mPenetrationDepth; };
  BestPart<JPH::CollideShapeCollector, decltype(score)> collector(scene, target, filter, score);
  collide_with(probe, pose, origin, target, collector);
  return collector.best;
}

}  // namespace plinth::detail
