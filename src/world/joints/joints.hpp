#pragma once

#include <map>
#include <set>

#include "plinth/inspect.hpp"
#include "world/contacts/pairs.hpp"
#include "world/joints/assemblies.hpp"
#include "world/joints/constraint.hpp"

namespace plinth::detail {

/// A joint has a constraint in Jolt only while both of its bodies are in the world. Callers have checked what they
/// pass.
class Joints {
 public:
  struct SavedJoint {
    std::shared_ptr<const AddJoint> record;
    JointRow row{};
    JointImpulses impulses{};
    float dozing_error = 0;
  };
  /// Ascending by id.
  using Saved = std::vector<SavedJoint>;

  Joints(Solver& solver, Bodies& bodies) : solver_(solver), bodies_(bodies) {}
  Joints(const Joints&) = delete;
  Joints& operator=(const Joints&) = delete;
  ~Joints();

  /// Null if there is none.
  [[nodiscard]] const AddJoint* find(JointId id) const;
  [[nodiscard]] JointInfo inspect(const AddJoint& record) const;
  /// The pose of a joint's body, or of the world.
  [[nodiscard]] Pose pose_of_side(BodyId id) const;

  /// Adds a joint, or replaces the one with its id.
  void put(AddJoint record);
  void remove(JointId id);
  /// Lets `edit(AddJoint&)` change only the motors, which keeps what the solver has learnt of the load.
  template <class Edit>
  void edit_motors(JointId id, Edit edit) {
    Joint& joint = joints_.at(id);
    if (joint.record.use_count() > 1) joint.record = std::make_shared<AddJoint>(*joint.record);
    // Every record is made mutable, and this one is now ours alone.
    edit(const_cast<AddJoint&>(*joint.record));
    motors_changed(joint);
  }

  void remove_all(BodyId body);
  /// Before a body leaves the world or is made anew, and after it is back.
  void suspend(BodyId body);
  void resume(BodyId body);
  void wake_partners(BodyId body);

  void update_assemblies();
  void before_step(const WorldSettings& settings);
  /// Reads the loads of joints that had an awake body, and breaks those that carry too much.
  void after_step(const WorldSettings& settings, const SlotSet& moved);
  /// Of the last step.
  [[nodiscard]] std::span<const Event> breaks() const { return breaks_; }

  std::span<const JointRow> rows();
  std::uint64_t digest();
  /// A digest of the records alone.
  std::uint64_t structure();
  [[nodiscard]] Saved save() const;
  /// After the bodies have been restored.
  void restore(const Saved& saved);

 private:
  struct Joint {
    std::shared_ptr<const AddJoint> record;
    JPH::Ref<JPH::TwoBodyConstraint> constraint{};
    /// What the solver holds: `constraint`, or its guard.
    JPH::Ref<JPH::TwoBodyConstraint> solved{};
    JointRow row{};
    /// How far off it was when its bodies last tried to sleep and were stopped; else 0.
    float dozing_error = 0;
    /// Of the record; 0 until it is asked for.
    std::uint64_t digest = 0;
  };

  template <class Visit>
  void for_each_on(BodyId body, Visit visit);
  Joint& insert(std::shared_ptr<const AddJoint> record);
  std::map<JointId, Joint>::iterator erase(std::map<JointId, Joint>::iterator place);
  void connect(Joint& joint);
  void disconnect(Joint& joint);
  void motors_changed(Joint& joint);
  void wake(const AddJoint& record);
  void spread_waking(const Joint& start);
  void forget_runaway_load(Joint& joint, float seconds);
  void keep_awake_while_settling(Joint& joint);

  Solver& solver_;
  Bodies& bodies_;
  std::map<JointId, Joint> joints_;
  std::set<std::pair<BodyId, JointId>> by_body_;
  /// Those with a constraint, ascending by id: a step goes through them without chasing the map's links.
  std::vector<Joint*> connected_;
  Assemblies assemblies_;
  /// Of `connected_` too.
  bool assemblies_are_current_ = true;
  std::vector<Assemblies::Link> links_;
  std::vector<const Joint*> waking_, sleepy_;
  std::vector<JointRow> rows_;
  bool rows_are_current_ = true;
  std::vector<Event> breaks_;
  std::vector<std::byte> scratch_;
};

}  // namespace plinth::detail
