#pragma once

#include "world/bodies/axis_locks.hpp"
#include "world/bodies/body_record.hpp"

namespace plinth::detail {

/// A body as the step reads it: its motion, and what follows from that and from its record.
struct alignas(64) Body : Motion {
  /// Takes on all that a record says. The motion stays, so after a new shape or centre of mass, call `set_pose`.
  void configure(const BodyRecord& record);
  /// Of its origin.
  void set_pose(const Pose& pose);
  /// To be called after changing `center` or `rotation`.
  void update_bounds();
  /// Sets what is given, within the caps and locks. It does not wake the body.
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
  /// Whether it keeps awake what it touches or holds.
  [[nodiscard]] bool is_active() const {
    return awake != 0 && (is_dynamic() || linear_velocity != Vec3{} || angular_velocity != Vec3{});
  }
  /// In world space.
  [[nodiscard]] Mat3 inverse_inertia_tensor() const {
    const Mat3 free =
        tensor_of(inertia_rotation == Quat{} ? axes : matrix_of(rotation * inertia_rotation), inverse_inertia);
    return locks.holds_turning() ? locks.restrict_inertia(free) : free;
  }
  /// The acceleration where a newton acts, if it also gives the torque `lever`.
  [[nodiscard]] float response(Vec3 lever) const { return inverse_mass + dot(lever, inverse_inertia_tensor() * lever); }

  // What each of its pairs reads comes first.

  BodyTraits traits{};
  BodyType type = BodyType::static_;
  Tree tree = Tree::fixed;
  /// It is enabled, and so in the broad phase.
  bool in_world = false;
  bool can_sleep = true;
  /// While it is awake: all that it may touch in the coming collision pass. Otherwise `bounds`.
  Bounds swept_bounds{};
  /// `rotation` as a matrix.
  Mat3 axes{};
  /// Changes with whatever makes its cached contacts wrong.
  std::uint32_t geometry_key = 0;
  const BuiltShape* shape = nullptr;
  /// m from the centre of mass to its farthest point, and the most that a radian's turn moves its surface outwards.
  float reach = 0, turning_reach = 0;
  /// The centre of mass in its own space.
  Vec3 local_center{};
  float friction = 0, restitution = 0;
  /// m/s that a character's push may give it during the step, which its velocity does not yet show. Otherwise 0.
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
  /// None unless it is dynamic. `inverse_mass` and `inverse_inertia` take no account of them.
  AxisLocks locks{};
  /// The shape about `local_center`, for Jolt's routines.
  JPH::RefConst<JPH::Shape> solid{};
};

}  // namespace plinth::detail
