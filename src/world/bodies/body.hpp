#pragma once

#include "world/bodies/axis_locks.hpp"
#include "world/bodies/body_record.hpp"

namespace plinth::detail {

/// A body as the step reads it: its motion, and values cached from its motion and its record.
struct alignas(64) Body : Motion {
  /// Copies a record's settings and derives the mass properties. The motion is left alone, so call `set_pose` after a
  /// change of shape or centre of mass.
  void configure(const BodyRecord& record);
  /// `pose` is that of the body's origin, not of its centre of mass.
  void set_pose(const Pose& pose);
  /// To be called after changing `center` or `rotation`.
  void update_bounds();
  /// Sets the velocities that are given, limited by the speed caps and axis locks. Does not wake the body.
  void set_velocity(std::optional<Vec3> linear, std::optional<Vec3> angular);

  [[nodiscard]] Pose pose() const {
    if (local_center == Vec3{}) return {center, rotation};
    return {center - from_jolt(to_jolt(rotation) * to_jolt(local_center)), rotation};
  }
  [[nodiscard]] Pose mass_pose() const { return {center, rotation}; }
  [[nodiscard]] Vec3 velocity_at(Vec3 point) const { return linear_velocity + cross(angular_velocity, point - center); }
  [[nodiscard]] bool is_dynamic() const { return type == BodyType::dynamic; }
  [[nodiscard]] bool is_static() const { return type == BodyType::static_; }
  [[nodiscard]] bool is_sensor() const { return tree == Tree::sensors; }
  /// Whether the body is awake and either dynamic or moving. Such a body keeps awake all that it touches or is joined
  /// to.
  [[nodiscard]] bool is_active() const {
    return awake != 0 && (is_dynamic() || linear_velocity != Vec3{} || angular_velocity != Vec3{});
  }
  /// In world space.
  [[nodiscard]] Mat3 inverse_inertia_tensor() const {
    const Mat3 free =
        tensor_of(inertia_rotation == Quat{} ? axes : matrix_of(rotation * inertia_rotation), inverse_inertia);
    return locks.holds_turning() ? locks.restrict_inertia(free) : free;
  }
  /// The inverse effective mass in 1/kg, for a unit force whose torque about the centre of mass is `lever`.
  [[nodiscard]] float response(Vec3 lever) const { return inverse_mass + dot(lever, inverse_inertia_tensor() * lever); }

  // The members that are read for every contact pair come first, to share cache lines.

  BodyTraits traits{};
  BodyType type = BodyType::static_;
  Tree tree = Tree::fixed;
  /// The body is enabled, and so is in the broad phase.
  bool in_world = false;
  bool can_sleep = true;
  /// For an awake body, a box around all that it may touch in the coming collision pass. Otherwise equal to `bounds`.
  Bounds swept_bounds{};
  /// `rotation` as a matrix.
  Mat3 axes{};
  /// A digest of the body's id, shape, filter and centre of mass. Cached contacts are dropped when it changes.
  std::uint32_t geometry_key = 0;
  const BuiltShape* shape = nullptr;
  /// `reach` is the distance in m from the centre of mass to the body's farthest point. `turning_reach` is the most, in
  /// m, that a turn of one radian moves its surface outwards: 0 for a sphere.
  float reach = 0, turning_reach = 0;
  /// The centre of mass in its own space.
  Vec3 local_center{};
  float friction = 0, restitution = 0;
  /// m/s that a character's push may add during this step, or 0. The velocity does not include it yet, so contact
  /// margins allow for it.
  float push_speed = 0;
  /// 0 unless it is dynamic.
  float inverse_mass = 0;
  Bounds bounds{};

  Filter filter{};
  /// About the axes of `inertia_rotation`.
  Vec3 inverse_inertia{};
  Quat inertia_rotation{};
  float linear_damping = 0, angular_damping = 0, gravity_scale = 0;
  bool continuous = false, fixed_position = false, fixed_rotation = false;
  /// Empty unless the body is dynamic. `inverse_mass` and `inverse_inertia` take no account of the locks.
  AxisLocks locks{};
  /// The shape about `local_center`, for Jolt's routines.
  JPH::RefConst<JPH::Shape> solid{};
};

}  // namespace plinth::detail
