#pragma once

#include "world/contacts/contacts.hpp"
#include "world/events/open_pairs.hpp"

namespace plinth::detail {

/// m/s: a pair that is near and closes faster than this begins when it arrives, with the impulse of the impact.
inline constexpr float arriving_speed = 0.05F;

/// Tells `pairs` which of a collision pass's contacts touched, among those of bodies that report, once it is solved.
void report_contacts(const Bodies& bodies, Contacts& contacts, OpenPairs& pairs);

}  // namespace plinth::detail
