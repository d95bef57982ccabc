#include "world/solver/contact_batch.hpp"

namespace plinth::detail {
namespace {

using simd::broadcast;
using simd::width;

/// m. When the last substep relaxes, the impulse of a point with a wider gap than this may not grow. Its impact then
/// falls wholly in the next step.
constexpr float contact_slop = 5e-4F;
/// The number of Gauss-Seidel sweeps through the points of one contact, in each iteration.
constexpr int point_sweeps = 2;

/// Returns whether any of the bodies has locked axes.
bool load_masses(const SolverBodies& bodies, const std::array<std::uint32_t, width>& indices,
                 simd::Floats& inverse_mass, simd::Symmetrics& inverse_inertia) {
  const auto diagonal =
      simd::gather([&](std::size_t lane) { return bodies.constants[indices[lane]].inverse_diagonal.mF32; });
  const auto products =
      simd::gather([&](std::size_t lane) { return bodies.constants[indices[lane]].inverse_products.mF32; });
  inverse_mass = diagonal[3];
  inverse_inertia = {simd::xyz(diagonal), products[0], products[1], products[2]};
  return simd::bits(simd::less(broadcast(0), products[3])) != 0;
}

/// The index of entry (i, j) of a symmetric matrix whose lower triangle is stored by rows.
constexpr std::size_t coupling_index(std::size_t i, std::size_t j) {
  return std::max(i, j) * (std::max(i, j) + 1) / 2 + std::min(i, j);
}

/// A unit vector at right angles to a unit normal.
simd::Vectors tangent_of(const simd::Vectors& n) {
  const simd::Floats zero = broadcast(0);
  const simd::Vectors across =
      select(simd::less(n.x * n.x, broadcast(0.5F)), simd::Vectors{zero, n.z, -n.y}, simd::Vectors{n.y, -n.x, zero});
  return across * simd::reciprocal_or_zero(simd::sqrt(dot(across, across)));
}

/// What to multiply an impulse by, given the square of its size, so that it is no larger than `most`.
simd::Floats limit_factor(simd::Floats size_squared, simd::Floats most) {
  const simd::Floats size = simd::sqrt(size_squared);
  return simd::select(simd::less(most, size), most / simd::max(size, broadcast(FLT_MIN)), broadcast(1));
}

}  // namespace

inline ContactBatch::Velocities ContactBatch::gather(const SolverBodies& bodies,
                                                     const std::array<std::uint32_t, width>& indices,
                                                     Twist SolverBodies::State::* field) {
  const SolverBodies::State* states = bodies.states.data();
  return {simd::xyz(simd::gather([&](std::size_t lane) { return (states[indices[lane]].*field).linear.mF32; })),
          simd::xyz(simd::gather([&](std::size_t lane) { return (states[indices[lane]].*field).angular.mF32; }))};
}

/// Bodies that are not dynamic are shared between threads, and are not written.
inline void ContactBatch::scatter(SolverBodies& bodies, const std::array<std::uint32_t, width>& indices,
                                  const Velocities& from) {
  Twist unused;
  std::array<Twist*, width> to;
  for (std::size_t lane = 0; lane < width; ++lane) {
    to[lane] = bodies.is_dynamic(indices[lane]) ? &bodies.states[indices[lane]].velocity : &unused;
  }
  const auto& [linear, angular] = from;
  simd::scatter([&](std::size_t lane) { return to[lane]->linear.mF32; }, linear.x, linear.y, linear.z, broadcast(0));
  simd::scatter([&](std::size_t lane) { return to[lane]->angular.mF32; }, angular.x, angular.y, angular.z,
                broadcast(0));
}

void ContactBatch::prepare(std::span<const Colouring::Entry> entries, std::span<const Contact> contacts,
                           std::span<const Manifold> manifolds, const SolverBodies& bodies, const Colouring& colouring,
                           const Tuning& tuning) {
  static const Contact no_contact;
  static const Manifold no_manifold;
  std::array<const Contact*, width> contact;
  std::array<const Manifold*, width> manifold;
  std::array<float, width> counts{};
  std::array<float, width> least_gaps{};
  std::array<float, width> overlaps{};
  lanes_used_ = static_cast<std::uint32_t>(entries.size());
  point_count_ = contacts[entries.front().contact].count;
  base_is_dynamic_ = bodies.is_dynamic(entries.front().base);
  base_moves_ = false;
  for (std::size_t lane = 0; lane < width; ++lane) {
    const bool used = lane < entries.size();
    const Colouring::Entry entry = used ? entries[lane] : Colouring::Entry{};
    contact[lane] = used ? &contacts[entry.contact] : &no_contact;
    manifold[lane] = used ? &manifolds[entry.contact] : &no_manifold;
    contacts_[lane] = entry.contact;
    bodies_[lane] = entry.body;
    bases_[lane] = entry.base;
    base_moves_ |= entry.base != 0;
    counts[lane] = static_cast<float>(contact[lane]->count);
    least_gaps[lane] = contact[lane]->least_gap;
    overlaps[lane] = static_cast<float>(
        base_is_dynamic_ ? std::max({1U, colouring.deep_overlaps(entry.body), colouring.deep_overlaps(entry.base)})
                         : 1);
  }
  // A body with several deep overlaps, as when many are spawned in one place, divides the push-out speed among them.
  // Otherwise the speeds would add up from neighbour to neighbour.
  push_out_speed_ = broadcast(tuning.push_out_speed) / simd::load(overlaps.data());
  const auto read = [](const auto& from, auto member) {
    return simd::gather([&](std::size_t lane) { return simd::floats_at(from[lane]->*member); });
  };
  has_locks_ = load_masses(bodies, bodies_, body_inverse_mass_, body_inverse_inertia_);
  has_locks_ |= load_masses(bodies, bases_, base_inverse_mass_, base_inverse_inertia_);
  if (has_locks_) prepare_locks(bodies);
  const auto normal = read(contact, &Contact::normal);
  const auto offset = read(contact, &Contact::offset);
  const auto surface = read(contact, &Contact::surface_velocity);
  const auto read_impulses = [&](auto member) {
    std::array<Floats, 4> usual = read(manifold, member);
    for (Floats& each : usual) each = each * broadcast(1 / static_cast<float>(tuning.division));
    return usual;
  };
  const auto impulses = read_impulses(&Manifold::impulses);
  const auto friction = read_impulses(&Manifold::friction_impulse);
  has_several_ = simd::select(simd::less(broadcast(1), simd::load(counts.data())), broadcast(1), broadcast(0));
  normal_ = simd::xyz(normal);
  friction_ = normal[3];
  offset_ = simd::xyz(offset);
  rolling_arm_ = offset[3];
  resists_rolling_ = simd::bits(simd::less(broadcast(0), rolling_arm_)) != 0;
  const Vectors zero{broadcast(0), broadcast(0), broadcast(0)};
  rolling_impulse_ =
      select(simd::less(broadcast(0), rolling_arm_), simd::xyz(read_impulses(&Manifold::rolling_impulse)), zero);
  restitution_ = surface[3];
  twist_impulse_ = friction[3];
  total_impulse_ = load_ = broadcast(0);

  Floats linear_response = body_inverse_mass_ + base_inverse_mass_;
  if (has_locks_)
    linear_response =
        simd::select(simd::less(broadcast(0), is_locked_), locked_response(normal_, normal_), linear_response);
  const Vectors shift = cross(offset_, normal_);
  std::array<Vectors, 4> arms;
  Floats weights = broadcast(0);
  middle_ = zero;
  for (std::size_t i = 0; i < point_count_; ++i) {
    const auto loaded = simd::gather([&](std::size_t lane) { return simd::floats_at(contact[lane]->points[i]); });
    const simd::Mask exists = simd::less(broadcast(static_cast<float>(i)), simd::load(counts.data()));
    Point& point = points_[i];
    arms[i] = simd::xyz(loaded);
    point.lever = cross(arms[i], normal_);
    const Vectors turn = body_inverse_inertia_ * point.lever;
    const Vectors base_turn = base_inverse_inertia_ * (point.lever + shift);
    for (std::size_t j = 0; j <= i; ++j) {
      couplings_[coupling_index(i, j)] =
          linear_response + dot(points_[j].lever, turn) + dot(points_[j].lever + shift, base_turn);
    }
    // A body with a fixed position does not respond to an impulse through its centre, except by rounding error. So the
    // response is kept above this fraction of a typical angular response.
    constexpr float rounding_ratio = 1e-6F;
    const Floats noise =
        broadcast(rounding_ratio) * (trace(body_inverse_inertia_) * dot(arms[i], arms[i]) +
                                     trace(base_inverse_inertia_) * dot(arms[i] + offset_, arms[i] + offset_));
    const Floats response = simd::max(couplings_[coupling_index(i, i)], noise);
    point.mass = simd::select(exists, simd::reciprocal_or_zero(response), broadcast(0));
    if (has_locks_) {
      // The square of the sine of 0.6 degrees. A point whose normal is this near a locked axis is left to the lock.
      // Solved, it would act as a thin wedge and shoot the body sideways.
      constexpr float least_free_share = 1e-4F;
      const Floats least = is_locked_ * broadcast(least_free_share) * (body_inverse_mass_ + base_inverse_mass_);
      point.mass = simd::select(simd::less(response, least), broadcast(0), point.mass);
    }
    point.start_gap = point.gap = loaded[3];
    point.impulse = impulses[i];
    const Floats distance = broadcast(middle_gap_scale) + (loaded[3] - simd::load(least_gaps.data()));
    const Floats weight = simd::select(exists, simd::reciprocal_or_zero(distance * distance), broadcast(0));
    middle_ += arms[i] * weight;
    weights += weight;
  }
  middle_ = middle_ * simd::reciprocal_or_zero(weights);
  for (std::size_t i = 0; i < point_count_; ++i) {
    const Vectors out = cross(arms[i] - middle_, normal_);
    spreads_[i] = simd::sqrt(dot(out, out));
  }
  tangent_ = tangent_of(normal_);
  surface_u_ = dot(simd::xyz(surface), tangent_);
  surface_v_ = dot(simd::xyz(surface), cross(normal_, tangent_));
  prepare_friction(simd::xyz(friction));
}

void ContactBatch::prepare_locks(const SolverBodies& bodies) {
  const auto freedom_of = [&](const std::array<std::uint32_t, width>& indices) {
    std::array<JPH::Vec4, width> each;
    for (std::size_t lane = 0; lane < width; ++lane) {
      const AxisLocks locks = bodies.locks(indices[lane]);
      each[lane] = padded(locks.linear_freedom(), locks ? 1 : 0);
    }
    return simd::gather([&](std::size_t lane) { return each[lane].mF32; });
  };
  const auto body = freedom_of(bodies_);
  const auto base = freedom_of(bases_);
  body_freedom_ = simd::xyz(body);
  base_freedom_ = simd::xyz(base);
  is_locked_ = simd::max(body[3], base[3]);
}

simd::Floats ContactBatch::locked_response(const Vectors& along, const Vectors& push) const {
  return dot(along, scaled(push, body_freedom_ * body_inverse_mass_ + base_freedom_ * base_inverse_mass_));
}

void ContactBatch::prepare_friction(const Vectors& friction_impulse) {
  const Vectors u = tangent_;
  const Vectors v = cross(normal_, u);
  impulse_u_ = dot(friction_impulse, u);
  impulse_v_ = dot(friction_impulse, v);
  Floats uu = body_inverse_mass_ + base_inverse_mass_;
  Floats vv = uu;
  Floats uv = broadcast(0);
  if (has_locks_) {
    const simd::Mask locked = simd::less(broadcast(0), is_locked_);
    uu = simd::select(locked, locked_response(u, u), uu);
    vv = simd::select(locked, locked_response(v, v), vv);
    uv = simd::select(locked, locked_response(u, v), uv);
  }
  const auto add_turning = [&](const Vectors& arm, const simd::Symmetrics& inverse_inertia) {
    const Vectors lever_u = cross(arm, u);
    const Vectors lever_v = cross(arm, v);
    const Vectors turn_u = inverse_inertia * lever_u;
    uu += dot(lever_u, turn_u);
    uv += dot(lever_v, turn_u);
    vv += dot(lever_v, inverse_inertia * lever_v);
  };
  add_turning(middle_, body_inverse_inertia_);
  add_turning(middle_ + offset_, base_inverse_inertia_);
  // Added to the diagonal, as a fraction of the trace. It keeps the determinant above zero for a body that can move
  // only one way here, such as one with a fixed position.
  constexpr float regularisation = 1e-5F;
  // Dividing by the trace keeps the determinant within a float for any mass.
  const Floats scale = simd::reciprocal_or_zero(uu + vv);
  uu = uu * scale + broadcast(regularisation);
  vv = vv * scale + broadcast(regularisation);
  uv = uv * scale;
  const Floats inverse = scale * simd::reciprocal_or_zero(uu * vv - uv * uv);
  mass_uu_ = vv * inverse;
  mass_uv_ = -uv * inverse;
  mass_vv_ = uu * inverse;
  sliding_mass_ = scale * simd::reciprocal_or_zero(simd::max(uu, vv) + simd::max(uv, -uv));
  twist_mass_ =
      simd::reciprocal_or_zero(dot(normal_, body_inverse_inertia_ * normal_ + base_inverse_inertia_ * normal_));
}

void ContactBatch::warm_start(SolverBodies& bodies) const {
  Vectors linear = tangent_ * impulse_u_ + cross(normal_, tangent_) * impulse_v_;
  Vectors angular = cross(middle_, linear) + normal_ * twist_impulse_ + rolling_impulse_;
  for (std::size_t i = 0; i < point_count_; ++i) {
    linear += normal_ * points_[i].impulse;
    angular += points_[i].lever * points_[i].impulse;
  }
  Velocities body = gather(bodies, bodies_, &SolverBodies::State::velocity);
  body.linear += linear * body_inverse_mass_;
  body.angular += body_inverse_inertia_ * angular;
  if (has_locks_) body.linear = scaled(body.linear, body_freedom_);
  scatter(bodies, bodies_, body);
  if (!base_is_dynamic_) return;
  Velocities base = gather(bodies, bases_, &SolverBodies::State::velocity);
  base.linear -= linear * base_inverse_mass_;
  base.angular -= base_inverse_inertia_ * (angular + cross(offset_, linear));
  if (has_locks_) base.linear = scaled(base.linear, base_freedom_);
  scatter(bodies, bases_, base);
}

template <bool BaseMoves>
inline void ContactBatch::update_gaps(const SolverBodies& bodies) {
  Velocities moved = gather(bodies, bodies_, &SolverBodies::State::displacement);
  if constexpr (BaseMoves) {
    const Velocities base = gather(bodies, bases_, &SolverBodies::State::displacement);
    moved.linear -= base.linear + cross(base.angular, offset_);
    moved.angular -= base.angular;
  }
  const Floats along = dot(moved.linear, normal_);
  for (std::size_t i = 0; i < point_count_; ++i) {
    points_[i].gap = points_[i].start_gap + (along + dot(moved.angular, points_[i].lever));
  }
}

/// Coulomb's law: the impulse that would stop the sliding, cut to friction times the normal impulse.
template <bool BaseMoves>
inline void ContactBatch::solve_friction(Velocities& body, Velocities& base, Floats load, Floats twist_load) {
  Vectors spin = body.angular;
  Vectors slip = body.linear + cross(body.angular, middle_);
  if constexpr (BaseMoves) {
    spin -= base.angular;
    slip -= base.linear + cross(base.angular, middle_ + offset_);
  }
  const Vectors other_tangent = cross(normal_, tangent_);
  const Floats slip_u = dot(slip, tangent_) - surface_u_;
  const Floats slip_v = dot(slip, other_tangent) - surface_v_;
  Floats u = impulse_u_ - (mass_uu_ * slip_u + mass_uv_ * slip_v);
  Floats v = impulse_v_ - (mass_uv_ * slip_u + mass_vv_ * slip_v);
  // Sliding friction must oppose the slip, and the sticking impulse above does so only if the mass is the same in every
  // direction. So a contact that slides uses one scalar mass.
  const Floats most = friction_ * load;
  const simd::Mask slides = simd::less(most * most, u * u + v * v);
  u = simd::select(slides, impulse_u_ - sliding_mass_ * slip_u, u);
  v = simd::select(slides, impulse_v_ - sliding_mass_ * slip_v, v);
  const Floats share = limit_factor(u * u + v * v, most);
  u = u * share;
  v = v * share;
  const Vectors linear = tangent_ * (u - impulse_u_) + other_tangent * (v - impulse_v_);
  impulse_u_ = u;
  impulse_v_ = v;

  const Floats most_twist = friction_ * twist_load;
  const Floats twist = simd::max(-most_twist, simd::min(most_twist, twist_impulse_ - twist_mass_ * dot(spin, normal_)));
  const Vectors angular = cross(middle_, linear) + normal_ * (twist - twist_impulse_);
  twist_impulse_ = twist;

  body.linear += linear * body_inverse_mass_;
  body.angular += body_inverse_inertia_ * angular;
  if constexpr (BaseMoves) {
    base.linear -= linear * base_inverse_mass_;
    base.angular -= base_inverse_inertia_ * (angular + cross(offset_, linear));
  }
}

/// A torque against the bodies' relative spin, of at most the rolling arm times the normal force.
void ContactBatch::solve_rolling(Velocities& body, Velocities& base, Floats load) {
  // No eigenvalue of the summed inverse inertia is above its largest absolute row sum, so this mass never overshoots.
  const auto absolute = [](Floats a) { return simd::max(a, -a); };
  const Vectors diagonal = body_inverse_inertia_.diagonal + base_inverse_inertia_.diagonal;
  const Floats xy = absolute(body_inverse_inertia_.xy + base_inverse_inertia_.xy);
  const Floats xz = absolute(body_inverse_inertia_.xz + base_inverse_inertia_.xz);
  const Floats yz = absolute(body_inverse_inertia_.yz + base_inverse_inertia_.yz);
  const Floats mass =
      simd::reciprocal_or_zero(simd::max(diagonal.x + xy + xz, simd::max(diagonal.y + xy + yz, diagonal.z + xz + yz)));
  Vectors impulse = rolling_impulse_ - (body.angular - base.angular) * mass;
  impulse = impulse * limit_factor(dot(impulse, impulse), rolling_arm_ * load);
  const Vectors change = impulse - rolling_impulse_;
  rolling_impulse_ = impulse;
  body.angular += body_inverse_inertia_ * change;
  base.angular -= base_inverse_inertia_ * change;
}

/// The points of one contact are strongly coupled: if each were solved once, the first would take too much and tilt the
/// body. So they are swept several times through their small matrix of couplings, and only the sum is applied to the
/// bodies.
template <std::size_t Count, bool BaseMoves, bool Relaxes>
inline void ContactBatch::solve_points(Velocities& body, Velocities& base, const Tuning& tuning, float slop) {
  const Floats zero = broadcast(0);
  const Softness& soft = tuning.softness;
  Vectors spin = body.angular;
  Vectors velocity = body.linear;
  if constexpr (BaseMoves) {
    spin -= base.angular;
    velocity -= base.linear + cross(base.angular, offset_);
  }
  const Floats shared_speed = dot(velocity, normal_);
  // Each point's next impulse is max(0, kept * impulse - mass * error).
  std::array<Floats, Count> errors;
  std::array<Floats, Count> masses;
  [[maybe_unused]] std::array<Floats, Count> kept;
  [[maybe_unused]] std::array<Floats, Count> ceilings;
  std::array<Floats, Count> impulses;
  for (std::size_t i = 0; i < Count; ++i) {
    const Point& point = points_[i];
    const Floats speed = shared_speed + dot(spin, point.lever);
    const Floats closing = point.gap * broadcast(1 / tuning.seconds);
    impulses[i] = point.impulse;
    if constexpr (Relaxes) {
      // A bouncy contact gets no slop: slowing a point before it arrives would weaken its bounce.
      const Floats near = simd::select(simd::less(zero, restitution_), zero, broadcast(slop));
      ceilings[i] = simd::select(simd::less(near, point.gap), point.impulse, broadcast(FLT_MAX));
      masses[i] = point.mass;
      errors[i] = speed + simd::max(closing, zero);
    } else {
      const simd::Mask apart = simd::less(zero, point.gap);
      kept[i] = simd::select(apart, broadcast(1), broadcast(1 - soft.impulse_scale));
      masses[i] = simd::select(apart, point.mass, point.mass * broadcast(soft.mass_scale));
      const Floats push = simd::max(point.gap * broadcast(soft.bias_rate), -push_out_speed_);
      errors[i] = speed + simd::select(apart, closing, push);
    }
  }
  for (int sweep = 0; sweep < (Count > 1 ? point_sweeps : 1); ++sweep) {
    for (std::size_t i = 0; i < Count; ++i) {
      Floats impulse = zero;
      if constexpr (Relaxes) {
        impulse = simd::max(simd::min(impulses[i] - masses[i] * errors[i], ceilings[i]), zero);
      } else {
        impulse = simd::max(kept[i] * impulses[i] - masses[i] * errors[i], zero);
      }
      // A contact of one point is swept only once, so that its result does not depend on the other contacts in its
      // batch.
      if (i == 0 && sweep > 0) impulse = simd::select(simd::less(zero, has_several_), impulse, impulses[0]);
      const Floats change = impulse - impulses[i];
      impulses[i] = impulse;
      for (std::size_t j = 0; j < Count; ++j) errors[j] += couplings_[coupling_index(i, j)] * change;
    }
  }
  Floats along = zero;
  Vectors torque{zero, zero, zero};
  for (std::size_t i = 0; i < Count; ++i) {
    const Floats change = impulses[i] - points_[i].impulse;
    points_[i].impulse = impulses[i];
    along += change;
    torque += points_[i].lever * change;
  }
  const Vectors linear = normal_ * along;
  body.linear += linear * body_inverse_mass_;
  body.angular += body_inverse_inertia_ * torque;
  if constexpr (BaseMoves) {
    base.linear -= linear * base_inverse_mass_;
    base.angular -= base_inverse_inertia_ * (torque + cross(offset_, linear));
  }
}

template <bool BaseMoves, bool Relaxes>
void ContactBatch::iterate(SolverBodies& bodies, const Tuning& tuning, float slop) {
  const Floats zero = broadcast(0);
  Velocities body = gather(bodies, bodies_, &SolverBodies::State::velocity);
  Velocities base{{zero, zero, zero}, {zero, zero, zero}};
  if constexpr (BaseMoves) base = gather(bodies, bases_, &SolverBodies::State::velocity);
  if (point_count_ == 1) solve_points<1, BaseMoves, Relaxes>(body, base, tuning, slop);
  if (point_count_ == 2) solve_points<2, BaseMoves, Relaxes>(body, base, tuning, slop);
  if (point_count_ == 3) solve_points<3, BaseMoves, Relaxes>(body, base, tuning, slop);
  if (point_count_ == 4) solve_points<4, BaseMoves, Relaxes>(body, base, tuning, slop);
  Floats load = zero;
  Floats twist_load = zero;
  for (std::size_t i = 0; i < point_count_; ++i) {
    load += points_[i].impulse;
    twist_load += points_[i].impulse * spreads_[i];
  }
  load_ = load;
  if (has_locks_) apply_locks(body, base);
  if (resists_rolling_) solve_rolling(body, base, load);
  solve_friction<BaseMoves>(body, base, load, twist_load);
  if (has_locks_) apply_locks(body, base);
  scatter(bodies, bodies_, body);
  if (BaseMoves && base_is_dynamic_) scatter(bodies, bases_, base);
}

void ContactBatch::solve(SolverBodies& bodies, const Tuning& tuning) {
  total_impulse_ += load_;
  base_moves_ ? iterate<true, false>(bodies, tuning, 0) : iterate<false, false>(bodies, tuning, 0);
}

void ContactBatch::relax(SolverBodies& bodies, const Tuning& tuning, bool is_last) {
  base_moves_ ? update_gaps<true>(bodies) : update_gaps<false>(bodies);
  const float slop = is_last ? contact_slop : FLT_MAX;
  base_moves_ ? iterate<true, true>(bodies, tuning, slop) : iterate<false, true>(bodies, tuning, slop);
}

void ContactBatch::relax_again(SolverBodies& bodies, const Tuning& tuning, bool is_last) {
  if (point_count_ < 3) return;
  const float slop = is_last ? contact_slop : FLT_MAX;
  base_moves_ ? iterate<true, true>(bodies, tuning, slop) : iterate<false, true>(bodies, tuning, slop);
}

/// Adding zero turns -0 into 0, as in `SolverBodies::store`.
void ContactBatch::store(std::span<Manifold> manifolds, const Tuning& tuning) const {
  Manifold unused;
  const Floats zero = broadcast(0);
  // m/s. An impulse that would change a speed by more than this is diverging, as between bodies that the speed caps
  // keep from parting, and is not kept for warm starting. Even a mass ratio of a million needs far less.
  constexpr float runaway_speed = 1e7F;
  const simd::Mask converges = simd::less(load_, points_[0].mass * broadcast(runaway_speed));
  const Floats usual = simd::select(converges, broadcast(static_cast<float>(tuning.division)), zero);
  const auto write = [&](auto member, const Vectors& value, Floats last) {
    simd::scatter(
        [&](std::size_t lane) {
          // Named, because g++ 12 applies `.*` to a copy of a conditional expression, and so loses the store.
          Manifold& manifold = lane < lanes_used_ ? manifolds[contacts_[lane]] : unused;
          return simd::floats_at(manifold.*member);
        },
        value.x * usual + zero, value.y * usual + zero, value.z * usual + zero, last + zero);
  };
  const auto impulse = [&](std::size_t i) { return i < point_count_ ? points_[i].impulse : zero; };
  write(&Manifold::impulses, {impulse(0), impulse(1), impulse(2)}, impulse(3) * usual);
  write(&Manifold::friction_impulse, tangent_ * impulse_u_ + cross(normal_, tangent_) * impulse_v_,
        twist_impulse_ * usual);
  write(&Manifold::rolling_impulse, rolling_impulse_, total_impulse_ + load_);
}

}  // namespace plinth::detail
