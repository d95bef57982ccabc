#pragma once

#include <memory>

#include "plinth/rows.hpp"
#include "world/bodies/body.hpp"
#include "world/joints/joint_record.hpp"

namespace plinth::detail {

/// A joint has six freedoms, as in `Axis`. Each has up to three rows in the solver.
enum class RowKind : std::uint8_t { lower, upper, drive };
constexpr std::size_t impulse_index(std::size_t freedom, RowKind kind) {
  return 3 * freedom + static_cast<std::size_t>(kind);
}
/// N s or N m s in a substep of the usual length, by `impulse_index`. A lock counts as a lower limit.
using JointImpulses = std::array<float, 18>;

/// A joint's two sides are its `body`, and its base: what the record calls `connected`.
struct Joint {
  std::shared_ptr<const AddJoint> record;
  JointRow row{};
  JointImpulses impulses{};

  /// The rest is set only while both sides are in the world. The base's slot is `no_slot` for the world itself.
  Slot body = no_slot, base = no_slot;
  /// The joint's frame on each side, from that side's centre of mass.
  Pose body_frame{}, base_frame{};
  /// m/s or rad/s that a hinge's or slider's motor holds in this pass.
  float motor_speed = 0;
  /// kg m2 that its target turns in this pass, about each axis of the frame on its body.
  Vec3 target_inertia{};
  /// The impulse in each freedom over the step so far.
  std::array<float, 6> load{};
  /// The record's hash; 0 until it is asked for.
  std::uint64_t digest = 0;
};

/// What stands for the world as a joint's base.
inline const Body& world_body() {
  static const Body fixed;
  return fixed;
}

/// A hinge's angle from the rotation of its body's frame in its base's. With limits, it is the angle nearest to them,
/// which keeps both stops away from where it wraps.
inline float hinge_angle(float sine_of_half, float cosine_of_half, const std::optional<Interval>& limits) {
  const float middle = limits ? (limits->low + limits->high) / 2 : 0;
  return middle + wrapped(2 * fast_atan2(sine_of_half, cosine_of_half) - middle);
}

}  // namespace plinth::detail
