#include "world/joints/joints.hpp"

#include "world/digest.hpp"
#include "world/joints/motors.hpp"
#include "world/platform/sort.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {
namespace {

float magnitude(std::span<const float, 3> parts) {
  double sum = 0;
  for (const float part : parts) sum += static_cast<double>(part) * part;
  return static_cast<float>(std::sqrt(sum));
}

}  // namespace

template <class Visit>
void Joints::for_each_on(Slot slot, Visit visit) {
  const BodyId body = bodies_.record(slot).id();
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

Pose Joints::pose_of_side(BodyId id) const { return id ? bodies_[bodies_.find(id)].pose() : Pose{}; }

JointInfo Joints::inspect(const AddJoint& record) const {
  return {record, pose_of_side(record.body) * Pose{record.anchor, record.frame},
          pose_of_side(record.connected) * Pose{*record.connected_anchor, *record.connected_frame}};
}

Joint& Joints::insert(std::shared_ptr<const AddJoint> record) {
  by_body_.emplace(record->body, record->id);
  if (record->connected) by_body_.emplace(record->connected, record->id);
  const JointRow row{static_cast<float>(record->id.value), static_cast<float>(record->type)};
  Joint& joint = joints_[record->id];
  joint = {std::move(record), row};
  rows_are_current_ = links_are_current_ = false;
  return joint;
}

Map<JointId, Joint>::iterator Joints::erase(Map<JointId, Joint>::iterator place) {
  const AddJoint& record = *place->second.record;
  by_body_.erase({record.body, record.id});
  by_body_.erase({record.connected, record.id});
  rows_are_current_ = links_are_current_ = false;
  return joints_.erase(place);
}

void Joints::connect(Joint& joint) {
  const AddJoint& record = *joint.record;
  const Slot body = bodies_.find(record.body);
  joint.base = record.connected ? bodies_.find(record.connected) : no_slot;
  const Body& base = joint.base != no_slot ? bodies_[joint.base] : world_body();
  joint.body = bodies_[body].in_world && (joint.base == no_slot || base.in_world) ? body : no_slot;
  joint.body_frame = {record.anchor - bodies_[body].local_center, record.frame};
  joint.base_frame = {*record.connected_anchor - base.local_center, *record.connected_frame};
  links_are_current_ = false;
}

void Joints::read_position(Joint& joint) {
  if (joint.body == no_slot) return;
  // Adding zero turns -0 into 0, as reading a snapshot does.
  joint.row.position =
      position_of(joint, bodies_[joint.body], joint.base != no_slot ? bodies_[joint.base] : world_body()) + 0.0F;
  rows_are_current_ = false;
}

void Joints::wake(const AddJoint& record) {
  for (const BodyId id : {record.body, record.connected}) {
    if (id) bodies_.wake(bodies_.find(id));
  }
}

void Joints::put(AddJoint record) {
  Joint& joint = insert(new_shared<AddJoint>(std::move(record)));
  connect(joint);
  read_position(joint);
  wake(*joint.record);
}

void Joints::remove(JointId id) {
  const auto place = joints_.find(id);
  wake(*place->second.record);
  erase(place);
}

void Joints::before_change(Slot slot, BodyChange change) {
  if (change == BodyChange::removed) for_each_on(slot, [&](const Joint& joint) { remove(joint.record->id); });
}

void Joints::after_change(Slot slot, BodyChange change) {
  for_each_on(slot, [&](Joint& joint) {
    wake(*joint.record);
    if (change == BodyChange::teleported) read_position(joint);
    if (change == BodyChange::edited || change == BodyChange::teleported) return;
    joint.impulses = {};
    joint.row.force = joint.row.torque = 0;
    rows_are_current_ = false;
    connect(joint);
    read_position(joint);
  });
}

void Joints::update_links() {
  if (std::exchange(links_are_current_, true)) return;
  connected_.clear();
  for (auto& [id, joint] : joints_) {
    if (joint.body != no_slot) connected_.push_back(&joint);
  }
  assemblies_.rebuild(bodies_, connected_);
  articulations_.rebuild(connected_);
}

bool Joints::after_step(float seconds) {
  breaks_.clear();
  articulations_.take_solved([&](Joint& joint) {
    const AddJoint& record = *joint.record;
    const std::array<float, 6> load = std::exchange(joint.load, {});
    read_position(joint);
    joint.row.force = magnitude(std::span(load).first<3>()) / seconds;
    joint.row.torque = magnitude(std::span(load).last<3>()) / seconds;
    if (joint.row.force > record.break_force.value_or(FLT_MAX) ||
        joint.row.torque > record.break_torque.value_or(FLT_MAX)) {
      breaks_.push_back({EventType::joint_break,
                         record.body,
                         record.connected,
                         record.id,
                         pose_of_side(record.body) * record.anchor,
                         {},
                         joint.row.force * seconds});
    }
  });
  compact_sort(breaks_, &Event::joint);
  for (const Event& event : breaks_) remove(event.joint);
  return !breaks_.empty();
}

void Joints::report_breaks(Events& events) const {
  for (const Event& event : breaks_) events.add(event);
}

std::span<const JointRow> Joints::rows() {
  if (!std::exchange(rows_are_current_, true)) {
    rows_.clear();
    for (const auto& [id, joint] : joints_) rows_.push_back(joint.row);
  }
  return rows_;
}

std::uint64_t Joints::digest() { return joints_.empty() ? 0 : digest_bytes(std::as_bytes(rows()), structure()); }

std::uint64_t Joints::structure() {
  std::uint64_t sum = 0;
  for (auto& [id, joint] : joints_) {
    if (joint.digest == 0) joint.digest = digest_record(*joint.record, scratch_);
    sum += joint.digest;
  }
  return sum;
}

void Joints::save(SavedState& state) {
  state.joints.reserve(joints_.size());
  for (const auto& [id, joint] : joints_) state.joints.push_back({joint.record, joint.row, joint.impulses});
}

void Joints::restore(const SavedState& state) {
  auto live = joints_.begin();
  for (const SavedJoint& wanted : state.joints) {
    const JointId id = wanted.record->id;
    while (live != joints_.end() && live->first <= id && live->second.record != wanted.record) live = erase(live);
    const bool is_kept = live != joints_.end() && live->first == id;
    Joint& joint = is_kept ? live++->second : insert(wanted.record);
    if (!is_kept || bodies_.restore_rebuilt_any()) connect(joint);
    joint.impulses = wanted.impulses;
    joint.row = wanted.row;
  }
  while (live != joints_.end()) live = erase(live);
  rows_are_current_ = false;
}

}  // namespace plinth::detail
