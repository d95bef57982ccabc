// The triangles that show a shape.
#pragma once

#include "plinth/inspect.hpp"

namespace plinth::playground {

struct SurfaceVertex {
  Vec3 position{};
  Vec3 normal{};
  /// On a box: metres from the middle of the face along its two sides, then half of those sides. Else zero.
  std::array<float, 4> face{};
};

/// Three vertices a triangle, front faces out. Round shapes are smooth; hulls and meshes show their true facets.
[[nodiscard]] std::vector<SurfaceVertex> surface_of(const Shape& shape);

}  // namespace plinth::playground
