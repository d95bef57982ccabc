// A ragdoll as a component. While it is in the world, each of its parts is an entity with a body, a capsule and a
// joint.
#pragma once

#include <memory>

#include "plinth/ecs/transform.hpp"
#include "plinth/skeleton.hpp"

namespace plinth::ecs {

enum class RagdollMode : std::uint8_t {
  animated,  ///< It has no bodies. It only notes how the animation moves.
  driven,    ///< Its bodies are pulled towards the animation.
  limp,      ///< Its bodies fall freely.
};
constexpr std::array<std::string_view, 3> names_of(RagdollMode /*tag*/) { return {"animated", "driven", "limp"}; }

/// It is read every step, so write to it directly. `skeleton` to `report_contacts` count as it leaves `animated`.
struct RagdollRig {
  RagdollMode mode = RagdollMode::animated;
  std::vector<entt::entity> bones{};
  std::shared_ptr<const Skeleton> skeleton{};
  std::optional<float> height{};
  std::optional<float> mass{};
  std::optional<float> min_bone_length{};
  std::optional<Vec3> forward{};
  float friction = 0.6F;
  std::uint32_t surface = 0;
  std::uint32_t layer = 0;
  bool report_contacts = true;
  float strength = 1;
  std::vector<float> strengths{};
  float root_strength = 1;
  float frequency = 10;
  float damping = 1;
  float joint_friction = 0.005F;

  /// Each bone in its parent's space, as the animation has it. Empty: at rest. Those in `bones` are filled in for you.
  std::vector<Pose> animation{};
  // Written after every step. Both are empty while it is `animated`.
  /// Each bone in its parent's space, as the bodies have it.
  std::vector<Pose> pose{};
  /// The entities of its parts, parents first.
  std::vector<entt::entity> limbs{};

  static constexpr schema::RecordInfo info{
      0, "ragdoll-rig", "A skeleton in this entity's space, which can become a ragdoll. It is read every step."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("mode", &RagdollRig::mode, any,
              "`animated` has no bodies. `driven` pulls them towards the animation, and `limp` lets them fall."),
        field("bones", &RagdollRig::bones, any,
              "For each bone, an entity whose transform gives its animation and takes its pose, or null. Empty: none."),
        field("skeleton", &RagdollRig::skeleton, any,
              "With its lengths in world units. Absent: a person who stands on the origin and faces +Z."),
        field("height", &RagdollRig::height, units::extent, "Of that person. Absent: 1.8 m."),
        field("mass", &RagdollRig::mass, kilograms, "Of the whole. Absent: from 1000 kg/m3."),
        field("min_bone_length", &RagdollRig::min_bone_length, units::extent,
              "Shorter bones share bodies. Absent: 7% of the skeleton's size."),
        field("forward", &RagdollRig::forward, direction,
              "Where it faces, which tells how straight knees and elbows bend. Absent: as its feet point, or +Z."),
        field("friction", &RagdollRig::friction, coefficient, "Of every body."),
        field("surface", &RagdollRig::surface, surface_number, "The game's own number for what they are made of."),
        field("layer", &RagdollRig::layer, layer_index, "The one layer that they are in."),
        field("report_contacts", &RagdollRig::report_contacts, any,
              "List their contacts. A pair is listed if either side asks."),
        field("strength", &RagdollRig::strength, coefficient,
              "Of every joint while driven. At 1 it can lift eight times what hangs from it."),
        field("strengths", &RagdollRig::strengths, coefficient,
              "For each bone, a factor on the `strength` of its joint. Empty: 1 for all."),
        field("root_strength", &RagdollRig::root_strength, coefficient,
              "How hard the first part is held to its animated place while driven. At 0 it can fall over."),
        field("frequency", &RagdollRig::frequency, Range{"Hz", 0.01, 1e3}, "Of the springs that pull it."),
        field("damping", &RagdollRig::damping, coefficient, "Their damping ratio."),
        field(
            "joint_friction", &RagdollRig::joint_friction, coefficient,
            "The friction of a limp joint, as a share of its torque at a strength of 1. It brings a ragdoll to rest."),
    };
  }
};

/// On each of a rig's `limbs`, to tell whose limb a hit or a contact names.
struct RagdollLimb {
  entt::entity rig = entt::null;
  /// An index into the skeleton's bones.
  std::uint32_t bone = 0;
};

}  // namespace plinth::ecs
