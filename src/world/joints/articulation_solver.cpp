// The rows J of an articulation need the impulses P with (J W J' + compliance) P = -(J v + bias), where W is the
// bodies' inverse mass. Eliminating one row j, with the response u = W j' and the pivot d = j u + compliance, leaves
// the same problem for the rest with W less u u' / d: the mobility that the bodies have while that row holds. From the
// leaves inwards, only a joint's parent is met again, so its 6 by 6 mobility is all that must be carried along.
#include "world/joints/articulations.hpp"

namespace plinth::detail {
namespace {

/// A rigid row gives way by this share of what its impulse would do to its bodies. That keeps the pivots of redundant
/// rows above rounding, and the impulses of joints that cannot all hold finite.
constexpr float softness = 1e-4F;
/// m/s or rad/s. That softness keeps any impulse that settles from giving its bodies more. One that would is diverging,
/// as on an arm a thousand times its body's size, and is not carried into the next substep.
constexpr float runaway_speed = 1e6F;
/// T r h^2 over a link's inertia, up to which rows may serve for four substeps: see `load`.
constexpr float light_pull = 1.0F / 16;

inline Twist times(const std::array<Twist, 6>& mobility, const Twist& impulse) {
  const JPH::Vec4 linear = impulse.linear;
  const JPH::Vec4 angular = impulse.angular;
  return (mobility[0] * linear.SplatX() + mobility[1] * linear.SplatY() + mobility[2] * linear.SplatZ()) +
         (mobility[3] * angular.SplatX() + mobility[4] * angular.SplatY() + mobility[5] * angular.SplatZ());
}

}  // namespace

/// A light link under a heavy pull T at the arm r is a torsion spring of stiffness T r, which a substep h can carry
/// only if the link's inertia is at least T r h^2. So the joints see it with no less.
bool Articulations::load(Node& node, const SolverBodies& moved, float seconds) const {
  const Body& body = node.slot != no_slot ? bodies_[node.slot] : world_body();
  JointSide& side = node.side;
  side.start = body.center;
  side.travel = unpadded(moved.states[node.index].displacement.linear);
  side.rotation = node.index != 0 ? from_jolt(JPH::Quat(moved.progress[node.index].rotation)) : body.rotation;
  side.velocity = moved.states[node.index].velocity;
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
  node.built_at = moved.states[node.index].displacement;
  return least * largest(body.inverse_inertia) < light_pull;
}

void Articulations::factor(const Link& link, bool closes_loop) {
  const std::span<ConstraintRow> rows = rows_of(link);
  // The mobilities carry rounding errors in proportion to the largest entries that they started with, and a pivot must
  // stay well above those. A row with next to no lever counts as having one of 1 cm.
  const auto rounding_of = [&](std::uint32_t node) {
    const JointSide& side = nodes_[node].side;
    const float turning = side.inverse_inertia.x.x + side.inverse_inertia.y.y + side.inverse_inertia.z.z;
    return twist_of(splat(side.inverse_mass), splat(turning)) * 4e-6F;
  };
  const Twist body_rounding = rounding_of(link.body);
  const Twist base_rounding = rounding_of(link.base);
  const float least_noise = 1e-4F * (body_rounding.angular.GetX() + base_rounding.angular.GetX());
  const auto square = [](const Twist& row) { return Twist{row.linear * row.linear, row.angular * row.angular}; };
  for (ConstraintRow& row : rows) {
    Twist body = times(nodes_[link.body].mobility, row.on_body);
    Twist base = times(nodes_[link.base].mobility, row.on_base);
    const float free_response = dot(row.on_body, body, row.on_base, base);
    float pivot = free_response;
    for (const ConstraintRow& earlier : std::span(rows.data(), &row)) {
      if (earlier.treatment != Treatment::held) continue;
      const float coupling = dot(row.on_body, earlier.body_response, row.on_base, earlier.base_response);
      const float share = -coupling * earlier.mass;
      body += earlier.body_response * share;
      base += earlier.base_response * share;
      pivot += coupling * share;
    }
    row.body_response = body;
    row.base_response = base;
    const float noise = least_noise + dot(square(row.on_body), body_rounding, square(row.on_base), base_rounding);
    // Neither side can move this way at all if it has no response.
    const bool moves = free_response > noise / 16 && noise > FLT_MIN;
    pivot = std::max(pivot, 0.0F);
    row.converges_slowly = row.rigid && (closes_loop || row.treatment != Treatment::held);
    row.compliance = std::max(
        {row.own_compliance, softness * free_response, noise, row.converges_slowly ? slow_softness * pivot : 0});
    row.mass = moves ? 1 / (pivot + row.compliance) : 0;
    float& impulse = link.joint->impulses[row.index];
    if (!moves || std::fabs(impulse) * std::max(free_response, noise / softness) > runaway_speed) impulse = 0;
  }
  if (link.parent == no_node) return;
  Mobility& mobility = nodes_[link.parent].mobility;
  for (const ConstraintRow& row : rows) {
    if (row.treatment != Treatment::held) continue;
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

void Articulations::factor_all(const Articulation& own) {
  for (Node& node : nodes_of(own)) {
    const JointSide& side = node.side;
    const auto [x, y, z] = side.inverse_masses;
    node.mobility = {twist_of({x, 0, 0}, {}),
                     twist_of({0, y, 0}, {}),
                     twist_of({0, 0, z}, {}),
                     twist_of({}, side.inverse_inertia.x),
                     twist_of({}, side.inverse_inertia.y),
                     twist_of({}, side.inverse_inertia.z)};
  }
  for (std::size_t i = own.first_link; i < own.end_link; ++i) factor(links_[i], i < own.first_in_tree);
}

Twist Articulations::response_of(const Node& node, const Twist& impulse) {
  const auto& [x, y, z] = node.inverse_inertia;
  const JPH::Vec4 torque = impulse.angular;
  return {impulse.linear * node.inverse_masses, x * torque.SplatX() + y * torque.SplatY() + z * torque.SplatZ()};
}

/// Gives a node the impulse that has been gathered on it.
void Articulations::apply(Node& node, SolverBodies& moved) {
  const Twist impulse = std::exchange(node.impulse, {});
  if (moved.is_dynamic(node.index)) moved.add_velocity(node.index, response_of(node, impulse));
  node.side.velocity = moved.states[node.index].velocity;
}

void Articulations::build(Articulation& own, const SolverBodies& moved, float seconds) {
  const std::span<Link> links = std::span(links_).subspan(own.first_link, own.end_link - own.first_link);
  for (const Link& link : links) {
    const JointImpulses& last = link.joint->impulses;
    const float pull = length({last[0] + last[1], last[3] + last[4], last[6] + last[7]});
    // A torque's axis turns with the bodies too, and that of a narrow cone several times as fast.
    const float bend = 4 * length({last[9] + last[10], last[12] + last[13], last[15] + last[16]});
    nodes_[link.body].tension += pull * link.body_arm + bend;
    nodes_[link.base].tension += pull * link.base_arm + bend;
  }
  if (std::exchange(own.needs_inertias, false)) find_target_inertias(own);
  own.has_rows = true;
  own.holds_bounded = false;
  own.mass = own.most_inverse_mass = 0;
  for (Node& node : nodes_of(own)) {
    own.has_rows &= load(node, moved, seconds);
    node.tension = 0;
    own.most_inverse_mass = std::max(own.most_inverse_mass, node.side.inverse_mass);
    if (node.side.inverse_mass > 0) own.mass += 1 / node.side.inverse_mass;
  }
  for (Link& link : links) {
    link.row_count =
        build_rows(*link.joint, nodes_[link.body].side, nodes_[link.base].side, seconds, rows_.data() + link.first_row);
    const bool is_in_tree = &link >= links_.data() + own.first_in_tree;
    for (ConstraintRow& row : rows_of(link)) {
      // A ragdoll's limits come and go in every step, and each that goes while it is held costs a factorisation.
      const float impulse = link.joint->impulses[row.index];
      const bool within = impulse > row.low && impulse < row.high && is_in_tree && (own.is_anchored || !row.rigid);
      row.treatment = !row.bounded || within ? Treatment::held : Treatment::stepped;
      own.holds_bounded |= row.bounded && within;
    }
  }
  factor_all(own);
}

/// Old rows take a little energy from whatever swings. That is no loss to a ragdoll, but would stop a pendulum.
bool Articulations::rows_will_do(const Articulation& own, const SolverBodies& moved) {
  // rad that any of its bodies may have turned since they were built.
  constexpr float most_turn = 0.06F;
  return own.has_rows && !own.is_anchored && std::ranges::all_of(nodes_of(own), [&](const Node& node) {
           return length_squared(unpadded(moved.states[node.index].displacement.angular - node.built_at.angular)) <
                  squared(most_turn);
         });
}

void Articulations::prepare(std::size_t awake, SolverBodies& moved, float seconds) {
  Articulation& own = articulations_[awake_[awake]];
  if (!rows_will_do(own, moved)) build(own, moved, seconds);
  const auto moved_since = [&](const Node& node) { return moved.states[node.index].displacement + node.built_at * -1; };
  // m/s or rad/s that correcting a limit may leave behind in a ragdoll, which leans on its limits all the time.
  constexpr float gentle = 1;
  // m/s2: what a hard swing asks of its whole mass.
  constexpr float most_acceleration = 100;
  const float heaviest_impulse = own.mass * most_acceleration * seconds;
  const float rate = 1 / seconds;
  bool corrects_limit = false;
  float tear = 0;
  for (const Link& link : links_of(own)) {
    const Twist body_moved = moved_since(nodes_[link.body]);
    const Twist base_moved = moved_since(nodes_[link.base]);
    Twist on_body = nodes_[link.body].impulse;
    Twist on_base = nodes_[link.base].impulse;
    for (ConstraintRow& row : rows_of(link)) {
      const float error = row.error + dot(row.on_body, body_moved, row.on_base, base_moved);
      corrects_limit |= row.aim(error, rate) && (own.is_anchored || std::fabs(row.bias) > gentle);
      const float impulse = link.joint->impulses[row.index];
      // A steady impulse P holds a soft row open by compliance P h / share.
      const float stretch = row.compliance * heaviest_impulse * seconds / row.share();
      // An error along a locked axis can never be corrected, and must not change how the other rows are solved.
      if (row.rigid && !row.bounded && std::fabs(error) > stretch && !(own.has_axis_locks && row.mass == 0)) {
        tear = std::max(tear, std::fabs(error));
      }
      on_body += row.on_body * impulse;
      on_base += row.on_base * impulse;
    }
    nodes_[link.body].impulse = on_body;
    nodes_[link.base].impulse = on_base;
  }
  own.corrects_limit = corrects_limit;
  // Hauling cannot lift a load that is heavier than the softness lets one solve feel. Only a growing impulse can.
  own.tear = own.mass * own.most_inverse_mass * softness < 1 ? tear : 0;
  for (Node& node : nodes_of(own)) apply(node, moved);
}

/// Forwards, each row takes the impulse that satisfies it while the rows before it hold. Backwards, each held row
/// adds what it takes to go on holding against the impulses of the rows after it.
void Articulations::sweep(std::span<const Link> links, bool relaxed, bool is_torn) {
  // A torn joint has no bias to hold it against its own softness, so it must give way less.
  const float give = is_torn ? 0.05F : 1;
  for (const Link& link : links) {
    Twist body = nodes_[link.body].side.velocity;
    Twist base = nodes_[link.base].side.velocity;
    for (ConstraintRow& row : rows_of(link)) {
      const float impulse = link.joint->impulses[row.index];
      const float rest = (relaxed ? row.relaxed_bias : row.bias) + row.compliance * impulse * (row.rigid ? give : 1);
      const float step = -row.mass * (dot(row.on_body, body, row.on_base, base) + rest);
      if (row.treatment == Treatment::held) row.change = step;
      if (row.treatment == Treatment::stepped) row.change = std::clamp(impulse + step, row.low, row.high) - impulse;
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
      if (row.treatment == Treatment::held)
        row.change -= row.mass * dot(row.body_response, body, row.base_response, base);
      const float change = row.change;
      link->joint->impulses[row.index] += change;
      body += row.on_body * change;
      base += row.on_base * change;
    }
    nodes_[link->body].impulse = body;
    nodes_[link->base].impulse = base;
  }
}

bool Articulations::release_rows(const Articulation& own, bool all) {
  const std::span<const Link> tree = links_of(own).subspan(own.first_in_tree - own.first_link);
  const auto is_past_bound = [](const ConstraintRow& row, float impulse) {
    return row.treatment == Treatment::held && (impulse < row.low || impulse > row.high);
  };
  const bool any = std::ranges::any_of(tree, [&](const Link& link) {
    return std::ranges::any_of(
        rows_of(link), [&](const ConstraintRow& row) { return is_past_bound(row, link.joint->impulses[row.index]); });
  });
  for (const Link& link : tree) {
    for (ConstraintRow& row : rows_of(link)) {
      float& impulse = link.joint->impulses[row.index];
      if (!any) {
        // Exactly at its bound, so that the next substep does not try to hold it.
        if (row.treatment == Treatment::pinned)
          impulse = std::fabs(impulse - row.low) < std::fabs(impulse - row.high) ? row.low : row.high;
        if (row.treatment == Treatment::pinned) row.treatment = Treatment::stepped;
        continue;
      }
      const float wanted = std::exchange(impulse, impulse - row.change);
      if (is_past_bound(row, wanted)) {
        row.treatment = Treatment::pinned;
        row.change = std::clamp(wanted, row.low, row.high) - impulse;
      } else if (all && row.bounded && row.treatment == Treatment::held) {
        row.treatment = Treatment::stepped;
      }
    }
  }
  if (any) factor_all(own);
  return any;
}

void Articulations::solve_all(const Articulation& own, SolverBodies& moved, bool relaxed) {
  for (Node& node : nodes_of(own)) node.side.velocity = moved.states[node.index].velocity;
  const std::span<const Link> links = links_of(own);
  const std::size_t loops = own.first_in_tree - own.first_link;
  for (std::size_t i = 0; i < loops; ++i) {
    sweep(links.subspan(i, 1), relaxed, own.is_torn());
    apply(nodes_[links[i].body], moved);
    apply(nodes_[links[i].base], moved);
  }
  sweep(links.subspan(loops), relaxed, own.is_torn());
  // After this many tries, no row with bounds is held any longer.
  constexpr int most_tries = 3;
  for (int tries = 1; own.holds_bounded && release_rows(own, tries >= most_tries); ++tries) {
    for (Node& node : nodes_of(own)) {
      node.side.velocity = moved.states[node.index].velocity;
      node.impulse = {};
    }
    sweep(links.subspan(loops), relaxed, own.is_torn());
  }
  for (Node& node : nodes_of(own)) apply(node, moved);
}

void Articulations::solve(std::size_t awake, SolverBodies& moved, float seconds) {
  const Articulation& own = articulations_[awake_[awake]];
  solve_all(own, moved, own.is_torn());
  if (!own.is_torn()) return;
  const std::span<const Link> links = links_of(own);
  const std::size_t loops = own.first_in_tree - own.first_link;
  for (std::size_t i = 0; i < loops; ++i) haul(links.subspan(i, 1), moved, seconds, own.tear);
  haul(links.subspan(loops), moved, seconds, own.tear);
}

/// Relaxing with the rows of before the move takes a little energy from whatever swings, so it is done sparingly.
void Articulations::relax(std::size_t awake, SolverBodies& moved, bool is_last) {
  const Articulation& own = articulations_[awake_[awake]];
  if (is_last || own.corrects_limit || own.first_in_tree > own.first_link) solve_all(own, moved, true);
  for (const Link& link : links_of(own)) {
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
