// What is worked out for a joint once in a pass, from its bodies' poses.
#pragma once

#include "world/joints/joint.hpp"

namespace plinth::detail {

/// The `position` of its row.
float position_of(const Joint& joint, const Body& body, const Body& base);
/// Sets `motor_speed` for a pass of `seconds`. Returns true while a motor or drive has somewhere to go.
bool update_motor_speed(Joint& joint, const Body& body, const Body& base, float seconds);

/// The acceleration that a unit force gives a body along an axis; or that a unit torque gives it about an axis through
/// a pivot at `arm` from its centre of mass, by the parallel axis theorem.
inline float axis_response(float inverse_mass, const Mat3& inverse_inertia, Vec3 arm, Vec3 axis, bool turning) {
  if (!turning) return inverse_mass;
  const float own = dot(axis, inverse_inertia * axis);
  const float orbit = inverse_mass > 0 ? length_squared(cross(axis, arm)) / inverse_mass : 0;
  return own / (1 + own * orbit);
}

}  // namespace plinth::detail
