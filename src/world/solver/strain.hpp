#pragma once

#include "world/contacts/manifold.hpp"
#include "world/solver/tuning.hpp"

namespace plinth::detail {

/// How near a contact between dynamic bodies is to buckling under its load at the usual substep h: 1 is about there.
///
/// An impulse P in each substep sinks it by about 2 P h / (m w^2), where m is the lighter mass and w is
/// `contact_stiffness`. A column of n bodies of half size a buckles once n^2 times that is a few a, and n is about the
/// load over the body's own weight.
inline float strain_of(const Manifold& manifold, const Body& body, const Body& base, float seconds) {
  // m/s2: a load is measured against the weight on Earth, since a push is as hard to bear as a weight.
  constexpr float usual_gravity = 9.81F;
  const auto& [a, b, c, d] = manifold.impulses;
  const float speed = (a + b + c + d) * std::max(body.inverse_mass, base.inverse_mass);
  const float sink = 2 * speed * seconds / squared(contact_stiffness);
  const float strain = squared(speed / (usual_gravity * seconds)) * sink;
  // One that was strained stays so at a lower load, or it would switch back and forth.
  constexpr float hysteresis = 2;
  return strain * (body.strained_passes > 0 ? hysteresis : 1) /
         std::max(std::min(body.shape->inner_radius, base.shape->inner_radius), FLT_MIN);
}

}  // namespace plinth::detail
