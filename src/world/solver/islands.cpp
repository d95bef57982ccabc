#include "world/solver/islands.hpp"

#include <numeric>

namespace plinth::detail {
namespace {

constexpr float seconds_before_sleep = 0.5F;

/// Updates a body's sleep timer, and returns whether it has run out. The timer runs while every point of the body stays
/// near where it was, a test that jitter passes. It restarts if the body is gathering speed, as a ball on a gentle
/// slope is.
bool has_rested(Body& body, float seconds) {
  // m that a point may drift in the time before sleep. A small body is allowed only half of its `reach`.
  constexpr float most_drift = 0.015F;
  // m that a body may drift farther in the second half of that time than in the first: an acceleration of 5 mm/s2.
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
  for (const ContactLink& link : contacts_.links()) {
    if (link.base_is_dynamic && bodies_.is_awake(link.body) && bodies_.is_awake(link.base))
      join(root_of(link.body), root_of(link.base));
  }
}

void Islands::join_by_links(Slot slot) {
  rules_.for_each_linked(slot, [&](Slot other) {
    if (bodies_.is_awake(other)) join(root_of(slot), root_of(other));
  });
}

/// Extra substeps for a large island would take most of the step's time, so it gets them only if it is a tall
/// structure, with an overloaded face for every few bodies. Joints are costly too, and ragdolls do not buckle, so an
/// island with joints gets them only if a body is being crushed.
bool Islands::Tally::is_strained() const {
  constexpr std::uint32_t most_bodies = 256;
  constexpr std::uint32_t bodies_for_a_face = 4;
  if (bodies > most_bodies) return overloaded * bodies_for_a_face > bodies;
  return has_joints ? has_crushed : has_strained;
}

void Islands::sort_by_strain() {
  const std::span<const Slot> awake = bodies_.awake();
  keep_room(loaded_, contacts_.links().size());
  for (Array<Slot>* list : {&strained_, &unstrained_}) keep_room(*list, awake.size());
  keep_room(tallies_, awake.size());
  loaded_.clear();
  strained_.clear();
  unstrained_.clear();
  for (const ContactLink& link : contacts_.links()) {
    if (link.is_strained && bodies_.is_awake(link.body)) loaded_.push_back(link);
  }
  const auto was_strained = [&](Slot slot) { return bodies_[slot].strained_passes > 0 && bodies_[slot].is_dynamic(); };
  if (loaded_.empty() && std::ranges::none_of(awake, was_strained)) return;
  start();
  join_by_contacts();
  for (const Slot slot : awake) {
    if (bodies_[slot].is_dynamic()) join_by_links(slot);
  }
  tallies_.assign(parents_.size(), {});
  for (const Slot slot : awake) {
    Tally& tally = tallies_[root_of(slot)];
    ++tally.bodies;
    tally.were_strained += was_strained(slot) ? 1 : 0;
    tally.has_joints |= rules_.is_jointed(slot);
  }
  for (const ContactLink& link : loaded_) {
    Tally& tally = tallies_[root_of(link.body)];
    tally.has_strained = true;
    tally.has_crushed |= link.is_crushed;
    tally.overloaded += link.is_overloaded ? 1 : 0;
  }
  for (const Slot slot : awake) {
    const Tally& tally = tallies_[root_of(slot)];
    std::uint32_t& passes = bodies_.edit(slot).strained_passes;
    const bool stays_strained = 2 * tally.were_strained > tally.bodies;
    // Switching to extra substeps shakes a stack, and unloads it for a moment. It keeps them for this many passes, so
    // that it does not switch straight back.
    constexpr std::uint32_t least_passes = 30;
    passes = tally.is_strained() ? least_passes : (stays_strained && passes > 0 ? passes - 1 : 0);
    (tally.is_strained() || stays_strained ? strained_ : unstrained_).push_back(slot);
  }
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
  for (const ContactLink& link : contacts_.links()) {
    if (link.is_driven && bodies_.is_awake(link.body)) join(root_of(link.body), 0);
  }
  for (const Slot slot : awake) {
    if (bodies_[slot].is_active()) join_by_links(slot);
  }
  any = false;
  for (const Slot slot : awake) {
    if (root_of(slot) == 0) continue;
    bodies_.put_to_sleep(slot);
    any = true;
  }
  if (any) contacts_.store_sleeping_pairs();
}

}  // namespace plinth::detail
