// The contacts that a character reports at the end of its step. The solver adds the blows of dynamic bodies.
#include "world/characters/body_response.hpp"
#include "world/characters/walker.hpp"
#include "world/events/contact_reports.hpp"

namespace plinth::detail {
namespace {

/// m: a sweep that is stopped ends nearer than this to what stopped it.
constexpr float stopped_gap = 1e-3F;

}  // namespace

float Walker::impulse_of(const CapsuleContact& contact) const {
  float stopped = std::max(0.0F, dot(state_.velocity - wanted_velocity_, contact.normal));
  if (state_.grounded() && wanted_velocity_.y < 0) stopped = std::max(stopped, -wanted_velocity_.y * contact.normal.y);
  if (contact.gap <= stopped_gap && contact.obstacle->mobility != Mobility::dynamic) {
    // They may have met late in the step, whose mean velocity then shows only a part of the change.
    stopped = std::max(stopped, dot(velocity_of(*contact.obstacle, contact.point) - wanted_velocity_, contact.normal));
  }
  return character_.settings.mass * stopped;
}

bool Walker::is_arriving(const CapsuleContact& contact, float impulse) const {
  const Obstacle& obstacle = *contact.obstacle;
  if (state_.grounded() && obstacle.traits.id == state_.ground_body) return false;
  const Vec3 velocity =
      obstacle.mobility == Mobility::character ? neighbour(obstacle).velocity : velocity_of(obstacle, contact.point);
  if (obstacle.mobility == Mobility::dynamic) {
    // The solver stops it in the next step, against a capsule that moves with the ground and the knockback only.
    const float closing = dot(velocity - state_.ground_velocity - state_.knockback, contact.normal);
    const float inverse_mass = inverse_mass_along(surroundings_.body_of(obstacle), contact.normal);
    if (closing > arriving_speed && closing > impulse * inverse_mass) return true;
  }
  const float closing = dot(velocity - state_.velocity, contact.normal);
  return contact.gap > stopped_gap && closing > arriving_speed && closing * character_.settings.mass > impulse;
}

void Walker::sample_contacts(const OpenPairs& pairs, Array<ContactSample>& samples) const {
  const AddCharacter& settings = character_.settings;
  const bool reports = settings.report_contacts || settings.report_stay;
  const auto wanted = [&](const Obstacle& obstacle) { return reports || obstacle.traits.has(BodyTraits::reports); };

  const std::size_t first = samples.size();
  surroundings_.for_each_contact(at_, contact_margin, wanted, [&](const CapsuleContact& contact) {
    const BodyTraits other = contact.obstacle->traits;
    const auto [a, b] = std::minmax(settings.id, other.id);
    ContactSample sample{PairKey::contact(a, b), state_.position - at_ + contact.point,
                         a == other.id ? contact.normal : -contact.normal, impulse_of(contact),
                         settings.report_stay || other.has(BodyTraits::reports_stay)};
    if (is_arriving(contact, sample.impulse) && !pairs.is_open(sample.key)) return;
    if (sample.wants_stay || !pairs.is_open(sample.key)) {
      (a == other.id ? sample.surfaces.a : sample.surfaces.b) =
          surroundings_.surface_of(*contact.obstacle, contact.point);
    }
    // A body's pieces come one after another, and make one contact.
    if (samples.size() == first || samples.back().key != sample.key) {
      samples.push_back(sample);
    } else if (sample.impulse > samples.back().impulse) {
      samples.back() = sample;
    }
  });
}

}  // namespace plinth::detail
