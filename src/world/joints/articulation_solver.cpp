// The rows J of an articulation need the impulses P with (J W J' + compliance) P = -(J v + bias), where W is the
// bodies' inverse mass. Eliminating one row j, with the response u = W j' and the pivot d = j u + compliance, leaves
// the same problem for the rest with W less u u' / d: the mobility that the bodies have while that row holds. From the
// leaves inwards, only a joint's parent is met again, so its 6 by 6 mobility is all that must be carried along.
#include "world/joints/articulations.hpp"

namespace plinth::detail {
namespace {

/// A rigid row's compliance, as a share of its inverse effective mass. It keeps the pivots of redundant rows above
/// rounding error, and the impulses of conflicting joints finite.
constexpr float rigid_compliance = 1e-4F;
/// m/s or rad/s. With that compliance, no converged impulse changes its bodies' speed by this much. A larger one is
/// diverging, as it can on a lever a thousand times its body's size, so it is not used for warm starting.
constexpr float runaway_speed = 1e6F;
/// T r h^2 over a body's inertia (see `load`). Below it, rows are stable for four substeps without being rebuilt.
constexpr float light_pull = 1.0F / 16;
/// The rounding error of a mobility, as a share of its largest entry: some 30 times a float's epsilon.
constexpr float mobility_rounding = 4e-6F;
/// m2. In the estimate of a row's rounding error, its lever counts as at least 1 cm.
constexpr float least_lever_squared = 1e-4F;
/// A row whose inverse effective mass is under this share of its rounding error cannot move either body.
constexpr float immovable_share = 1.0F / 16;
/// A joint's torque counts this many times towards the tension on its bodies. Its axis turns with them, and that of a
/// narrow cone's limit turns several times as fast.
constexpr float torque_tension_factor = 4;
/// The share of its compliance that a rigid row keeps in a separated articulation. It then has no bias to make up for
/// what the compliance lets slip.
constexpr float separated_compliance_share = 0.05F;

inline Twist times(const std::array<Twist, 6>& mobility, const Twist& impulse) {
  const JPH::Vec4 linear = impulse.linear;
  const JPH::Vec4 angular = impulse.angular;
  return (mobility[0] * linear.SplatX() + mobility[1] * linear.SplatY() + mobility[2] * linear.SplatZ()) +
         (mobility[3] * angular.SplatX() + mobility[4] * angular.SplatY() + mobility[5] * angular.SplatZ());
}

}  // namespace

/// A light link under a heavy pull T at the arm r is a torsion spring of stiffness T r, which a substep h integrates
/// stably only if the link's inertia is at least T r h^2. So the joint solver raises its inertia to that.
bool Articulations::load(Node& node, const SolverBodies& solver, float seconds) const {
  const Body& body = node.slot != no_slot ? bodies_[node.slot] : world_body();
  JointSide& side = node.side;
  side.start = body.center;
  side.travel = unpadded(solver.states[node.index].displacement.linear);
  side.rotation = node.index != 0 ? from_jolt(JPH::Quat(solver.progress[node.index].rotation)) : body.rotation;
  side.velocity = solver.states[node.index].velocity;
  side.inverse_mass = body.inverse_mass;
  const float least = node.tension * seconds;
  const Vec3 moments =
      least * largest(body.inverse_inertia) > 1 ? lowest(body.inverse_inertia, splat(1 / least)) : body.inverse_inertia;
  side.inverse_inertia = tensor_of(
      matrix_of(body.inertia_rotation == Quat{} ? side.rotation : side.rotation * body.inertia_rotation), moments);
  side.inverse_masses = splat(body.inverse_mass);
  if (body.locks) {
    side.inverse_masses = body.locks.linear_freedom() * body.inverse_mass;
    side.inverse_inertia = body.locks.restrict_inertia(side.inverse_inertia);
  }
  node.inverse_masses = padded(side.inverse_masses);
  node.inverse_inertia = {padded(side.inverse_inertia.x), padded(side.inverse_inertia.y),
                          padded(side.inverse_inertia.z)};
  node.built_at = solver.states[node.index].displacement;
  return least * largest(body.inverse_inertia) < light_pull;
}

void Articulations::factor(const Link& link, bool closes_loop) {
  const std::span<ConstraintRow> rows = rows_of(link);
  // The mobilities have rounding errors in proportion to their largest initial entries. A pivot must stay above those.
  const auto rounding_of = [&](std::uint32_t node) {
    const JointSide& side = nodes_[node].side;
    const float turning = side.inverse_inertia.x.x + side.inverse_inertia.y.y + side.inverse_inertia.z.z;
    return twist_of(splat(side.inverse_mass), splat(turning)) * mobility_rounding;
  };
  const Twist body_rounding = rounding_of(link.body);
  const Twist base_rounding = rounding_of(link.base);
  const float least_rounding = least_lever_squared * (body_rounding.angular.GetX() + base_rounding.angular.GetX());
  const auto square = [](const Twist& row) { return Twist{row.linear * row.linear, row.angular * row.angular}; };
  for (ConstraintRow& row : rows) {
    Twist body = times(nodes_[link.body].mobility, row.on_body);
    Twist base = times(nodes_[link.base].mobility, row.on_base);
    const float free_response = dot(row.on_body, body, row.on_base, base);
    float pivot = free_response;
    for (const ConstraintRow& earlier : std::span(rows.data(), &row)) {
      if (earlier.mode != SolveMode::exact) continue;
      const float coupling = dot(row.on_body, earlier.body_response, row.on_base, earlier.base_response);
      const float share = -coupling * earlier.mass;
      body += earlier.body_response * share;
      base += earlier.base_response * share;
      pivot += coupling * share;
    }
    row.body_response = body;
    row.base_response = base;
    const float rounding = least_rounding + dot(square(row.on_body), body_rounding, square(row.on_base), base_rounding);
    const bool moves = free_response > rounding * immovable_share && rounding > FLT_MIN;
    pivot = std::max(pivot, 0.0F);
    row.converges_slowly = row.rigid && (closes_loop || row.mode != SolveMode::exact);
    row.compliance = std::max({row.spring_compliance, rigid_compliance * free_response, rounding,
                               row.converges_slowly ? iterated_compliance * pivot : 0});
    row.mass = moves ? 1 / (pivot + row.compliance) : 0;
    float& impulse = link.joint->impulses[row.index];
    if (!moves || std::fabs(impulse) * std::max(free_response, rounding / rigid_compliance) > runaway_speed)
      impulse = 0;
  }
  if (link.parent == no_node) return;
  Mobility& mobility = nodes_[link.parent].mobility;
  for (const ConstraintRow& row : rows) {
    if (row.mode != SolveMode::exact) continue;
    const Twist& response = link.parent == link.body ? row.body_response : row.base_response;
    const Twist scaled = response * -row.mass;
    mobility[0] += scaled * response.linear.SplatX();
    mobility[1] += scaled * response.linear.SplatY();
    mobility[2] += scaled * response.linear.SplatZ();
    mobility[3] += scaled * response.angular.SplatX();
    mobility[4] += scaled * response.angular.SplatY();
    mobility[5] += scaled * response.angular.SplatZ();
  }
}

void Articulations::factor_all(const Articulation& articulation) {
  for (Node& node : nodes_of(articulation)) {
    const JointSide& side = node.side;
    const auto [x, y, z] = side.inverse_masses;
    node.mobility = {twist_of({x, 0, 0}, {}),
                     twist_of({0, y, 0}, {}),
                     twist_of({0, 0, z}, {}),
                     twist_of({}, side.inverse_inertia.x),
                     twist_of({}, side.inverse_inertia.y),
                     twist_of({}, side.inverse_inertia.z)};
  }
  for (std::size_t i = articulation.first_link; i < articulation.end_link; ++i)
    factor(links_[i], i < articulation.first_in_tree);
}

Twist Articulations::response_of(const Node& node, const Twist& impulse) {
  const auto& [x, y, z] = node.inverse_inertia;
  const JPH::Vec4 torque = impulse.angular;
  return {impulse.linear * node.inverse_masses, x * torque.SplatX() + y * torque.SplatY() + z * torque.SplatZ()};
}

/// Gives a node the impulse that has been gathered on it.
void Articulations::apply(Node& node, SolverBodies& solver) {
  const Twist impulse = std::exchange(node.impulse, {});
  if (solver.is_dynamic(node.index)) solver.add_velocity(node.index, response_of(node, impulse));
  node.side.velocity = solver.states[node.index].velocity;
}

void Articulations::build(Articulation& articulation, const SolverBodies& solver, float seconds) {
  const std::span<Link> links =
      std::span(links_).subspan(articulation.first_link, articulation.end_link - articulation.first_link);
  for (const Link& link : links) {
    const JointImpulses& last = link.joint->impulses;
    const float pull = length({last[0] + last[1], last[3] + last[4], last[6] + last[7]});
    const float bend = torque_tension_factor * length({last[9] + last[10], last[12] + last[13], last[15] + last[16]});
    nodes_[link.body].tension += pull * link.body_arm + bend;
    nodes_[link.base].tension += pull * link.base_arm + bend;
  }
  if (std::exchange(articulation.needs_inertias, false)) find_target_inertias(articulation);
  articulation.rows_are_reusable = true;
  articulation.has_bounded_exact_rows = false;
  articulation.mass = articulation.most_inverse_mass = 0;
  for (Node& node : nodes_of(articulation)) {
    articulation.rows_are_reusable &= load(node, solver, seconds);
    node.tension = 0;
    articulation.most_inverse_mass = std::max(articulation.most_inverse_mass, node.side.inverse_mass);
    if (node.side.inverse_mass > 0) articulation.mass += 1 / node.side.inverse_mass;
  }
  for (Link& link : links) {
    link.row_count =
        build_rows(*link.joint, nodes_[link.body].side, nodes_[link.base].side, seconds, rows_.data() + link.first_row);
    const bool is_in_tree = &link >= links_.data() + articulation.first_in_tree;
    for (ConstraintRow& row : rows_of(link)) {
      // An exact row that reaches a bound costs another factorisation. The limits of a free articulation, such as a
      // ragdoll, do that in every step, so they are iterated.
      const float impulse = link.joint->impulses[row.index];
      const bool within =
          impulse > row.low && impulse < row.high && is_in_tree && (articulation.is_anchored || !row.rigid);
      row.mode = !row.bounded || within ? SolveMode::exact : SolveMode::iterated;
      articulation.has_bounded_exact_rows |= row.bounded && within;
    }
  }
  factor_all(articulation);
}

/// Reused rows damp swinging a little. That does no harm to a ragdoll, but would stop a pendulum, so anchored
/// articulations never reuse them.
bool Articulations::can_reuse_rows(const Articulation& articulation, const SolverBodies& solver) {
  // rad that any of its bodies may have turned since they were built.
  constexpr float most_turn = 0.06F;
  return articulation.rows_are_reusable && !articulation.is_anchored &&
         std::ranges::all_of(nodes_of(articulation), [&](const Node& node) {
           return length_squared(unpadded(solver.states[node.index].displacement.angular - node.built_at.angular)) <
                  squared(most_turn);
         });
}

void Articulations::prepare(std::size_t awake, SolverBodies& solver, float seconds) {
  Articulation& articulation = articulations_[awake_[awake]];
  if (!can_reuse_rows(articulation, solver)) build(articulation, solver, seconds);
  const auto moved_since = [&](const Node& node) {
    return solver.states[node.index].displacement + node.built_at * -1;
  };
  // m/s or rad/s. A free articulation skips the relaxing solve after a slower correction of a limit, because a ragdoll
  // rests on its limits all the time.
  constexpr float slow_correction = 1;
  // m/s2 of its whole mass, as in a hard swing. An error that such a load explains does not count as separation.
  constexpr float most_acceleration = 100;
  const float heaviest_impulse = articulation.mass * most_acceleration * seconds;
  const float rate = 1 / seconds;
  bool corrects_limit = false;
  float separation = 0;
  for (const Link& link : links_of(articulation)) {
    const Twist body_moved = moved_since(nodes_[link.body]);
    const Twist base_moved = moved_since(nodes_[link.base]);
    Twist on_body = nodes_[link.body].impulse;
    Twist on_base = nodes_[link.base].impulse;
    for (ConstraintRow& row : rows_of(link)) {
      const float error = row.error + dot(row.on_body, body_moved, row.on_base, base_moved);
      corrects_limit |=
          row.set_bias(error, rate) && (articulation.is_anchored || std::fabs(row.bias) > slow_correction);
      const float impulse = link.joint->impulses[row.index];
      // A steady impulse P holds a soft row open by compliance P h / share.
      const float stretch = row.compliance * heaviest_impulse * seconds / row.share();
      // An error along a locked axis can never be corrected, and must not change how the other rows are solved.
      if (row.rigid && !row.bounded && std::fabs(error) > stretch && !(articulation.has_axis_locks && row.mass == 0)) {
        separation = std::max(separation, std::fabs(error));
      }
      on_body += row.on_body * impulse;
      on_base += row.on_base * impulse;
    }
    nodes_[link.body].impulse = on_body;
    nodes_[link.base].impulse = on_base;
  }
  articulation.corrects_limit = corrects_limit;
  // Past a mass ratio of 1 / rigid_compliance, position correction moves only the light bodies. Such an error must be
  // closed by the impulse, which grows from substep to substep.
  articulation.separation = articulation.mass * articulation.most_inverse_mass * rigid_compliance < 1 ? separation : 0;
  for (Node& node : nodes_of(articulation)) apply(node, solver);
}

/// Forwards, each row takes the impulse that satisfies it while the rows before it hold. Backwards, each exact row
/// adds the impulse that keeps it satisfied under the impulses of the rows after it.
void Articulations::sweep(std::span<const Link> links, bool relaxed, bool is_separated) {
  const float compliance_share = is_separated ? separated_compliance_share : 1;
  for (const Link& link : links) {
    Twist body = nodes_[link.body].side.velocity;
    Twist base = nodes_[link.base].side.velocity;
    for (ConstraintRow& row : rows_of(link)) {
      const float impulse = link.joint->impulses[row.index];
      const float rest =
          (relaxed ? row.relaxed_bias : row.bias) + row.compliance * impulse * (row.rigid ? compliance_share : 1);
      const float step = -row.mass * (dot(row.on_body, body, row.on_base, base) + rest);
      if (row.mode == SolveMode::exact) row.change = step;
      if (row.mode == SolveMode::iterated) row.change = std::clamp(impulse + step, row.low, row.high) - impulse;
      body += row.body_response * row.change;
      base += row.base_response * row.change;
    }
    nodes_[link.body].side.velocity = body;
    nodes_[link.base].side.velocity = base;
  }
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    Twist body = nodes_[link->body].impulse;
    Twist base = nodes_[link->base].impulse;
    for (std::size_t i = link->row_count; i-- > 0;) {
      ConstraintRow& row = rows_[link->first_row + i];
      if (row.mode == SolveMode::exact) row.change -= row.mass * dot(row.body_response, body, row.base_response, base);
      const float change = row.change;
      link->joint->impulses[row.index] += change;
      body += row.on_body * change;
      base += row.on_base * change;
    }
    nodes_[link->body].impulse = body;
    nodes_[link->base].impulse = base;
  }
}

bool Articulations::clamp_exact_rows(const Articulation& articulation, bool all) {
  const std::span<const Link> tree =
      links_of(articulation).subspan(articulation.first_in_tree - articulation.first_link);
  const auto is_past_bound = [](const ConstraintRow& row, float impulse) {
    return row.mode == SolveMode::exact && (impulse < row.low || impulse > row.high);
  };
  const bool any = std::ranges::any_of(tree, [&](const Link& link) {
    return std::ranges::any_of(
        rows_of(link), [&](const ConstraintRow& row) { return is_past_bound(row, link.joint->impulses[row.index]); });
  });
  for (const Link& link : tree) {
    for (ConstraintRow& row : rows_of(link)) {
      float& impulse = link.joint->impulses[row.index];
      if (!any) {
        // Exactly at its bound, so that the next substep does not solve it as an exact row.
        if (row.mode == SolveMode::clamped)
          impulse = std::fabs(impulse - row.low) < std::fabs(impulse - row.high) ? row.low : row.high;
        if (row.mode == SolveMode::clamped) row.mode = SolveMode::iterated;
        continue;
      }
      const float wanted = std::exchange(impulse, impulse - row.change);
      if (is_past_bound(row, wanted)) {
        row.mode = SolveMode::clamped;
        row.change = std::clamp(wanted, row.low, row.high) - impulse;
      } else if (all && row.bounded && row.mode == SolveMode::exact) {
        row.mode = SolveMode::iterated;
      }
    }
  }
  if (any) factor_all(articulation);
  return any;
}

void Articulations::solve_all(const Articulation& articulation, SolverBodies& solver, bool relaxed) {
  for (Node& node : nodes_of(articulation)) node.side.velocity = solver.states[node.index].velocity;
  const std::span<const Link> links = links_of(articulation);
  const std::size_t loops = articulation.first_in_tree - articulation.first_link;
  for (std::size_t i = 0; i < loops; ++i) {
    sweep(links.subspan(i, 1), relaxed, articulation.is_separated());
    apply(nodes_[links[i].body], solver);
    apply(nodes_[links[i].base], solver);
  }
  sweep(links.subspan(loops), relaxed, articulation.is_separated());
  // After this many tries, every row with bounds is iterated.
  constexpr int most_tries = 3;
  for (int tries = 1; articulation.has_bounded_exact_rows && clamp_exact_rows(articulation, tries >= most_tries);
       ++tries) {
    for (Node& node : nodes_of(articulation)) {
      node.side.velocity = solver.states[node.index].velocity;
      node.impulse = {};
    }
    sweep(links.subspan(loops), relaxed, articulation.is_separated());
  }
  for (Node& node : nodes_of(articulation)) apply(node, solver);
}

void Articulations::solve(std::size_t awake, SolverBodies& solver, float seconds) {
  const Articulation& articulation = articulations_[awake_[awake]];
  solve_all(articulation, solver, articulation.is_separated());
  if (!articulation.is_separated()) return;
  const std::span<const Link> links = links_of(articulation);
  const std::size_t loops = articulation.first_in_tree - articulation.first_link;
  for (std::size_t i = 0; i < loops; ++i)
    correct_positions(links.subspan(i, 1), solver, seconds, articulation.separation);
  correct_positions(links.subspan(loops), solver, seconds, articulation.separation);
}

/// The rows are from before the bodies moved, so a relaxing solve damps swinging a little. It runs only where needed.
void Articulations::relax(std::size_t awake, SolverBodies& solver, bool is_last) {
  const Articulation& articulation = articulations_[awake_[awake]];
  if (is_last || articulation.corrects_limit || articulation.first_in_tree > articulation.first_link)
    solve_all(articulation, solver, true);
  for (const Link& link : links_of(articulation)) {
    Joint& joint = *link.joint;
    for (std::size_t i = 0; i < joint.load.size(); ++i) {
      joint.load[i] += joint.impulses[3 * i] + joint.impulses[3 * i + 1] + joint.impulses[3 * i + 2];
    }
    if (is_last && division_ > 1) {
      for (float& impulse : joint.impulses) impulse *= division_;
    }
  }
}

}  // namespace plinth::detail
