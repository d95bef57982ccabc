#include "world/joints/targets.hpp"

namespace plinth::detail {
namespace {

Quat negated(Quat q) { return {-q.x, -q.y, -q.z, -q.w}; }

/// Where the target wants the body's frame, in the base's. Its `w` is not negative.
Quat target_in_frame(const AddJoint& record) {
  const Quat wanted = inverse(record.frame) * record.target->rotation * record.frame;
  return wanted.w < 0 ? negated(wanted) : wanted;
}

Spring spring_of(const JointTarget& target, float inertia) {
  const float omega = 2 * pi * target.frequency;
  return {inertia * omega * omega, 2 * inertia * omega * target.damping};
}

}  // namespace

Vec3 turn_from_target(const AddJoint& record, Quat relative, bool swing_is_limited, bool twist_is_limited) {
  // A quaternion and its negative are the two ways round. Between two whose `w` is positive, the way passes on the side
  // of the joint's zero; between two whose twists agree in sign, it keeps clear of half a turn of swing.
  const Quat wanted = target_in_frame(record);
  float agreement = dot(wanted, relative);
  if (swing_is_limited) agreement = twist_is_limited ? 1 : wanted.w * relative.w + wanted.x * relative.x;
  const Quat error = inverse(agreement < 0 ? negated(wanted) : wanted) * relative;
  const float sine = length(vector_part(error));
  return normalized(vector_part(error)) * (2 * fast_atan2(sine, error.w));
}

/// `max_torque` bounds the length of the torque, but each row has a bound of its own. So each is allowed what it is
/// expected to need, and the rest is shared evenly, such that the squares of the bounds add up to that of `max_torque`.
void write_ball_target(const Joint& joint, const std::array<Freedom, 3>& turns, Vec3 error, RowWriter& out) {
  // Of the square of `max_torque`. What is held back lets a row that was expected to need nothing start to pull.
  constexpr double most_expected = 0.995;
  const JointTarget& target = *joint.record->target;
  const double most_impulse = static_cast<double>(target.max_torque) * out.seconds();
  std::array<Spring, 3> springs;
  std::array<double, 3> shares{};
  double expected = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const float inertia = component(joint.target_inertia, i);
    springs[i] = spring_of(target, inertia);
    const float need = std::max(std::fabs(joint.impulses[impulse_index(turns[i].index, RowKind::drive)]),
                                std::fabs(out.lone_impulse(turns[i], springs[i], component(error, i), inertia)));
    shares[i] = (need / most_impulse) * (need / most_impulse);
    expected += shares[i];
  }
  const double scale = expected > most_expected ? most_expected / expected : 1;
  for (std::size_t i = 0; i < 3; ++i) {
    const auto share = static_cast<float>(shares[i] * scale + (1 - expected * scale) / 3);
    out.drive(turns[i], target.max_torque * std::sqrt(share), 0, springs[i], component(error, i));
  }
}

void write_hinge_target(const Joint& joint, const Freedom& turn, const std::optional<Interval>& limits,
                        bool limits_are_hard, RowWriter& out) {
  const JointTarget& target = *joint.record->target;
  const std::size_t axis = turn.index - static_cast<std::size_t>(Axis::turn_x);
  const Quat wanted = target_in_frame(*joint.record);
  const bool is_limited = limits && !spans_a_turn(*limits);
  float angle = hinge_angle(component(vector_part(wanted), axis), wanted.w, limits);
  // It does not lean on a stop, so that it does not load the joint.
  if (is_limited && limits_are_hard) angle = std::clamp(angle, limits->low, limits->high);
  out.drive(turn, target.max_torque, 0, spring_of(target, component(joint.target_inertia, axis)),
            is_limited ? turn.value - angle : wrapped(turn.value - angle));
}

}  // namespace plinth::detail
