// Capsules and joints fitted to a skeleton, and the mapping between their poses and the skeleton's.
#pragma once

#include "plinth/skeleton.hpp"
#include "plinth/world.hpp"

namespace plinth {

struct RagdollSettings {
  std::optional<float> mass{};
  std::optional<float> min_bone_length{};
  std::optional<Vec3> forward{};
  float friction = 0.6F;
  std::uint32_t layer = 1;
  std::uint32_t mask = all_layers;
  bool report_contacts = false;
  std::uint32_t surface = 0;
  float joint_friction = 0.005F;

  static constexpr schema::RecordInfo info{0, "ragdoll", "How a ragdoll is fitted to a skeleton."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("mass", &RagdollSettings::mass, kilograms, "Of the whole. Absent: from 1000 kg/m3."),
        field("min_bone_length", &RagdollSettings::min_bone_length, size,
              "Shorter bones share bodies. Absent: 7% of the skeleton's size."),
        field("forward", &RagdollSettings::forward, direction,
              "Where it faces, which tells how straight knees and elbows bend. Absent: as its feet point, or +Z."),
        field("friction", &RagdollSettings::friction, coefficient, "Of every body."),
        field("layer", &RagdollSettings::layer, any, "What its bodies are, as bits."),
        field("mask", &RagdollSettings::mask, any, "The layers that they collide with."),
        field("report_contacts", &RagdollSettings::report_contacts, any, "Report when they start and stop touching."),
        field("surface", &RagdollSettings::surface, Range{"", 0, 65535}, "What they are made of."),
        field(
            "joint_friction", &RagdollSettings::joint_friction, coefficient,
            "The friction of a limp joint, as a share of its torque at a strength of 1. It brings a ragdoll to rest."),
    };
  }
};

struct RagdollIds {
  BodyId first_body{1};
  JointId first_joint{1};

  static constexpr schema::RecordInfo info{0, "ragdoll-ids", "Which ids a ragdoll takes."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("first_body", &RagdollIds::first_body, any,
                 "It takes one for each part from here up, and one more for the body that holds it while driven."),
        required("first_joint", &RagdollIds::first_joint, any, "It takes one for each part from here up."),
    };
  }
};

struct RagdollDrive {
  float strength = 1;
  std::vector<float> strengths{};
  float root_strength = 1;
  float frequency = 10;
  float damping = 1;

  static constexpr schema::RecordInfo info{0, "ragdoll-drive", "How hard a ragdoll follows a pose."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("strength", &RagdollDrive::strength, coefficient,
              "Of every joint. At 1 it can lift eight times what hangs from it; 0 is limp."),
        field("strengths", &RagdollDrive::strengths, coefficient,
              "For each bone, a factor on the `strength` of its joint. Empty: 1 for all."),
        field("root_strength", &RagdollDrive::root_strength, coefficient,
              "How hard the first part is held to its place in the world. At 0 nothing keeps it from falling."),
        field("frequency", &RagdollDrive::frequency, Range{"Hz", 0.01, 1e3}, "Of the springs that pull it."),
        field("damping", &RagdollDrive::damping, coefficient, "Their damping ratio."),
    };
  }
};

/// One body of a ragdoll.
struct RagdollPart {
  /// The bone that it moves.
  std::uint32_t bone = 0;
  /// The earlier part that it hangs from; 0 for the first.
  std::uint32_t parent = 0;
  /// The body in its bone's space.
  Pose offset{};
  /// The body in the skeleton's space, at rest.
  Pose rest{};
  Capsule capsule{};
  /// kg
  float mass = 0;
  /// A six-axis joint to its parent, without ids, whose zero is the rest pose. The first part has none.
  AddJoint joint{};
  /// N m that its joint has at a strength of 1.
  float torque = 0;
  /// Earlier parts, other than its parent, that it overlaps at rest and so passes through.
  std::vector<std::uint32_t> overlaps{};
};

/// It keeps no state of the simulation: all of that is in the world's bodies and joints, and is rolled back with them.
/// Every member throws `Error` for bad input, naming the field, and then has changed nothing.
class Ragdoll {
 public:
  explicit Ragdoll(const Skeleton& skeleton, const RagdollSettings& settings = {}, const RagdollIds& ids = {});
  /// Another of the same build, without fitting it again.
  [[nodiscard]] Ragdoll with_ids(const RagdollIds& ids) const;

  /// Puts it in the world, limp and still.
  void add(World& world, const SkeletonPose& pose = {}) const;
  /// Likewise, moving as an animation that was at `before` that many seconds ago.
  void add(World& world, const SkeletonPose& pose, const SkeletonPose& before, float seconds) const;
  /// These two teleport it, and give it those same velocities.
  void set_pose(World& world, const SkeletonPose& pose) const;
  void set_pose(World& world, const SkeletonPose& pose, const SkeletonPose& before, float seconds) const;
  /// Pulls it towards a pose until the next call, which may come every step.
  void drive(World& world, const SkeletonPose& pose, const RagdollDrive& drive = {}) const;
  /// Ends `drive`. It keeps the velocity that it has.
  void go_limp(World& world) const;
  /// Takes out whichever of its bodies are in the world.
  void remove(World& world) const;

  /// Overwrites the rotation of each bone that has a body, and the first part's position, for a skeleton whose space is
  /// at `placement`. Fill `bones` first, from the animation or from `rest_pose`: the others, such as fingers, stay.
  void read_pose(const World& world, const Pose& placement, std::span<Pose> bones) const;
  /// The same from where its bodies are, one for each part, such as between two steps.
  void to_bones(std::span<const Pose> bodies, const Pose& placement, std::span<Pose> bones) const;
  /// Where each part's body is in the world for a pose, with every joint closed.
  [[nodiscard]] std::vector<Pose> to_bodies(const SkeletonPose& pose) const;

  /// Parents come before their children.
  [[nodiscard]] std::span<const RagdollPart> parts() const;
  /// Each bone in its parent's space.
  [[nodiscard]] std::span<const Pose> rest_pose() const;
  /// The part that a bone has or is merged into; absent if it was skipped.
  [[nodiscard]] std::optional<std::uint32_t> part_of(std::uint32_t bone) const;
  [[nodiscard]] BodyId body(std::uint32_t part) const { return BodyId{ids_.first_body.value + part}; }
  /// The first part's exists only while `drive` holds it.
  [[nodiscard]] JointId joint(std::uint32_t part) const { return JointId{ids_.first_joint.value + part}; }

 private:
  struct Model;

  std::shared_ptr<const Model> model_;
  RagdollIds ids_;
};

}  // namespace plinth
