// Each part's joint: X runs along the bone, and a hip, knee or elbow bends about Y.
#include "world/ragdolls/drive.hpp"
#include "world/ragdolls/fitting.hpp"

namespace plinth::detail {
namespace {

/// Radians from rest. Without `bend_axis` the two swings form a cone.
struct JointRange {
  Interval twist, bend, sideways;
  std::optional<Vec3> bend_axis{};
};

constexpr Interval either_way(float angle) { return {-angle, angle}; }
constexpr JointRange cone_range(float swing, float twist) {
  return {either_way(twist), either_way(swing), either_way(swing)};
}

// About what a person can do, with room for what animators ask of a rig.
constexpr JointRange spine_range = cone_range(0.6F, 0.5F);
constexpr JointRange neck_range = cone_range(0.8F, 1);
constexpr JointRange collarbone_range = cone_range(0.3F, 0.2F);
constexpr JointRange shoulder_range = cone_range(1.9F, 1.4F);
constexpr JointRange wrist_range = cone_range(0.9F, 0.8F);
constexpr JointRange ankle_range = cone_range(0.8F, 0.4F);
constexpr JointRange hip_range{either_way(0.7F), {-0.8F, 2}, either_way(0.8F)};
/// A knee's and an elbow's bend is measured from the straight limb, not from the rest pose.
constexpr JointRange knee_range{either_way(0.2F), {-0.05F, 2.4F}, either_way(0.1F)};
constexpr JointRange elbow_range{either_way(0.6F), {-0.05F, 2.4F}, either_way(0.15F)};

/// A limb's parts, from the trunk outwards.
std::vector<std::uint32_t> chain_from(const Fitting& fitting, std::uint32_t first) {
  std::vector<std::uint32_t> chain;
  for (std::uint32_t part = first; part != 0; part = fitting.segments[part].next) chain.push_back(part);
  return chain;
}

bool is_leg(const Fitting& fitting, std::uint32_t first) {
  // Of the figure's height: a limb that reaches this low is a leg. Hanging hands are over twice as high.
  constexpr float highest_sole = 0.15F;
  // The y of its first part's direction: a leg points within 60 degrees of straight down.
  constexpr float downward_y = -0.5F;
  const Bounds& whole = fitting.tree.nodes[fitting.tree.root()].bounds;
  const float sole = fitting.tree.nodes[fitting.parts[first].bone].bounds.min.y;
  return sole - whole.min.y <= highest_sole * (whole.max.y - whole.min.y) &&
         fitting.segments[first].direction().y < downward_y;
}

Vec3 facing_of(const Fitting& fitting) {
  if (fitting.settings.forward) return normalized(*fitting.settings.forward, {0, 0, 1});
  Vec3 feet;
  for (std::uint32_t part = 1; part < fitting.parts.size(); ++part) {
    if (!fitting.segments[part].starts_limb || !is_leg(fitting, part)) continue;
    const std::vector<std::uint32_t> leg = chain_from(fitting, part);
    if (leg.size() > 2) feet += fitting.segments[leg.back()].end - fitting.segments[leg[2]].start;
  }
  feet.y = 0;
  // Of the figure's size: shorter feet point nowhere.
  constexpr float least_length = 0.03F;
  return length(feet) > least_length * fitting.tree.size() ? normalized(feet) : Vec3{0, 0, 1};
}

/// The axis about which a bone swings towards a direction, or upwards if it points that way already.
Vec3 axis_towards(Vec3 bone, Vec3 direction) {
  const Vec3 axis = cross(bone, direction);
  // The squared sine of 6 degrees. Nearer to parallel than that, a small change of pose would turn the axis far.
  constexpr float least_sine_squared = 0.01F;
  return normalized(length_squared(axis) > least_sine_squared ? axis : cross(bone, {0, 1, 0}), {1, 0, 0});
}

/// A knee or elbow goes on bending the way that it is bent at rest, or else towards `usual`.
JointRange bending_range(JointRange range, Vec3 upper, Vec3 lower, Vec3 usual) {
  // The sine of 20 degrees. A slighter bend may be a modeller's knock knee.
  constexpr float clear_bend = 0.34F;
  const Vec3 bend = cross(upper, lower);
  range.bend_axis = length(bend) > clear_bend ? normalized(bend) : axis_towards(lower, usual);
  const float bent = std::max(portable::atan2(dot(bend, *range.bend_axis), dot(upper, lower)), 0.0F);
  range.bend = {std::max(range.bend.low - bent, -range.bend.high), std::max(range.bend.high - bent, -range.bend.low)};
  return range;
}

void set_limb_ranges(const Fitting& fitting, std::uint32_t first, Vec3 forward, std::span<JointRange> ranges) {
  const auto direction = [&](std::uint32_t part) { return fitting.segments[part].direction(); };
  const auto length_of = [&](std::uint32_t part) {
    return length(fitting.segments[part].end - fitting.segments[part].start);
  };
  std::vector<std::uint32_t> limb = chain_from(fitting, first);
  // Of the second part's length. An arm starts with a collarbone if its first part is shorter than this and its third,
  // the forearm, is longer.
  constexpr float short_share = 0.7F;
  if (limb.size() > 2 && length_of(limb[0]) < short_share * length_of(limb[1]) &&
      length_of(limb[2]) > short_share * length_of(limb[1]) && !is_leg(fitting, first)) {
    ranges[first] = collarbone_range;
    limb.erase(limb.begin());
  }
  const bool leg = is_leg(fitting, limb[0]);
  ranges[limb[0]] = leg ? hip_range : shoulder_range;
  ranges[limb[1]] =
      bending_range(leg ? knee_range : elbow_range, direction(limb[0]), direction(limb[1]), leg ? -forward : forward);
  // A thigh swings farthest against the bend of its knee.
  if (leg) ranges[limb[0]].bend_axis = -*ranges[limb[1]].bend_axis;
  for (const std::uint32_t part : std::span(limb).subspan(2)) ranges[part] = leg ? ankle_range : wrist_range;
}

JointRange with_given_limits(JointRange range, const Bone& bone, std::uint32_t index, const Pose& rest) {
  if (bone.hinge_axis && bone.swing_limit) refuse_bone(index, "swing_limit", "and hinge_axis conflict; give one");
  if (bone.hinge_axis) range = {{}, either_way(pi / 2), {}, rotate(rest.rotation, normalized(*bone.hinge_axis))};
  if (bone.swing_limit) range = cone_range(std::min(*bone.swing_limit, pi), range.twist.high);
  const bool only_bends = range.bend_axis && range.sideways.high < hip_range.sideways.high;
  if (bone.limits) (only_bends ? range.bend : range.twist) = *bone.limits;
  return range;
}

Quat frame_of(Vec3 along, const std::optional<Vec3>& bend_axis) {
  if (!bend_axis) return turn_between({1, 0, 0}, along);
  const Quat upright = turn_between({0, 1, 0}, *bend_axis);
  const Vec3 seen = rotate(inverse(upright), along);
  return upright * axis_angle({0, 1, 0}, portable::atan2(-seen.z, seen.x));
}

AddJoint joint_of(const RagdollPart& part, const RagdollPart& parent, const Pose& frame, const JointRange& range) {
  const Pose on_part = inverse(part.rest) * frame;
  const Pose on_parent = inverse(parent.rest) * frame;
  return {.type = JointType::six_axis,
          .anchor = on_part.position,
          .connected_anchor = on_parent.position,
          .frame = normalized(on_part.rotation),
          .connected_frame = normalized(on_parent.rotation),
          .axes = {{Axis::x, Interval{}},
                   {Axis::y, Interval{}},
                   {Axis::z, Interval{}},
                   {Axis::turn_x, range.twist},
                   {Axis::turn_y, range.bend},
                   {Axis::turn_z, range.sideways}},
          .round_swing = !range.bend_axis,
          .assembly = false};
}

/// A multiple of the torque that holds all that hangs from a joint out straight and level.
void set_torques(Fitting& fitting) {
  // That gives a person's shoulder some 80 N m, and a hip 300.
  constexpr float lifted_weights = 8;
  std::vector<float> masses(fitting.parts.size());
  std::vector<float> moments(fitting.parts.size());
  for (std::size_t index = fitting.parts.size(); index-- > 0;) {
    RagdollPart& part = fitting.parts[index];
    const Vec3 joint = fitting.segments[index].start;
    masses[index] += part.mass;
    moments[index] += part.mass * std::max(length(part.rest.position - joint), part.capsule.radius);
    part.torque = lifted_weights * usual_gravity * moments[index];
    if (index == 0) continue;
    masses[part.parent] += masses[index];
    moments[part.parent] += moments[index] + masses[index] * length(joint - fitting.segments[part.parent].start);
  }
}

}  // namespace

void fit_joints(Fitting& fitting) {
  const Vec3 forward = facing_of(fitting);
  std::vector<JointRange> ranges(fitting.parts.size(), spine_range);
  for (std::uint32_t index = 1; index < fitting.parts.size(); ++index) {
    const Fitting::Segment& segment = fitting.segments[index];
    if (segment.starts_limb) set_limb_ranges(fitting, index, forward, ranges);
    if (segment.is_head) ranges[index] = neck_range;
    RagdollPart& part = fitting.parts[index];
    const JointRange range =
        with_given_limits(ranges[index], fitting.bones[part.bone], part.bone, fitting.tree.nodes[part.bone].rest);
    part.joint = joint_of(part, fitting.parts[part.parent],
                          {segment.start, frame_of(segment.direction(), range.bend_axis)}, range);
  }
  set_torques(fitting);
}

}  // namespace plinth::detail
