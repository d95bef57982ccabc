// Jolt's packed tree of a mesh as bytes. Building that tree is most of the cost of a mesh, so cooking stores it.
#pragma once

#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// `solid` is a mesh.
std::vector<std::byte> save_mesh_tree(const JPH::Shape& solid);

/// Refuses a tree unless it is well formed and holds exactly the triangles that building the mesh at `scale` would
/// keep. Only their grouping and the marks on their edges are not checked, and no value of those is unsafe.
/// The mesh's indices and scaled vertices are in range.
Verdict check_mesh_tree(MeshTree tree, const Mesh& mesh, Vec3 scale);
/// Checks it, and sets `solid`.
Verdict restore_mesh_tree(MeshTree tree, const Mesh& mesh, Vec3 scale, JPH::RefConst<JPH::Shape>& solid);

}  // namespace plinth::detail
