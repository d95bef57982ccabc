#include "mesh_building.hpp"

#include <Jolt/Jolt.h>

// Jolt.h has to come before this.
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <stdexcept>

namespace plain_jolt {

void build_mesh(std::span<const float> coordinates, std::span<const std::uint32_t> indices) {
  JPH::VertexList vertices;
  vertices.reserve(coordinates.size() / 3);
  for (std::size_t i = 0; i < coordinates.size(); i += 3) {
    vertices.emplace_back(coordinates[i], coordinates[i + 1], coordinates[i + 2]);
  }
  JPH::IndexedTriangleList triangles;
  triangles.reserve(indices.size() / 3);
  for (std::size_t i = 0; i < indices.size(); i += 3)
    triangles.emplace_back(indices[i], indices[i + 1], indices[i + 2], 0);
  if (!JPH::MeshShapeSettings(std::move(vertices), std::move(triangles)).Create().IsValid()) {
    throw std::runtime_error("Jolt refused a mesh");
  }
}

}  // namespace plain_jolt
