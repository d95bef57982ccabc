// Each part's capsule, from the skin if there is one and else from the bones, and its mass.
#include "protocol/problem.hpp"
#include "world/ragdolls/fitting.hpp"

namespace plinth::detail {
namespace {

struct PlacedCapsule {
  Vec3 center, axis;
  Capsule size;
};

float volume_of(Capsule capsule) {
  return pi * squared(capsule.radius) * (2 * capsule.half_height + capsule.radius * 4 / 3);
}

/// The area of a part's cross-section is taken to be in proportion to the total length of the bones that it carries.
PlacedCapsule capsule_along_bones(const Fitting& fitting, std::uint32_t part) {
  // Of the figure's size: the radius of what carries all of it. That gives a person hips of 14 cm.
  constexpr float trunk_radius = 0.08F;
  // Radii as shares of the part's length. The first keeps a short part of a limb or spine from bulging. The second
  // makes a head nearly round, though it carries nothing.
  constexpr float most_limb_radius = 0.7F;
  constexpr float least_head_radius = 0.42F;
  const BoneTree& tree = fitting.tree;
  const Fitting::Segment& segment = fitting.segments[part];
  const std::uint32_t bone = fitting.parts[part].bone;
  const float long_side = length(segment.end - segment.start);
  const float carried = segment.branch_length / std::max(fitting.segments.front().branch_length, FLT_MIN);
  float radius = trunk_radius * tree.size() * std::sqrt(carried);
  if (segment.children.size() < 2) radius = std::min(radius, long_side * most_limb_radius);
  if (segment.is_head) radius = std::max(radius, std::min(long_side * least_head_radius, trunk_radius * tree.size()));
  radius = fitting.bones[bone].radius.value_or(radius);
  // A cap reaches past a joint by half its radius, which leaves no notch there, and not past a free end.
  const float before = radius / 2;
  const float after = segment.children.empty() ? 0 : radius / 2;
  return {segment.start + segment.direction() * ((long_side + after - before) / 2),
          segment.direction(),
          {radius, std::max((before + long_side + after) / 2 - radius, 0.0F)}};
}

struct SkinFit {
  PlacedCapsule capsule;
  /// m2: the mean square of the points' distances from its surface.
  float misfit;
};

SkinFit capsule_about_axis(std::span<const Vec3> points, Vec3 axis, std::optional<float> given_radius) {
  const Mat3 axes = matrix_of(turn_between({0, 1, 0}, axis));
  Bounds box = no_bounds;
  for (const Vec3 point : points) box = merged(box, {unrotate(axes, point), unrotate(axes, point)});
  const Vec3 center = axes * middle(box);
  std::vector<float> distances;
  distances.reserve(points.size());
  for (const Vec3 point : points) distances.push_back(length(cross(point - center, axis)));
  // Three quarters of the skin lie within the radius, so that a spike or a buckle does not widen it.
  const auto within = distances.begin() + static_cast<std::ptrdiff_t>(distances.size() * 3 / 4);
  std::nth_element(distances.begin(), within, distances.end());
  const float radius = given_radius.value_or(*within);
  const float half_height = std::max(half_size(box).y - radius, 0.0F);
  double sum = 0;
  for (const Vec3 point : points) {
    sum += squared(distance_to_segment(point, center - axis * half_height, center + axis * half_height) - radius);
  }
  return {{center, axis, {radius, half_height}}, static_cast<float>(sum / static_cast<double>(points.size()))};
}

/// The best of those along the bone and along the skeleton's axes, since hips are wider than they are tall.
PlacedCapsule capsule_in_skin(std::span<const Vec3> points, Vec3 bone_direction, std::optional<float> given_radius) {
  // Another axis must fit this much better, so that rounding does not pick different ones for left and right.
  constexpr float clearly_better = 0.9F;
  SkinFit best = capsule_about_axis(points, bone_direction, given_radius);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const SkinFit other = capsule_about_axis(points, unit_axis(axis), given_radius);
    if (other.misfit < clearly_better * best.misfit) best = other;
  }
  return best.capsule;
}

void fit_capsule(Fitting& fitting, std::uint32_t index) {
  // Fewer vertices than a box has say too little about a shape.
  constexpr std::size_t fewest_vertices = 8;
  const Fitting::Segment& segment = fitting.segments[index];
  RagdollPart& part = fitting.parts[index];
  std::vector<Vec3> skin;
  for (const std::uint32_t bone : segment.bones) {
    for (const Vec3 vertex : fitting.bones[bone].vertices) skin.push_back(fitting.tree.nodes[bone].rest * vertex);
  }
  PlacedCapsule fitted = skin.size() < fewest_vertices
                             ? capsule_along_bones(fitting, index)
                             : capsule_in_skin(skin, segment.direction(), fitting.bones[part.bone].radius);
  if (!fitting.bones[part.bone].radius) {
    if (fitting.tree.size() == 0)
      refuse_bone(part.bone, "tip", "or a radius is needed, since the skeleton has no size");
    // Of the figure's size, and m: a thinner capsule would slip through things.
    constexpr float least_radius_share = 0.01F;
    constexpr float least_radius = 1e-3F;
    fitted.size.radius = std::max({fitted.size.radius, least_radius_share * fitting.tree.size(), least_radius});
  }
  part.capsule = fitted.size;
  part.rest = {fitted.center, turn_between({0, 1, 0}, fitted.axis)};
  part.offset = inverse(fitting.tree.nodes[part.bone].rest) * part.rest;
}

void share_mass(Fitting& fitting) {
  // kg/m3
  constexpr float density = 1000;
  // Of the mean volume. A lighter part would be flung about by contacts.
  constexpr float least_share = 0.1F;
  float whole_volume = 0;
  for (const RagdollPart& part : fitting.parts) whole_volume += volume_of(part.capsule);
  const float least_volume = least_share * whole_volume / static_cast<float>(fitting.parts.size());
  float given_mass = 0;
  float free_volume = 0;
  for (RagdollPart& part : fitting.parts) {
    const std::optional<float> given = fitting.bones[part.bone].mass;
    part.mass = std::max(volume_of(part.capsule), least_volume);
    (given ? given_mass : free_volume) += given.value_or(part.mass);
  }
  const std::optional<float> whole = fitting.settings.mass;
  if (whole && free_volume > 0 && *whole <= given_mass) {
    throw Error("ragdoll.mass: must be above the " + to_text(given_mass) + " kg that its bones are given, got " +
                to_text(*whole));
  }
  for (RagdollPart& part : fitting.parts) {
    const std::optional<float> given = fitting.bones[part.bone].mass;
    part.mass = given ? *given : part.mass * (whole ? (*whole - given_mass) / free_volume : density);
  }
}

bool capsules_overlap(const RagdollPart& a, const RagdollPart& b) {
  // Those that all but touch at rest would press on each other in every pose near it.
  constexpr float margin = 1.05F;
  const auto end = [](const RagdollPart& part, float side) {
    return part.rest * Vec3{0, side * part.capsule.half_height, 0};
  };
  // The distance from one segment is convex along the other, so a third of that is ruled out in each round.
  Vec3 low = end(a, -1);
  Vec3 high = end(a, 1);
  const auto distance = [&](Vec3 point) { return distance_to_segment(point, end(b, -1), end(b, 1)); };
  const float touching = margin * (a.capsule.radius + b.capsule.radius);
  if (distance(a.rest.position) > touching + a.capsule.half_height) return false;
  for (int round = 0; round < 20; ++round) {
    const Vec3 first = lerp(low, high, 1.0F / 3);
    const Vec3 second = lerp(low, high, 2.0F / 3);
    if (distance(first) < distance(second)) {
      high = second;
    } else {
      low = first;
    }
  }
  return distance(low) < touching;
}

}  // namespace

void fit_capsules(Fitting& fitting) {
  for (std::uint32_t index = 0; index < fitting.parts.size(); ++index) {
    fit_capsule(fitting, index);
    RagdollPart& part = fitting.parts[index];
    for (std::uint32_t other = 0; other < index; ++other) {
      if (other != part.parent && capsules_overlap(part, fitting.parts[other])) part.overlaps.push_back(other);
    }
  }
  share_mass(fitting);
}

}  // namespace plinth::detail
