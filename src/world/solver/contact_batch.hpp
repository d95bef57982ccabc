#pragma once

#include "world/solver/colouring.hpp"
#include "world/solver/tuning.hpp"

namespace plinth::detail {

/// As many contacts of one colour as a vector has lanes, solved side by side.
///
/// A point's speed along the normal n is n . (v_body - v_base) + w_body . (r x n) - w_base . ((r + offset) x n), where
/// r is its arm. The same row times the bodies' displacements is how its gap has changed, so the substeps need no new
/// collision test. Friction acts once, at the middle of the points: in two directions, and against twisting.
class ContactBatch {
 public:
  /// Unused lanes do nothing.
  void prepare(std::span<const Colouring::Entry> entries, std::span<const Contact> contacts,
               std::span<const Manifold> manifolds, const SolverBodies& bodies, const Colouring& colouring,
               const Tuning& tuning);
  /// Applies the impulses that the last step ended with.
  void warm_start(SolverBodies& bodies) const;
  /// Call before the bodies move. Lets each point close no more than its gap, and pushes overlaps out with a soft
  /// constraint.
  void solve(SolverBodies& bodies, const Tuning& tuning);
  /// Call after the bodies have moved. Removes the speed that pushing out gave them, and begins to slow the points that
  /// will arrive in the next substep. The last substep (`is_last`) leaves those points alone, so that the next step's
  /// contact event has the whole impulse.
  void relax(SolverBodies& bodies, const Tuning& tuning, bool is_last);
  /// A second `relax`, only for batches of three or four points. Stacks are made of such contacts, and an impact that
  /// is left half solved there makes the boxes creep sideways.
  void relax_again(SolverBodies& bodies, const Tuning& tuning, bool is_last);
  void store(std::span<Manifold> manifolds, const Tuning& tuning) const;

 private:
  using Floats = simd::Floats;
  using Vectors = simd::Vectors;

  struct Point {
    /// The cross product of the point's arm and the normal.
    Vectors lever;
    Floats mass, start_gap, gap, impulse;
  };
  struct Velocities {
    Vectors linear, angular;
  };

  [[nodiscard]] static Velocities gather(const SolverBodies& bodies,
                                         const std::array<std::uint32_t, simd::width>& indices,
                                         Twist SolverBodies::State::* field);
  static void scatter(SolverBodies& bodies, const std::array<std::uint32_t, simd::width>& indices,
                      const Velocities& from);
  void prepare_locks(const SolverBodies& bodies);
  /// The speed along `along` that a unit impulse along `push` gives the two centres of mass, with their locks.
  [[nodiscard]] Floats locked_response(const Vectors& along, const Vectors& push) const;
  /// Zeroes the linear velocities along locked axes.
  void apply_locks(Velocities& body, Velocities& base) const {
    body.linear = scaled(body.linear, body_freedom_);
    base.linear = scaled(base.linear, base_freedom_);
  }
  void prepare_friction(const Vectors& friction_impulse);
  template <bool BaseMoves, bool Relaxes>
  void iterate(SolverBodies& bodies, const Tuning& tuning, float slop);
  template <std::size_t Count, bool BaseMoves, bool Relaxes>
  void solve_points(Velocities& body, Velocities& base, const Tuning& tuning, float slop);
  template <bool BaseMoves>
  void update_gaps(const SolverBodies& bodies);
  template <bool BaseMoves>
  void solve_friction(Velocities& body, Velocities& base, Floats load, Floats twist_load);
  void solve_rolling(Velocities& body, Velocities& base, Floats load);

  std::array<std::uint32_t, simd::width> bodies_, bases_;
  std::uint32_t lanes_used_, point_count_;
  bool base_is_dynamic_, base_moves_, resists_rolling_, has_locks_;

  Vectors normal_, offset_;
  Floats body_inverse_mass_;
  simd::Symmetrics body_inverse_inertia_;
  Floats restitution_, push_out_speed_;
  /// The normal impulse of all points: summed over the earlier substeps, and in the present one.
  Floats total_impulse_, load_;

  Vectors middle_, tangent_;
  Floats friction_, twist_mass_, twist_impulse_;
  /// The inverse of the 2 by 2 response along the two tangents.
  Floats mass_uu_, mass_uv_, mass_vv_;
  /// No more than the least eigenvalue of that inverse, so that an impulse made with it overshoots in no direction.
  Floats sliding_mass_;
  Floats surface_u_, surface_v_, impulse_u_, impulse_v_;
  /// m from the middle to each point.
  std::array<Floats, 4> spreads_;
  std::array<Point, 4> points_;
  /// The speed that a unit impulse at one point gives another, by `coupling_index`.
  std::array<Floats, 10> couplings_;
  /// 1 in the lanes that have more than one point.
  Floats has_several_;

  Floats base_inverse_mass_;
  simd::Symmetrics base_inverse_inertia_;
  Floats rolling_arm_;
  Vectors rolling_impulse_;
  /// Set only if `has_locks_`: 1 along each axis that a side is free to move along, else 0.
  Vectors body_freedom_, base_freedom_;
  /// Likewise: 1 in the lanes where either side has locks.
  Floats is_locked_;
  std::array<std::uint32_t, simd::width> contacts_;
};

}  // namespace plinth::detail
