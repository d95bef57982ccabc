#include "world/events/contact_reports.hpp"

#include "world/shapes/surfaces.hpp"

namespace plinth::detail {

void report_contacts(const Bodies& bodies, Contacts& contacts, OpenPairs& pairs) {
  if (!bodies.any_report()) return;
  DetectedPairs& seen = pairs.detected_pairs(0);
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
      seen.still_open.push_back(key);
      continue;
    }
    // The body may have bounced away since, so the point is taken on the base.
    const Vec3 point = base.center + contact.offset + contact.middle_arm();
    const float closing = dot(base.velocity_at(point) - body.velocity_at(point), contact.normal);
    if (impulse == 0 && !is_open && closing > arriving_speed) continue;
    const auto surface_of = [&](Slot slot, std::uint32_t part_id) {
      JPH::SubShapeID part;
      part.SetValue(part_id);
      return surface_at(bodies.record(slot), bodies[slot], part,
                        slot == contact.body ? body.center + contact.middle_arm() : point);
    };
    const std::uint32_t on_body = surface_of(contact.body, contacts.manifolds()[i].body_part);
    const std::uint32_t on_base = surface_of(contact.base, contacts.manifolds()[i].base_part);
    const bool base_is_first = a == base.traits.id;
    seen.samples.push_back({key, point, base_is_first ? contact.normal : -contact.normal, impulse, wants_stay,
                            base_is_first ? EventSurfaces{on_base, on_body} : EventSurfaces{on_body, on_base}});
  }
}

}  // namespace plinth::detail
