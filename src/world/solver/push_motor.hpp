#pragma once

#include "world/solver/solver_bodies.hpp"

namespace plinth::detail {

/// A character's push on a body, as a velocity motor that drives one point along one direction and never pulls. Its
/// arms are fixed for a collision pass, as a contact's are, so it is warm started in the same way.
struct PushMotor {
  /// `brace` is the body that the character stands on, or `no_slot`. It takes the reaction, and `speed` is relative to
  /// it.
  Slot body = no_slot, brace = no_slot;
  /// From the body's centre of mass.
  Vec3 arm{};
  Vec3 direction{};
  /// The target speed in m/s, and the largest force in N.
  float speed = 0, most_force = 0;
  /// The last force in N, for warm starting.
  float force = 0;

  Twist on_body{}, on_brace{}, body_response{}, brace_response{};
  float mass = 0, limit = 0;

  /// Both do nothing if `body` is not among `bodies`.
  void warm_start(SolverBodies& bodies, float seconds);
  void solve(SolverBodies& bodies, float seconds);

 private:
  void apply(SolverBodies& bodies, float impulse) const;
};

}  // namespace plinth::detail
