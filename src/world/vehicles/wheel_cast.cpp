#include "world/vehicles/wheel_cast.hpp"

#include "world/collision/separation.hpp"

namespace plinth::detail {
namespace {

/// The cosine of 73 degrees, between the suspension and the steepest ground that a wheel stands on. It climbs a step of
/// 0.7 of its radius from the first touch.
constexpr float steepest_cosine = 0.3F;

WheelPath into_space(const WheelPath& path, const Pose& space) {
  if (space.rotation == Quat{})
    return {path.start - space.position, path.up, path.axle, path.radius, path.half_width, path.length};
  const Mat3 axes = matrix_of(space.rotation);
  return {unrotate(axes, path.start - space.position),
          unrotate(axes, path.up),
          unrotate(axes, path.axle),
          path.radius,
          path.half_width,
          path.length};
}

/// The gap is a convex function of the distance, so Newton's method closes on the hit from above.
WheelHit cast_at_convex(const WheelPath& path, const Convex& ground) {
  constexpr int most_iterations = 8;
  // Of the wheel's radius: a gap that counts as touching. It is under a millimetre for a car.
  constexpr float arrival_share = 0.002F;
  const float arrival = arrival_share * path.radius;
  const Convex wheel{.kind = Convex::Kind::cylinder,
                     .half = {path.radius, path.half_width, path.radius},
                     .inner_radius = std::min(path.radius, path.half_width),
                     .outer_radius = length({path.radius, path.half_width, 0})};
  PlacedConvex placed{&wheel, {path.up, path.axle, cross(path.up, path.axle)}, path.start};
  WheelHit hit{.distance = 0, .normal = path.up};
  for (int i = 0; i < most_iterations; ++i) {
    const Separation nearest = separation(placed, ground, hit.normal, FLT_MAX / 8);
    const float closing = dot(nearest.normal, path.up);
    if (closing < steepest_cosine) return {};
    hit.distance += nearest.gap / closing;
    hit.normal = nearest.normal;
    hit.on_face = nearest.on_face;
    if (hit.distance > path.length) return {};
    if (nearest.gap < arrival) break;
    placed.position = path.start - path.up * hit.distance;
  }
  return hit;
}

/// The point of the wheel, where it starts, that is farthest against the unit `normal`.
Vec3 lowest_point(const WheelPath& path, Vec3 normal) {
  const float lean = dot(normal, path.axle);
  return path.start - normalized(normal - path.axle * lean) * path.radius -
         path.axle * std::copysign(path.half_width, lean);
}

/// A lower bound, in m, on how far the wheel goes down before it meets a triangle. `on_plane` is where it meets the
/// triangle's plane, outside the triangle. The distance to any plane that has the whole triangle behind it is such a
/// bound. The plane used here is the triangle's own, tilted towards `on_plane` for a tighter bound.
float least_distance(const WheelPath& path, const std::array<Vec3, 4>& triangle, Vec3 on_plane) {
  Vec3 away;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 outwards = cross(triangle[(i + 1) % 3] - triangle[i], triangle[3]);
    const float beyond = dot(outwards, on_plane - triangle[i]);
    if (!(beyond > 0)) continue;
    const Vec3 offset = outwards * (beyond / length_squared(outwards));
    if (length_squared(offset) > length_squared(away)) away = offset;
  }
  const Vec3 normal = normalized(triangle[3] * path.radius + away);
  const float closing = dot(normal, path.up);
  if (!(closing > 0)) return -FLT_MAX;
  const Vec3 lowest = lowest_point(path, normal);
  const auto gap = [&](std::size_t corner) { return dot(normal, lowest - triangle[corner]); };
  return std::min({gap(0), gap(1), gap(2)}) / closing;
}

}  // namespace

Bounds bounds_of(const WheelPath& path) {
  const auto reach = [&](float axle) {
    return path.radius * std::sqrt(std::max(0.0F, 1 - axle * axle)) + path.half_width * std::fabs(axle);
  };
  const Vec3 half{reach(path.axle.x), reach(path.axle.y), reach(path.axle.z)};
  return swept({path.start - half, path.start + half}, path.up * -path.length);
}

WheelCaster::WheelCaster() {
  constexpr std::size_t usual = 64;
  leaves_.reserve(usual / 4);
  beside_.reserve(usual);
}

/// Most wheels stand on a face, which needs no search. A triangle can be met sooner only if it rises above that face.
WheelHit WheelCaster::cast_at_triangles(const WheelPath& path, const Leaf& leaf) {
  const Bounds box = bounds_of(path);
  WheelHit first;
  Vec3 on_first;
  beside_.clear();
  leaf.triangles->overlap(box, leaf.convex.scale, [&](const Triangles::Corners& corners, std::uint32_t number) {
    const auto& [a, b, c] = corners;
    if (!overlap({lowest(a, lowest(b, c)), highest(a, highest(b, c))}, box)) return;
    const Triangle triangle{a, b, c, normalized(cross(b - a, c - a))};
    const Vec3 normal = triangle[3];
    const float closing = dot(normal, path.up);
    if (closing < steepest_cosine || dot(normal, path.start - a) < 0) return;
    const Vec3 nearest = lowest_point(path, normal);
    const float distance = dot(normal, nearest - a) / closing;
    if (distance > path.length || distance >= first.distance) return;
    const Vec3 on_plane = nearest - path.up * distance;
    if (over_triangle(triangle.data(), on_plane)) {
      first = {.distance = distance, .normal = normal, .triangle = number, .on_face = true};
      on_first = a;
    } else {
      beside_.push_back({triangle, number, distance, on_plane});
    }
  });
  const WheelHit face = first;
  for (const auto& [triangle, number, distance, on_plane] : beside_) {
    // m. A corner that is no higher than this above the face is level with it, but for rounding.
    constexpr float flush = 1e-3F;
    const auto rises = [&](Vec3 corner) { return dot(corner - on_first, face.normal) > flush; };
    if (WheelHit{.distance = distance}.rank() >= first.rank()) continue;
    if (face && std::none_of(triangle.begin(), triangle.begin() + 3, rises)) continue;
    const WheelHit soonest{.distance = least_distance(path, triangle, on_plane)};
    if (soonest.distance > path.length || soonest.rank() >= first.rank()) continue;
    const WheelHit hit = cast_at_convex(
        path,
        {.kind = Convex::Kind::triangle, .inner_radius = FLT_MAX, .outer_radius = FLT_MAX, .corners = triangle.data()});
    if (!hit || hit.rank() >= first.rank()) continue;
    first = hit;
    first.triangle = number;
  }
  return first;
}

WheelHit WheelCaster::cast(const WheelPath& path, Filter filter, const Body& ground, float seconds) {
  const Quat rotation = turned(ground.rotation, ground.angular_velocity * seconds);
  WheelPath own = into_space(path, {ground.center + ground.linear_velocity * seconds, rotation});
  own.start += ground.local_center;
  const BuiltShape& shape = *ground.shape;
  if (!shape.only_leaf) shape.leaves_near(bounds_of(own), leaves_);
  WheelHit first;
  for (const Leaf& leaf : shape.only_leaf ? std::span(&*shape.only_leaf, 1) : std::span<const Leaf>(leaves_)) {
    if (shape.has_filters && !filter.meets(shape.resolve(leaf.part).narrow(ground.filter))) continue;
    const WheelPath local = into_space(own, leaf.pose);
    const WheelHit hit =
        leaf.triangles != nullptr ? cast_at_triangles(local, leaf) : cast_at_convex(local, leaf.convex);
    if (!hit || std::pair(hit.rank(), leaf.part.GetValue()) >= std::pair(first.rank(), first.part.GetValue())) continue;
    first = hit;
    first.part = leaf.part;
    first.normal = rotate(rotation * leaf.pose.rotation, hit.normal);
  }
  return first;
}

}  // namespace plinth::detail
