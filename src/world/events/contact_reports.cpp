#include "world/events/contact_reports.hpp"

namespace plinth::detail {

void report_contacts(const Bodies& bodies, Contacts& contacts, OpenPairs& pairs) {
  if (!bodies.any_report()) return;
  Sightings& seen = pairs.sightings(0);
  for (std::size_t i = 0; i < contacts.contacts().size(); ++i) {
    const Contact& contact = contacts.contacts()[i];
    const Body& body = bodies[contact.body];
    const Body& base = bodies[contact.base];
    const std::uint32_t flags = body.traits.flags | base.traits.flags;
    if ((flags & BodyTraits::reports) == 0 || contact.count == 0) continue;
    const float impulse = contacts.manifolds()[i].total_impulse;
    if (impulse == 0 && contact.least_gap > touching_distance) continue;
    const auto [a, b] = std::minmax(body.traits.id, base.traits.id);
    const PairKey key = PairKey::contact(a, b);
    const bool wants_stay = (flags & BodyTraits::reports_stay) != 0;
    const bool is_open = pairs.is_open(key);
    if (is_open && !wants_stay) {
      seen.again.push_back(key);
      continue;
    }
    // The body may have bounced away since, so the point is taken on the base.
    const Vec3 point = base.center + contact.offset + contact.middle_arm();
    const float closing = dot(base.velocity_at(point) - body.velocity_at(point), contact.normal);
    if (impulse == 0 && !is_open && closing > arriving_speed) continue;
    seen.samples.push_back({key, point, a == base.traits.id ? contact.normal : -contact.normal, impulse, wants_stay});
  }
}

}  // namespace plinth::detail
