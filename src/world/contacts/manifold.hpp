// What is kept of a contact from step to step, and what the solver is given in each.
#pragma once

#include "world/collision/narrow_phase.hpp"

namespace plinth::detail {

/// Up to four contact points that share a normal, in the bodies' own spaces. The normal is in the body's space if
/// `on_body_face`, and otherwise in the base's. The points are in the other one's space, and lie on its core: its shape
/// without the radius of a sphere or capsule.
struct Manifold {
  /// The normal impulse at each point, in N s for each ordinary substep. The next pass is warm started from these.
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
  /// For each point, the distance in m along the normal at which it would just touch, from the centre of mass of the
  /// body in whose space the normal is.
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

/// Two bodies whose bounds overlap. `body` is dynamic. `base` is the other one: not dynamic, or else the larger of the
/// two.
struct ContactPair {
  Slot body = no_slot, base = no_slot;
  /// The two bodies' geometry keys, mixed. The members below are invalid once either key changes.
  std::uint32_t geometry_key = 0;
  /// The range of the pair's manifolds in its `PairList`.
  std::uint32_t first = 0, count = 0;
  /// The body's centre of mass in the base's space, when the manifolds were found.
  Pose pose{};
  /// m that any point of the body may move from that pose before the manifolds must be found again.
  float slack = 0;
  /// The last separating axis, in the base's space. The next search starts from it.
  Vec3 axis{};
  /// One of the two is a one-way body, and the other is on its way through it. Their contacts are dropped until it is
  /// clear.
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
  /// Rolling resistance, in m: the largest torque against rolling for each newton of normal force.
  float rolling_arm = 0;
  /// The velocity of the base's surface less the body's.
  Vec3 surface_velocity{};
  float restitution = 0;
  std::array<ContactPoint, 4> points{};
  Slot body = no_slot, base = no_slot;
  /// 0 when it has been dropped.
  std::uint32_t count = 0;
  /// m: the gap at the deepest point; negative for an overlap.
  float least_gap = 0;
  /// The part of `least_gap`, in m, that the bodies close before the time of impact at which the points were found.
  float gap_before_impact = 0;
  /// m by which its points may be off the surfaces.
  float point_error = 0;
  bool on_base_face = false;
  bool base_is_dynamic = false;

  /// The arm of the points' weighted mean, where friction acts. A point weighs less the farther it is from touching.
  [[nodiscard]] Vec3 middle_arm() const;
};

/// The part of a contact that islands and colouring need. They run on one thread, so a compact list saves time.
struct ContactLink {
  Slot body = no_slot, base = no_slot;
  /// m: the gap at the deepest point; negative for an overlap.
  float least_gap = 0;
  /// 0 when it has been dropped.
  std::uint8_t count = 0;
  bool base_is_dynamic : 1 = false;
  bool is_bouncy : 1 = false;
  /// The base is a moving kinematic body, or there is a surface velocity. Either keeps the body awake.
  bool is_driven : 1 = false;
  /// See `strain_of`. Strained: the contact is soft for its load at the ordinary substep. Overloaded: it has three or
  /// four points, and would buckle. Crushed: it would buckle, and one body is far heavier than the other.
  bool is_strained : 1 = false;
  bool is_overloaded : 1 = false;
  bool is_crushed : 1 = false;
};

/// m. A point whose gap exceeds the contact's least by this much has a quarter of the weight in `middle_arm`.
inline constexpr float middle_gap_scale = 0.002F;

/// Fills a new manifold and contact from a patch of the narrow phase. The impulses start at zero.
void take_patch(const Patch& patch, const Body& body, const Body& base, Manifold& manifold, Contact& contact);
/// Sets the geometry of `contact` from the bodies' present poses.
void place(const Manifold& manifold, const Body& body, const Body& base, Contact& contact);
/// For warm starting: adds an old manifold's impulses to the nearest points of the new manifold whose normal is most
/// like its own.
void inherit_impulses(const Manifold& old, const Body& body, const Body& base, std::span<Manifold> manifolds,
                      std::span<const Contact> contacts);

}  // namespace plinth::detail
