#include "world/collision/separation.hpp"

#include <Jolt/Geometry/EPAPenetrationDepth.h>

#include "world/collision/simplex.hpp"

namespace plinth::detail {
namespace {

using Kind = Convex::Kind;

/// m: nearer than this, two points give no usable direction.
constexpr float coincident = 1e-6F;

/// GJK needs shapes that are apart, and resting ones overlap a little. So it is given shapes shrunk by this many m on
/// every side. Only the normal comes from the shrunken shapes: the gap is measured on the real ones.
float inset_for(const Convex& a, const Convex& b) {
  // m: deeper than resting bodies overlap.
  constexpr float largest_inset = 0.01F;
  // A fraction of the thinner shape's inner radius, so that a small shape keeps its proportions.
  constexpr float inset_ratio = 0.1F;
  return std::min(largest_inset, inset_ratio * std::min(a.inner_radius, b.inner_radius));
}

/// A core, shrunk about its centre.
struct Inset {
  Inset(const Convex& whole, float inset) : convex(whole) {
    if (inset == 0 || whole.is_round() || whole.kind == Kind::triangle) return;
    factor = {1 - inset / whole.half.x, 1 - inset / whole.half.y, 1 - inset / whole.half.z};
  }
  [[nodiscard]] Vec3 support(Vec3 direction) const { return scaled(convex.support(scaled(direction, factor)), factor); }

  const Convex& convex;
  Vec3 factor{1, 1, 1};
};

/// The support function that Jolt's EPA asks for.
struct JoltSupport {
  [[nodiscard]] JPH::Vec3 GetSupport(JPH::Vec3Arg direction) const {
    const Vec3 towards = from_jolt(direction);
    return to_jolt((placed.support(towards) - origin) * magnification + normalized(towards) * inflation);
  }

  const PlacedConvex& placed;
  Vec3 origin;
  float magnification;
  /// A radius added after magnification. EPA needs volume, which a point, a segment or a triangle lacks.
  float inflation;
};

/// The separation along a given normal. Its point is `near`, projected onto the other's supporting plane.
Separation along(const PlacedConvex& other, const Convex& base, Vec3 normal, Vec3 near) {
  const float other_side = dot(normal, other.support(-normal));
  const float gap = other_side - dot(normal, base.support(normal)) - other.convex->radius - base.radius;
  return {normal, gap, near + normal * (other_side - dot(normal, near)), false};
}

/// The shortest way out of an overlap, by the expanding polytope algorithm (EPA).
Separation by_epa(const PlacedConvex& other, const Convex& base) {
  // Jolt's EPA is tuned for shapes about a metre in size, so the smaller shape is scaled to that.
  const float magnification = 1 / std::min(other.convex->outer_radius, base.outer_radius);
  constexpr float inflation = 0.01F;
  // The distance, after scaling, at which GJK takes the shapes to touch, and the relative error at which EPA stops.
  constexpr float collision_tolerance = 1e-4F;
  constexpr float penetration_tolerance = 1e-3F;
  const PlacedConvex unmoved{&base, {}, {}};
  const JoltSupport first{unmoved, other.position, magnification, inflation};
  const JoltSupport second{other, other.position, magnification, inflation};
  const Vec3 fallback = base.kind == Kind::triangle ? base.corners[3] : normalized(other.position, {0, 1, 0});
  JPH::Vec3 axis = to_jolt(fallback);
  JPH::Vec3 on_base = JPH::Vec3::sZero();
  JPH::Vec3 on_other = JPH::Vec3::sZero();
  const bool found = JPH::EPAPenetrationDepth().GetPenetrationDepth(
      first, first, 0, second, second, 0, collision_tolerance, penetration_tolerance, axis, on_base, on_other);
  if (!found || axis.IsNaN() || on_other.IsNaN()) return along(other, base, fallback, other.position);
  return along(other, base, normalized(from_jolt(axis), fallback),
               other.position + from_jolt(on_other) / magnification);
}

Separation by_gjk(const PlacedConvex& other, const Convex& base, Vec3 guess, float limit) {
  constexpr int most_iterations = 24;
  // GJK stops when another iteration could shorten the distance by no more than this fraction.
  constexpr float progress = 2e-4F;
  const float radii = other.convex->radius + base.radius;
  const float inset = radii > 0 ? 0 : inset_for(*other.convex, base);
  const Inset other_core(*other.convex, inset);
  const Inset base_core(base, inset);
  // Taking `inset` off three sides moves a corner by less than twice that, on each of two shapes.
  const float allowance = radii + 4 * inset;

  Simplex simplex;
  Vec3 nearest = guess;
  float distance_squared = FLT_MAX;
  Vec3 source;
  for (int i = 0; i < most_iterations; ++i) {
    const Vec3 on_other = other.position + other.axes * other_core.support(unrotate(other.axes, -nearest));
    const Vec3 difference = on_other - base_core.support(nearest);
    const float reach = dot(nearest, difference);
    if (reach > 0 && squared(reach) > squared(limit + allowance) * length_squared(nearest)) {
      const float size = length(nearest);
      return {nearest / size, reach / size - allowance, on_other, false};
    }
    if (i > 0 && distance_squared - reach <= progress * distance_squared) break;
    const Vec3 next = simplex.add(difference, on_other);
    if (length_squared(next) < coincident * coincident) return by_epa(other, base);
    if (length_squared(next) >= distance_squared) break;
    nearest = next;
    distance_squared = length_squared(next);
    source = simplex.source();
  }
  const float distance = std::sqrt(distance_squared);
  if (inset == 0) return {nearest / distance, distance - radii, source, false};
  Separation found = along(other, base, nearest / distance, source);
  found.point_error = 2 * inset;
  return found;
}

/// Both cores are segments, of which a sphere's has no length.
Separation between_round(const PlacedConvex& other, const Convex& base) {
  const Vec3 axis = other.axes.y;
  const float other_half = other.convex->half.y;
  // Minimise |position + s axis - t Y| over s, then t, then s again, each within its ends.
  const float sine_squared = 1 - axis.y * axis.y;
  // Segments within 0.06 degrees of parallel have no single nearest pair of points, so the search starts at the middle.
  constexpr float least_sine_squared = 1e-6F;
  float s =
      sine_squared > least_sine_squared ? (other.position.y * axis.y - dot(other.position, axis)) / sine_squared : 0;
  s = std::clamp(s, -other_half, other_half);
  const Vec3 on_base{0, std::clamp(other.position.y + s * axis.y, -base.half.y, base.half.y), 0};
  const Vec3 on_other =
      other.position + axis * std::clamp(dot(on_base - other.position, axis), -other_half, other_half);
  const float distance = length(on_other - on_base);
  const Vec3 normal =
      distance > coincident ? (on_other - on_base) / distance : normalized(cross(axis, {0, 1, 0}), {1, 0, 0});
  return {normal, distance - other.convex->radius - base.radius, on_other, false};
}

Separation from_plane(const PlacedConvex& other, Vec3 normal, float offset) {
  const Vec3 point = other.support(-normal);
  return {normal, dot(normal, point) - offset - other.convex->radius, point, true};
}

/// Whether the gap to a face's plane is the true separation, which it is if the nearest point lies over that face. In a
/// deep overlap another direction may be shallower, so the other shape's centre must then lie over the face too.
template <class Over>
bool face_is_nearest(const Separation& face, const PlacedConvex& other, const Convex& base, Over over) {
  return over(face.point) && (face.gap > -inset_for(*other.convex, base) || over(other.position));
}

Separation from_box(const PlacedConvex& other, const Convex& box, Vec3 guess, float limit) {
  const Convex& convex = *other.convex;
  const Vec3 extent = Mat3{absolute(other.axes.x), absolute(other.axes.y), absolute(other.axes.z)} * convex.half;
  const Vec3 gaps = absolute(other.position) - box.half - extent;
  const std::size_t axis = gaps.x == largest(gaps) ? 0 : (gaps.y >= gaps.z ? 1 : 2);
  const Vec3 normal = unit_axis(axis) * std::copysign(1.0F, component(other.position, axis));
  const Separation face = from_plane(other, normal, component(box.half, axis));
  const auto over = [&](Vec3 point) {
    return largest(scaled(absolute(point) - box.half, splat(1) - unit_axis(axis))) <= 0;
  };
  if (face.gap > limit || face_is_nearest(face, other, box, over)) return face;
  if (convex.kind != Kind::sphere) return by_gjk(other, box, guess, limit);
  const Vec3 apart = other.position - lowest(highest(other.position, -box.half), box.half);
  return {normalized(apart, normal), length(apart) - convex.radius, other.position, false};
}

}  // namespace

Separation separation(const PlacedConvex& other, const Convex& base, Vec3 guess, float limit) {
  if (base.kind == Kind::plane) return from_plane(other, base.half, 0);
  if (base.kind == Kind::box) return from_box(other, base, guess, limit);
  if (base.kind == Kind::triangle) {
    const Separation face = from_plane(other, base.corners[3], dot(base.corners[3], base.corners[0]));
    const auto over = [&](Vec3 point) { return over_triangle(base.corners, point); };
    if (face.gap > limit || face_is_nearest(face, other, base, over)) return face;
  }
  return base.is_round() && other.convex->is_round() ? between_round(other, base) : by_gjk(other, base, guess, limit);
}

}  // namespace plinth::detail
