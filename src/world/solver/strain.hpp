#pragma once

#include "world/contacts/manifold.hpp"
#include "world/solver/tuning.hpp"

namespace plinth::detail {

/// How near a contact between dynamic bodies is to buckling under its load at the ordinary substep h. It buckles at
/// about 1.
///
/// An impulse P in each substep compresses the contact by about 2 P h / (m w^2), where m is the lighter mass and w is
/// `contact_stiffness`. A column of n bodies buckles once n^2 times that compression is a few times a body's half size,
/// and n is about the load divided by the body's own weight.
inline float strain_of(const Manifold& manifold, const Body& body, const Body& base, float seconds) {
  // m/s2. Loads are measured in weights on Earth, whatever the world's gravity, since a push compresses a contact as a
  // weight does.
  constexpr float usual_gravity = 9.81F;
  const auto& [a, b, c, d] = manifold.impulses;
  const float speed = (a + b + c + d) * std::max(body.inverse_mass, base.inverse_mass);
  const float sink = 2 * speed * seconds / squared(contact_stiffness);
  const float strain = squared(speed / (usual_gravity * seconds)) * sink;
  // A body that is already strained stays so down to a lower load, or it would switch back and forth.
  constexpr float hysteresis = 2;
  return strain * (body.strained_passes > 0 ? hysteresis : 1) /
         std::max(std::min(body.shape->inner_radius, base.shape->inner_radius), FLT_MIN);
}

}  // namespace plinth::detail
