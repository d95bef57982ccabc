#pragma once

#include "world/bodies/bodies.hpp"
#include "world/contacts/manifold.hpp"

namespace plinth::detail {

/// The material of the sub-shape whose id has the value `part_id`, or the body's if that has none.
Material material_at(const BodyRecord& record, std::uint32_t part_id);

/// For bodies with combine modes, static friction, rolling resistance, moving surfaces or materials on their parts.
void blend_custom_materials(const Bodies& bodies, const Manifold& manifold, Contact& contact);

/// Sets a contact's friction, restitution and other surface properties. Its bodies and geometry must be set already.
inline void blend_materials(const Bodies& bodies, const Manifold& manifold, Contact& contact) {
  const Body& body = bodies[contact.body];
  const Body& base = bodies[contact.base];
  if (((body.traits.flags | base.traits.flags) & BodyTraits::custom_surface) != 0) {
    blend_custom_materials(bodies, manifold, contact);
    return;
  }
  contact.friction = std::sqrt(body.friction * base.friction);
  contact.restitution = std::max(body.restitution, base.restitution);
}

}  // namespace plinth::detail
