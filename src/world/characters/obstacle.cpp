#include "world/characters/obstacle.hpp"

#include <Jolt/Geometry/GJKClosestPoint.h>
#include <Jolt/Geometry/RayCapsule.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>

namespace plinth::detail {
namespace {

/// m: nearer than this, two points give no usable direction.
constexpr float least_distance = 1e-4F;
/// A box's axis whose y is below this is horizontal: an upright line never crosses the faces at its ends.
constexpr float horizontal_axis_y = 1e-6F;
/// A face whose normal's y is below this is upright, and a ray that goes straight down misses it.
constexpr float upright_face_y = 1e-4F;

Nearest between(Vec3 on_piece, Vec3 on_axis, Vec3 fallback) {
  const Vec3 apart = on_axis - on_piece;
  const float distance = length(apart);
  return {on_piece, distance > least_distance ? apart / distance : fallback, distance};
}

Vec3 nearest_on_segment(Vec3 from, Vec3 to, Vec3 point) {
  const Vec3 along = to - from;
  const float squared = dot(along, along);
  return squared > 0 ? from + along * std::clamp(dot(point - from, along) / squared, 0.0F, 1.0F) : from;
}

/// The nearest points of a segment and of the axis.
std::pair<Vec3, Vec3> nearest_to_segment(Vec3 from, Vec3 to, const CapsuleAxis& axis) {
  const Vec3 along = to - from;
  const Vec3 offset = axis.center - from;
  const float flat_squared = along.x * along.x + along.z * along.z;
  const float t =
      flat_squared > negligible_length_squared ? (offset.x * along.x + offset.z * along.z) / flat_squared : 0;
  const auto on_axis = [&](float y) {
    return Vec3{axis.center.x, std::clamp(y, axis.bottom().y, axis.top().y), axis.center.z};
  };
  const Vec3 on_segment = nearest_on_segment(from, to, on_axis(from.y + along.y * std::clamp(t, 0.0F, 1.0F)));
  return {on_segment, on_axis(on_segment.y)};
}

inline bool over_face(const TrianglePiece& t, Vec3 normal, Vec3 point) {
  return dot(cross(t.b - t.a, point - t.a), normal) >= 0 && dot(cross(t.c - t.b, point - t.b), normal) >= 0 &&
         dot(cross(t.a - t.c, point - t.c), normal) >= 0;
}

Nearest nearest_to(const TrianglePiece& t, const CapsuleAxis& axis) {
  const Vec3 front = t.front;
  const float low = dot(front, axis.bottom() - t.a);
  const float high = dot(front, axis.top() - t.a);
  if (low * high > 0) {
    const bool bottom_is_nearer = std::fabs(low) <= std::fabs(high);
    const Vec3 end = bottom_is_nearer ? axis.bottom() : axis.top();
    const float side = bottom_is_nearer ? low : high;
    if (over_face(t, front, end)) return {end - front * side, side > 0 ? front : -front, std::fabs(side), true};
  } else {
    const Vec3 crossing = low != high ? lerp(axis.bottom(), axis.top(), low / (low - high)) : axis.center;
    if (over_face(t, front, crossing)) {
      // A character set into a floor comes out in front, unless most of it is behind.
      const bool in_front = 2 * std::max(low, high) >= -std::min(low, high);
      return {crossing, in_front ? front : -front, in_front ? std::min(low, high) : -std::max(low, high), true};
    }
  }
  std::pair<Vec3, Vec3> best;
  float best_squared = FLT_MAX;
  for (const auto& [from, to] : {std::pair(t.a, t.b), std::pair(t.b, t.c), std::pair(t.c, t.a)}) {
    const auto pair = nearest_to_segment(from, to, axis);
    const float squared = dot(pair.second - pair.first, pair.second - pair.first);
    if (squared >= best_squared) continue;
    best = pair;
    best_squared = squared;
  }
  return between(best.first, best.second, low + high >= 0 ? front : -front);
}

Nearest nearest_to(const BoxPiece& box, const CapsuleAxis& axis) {
  std::array<float, 3> start{};
  for (std::size_t i = 0; i < 3; ++i) start[i] = dot(box.axes[i], axis.center - box.center);
  const auto excess = [&](std::size_t i, float y) {
    const float at = start[i] + box.axes[i].y * y;
    return at - std::clamp(at, -box.half[i], box.half[i]);
  };
  // The derivative of the squared distance along the axis rises, and is linear between the planes of the faces. So its
  // zero is bracketed between two of those planes, and then interpolated.
  const auto slope = [&](float y) {
    return excess(0, y) * box.axes[0].y + excess(1, y) * box.axes[1].y + excess(2, y) * box.axes[2].y;
  };
  float low = -axis.half_height;
  float high = axis.half_height;
  if (slope(low) >= 0) high = low;
  if (slope(high) < 0) low = high;
  for (std::size_t i = 0; i < 6 && low < high; ++i) {
    if (std::fabs(box.axes[i / 2].y) < horizontal_axis_y) continue;
    const float y = ((i % 2 == 0 ? box.half[i / 2] : -box.half[i / 2]) - start[i / 2]) / box.axes[i / 2].y;
    if (y > low && y < high) (slope(y) < 0 ? low : high) = y;
  }
  const float y = low < high ? low + (high - low) * slope(low) / (slope(low) - slope(high)) : low;

  const Vec3 on_axis = axis.center + Vec3{0, y, 0};
  // m past a face's plane that is more than rounding. A point that is past just one plane is over that face.
  constexpr float least_excess = 1e-5F;
  Vec3 apart;
  int sides = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    apart += box.axes[i] * excess(i, y);
    sides += std::fabs(excess(i, y)) > least_excess ? 1 : 0;
  }
  if (const float distance = length(apart); distance > least_distance) {
    return {on_axis - apart, apart / distance, distance, sides == 1};
  }
  Nearest way_out{on_axis, {}, -FLT_MAX, true};
  for (std::size_t i = 0; i < 3; ++i) {
    const float distance = std::fabs(start[i]) - std::fabs(box.axes[i].y) * axis.half_height - box.half[i];
    if (distance <= way_out.distance) continue;
    way_out.distance = distance;
    way_out.normal = start[i] >= 0 ? box.axes[i] : -box.axes[i];
  }
  return way_out;
}

Nearest nearest_to(const CapsulePiece& capsule, const CapsuleAxis& axis) {
  const auto [on_core, on_axis] = nearest_to_segment(capsule.from, capsule.to, axis);
  const Nearest core = between(on_core, on_axis, {1, 0, 0});
  return {on_core + core.normal * capsule.radius, core.normal, core.distance - capsule.radius, false};
}

Nearest nearest_to(const PlanePiece& plane, const CapsuleAxis& axis) {
  const Vec3 end = plane.normal.y >= 0 ? axis.bottom() : axis.top();
  const float distance = dot(plane.normal, end - plane.point);
  return {end - plane.normal * distance, plane.normal, distance, true};
}

JPH::Mat44 transform_of(const ConvexPiece& piece) {
  return JPH::Mat44::sRotationTranslation(to_jolt(piece.pose.rotation), to_jolt(piece.pose.position));
}

Nearest way_out_of(const ConvexPiece& piece, const CapsuleAxis& axis) {
  // m. Jolt measures a penetration between solids only, so the axis is given a radius and at least some length.
  constexpr float thickness = 0.05F;
  constexpr float least_half_height = 1e-3F;
  JPH::CapsuleShape probe(std::max(axis.half_height, least_half_height), thickness);
  probe.SetEmbedded();
  JPH::ClosestHitCollisionCollector<JPH::CollideShapeCollector> deepest;
  JPH::CollisionDispatch::sCollideShapeVsShape(&probe, piece.solid, JPH::Vec3::sOne(), to_jolt(piece.scale),
                                               JPH::Mat44::sTranslation(to_jolt(axis.center)), transform_of(piece), {},
                                               {}, {}, deepest);
  if (!deepest.HadHit()) return {axis.bottom(), {0, 1, 0}, 0, false};
  return {from_jolt(deepest.mHit.mContactPointOn2), normalized(-from_jolt(deepest.mHit.mPenetrationAxis), {0, 1, 0}),
          std::min(0.0F, thickness - deepest.mHit.mPenetrationDepth), false};
}

/// The face of a hull or the cap of a cylinder that a segment lies over, in the solid's own space.
/// The general search is slower, and on a large solid too coarse to stand still on.
std::optional<Nearest> nearest_face(const ConvexPiece& piece, JPH::Vec3Arg from, JPH::Vec3Arg to) {
  const JPH::Vec3 scale = to_jolt(piece.scale);
  std::optional<Nearest> best;
  const auto consider = [&](const JPH::Plane& face) {
    const JPH::Vec3 normal = face.GetNormal();
    const JPH::Vec3 end = normal.Dot(to - from) < 0 ? to : from;
    const float distance = face.SignedDistance(end);
    if (!best || distance > best->distance)
      best = {from_jolt(end - normal * distance), from_jolt(normal), distance, true};
  };
  if (piece.solid->GetSubType() == JPH::EShapeSubType::ConvexHull) {
    const auto& faces = static_cast<const JPH::ConvexHullShape*>(piece.solid)->GetPlanes();
    for (const JPH::Plane& face : faces) consider(scale == JPH::Vec3::sOne() ? face : face.Scaled(scale));
    const JPH::Vec3 foot = to_jolt(best->point) / scale;
    if (std::ranges::all_of(faces, [&](const JPH::Plane& face) { return face.SignedDistance(foot) < least_distance; }))
      return best;
  } else if (piece.solid->GetSubType() == JPH::EShapeSubType::Cylinder) {
    const Vec3 half = from_jolt(piece.solid->GetLocalBounds().mMax * scale.Abs());
    consider(JPH::Plane(JPH::Vec3::sAxisY(), -half.y));
    consider(JPH::Plane(-JPH::Vec3::sAxisY(), -half.y));
    if (best->distance > 0 && JPH::Square(best->point.x) + JPH::Square(best->point.z) <= JPH::Square(half.x))
      return best;
  }
  return std::nullopt;
}

Nearest nearest_to(const ConvexPiece& piece, const CapsuleAxis& axis) {
  struct Segment {
    JPH::Vec3 from, to;
    [[nodiscard]] JPH::Vec3 GetSupport(JPH::Vec3Arg direction) const {
      return direction.Dot(to - from) > 0 ? to : from;
    }
  };
  const JPH::Mat44 to_local = transform_of(piece).InversedRotationTranslation();
  const Segment segment{to_local * to_jolt(axis.bottom()), to_local * to_jolt(axis.top())};
  if (const std::optional<Nearest> face = nearest_face(piece, segment.from, segment.to)) {
    return {piece.pose * face->point, rotate(piece.pose.rotation, face->normal), face->distance, true};
  }
  JPH::ConvexShape::SupportBuffer buffer;
  const JPH::ConvexShape::Support& solid = *piece.solid->GetSupportFunction(
      JPH::ConvexShape::ESupportMode::IncludeConvexRadius, buffer, to_jolt(piece.scale));
  JPH::Vec3 apart = segment.from.IsNearZero() ? JPH::Vec3::sAxisY() : -segment.from;
  JPH::Vec3 on_axis = JPH::Vec3::sZero();
  JPH::Vec3 on_piece = JPH::Vec3::sZero();
  const float squared =
      JPH::GJKClosestPoint().GetClosestPoints(segment, solid, least_distance, FLT_MAX / 4, apart, on_axis, on_piece);
  if (squared <= least_distance * least_distance) return way_out_of(piece, axis);
  const float distance = std::sqrt(squared);
  const Vec3 normal = rotate(piece.pose.rotation, from_jolt(-apart.Normalized()));
  return {piece.pose * from_jolt(on_piece), normal, distance, false};
}

std::optional<DownwardHit> cast_down_onto(const TrianglePiece& t, Vec3 from, float /*reach*/) {
  const Vec3 normal = t.front;
  if (std::fabs(normal.y) < upright_face_y) return std::nullopt;
  const Vec3 crossing{from.x, from.y - dot(normal, from - t.a) / normal.y, from.z};
  if (!over_face(t, normal, crossing)) return std::nullopt;
  return DownwardHit{crossing.y, normal.y > 0 ? normal : -normal};
}

std::optional<DownwardHit> cast_down_onto(const BoxPiece& box, Vec3 from, float reach) {
  float enter = 0;
  float leave = reach;
  Vec3 normal;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 upward = box.axes[i].y >= 0 ? box.axes[i] : -box.axes[i];
    const float start = dot(upward, from - box.center);
    if (upward.y < horizontal_axis_y) {
      if (std::fabs(start) > box.half[i]) return std::nullopt;
      continue;
    }
    leave = std::min(leave, (start + box.half[i]) / upward.y);
    if (const float near = (start - box.half[i]) / upward.y; near > enter) {
      enter = near;
      normal = upward;
    }
  }
  return enter <= leave ? std::optional(DownwardHit{from.y - enter, normal}) : std::nullopt;
}

std::optional<DownwardHit> cast_down_onto(const CapsulePiece& capsule, Vec3 from, float reach) {
  const JPH::Vec3 half = to_jolt(capsule.to - capsule.from) / 2;
  const JPH::Quat upright = JPH::Quat::sFromTo(half, JPH::Vec3::sAxisY());
  const float fraction = JPH::RayCapsule(upright * (to_jolt(from - capsule.from) - half),
                                         upright * JPH::Vec3(0, -reach, 0), half.Length(), capsule.radius);
  if (fraction > 1) return std::nullopt;
  const Vec3 point{from.x, from.y - std::max(fraction, 0.0F) * reach, from.z};
  return DownwardHit{point.y,
                     fraction > 0 ? normalized(point - nearest_on_segment(capsule.from, capsule.to, point)) : Vec3{}};
}

std::optional<DownwardHit> cast_down_onto(const PlanePiece& plane, Vec3 from, float /*reach*/) {
  const float above = dot(plane.normal, from - plane.point);
  if (above <= 0) return DownwardHit{from.y};
  return plane.normal.y > upright_face_y ? std::optional(DownwardHit{from.y - above / plane.normal.y, plane.normal})
                                         : std::nullopt;
}

std::optional<DownwardHit> cast_down_onto(const ConvexPiece& piece, Vec3 from, float reach) {
  const JPH::Mat44 to_local = transform_of(piece).InversedRotationTranslation();
  const JPH::Vec3 scale = to_jolt(piece.scale);
  const JPH::RayCast ray(to_local * to_jolt(from) / scale, to_local.Multiply3x3(JPH::Vec3(0, -reach, 0)) / scale);
  JPH::RayCastResult hit;
  if (!piece.solid->CastRay(ray, {}, hit)) return std::nullopt;
  if (hit.mFraction <= 0) return DownwardHit{from.y};
  const JPH::Vec3 normal = piece.solid->GetSurfaceNormal({}, ray.GetPointOnRay(hit.mFraction)) / scale;
  return DownwardHit{from.y - hit.mFraction * reach, rotate(piece.pose.rotation, normalized(from_jolt(normal)))};
}

}  // namespace

Nearest nearest(const Piece& piece, const CapsuleAxis& axis) {
  return std::visit([&](const auto& kind) { return nearest_to(kind, axis); }, piece);
}

std::optional<DownwardHit> cast_down(const Piece& piece, Vec3 from, float reach) {
  const auto surface = std::visit([&](const auto& kind) { return cast_down_onto(kind, from, reach); }, piece);
  return surface && surface->height <= from.y && surface->height >= from.y - reach ? surface : std::nullopt;
}

}  // namespace plinth::detail
