// Turns a joint into rows for the solver.
#pragma once

#include "world/joints/joint.hpp"
#include "world/solver/twist.hpp"

namespace plinth::detail {

/// The share of its error that an exact row, and an iterated one, corrects in a substep.
inline constexpr float exact_correction = 0.5F;
inline constexpr float iterated_correction = 0.1F;
/// An iterated row's compliance, as a share of its inverse effective mass. Like a contact, such a row integrates its
/// error twice, through warm starting and through its bias. That is stable if this is over half of
/// `iterated_correction`.
inline constexpr float iterated_compliance = 0.06F;

enum class SolveMode : std::uint8_t {
  /// Solved exactly, with every other exact row of its tree.
  exact,
  /// It takes one Gauss-Seidel step, clamped to its bounds.
  iterated,
  /// Its exact solution is past a bound, so it is set to that bound in the present solve.
  clamped,
};

/// One equation for the impulse P: on_body . v_body + on_base . v_base + bias + compliance P = 0, with P from `low` to
/// `high`.
struct ConstraintRow {
  Twist on_body, on_base;
  /// The change in each side's velocity for a unit impulse, while all the rows that were factored before it hold.
  Twist body_response, base_response;
  /// m/s or rad/s. The relaxing solve, after the bodies have moved, uses `relaxed_bias`, which corrects no error.
  float bias = 0, relaxed_bias = 0;
  /// `spring_compliance` is a spring's, or 0. `compliance` is the one solved with, which is never 0.
  float spring_compliance = 0, compliance = 0;
  /// m or rad, when it was built. A spring's bias is `spring_rate` times that, less `spring_speed`.
  float error = 0, spring_rate = 0, spring_speed = 0;
  float low = -FLT_MAX, high = FLT_MAX;
  /// The inverse of its pivot; 0 if neither body can move along it.
  float mass = 0;
  /// Added to the impulse in the present solve.
  float change = 0;
  /// Its index in the joint's `impulses`.
  std::uint8_t index = 0;
  bool bounded = false;
  /// A lock or a stop, and not a spring or a motor.
  bool rigid = true;

  SolveMode mode = SolveMode::exact;
  /// It is rigid, but is not solved exactly with all the others.
  bool converges_slowly = false;

  /// The share of its error that one substep corrects.
  [[nodiscard]] float share() const { return converges_slowly ? iterated_correction : exact_correction; }
  /// Sets both biases for an error. Returns whether a limit is being pushed back into its range, which gives the bodies
  /// a speed that must be taken away again.
  bool set_bias(float now, float rate) {
    // m/s or rad/s: no error is corrected faster.
    constexpr float fastest = 20;
    // m or rad past a limit that are left alone, since a correction must be followed by a relaxing solve.
    constexpr float slop = 0.002F;
    if (!rigid) {
      bias = relaxed_bias = spring_rate * now - spring_speed;
      return false;
    }
    const float room = !bounded ? -FLT_MAX : (low == 0 ? now : -now);
    // A limit that is not yet reached lets the joint close just that distance within the substep.
    relaxed_bias = room > 0 ? now * rate : 0;
    bias = room < -slop ? std::clamp(now * rate * share(), -fastest, fastest) : relaxed_bias;
    return bounded && room < -slop;
  }
};

/// One side of a joint in the present substep.
struct JointSide {
  /// Its centre of mass as the pass began, and how far that has come. Their sum would lose bits far from the origin.
  Vec3 start, travel;
  Quat rotation;
  float inverse_mass = 0;
  /// That along each of the world's axes, and the inverse inertia. Both are zero for an axis that is locked.
  Vec3 inverse_masses{};
  Mat3 inverse_inertia{{}, {}, {}};
  Twist velocity;
};

/// The most rows that `build_rows` writes.
std::uint32_t most_rows(const AddJoint& record);
/// Sets what each row asks for, and returns how many there are. Those without bounds come
/// first. It zeroes the joint's impulses that have no row.
std::uint32_t build_rows(Joint& joint, const JointSide& body, const JointSide& base, float seconds,
                         ConstraintRow* rows);

}  // namespace plinth::detail
