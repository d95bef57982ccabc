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
void measure_from_base(Overlay& overlay, Vec3 origin, Vec3 plane_normal, float radii) {
  const float per_height = 1 / dot(plane_normal, overlay.normal);
  for (std::size_t i = 0; i < overlay.on_other.count; ++i) {
    overlay.gaps[i] = dot(overlay.on_other.points[i] - origin, plane_normal) * per_height - radii;
  }
}

/// Two edges that lie along each other, such as those of logs in a pile, meet at both ends of the part they share.
void clip_parallel_edges(Overlay& overlay, const Polygon& base_edge, float radii) {
  // The square of the sine of 6 degrees.
  constexpr float parallel = 0.01F;
  const Vec3 along = base_edge.points[1] - base_edge.points[0];
  const Vec3 other_along = overlay.on_other.points[1] - overlay.on_other.points[0];
  const float scale = length_squared(along) * length_squared(other_along);
  if (length_squared(cross(along, other_along)) > parallel * scale ||
      squared(dot(along, overlay.normal)) > parallel * length_squared(along)) {
    overlay.on_other.count = 0;
    return;
  }
  clip_by_plane(overlay.on_other, base_edge.points[0], along);
  if (overlay.on_other.count > 0) clip_by_plane(overlay.on_other, base_edge.points[1], -along);
  measure_from_base(overlay, base_edge.points[0], cross(along, cross(overlay.normal, along)), radii);
}

void clip_either_way(const Convex& base, float radii, Overlay& overlay) {
  // A face that is steeper than 60 degrees to the normal cannot be measured along it.
  constexpr float least_cosine = 0.5F;
  // Favours the base's face, so that two parallel faces do not swap roles from step to step.
  constexpr float preference = 0.001F;
  Polygon& on_other = overlay.on_other;
  Polygon on_base;
  base.feature(overlay.normal, on_base);
  const float base_cosine = on_base.count >= 3 ? dot(on_base.normal, overlay.normal) : 0;
  const float other_cosine = on_other.count >= 3 ? -dot(on_other.normal, overlay.normal) : 0;
  overlay.on_base_face = base_cosine > face_cosine;
  if (base_cosine > least_cosine && base_cosine + preference >= other_cosine) {
    if (overlay.on_base_face) overlay.normal = on_base.normal;
    clip_by_face(on_other, on_base, overlay.normal);
    measure_from_base(overlay, on_base.points[0], on_base.normal, radii);
  } else if (other_cosine > least_cosine) {
    overlay.on_other_face = other_cosine > face_cosine;
    if (overlay.on_other_face) overlay.normal = -on_other.normal;
    clip_by_face(on_base, on_other, -overlay.normal);
    const Vec3 origin = on_other.points[0];
    const float per_height = 1 / dot(on_other.normal, overlay.normal);
    on_other.count = 0;
    for (std::size_t i = 0; i < on_base.count; ++i) {
      const float apart = dot(origin - on_base.points[i], on_other.normal) * per_height;
      overlay.gaps[i] = apart - radii;
      on_other.push(on_base.points[i] + overlay.normal * apart);
    }
  } else if (on_base.count == 2 && on_other.count == 2) {
    clip_parallel_edges(overlay, on_base, radii);
  } else {
    on_other.count = 0;
  }
}

/// Returns the least gap.
float drop_beyond(Overlay& overlay, float margin) {
  float least = FLT_MAX;
  const std::size_t count = std::exchange(overlay.on_other.count, 0);
  for (std::size_t i = 0; i < count; ++i) {
    if (!(overlay.gaps[i] <= margin)) continue;
    least = std::min(least, overlay.gaps[i]);
    overlay.gaps[overlay.on_other.count] = overlay.gaps[i];
    overlay.on_other.push(overlay.on_other.points[i]);
  }
  return least;
}

}  // namespace

void clip_features(const PlacedConvex& other, const Convex& base, const Separation& nearest, float margin,
                   Overlay& overlay) {
  overlay.normal = nearest.normal;
  overlay.on_base_face = nearest.on_face;
  overlay.on_other_face = false;
  overlay.blur = 0;
  overlay.on_other.count = 0;
  const float radii = other.convex->radius + base.radius;
  if (other.convex->kind != Convex::Kind::sphere && base.kind != Convex::Kind::sphere) {
    other.feature(-nearest.normal, overlay.on_other);
    if (base.kind == Convex::Kind::plane) {
      measure_from_base(overlay, {}, base.half, radii);
    } else {
      clip_either_way(base, radii, overlay);
    }
  }
  // m by which the clipped points may miss the nearest one.
  const float tolerance = 0.01F * std::min({other.convex->inner_radius, base.inner_radius, 0.2F});
  const float least = drop_beyond(overlay, margin);
  if (least <= nearest.gap + tolerance || overlay.on_other.count == overlay.gaps.size()) return;
  // Along a face's normal the clipped points are exact, while the nearest gap is a bound taken along another.
  if (overlay.on_other.count > 1 && overlay.normal != nearest.normal) return;
  if (overlay.on_other.count == 0) {
    overlay.normal = nearest.normal;
    overlay.on_base_face = nearest.on_face;
    overlay.on_other_face = false;
  }
  overlay.blur = nearest.blur;
  overlay.gaps[overlay.on_other.count] = nearest.gap;
  overlay.on_other.push(nearest.point);
}

void clip_to_triangle(const PlacedConvex& other, const Convex& triangle, float margin, Overlay& overlay) {
  overlay.normal = triangle.corners[3];
  overlay.on_base_face = true;
  overlay.on_other_face = false;
  overlay.blur = 0;
  Polygon face;
  triangle.feature(overlay.normal, face);
  other.feature(-overlay.normal, overlay.on_other);
  clip_by_face(overlay.on_other, face, overlay.normal);
  measure_from_base(overlay, face.points[0], face.normal, other.convex->radius);
  drop_beyond(overlay, margin);
}

}  // namespace plinth::detail
