#include "world/joints/joints.hpp"

#include "world/bodies/jolt_body.hpp"
#include "world/digest.hpp"
#include "world/joints/cone_guard.hpp"
#include "world/joints/motors.hpp"

namespace plinth::detail {
namespace {

bool is_asleep(const JPH::Body* body) { return body->IsDynamic() && !body->IsActive(); }

}  // namespace

Joints::~Joints() {
  // The bodies outlive the group filter that they point to.
  assemblies_.rebuild(bodies_, {});
}

template <class Visit>
void Joints::for_each_on(BodyId body, Visit visit) {
  auto link = by_body_.lower_bound({body, JointId{}});
  while (link != by_body_.end() && link->first == body) {
    // A visit may remove the joint, and with it the next link too.
    const JointId id = link->second;
    visit(joints_.at(id));
    link = by_body_.upper_bound({body, id});
  }
}

const AddJoint* Joints::find(JointId id) const {
  const auto found = joints_.find(id);
  return found != joints_.end() ? found->second.record.get() : nullptr;
}

Pose Joints::pose_of_side(BodyId id) const { return id ? pose_of(bodies_.body(bodies_.find(id))) : Pose{}; }

JointInfo Joints::inspect(const AddJoint& record) const {
  return {record, pose_of_side(record.body) * Pose{record.anchor, record.frame},
          pose_of_side(record.connected) * Pose{*record.connected_anchor, *record.connected_frame}};
}

Joints::Joint& Joints::insert(std::shared_ptr<const AddJoint> record) {
  by_body_.emplace(record->body, record->id);
  if (record->connected) by_body_.emplace(record->connected, record->id);
  Joint& joint = joints_[record->id];
  joint.row = {static_cast<float>(record->id.value), static_cast<float>(record->type)};
  joint.record = std::move(record);
  joint.dozing_error = 0;
  joint.digest = 0;
  rows_are_current_ = false;
  return joint;
}

std::map<JointId, Joints::Joint>::iterator Joints::erase(std::map<JointId, Joint>::iterator place) {
  const AddJoint& record = *place->second.record;
  disconnect(place->second);
  by_body_.erase({record.body, record.id});
  by_body_.erase({record.connected, record.id});
  rows_are_current_ = false;
  return joints_.erase(place);
}

void Joints::connect(Joint& joint) {
  const AddJoint& record = *joint.record;
  const auto body_of = [&](BodyId id) -> JPH::Body& {
    return id ? bodies_.body(bodies_.find(id)) : JPH::Body::sFixedToWorld;
  };
  const auto present = [&](BodyId id) { return !id || bodies_.record(bodies_.find(id)).enabled; };
  if (joint.constraint != nullptr || !present(record.body) || !present(record.connected)) return;
  joint.constraint = make_constraint(record, body_of(record.connected), body_of(record.body));
  switch_motors(record, *joint.constraint);
  const bool has_cone = record.type == JointType::cone_twist || record.round_swing;
  joint.solved = has_cone ? new ConeGuard(*joint.constraint) : joint.constraint.GetPtr();
  solver_.add(*joint.solved);
  joint.row.position = position_of(record, *joint.constraint);
  assemblies_are_current_ = rows_are_current_ = false;
}

void Joints::disconnect(Joint& joint) {
  if (joint.constraint == nullptr) return;
  solver_.remove(*joint.solved);
  joint.constraint = joint.solved = nullptr;
  joint.row.force = joint.row.torque = 0;
  assemblies_are_current_ = rows_are_current_ = false;
}

void Joints::wake(const AddJoint& record) {
  for (const BodyId id : {record.body, record.connected}) {
    if (id) bodies_.wake(bodies_.find(id));
  }
}

void Joints::put(AddJoint record) {
  Joint& joint = insert(std::make_shared<AddJoint>(std::move(record)));
  disconnect(joint);
  connect(joint);
  wake(*joint.record);
}

void Joints::remove(JointId id) {
  const auto place = joints_.find(id);
  wake(*place->second.record);
  erase(place);
}

void Joints::motors_changed(Joint& joint) {
  joint.digest = 0;
  if (joint.constraint != nullptr) switch_motors(*joint.record, *joint.constraint);
  wake(*joint.record);
}

void Joints::remove_all(BodyId body) {
  for_each_on(body, [&](const Joint& joint) { remove(joint.record->id); });
}

void Joints::suspend(BodyId body) {
  for_each_on(body, [&](Joint& joint) { disconnect(joint); });
}

void Joints::resume(BodyId body) {
  for_each_on(body, [&](Joint& joint) { connect(joint); });
}

void Joints::wake_partners(BodyId body) {
  for_each_on(body, [&](const Joint& joint) { wake(*joint.record); });
}

void Joints::update_assemblies() {
  if (!std::exchange(assemblies_are_current_, true)) {
    links_.clear();
    connected_.clear();
    for (auto& [id, joint] : joints_) {
      if (joint.constraint == nullptr) continue;
      connected_.push_back(&joint);
      if (!joint.record->connected || joint.record->collide_connected) continue;
      links_.push_back(
          {slot_of(*joint.constraint->GetBody1()), slot_of(*joint.constraint->GetBody2()), joint.record->assembly});
    }
    assemblies_.rebuild(bodies_, links_);
    sleepy_.reserve(connected_.capacity());
  }
}

void Joints::before_step(const WorldSettings& settings) {
  update_assemblies();
  const float seconds = 1 / settings.hz;
  sleepy_.clear();
  for (Joint* entry : connected_) {
    Joint& joint = *entry;
    const AddJoint& record = *joint.record;
    if (is_asleep(joint.constraint->GetBody1()) || is_asleep(joint.constraint->GetBody2())) sleepy_.push_back(entry);
    // Two passes take seconds to haul in a chain that a teleport or a blow has torn apart.
    constexpr float torn = 0.05F;
    constexpr JPH::uint hauling_passes = 12;
    const bool hauls = joint.dozing_error > 0 ||
                       (joint.constraint->IsActive() && error_of(record, *joint.constraint, joint.row.position) > torn);
    joint.solved->SetNumPositionStepsOverride(hauls ? std::max(hauling_passes, settings.position_iterations) : 0);
    keep_from_wrapping(record, *joint.constraint, seconds);
    if (record.max_motor_force == 0 && record.axes.empty()) continue;
    // Jolt would take a slow motor's bodies for resting ones.
    if (aim_motors(record, *joint.constraint, seconds, seconds / static_cast<float>(settings.substeps))) wake(record);
  }
  for (const Joint* joint : sleepy_) {
    if (joint->constraint->GetBody1()->IsActive() || joint->constraint->GetBody2()->IsActive()) spread_waking(*joint);
  }
}

/// Jolt wakes one more link each step, and the links that still sleep hang in the air meanwhile.
void Joints::spread_waking(const Joint& start) {
  for (waking_.assign(1, &start); !waking_.empty();) {
    const JPH::TwoBodyConstraint* constraint = waking_.back()->constraint;
    waking_.pop_back();
    if (constraint == nullptr) continue;
    for (const JPH::Body* body : {constraint->GetBody1(), constraint->GetBody2()}) {
      if (!is_asleep(body)) continue;
      bodies_.wake(slot_of(*body));
      for_each_on(BodyTraits::of(*body).id, [&](const Joint& next) { waking_.push_back(&next); });
    }
  }
}

/// The solver closes the last of a gap so slowly that Jolt takes it for rest. A load that holds it open may sleep.
void Joints::keep_awake_while_settling(Joint& joint) {
  constexpr float closed = 0.005F;
  const float error = error_of(*joint.record, *joint.constraint, joint.row.position);
  const bool closing = error > closed && (joint.dozing_error == 0 || error < 0.9F * joint.dozing_error);
  joint.dozing_error = closing ? error : 0;
  if (closing) waking_.push_back(&joint);
}

/// Joints that cannot all hold pull against each other, each step harder than the last, until the floats overflow.
/// A load that no real one could reach is forgotten, so that the next step starts from nothing.
void Joints::forget_runaway_load(Joint& joint, float seconds) {
  // m/s that the impulse would give the heavier body.
  constexpr float absurd_speed = 100 * top_speed;
  constexpr float least_absurd_impulse = 1000;
  const float impulse = (joint.row.force + joint.row.torque) * seconds;
  if (impulse < least_absurd_impulse) return;
  const auto mass = [&](BodyId id) { return id ? mass_of(bodies_.record(bodies_.find(id))) : 0; };
  if (impulse > absurd_speed * std::max(mass(joint.record->body), mass(joint.record->connected))) {
    joint.constraint->ResetWarmStart();
  }
}

void Joints::after_step(const WorldSettings& settings, const SlotSet& moved) {
  breaks_.clear();
  waking_.clear();
  const float seconds = 1 / (settings.hz * static_cast<float>(settings.substeps));
  update_assemblies();
  for (Joint* entry : connected_) {
    Joint& joint = *entry;
    const auto has_moved = [&](const JPH::Body* body) { return !body->IsStatic() && moved.contains(slot_of(*body)); };
    if (!has_moved(joint.constraint->GetBody2()) && !has_moved(joint.constraint->GetBody1())) continue;
    const AddJoint& record = *joint.record;
    measure(record, *joint.constraint, seconds, joint.row);
    forget_runaway_load(joint, seconds);
    if (!joint.constraint->GetBody1()->IsActive() && !joint.constraint->GetBody2()->IsActive())
      keep_awake_while_settling(joint);
    rows_are_current_ = false;
    if (joint.row.force > record.break_force.value_or(FLT_MAX) ||
        joint.row.torque > record.break_torque.value_or(FLT_MAX)) {
      breaks_.push_back({EventType::joint_break,
                         record.body,
                         record.connected,
                         record.id,
                         pose_of_side(record.body) * record.anchor,
                         {},
                         joint.row.force / settings.hz});
    }
  }
  for (const Joint* joint : waking_) wake(*joint->record);
  for (const Event& event : breaks_) remove(event.joint);
}

std::span<const JointRow> Joints::rows() {
  if (!std::exchange(rows_are_current_, true)) {
    rows_.clear();
    for (const auto& [id, joint] : joints_) rows_.push_back(joint.row);
  }
  return rows_;
}

std::uint64_t Joints::digest() { return digest_bytes(std::as_bytes(rows()), structure()); }

std::uint64_t Joints::structure() {
  std::uint64_t sum = 0;
  for (auto& [id, joint] : joints_) {
    if (joint.digest == 0) joint.digest = digest_record(*joint.record, scratch_);
    sum += joint.digest;
  }
  return sum;
}

Joints::Saved Joints::save() const {
  Saved saved;
  saved.reserve(joints_.size());
  for (const auto& [id, joint] : joints_) {
    saved.push_back({joint.record, joint.row,
                     joint.constraint != nullptr ? impulses_of(*joint.record, *joint.constraint) : JointImpulses{},
                     joint.dozing_error});
  }
  return saved;
}

void Joints::restore(const Saved& saved) {
  auto live = joints_.begin();
  for (const SavedJoint& wanted : saved) {
    const JointId id = wanted.record->id;
    while (live != joints_.end() && live->first <= id && live->second.record != wanted.record) live = erase(live);
    Joint& joint = live != joints_.end() && live->first == id ? live++->second : insert(wanted.record);
    connect(joint);
    if (joint.constraint != nullptr) set_impulses(*joint.record, *joint.constraint, wanted.impulses);
    joint.row = wanted.row;
    joint.dozing_error = wanted.dozing_error;
  }
  while (live != joints_.end()) live = erase(live);
  rows_are_current_ = false;
}

}  // namespace plinth::detail
