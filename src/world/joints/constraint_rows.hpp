// Turns a joint into rows for the solver, afresh in each substep.
#pragma once

#include "world/joints/joint.hpp"
#include "world/solver/twist.hpp"

namespace plinth::detail {

/// One equation for the impulse P: on_body . v_body + on_base . v_base + bias + compliance P = 0, with P from `low` to
/// `high`.
struct ConstraintRow {
  Twist on_body, on_base;
  /// The change in each side's velocity for a unit impulse, while all the rows that were factored before it hold.
  Twist body_response, base_response;
  /// The second takes the place of the first once the bodies have moved, and corrects no error.
  float bias = 0, relaxed_bias = 0;
  float compliance = 0;
  float low = -FLT_MAX, high = FLT_MAX;
  float mass = 0;
  /// Added to the impulse in the present solve.
  float change = 0;
  /// Into the joint's impulses.
  std::uint8_t index = 0;
  bool bounded = false;
};

/// One side of a joint in the present substep.
struct JointSide {
  /// Its centre of mass as the pass began, and how far that has come. Their sum would lose bits far from the origin.
  Vec3 start, travel;
  Quat rotation;
  float inverse_mass = 0;
  Mat3 inverse_inertia{{}, {}, {}};
  Twist velocity;
};

struct BuiltRows {
  /// The rows without bounds come first.
  std::uint32_t count = 0;
  /// A limit is being pushed back into its range, which gives the bodies a speed that must be taken away again.
  bool corrects_limit = false;
};

/// The most rows that `build_rows` writes.
std::uint32_t most_rows(const AddJoint& record);
/// Sets all of each row but its responses and mass. It zeroes the joint's impulses that have no row.
BuiltRows build_rows(Joint& joint, const JointSide& body, const JointSide& base, float seconds, ConstraintRow* rows);

}  // namespace plinth::detail
