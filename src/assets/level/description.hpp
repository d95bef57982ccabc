// A file's physics in one form, whichever extension and revision it was written in.
#pragma once

#include <memory>

#include "assets/scene.hpp"

namespace plinth::assets {

/// A plane that faces +Y. An absent size is infinite.
struct PlaneDescription {
  std::optional<float> size_x{}, size_z{};
  bool double_sided = false;
};

struct MeshReference {
  /// A mesh, or a node's mesh with those of its descendants.
  enum class Of : std::uint8_t { mesh, tree } of = Of::mesh;
  std::uint32_t index = 0;
  bool hull = false;

  friend auto operator<=>(const MeshReference&, const MeshReference&) = default;
};

/// A shape that the file may hold, but that cannot be made. Only a node that uses it is warned.
struct UnusableShape {
  /// The shape's `type` as written. Absent: the type is known, but its mesh is missing.
  std::optional<std::string_view> unknown_type{};
};

/// A sphere is a capsule of no height. Sizes may be 0.
using ShapeDescription =
    std::variant<Box, TaperedCapsule, TaperedCylinder, PlaneDescription, MeshReference, UnusableShape>;

struct CollisionFilter {
  std::vector<std::string> systems{};
  /// The systems that it alone collides with if `only`, else those that it does not.
  std::vector<std::string> listed{};
  bool only = false;
};

/// The number of a collider's physics material.
struct MaterialSurface {
  std::uint32_t number = 0;
  /// Exporters make unnamed ones by themselves, so only a named one comes before a mesh's own materials.
  bool named = false;
};

/// A collider or a trigger.
struct ColliderDescription {
  /// Absent for a group.
  std::optional<ShapeDescription> form{};
  std::optional<Material> material{};
  MaterialSurface surface{};
  /// An index into `Description::filters`.
  std::optional<std::uint32_t> filter{};
  /// The nodes in a group. Absent: its descendants.
  std::optional<std::vector<std::uint32_t>> members{};
  /// Where the shape is repeated, in the node's space. Empty is once, in place.
  std::vector<Affine> instances{};
};

struct Motion {
  BodyType type = BodyType::dynamic;
  /// Absent: from the shape.
  std::optional<float> mass{};
  bool infinite_mass = false;
  std::optional<Vec3> center_of_mass{};
  std::optional<Vec3> inertia{};
  /// What a 0 in `inertia` means. Otherwise that moment comes from the shape.
  bool zero_inertia_is_infinite = true;
  Quat inertia_rotation{};
  Vec3 linear_velocity{}, angular_velocity{};
  bool velocity_in_node_space = true;
  float gravity_scale = 1;
};

/// Bounds one axis, or the distance or angle over several together.
struct Limit {
  bool angular = false;
  std::vector<std::uint32_t> axes{};
  std::optional<float> min{}, max{};
  /// Absent: hard.
  std::optional<float> stiffness{};
  float damping = 0;
};

struct JointRules {
  std::vector<Limit> limits{};
  /// Only `axis` and the drive's fields count.
  std::vector<JointAxis> drives{};
  /// Warnings for each node that uses these rules.
  std::vector<std::string> notes{};
};

/// Limits and drives measure the second side against the first.
struct JointDescription {
  struct Side {
    /// The node whose transform is the joint's frame.
    std::uint32_t frame = 0;
    /// A node of the body that holds the frame. Absent: the world.
    std::optional<std::uint32_t> holder{};
  };
  std::array<Side, 2> sides{};
  std::shared_ptr<const JointRules> rules{};
  bool collide = false;
};

/// In the file's lengths, and N, N/m, N s/m and rad.
struct WheelDescription {
  float radius = 0, width = 0, travel = 0;
  float stiffness = 0, damping = 0;
  float max_steer = 0;
  float drive_force = 0, brake_force = 0;
  float friction = 0;
};

struct NodePhysics {
  std::optional<Motion> motion{};
  std::optional<ColliderDescription> collider{}, trigger{};
  std::optional<JointDescription> joint{};

  [[nodiscard]] bool any() const { return motion || collider || trigger || joint; }
};

struct Description {
  /// Only the nodes that have some.
  std::map<std::uint32_t, NodePhysics> nodes{};
  std::vector<CollisionFilter> filters{};
  /// For colliders that name none.
  Material material{};
  /// By node.
  std::map<std::uint32_t, WheelDescription> wheels{};
  /// The nodes that have `OMI_vehicle_body`.
  std::vector<std::uint32_t> vehicles{};
};

/// Makes every mesh a static collider, with the default material and no filter.
void make_meshes_static(Description& description, const Scene& scene);

[[nodiscard]] Level build_level(Reading& reading, Scene& scene, const Description& description,
                                const ImportOptions& options);

}  // namespace plinth::assets
