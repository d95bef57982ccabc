// Read-only descriptions of what is in a world, for renderers, editors and debuggers.
#pragma once

#include <memory>

#include "plinth/commands.hpp"

namespace plinth {

/// A shape as the solver built it. Immutable; equal shapes in one world are one object.
struct Shape {
  /// A hash of the content: the same in every world and process.
  std::uint64_t key = 0;
  /// Its shape ids are 0; `parts` stands in for them.
  Geometry geometry{};
  Vec3 scale{1, 1, 1};
  /// A compound's children in order, or the one shape that an instance shares.
  std::vector<std::shared_ptr<const Shape>> parts{};
  /// In the body's space, scale included.
  Bounds bounds{};
};

/// A shape's surface in the body's space, scale included: three corners a triangle, front faces out.
/// The shape need not come from a world. Geometry that cannot be built gives no triangles.
[[nodiscard]] std::vector<Vec3> triangulate(const Shape& shape);

struct BodyInfo {
  /// The body as it is now, pose and velocities included. `shape` is 0. A character reads as a kinematic body.
  AddBody body{};
  /// A character's settings; absent for a rigid body.
  std::optional<AddCharacter> character{};
  /// The velocity that a character was last asked for.
  Vec3 walk_velocity{};
  /// A character's is its capsule.
  std::shared_ptr<const Shape> shape{};
  /// kg, also when it comes from the shape; 0 unless dynamic or a character.
  float mass = 0;
  /// In world space.
  Bounds bounds{};
  bool enabled = true;
  bool awake = false;
};

struct JointInfo {
  /// The joint as it is now, with `connected_anchor` filled in.
  AddJoint joint{};
  /// The joint's frame on each side, in world space. X is the axis of a hinge, slider or cone-twist.
  Pose frame{}, connected_frame{};
};

/// Where a body touches another.
struct Touch {
  BodyId other{};
  Vec3 point{};
  /// Towards `other`.
  Vec3 normal{};
  /// m of overlap; negative for a gap within the contact margin.
  float depth = 0;
};

}  // namespace plinth
