// A skeleton as a list of bones: what a ragdoll is fitted to.
#pragma once

#include <span>

#include "plinth/schema.hpp"

namespace plinth {

inline constexpr std::size_t max_bones = 4096;

enum class BoneRole : std::uint8_t {
  automatic,  ///< Chosen from its size and place.
  body,       ///< It has a body of its own.
  merged,     ///< It is a part of the body above it.
  skipped,    ///< Neither it nor any bone below it adds to a body.
};
constexpr std::array<std::string_view, 4> names_of(BoneRole /*tag*/) {
  return {"automatic", "body", "merged", "skipped"};
}

/// Only `parent`, `position` and `rotation` are needed. A bone has no scale: work that into the lengths.
struct Bone {
  std::optional<std::uint32_t> parent{};
  Vec3 position{};
  Quat rotation{};
  std::optional<Vec3> tip{};
  std::vector<Vec3> vertices{};
  BoneRole role = BoneRole::automatic;
  std::optional<float> radius{};
  std::optional<float> mass{};
  std::optional<Vec3> hinge_axis{};
  std::optional<Interval> limits{};
  std::optional<float> swing_limit{};

  static constexpr schema::RecordInfo info{0, "bone", "One bone of a skeleton, at rest."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("parent", &Bone::parent, any, "An index into the bones, in any order. Absent: it is a root."),
        field("position", &Bone::position, coordinate, "Of its joint, in its parent's space or the skeleton's."),
        field("rotation", &Bone::rotation, any, "In that same space."),
        field("tip", &Bone::tip, coordinate,
              "Where it ends, in its own space. Without this, children or vertices, it only marks its parent's end."),
        field("vertices", &Bone::vertices, coordinate,
              "Those of the skin that follow it most, in its own space. Its capsule is fitted to them."),
        field("role", &Bone::role, any, "Whether it has a body."),
        field("radius", &Bone::radius, size, "Of its capsule. Absent: fitted."),
        field("mass", &Bone::mass, kilograms, "Of its body. Absent: a share of the whole, by volume."),
        field("hinge_axis", &Bone::hinge_axis, direction,
              "In its own space. Makes its joint a hinge. Absent: knees and elbows are found by their place."),
        field("limits", &Bone::limits, Range{"rad", -3.1416, 3.1416},
              "From rest: the angles of a knee, elbow or hinge, or else of its twist. Absent: by its place."),
        field("swing_limit", &Bone::swing_limit, Range{"rad", 0, 3.1416},
              "Makes its joint a cone, in which it leans this far from rest. Absent: by its place."),
    };
  }
};

struct Skeleton {
  std::vector<Bone> bones{};

  static constexpr schema::RecordInfo info{0, "skeleton", "Bones at rest, with Y up."};
  static constexpr auto fields() {
    return std::tuple{schema::required("bones", &Skeleton::bones, schema::any, "From 1 to 4,096, with no loop.")};
  }
};

/// A skeleton as an animation has it at one moment.
struct SkeletonPose {
  /// The skeleton's space, in the world.
  Pose placement{};
  /// Each bone in its parent's space. Empty: at rest.
  std::span<const Pose> bones{};
};

/// The bones of `human_skeleton`, by index.
namespace human_bone {
enum : std::uint32_t {
  hips,
  spine,
  chest,
  head,
  left_upper_arm,
  left_forearm,
  left_hand,
  right_upper_arm,
  right_forearm,
  right_hand,
  left_thigh,
  left_shin,
  left_foot,
  right_thigh,
  right_shin,
  right_foot,
};
}  // namespace human_bone

/// A figure that stands on the origin and faces +Z, with its arms out along X. No bone is rotated.
[[nodiscard]] Skeleton human_skeleton(float height = 1.8F);

}  // namespace plinth
