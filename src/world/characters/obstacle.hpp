// Convex pieces of the world, and how near they come to a character's upright axis.
#pragma once

#include "world/platform/jolt.hpp"

#include <Jolt/Physics/Collision/Shape/ConvexShape.h>

#include <array>
#include <optional>
#include <variant>

namespace plinth::detail {

/// m2: a move or a segment that is shorter than a micrometre counts as none.
inline constexpr float negligible_length_squared = 1e-12F;

/// The upright line inside a capsule.
struct CapsuleAxis {
  Vec3 center{};
  float half_height = 0;

  [[nodiscard]] Vec3 bottom() const { return {center.x, center.y - half_height, center.z}; }
  [[nodiscard]] Vec3 top() const { return {center.x, center.y + half_height, center.z}; }
};

struct Nearest {
  /// On the piece.
  Vec3 point{};
  /// Unit, from the piece towards the axis.
  Vec3 normal{};
  /// Negative when the axis itself is inside.
  float distance = 0;
  /// `normal` is the surface's own, not one that turns about an edge or a corner.
  bool on_face = false;
};

/// Where a ray that goes straight down meets a piece.
struct DownwardHit {
  float height = 0;
  /// Zero if the ray starts inside.
  Vec3 normal{};
};

/// Solid from both sides.
struct TrianglePiece {
  Vec3 a, b, c;
  /// The unit normal.
  Vec3 front;
};
struct BoxPiece {
  Vec3 center;
  std::array<Vec3, 3> axes;
  std::array<float, 3> half;
};
/// A sphere or a capsule.
struct CapsulePiece {
  Vec3 from, to;
  float radius;
};
struct PlanePiece {
  Vec3 point, normal;
};
/// Anything else, left to Jolt's general search.
struct ConvexPiece {
  const JPH::ConvexShape* solid;
  Pose pose;
  Vec3 scale;
};
using Piece = std::variant<TrianglePiece, BoxPiece, CapsulePiece, PlanePiece, ConvexPiece>;

Nearest nearest(const Piece& piece, const CapsuleAxis& axis);
std::optional<DownwardHit> cast_down(const Piece& piece, Vec3 from, float reach);

}  // namespace plinth::detail
