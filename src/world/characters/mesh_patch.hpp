#pragma once

#include "world/platform/jolt.hpp"

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <array>
#include <span>

namespace plinth::detail {

inline JPH::AABox bounds_of(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) {
  return {JPH::Vec3::sMin(a, JPH::Vec3::sMin(b, c)), JPH::Vec3::sMax(a, JPH::Vec3::sMax(b, c))};
}

/// The triangles of a mesh or height field around one character, kept until it walks into another cell.
/// It is a cache: `around` depends on its arguments alone, so snapshots leave it out.
class MeshPatch {
 public:
  using Triangle = std::array<JPH::Float3, 3>;

  /// At least the triangles that reach into `box`. Both are in the mesh's own space, scale included.
  /// `uncached` takes them where the mesh is too fine to keep a cell of it.
  std::span<const Triangle> around(const JPH::Shape& mesh, JPH::Vec3Arg scale, const JPH::AABox& box,
                                   Array<Triangle>& uncached);
  [[nodiscard]] std::span<const Triangle> kept() const { return triangles_; }
  /// Lets go of the mesh.
  void release() { mesh_ = nullptr; }

 private:
  JPH::RefConst<JPH::Shape> mesh_;
  Vec3 scale_, low_, high_;
  bool too_fine_ = false;
  Array<Triangle> triangles_;
};

/// One for each of the first meshes that a character meets. Any further ones share the last.
using MeshPatches = std::array<MeshPatch, 3>;

}  // namespace plinth::detail
