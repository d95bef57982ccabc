#pragma once

#include "world/bodies/bodies.hpp"

#include <Jolt/Physics/Collision/RayCast.h>

namespace plinth::detail {

/// A tight, eight-way tree of the bodies' present bounds, built for one large batch of rays.
/// Jolt's broad phase is loose between rebuilds and takes a lock for each ray; this repays its building many times.
class RayTree {
 public:
  void build(const Bodies& bodies);

  /// Calls `visit(Slot)` for at least every body whose bounds the ray crosses, roughly nearest first.
  /// `visit` returns the fraction of the ray that is still of interest.
  template <class Visit>
  void cast(const JPH::RayCast& ray, float limit, Visit visit) const {
    const Slabs slabs(ray);
    struct Entry {
      std::uint32_t child;
      float fraction;
    };
    // A level splits at least one of the 30 bits of a place, or halves bodies that share them all.
    std::array<Entry, width * 56> stack;
    std::size_t top = 0;
    for (stack[top++] = {0, 0}; top > 0;) {
      const Entry entry = stack[--top];
      if (entry.fraction > limit) continue;
      if ((entry.child & leaf) != 0) {
        limit = visit(entry.child & ~leaf);
        continue;
      }
      const Node& node = nodes_[entry.child];
      alignas(16) std::array<float, width> fractions;
      const std::size_t bottom = top;
      unsigned crossed = slabs.cross(node, 0, limit, fractions) | slabs.cross(node, 4, limit, fractions);
      for (; crossed != 0; crossed &= crossed - 1) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(crossed));
        std::size_t at = top++;
        for (; at > bottom && stack[at - 1].fraction < fractions[lane]; --at) stack[at] = stack[at - 1];
        stack[at] = {node.children[lane], fractions[lane]};
      }
    }
  }

 private:
  static constexpr std::size_t width = 8;
  static constexpr std::uint32_t leaf = 1U << 31U;

  struct alignas(32) Node {
    /// The low X, Y and Z of each child, then the high ones. An unused child is inside out.
    std::array<std::array<float, width>, 6> sides;
    /// A node's index, or `leaf` and a slot.
    std::array<std::uint32_t, width> children;
  };

  class Slabs {
   public:
    explicit Slabs(const JPH::RayCast& ray) {
      for (JPH::uint axis = 0; axis < 3; ++axis) {
        const float along = ray.mDirection[axis];
        origin_[axis] = JPH::Vec4::sReplicate(ray.mOrigin[axis]);
        inverse_[axis] = JPH::Vec4::sReplicate(1 / (std::fabs(along) > 1e-20F ? along : 1e-20F));
        near_[axis] = along < -1e-20F ? axis + 3 : axis;
        far_[axis] = along < -1e-20F ? axis : axis + 3;
      }
    }

    /// A bit for each of four children, from `first`, that the ray enters before `limit`.
    unsigned cross(const Node& node, std::size_t first, float limit, std::array<float, width>& fractions) const {
      const auto fraction_at = [&](std::size_t side, std::size_t axis) {
        const auto* bounds = reinterpret_cast<const JPH::Float4*>(&node.sides[side][first]);
        return (JPH::Vec4::sLoadFloat4Aligned(bounds) - origin_[axis]) * inverse_[axis];
      };
      JPH::Vec4 enter = JPH::Vec4::sZero();
      JPH::Vec4 leave = JPH::Vec4::sReplicate(limit);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        enter = JPH::Vec4::sMax(enter, fraction_at(near_[axis], axis));
        leave = JPH::Vec4::sMin(leave, fraction_at(far_[axis], axis));
      }
      enter.StoreFloat4(reinterpret_cast<JPH::Float4*>(&fractions[first]));
      return static_cast<unsigned>(JPH::Vec4::sLessOrEqual(enter, leave).GetTrues()) << first;
    }

   private:
    std::array<JPH::Vec4, 3> origin_, inverse_;
    std::array<std::size_t, 3> near_{}, far_{};
  };

  struct Item {
    /// Its place along a space-filling curve; the top bit is set for a body that spans much of the scene.
    std::uint32_t code;
    Slot slot;
  };

  void sort_items();
  /// Fills in a node from a run of sorted items, and returns their bounds.
  JPH::AABox fill(std::size_t node, std::span<const Item> items);

  std::vector<Node> nodes_;
  std::vector<Item> items_, sorted_;
  /// By slot.
  std::vector<JPH::AABox> bounds_;
};

}  // namespace plinth::detail
