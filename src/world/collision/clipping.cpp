#include "world/collision/clipping.hpp"

namespace plinth::detail {
namespace {

/// The cosine of 3 degrees. A normal this near a face's becomes that face's, so that a stack rests on exact planes.
constexpr float face_cosine = 0.9986F;

/// Keeps what lies on the side of a plane that `inwards` points to (Sutherland and Hodgman).
void clip_by_plane(Polygon& polygon, Vec3 origin, Vec3 inwards) {
  const std::size_t count = polygon.count;
  std::array<float, std::tuple_size_v<decltype(Polygon::points)>> depths;
  float least = 0;
  for (std::size_t i = 0; i < count; ++i) {
    depths[i] = dot(polygon.points[i] - origin, inwards);
    least = std::min(least, depths[i]);
  }
  if (least == 0) return;
  Polygon kept;
  for (std::size_t i = 0, last = count - 1; i < count && kept.count + 2 <= kept.points.size(); last = i++) {
    // A segment has one side, not two.
    if ((depths[i] < 0) != (depths[last] < 0) && (count > 2 || i == 1)) {
      kept.push(lerp(polygon.points[last], polygon.points[i], depths[last] / (depths[last] - depths[i])));
    }
    if (depths[i] >= 0) kept.push(polygon.points[i]);
  }
  polygon.count = kept.count;
  for (std::size_t i = 0; i < kept.count; ++i) polygon.points[i] = kept.points[i];
}

/// Keeps the part of `incident` that lies over `face`, seen along `outwards`.
void clip_by_face(Polygon& incident, const Polygon& face, Vec3 outwards) {
  for (std::size_t i = 0, last = face.count - 1; i < face.count && incident.count > 0; last = i++) {
    clip_by_plane(incident, face.points[last], cross(outwards, face.points[i] - face.points[last]));
  }
}

/// Measures the points in `on_other` against a plane of the base's core.
void measure_from_base(ClippedPoints& clipped, Vec3 origin, Vec3 plane_normal, float radii) {
  const float per_height = 1 / dot(plane_normal, clipped.normal);
  for (std::size_t i = 0; i < clipped.on_other.count; ++i) {
    clipped.gaps[i] = dot(clipped.on_other.points[i] - origin, plane_normal) * per_height - radii;
  }
}

/// Two edges that lie along each other, such as those of logs in a pile, meet at both ends of the part they share.
void clip_parallel_edges(ClippedPoints& clipped, const Polygon& base_edge, float radii) {
  // The square of the sine of 6 degrees: the most by which the edges may differ in direction, or tilt towards the
  // normal.
  constexpr float parallel_sine_squared = 0.01F;
  const Vec3 along = base_edge.points[1] - base_edge.points[0];
  const Vec3 other_along = clipped.on_other.points[1] - clipped.on_other.points[0];
  const float scale = length_squared(along) * length_squared(other_along);
  if (length_squared(cross(along, other_along)) > parallel_sine_squared * scale ||
      squared(dot(along, clipped.normal)) > parallel_sine_squared * length_squared(along)) {
    clipped.on_other.count = 0;
    return;
  }
  clip_by_plane(clipped.on_other, base_edge.points[0], along);
  if (clipped.on_other.count > 0) clip_by_plane(clipped.on_other, base_edge.points[1], -along);
  measure_from_base(clipped, base_edge.points[0], cross(along, cross(clipped.normal, along)), radii);
}

/// Takes the better aligned of the two features as the reference face, and clips the other against it.
void clip_by_reference_face(const Convex& base, float radii, ClippedPoints& clipped) {
  // A face that is steeper than 60 degrees to the normal cannot be measured along it.
  constexpr float least_cosine = 0.5F;
  // Added to the cosine of the base's face, so that two parallel faces do not swap roles from step to step.
  constexpr float preference = 0.001F;
  Polygon& on_other = clipped.on_other;
  Polygon on_base;
  base.feature(clipped.normal, on_base);
  const float base_cosine = on_base.count >= 3 ? dot(on_base.normal, clipped.normal) : 0;
  const float other_cosine = on_other.count >= 3 ? -dot(on_other.normal, clipped.normal) : 0;
  clipped.on_base_face = base_cosine > face_cosine;
  if (base_cosine > least_cosine && base_cosine + preference >= other_cosine) {
    if (clipped.on_base_face) clipped.normal = on_base.normal;
    clip_by_face(on_other, on_base, clipped.normal);
    measure_from_base(clipped, on_base.points[0], on_base.normal, radii);
  } else if (other_cosine > least_cosine) {
    clipped.on_other_face = other_cosine > face_cosine;
    if (clipped.on_other_face) clipped.normal = -on_other.normal;
    clip_by_face(on_base, on_other, -clipped.normal);
    const Vec3 origin = on_other.points[0];
    const float per_height = 1 / dot(on_other.normal, clipped.normal);
    on_other.count = 0;
    for (std::size_t i = 0; i < on_base.count; ++i) {
      const float apart = dot(origin - on_base.points[i], on_other.normal) * per_height;
      clipped.gaps[i] = apart - radii;
      on_other.push(on_base.points[i] + clipped.normal * apart);
    }
  } else if (on_base.count == 2 && on_other.count == 2) {
    clip_parallel_edges(clipped, on_base, radii);
  } else {
    on_other.count = 0;
  }
}

/// Drops the points whose gap is above `margin`, and returns the least gap of the others.
float drop_beyond(ClippedPoints& clipped, float margin) {
  float least = FLT_MAX;
  const std::size_t count = std::exchange(clipped.on_other.count, 0);
  for (std::size_t i = 0; i < count; ++i) {
    if (!(clipped.gaps[i] <= margin)) continue;
    least = std::min(least, clipped.gaps[i]);
    clipped.gaps[clipped.on_other.count] = clipped.gaps[i];
    clipped.on_other.push(clipped.on_other.points[i]);
  }
  return least;
}

}  // namespace

void clip_features(const PlacedConvex& other, const Convex& base, const Separation& nearest, float margin,
                   ClippedPoints& clipped) {
  clipped.normal = nearest.normal;
  clipped.on_base_face = nearest.on_face;
  clipped.on_other_face = false;
  clipped.point_error = 0;
  clipped.on_other.count = 0;
  const float radii = other.convex->radius + base.radius;
  if (other.convex->kind != Convex::Kind::sphere && base.kind != Convex::Kind::sphere) {
    other.feature(-nearest.normal, clipped.on_other);
    if (base.kind == Convex::Kind::plane) {
      measure_from_base(clipped, {}, base.half, radii);
    } else {
      clip_by_reference_face(base, radii, clipped);
    }
  }
  // If the clipped points' least gap exceeds the nearest point's by more than this fraction of the thinner shape's
  // inner radius, the nearest point is added. The radius, in m, is capped so that large shapes get no more than 2 mm.
  constexpr float tolerance_ratio = 0.01F;
  constexpr float largest_radius = 0.2F;
  const float tolerance = tolerance_ratio * std::min({other.convex->inner_radius, base.inner_radius, largest_radius});
  const float least = drop_beyond(clipped, margin);
  if (least <= nearest.gap + tolerance || clipped.on_other.count == clipped.gaps.size()) return;
  // If the normal was snapped to a face, the clipped gaps are exact, and the nearest gap, measured along another
  // normal, is only a bound.
  if (clipped.on_other.count > 1 && clipped.normal != nearest.normal) return;
  if (clipped.on_other.count == 0) {
    clipped.normal = nearest.normal;
    clipped.on_base_face = nearest.on_face;
    clipped.on_other_face = false;
  }
  clipped.point_error = nearest.point_error;
  clipped.gaps[clipped.on_other.count] = nearest.gap;
  clipped.on_other.push(nearest.point);
}

void clip_to_triangle(const PlacedConvex& other, const Convex& triangle, float margin, ClippedPoints& clipped) {
  clipped.normal = triangle.corners[3];
  clipped.on_base_face = true;
  clipped.on_other_face = false;
  clipped.point_error = 0;
  Polygon face;
  triangle.feature(clipped.normal, face);
  other.feature(-clipped.normal, clipped.on_other);
  clip_by_face(clipped.on_other, face, clipped.normal);
  measure_from_base(clipped, face.points[0], face.normal, other.convex->radius);
  drop_beyond(clipped, margin);
}

}  // namespace plinth::detail
