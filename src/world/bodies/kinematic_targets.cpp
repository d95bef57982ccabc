#include "world/bodies/kinematic_targets.hpp"

#include "world/digest.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

KinematicTargets::Move* KinematicTargets::move_of(Slot slot) {
  if (slot >= move_index_.size()) move_index_.resize(bodies_.slot_count());
  const std::uint32_t index = move_index_[slot];
  return index < state_.moves.size() && state_.moves[index].slot == slot ? &state_.moves[index] : nullptr;
}

void KinematicTargets::move(Slot slot, std::optional<Vec3> position, std::optional<Quat> rotation) {
  Move* entry = move_of(slot);
  if (entry == nullptr) {
    move_index_[slot] = static_cast<std::uint32_t>(state_.moves.size());
    entry = &state_.moves.emplace_back(Move{slot, bodies_[slot].pose()});
  }
  entry->target = {position.value_or(entry->target.position), rotation.value_or(entry->target.rotation)};
  entry->arrived = 0;
}

void KinematicTargets::cancel_move(Slot slot) {
  Move* entry = move_of(slot);
  if (entry == nullptr) return;
  bodies_.edit(slot).set_velocity(Vec3{}, Vec3{});
  bodies_.touch(slot);
  move_index_[state_.moves.back().slot] = move_index_[slot];
  *entry = state_.moves.back();
  state_.moves.pop_back();
}

void KinematicTargets::before_change(Slot slot, BodyChange change) {
  if (leaves_world(change) || change == BodyChange::teleported) cancel_move(slot);
  if (change == BodyChange::removed) detach(slot);
}

void KinematicTargets::after_change(Slot slot, BodyChange change) {
  const AddBody& settings = bodies_.record(slot).settings;
  if (change == BodyChange::added && settings.attached_to)
    state_.attachments.emplace(settings.attached_to, settings.id);
}

void KinematicTargets::detach(Slot slot) {
  const BodyId id = bodies_.record(slot).id();
  state_.attachments.erase({bodies_.record(slot).settings.attached_to, id});
  auto entry = state_.attachments.lower_bound({id, BodyId{}});
  for (; entry != state_.attachments.end() && entry->first == id; entry = state_.attachments.erase(entry)) {
    const Slot sensor = bodies_.find(entry->second);
    BodyRecord record = bodies_.record(sensor);
    record.settings.attached_to = {};
    record.attachment = {};
    bodies_.change(sensor, std::move(record));
  }
}

void KinematicTargets::follow(BodyId leader, const Pose& pose) {
  for_each_follower(leader, [&](Slot sensor) {
    const Pose place = pose * bodies_.record(sensor).attachment;
    bodies_.teleport(sensor, {place.position, normalized(place.rotation)});
  });
}

void KinematicTargets::before_step(float seconds) {
  for (std::size_t i = state_.moves.size(); i-- > 0;) {
    const Move entry = state_.moves[i];
    if (entry.arrived != 0) {
      cancel_move(entry.slot);
      continue;
    }
    Body& body = bodies_.edit(entry.slot);
    const Vec3 center = entry.target * body.local_center;
    const Quat turn = entry.target.rotation * inverse(body.rotation);
    // The angle of the shorter of the two equivalent rotations. atan2 keeps the small angles that acos(w) would round
    // to 0.
    const float sine = length(vector_part(turn));
    const float angle = std::copysign(2 * portable::atan2(sine, std::fabs(turn.w)), turn.w);
    // Below this sine of half the angle, the rotation has no usable axis.
    constexpr float least_sine = 1e-9F;
    body.set_velocity((center - body.center) / seconds,
                      vector_part(turn) * (sine > least_sine ? angle / (sine * seconds) : 0));
    bodies_.wake(entry.slot);
  }
}

void KinematicTargets::after_solver() {
  for (Move& entry : state_.moves) {
    bodies_.teleport(entry.slot, entry.target);
    entry.arrived = 1;
  }
}

std::uint64_t KinematicTargets::digest() {
  std::uint64_t sum = 0;
  for (const Move& entry : state_.moves) {
    sum += digest_value(entry.target, 2 * bodies_.record(entry.slot).id().value + entry.arrived);
  }
  return sum;
}

void KinematicTargets::save(SavedState& state) { state.kinematic_targets = state_; }

void KinematicTargets::restore(const SavedState& state) {
  state_ = state.kinematic_targets;
  move_index_.resize(std::max<std::size_t>(move_index_.size(), bodies_.slot_count()));
  for (std::uint32_t i = 0; i < state_.moves.size(); ++i) move_index_[state_.moves[i].slot] = i;
}

}  // namespace plinth::detail
