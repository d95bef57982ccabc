// Convex shapes as the narrow phase sees them: a core with a support function, and a radius around the core.
#pragma once

#include "world/platform/jolt.hpp"

#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>

#include <array>

#include "world/geometry.hpp"

namespace plinth::detail {

/// A face, an edge or a corner. A face is counter-clockwise from outside.
struct Polygon {
  /// A face of a hull with more corners is thinned to this many.
  static constexpr std::size_t most_in_face = 16;

  // NOLINTNEXTLINE(modernize-use-equals-default): zeroing the points would cost more than most uses do.
  Polygon() {}
  void push(Vec3 point) { points[count++] = point; }

  std::size_t count = 0;
  /// Unit, for a face.
  Vec3 normal;
  union {
    /// Clipping one face by another adds at most a point for each side.
    std::array<Vec3, 2 * most_in_face + 2> points;
  };
};

/// A copy of a Jolt hull's corners and faces, laid out for the search for its farthest corner.
class HullTopology {
 public:
  explicit HullTopology(const JPH::ConvexHullShape& hull);

  [[nodiscard]] Vec3 corner(std::size_t index) const { return {xs_[index], ys_[index], zs_[index]}; }
  [[nodiscard]] float outer_radius() const { return outer_radius_; }
  [[nodiscard]] std::size_t farthest_corner(Vec3 direction) const;
  /// Of the faces at the farthest corner, the one that looks most along `direction` once the hull is scaled.
  void face_towards(Vec3 direction, Vec3 scale, Polygon& face) const;

 private:
  struct Face {
    Vec3 normal;
    std::uint16_t first, count;
  };

  /// Padded with the first corner to a multiple of eight.
  Array<float> xs_, ys_, zs_;
  Array<Face> faces_;
  Array<std::uint8_t> face_corners_;
  /// The faces at corner i are those from `corner_starts_[i]` up to the next start.
  Array<std::uint16_t> corner_faces_, corner_starts_;
  float outer_radius_ = 0;
};

/// A convex shape in its own space, about its centre of mass, with any scale applied.
struct Convex {
  enum class Kind : std::uint8_t { sphere, capsule, box, cylinder, hull, other, triangle, plane };

  Kind kind = Kind::sphere;
  /// m around the core. Only spheres and capsules have any.
  float radius = 0;
  /// Half the size of the core. For a plane, its normal.
  Vec3 half{};
  /// m from the centre: to the nearest and the farthest surface.
  float inner_radius = 0, outer_radius = 0;
  /// For a hull or an `other`.
  Vec3 scale{1, 1, 1};
  const HullTopology* hull = nullptr;
  const JPH::ConvexShape* solid = nullptr;
  /// For a triangle: three corners, then the unit normal.
  const Vec3* corners = nullptr;

  /// `solid` is a leaf of a built shape, and is convex or a plane.
  static Convex of(const JPH::Shape& solid, Vec3 scale);

  [[nodiscard]] bool is_round() const { return kind == Kind::sphere || kind == Kind::capsule; }
  /// Whether the core itself is curved, so that contact points move over it as it rolls.
  [[nodiscard]] bool is_curved() const { return kind == Kind::cylinder || kind == Kind::other; }

  /// m: the most that a radian's turn about its centre moves its surface outwards.
  [[nodiscard]] float turning_reach() const {
    return is_round() ? half.y : std::sqrt(std::max(0.0F, squared(outer_radius) - squared(inner_radius)));
  }

  /// The point of the core that lies farthest along `direction`.
  [[nodiscard]] Vec3 support(Vec3 direction) const {
    switch (kind) {
      case Kind::sphere:
        return {};
      case Kind::capsule:
      case Kind::box:
        return {std::copysign(half.x, direction.x), std::copysign(half.y, direction.y),
                std::copysign(half.z, direction.z)};
      case Kind::hull:
        return scaled(hull->corner(hull->farthest_corner(scaled(direction, scale))), scale);
      case Kind::triangle: {
        const Vec3 better = dot(corners[1] - corners[0], direction) > 0 ? corners[1] : corners[0];
        return dot(corners[2] - better, direction) > 0 ? corners[2] : better;
      }
      default:
        return curved_support(direction);
    }
  }
  /// The supporting feature: the face, edge or corner of the core that faces the unit `direction`.
  void feature(Vec3 direction, Polygon& polygon) const;

 private:
  [[nodiscard]] Vec3 curved_support(Vec3 direction) const;
  void cylinder_feature(Vec3 direction, Polygon& polygon) const;
};

/// A convex shape, placed in the space of another.
struct PlacedConvex {
  const Convex* convex;
  Mat3 axes;
  Vec3 position;

  [[nodiscard]] Vec3 support(Vec3 direction) const {
    if (convex->kind == Convex::Kind::sphere) return position;
    return position + axes * convex->support(unrotate(axes, direction));
  }
  void feature(Vec3 direction, Polygon& polygon) const {
    convex->feature(unrotate(axes, direction), polygon);
    polygon.normal = axes * polygon.normal;
    for (std::size_t i = 0; i < polygon.count; ++i) polygon.points[i] = position + axes * polygon.points[i];
  }
};

}  // namespace plinth::detail
