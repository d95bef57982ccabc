#include "world/solver/narrow_phase.hpp"

#include <Jolt/Physics/Collision/InternalEdgeRemovingCollector.h>

namespace plinth::detail {
namespace {

/// Whether a body travels over the level, rather than resting or settling on it.
bool slides(JPH::Vec3Arg velocity, JPH::Vec3Arg down) {
  // m/s. A resting body has one step of gravity in its velocity.
  constexpr float sideways_speed = 0.05F;
  constexpr float any_speed = 1.5F;
  return velocity.Cross(down).LengthSq() > JPH::Square(sideways_speed) || velocity.LengthSq() > JPH::Square(any_speed);
}

/// Jolt tells a face from an edge by a triangle's winding, and leaves that reversed in a mirrored shape.
class InnerEdgeRemover final : public JPH::InternalEdgeRemovingCollector {
 public:
  using InternalEdgeRemovingCollector::InternalEdgeRemovingCollector;

  void AddHit(const JPH::CollideShapeResult& result) override {
    const auto& face = result.mShape2Face;
    if (face.size() == 3 && (face[1] - face[0]).Cross(face[2] - face[0]).Dot(result.mPenetrationAxis) > 0) {
      JPH::CollideShapeResult turned = result;
      std::swap(turned.mShape2Face[1], turned.mShape2Face[2]);
      InternalEdgeRemovingCollector::AddHit(turned);
    } else {
      InternalEdgeRemovingCollector::AddHit(result);
    }
  }
};

}  // namespace

void collide_bodies(JPH::Vec3Arg down, const JPH::Body& first, const JPH::Body& second, JPH::Mat44Arg first_pose,
                    JPH::Mat44Arg second_pose, JPH::CollideShapeSettings& settings,
                    JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter) {
  const auto collide = [&](JPH::CollideShapeCollector& into) {
    JPH::CollisionDispatch::sCollideShapeVsShape(first.GetShape(), second.GetShape(), JPH::Vec3::sOne(),
                                                 JPH::Vec3::sOne(), first_pose, second_pose, {}, {}, settings, into,
                                                 filter);
  };
  if (first.IsSensor() || second.IsSensor()) {
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    collide(collector);
  } else if (second.GetShape()->GetType() != JPH::EShapeType::Convex && !second.IsDynamic() &&
             slides(settings.mActiveEdgeMovementDirection, down)) {
    // Jolt's cheap treatment of a mesh's inner edges lets a moving body catch on them. The thorough one costs more.
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    InnerEdgeRemover remover(collector);
    collide(remover);
    remover.Flush();
  } else {
    collide(collector);
  }
}

}  // namespace plinth::detail
