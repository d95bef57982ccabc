#pragma once

#include "plinth/commands/joints.hpp"
#include "world/geometry.hpp"

namespace plinth::detail {

/// The world's axes along or about which a body cannot move.
struct AxisLocks {
  /// One bit for each `Axis`, from the lowest bit up; set if that axis is locked.
  std::uint8_t bits = 0;

  explicit operator bool() const { return bits != 0; }
  void add(Axis axis) { bits |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(axis)); }
  [[nodiscard]] bool holds_turning() const { return bits >= 1U << static_cast<unsigned>(Axis::turn_x); }

  /// 1 on each axis that is free, and 0 on the others.
  [[nodiscard]] Vec3 linear_freedom() const { return freedom(Axis::x); }
  [[nodiscard]] Vec3 angular_freedom() const { return freedom(Axis::turn_x); }

  /// The effective inverse inertia in world space, given that the locks absorb any torque that would turn the body
  /// about a locked axis. For each locked axis a, W becomes W - (W a)(W a)' / (a' W a).
  [[nodiscard]] Mat3 restrict_inertia(Mat3 inverse) const {
    const Vec3 free = angular_freedom();
    // A pivot below this fraction of the largest diagonal entry is rounding error, as about an axis of infinite
    // inertia.
    constexpr float rounding = 1e-6F;
    const float least = rounding * largest({inverse.x.x, inverse.y.y, inverse.z.z});
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const Vec3 column = inverse * unit_axis(axis);
      const float pivot = component(column, axis);
      if (component(free, axis) != 0 || pivot <= least) continue;
      const Vec3 share = column / pivot;
      inverse = {inverse.x - share * column.x, inverse.y - share * column.y, inverse.z - share * column.z};
    }
    return {scaled(inverse.x, free) * free.x, scaled(inverse.y, free) * free.y, scaled(inverse.z, free) * free.z};
  }

 private:
  [[nodiscard]] Vec3 freedom(Axis first) const {
    const unsigned own = static_cast<unsigned>(bits) >> static_cast<unsigned>(first);
    return {(own & 1U) != 0 ? 0.0F : 1.0F, (own & 2U) != 0 ? 0.0F : 1.0F, (own & 4U) != 0 ? 0.0F : 1.0F};
  }
};

}  // namespace plinth::detail
