#pragma once

#include <span>

#include "world/collision/convex.hpp"

namespace plinth::detail {

/// The outline of a round shape from its bottom to its top, which gives the shape when it is turned about Y.
class Profile {
 public:
  struct Ring {
    float y, radius;
  };
  static constexpr std::size_t most_chords = 32;

  /// `convex` is a sphere, capsule or cylinder, tapered or not. Its two ends share `chords` if they are curved.
  Profile(const Convex& convex, std::size_t chords);

  /// The first and the last have no radius.
  [[nodiscard]] std::span<const Ring> rings() const { return {rings_.data(), count_}; }
  /// What to multiply the radii by, so that joining the rings at `turn_steps` corners gives the shape's own volume.
  [[nodiscard]] float widening() const;

 private:
  void trace_cylinder(Ring bottom, Ring top);
  /// Takes the centres and radii of the two balls.
  void trace_capsule(Ring bottom, Ring top, std::size_t chords);

  std::array<Ring, most_chords + 2> rings_{};
  std::size_t count_ = 0;
  /// m3, exact.
  float volume_ = 0;
};

/// The cosines of the equal steps in which a profile is turned.
inline constexpr std::array turn_cosines{
    1.0F,  0.92387953F,  0.70710678F,  0.38268343F,  0.0F, -0.38268343F, -0.70710678F, -0.92387953F,
    -1.0F, -0.92387953F, -0.70710678F, -0.38268343F, 0.0F, 0.38268343F,  0.70710678F,  0.92387953F};
inline constexpr std::size_t turn_steps = turn_cosines.size();

/// `from`, turned by some steps towards `quarter`, which is at a right angle to it.
constexpr Vec3 turned_by_steps(Vec3 from, Vec3 quarter, std::size_t steps) {
  return from * turn_cosines[steps % turn_steps] + quarter * turn_cosines[(steps + 3 * turn_steps / 4) % turn_steps];
}

/// m3 of a ball that lie within `height` of one pole.
constexpr float cap_volume(float radius, float height) { return pi / 3 * squared(height) * (3 * radius - height); }

}  // namespace plinth::detail
