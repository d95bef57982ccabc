#pragma once

#include "world/bodies/body.hpp"
#include "world/collision/clipping.hpp"
#include "world/collision/patches.hpp"

namespace plinth::detail {

/// m: bodies this near get contact points, and count as touching.
inline constexpr float touching_distance = 0.02F;

/// Finds where two bodies touch, or will touch within one collision pass. Each worker has its own, for the scratch
/// memory.
///
/// Contacts are speculative: a point that is still apart lets the solver close just that gap. For a pair that moves far
/// for its size, the points are those at the time of impact, found by conservative advancement along both bodies'
/// paths, turning included. So a body that flies past an edge gets no ghost contact with it.
class NarrowPhase {
 public:
  struct Result {
    /// Valid until the next call of `collide`.
    std::span<const Patch> patches;
    /// m: without patches, the bodies are at least this far apart.
    float clearance;
  };

  NarrowPhase();

  /// `body` is dynamic. `seconds` is the length of the pass, and `margin` the gap up to which points are kept.
  /// `axis` is the direction from the base to the body in the base's space, as last found; it is updated.
  Result collide(const Body& body, const Body& base, float seconds, float margin, Vec3& axis);

 private:
  /// The body's leaf in the space of the base's leaf, some way through the pass.
  struct Moment {
    /// The share of the pass.
    float time;
    PlacedConvex placed;
    /// m that the leaf's centre would cover in a whole pass.
    Vec3 travel;
    /// The body's centre of mass.
    Vec3 center;
    /// From this space to the world's.
    Quat to_world;
  };
  /// Three corners, then the unit normal.
  using Triangle = std::array<Vec3, 4>;

  void collide_leaf(const Leaf& leaf);
  void collide_leaves(const Leaf& base_leaf);
  [[nodiscard]] Moment moment_at(float time) const;
  /// Returns whether it added a patch on a face of `base`.
  bool collide_convex(const Convex& base);
  void collect_triangles();
  void collide_triangles();
  void add_patch(const Moment& moment, const Convex& base);

  const Body* body_ = nullptr;
  const Body* base_ = nullptr;
  float margin_ = 0;
  Vec3* axis_ = nullptr;
  /// Over the whole pass, in world space: the body's travel less the base's, and each one's turn.
  Vec3 travel_, body_turn_, base_turn_;
  /// The body's centre of mass, in the space of the base's.
  Pose relative_;

  const Leaf* leaf_ = nullptr;
  const Leaf* base_leaf_ = nullptr;
  Moment start_{};
  /// In m over the pass. `swing_` bounds how far rotation and the curve of its path can bring the leaf's surface
  /// towards anything. `motion_` is that plus the leaf's travel.
  float swing_ = 0, motion_ = 0;
  bool is_fast_ = false;

  float clearance_ = 0;
  Patches patches_;
  ClippedPoints clipped_;
  Array<Leaf> leaves_, base_leaves_;
  Array<Triangle> triangles_;
  /// Indices into `triangles_`: those whose faces the leaf meets, and those still to be tried.
  Array<std::uint32_t> faces_, beside_;
};

}  // namespace plinth::detail
