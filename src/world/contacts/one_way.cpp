#include "world/contacts/one_way.hpp"

#include "world/bodies/one_way.hpp"

namespace plinth::detail {

void drop_passing_contacts(const Bodies& bodies, ContactPair& pair, bool was_near, std::span<Manifold> manifolds,
                           std::span<Contact> contacts) {
  // m of overlap that still counts as clear: more than a resting body sinks in, so that it slides onto a flush ledge.
  constexpr float clear_depth = 0.01F;
  const Body& body = bodies[pair.body];
  const Body& base = bodies[pair.base];
  const auto stops = [&](const Contact& contact) {
    return (!base.traits.has(BodyTraits::one_way) || stops_along(bodies.record(pair.base), base, contact.normal)) &&
           (!body.traits.has(BodyTraits::one_way) || stops_along(bodies.record(pair.body), body, -contact.normal));
  };
  const auto is_still_inside = [&](const Contact& contact) {
    // The back of a triangle gives no contact, so a body that rises through one gets its first contact when it is
    // already deep in the front.
    const bool emerges = was_near && dot(body.linear_velocity - base.velocity_at(body.center), contact.normal) > 0;
    return contact.least_gap < -clear_depth && (pair.passing || emerges);
  };
  pair.passing =
      std::ranges::any_of(contacts, is_still_inside) || (!contacts.empty() && std::ranges::none_of(contacts, stops));
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    if (!pair.passing && stops(contacts[i])) continue;
    contacts[i].count = 0;
    Manifold& manifold = manifolds[i];
    manifold.impulses = {};
    manifold.friction_impulse = manifold.rolling_impulse = {};
    manifold.twist_impulse = manifold.total_impulse = 0;
  }
}

}  // namespace plinth::detail
