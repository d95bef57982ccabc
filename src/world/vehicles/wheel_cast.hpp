#pragma once

#include "world/bodies/bodies.hpp"

namespace plinth::detail {

/// A cylinder that is lowered along its suspension. In world space, at the end of the coming collision pass.
struct WheelPath {
  /// Where its centre starts.
  Vec3 start{};
  /// Unit, and at right angles.
  Vec3 up{}, axle{};
  float radius = 0, half_width = 0;
  /// m that it goes down.
  float length = 0;
};

struct WheelHit {
  /// m down the path; negative if it starts in the ground.
  float distance = FLT_MAX;
  /// Unit, out of the ground.
  Vec3 normal{};
  /// Of the leaf.
  JPH::SubShapeID part{};
  std::uint32_t triangle = 0;
  bool on_face = false;

  explicit operator bool() const { return distance != FLT_MAX; }
  /// What hits are ordered by.
  [[nodiscard]] float rank() const {
    // m by which an edge must come sooner than a face, so that the seams of a flat road are not felt.
    constexpr float edge_penalty = 0.002F;
    return on_face ? distance : distance + edge_penalty;
  }
};

/// Finds what a wheel would come down on. One of these serves each thread.
class WheelCaster {
 public:
  WheelCaster();

  /// Against one body, as it will be after `seconds`. Surfaces too steep to stand on are passed by.
  WheelHit cast(const WheelPath& path, Filter filter, const Body& ground, float seconds);

 private:
  /// Three corners, then the unit normal.
  using Triangle = std::array<Vec3, 4>;
  struct Candidate {
    Triangle triangle;
    std::uint32_t number;
    /// m down the path at which it meets the triangle's plane.
    float distance;
    /// Where it meets that plane.
    Vec3 on_plane;
  };

  /// `path` and the hit are in the leaf's space.
  WheelHit cast_at_triangles(const WheelPath& path, const Leaf& leaf);

  Array<Leaf> leaves_;
  Array<Candidate> beside_;
};

Bounds bounds_of(const WheelPath& path);

}  // namespace plinth::detail
