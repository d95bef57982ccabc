// Moves the bodies of a separated articulation, such as one with a teleported body, back together.
#include "world/joints/articulations.hpp"

namespace plinth::detail {

/// The two passes of `sweep`, for the locks' errors alone. The outcome moves the bodies, and gives them no velocity.
/// Conflicting joints pull a chain straight, where closing a small error asks for a large move, so the speed of the
/// move is capped.
void Articulations::correct_positions(std::span<const Link> links, SolverBodies& solver, float seconds,
                                      float separation) {
  // The cap is this many m/s, plus this many 1/s times the error.
  constexpr float least_speed = 5;
  constexpr float speed_for_error = 5;
  // Against that cap, a turn counts as the travel of a point at this radius.
  constexpr float metres_in_radian = 0.25F;
  const auto for_each_node = [&](auto visit) {
    for (const Link& link : links) {
      visit(nodes_[link.body]);
      visit(nodes_[link.base]);
    }
  };
  for_each_node([](Node& node) { node.side.velocity = {}; });
  for (const Link& link : links) {
    Twist& body = nodes_[link.body].side.velocity;
    Twist& base = nodes_[link.base].side.velocity;
    for (ConstraintRow& row : rows_of(link)) {
      const float error = dot(row.on_body, body, row.on_base, base) + row.bias - row.relaxed_bias;
      row.change = row.mode == SolveMode::exact ? -row.mass * error : 0;
      body += row.body_response * row.change;
      base += row.base_response * row.change;
    }
  }
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    Twist& body = nodes_[link->body].impulse;
    Twist& base = nodes_[link->base].impulse;
    for (std::size_t i = link->row_count; i-- > 0;) {
      const ConstraintRow& row = rows_[link->first_row + i];
      if (row.mode != SolveMode::exact) continue;
      const float change = row.change - row.mass * dot(row.body_response, body, row.base_response, base);
      body += row.on_body * change;
      base += row.on_base * change;
    }
  }
  const float most = least_speed + speed_for_error * separation;
  float fastest = most;
  for_each_node([&](const Node& node) {
    const Twist velocity = response_of(node, node.impulse);
    fastest = std::max({fastest, largest(absolute(unpadded(velocity.linear))),
                        metres_in_radian * largest(absolute(unpadded(velocity.angular)))});
  });
  for_each_node([&](Node& node) {
    const Twist move = response_of(node, std::exchange(node.impulse, {})) * (seconds * most / fastest);
    if (!solver.is_dynamic(node.index)) return;
    solver.states[node.index].displacement += move;
    JPH::Vec4& rotation = solver.progress[node.index].rotation;
    rotation = to_jolt(normalized(turned(from_jolt(JPH::Quat(rotation)), unpadded(move.angular)))).GetXYZW();
  });
}

}  // namespace plinth::detail
