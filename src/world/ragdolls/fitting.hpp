// The stages that fit a ragdoll to a skeleton. Each fills in more of the parts.
#pragma once

#include "plinth/ragdoll.hpp"
#include "world/ragdolls/bone_tree.hpp"

namespace plinth::detail {

struct Fitting {
  /// What the stages learn of a part, beyond what a `RagdollPart` keeps. All is in the skeleton's space.
  struct Segment {
    /// The bones that it is made of, and the parts that hang from it.
    std::vector<std::uint32_t> bones{}, children{};
    /// From its joint to the next one, or to its far end.
    Vec3 start{}, end{};
    /// m: its own length, and that of every part that hangs from it. Fingers count once, as the hand that has them.
    float branch_length = 0;
    /// How many parts the longest chain from it has, itself included.
    std::uint32_t chain = 1;
    /// The child that its chain goes on with, or 0.
    std::uint32_t next = 0;
    /// It begins one of a pair of arms or legs.
    bool starts_limb = false;
    /// It ends a short chain that has no twin, on a part that has limbs.
    bool is_head = false;

    [[nodiscard]] Vec3 direction() const { return normalized(end - start, {0, 1, 0}); }
  };

  std::span<const Bone> bones;
  const RagdollSettings& settings;
  const BoneTree& tree;
  std::vector<RagdollPart> parts{};
  std::vector<Segment> segments{};
  /// By bone.
  std::vector<std::optional<std::uint32_t>> part_of{};
};

/// Decides which bones have bodies, and finds the limbs.
void choose_parts(Fitting& fitting);
/// Also shares out the mass, and finds the overlaps.
void fit_capsules(Fitting& fitting);
void fit_joints(Fitting& fitting);

/// The shortest turn between two unit vectors.
inline Quat turn_between(Vec3 from, Vec3 to) {
  // Near half a turn the shortest one is lost in rounding, so half a turn about some perpendicular comes first.
  constexpr float nearly_opposite_cosine = -0.99F;
  if (dot(from, to) < nearly_opposite_cosine) {
    // About the cosine of 45 degrees. The axis that is chosen is at least that angle from `from`.
    constexpr float along_x_cosine = 0.7F;
    const Vec3 across = normalized(cross(from, std::fabs(from.x) < along_x_cosine ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
    return turn_between(-from, to) * Quat{across.x, across.y, across.z, 0};
  }
  const Vec3 axis = cross(from, to);
  return normalized(Quat{axis.x, axis.y, axis.z, 1 + dot(from, to)});
}

}  // namespace plinth::detail
