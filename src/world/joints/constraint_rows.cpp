#include "world/joints/constraint_rows.hpp"

#include "world/joints/motors.hpp"
#include "world/joints/row_writer.hpp"
#include "world/joints/swing_twist.hpp"
#include "world/joints/targets.hpp"

namespace plinth::detail {
namespace {

constexpr std::size_t first_turn = 3;

bool is_locked_at_zero(const JointAxis* entry) {
  return entry != nullptr && entry->limits == Interval{} && entry->stiffness == 0;
}

/// The freedoms of one joint at its present pose, and the rows that its type makes of them.
class JointGeometry {
 public:
  JointGeometry(const Joint& joint, const JointSide& body, const JointSide& base, RowWriter& out)
      : joint_(joint),
        record_(*joint.record),
        has_target_(follows_target(record_)),
        body_(body),
        base_(base),
        out_(out),
        body_arm_(rotate(body.rotation, joint.body_frame.position)),
        base_arm_(rotate(base.rotation, joint.base_frame.position)),
        apart_((body.start - base.start) + (body.travel - base.travel) + (body_arm_ - base_arm_)) {
    if ((record_.type == JointType::point && !has_target_) || record_.type == JointType::distance) return;
    const Quat base_frame = base.rotation * joint.base_frame.rotation;
    axes_ = matrix_of(base_frame);
    const Quat q = inverse(base_frame) * (body.rotation * joint.body_frame.rotation);
    relative_ = q.w < 0 ? Quat{-q.x, -q.y, -q.z, -q.w} : q;
  }

  void write() {
    switch (record_.type) {
      case JointType::point:
        lock_point();
        return drive_to_target(false, false);
      case JointType::hinge:
        lock_point();
        return limit_and_drive(lock_all_but_turn(0, record_.limits));
      case JointType::slider:
        out_.lock(slide(1));
        out_.lock(slide(2));
        lock_turns();
        return limit_and_drive(slide(0));
      case JointType::distance:
        return write_distance();
      case JointType::fixed:
        lock_point();
        return lock_turns();
      case JointType::cone_twist:
        lock_point();
        return write_cone();
      case JointType::six_axis:
        return write_six_axes();
    }
  }

 private:
  [[nodiscard]] Freedom along(std::size_t index, Vec3 direction, Vec3 base_arm) const {
    return {index, dot(apart_, direction), twist_of(direction, cross(body_arm_, direction)),
            twist_of(-direction, cross(direction, base_arm))};
  }
  /// The axis turns with the base, so the force on the base acts at the body's anchor and not at its own.
  [[nodiscard]] Freedom slide(std::size_t index) const {
    return along(index, axes_ * unit_axis(index), base_arm_ + apart_);
  }
  [[nodiscard]] Freedom turn(std::size_t axis, Angle angle) const {
    const Vec3 about = axes_ * angle.axis;
    return {first_turn + axis, angle.value, twist_of({}, about), twist_of({}, -about)};
  }

  void lock_point() {
    for (std::size_t i = 0; i < 3; ++i) out_.lock(along(i, unit_axis(i), base_arm_));
  }
  /// For a small turn, the vector part of a quaternion is half of it.
  void lock_turns() {
    for (std::size_t i = 0; i < 3; ++i) out_.lock(turn(i, {2 * component(vector_part(relative_), i), unit_axis(i)}));
  }
  /// Keeps one axis of the two frames in line, and returns the turn about it.
  Freedom lock_all_but_turn(std::size_t free, const std::optional<Interval>& limits) {
    const Vec3 turned_axis = matrix_of(relative_) * unit_axis(free);
    Vec3 error = cross(unit_axis(free), turned_axis);
    // Past a right angle the cross product shrinks again, and at half a turn it is zero. So it is kept at full length.
    if (component(turned_axis, free) < 0) error = normalized(error, unit_axis((free + 1) % 3));
    for (const std::size_t i : {(free + 1) % 3, (free + 2) % 3})
      out_.lock(turn(i, {component(error, i), unit_axis(i)}));
    return turn(free, {hinge_angle(component(vector_part(relative_), free), relative_.w, limits), unit_axis(free)});
  }

  /// A frequency f and a ratio z on the mass m are the stiffness m (2 pi f)^2 and the damping 2 m z (2 pi f).
  [[nodiscard]] Spring limit_spring(const Freedom& freedom) const {
    if (record_.frequency == 0) return {record_.stiffness, record_.damping};
    const float mass = 1 / std::max(out_.response(freedom), least_inertia);
    const float omega = 2 * pi * record_.frequency;
    return {mass * omega * omega, std::min(2 * mass * omega * record_.damping, most_damping)};
  }
  void limit_and_drive(const Freedom& freedom) {
    if (has_target_) {
      drive_to_target(freedom, record_.limits, has_hard_limits(record_));
    } else if (record_.max_motor_force > 0) {
      out_.drive(freedom, record_.max_motor_force, joint_.motor_speed);
    }
    if (has_stops(record_)) out_.limit(freedom, *record_.limits, limit_spring(freedom));
  }

  /// For a joint that turns about one axis only.
  void drive_to_target(const Freedom& freedom, const std::optional<Interval>& limits, bool limits_are_hard) {
    if (has_target_) write_hinge_target(joint_, freedom, limits, limits_are_hard, out_);
  }
  void drive_to_target(bool swing_is_limited, bool twist_is_limited) {
    if (!has_target_) return;
    const auto about = [&](std::size_t axis) { return turn(axis, {0, rotate(relative_, unit_axis(axis))}); };
    const Vec3 error = turn_from_target(record_, relative_, swing_is_limited, twist_is_limited);
    write_ball_target(joint_, {about(0), about(1), about(2)}, error, out_);
  }

  void write_distance() {
    const Interval limits = *record_.limits;
    const Freedom freedom = along(0, normalized(apart_, {0, 1, 0}), base_arm_);
    const Spring spring = limit_spring(freedom);
    if (limits.low > 0 || spring.stiffness > 0) {
      out_.limit(freedom, limits, spring);
    } else if (limits.high > 0) {
      out_.stop(freedom, RowKind::upper, limits.high);
    } else {
      lock_point();
    }
  }

  void write_cone() {
    const SwingTwist parts(relative_);
    if (record_.swing_limit < least_cone) {
      const Freedom twist = lock_all_but_turn(0, record_.limits);
      drive_to_target(twist, record_.limits, true);
      if (record_.limits && !spans_a_turn(*record_.limits)) out_.limit(twist, *record_.limits);
      return;
    }
    drive_to_target(record_.swing_limit < pi, record_.limits && !spans_a_turn(*record_.limits));
    if (record_.limits) limit_turn(turn(0, parts.twist()), *record_.limits, {});
    if (record_.swing_limit < pi) {
      out_.stop(turn(1, parts.beyond_cone(record_.swing_limit, record_.swing_limit)), RowKind::upper, 0);
    }
  }

  void limit_turn(Freedom freedom, Interval limits, Spring spring) {
    const float middle = (limits.low + limits.high) / 2;
    freedom.value = middle + wrapped(freedom.value - middle);
    if (!spans_a_turn(limits)) out_.limit(freedom, limits, spring);
  }

  void drive_axis(const Freedom& freedom, const JointAxis& entry) {
    const bool turning = is_turn(entry.axis);
    if (entry.max_drive_force == 0 || (turning && has_target_)) return;
    float per_unit = 1;
    if (entry.drive_acceleration) {
      const Vec3 axis = normalized(unpadded(turning ? freedom.on_body.angular : freedom.on_body.linear));
      const float response =
          axis_response(body_.inverse_mass, body_.inverse_inertia, body_arm_, axis, turning) +
          axis_response(base_.inverse_mass, base_.inverse_inertia, base_arm_ + apart_, axis, turning);
      per_unit = 1 / std::max(response, least_inertia);
    }
    const float error = freedom.value - entry.drive_position;
    const bool has_stop = entry.limits && entry.stiffness == 0 && !(turning && spans_a_turn(*entry.limits));
    // A drive that pushed on against a limit would build up opposing impulses in the two rows, which are slow to decay.
    const float speed = has_stop && entry.drive_stiffness == 0
                            ? out_.speed_within(freedom, *entry.limits, entry.drive_speed)
                            : entry.drive_speed;
    out_.drive(freedom, entry.max_drive_force, speed,
               {entry.drive_stiffness * per_unit, entry.drive_damping * per_unit},
               turning && (!entry.limits || spans_a_turn(*entry.limits)) ? wrapped(error) : error);
  }

  void write_axis(const Freedom& freedom, const JointAxis& entry) {
    if (!is_locked_at_zero(&entry)) drive_axis(freedom, entry);
    if (!entry.limits) return;
    const Spring spring{entry.stiffness, entry.damping};
    is_turn(entry.axis) ? limit_turn(freedom, *entry.limits, spring) : out_.limit(freedom, *entry.limits, spring);
  }

  void write_six_axes() {
    std::array<const JointAxis*, 6> entries{};
    for (const JointAxis& entry : record_.axes) entries[static_cast<std::size_t>(entry.axis)] = &entry;
    for (std::size_t i = 0; i < first_turn; ++i) {
      if (entries[i] != nullptr) write_axis(slide(i), *entries[i]);
    }
    const std::span turns = std::span(entries).subspan<first_turn>();
    const auto locked = std::ranges::count_if(turns, is_locked_at_zero);
    if (locked == 3) return lock_turns();
    if (locked < 2) return write_swing_and_twist(turns);
    // With two turns locked it is solved as a hinge, which can turn right round. A swing is singular at half a turn.
    const auto free = static_cast<std::size_t>(std::ranges::find_if_not(turns, is_locked_at_zero) - turns.begin());
    const std::optional<Interval> limits = turns[free] != nullptr ? turns[free]->limits : std::nullopt;
    const Freedom freedom = lock_all_but_turn(free, limits);
    drive_to_target(freedom, limits, limits && turns[free]->stiffness == 0);
    if (turns[free] != nullptr) write_axis(freedom, *turns[free]);
  }

  void write_swing_and_twist(std::span<const JointAxis* const, 3> turns) {
    const SwingTwist parts(relative_);
    const auto half_angle = [&](std::size_t axis) {
      const JointAxis* entry = turns[axis];
      return entry != nullptr && entry->limits ? std::max(-entry->limits->low, entry->limits->high) : pi;
    };
    const bool is_cone = record_.round_swing && std::min(half_angle(1), half_angle(2)) >= least_cone;
    const auto is_limited = [&](std::size_t axis) {
      return turns[axis] != nullptr && turns[axis]->limits && !spans_a_turn(*turns[axis]->limits);
    };
    drive_to_target(is_limited(1) || is_limited(2), is_limited(0));
    Spring cone_spring;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (turns[axis] == nullptr) continue;
      JointAxis entry = *turns[axis];
      const Freedom freedom = turn(axis, axis == 0 ? parts.twist() : parts.swing(axis));
      if (entry.drive_stiffness == 0 && !is_locked_at_zero(&entry)) {
        // A speed needs no angle, so it is held about the body's own axis, at any swing.
        drive_axis(turn(axis, {freedom.value, rotate(relative_, unit_axis(axis))}), entry);
        entry.max_drive_force = 0;
      }
      if (axis > 0 && record_.round_swing && entry.limits) {
        entry.limits = is_cone ? std::nullopt : std::optional(Interval{-half_angle(axis), half_angle(axis)});
        if (entry.stiffness > cone_spring.stiffness) cone_spring = {entry.stiffness, entry.damping};
      }
      write_axis(freedom, entry);
    }
    if (is_cone && std::min(half_angle(1), half_angle(2)) < pi) {
      out_.limit(turn(1, parts.beyond_cone(half_angle(1), half_angle(2))), {-4 * pi, 0}, cone_spring);
    }
  }

  /// rad: a narrower cone is a lock.
  static constexpr float least_cone = 1e-3F;
  /// N s/m or N m s/rad: keeps the damper of the heaviest body finite.
  static constexpr float most_damping = 1e30F;

  const Joint& joint_;
  const AddJoint& record_;
  bool has_target_;
  const JointSide& body_;
  const JointSide& base_;
  RowWriter& out_;
  /// In world space: from each centre of mass to its anchor, and from the base's anchor to the body's.
  Vec3 body_arm_, base_arm_, apart_;
  /// The base's frame, and the body's frame in it.
  Mat3 axes_;
  Quat relative_;
};

}  // namespace

std::uint32_t most_rows(const AddJoint& record) {
  constexpr std::array<std::uint32_t, 6> by_type{3, 8, 8, 3, 6, 7};
  const std::uint32_t for_target = record.target ? 3 : 0;
  if (record.type != JointType::six_axis) return by_type[static_cast<std::size_t>(record.type)] + for_target;
  return 3 * static_cast<std::uint32_t>(record.axes.size()) + for_target;
}

std::uint32_t build_rows(Joint& joint, const JointSide& body, const JointSide& base, float seconds,
                         ConstraintRow* rows) {
  RowWriter out(joint, body, base, seconds, rows);
  JointGeometry(joint, body, base, out).write();
  return out.finish();
}

}  // namespace plinth::detail
