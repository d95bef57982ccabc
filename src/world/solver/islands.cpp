#include "world/solver/islands.hpp"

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
  const float drift = length(body.center - rest.center) + turn * body.reach;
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

std::uint32_t Islands::root_of(std::uint32_t index) {
  while (parents_[index] != index) index = parents_[index] = parents_[parents_[index]];
  return index;
}

void Islands::join(std::uint32_t a, std::uint32_t b) {
  const auto [low, high] = std::minmax({root_of(a), root_of(b)});
  parents_[high] = low;
}

void Islands::put_resting_to_sleep(const SolverBodies& moved, float seconds) {
  const std::span<const Slot> slots = moved.slots();
  keep_room(parents_, slots.size());
  parents_.assign(slots.size(), 0);
  bool any = false;
  for (std::uint32_t index = 1; index < slots.size(); ++index) {
    Body& body = bodies_.edit(slots[index]);
    if (body.awake == 0 || !has_rested(body, seconds)) continue;
    parents_[index] = index;
    any = true;
  }
  if (!any) return;

  for (const Contact& contact : contacts_.contacts()) {
    const std::uint32_t body = moved.index_of(contact.body);
    if (contact.base_is_dynamic && moved.index_of(contact.base) != 0) join(body, moved.index_of(contact.base));
    if ((!contact.base_is_dynamic && bodies_[contact.base].is_active()) || contact.surface_velocity != Vec3{}) join(body, 0);
  }
  for (std::uint32_t index = 1; index < slots.size(); ++index) {
    const bool is_dynamic = moved.is_dynamic(index);
    if (!is_dynamic && !bodies_[slots[index]].is_active()) continue;
    for (const Slot other : rules_.linked(slots[index])) join(is_dynamic ? index : 0, moved.index_of(other));
  }
  any = false;
  for (std::uint32_t index = 1; index < slots.size(); ++index) {
    if (root_of(index) == 0) continue;
    bodies_.put_to_sleep(slots[index]);
    any = true;
  }
  if (any) contacts_.put_sleepers_aside();
}

}  // namespace plinth::detail
