#include "world/solver/islands.hpp"

#include <numeric>

#include "world/solver/tuning.hpp"

namespace plinth::detail {
namespace {

constexpr float seconds_before_sleep = 0.5F;

/// Keeps a body's time at rest, and returns whether that is long enough. It rests while no point of it strays far from
/// where it was, which jitter does not upset, and while it is not gathering speed, as a ball on a gentle slope is.
bool has_rested(Body& body, float seconds) {
  // m in the time before sleep, or half of a small body's size.
  constexpr float most_drift = 0.015F;
  // m more in the second half of that time than in the first: an acceleration of 5 mm/s2.
  constexpr float most_gain = 3e-4F;
  if (!body.can_sleep || (!body.is_dynamic() && body.is_active())) return false;
  Rest& rest = body.rest;
  const float turn = 2 * length(vector_part(inverse(rest.rotation) * body.rotation));
  const float drift = std::max(length(body.center - rest.center), turn * body.reach);
  const float before = rest.seconds;
  const float now = std::min(before + seconds, seconds_before_sleep);
  if (before < seconds_before_sleep / 2 && now >= seconds_before_sleep / 2) rest.halfway_drift = drift;
  const bool gains = before < now && now == seconds_before_sleep && drift > 2 * rest.halfway_drift + most_gain;
  if (before == 0 || gains || drift > std::clamp(body.reach / 2, most_gain, most_drift)) {
    rest = {body.center, body.rotation, std::min(seconds, seconds_before_sleep / 4)};
    return false;
  }
  rest.seconds = now;
  return now == seconds_before_sleep;
}

/// Whether a contact between dynamic bodies is too soft for its load at the usual substep h.
///
/// An impulse P in each substep sinks it by about 2 P h / (m w^2), where m is the lighter mass and w is
/// `contact_stiffness`. A column of n bodies of half size a buckles once n^2 times that is a few a, and n is about the
/// load over the body's own weight.
bool is_strained(const Manifold& manifold, const Body& body, const Body& base, float seconds) {
  // m/s2: a load is measured against the weight on Earth, since a push is as hard to bear as a weight.
  constexpr float usual_gravity = 9.81F;
  constexpr float most_strain = 0.05F;
  const auto& [a, b, c, d] = manifold.impulses;
  const float speed = (a + b + c + d) * std::max(body.inverse_mass, base.inverse_mass);
  const float sink = 2 * speed * seconds / squared(contact_stiffness);
  const float strain = squared(speed / (usual_gravity * seconds)) * sink;
  // One that was strained stays so at a lower load, or it would switch back and forth.
  return strain > (manifold.strained ? most_strain / 8 : most_strain) * std::min(body.shape->inner_radius, base.shape->inner_radius);
}

}  // namespace

std::uint32_t Islands::root_of(Slot slot) {
  std::uint32_t node = node_of_[slot];
  while (parents_[node] != node) node = parents_[node] = parents_[parents_[node]];
  return node;
}

void Islands::join(std::uint32_t a, std::uint32_t b) { parents_[std::max(a, b)] = std::min(a, b); }

void Islands::start() {
  const std::span<const Slot> awake = bodies_.awake();
  node_of_.resize(std::max<std::size_t>(node_of_.size(), bodies_.slot_count()));
  keep_room(parents_, awake.size());
  parents_.resize(awake.size() + 1);
  std::iota(parents_.begin(), parents_.end(), 0U);
  for (std::uint32_t i = 0; i < awake.size(); ++i) node_of_[awake[i]] = i + 1;
}

void Islands::join_by_contacts() {
  for (const ContactPair& pair : contacts_.pairs()) {
    if (pair.count > 0 && bodies_[pair.base].is_dynamic() && (bodies_[pair.body].awake & bodies_[pair.base].awake) != 0) {
      join(root_of(pair.body), root_of(pair.base));
    }
  }
}

void Islands::sort_by_strain(float seconds) {
  // A larger island is a heap or a wall, which does not buckle, and whose extra substeps would be the whole step's time.
  constexpr std::uint32_t most_bodies = 256;
  const std::span<const Slot> awake = bodies_.awake();
  const std::span<const Contact> contacts = contacts_.contacts();
  keep_room(loaded_, contacts.size());
  for (std::vector<Slot>* list : {&strained_, &rest_}) keep_room(*list, awake.size());
  keep_room(sizes_, awake.size());
  loaded_.clear();
  strained_.clear();
  rest_.clear();
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    const Contact& contact = contacts[i];
    if (contact.base_is_dynamic && bodies_[contact.body].awake != 0 &&
        is_strained(contacts_.manifolds()[i], bodies_[contact.body], bodies_[contact.base], seconds)) {
      loaded_.push_back(contact.body);
    }
  }
  if (loaded_.empty()) return;
  start();
  join_by_contacts();
  for (const Slot slot : awake) {
    if (rules_.is_jointed(slot)) join(root_of(slot), 0);
  }
  sizes_.assign(parents_.size(), 0);
  for (const Slot slot : awake) ++sizes_[root_of(slot)];
  // From here on, a size of 0 marks a strained island.
  for (const Slot slot : loaded_) {
    if (const std::uint32_t root = root_of(slot); root != 0 && sizes_[root] <= most_bodies) sizes_[root] = 0;
  }
  for (const Slot slot : awake) (sizes_[root_of(slot)] == 0 ? strained_ : rest_).push_back(slot);
}

void Islands::put_resting_to_sleep(float seconds) {
  const std::span<const Slot> awake = bodies_.awake();
  start();
  bool any = false;
  for (const Slot slot : awake) {
    const bool rested = has_rested(bodies_.edit(slot), seconds);
    if (!rested) parents_[node_of_[slot]] = 0;
    any |= rested;
  }
  if (!any) return;

  join_by_contacts();
  for (const Contact& contact : contacts_.contacts()) {
    const bool is_driven = (!contact.base_is_dynamic && bodies_[contact.base].is_active()) || contact.surface_velocity != Vec3{};
    if (is_driven && bodies_[contact.body].awake != 0) join(root_of(contact.body), 0);
  }
  for (const Slot slot : awake) {
    if (!bodies_[slot].is_active()) continue;
    for (const Slot other : rules_.linked(slot)) {
      if (bodies_[other].awake != 0) join(root_of(slot), root_of(other));
    }
  }
  any = false;
  for (const Slot slot : awake) {
    if (root_of(slot) == 0) continue;
    bodies_.put_to_sleep(slot);
    any = true;
  }
  if (any) contacts_.put_sleepers_aside();
}

}  // namespace plinth::detail
