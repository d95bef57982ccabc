#pragma once

#include "plinth/ragdoll.hpp"

namespace plinth {

/// What all ragdolls of one build share.
struct Ragdoll::Model {
  RagdollSettings settings;
  std::vector<RagdollPart> parts;
  /// By bone. A carrier is what a bone of the figure moves with; see `BoneTree`.
  std::vector<Pose> rest;
  std::vector<std::uint32_t> parents, carriers;
  std::vector<std::optional<std::uint32_t>> part_of;
  /// Every bone, parents first; and those of the figure, carriers first.
  std::vector<std::uint32_t> order, figure;

  /// Each bone in the world. Throws `Error` for a bad pose, under the argument's name.
  [[nodiscard]] std::vector<Pose> place_bones(const SkeletonPose& pose, std::string_view name) const;
  [[nodiscard]] std::vector<Pose> place_bodies(const SkeletonPose& pose, std::string_view name) const;
};

}  // namespace plinth
