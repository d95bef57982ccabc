#include "world/ragdolls/bone_tree.hpp"

#include <ranges>

#include "protocol/problem.hpp"

namespace plinth::detail {
namespace {

std::vector<std::uint32_t> parents_first(std::span<const Bone> bones) {
  if (bones.empty() || bones.size() > max_bones) {
    throw Error("skeleton.bones: must have from 1 to " + std::to_string(max_bones) + " bones, got " +
                std::to_string(bones.size()));
  }
  std::vector<std::uint32_t> order;
  std::vector<std::vector<std::uint32_t>> children(bones.size());
  for (std::uint32_t bone = 0; bone < bones.size(); ++bone) {
    const std::optional<std::uint32_t> parent = bones[bone].parent;
    if (parent && *parent >= bones.size()) {
      refuse_bone(bone, "parent",
                  "must be an index into the " + std::to_string(bones.size()) + " bones, got " + to_text(*parent));
    }
    (parent ? children[*parent] : order).push_back(bone);
  }
  std::vector<bool> is_reached(bones.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    is_reached[order[i]] = true;
    for (const std::uint32_t child : children[order[i]]) order.push_back(child);
  }
  if (order.size() == bones.size()) return order;
  // A bone that no root reaches is on a loop or below one. Following its parents, the first bone met twice is on the
  // loop.
  auto bone = static_cast<std::uint32_t>(std::find(is_reached.begin(), is_reached.end(), false) - is_reached.begin());
  for (; !is_reached[bone]; bone = *bones[bone].parent) is_reached[bone] = true;
  refuse_bone(bone, "parent", "makes a loop: bone " + to_text(bone) + " is its own ancestor");
}

bool has_substance(const Bone& bone) {
  return !bone.vertices.empty() || bone.tip || bone.radius || bone.mass || bone.role == BoneRole::body;
}

bool is_skinned(std::span<const Bone> bones) {
  return std::ranges::any_of(bones, [](const Bone& bone) { return !bone.vertices.empty(); });
}

/// Leaves out what is skipped and, under a skin, the branches that move none of it, such as controls.
std::vector<std::uint32_t> bones_that_count(std::span<const Bone> bones, std::span<const std::uint32_t> order) {
  std::vector<bool> is_skipped(bones.size());
  for (const std::uint32_t bone : order) {
    is_skipped[bone] = bones[bone].role == BoneRole::skipped || (bones[bone].parent && is_skipped[*bones[bone].parent]);
  }
  std::vector<bool> counts(bones.size(), !is_skinned(bones));
  for (const std::uint32_t bone : order | std::views::reverse) {
    counts[bone] = !is_skipped[bone] && (counts[bone] || has_substance(bones[bone]));
    if (counts[bone] && bones[bone].parent) counts[*bones[bone].parent] = true;
  }
  std::vector<std::uint32_t> kept;
  for (const std::uint32_t bone : order) {
    if (counts[bone]) kept.push_back(bone);
  }
  if (kept.empty()) throw Error("skeleton.bones: every bone that could have a body is skipped");
  return kept;
}

/// Works out all that follows from the carriers of these bones, which come carriers first.
void measure_branches(BoneTree& tree, std::span<const Bone> bones, std::span<const std::uint32_t> members) {
  for (const std::uint32_t bone : members) {
    BoneTree::Node& node = tree.nodes[bone];
    node = {node.rest, {node.rest.position, node.rest.position}, node.carrier};
    for_each_point(bones[bone], node.rest, [&](Vec3 point) {
      node.bounds = merged(node.bounds, {point, point});
      node.extent = std::max(node.extent, length(point - node.rest.position));
    });
    if (node.carrier != no_bone) tree.nodes[node.carrier].children.push_back(bone);
  }
  for (const std::uint32_t bone : members | std::views::reverse) {
    BoneTree::Node& node = tree.nodes[bone];
    float greatest = -1;
    for (const std::uint32_t index : node.children) {
      const BoneTree::Node& child = tree.nodes[index];
      const float apart = length(child.rest.position - node.rest.position);
      node.bounds = merged(node.bounds, child.bounds);
      node.reach = std::max(node.reach, apart + child.reach);
      node.span += apart + child.span;
      if (child.span > greatest) {
        greatest = child.span;
        node.main_child = index;
      }
    }
    node.reach = std::max(node.reach, node.extent);
    node.span = std::max(node.span, node.extent);
  }
}

/// Whether a bone marks the ground: its main child is well above it, on legs that come back down to it.
bool is_on_the_floor(const BoneTree& tree, std::uint32_t bone) {
  const BoneTree::Node& above = tree.nodes[tree.nodes[bone].main_child];
  const float size = 2 * largest(half_size(above.bounds));
  const float floor = tree.joint(bone).y;
  const float rise = above.rest.position.y - floor;
  // Shares of the figure's size: the lowest hips, and how far below the floor anything may be.
  constexpr float least_rise = 0.1F, most_depth = 0.1F;
  // Of the hips' height: the legs must come lower than this. Those of a rig without feet end at the knees.
  constexpr float highest_leg_end = 0.6F;
  return rise > least_rise * size && above.bounds.min.y < floor + rise * highest_leg_end &&
         tree.nodes[bone].bounds.min.y > floor - most_depth * size;
}

/// The root of the largest tree of bones, or the first bone below it that is part of the figure. Rigs often start with
/// bones that only position the whole.
std::uint32_t find_root(const BoneTree& tree, std::span<const Bone> bones, std::span<const std::uint32_t> members) {
  std::uint32_t root = members.front();
  for (const std::uint32_t bone : members) {
    if (!bones[bone].parent && tree.nodes[bone].span > tree.nodes[root].span) root = bone;
  }
  const bool skinned = is_skinned(bones);
  // Of the whole span: a child that is nearer than this is in the same place.
  constexpr float same_place_share = 1e-3F;
  const float no_distance = same_place_share * tree.nodes[root].span;
  for (;;) {
    const BoneTree::Node& node = tree.nodes[root];
    if (node.main_child == no_bone || has_substance(bones[root])) return root;
    const bool only_holds =
        node.children.size() == 1 && (skinned || length(tree.joint(node.main_child) - tree.joint(root)) <= no_distance);
    if (!only_holds && bones[root].role != BoneRole::merged && !is_on_the_floor(tree, root)) return root;
    root = node.main_child;
  }
}

/// A bone without children is taken to run through the middle of its bounds.
std::uint32_t nearest_bone(const BoneTree& tree, std::span<const std::uint32_t> candidates, Vec3 point) {
  std::uint32_t nearest = candidates.front();
  float least = FLT_MAX;
  for (const std::uint32_t bone : candidates) {
    const BoneTree::Node& node = tree.nodes[bone];
    const Vec3 end = node.main_child != no_bone ? tree.joint(node.main_child)
                                                : node.rest.position + (middle(node.bounds) - node.rest.position) * 2;
    const float distance = distance_to_segment(point, node.rest.position, end);
    if (distance < least) {
      least = distance;
      nearest = bone;
    }
  }
  return nearest;
}

}  // namespace

void refuse_bone(std::uint32_t bone, std::string_view field, const std::string& reason) {
  Problem{std::string(field), reason}.within(bone).raise("skeleton.bones");
}

BoneTree::BoneTree(std::span<const Bone> bones) : order(parents_first(bones)) {
  nodes.resize(bones.size());
  for (const std::uint32_t bone : order) {
    const std::optional<std::uint32_t> parent = bones[bone].parent;
    const Pose rest = (parent ? nodes[*parent].rest : Pose{}) * Pose{bones[bone].position, bones[bone].rotation};
    nodes[bone].rest = {rest.position, normalized(rest.rotation)};
    nodes[bone].carrier = parent.value_or(no_bone);
  }
  const std::vector<std::uint32_t> members = bones_that_count(bones, order);
  measure_branches(*this, bones, members);
  const std::uint32_t top = find_root(*this, bones, members);

  std::vector<bool> is_in_figure(bones.size());
  const auto take_branch = [&](std::uint32_t first, std::uint32_t carrier) {
    nodes[first].carrier = carrier;
    figure.push_back(first);
    for (std::size_t i = figure.size() - 1; i < figure.size(); ++i) {
      is_in_figure[figure[i]] = true;
      for (const std::uint32_t child : nodes[figure[i]].children) figure.push_back(child);
    }
  };
  take_branch(top, no_bone);
  std::uint32_t first_root = top;
  while (bones[first_root].parent) first_root = *bones[first_root].parent;
  const std::size_t below_root = figure.size();
  const bool skinned = is_skinned(bones);
  for (const std::uint32_t bone : members) {
    if (is_in_figure[bone]) continue;
    if (has_substance(bones[bone]) && (skinned || bones[bone].role == BoneRole::body)) {
      take_branch(bone, nearest_bone(*this, std::span(figure).first(below_root), joint(bone)));
    } else if (!skinned && !bones[bone].parent && bone != first_root && nodes[bone].span > nodes[top].span / 2) {
      refuse_bone(bone, "parent", "is absent, which makes a second figure; give it one, or the role skipped");
    }
  }
  measure_branches(*this, bones, figure);
}

}  // namespace plinth::detail
