#pragma once

#include "world/bodies/body.hpp"

namespace plinth::detail {

/// Whether a one-way body stops what meets it along `normal`, which is unit, in world space, and points out of it.
/// It does within 60 degrees of its direction, so a box's sides stop nothing.
inline bool stops_along(const BodyRecord& record, const Body& body, Vec3 normal) {
  constexpr float least_cosine = 0.5F;
  return dot(normal, body.axes * normalized(record.settings.one_way)) > least_cosine;
}

}  // namespace plinth::detail
