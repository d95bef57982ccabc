#pragma once

#include <bit>

#include "world/geometry.hpp"
#include "world/platform/simd.hpp"
#include "world/slots.hpp"

namespace plinth::detail {

/// An eight-way tree of boxes, one for each slot that is in it. An edit costs the depth of the tree: a full node splits
/// in two, as in an R-tree. Its layout depends on the history of edits, so no result may depend on the order of visits.
class BoundsTree {
 public:
  void insert(Slot slot, const Bounds& box);
  void remove(Slot slot);
  void move(Slot slot, const Bounds& box);
  /// Edits loosen the tree. This rebuilds it once the edits since the last build have cost about as much as a build
  /// does.
  void rebuild_if_degraded();
  /// Fills an empty tree with the slots below `count`. The tree cannot be edited afterwards: it frees what edits would
  /// need.
  template <class BoxOf>
  void assign(std::size_t count, BoxOf box_of) {
    leaves_.reserve(count);
    for (Slot slot = 0; slot < count; ++slot) leaves_.push_back({leaf | slot, box_of(slot)});
    build_immutable();
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls `visit(Slot)` for every box that overlaps `box`.
  template <class Visit>
  void overlap(const Bounds& box, Visit visit) const {
    if (size_ == 0) return;
    const simd::Vectors low{simd::broadcast(box.min.x), simd::broadcast(box.min.y), simd::broadcast(box.min.z)};
    const simd::Vectors high{simd::broadcast(box.max.x), simd::broadcast(box.max.y), simd::broadcast(box.max.z)};
    std::array<std::uint32_t, stack_size> stack;
    std::size_t top = 0;
    for (stack[top++] = root_; top > 0;) {
      const Node& node = nodes_[stack[--top]];
      unsigned apart = 0;
      for (std::size_t first = 0; first < fan_out; first += simd::width) {
        const auto side = [&](std::size_t index) { return simd::load(&node.sides[index][first]); };
        const simd::Floats gap = simd::max(simd::max(simd::max(side(0) - high.x, side(1) - high.y), side(2) - high.z),
                                           simd::max(simd::max(low.x - side(3), low.y - side(4)), low.z - side(5)));
        apart |= simd::bits(simd::less(simd::broadcast(0), gap)) << first;
      }
      for (unsigned hits = ~apart & node.used(); hits != 0; hits &= hits - 1) {
        const std::uint32_t child = node.children[static_cast<std::size_t>(std::countr_zero(hits))];
        if ((child & leaf) != 0) {
          visit(child & ~leaf);
        } else {
          stack[top++] = child;
        }
      }
    }
  }

  /// Sweeps `box` along `travel`, and calls `visit(Slot)`, roughly nearest first, for every box that it meets before
  /// the fraction `limit`. `visit` returns the new limit, and the last limit is returned.
  template <class Visit>
  float cast(const Bounds& box, Vec3 travel, float limit, Visit visit) const {
    if (size_ == 0) return limit;
    const Slabs slabs(box, travel);
    struct Entry {
      std::uint32_t child;
      float fraction;
    };
    std::array<Entry, stack_size> stack;
    std::size_t top = 0;
    for (stack[top++] = {root_, 0}; top > 0;) {
      const Entry entry = stack[--top];
      if (entry.fraction > limit) continue;
      if ((entry.child & leaf) != 0) {
        limit = visit(entry.child & ~leaf);
        continue;
      }
      const Node& node = nodes_[entry.child];
      std::array<float, fan_out> fractions;
      const std::size_t bottom = top;
      for (unsigned crossed = slabs.cross(node, limit, fractions); crossed != 0; crossed &= crossed - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(crossed));
        std::size_t at = top++;
        for (; at > bottom && stack[at - 1].fraction < fractions[index]; --at) stack[at] = stack[at - 1];
        stack[at] = {node.children[index], fractions[index]};
      }
    }
    return limit;
  }

  /// Calls `visit(Slot)`, roughly nearest first, for every box within `limit` of `point`, which `visit` may lower.
  /// Distances along each axis are multiplied by `scale`.
  template <class Visit>
  void nearest(Vec3 point, Vec3 scale, const float& limit, Visit visit) const {
    if (size_ == 0) return;
    struct Entry {
      std::uint32_t child;
      float distance_squared;
    };
    std::array<Entry, stack_size> stack;
    std::size_t top = 0;
    for (stack[top++] = {root_, 0}; top > 0;) {
      const Entry entry = stack[--top];
      if (entry.distance_squared > squared(limit)) continue;
      if ((entry.child & leaf) != 0) {
        visit(entry.child & ~leaf);
        continue;
      }
      const Node& node = nodes_[entry.child];
      const std::size_t bottom = top;
      for (std::size_t i = 0; i < node.count; ++i) {
        const Bounds box = node.box(i);
        const float gap = length_squared(scaled(highest(highest(box.min - point, point - box.max), {}), scale));
        if (gap > squared(limit)) continue;
        std::size_t at = top++;
        for (; at > bottom && stack[at - 1].distance_squared < gap; --at) stack[at] = stack[at - 1];
        stack[at] = {node.children[i], gap};
      }
    }
  }

 private:
  static constexpr std::size_t fan_out = 8;
  static constexpr std::uint32_t leaf = 1U << 31U;
  static constexpr std::uint32_t no_node = ~0U;
  /// Enough for a depth of 64. Each level of a built tree splits on one of a code's 31 bits, or halves a set of boxes
  /// with equal codes. Insertions add a level only each time that their number grows fourfold.
  static constexpr std::size_t stack_size = fan_out * 64;

  /// Where a leaf or a node is stored: its parent, and its index among that one's children.
  struct Place {
    std::uint32_t node = no_node;
    std::uint16_t index = 0;
    /// For a leaf: how often it has enlarged its node's box since it was inserted.
    std::uint16_t stretches = 0;
  };

  struct alignas(32) Node {
    /// The low X, Y and Z of each child, then the high ones.
    std::array<std::array<float, fan_out>, 6> sides{};
    /// A node's index, or `leaf` and a slot.
    std::array<std::uint32_t, fan_out> children{};
    std::uint32_t count = 0;
    Place parent{};

    [[nodiscard]] unsigned used() const { return (1U << count) - 1; }
    [[nodiscard]] Bounds box(std::size_t i) const {
      return {{sides[0][i], sides[1][i], sides[2][i]}, {sides[3][i], sides[4][i], sides[5][i]}};
    }
    void set_box(std::size_t i, const Bounds& box);
    [[nodiscard]] Bounds whole() const;
  };

  /// The slab test of a moving box against a node's children.
  class Slabs {
   public:
    Slabs(const Bounds& box, Vec3 travel) {
      // m. Used in place of a smaller travel along an axis, to avoid dividing by zero.
      constexpr float least = 1e-20F;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const float along = component(travel, axis);
        const bool backwards = along < -least;
        front_[axis] = simd::broadcast(component(backwards ? box.min : box.max, axis));
        back_[axis] = simd::broadcast(component(backwards ? box.max : box.min, axis));
        inverse_[axis] = simd::broadcast(1 / (std::fabs(along) > least ? along : least));
        near_[axis] = backwards ? axis + 3 : axis;
        far_[axis] = backwards ? axis : axis + 3;
      }
    }

    /// A bit for each child that is entered before `limit`.
    unsigned cross(const Node& node, float limit, std::array<float, fan_out>& fractions) const {
      unsigned missed = 0;
      for (std::size_t first = 0; first < fan_out; first += simd::width) {
        simd::Floats enter = simd::broadcast(0);
        simd::Floats leave = simd::broadcast(limit);
        for (std::size_t axis = 0; axis < 3; ++axis) {
          enter = simd::max(enter, (simd::load(&node.sides[near_[axis]][first]) - front_[axis]) * inverse_[axis]);
          leave = simd::min(leave, (simd::load(&node.sides[far_[axis]][first]) - back_[axis]) * inverse_[axis]);
        }
        simd::store(&fractions[first], enter);
        missed |= simd::bits(simd::less(leave, enter)) << first;
      }
      return ~missed & node.used();
    }

   private:
    std::array<simd::Floats, 3> front_, back_, inverse_;
    std::array<std::size_t, 3> near_, far_;
  };

  struct Item {
    /// Its place along a Morton curve; the top bit is set for a box that spans much of the scene.
    std::uint32_t code;
    /// Into `leaves_`.
    std::uint32_t index;
  };
  struct Child {
    std::uint32_t child;
    Bounds box;
  };

  Place& place_of(std::uint32_t child) { return (child & leaf) != 0 ? places_[child & ~leaf] : nodes_[child].parent; }
  std::uint32_t new_node();
  void set_child(std::uint32_t node, std::size_t index, const Child& child);
  /// Splits the node if it is full.
  void add_child(std::uint32_t node, const Child& child);
  void refit_upwards(std::uint32_t node);
  void build_immutable();
  void build();
  void sort_items();
  Child build_node(std::span<const Item> items);

  Array<Node> nodes_;
  Array<std::uint32_t> free_nodes_;
  std::uint32_t root_ = no_node;
  /// By slot.
  Array<Place> places_;
  std::size_t size_ = 0;
  /// How far edits have loosened the tree since the last build: 1 for each move, and more for each insertion.
  std::size_t degradation_ = 0;
  Array<Child> leaves_;
  Array<Item> items_, sorted_;
};

}  // namespace plinth::detail
