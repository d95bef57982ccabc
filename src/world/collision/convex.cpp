#include "world/collision/convex.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>

#include <bit>

#include "world/platform/simd.hpp"

namespace plinth::detail {

HullTopology::HullTopology(const JPH::ConvexHullShape& hull) {
  const JPH::uint corners = hull.GetNumPoints();
  for (JPH::uint i = 0; i < (corners + 7) / 8 * 8; ++i) {
    const JPH::Vec3 point = hull.GetPoint(i < corners ? i : 0);
    xs_.push_back(point.GetX());
    ys_.push_back(point.GetY());
    zs_.push_back(point.GetZ());
    outer_radius_ = std::max(outer_radius_, length(from_jolt(point)));
  }
  Array<Array<std::uint16_t>> faces_at(corners);
  std::array<JPH::uint, JPH::ConvexHullShape::cMaxPointsInHull> indices{};
  for (JPH::uint face = 0; face < hull.GetNumFaces(); ++face) {
    const std::size_t count = hull.GetFaceVertices(face, indices.size(), indices.data());
    const std::size_t kept = std::min(count, Polygon::most_in_face);
    faces_.push_back({from_jolt(hull.GetPlanes()[face].GetNormal()), static_cast<std::uint16_t>(face_corners_.size()),
                      static_cast<std::uint16_t>(kept)});
    for (std::size_t i = 0; i < kept; ++i)
      face_corners_.push_back(static_cast<std::uint8_t>(indices[i * count / kept]));
    for (std::size_t i = 0; i < count; ++i) faces_at[indices[i]].push_back(static_cast<std::uint16_t>(face));
  }
  corner_starts_.push_back(0);
  for (const Array<std::uint16_t>& faces : faces_at) {
    corner_faces_.insert(corner_faces_.end(), faces.begin(), faces.end());
    corner_starts_.push_back(static_cast<std::uint16_t>(corner_faces_.size()));
  }
}

/// Of corners that are equally far, the first is returned, so the result does not depend on the vector width.
std::size_t HullTopology::farthest_corner(Vec3 direction) const {
  const simd::Vectors along{simd::broadcast(direction.x), simd::broadcast(direction.y), simd::broadcast(direction.z)};
  const auto reach = [&](std::size_t first) {
    return dot(along, {simd::load(&xs_[first]), simd::load(&ys_[first]), simd::load(&zs_[first])});
  };
  simd::Floats best = reach(0);
  for (std::size_t first = simd::width; first < xs_.size(); first += simd::width) best = simd::max(best, reach(first));
  best = simd::max_of_lanes(best);
  for (std::size_t first = 0; first < xs_.size(); first += simd::width) {
    const unsigned farthest = ~simd::bits(simd::less(reach(first), best)) & ((1U << simd::width) - 1);
    if (farthest != 0) return first + static_cast<std::size_t>(std::countr_zero(farthest));
  }
  return 0;
}

void HullTopology::face_towards(Vec3 direction, Vec3 scale, Polygon& face) const {
  const bool unscaled = scale == splat(1);
  const std::size_t farthest = farthest_corner(scaled(direction, scale));
  const Face* best = faces_.data();
  float alignment = -FLT_MAX;
  for (std::size_t i = corner_starts_[farthest]; i < corner_starts_[farthest + 1]; ++i) {
    const Face& each = faces_[corner_faces_[i]];
    const Vec3 normal =
        unscaled ? each.normal : normalized(scaled(each.normal, {1 / scale.x, 1 / scale.y, 1 / scale.z}));
    if (dot(normal, direction) <= alignment) continue;
    alignment = dot(normal, direction);
    face.normal = normal;
    best = &each;
  }
  const bool mirrored = scale.x * scale.y * scale.z < 0;
  for (std::size_t i = 0; i < best->count; ++i) {
    face.push(scaled(corner(face_corners_[best->first + (mirrored ? best->count - 1 - i : i)]), scale));
  }
}

Convex Convex::of(const JPH::Shape& solid, Vec3 scale) {
  if (solid.GetSubType() == JPH::EShapeSubType::Plane) {
    const Vec3 normal = from_jolt(static_cast<const JPH::PlaneShape&>(solid).GetPlane().GetNormal());
    return {.kind = Kind::plane, .half = scale.y < 0 ? -normal : normal, .inner_radius = FLT_MAX};
  }
  const Vec3 size = absolute(scale);
  const Bounds bounds = from_jolt(solid.GetLocalBounds());
  Convex convex{.kind = Kind::other,
                .half = scaled(highest(bounds.max, -bounds.min), size),
                .inner_radius = solid.GetInnerRadius() * smallest(size),
                .scale = scale,
                .solid = static_cast<const JPH::ConvexShape*>(&solid)};
  convex.outer_radius = length(convex.half);
  switch (solid.GetSubType()) {
    case JPH::EShapeSubType::Sphere:
    case JPH::EShapeSubType::Capsule:
      convex.kind = solid.GetSubType() == JPH::EShapeSubType::Sphere ? Kind::sphere : Kind::capsule;
      convex.radius = convex.half.x;
      convex.outer_radius = convex.half.y;
      convex.half = {0, convex.kind == Kind::sphere ? 0 : convex.half.y - convex.radius, 0};
      break;
    case JPH::EShapeSubType::Box:
      convex.kind = Kind::box;
      convex.inner_radius = smallest(convex.half);
      break;
    case JPH::EShapeSubType::Cylinder:
      convex.kind = Kind::cylinder;
      convex.outer_radius = length({convex.half.x, convex.half.y, 0});
      break;
    case JPH::EShapeSubType::ConvexHull:
      convex.kind = Kind::hull;
      // NOLINTNEXTLINE(performance-no-int-to-ptr): Jolt's user data is an integer.
      convex.hull = reinterpret_cast<const HullTopology*>(static_cast<std::uintptr_t>(solid.GetUserData()));
      convex.outer_radius = convex.hull->outer_radius() * largest(size);
      break;
    default:
      // Jolt gives a tapered shape the inner radius of its thinner end, which for a cone is 0.
      convex.inner_radius = std::max(convex.inner_radius, smallest(convex.half) / 4);
      break;
  }
  return convex;
}

Vec3 Convex::curved_support(Vec3 direction) const {
  if (kind == Kind::cylinder) {
    return normalized(Vec3{direction.x, 0, direction.z}) * half.x + Vec3{0, std::copysign(half.y, direction.y), 0};
  }
  JPH::ConvexShape::SupportBuffer buffer;
  const JPH::ConvexShape::Support& whole =
      *solid->GetSupportFunction(JPH::ConvexShape::ESupportMode::IncludeConvexRadius, buffer, to_jolt(scale));
  return from_jolt(whole.GetSupport(to_jolt(direction)));
}

void Convex::cylinder_feature(Vec3 direction, Polygon& polygon) const {
  // The sine and cosine of 45 degrees.
  constexpr float diagonal = 0.70710678F;
  const Vec3 outwards{direction.x, 0, direction.z};
  if (std::fabs(direction.y) < diagonal) {
    const Vec3 side = normalized(outwards) * half.x;
    polygon.push(side - Vec3{0, half.y, 0});
    polygon.push(side + Vec3{0, half.y, 0});
    return;
  }
  // The cap is taken as an octagon, with a corner at the point of the rim that is farthest along `direction`. Below
  // this sine of the tilt, that point would jump about with rounding, so a fixed octagon is used.
  constexpr float least_tilt = 0.005F;
  polygon.normal = {0, std::copysign(1.0F, direction.y), 0};
  const Vec3 u = (length_squared(outwards) > least_tilt * least_tilt ? normalized(outwards) : Vec3{1, 0, 0}) * half.x;
  const Vec3 v = cross(polygon.normal, u);
  for (const Vec3 rim :
       {u, (u + v) * diagonal, v, (v - u) * diagonal, -u, (u + v) * -diagonal, -v, (u - v) * diagonal}) {
    polygon.push(rim + polygon.normal * half.y);
  }
}

void Convex::feature(Vec3 direction, Polygon& polygon) const {
  polygon.count = 0;
  polygon.normal = direction;
  switch (kind) {
    case Kind::sphere:
    case Kind::plane:
      polygon.push({});
      break;
    case Kind::capsule:
      polygon.push(-half);
      polygon.push(half);
      break;
    case Kind::box: {
      const Vec3 size = absolute(direction);
      const std::size_t axis = size.x == largest(size) ? 0 : (size.y >= size.z ? 1 : 2);
      const float side = std::copysign(1.0F, component(direction, axis));
      polygon.normal = unit_axis(axis) * side;
      const Vec3 center = scaled(polygon.normal, half);
      const Vec3 u = scaled(unit_axis((axis + 1) % 3), half) * side;
      const Vec3 v = scaled(unit_axis((axis + 2) % 3), half);
      for (const Vec3 corner : {u + v, v - u, -u - v, u - v}) polygon.push(center + corner);
      break;
    }
    case Kind::cylinder:
      cylinder_feature(direction, polygon);
      break;
    case Kind::hull:
      hull->face_towards(direction, scale, polygon);
      break;
    case Kind::triangle:
      polygon.normal = corners[3];
      for (std::size_t i = 0; i < 3; ++i) polygon.push(corners[i]);
      break;
    case Kind::other: {
      JPH::Shape::SupportingFace face;
      solid->GetSupportingFace({}, to_jolt(-direction), to_jolt(scale), JPH::Mat44::sIdentity(), face);
      for (JPH::uint i = 0; i < face.size() && i < Polygon::most_in_face; ++i) polygon.push(from_jolt(face[i]));
      if (polygon.count == 0) polygon.push(curved_support(direction));
      if (polygon.count < 3) break;
      polygon.normal = normalized(cross(polygon.points[1] - polygon.points[0], polygon.points[2] - polygon.points[0]));
      if (dot(polygon.normal, direction) >= 0) break;
      polygon.normal = -polygon.normal;
      std::reverse(polygon.points.data(), polygon.points.data() + polygon.count);
      break;
    }
  }
}

}  // namespace plinth::detail
