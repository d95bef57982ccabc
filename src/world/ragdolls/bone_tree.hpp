// A checked skeleton, and the tree of those of its bones that make up the figure.
#pragma once

#include <string>

#include "plinth/skeleton.hpp"
#include "world/geometry.hpp"

namespace plinth::detail {

inline constexpr std::uint32_t no_bone = ~0U;

struct BoneTree {
  struct Node {
    /// In the skeleton's space.
    Pose rest{};
    /// Around the joints, tips and vertices of its branch: it, and all that is below it in the figure.
    Bounds bounds = no_bounds;
    /// The bone that it moves with. That is its parent, unless it is skinned but not below the figure's root, as a foot
    /// under a control is: then it is the nearest bone that is.
    std::uint32_t carrier = no_bone;
    /// Those that it carries, and the one of them with the greatest `span`.
    std::vector<std::uint32_t> children{};
    std::uint32_t main_child = no_bone;
    /// m to its farthest tip or vertex; along the longest way to an end of its branch; and of all bones in its branch.
    float extent = 0, reach = 0, span = 0;
  };

  /// The fields of `bones` are in range. Throws `Error` if they are no skeleton.
  explicit BoneTree(std::span<const Bone> bones);

  [[nodiscard]] Vec3 joint(std::uint32_t bone) const { return nodes[bone].rest.position; }
  [[nodiscard]] std::uint32_t root() const { return figure.front(); }
  /// m: the longest side of the figure's bounds.
  [[nodiscard]] float size() const { return 2 * largest(half_size(nodes[root()].bounds)); }

  std::vector<Node> nodes;
  /// Every bone, parents first.
  std::vector<std::uint32_t> order;
  /// The bones that add to some body, carriers first.
  std::vector<std::uint32_t> figure;
};

/// Throws `Error` for "skeleton.bones[bone].field".
[[noreturn]] void refuse_bone(std::uint32_t bone, std::string_view field, const std::string& reason);

/// From 0 to 1: how far along a segment its nearest point is.
inline float share_along(Vec3 point, Vec3 from, Vec3 to) {
  return std::clamp(dot(point - from, to - from) / std::max(length_squared(to - from), FLT_MIN), 0.0F, 1.0F);
}
inline float distance_to_segment(Vec3 point, Vec3 from, Vec3 to) {
  return length(point - lerp(from, to, share_along(point, from, to)));
}

/// Calls `visit(Vec3)` for a bone's tip and vertices, in the skeleton's space.
template <class Visit>
void for_each_point(const Bone& bone, const Pose& rest, Visit visit) {
  if (bone.tip) visit(rest * *bone.tip);
  for (const Vec3 vertex : bone.vertices) visit(rest * vertex);
}

}  // namespace plinth::detail
