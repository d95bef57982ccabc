#pragma once

#include "world/solver/solver_bodies.hpp"

namespace plinth::detail {

/// Drives one point of a body along one direction, and never pulls. It keeps its arms through a collision pass, as a
/// contact does, and so is warm started as one.
struct PushMotor {
  /// `brace` takes the reaction, and `speed` is relative to it. It may be `no_slot`.
  Slot body = no_slot, brace = no_slot;
  /// From the body's centre of mass.
  Vec3 arm{};
  Vec3 direction{};
  /// m/s, and the most N.
  float speed = 0, most_force = 0;
  /// N that it used last, from which the solver starts.
  float force = 0;

  Twist on_body{}, on_brace{}, body_response{}, brace_response{};
  float mass = 0, limit = 0;

  /// Neither does anything unless `bodies` has its body.
  void warm_start(SolverBodies& bodies, float seconds);
  void solve(SolverBodies& bodies, float seconds);

 private:
  void apply(SolverBodies& bodies, float impulse) const;
};

}  // namespace plinth::detail
