#include "world/solver/push_motor.hpp"

namespace plinth::detail {

void PushMotor::apply(SolverBodies& bodies, float impulse) const {
  bodies.states[bodies.index_of(body)].velocity += body_response * impulse;
  bodies.states[bodies.index_of(brace)].velocity += brace_response * impulse;
}

void PushMotor::warm_start(SolverBodies& bodies, float seconds) {
  // m/s2: squeezed harder than this against a wall, a pebble would shoot out.
  constexpr float most_acceleration = 500;
  const std::uint32_t own = bodies.index_of(body);
  if (own == 0) return;
  const std::uint32_t other = bodies.index_of(brace);
  const Vec3 lever = cross(arm, direction);
  const Vec3 brace_lever =
      cross(direction, bodies.start_poses[own].position + arm - bodies.start_poses[other].position);
  on_body = twist_of(direction, lever);
  on_brace = twist_of(-direction, brace_lever);
  body_response = bodies.response(own, direction, lever);
  brace_response = bodies.response(other, -direction, brace_lever);
  const float own_response = dot(on_body, body_response, {}, {});
  const bool moves = own_response > FLT_MIN;
  mass = moves ? 1 / dot(on_body, body_response, on_brace, brace_response) : 0;
  limit = moves ? std::min(most_force, most_acceleration / own_response) : 0;
  force = std::min(force, limit);
  apply(bodies, force * seconds);
}

void PushMotor::solve(SolverBodies& bodies, float seconds) {
  if (bodies.index_of(body) == 0) return;
  const float now = dot(on_body, bodies.states[bodies.index_of(body)].velocity, on_brace,
                        bodies.states[bodies.index_of(brace)].velocity);
  const float wanted = std::clamp(force + mass * (speed - now) / seconds, 0.0F, limit);
  apply(bodies, (wanted - force) * seconds);
  force = wanted + 0.0F;
}

}  // namespace plinth::detail
