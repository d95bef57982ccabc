// Brings together an articulation that has been torn apart.
#include "world/joints/articulations.hpp"

namespace plinth::detail {

/// The two passes of `sweep`, for the locks' errors alone. The outcome moves the bodies, and gives them no velocity.
/// Joints that cannot all hold pull each other straight, where a small gain asks for a large move, so it is cut to a
/// modest speed.
void Articulations::haul(std::span<const Link> links, SolverBodies& moved, float seconds, float tear) {
  // m/s, and 1/s of the error; a radian counts as this many metres.
  constexpr float least_speed = 5;
  constexpr float speed_for_error = 5;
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
      row.change = row.treatment == Treatment::held ? -row.mass * error : 0;
      body += row.body_response * row.change;
      base += row.base_response * row.change;
    }
  }
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    Twist& body = nodes_[link->body].impulse;
    Twist& base = nodes_[link->base].impulse;
    for (std::size_t i = link->row_count; i-- > 0;) {
      const ConstraintRow& row = rows_[link->first_row + i];
      if (row.treatment != Treatment::held) continue;
      const float change = row.change - row.mass * dot(row.body_response, body, row.base_response, base);
      body += row.on_body * change;
      base += row.on_base * change;
    }
  }
  const float most = least_speed + speed_for_error * tear;
  float fastest = most;
  for_each_node([&](const Node& node) {
    const Twist velocity = response_of(node, node.impulse);
    fastest = std::max({fastest, largest(absolute(unpadded(velocity.linear))),
                        metres_in_radian * largest(absolute(unpadded(velocity.angular)))});
  });
  for_each_node([&](Node& node) {
    const Twist move = response_of(node, std::exchange(node.impulse, {})) * (seconds * most / fastest);
    if (!moved.is_dynamic(node.index)) return;
    moved.states[node.index].displacement += move;
    JPH::Vec4& rotation = moved.progress[node.index].rotation;
    rotation = to_jolt(normalized(turned(from_jolt(JPH::Quat(rotation)), unpadded(move.angular)))).GetXYZW();
  });
}

}  // namespace plinth::detail
