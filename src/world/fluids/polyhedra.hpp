// Convex solids as lists of polygons, and cutting them by planes.
#pragma once

#include <span>

#include "world/collision/convex.hpp"

namespace plinth::detail {

/// The points whose distance along the unit `normal` is at most `offset`.
struct HalfSpace {
  Vec3 normal;
  float offset;

  /// m; negative inside.
  [[nodiscard]] float distance(Vec3 point) const { return dot(normal, point) - offset; }
};

enum class FaceKind : std::uint8_t {
  outer,      ///< Part of the shape's own surface.
  inner_cut,  ///< It closes what a cut left inside the half-space.
  outer_cut,  ///< It closes what a cut left outside.
};

enum class Overlap : std::uint8_t { none, part, whole };

/// A closed convex solid. Its faces are polygons, so a cut adds one face and splits none.
class Polyhedron {
 public:
  struct Face {
    std::uint32_t first, count;
    FaceKind kind;
  };

  void clear();
  /// Becomes that solid. A round one keeps its volume, and gets a plane of symmetry through `up`, so that its facets
  /// never make it roll.
  void assign(const PlacedConvex& solid, Vec3 up);

  /// How much of it is inside. What crosses the plane by less than `tolerance` does not count.
  [[nodiscard]] Overlap overlap_with(const HalfSpace& space, float tolerance) const;
  /// Writes the two solids into which a plane cuts it. `outside` may be null.
  void cut(const HalfSpace& space, Polyhedron& inside, Polyhedron* outside) const;

  [[nodiscard]] bool empty() const { return faces_.empty(); }
  [[nodiscard]] std::span<const Face> faces() const { return faces_; }
  /// Counter-clockwise from outside.
  [[nodiscard]] std::span<const Vec3> corners(const Face& face) const {
    return std::span(corners_).subspan(face.first, face.count);
  }

 private:
  struct RimPoint {
    Vec3 position;
    /// Grows with its angle about the middle of the cut.
    float bearing = 0;
  };

  void add_box(const PlacedConvex& solid);
  void add_hull(const PlacedConvex& solid);
  void add_round(const PlacedConvex& solid, Vec3 up);
  /// Makes a face of the corners that were added since the last one, or drops them if they are fewer than three.
  void end_face(FaceKind kind);
  void sort_rim(Vec3 normal);

  Array<Vec3> corners_;
  Array<Face> faces_;
  /// Scratch: the corners of the face that the last cut gave it.
  Array<RimPoint> rim_;
};

}  // namespace plinth::detail
