#pragma once

#include "world/joints/constraint_rows.hpp"

namespace plinth::detail {

/// One of a joint's freedoms: its value in m or rad, and the row whose product with the velocities is its rate.
struct Freedom {
  std::size_t index;
  float value;
  Twist on_body, on_base;
};

/// The force k C + c v against an error C that changes at the speed v.
struct Spring {
  float stiffness = 0, damping = 0;
};

/// Writes the rows of locks, limits, springs and motors for one joint in one substep.
class RowWriter {
 public:
  RowWriter(Joint& joint, const JointSide& body, const JointSide& base, float seconds, ConstraintRow* rows)
      : joint_(joint), body_(body), base_(base), seconds_(seconds), rows_(rows) {}

  void lock(const Freedom& freedom, float at = 0) { add(freedom, RowKind::lower, false).error = freedom.value - at; }

  void stop(const Freedom& freedom, RowKind side, float at) {
    // m or rad. A limit gets no row while it is this far away, both now and after two substeps at the present speed.
    constexpr float limit_margin = 0.05F;
    const float sign = side == RowKind::lower ? 1 : -1;
    const float error = freedom.value - at;
    const float room = sign * error;
    if (room > limit_margin && joint_.impulses[impulse_index(freedom.index, side)] == 0 &&
        room + 2 * seconds_ * sign * dot(freedom.on_body, body_.velocity, freedom.on_base, base_.velocity) >
            limit_margin) {
      return;
    }
    one_sided(freedom, side).error = error;
  }

  void limit(const Freedom& freedom, Interval limits, Spring spring = {}) {
    if (spring.stiffness > 0) {
      const float error = freedom.value - std::clamp(freedom.value, limits.low, limits.high);
      if (limits.low == limits.high) {
        soften(add(freedom, RowKind::lower, false), spring, error, 0);
      } else if (error != 0) {
        soften(one_sided(freedom, error < 0 ? RowKind::lower : RowKind::upper), spring, error, 0);
      }
    } else if (limits.low == limits.high) {
      lock(freedom, limits.low);
    } else {
      stop(freedom, RowKind::lower, limits.low);
      stop(freedom, RowKind::upper, limits.high);
    }
  }

  /// With no spring it holds `speed` rigidly.
  void drive(const Freedom& freedom, float most_force, float speed, Spring spring = {}, float error = 0) {
    ConstraintRow& row = add(freedom, RowKind::drive, true);
    row.high = most_force * seconds_;
    row.low = -row.high;
    row.rigid = false;
    row.spring_speed = speed;
    if (spring.stiffness > 0 || spring.damping > 0) soften(row, spring, error, speed);
  }

  /// As much of `speed` as does not pass a limit within the substep.
  [[nodiscard]] float speed_within(const Freedom& freedom, Interval limits, float speed) const {
    const float at = std::clamp(freedom.value, limits.low, limits.high);
    return std::clamp(speed, (limits.low - at) / seconds_, (limits.high - at) / seconds_);
  }

  /// The acceleration of a freedom under a unit force, were the bodies free.
  [[nodiscard]] float response(const Freedom& freedom) const {
    const auto of = [](const JointSide& side, const Twist& row) {
      return twist_of(scaled(unpadded(row.linear), side.inverse_masses), side.inverse_inertia * unpadded(row.angular));
    };
    return dot(freedom.on_body, of(body_, freedom.on_body), freedom.on_base, of(base_, freedom.on_base));
  }

  /// The impulse with which a spring would answer an error in this substep, were `inertia` all that it moved.
  [[nodiscard]] float lone_impulse(const Freedom& freedom, Spring spring, float error, float inertia) const {
    const float speed = dot(freedom.on_body, body_.velocity, freedom.on_base, base_.velocity);
    const float resistance = spring.damping + seconds_ * spring.stiffness;
    if (resistance == 0) return -inertia * speed;
    return -(spring.stiffness * error / resistance + speed) / (1 / inertia + 1 / (seconds_ * resistance));
  }
  [[nodiscard]] float seconds() const { return seconds_; }

  std::uint32_t finish() {
    JointImpulses kept{};
    for (const ConstraintRow& row : std::span(rows_, count_)) {
      kept[row.index] = std::clamp(joint_.impulses[row.index], row.low, row.high);
    }
    joint_.impulses = kept;
    return count_;
  }

 private:
  /// Implicitly, P / h = -k (C + h v) - c (v - speed). Dividing by c + h k gives the form of a row.
  void soften(ConstraintRow& row, Spring spring, float error, float speed) const {
    // N s/m: a weaker spring does nothing, and its compliance would overflow.
    constexpr float weakest = 1e-15F;
    const float resistance = std::max(spring.damping + seconds_ * spring.stiffness, weakest);
    row.spring_compliance = 1 / (seconds_ * resistance);
    row.rigid = false;
    row.error = error;
    row.spring_rate = spring.stiffness / resistance;
    row.spring_speed = spring.damping / resistance * speed;
  }

  ConstraintRow& one_sided(const Freedom& freedom, RowKind side) {
    ConstraintRow& row = add(freedom, side, true);
    (side == RowKind::lower ? row.low : row.high) = 0;
    return row;
  }

  ConstraintRow& add(const Freedom& freedom, RowKind kind, bool bounded) {
    std::uint32_t at = count_++;
    if (!bounded) {
      for (; at > unbounded_; --at) rows_[at] = rows_[at - 1];
      ++unbounded_;
    }
    ConstraintRow& row = rows_[at];
    row.on_body = freedom.on_body;
    row.on_base = freedom.on_base;
    row.spring_compliance = row.error = row.spring_rate = 0;
    row.rigid = true;
    row.low = -FLT_MAX;
    row.high = FLT_MAX;
    row.index = static_cast<std::uint8_t>(impulse_index(freedom.index, kind));
    row.bounded = bounded;
    return row;
  }

  Joint& joint_;
  const JointSide& body_;
  const JointSide& base_;
  float seconds_;
  ConstraintRow* rows_;
  std::uint32_t count_ = 0, unbounded_ = 0;
};

}  // namespace plinth::detail
