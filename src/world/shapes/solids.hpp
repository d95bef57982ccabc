#pragma once

#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// Makes Jolt's form of a shape: sets `solid` and `indexed`.
Verdict build_solid(BuiltShape& shape);

}  // namespace plinth::detail
