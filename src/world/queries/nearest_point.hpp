#pragma once

#include "world/queries/query_scene.hpp"

#include <Jolt/Physics/Collision/TransformedShape.h>

namespace plinth::detail {

/// Finds the point of one body that is nearest to a given point, among the parts that it is offered in any order.
class NearestPoint {
 public:
  /// Nothing counts that is more than `limit` m away.
  NearestPoint(const QueryScene& scene, const Target& target, const QueryFilter& filter, Vec3 point, float limit);

  void offer_whole_body();
  /// One convex part or one triangle, by the id in a result of Jolt's.
  void offer_part(JPH::SubShapeID part);
  [[nodiscard]] std::optional<Hit> hit() const;

 private:
  struct Candidate {
    /// From the given point to the part, and out of the part, in world space.
    Vec3 offset, normal;
    float distance;
    JPH::SubShapeID part;
    std::optional<std::uint32_t> triangle;
    bool inside;
  };

  /// Leaves are placed in the world, with the given point as its origin.
  void offer_leaf(const JPH::TransformedShape& leaf, JPH::SubShapeID part);
  void offer_solid(const JPH::TransformedShape& leaf, JPH::SubShapeID part);
  void offer(const Candidate& candidate);

  const QueryScene& scene_;
  const Target& target_;
  const QueryFilter& filter_;
  Vec3 point_;
  /// m: a little past what could still be nearest.
  float reach_;
  float limit_;
  std::optional<Candidate> best_;
};

}  // namespace plinth::detail
