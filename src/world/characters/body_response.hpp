// How readily a body gives way to a character, given its locked axes.
#pragma once

#include "world/bodies/body.hpp"

namespace plinth::detail {

/// 1/kg, along a unit direction.
inline float inverse_mass_along(const Body& body, Vec3 direction) {
  if (!body.locks) return body.inverse_mass;
  return body.inverse_mass * dot(direction, scaled(direction, body.locks.linear_freedom()));
}

/// 1/kg: the acceleration where a newton acts along a unit direction, if it also gives the torque `lever`.
inline float response_along(const Body& body, Vec3 direction, Vec3 lever) {
  return inverse_mass_along(body, direction) + dot(lever, body.inverse_inertia_tensor() * lever);
}

}  // namespace plinth::detail
