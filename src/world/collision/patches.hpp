#pragma once

#include <span>

#include "world/collision/leaf.hpp"
#include "world/geometry.hpp"

namespace plinth::detail {

struct ContactPoint {
  /// On the body's surface, from its centre of mass, along the world's axes.
  Vec3 arm;
  /// m from the base's surface as the step begins; negative for an overlap.
  float gap;
};

/// Points at which a body meets a base along one normal.
struct Patch {
  /// Unit, in world space, from the base towards the body.
  Vec3 normal;
  /// From the base's centre of mass to the body's, when they meet.
  Vec3 offset;
  /// The part of the least gap, in m, that the bodies close before they meet.
  float gap_before_impact = 0;
  /// m by which its points may be off the surfaces.
  float point_error = 0;
  /// m from the points to the core beneath them: the radius of the base if `on_body_face`, and otherwise of the body.
  float radius = 0;
  /// Whether the normal is that of a face of the base, or of the body. Both are false for an edge or a corner.
  bool on_base_face = false, on_body_face = false;
  /// The points stay valid while the bodies move a little, so later passes may use them again.
  bool reusable = false;
  JPH::SubShapeID body_part, base_part;
  std::uint32_t count = 0;
  std::array<ContactPoint, 4> points;

  [[nodiscard]] float least_gap() const {
    float least = FLT_MAX;
    for (std::size_t i = 0; i < count; ++i) least = std::min(least, points[i].gap);
    return least;
  }
};

/// The patches of one pair of bodies. Those with nearly one normal are merged, and each keeps four points at most.
class Patches {
 public:
  /// With `by_part`, only patches of the same two leaves are merged, as their materials may differ.
  void reset(bool by_part) {
    by_part_ = by_part;
    count_ = 0;
  }
  /// Where to write the points of the next patch.
  std::span<ContactPoint> room_for(std::size_t count) { return {pool_.data(), count}; }
  /// `patch` has no points of its own, and takes the `count` that were just written.
  void add(const Patch& patch, std::size_t count);
  [[nodiscard]] std::span<const Patch> all() const { return {patches_.data(), count_}; }

 private:
  /// Past this many patches, the one with the widest gap is dropped. A few points hold a body as well as hundreds do.
  static constexpr std::size_t capacity = 16;

  [[nodiscard]] bool can_merge(const Patch& a, const Patch& b) const;

  std::array<Patch, capacity> patches_;
  std::size_t count_ = 0;
  bool by_part_ = false;
  std::array<ContactPoint, std::tuple_size_v<decltype(Polygon::points)> + 4> pool_;
};

}  // namespace plinth::detail
