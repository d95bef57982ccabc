// What is kept of a contact from step to step, and what the solver is given in each.
#pragma once

#include "world/collision/narrow_phase.hpp"

namespace plinth::detail {

/// Up to four points along one normal, in the bodies' own spaces. One body holds the normal: the one whose face it is.
/// The other holds the points, on its core.
struct Manifold {
  /// N s in a substep of the usual length, as the solver left them. The next step starts from these.
  std::array<float, 4> impulses{};
  /// In world space. Each is followed by one float, so that the solver can load the four at once.
  Vec3 friction_impulse{};
  float twist_impulse = 0;
  Vec3 rolling_impulse{};
  /// N s along the normal over the whole of the last collision pass.
  float total_impulse = 0;

  Vec3 normal{};
  /// m from the points to the surface.
  float radius = 0;
  std::array<Vec3, 4> points{};
  /// m along the normal: from the centre of mass of its holder to where each point would just touch.
  std::array<float, 4> levels{};
  std::uint32_t body_part = 0, base_part = 0;
  std::uint8_t count = 0;
  bool on_base_face = false, on_body_face = false;

  static constexpr auto members() {
    using M = Manifold;
    return std::tuple{&M::impulses, &M::friction_impulse, &M::twist_impulse, &M::rolling_impulse, &M::normal,
                      &M::radius,   &M::points,           &M::levels,        &M::body_part,       &M::base_part,
                      &M::count,    &M::on_base_face,     &M::on_body_face};
  }
};

/// Two bodies whose bounds overlap. `body` is dynamic, and is the smaller if both are.
struct ContactPair {
  Slot body = no_slot, base = no_slot;
  /// The two bodies' geometry keys, mixed. Nothing below holds once that differs.
  std::uint32_t geometry_key = 0;
  /// Its manifolds, in the list that goes with it.
  std::uint32_t first = 0, count = 0;
  /// The body's centre of mass in the base's space, when the manifolds were found.
  Pose pose{};
  /// m that any point of the body may move from there before they are found again.
  float slack = 0;
  /// Where the last search for the nearest points ended.
  Vec3 axis{};
  /// One is a one-way body, which the other met from a side that stops nothing and is not yet clear of.
  bool passing = false;

  static constexpr auto members() {
    using P = ContactPair;
    return std::tuple{&P::body, &P::base, &P::geometry_key, &P::count, &P::pose, &P::slack, &P::axis, &P::passing};
  }
  [[nodiscard]] std::uint64_t key() const { return std::uint64_t{body} << 32U | base; }
};

/// A manifold in world space, for one collision pass. Each vector is followed by one float, as in `Manifold`.
struct Contact {
  /// From the base towards the body.
  Vec3 normal{};
  float friction = 0;
  /// Added to a point's arm, it gives the arm from the base's centre of mass.
  Vec3 offset{};
  /// m: the torque against rolling for each newton along the normal.
  float rolling_arm = 0;
  /// The velocity of the base's surface less the body's.
  Vec3 surface_velocity{};
  float restitution = 0;
  std::array<ContactPoint, 4> points{};
  Slot body = no_slot, base = no_slot;
  /// 0 when it has been dropped.
  std::uint32_t count = 0;
  /// m: of its deepest point.
  float least_gap = 0;
  /// m of that which the bodies close before the moment at which the points were found.
  float lead = 0;
  /// m by which its points may be off the surfaces.
  float blur = 0;
  bool on_base_face = false;
  bool base_is_dynamic = false;

  /// The arm of its middle. Points count for less the farther they are from touching.
  [[nodiscard]] Vec3 middle_arm() const;
};

/// What the passes that run on one thread need of a contact, in an eighth of its size.
struct ContactLink {
  Slot body = no_slot, base = no_slot;
  /// m: of its deepest point.
  float least_gap = 0;
  /// 0 when it has been dropped.
  std::uint8_t count = 0;
  bool base_is_dynamic : 1 = false;
  bool is_bouncy : 1 = false;
  /// Its base or one of its surfaces is moved from outside, which keeps its body awake.
  bool is_driven : 1 = false;
  /// At the usual substep it is soft for its load; it is a face, and would buckle; it would buckle under a far heavier
  /// body.
  bool is_strained : 1 = false;
  bool is_overloaded : 1 = false;
  bool is_crushed : 1 = false;
};

/// m of extra gap at which a point counts half towards the middle of a contact.
inline constexpr float middle_gap_scale = 0.002F;

/// Sets both from the narrow phase's patch. The impulses start at zero.
void take_patch(const Patch& patch, const Body& body, const Body& base, Manifold& manifold, Contact& contact);
/// Sets the geometry of `contact` from the bodies' present poses.
void place(const Manifold& manifold, const Body& body, const Body& base, Contact& contact);
/// Passes an old manifold's impulses to the nearest points of the new one that is most like it.
void inherit_impulses(const Manifold& old, const Body& body, const Body& base, std::span<Manifold> manifolds,
                      std::span<const Contact> contacts);

}  // namespace plinth::detail
