#pragma once

#include "world/bodies/bodies.hpp"
#include "world/contacts/manifold.hpp"

namespace plinth::detail {

/// For a pair with a one-way body: drops the contacts that must not block, and updates `pair.passing`. `was_near` is
/// whether the last pass had the pair, but found no contact in it.
void drop_passing_contacts(const Bodies& bodies, ContactPair& pair, bool was_near, std::span<Manifold> manifolds,
                           std::span<Contact> contacts);

}  // namespace plinth::detail
