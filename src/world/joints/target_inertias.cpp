// A target's frequency becomes a stiffness by way of an inertia. That of the joint's own two bodies would leave a
// shoulder too weak for the arm, so it is that of everything on either side of the joint.
#include "world/joints/articulations.hpp"

namespace plinth::detail {
namespace {

Composite composite_of(const Body& body) {
  if (!body.is_dynamic()) return {.is_fixed = true};
  const auto inverted = [](float inverse) { return inverse > 0 ? 1 / inverse : 0; };
  const auto [x, y, z] = body.inverse_inertia;
  return {inverted(body.inverse_mass), body.center,
          tensor_of(matrix_of(body.rotation * body.inertia_rotation), {inverted(x), inverted(y), inverted(z)}),
          body.inverse_inertia == Vec3{} || body.locks.angular_freedom() == Vec3{}};
}

/// By the parallel axis theorem, two masses that lie d apart add their reduced mass times (|d|^2 - d d').
Composite joined(const Composite& a, const Composite& b) {
  const float mass = a.mass + b.mass;
  const float share = mass > 0 ? b.mass / mass : 0;
  const Vec3 apart = b.center - a.center;
  const auto added = [&](std::size_t axis) {
    return (unit_axis(axis) * length_squared(apart) - apart * component(apart, axis)) * (a.mass * share);
  };
  return {mass,
          a.mass > 0 ? a.center + apart * share : b.center,
          {a.inertia.x + b.inertia.x + added(0), a.inertia.y + b.inertia.y + added(1),
           a.inertia.z + b.inertia.z + added(2)},
          a.is_fixed || b.is_fixed};
}

/// What resists turning the two against each other, about an axis through the pivot that they share.
/// If both are free, with the reduced mass m and the levers p and q, their turns have the mass matrix
/// [A + m p.p, -m p.q; -m p.q, B + m q.q]. This is the inverse of its response to opposite torques.
float inertia_between(const Composite& a, const Composite& b, Vec3 pivot, Vec3 axis) {
  const Vec3 p = cross(axis, a.center - pivot);
  const Vec3 q = cross(axis, b.center - pivot);
  // The products below would overflow a float for the heaviest bodies.
  const double own_a = dot(axis, a.inertia * axis);
  const double own_b = dot(axis, b.inertia * axis);
  const double whole_a = own_a + static_cast<double>(a.mass) * length_squared(p);
  const double whole_b = own_b + static_cast<double>(b.mass) * length_squared(q);
  double inertia = 0;
  if (a.is_fixed != b.is_fixed) {
    inertia = a.is_fixed ? whole_b : whole_a;
  } else if (own_a <= 0 || own_b <= 0) {
    inertia = std::max(whole_a, whole_b);
  } else {
    const double m = a.mass + b.mass > 0 ? static_cast<double>(a.mass) * b.mass / (a.mass + b.mass) : 0;
    const double determinant = own_a * own_b + m * (own_a * length_squared(q) + own_b * length_squared(p)) +
                               m * m * length_squared(cross(p, q));
    inertia = determinant / (own_a + own_b + m * length_squared(p - q));
  }
  // kg m2: with the stiffest spring and damper, more would overflow.
  constexpr double most_inertia = 1e24;
  return static_cast<float>(inertia > least_inertia ? std::min(inertia, most_inertia) : least_inertia);
}

}  // namespace

void Articulations::find_target_inertias(const Articulation& articulation) {
  const auto set_inertia = [&](const Link& link, const Composite& a, const Composite& b) {
    Joint& joint = *link.joint;
    if (!follows_target(*joint.record)) return;
    const Pose frame = bodies_[joint.body].mass_pose() * joint.body_frame;
    const Mat3 axes = matrix_of(frame.rotation);
    const auto about = [&](Vec3 axis) { return inertia_between(a, b, frame.position, axis); };
    joint.target_inertia = {about(axes.x), about(axes.y), about(axes.z)};
  };
  for (std::uint32_t node = articulation.first_node; node < articulation.end_node; ++node) {
    branches_[node] = composite_of(nodes_[node].slot != no_slot ? bodies_[nodes_[node].slot] : world_body());
    remainders_[node] = {.is_fixed = articulation.is_anchored};
  }
  const std::span<const Link> loops =
      links_of(articulation).first(articulation.first_in_tree - articulation.first_link);
  const std::span<const Link> tree = links_of(articulation).subspan(loops.size());
  for (const Link& link : loops) set_inertia(link, branches_[link.body], branches_[link.base]);

  const auto child_of = [](const Link& link) { return link.parent == link.body ? link.base : link.body; };
  // Inwards, a child's remainder starts as its parent with the children that came before it.
  for (const Link& link : tree) {
    if (link.parent == no_node) continue;
    remainders_[child_of(link)] = branches_[link.parent];
    branches_[link.parent] = joined(branches_[link.parent], branches_[child_of(link)]);
  }
  // Outwards, it gains the parent's own remainder, which by then holds the children that came after it.
  for (auto link = tree.rbegin(); link != tree.rend(); ++link) {
    if (link->parent == no_node) {
      set_inertia(*link, branches_[link->body], branches_[link->base]);
      continue;
    }
    const std::uint32_t child = child_of(*link);
    remainders_[child] = joined(remainders_[child], remainders_[link->parent]);
    remainders_[link->parent] = joined(remainders_[link->parent], branches_[child]);
    set_inertia(*link, branches_[child], remainders_[child]);
  }
}

}  // namespace plinth::detail
