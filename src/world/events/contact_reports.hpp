#pragma once

#include "world/contacts/contacts.hpp"
#include "world/events/open_pairs.hpp"

namespace plinth::detail {

/// m/s. A pair that is near, has no impulse yet and closes faster than this is not reported until it hits, so that its
/// begin event has the impulse of the impact.
inline constexpr float arriving_speed = 0.05F;

/// Call after solving a collision pass. Tells `pairs` of each contact that touched and has a body that reports
/// contacts.
void report_contacts(const Bodies& bodies, Contacts& contacts, OpenPairs& pairs);

}  // namespace plinth::detail
