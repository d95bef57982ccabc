#include "world/bodies/bodies.hpp"

#include <iterator>

#include "world/collision/solid_overlap.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {
namespace {

bool same_motion(const Motion& a, const Motion& b) {
  using Bytes = std::array<std::byte, sizeof(Motion)>;
  return std::memcmp(std::bit_cast<Bytes>(a).data(), std::bit_cast<Bytes>(b).data(), sizeof(Motion)) == 0;
}

}  // namespace

bool is_rebuilt(const BodyRecord& from, const BodyRecord& to) {
  const auto essentials = [](const BodyRecord& record) {
    const AddBody& body = record.settings;
    return std::tie(record.shape->key, body.type, body.sensor, body.layer, body.mask, body.center_of_mass,
                    body.fixed_position, body.fixed_rotation, body.locked_axes, body.one_way);
  };
  return essentials(from) != essentials(to);
}

Verdict Bodies::find(BodyId id, std::string_view field, Slot& slot) const {
  slot = find(id);
  if (slot == no_slot) return Problem{std::string(field), "there is no body " + to_text(id.value)};
  return {};
}

Slot Bodies::add(BodyRecord record, const AddBody& start) {
  Slot slot = state_.first_free;
  if (slot != no_slot) {
    state_.first_free = state_.records[slot].next_free;
  } else {
    slot = state_.slot_count++;
    if (slot >= bodies_.size()) bodies_.resize(slot + 1);
    is_awake_.resize(bodies_.size());
    for (SlotSet* set : {&touched_, &unsaved_, &woken_, &broad_phase_.refitted()}) set->reserve(bodies_.size());
  }
  Body& body = bodies_[slot];
  body.configure(record);
  body.set_pose({start.position, start.rotation});
  body.set_velocity(start.linear_velocity, start.angular_velocity);
  slots_.emplace(record.id().value, slot);
  state_.records.edit(slot) = std::move(record);
  enter_world(slot);
  wake(slot);
  update_digest(slot);
  return slot;
}

void Bodies::remove(Slot slot) {
  leave_world(slot);
  bodies_[slot] = {};
  touched_.insert(slot);
  unsaved_.insert(slot);
  BodyRecord& record = state_.records.edit(slot);
  slots_.erase(record.id().value);
  state_.digest -= record.digest;
  record = {.next_free = state_.first_free};
  state_.first_free = slot;
}

void Bodies::enter_world(Slot slot) {
  Body& body = bodies_[slot];
  body.in_world = true;
  reporting_ += body.traits.has(BodyTraits::reports) ? 1 : 0;
  broad_phase_.insert(slot, body.tree, body.bounds);
}

void Bodies::leave_world(Slot slot) {
  set_awake(slot, false);
  Body& body = bodies_[slot];
  if (!std::exchange(body.in_world, false)) return;
  reporting_ -= body.traits.has(BodyTraits::reports) ? 1 : 0;
  broad_phase_.remove(slot, body.tree);
}

void Bodies::change(Slot slot, BodyRecord record) {
  Body& body = bodies_[slot];
  if (is_rebuilt(this->record(slot), record)) {
    const Pose pose = body.pose();
    leave_world(slot);
    body.configure(record);
    body.set_pose(pose);
    body.set_velocity(body.linear_velocity, body.angular_velocity);
    if (!body.is_dynamic()) body.force = body.torque = {};
    if (record.enabled) enter_world(slot);
  } else {
    reporting_ -= body.in_world && body.traits.has(BodyTraits::reports) ? 1 : 0;
    body.configure(record);
    reporting_ += body.in_world && body.traits.has(BodyTraits::reports) ? 1 : 0;
  }
  state_.records.edit(slot) = std::move(record);
  wake(slot);
  update_digest(slot);
}

void Bodies::set_enabled(Slot slot, bool enabled) {
  state_.records.edit(slot).enabled = enabled;
  enabled ? enter_world(slot) : leave_world(slot);
  bodies_[slot].force = bodies_[slot].torque = {};
  wake(slot);
  update_digest(slot);
}

void Bodies::teleport(Slot slot, const Pose& pose) {
  Body& body = bodies_[slot];
  body.set_pose(pose);
  if (body.in_world && body.is_static()) broad_phase_.move(slot, body.tree, body.bounds);
  if (body.in_world) refit(slot);
  wake(slot);
}

void Bodies::refit(Slot slot, Vec3 travel) {
  const Body& body = bodies_[slot];
  if (!encloses(broad_phase_.fat_bounds(slot), body.bounds)) broad_phase_.cover(slot, body.tree, body.bounds, travel);
}

void Bodies::set_awake(Slot slot, bool awake) {
  Body& body = bodies_[slot];
  if ((body.awake != 0) == awake) return;
  body.awake = is_awake_[slot] = awake ? 1 : 0;
  awake_is_current_ = false;
  if (awake) {
    ++awake_count_;
    woken_.insert(slot);
    broad_phase_.refitted().insert(slot);
  } else {
    --awake_count_;
    body.swept_bounds = body.bounds;
  }
}

void Bodies::wake(Slot slot) {
  Body& body = bodies_[slot];
  set_awake(slot, body.in_world && !body.is_static() && body.tree != Tree::characters);
  body.rest = {};
  touch(slot);
}

void Bodies::put_to_sleep(Slot slot) {
  Body& body = bodies_[slot];
  set_awake(slot, false);
  body.linear_velocity = body.angular_velocity = {};
  body.rest = {};
  // A sleeping body does not move, so it needs no margin, and tight bounds give queries fewer false hits.
  broad_phase_.move(slot, body.tree, body.bounds);
}

void Bodies::stop(Slot slot) {
  put_to_sleep(slot);
  bodies_[slot].force = bodies_[slot].torque = {};
  touch(slot);
}

std::span<const Slot> Bodies::awake() {
  if (std::exchange(awake_is_current_, true)) return awake_;
  keep_room(merged_, awake_.size() + woken_.slots().size());
  keep_room(awake_, awake_.size() + woken_.slots().size());
  merged_.clear();
  woken_.sort();
  std::ranges::set_union(awake_, woken_.slots(), std::back_inserter(merged_));
  std::erase_if(merged_, [&](Slot slot) { return !is_awake(slot); });
  awake_.swap(merged_);
  woken_.clear();
  return awake_;
}

void Bodies::wake_neighbours(Slot slot) {
  const Body& centre = bodies_[slot];
  if (!centre.in_world || centre.is_sensor()) return;
  const Bounds reach = expanded(centre.bounds, neighbour_margin);
  broad_phase_.for_each_near(reach, {Tree::moving}, [&](Slot near) {
    const Body& other = bodies_[near];
    // Awake neighbours are woken too, which restarts their sleep timers. Otherwise one might fall asleep on a support
    // that has just gone.
    const bool just_woken = other.awake != 0 && other.rest.seconds == 0;
    if (near == slot || !other.is_dynamic() || just_woken || !overlap(reach, other.bounds)) return;
    if (solids_overlap(other, centre, neighbour_margin)) wake(near);
  });
}

void Bodies::touch(Slot slot) {
  touched_.insert(slot);
  unsaved_.insert(slot);
  if (!record(slot).has_row()) update_digest(slot);
}

void Bodies::update_digest(Slot slot) {
  BodyRecord& entry = state_.records.edit(slot);
  state_.digest -= entry.digest;
  entry.digest = digest_of(entry, bodies_[slot], scratch_);
  state_.digest += entry.digest;
}

void Bodies::before_change(Slot slot, BodyChange /*change*/) { wake_neighbours(slot); }

void Bodies::after_change(Slot slot, BodyChange change) {
  // A new body that is active wakes its neighbours in the next collision pass.
  if (change != BodyChange::edited && (change != BodyChange::added || !bodies_[slot].is_active()))
    wake_neighbours(slot);
}

const Bodies::Saved& Bodies::state() {
  for (const Slot slot : unsaved_.slots()) {
    if (!same_motion(bodies_[slot], state_.motions[slot])) state_.motions.edit(slot) = bodies_[slot];
  }
  unsaved_.clear();
  return state_;
}

void Bodies::save(SavedState& state) { state.bodies = this->state(); }

void Bodies::restore(const SavedState& state) {
  const Saved& saved = state.bodies;
  if (bodies_.size() < saved.slot_count) bodies_.resize(saved.slot_count);
  is_awake_.resize(bodies_.size());
  rebuilt_.clear();
  state_.records.for_each_unshared(saved.records, [&](std::size_t slot) {
    const BodyRecord& now = state_.records[slot];
    const BodyRecord& then = saved.records[slot];
    if (now.digest == then.digest && now.shape == then.shape) return;
    rebuilt_.push_back(static_cast<Slot>(slot));
    leave_world(static_cast<Slot>(slot));
    bodies_[slot] = {};
    slots_.erase(now.id().value);
    unsaved_.insert(static_cast<Slot>(slot));
  });
  state_.motions.for_each_unshared(saved.motions, [&](std::size_t slot) {
    if (!same_motion(state_.motions[slot], saved.motions[slot])) unsaved_.insert(static_cast<Slot>(slot));
  });
  state_ = saved;
  for (const Slot slot : rebuilt_) {
    if (!record(slot).id()) continue;
    bodies_[slot].configure(record(slot));
    slots_.emplace(record(slot).id().value, slot);
  }
  for (const Slot slot : unsaved_.slots()) {
    touched_.insert(slot);
    Body& body = bodies_[slot];
    if (body.shape == nullptr) continue;
    set_awake(slot, state_.motions[slot].awake != 0);
    static_cast<Motion&>(body) = state_.motions[slot];
    body.update_bounds();
    if (record(slot).enabled) body.in_world ? refit(slot) : enter_world(slot);
  }
  unsaved_.clear();
  broad_phase_.rebuild_if_degraded();
}

}  // namespace plinth::detail
