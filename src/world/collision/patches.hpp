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
  /// m of the least gap that they close before then.
  float lead = 0;
  /// m by which its points may be off the surfaces.
  float blur = 0;
  /// m between the points and the core that they lie round: the base's if `on_body_face`, else the body's.
  float radius = 0;
  /// Whose face the normal belongs to, if anyone's.
  bool on_base_face = false, on_body_face = false;
  /// The points stay right while the bodies move a little.
  bool lasting = false;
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
  /// Past this many, the one that is farthest apart makes way. A few points hold a body as well as hundreds do.
  static constexpr std::size_t capacity = 16;

  [[nodiscard]] bool can_merge(const Patch& a, const Patch& b) const;

  std::array<Patch, capacity> patches_;
  std::size_t count_ = 0;
  bool by_part_ = false;
  std::array<ContactPoint, std::tuple_size_v<decltype(Polygon::points)> + 4> pool_;
};

}  // namespace plinth::detail
