#pragma once

#include "plinth/inspect.hpp"
#include "world/events/events.hpp"
#include "world/joints/articulations.hpp"
#include "world/joints/assemblies.hpp"

namespace plinth::detail {

/// A joint acts only while both of its bodies are in the world. Callers have checked what they pass.
class Joints final : public Part {
 public:
  struct SavedJoint {
    std::shared_ptr<const AddJoint> record;
    JointRow row{};
    JointImpulses impulses{};
  };
  /// Ascending by id.
  using Saved = Array<SavedJoint>;

  explicit Joints(Bodies& bodies) : bodies_(bodies), articulations_(bodies) {}

  /// Null if there is none.
  [[nodiscard]] const AddJoint* find(JointId id) const;
  [[nodiscard]] JointInfo inspect(const AddJoint& record) const;
  /// The pose of a joint's body, or of the world.
  [[nodiscard]] Pose pose_of_side(BodyId id) const;

  /// Adds a joint, or replaces the one with its id.
  void put(AddJoint record);
  void remove(JointId id);
  /// Lets `edit(AddJoint&)` change only the motors and the target, and keeps the impulses for warm starting.
  template <class Edit>
  void edit_motors(JointId id, Edit edit, bool wakes = true) {
    Joint& joint = joints_.at(id);
    const std::uint32_t rows = most_rows(*joint.record);
    if (joint.record.use_count() > 1) joint.record = new_shared<AddJoint>(*joint.record);
    // The cast is safe: records are allocated as mutable, and no snapshot shares this one now.
    edit(const_cast<AddJoint&>(*joint.record));
    joint.digest = 0;
    links_are_current_ &= most_rows(*joint.record) == rows;
    if (wakes) wake(*joint.record);
  }

  /// Rebuilds the assemblies and articulations if joints or their bodies have changed.
  void update_links();
  [[nodiscard]] const Assemblies& assemblies() const { return assemblies_; }
  [[nodiscard]] const Articulations& articulations() const { return articulations_; }
  [[nodiscard]] Articulations& articulations() { return articulations_; }

  /// Reads the loads of the joints that were solved, and breaks those that carry too much. Returns whether any broke.
  bool after_step(float seconds);
  void report_breaks(Events& events) const;

  std::span<const JointRow> rows();
  /// A digest of the records alone.
  std::uint64_t structure();

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  template <class Visit>
  void for_each_on(Slot slot, Visit visit);
  Joint& insert(std::shared_ptr<const AddJoint> record);
  Map<JointId, Joint>::iterator erase(Map<JointId, Joint>::iterator place);
  /// Finds its bodies and its frames on them, if both are in the world.
  void connect(Joint& joint);
  void read_position(Joint& joint);
  void wake(const AddJoint& record);

  Bodies& bodies_;
  Map<JointId, Joint> joints_;
  Set<std::pair<BodyId, JointId>> by_body_;
  Array<Joint*> connected_;
  Assemblies assemblies_;
  Articulations articulations_;
  bool links_are_current_ = true;
  Array<JointRow> rows_;
  bool rows_are_current_ = true;
  Array<Event> breaks_;
  std::vector<std::byte> scratch_;
};

}  // namespace plinth::detail
