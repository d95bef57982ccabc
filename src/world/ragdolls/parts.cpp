// Chooses the bones that get bodies, from their lengths and places alone.
#include <ranges>
#include <utility>

#include "world/ragdolls/fitting.hpp"

namespace plinth::detail {
namespace {

/// Each pair of parts is looked at once, for overlaps and twins.
constexpr std::size_t max_parts = 256;
/// Of a figure's size. On a person that is 13 cm: longer than a finger, and shorter than a hand with its fingers.
constexpr float usual_min_length = 0.07F;
/// m. With this floor under the least length, bones that are all in one place share one body.
constexpr float least_min_length = 1e-4F;

class PartChooser {
 public:
  explicit PartChooser(const Fitting& fitting)
      : bones_(fitting.bones),
        tree_(fitting.tree),
        least_(fitting.settings.min_bone_length.value_or(std::max(usual_min_length * tree_.size(), least_min_length))) {
  }

  /// `owner` is the nearest bone above it that has one.
  [[nodiscard]] bool gets_body(std::uint32_t bone, std::uint32_t owner) const {
    const Bone& given = bones_[bone];
    if (given.role != BoneRole::automatic) return given.role == BoneRole::body;
    if (given.radius || given.mass || given.hinge_axis || given.limits || given.swing_limit) return true;
    if (only_twists(bone) || only_leads_to_child(bone)) return false;
    // Of a row of short bones, such as a spine, one in every `least_` gets a body.
    return length_of(bone) >= least_ ||
           (tree_.nodes[bone].reach >= least_ && length(tree_.joint(bone) - tree_.joint(owner)) >= least_);
  }

 private:
  [[nodiscard]] float length_of(std::uint32_t bone) const {
    const BoneTree::Node& node = tree_.nodes[bone];
    return node.main_child == no_bone ? node.extent : length(tree_.joint(node.main_child) - node.rest.position);
  }

  /// A skinned leaf that lies along its carrier spreads that bone's twist over the skin.
  [[nodiscard]] bool only_twists(std::uint32_t bone) const {
    const BoneTree::Node& carrier = tree_.nodes[tree_.nodes[bone].carrier];
    if (!tree_.nodes[bone].children.empty() || carrier.main_child == bone || bones_[bone].tip) return false;
    const Vec3 end = tree_.joint(carrier.main_child);
    return distance_to_segment(tree_.joint(bone), carrier.rest.position, end) < least_ / 5 &&
           tree_.nodes[bone].extent < length(end - carrier.rest.position);
  }

  /// A collarbone, neck or wrist is a short way to a longer bone, which has the joint that matters.
  [[nodiscard]] bool only_leads_to_child(std::uint32_t bone) const {
    const BoneTree::Node& node = tree_.nodes[bone];
    if (node.main_child == no_bone || length_of(node.main_child) < least_) return false;
    const bool leaves_fork = std::ranges::any_of(tree_.nodes[node.carrier].children, [&](std::uint32_t sibling) {
      return sibling != bone && tree_.nodes[sibling].reach >= 2 * least_;
    });
    // What counts as short, in multiples of the least length. A collarbone, which starts at a fork, may be longer than
    // a wrist.
    constexpr float short_at_fork = 1.5F;
    constexpr float short_in_chain = 0.6F;
    // Of the child's length: two bones of about one length are both parts.
    constexpr float short_beside_child = 0.6F;
    return length_of(bone) < (leaves_fork ? short_at_fork : short_in_chain) * least_ &&
           length_of(bone) < short_beside_child * length_of(node.main_child);
  }

  std::span<const Bone> bones_;
  const BoneTree& tree_;
  float least_;
};

float span_of(const Fitting& fitting, std::uint32_t part) { return fitting.tree.nodes[fitting.parts[part].bone].span; }

/// Where a part ends: at its main child, at the mean of its children if none is clearly the main one (as for a chest),
/// or at its own farthest point if it has no children.
Vec3 end_of(const Fitting& fitting, const Fitting::Segment& segment) {
  Vec3 end = segment.start;
  if (segment.children.empty()) {
    const auto consider = [&](Vec3 point) {
      if (length_squared(point - segment.start) > length_squared(end - segment.start)) end = point;
    };
    for (const std::uint32_t bone : segment.bones) {
      const BoneTree::Node& node = fitting.tree.nodes[bone];
      consider(node.rest.position);
      if (fitting.bones[bone].tip) consider(node.rest * *fitting.bones[bone].tip);
      if (node.children.empty() && !fitting.bones[bone].vertices.empty()) {
        consider(node.rest.position + (middle(node.bounds) - node.rest.position) * 2);
      }
    }
    return end;
  }
  // A part ends at its main child only if that spans this many times as much as each other child. Otherwise it ends
  // at the mean of its children.
  constexpr float clear_lead = 1.5F;
  Vec3 sum;
  bool has_rival = false;
  for (const std::uint32_t child : segment.children) {
    sum += fitting.segments[child].start;
    has_rival |= child != segment.next && clear_lead * span_of(fitting, child) > span_of(fitting, segment.next);
  }
  return has_rival ? sum / static_cast<float>(segment.children.size()) : fitting.segments[segment.next].start;
}

/// Two chains from one part, of as many parts, that are about as long and start about as far from its joint.
bool are_twins(const Fitting& fitting, std::uint32_t a, std::uint32_t b) {
  // Of a chain's span.
  constexpr float most_difference = 0.15F;
  const Vec3 fork = fitting.segments[fitting.parts[a].parent].start;
  const Fitting::Segment& first = fitting.segments[a];
  const Fitting::Segment& second = fitting.segments[b];
  const float reach = fitting.tree.nodes[fitting.parts[a].bone].reach;
  return a != b && first.chain == second.chain && first.chain >= 2 &&
         std::fabs(span_of(fitting, a) - span_of(fitting, b)) < most_difference * span_of(fitting, a) &&
         std::fabs(length(first.start - fork) - length(second.start - fork)) < most_difference * reach;
}

void find_limbs_and_heads(Fitting& fitting, const Fitting::Segment& fork) {
  bool has_limbs = false;
  for (const std::uint32_t child : fork.children) {
    fitting.segments[child].starts_limb =
        std::ranges::any_of(fork.children, [&](std::uint32_t other) { return are_twins(fitting, child, other); });
    has_limbs |= fitting.segments[child].starts_limb;
  }
  for (const std::uint32_t child : fork.children) {
    const Fitting::Segment& first = fitting.segments[child];
    if (!has_limbs || first.starts_limb || first.chain > 2 || first.children.size() > 1) continue;
    // A short tail points away from the trunk's own direction.
    Fitting::Segment& last = fitting.segments[first.chain == 1 ? child : first.next];
    last.is_head = dot(last.end - fork.start, fork.direction()) > 0;
  }
}

}  // namespace

void choose_parts(Fitting& fitting) {
  const PartChooser chooser(fitting);
  fitting.part_of.resize(fitting.bones.size());
  for (const std::uint32_t bone : fitting.tree.figure) {
    const std::uint32_t carrier = fitting.tree.nodes[bone].carrier;
    std::uint32_t part = carrier == no_bone ? 0 : *fitting.part_of[carrier];
    if (carrier == no_bone || chooser.gets_body(bone, fitting.parts[part].bone)) {
      if (fitting.parts.size() == max_parts) {
        throw Error("skeleton.bones: would make over " + std::to_string(max_parts) +
                    " bodies; raise min_bone_length, or merge some bones");
      }
      const std::uint32_t parent = std::exchange(part, static_cast<std::uint32_t>(fitting.parts.size()));
      fitting.parts.push_back({.bone = bone, .parent = parent});
      fitting.segments.push_back({.start = fitting.tree.joint(bone)});
      if (part != 0) fitting.segments[parent].children.push_back(part);
    }
    fitting.part_of[bone] = part;
    fitting.segments[part].bones.push_back(bone);
  }
  for (Fitting::Segment& segment : fitting.segments | std::views::reverse) {
    for (const std::uint32_t child : segment.children) {
      segment.chain = std::max(segment.chain, fitting.segments[child].chain + 1);
      if (segment.next == 0 || span_of(fitting, child) > span_of(fitting, segment.next)) segment.next = child;
    }
    segment.end = end_of(fitting, segment);
    segment.branch_length = length(segment.end - segment.start);
    for (const std::uint32_t child : segment.children) segment.branch_length += fitting.segments[child].branch_length;
  }
  for (const Fitting::Segment& segment : fitting.segments) find_limbs_and_heads(fitting, segment);
}

}  // namespace plinth::detail
