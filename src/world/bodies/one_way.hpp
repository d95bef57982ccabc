#pragma once

#include "world/bodies/body.hpp"

namespace plinth::detail {

/// Whether a one-way body blocks a contact whose `normal` is unit, in world space, and points out of that body.
inline bool stops_along(const BodyRecord& record, const Body& body, Vec3 normal) {
  // The cosine of 60 degrees from the one-way direction: slopes block, and the sides of a box do not.
  constexpr float least_cosine = 0.5F;
  return dot(normal, body.axes * normalized(record.settings.one_way)) > least_cosine;
}

}  // namespace plinth::detail
