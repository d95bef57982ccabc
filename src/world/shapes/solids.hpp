#pragma once

#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// Makes Jolt's form of a shape: sets `solid` and `indexed`.
Verdict build_solid(BuiltShape& shape, MeshTree tree);
/// The `tree` that gives this solid again. Empty when it has none, or one that would be refused, such as a very deep
/// one.
std::vector<std::byte> cook_tree(const BuiltShape& shape);

}  // namespace plinth::detail
