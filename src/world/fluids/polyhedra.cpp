#include "world/fluids/polyhedra.hpp"

#include <tuple>

#include "world/fluids/profile.hpp"
#include "world/platform/sort.hpp"

namespace plinth::detail {

void Polyhedron::clear() {
  corners_.clear();
  faces_.clear();
}

void Polyhedron::end_face(FaceKind kind) {
  const std::uint32_t first = faces_.empty() ? 0 : faces_.back().first + faces_.back().count;
  const std::uint32_t count = static_cast<std::uint32_t>(corners_.size()) - first;
  if (count < 3) {
    corners_.resize(first);
  } else {
    faces_.push_back({first, count, kind});
  }
}

void Polyhedron::add_box(const PlacedConvex& solid) {
  const Vec3 half = solid.convex->half;
  const std::array arms{solid.axes.x * half.x, solid.axes.y * half.y, solid.axes.z * half.z};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const float side : {-1.0F, 1.0F}) {
      const Vec3 center = solid.position + arms[axis] * side;
      const Vec3 u = arms[(axis + 1) % 3] * side;
      const Vec3 v = arms[(axis + 2) % 3];
      for (const Vec3 arm : {u + v, v - u, -u - v, u - v}) corners_.push_back(center + arm);
      end_face(FaceKind::outer);
    }
  }
}

void Polyhedron::add_hull(const PlacedConvex& solid) {
  const auto& hull = static_cast<const JPH::ConvexHullShape&>(*solid.convex->solid);
  const Vec3 scale = solid.convex->scale;
  const Mat3 axes{solid.axes.x * scale.x, solid.axes.y * scale.y, solid.axes.z * scale.z};
  const bool is_mirrored = (scale.x < 0) != ((scale.y < 0) != (scale.z < 0));
  constexpr JPH::uint most_corners = JPH::ConvexHullShape::cMaxPointsInHull;
  std::array<JPH::uint, most_corners> indices{};
  for (JPH::uint face = 0; face < hull.GetNumFaces(); ++face) {
    const JPH::uint count = hull.GetFaceVertices(face, most_corners, indices.data());
    for (JPH::uint i = 0; i < count; ++i) {
      corners_.push_back(solid.position + axes * from_jolt(hull.GetPoint(indices[is_mirrored ? count - 1 - i : i])));
    }
    end_face(FaceKind::outer);
  }
}

void Polyhedron::add_round(const PlacedConvex& solid, Vec3 up) {
  // From pole to pole. With these, the volume under any plane is right to about 1% of the whole.
  constexpr std::size_t chords = 8;
  // Under this sine of its axis's tilt, the way that it leans is noise.
  constexpr float upright = 1e-3F;
  const Profile profile(*solid.convex, chords);
  const Vec3 axis = solid.convex->kind == Convex::Kind::sphere ? up : solid.axes.y;
  Vec3 level = cross(axis, up);
  if (length_squared(level) < squared(upright)) level = cross(axis, unit_axis(std::fabs(axis.x) < 0.5F ? 0 : 1));
  level = normalized(level) * profile.widening();
  const Vec3 rising = cross(level, axis);
  const std::span<const Profile::Ring> rings = profile.rings();
  for (std::size_t step = 0; step < turn_steps; ++step) {
    const Vec3 left = turned_by_steps(rising, level, step);
    const Vec3 right = turned_by_steps(rising, level, step + 1);
    for (std::size_t i = 1; i < rings.size(); ++i) {
      const Profile::Ring low = rings[i - 1];
      const Profile::Ring high = rings[i];
      const Vec3 low_center = solid.position + axis * low.y;
      const Vec3 high_center = solid.position + axis * high.y;
      corners_.push_back(low_center + left * low.radius);
      if (low.radius > 0) corners_.push_back(low_center + right * low.radius);
      corners_.push_back(high_center + right * high.radius);
      if (high.radius > 0) corners_.push_back(high_center + left * high.radius);
      end_face(FaceKind::outer);
    }
  }
}

void Polyhedron::assign(const PlacedConvex& solid, Vec3 up) {
  clear();
  if (solid.convex->kind == Convex::Kind::box) {
    add_box(solid);
  } else if (solid.convex->kind == Convex::Kind::hull) {
    add_hull(solid);
  } else {
    add_round(solid, up);
  }
}

Overlap Polyhedron::overlap_with(const HalfSpace& space, float tolerance) const {
  bool any_in = false;
  bool any_out = false;
  for (const Vec3 corner : corners_) {
    const float distance = space.distance(corner);
    any_in |= distance < -tolerance;
    any_out |= distance > tolerance;
    if (any_in && any_out) return Overlap::part;
  }
  return any_in ? Overlap::whole : Overlap::none;
}

/// Counter-clockwise about `normal`.
void Polyhedron::sort_rim(Vec3 normal) {
  Vec3 center;
  for (const RimPoint& point : rim_) center += point.position / static_cast<float>(rim_.size());
  const Vec3 u = cross(normal, unit_axis(std::fabs(normal.x) < 0.5F ? 0 : 1));
  const Vec3 v = cross(normal, u);
  for (RimPoint& point : rim_) {
    const float x = dot(point.position - center, u);
    const float y = dot(point.position - center, v);
    const float size = std::fabs(x) + std::fabs(y);
    const float from_u = size > 0 ? 1 - x / size : 0;
    point.bearing = y < 0 ? -from_u : from_u;
  }
  // Ties go by place, so that every library's sort gives the same order.
  compact_sort(rim_, [](const RimPoint& point) {
    return std::tuple(point.bearing, point.position.x, point.position.y, point.position.z);
  });
}

/// Each face is clipped edge by edge. Where it leaves the half-space, it gives one corner of the face that closes the
/// cut.
void Polyhedron::cut(const HalfSpace& space, Polyhedron& inside, Polyhedron* outside) const {
  inside.clear();
  inside.rim_.clear();
  if (outside != nullptr) outside->clear();
  for (const Face& face : faces_) {
    Vec3 from = corners(face).back();
    float from_distance = space.distance(from);
    for (const Vec3 to : corners(face)) {
      const float to_distance = space.distance(to);
      if ((from_distance < 0) != (to_distance < 0)) {
        const Vec3 crossing = lerp(from, to, from_distance / (from_distance - to_distance));
        inside.corners_.push_back(crossing);
        if (outside != nullptr) outside->corners_.push_back(crossing);
        if (from_distance < 0) inside.rim_.push_back({crossing});
      }
      if (Polyhedron* side = to_distance < 0 ? &inside : outside) side->corners_.push_back(to);
      from = to;
      from_distance = to_distance;
    }
    inside.end_face(face.kind);
    if (outside != nullptr) outside->end_face(face.kind);
  }
  inside.sort_rim(space.normal);
  for (const RimPoint& point : inside.rim_) inside.corners_.push_back(point.position);
  inside.end_face(FaceKind::inner_cut);
  if (outside == nullptr) return;
  for (std::size_t i = inside.rim_.size(); i-- > 0;) outside->corners_.push_back(inside.rim_[i].position);
  outside->end_face(FaceKind::outer_cut);
}

}  // namespace plinth::detail
