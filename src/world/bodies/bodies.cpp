#include "world/bodies/bodies.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>

#include <ranges>

#include "world/bodies/jolt_body.hpp"

namespace plinth::detail {

namespace {

std::size_t listened(const BodyRecord& record) {
  return record.settings.sensor || (BodyTraits::of(record).flags & ~BodyTraits::is_character) != 0 ? 1 : 0;
}

}  // namespace

Verdict Bodies::find(BodyId id, std::string_view field, Slot& slot) const {
  slot = find(id);
  if (slot == no_slot) return Problem{std::string(field), "there is no body " + to_text(id.value)};
  return {};
}

Slot Bodies::add(BodyRecord record, const AddBody& start, std::uint64_t step) {
  Slot slot = state_.first_free;
  if (slot != no_slot) {
    state_.first_free = state_.records[slot].next_free;
  } else {
    slot = state_.slot_count++;
    if (slot >= bodies_.size()) bodies_.resize(slot + 1);
    touched_.reserve(bodies_.size());
    unsaved_.reserve(bodies_.size());
  }
  renew_sequence(record, slot, step);
  JPH::Body& made = create_body(solver_, slot, record, {start.position, start.rotation});
  set_velocity(made, record, start.linear_velocity, start.angular_velocity);
  misplaced_.insert(slot);
  bodies_[slot] = &made;
  slots_.emplace(record.id().value, slot);
  listened_ += listened(record);
  state_.records.edit(slot) = std::move(record);
  touch(slot);
  update_digest(slot);
  return slot;
}

void Bodies::remove(Slot slot) {
  destroy(slot);
  BodyRecord& record = state_.records.edit(slot);
  state_.digest -= record.digest;
  record = {.sequence_step = record.sequence_step, .next_free = state_.first_free, .sequence = record.sequence};
  state_.first_free = slot;
}

void Bodies::destroy(Slot slot) {
  slots_.erase(record(slot).id().value);
  listened_ -= listened(record(slot));
  solver_.destroy(*std::exchange(bodies_[slot], nullptr));
  touched_.insert(slot);
  unsaved_.insert(slot);
}

void Bodies::change(Slot slot, BodyRecord record, std::uint64_t step) {
  listened_ += listened(record) - listened(this->record(slot));
  if (needs_new_body(this->record(slot), record)) {
    const Pose pose = pose_of(body(slot));
    const Motion motion = solver_.motion_of(body(slot));
    solver_.destroy(body(slot));
    renew_sequence(record, slot, step);
    JPH::Body& made = create_body(solver_, slot, record, pose);
    set_velocity(made, record, motion.linear_velocity, motion.angular_velocity);
    if (made.IsDynamic()) {
      made.AddForce(to_jolt(motion.force));
      made.AddTorque(to_jolt(motion.torque));
    }
    misplaced_.insert(slot);
    bodies_[slot] = &made;
  } else {
    tune_body(solver_, body(slot), record);
  }
  state_.records.edit(slot) = std::move(record);
  wake(slot);
  update_digest(slot);
}

void Bodies::set_enabled(Slot slot, bool enabled) {
  state_.records.edit(slot).enabled = enabled;
  if (enabled) {
    misplaced_.insert(slot);
  } else {
    // Whether it had been woken yet must leave no trace in a snapshot.
    if (!body(slot).IsStatic()) body(slot).ResetSleepTimer();
    // Leaving the broad phase zeroes the velocities, which should be there when the body comes back.
    Motion motion = solver_.motion_of(body(slot));
    motion.force = motion.torque = {};
    solver_.extract(body(slot));
    solver_.set_motion(body(slot), motion);
  }
  wake(slot);
  update_digest(slot);
}

void Bodies::teleport(Slot slot, const Pose& pose) {
  solver_.bodies().SetPositionAndRotation(body(slot).GetID(), to_jolt(pose.position), to_jolt(pose.rotation),
                                          JPH::EActivation::DontActivate);
  wake(slot);
}

void Bodies::jump(Slot slot, const Pose& pose) {
  const JPH::AABox before = body(slot).GetWorldSpaceBounds();
  body(slot).SetPositionAndRotationInternal(to_jolt(pose.position), to_jolt(pose.rotation));
  if (!before.Overlaps(body(slot).GetWorldSpaceBounds())) solver_.count_misfit();
  misplaced_.insert(slot);
  touch(slot);
}

void Bodies::update_broad_phase() {
  if (misplaced_.slots().empty()) return;
  jumped_.clear();
  for (const Slot slot : misplaced_.slots()) {
    if (bodies_[slot] == nullptr || !record(slot).enabled) continue;
    body(slot).IsInBroadPhase() ? jumped_.push_back(body(slot).GetID()) : solver_.insert(body(slot));
    wake(slot);
  }
  misplaced_.clear();
  solver_.bounds_changed(jumped_);
  solver_.tidy();
}

void Bodies::wake(Slot slot) {
  // A character's capsule never wakes: awake bodies and sensors find it, and it need not look for them.
  const JPH::Body& sleeper = body(slot);
  if (sleeper.IsInBroadPhase() && !sleeper.IsStatic() && !BodyTraits::of(sleeper).has(BodyTraits::is_character)) {
    solver_.bodies().ActivateBody(sleeper.GetID());
  }
  touch(slot);
}

void Bodies::wake_neighbours(Slot slot) {
  const JPH::Body& centre = body(slot);
  if (!record(slot).enabled || centre.IsSensor()) return;
  // m: a little more than the gap that Jolt still counts as contact.
  constexpr float margin = 0.05F;
  JPH::AABox reach = centre.GetWorldSpaceBounds();
  reach.ExpandBy(JPH::Vec3::sReplicate(margin));
  JPH::CollideShapeSettings settings;
  settings.mMaxSeparationDistance = margin;
  settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  solver_.for_each_near(reach, {Tree::moving}, [&](JPH::BodyID id) {
    const JPH::Body& other = body(id);
    if (&other == &centre || !other.IsDynamic() || misplaced_.contains(id.GetIndex())) return;
    if (!reach.Overlaps(other.GetWorldSpaceBounds())) return;
    // One that is awake may be about to doze off, and must not do so on a support that has gone.
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> touching;
    JPH::CollisionDispatch::sCollideShapeVsShape(other.GetShape(), centre.GetShape(), JPH::Vec3::sOne(),
                                                 JPH::Vec3::sOne(), other.GetCenterOfMassTransform(),
                                                 centre.GetCenterOfMassTransform(), {}, {}, settings, touching);
    if (touching.HadHit()) wake(id.GetIndex());
  });
}

void Bodies::touch(Slot slot) {
  touched_.insert(slot);
  unsaved_.insert(slot);
  if (!record(slot).has_row()) update_digest(slot);
}

void Bodies::renew_sequence(BodyRecord& record, Slot slot, std::uint64_t step) const {
  // Once a step is enough, and more could wrap round to the value that the cache holds.
  const BodyRecord& before = state_.records[slot];
  record.sequence = static_cast<std::uint8_t>(before.sequence + (before.sequence_step != step + 1 ? 1 : 0));
  record.sequence_step = step + 1;
}

void Bodies::update_digest(Slot slot) {
  BodyRecord& entry = state_.records.edit(slot);
  state_.digest -= entry.digest;
  entry.digest = digest_of(entry, entry.has_row() ? Motion{} : solver_.motion_of(body(slot)), scratch_);
  state_.digest += entry.digest;
}

const Bodies::Saved& Bodies::save() {
  for (const Slot slot : unsaved_.slots()) {
    const Motion motion = bodies_[slot] != nullptr ? solver_.motion_of(body(slot)) : Motion{};
    if (!same_motion(motion, state_.motions[slot])) state_.motions.edit(slot) = motion;
  }
  unsaved_.clear();
  return state_;
}

void Bodies::restore(const Saved& saved, const std::function<void(BodyId)>& release) {
  rebuilt_.clear();
  state_.records.for_each_unshared(saved.records, [&](std::size_t slot) {
    if (!same_body(state_.records[slot], saved.records[slot])) rebuilt_.push_back(static_cast<Slot>(slot));
  });
  // Last first, so that Jolt's free list then gives the slots back in the order they are asked for.
  for (const Slot slot : std::views::reverse(rebuilt_)) {
    if (!record(slot).id()) continue;
    release(record(slot).id());
    destroy(slot);
  }
  state_.motions.for_each_unshared(saved.motions, [&](std::size_t slot) {
    if (!same_motion(state_.motions[slot], saved.motions[slot])) unsaved_.insert(static_cast<Slot>(slot));
  });
  state_ = saved;
  if (bodies_.size() < state_.slot_count) bodies_.resize(state_.slot_count);
  for (const Slot slot : rebuilt_) {
    const BodyRecord& entry = record(slot);
    if (!entry.id()) continue;
    const Motion& motion = state_.motions[slot];
    bodies_[slot] = &create_body(solver_, slot, entry, {motion.center, motion.rotation});
    solver_.set_motion(body(slot), motion);
    if (entry.enabled) solver_.insert(body(slot));
    slots_.emplace(entry.id().value, slot);
    listened_ += listened(entry);
    unsaved_.insert(slot);
  }
  for (const Slot slot : unsaved_.slots()) {
    if (bodies_[slot] != nullptr) solver_.set_motion(body(slot), state_.motions[slot]);
    touched_.insert(slot);
  }
  unsaved_.clear();
  solver_.tidy();
}

}  // namespace plinth::detail
