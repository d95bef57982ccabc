#include "world/solver/solver_bodies.hpp"

namespace plinth::detail {
namespace {

using simd::Floats;
using simd::Vectors;

/// `field(index)` is the vector of four floats to read or write.
template <class Field>
std::array<Floats, 4> load_batch(std::size_t batch, Field field) {
  return simd::gather([&](std::size_t lane) { return field(batch * simd::width + lane).mF32; });
}

template <class Field>
void store_batch(std::size_t batch, Field field, const Vectors& value, Floats last = simd::broadcast(0)) {
  simd::scatter([&](std::size_t lane) { return field(batch * simd::width + lane).mF32; }, value.x, value.y, value.z,
                last);
}

simd::Rotations as_rotations(const std::array<Floats, 4>& columns) { return {simd::xyz(columns), columns[3]}; }

/// What to multiply a velocity by so that it is no faster than `top`.
Floats speed_cap(const Vectors& velocity, float top) {
  return simd::broadcast(top) / simd::max(simd::sqrt(dot(velocity, velocity)), simd::broadcast(top));
}

/// The gyroscopic term: the angular velocity of a free body after one substep, along its principal axes. Its angular
/// momentum L = I w is constant in the world, so in the body it obeys Euler's equation dL/dt = L x w. This is a
/// midpoint step of that, rescaled to the energy w . L that it started with, so that it is stable at any spin.
Vectors precess(const Vectors& spin, const Vectors& moments, float seconds) {
  const Vectors inverse{simd::reciprocal_or_zero(moments.x), simd::reciprocal_or_zero(moments.y),
                        simd::reciprocal_or_zero(moments.z)};
  const Vectors momentum = scaled(spin, moments);
  const Vectors halfway = momentum + cross(momentum, spin) * simd::broadcast(seconds / 2);
  const Vectors after = momentum + cross(halfway, scaled(halfway, inverse)) * simd::broadcast(seconds);
  const Vectors next = scaled(after, inverse);
  return next * simd::sqrt(dot(spin, momentum) * simd::reciprocal_or_zero(dot(next, after)));
}

/// The principal moments divided by the largest, or zeros for a body that does not precess.
Vec3 relative_moments(Vec3 inverse_inertia) {
  // Past this ratio of moments, which no solid has, floats cannot follow the precession.
  constexpr float widest_ratio = 1e8F;
  // Below this ratio the moments are equal but for rounding, as for a sphere or a cube.
  constexpr float narrowest_ratio = 1.0001F;
  const float least = smallest(inverse_inertia);
  const float most = largest(inverse_inertia);
  if (most <= least * narrowest_ratio || most > least * widest_ratio) return {};
  return {least / inverse_inertia.x, least / inverse_inertia.y, least / inverse_inertia.z};
}

}  // namespace

void SolverBodies::add(Slot slot) {
  index_of_[slot] = static_cast<std::uint32_t>(slots_.size());
  slots_.push_back(slot);
}

void SolverBodies::begin(std::span<const Slot> awake) {
  index_of_.resize(std::max<std::size_t>(index_of_.size(), bodies_.slot_count()));
  for (const Slot slot : slots().subspan(1)) index_of_[slot] = 0;
  keep_room(slots_, awake.size());
  slots_.assign(1, no_slot);
  for (const Slot slot : awake) {
    if (bodies_[slot].is_dynamic()) add(slot);
  }
  dynamic_count_ = static_cast<std::uint32_t>(slots_.size() - 1);
  for (const Slot slot : awake) {
    if (index_of_[slot] == 0) add(slot);
  }
  first_external_ = slots_.size();
}

std::uint32_t SolverBodies::index_of_mover(Slot slot) {
  const Body& base = bodies_[slot];
  if (index_of_[slot] == 0 && (base.linear_velocity != Vec3{} || base.angular_velocity != Vec3{})) add(slot);
  return index_of_[slot];
}

void SolverBodies::allocate() {
  const std::size_t count = (slots_.size() + simd::width - 1) / simd::width * simd::width;
  resize_scratch(states, count);
  resize_scratch(constants, count);
  resize_scratch(progress, count);
  resize_scratch(start_poses, count);
}

void SolverBodies::load(std::size_t begin, std::size_t end, Vec3 gravity, float seconds) {
  static const Body nothing;
  for (std::size_t i = begin * simd::width; i < end * simd::width; ++i) {
    const Body& body = i > 0 && i < slots_.size() ? bodies_[slots_[i]] : nothing;
    const Mat3 inverse = body.inverse_inertia_tensor();
    Vec3 acceleration = gravity * body.gravity_scale + body.force * body.inverse_mass;
    if (body.locks) acceleration = scaled(acceleration, body.locks.linear_freedom());
    states[i] = {twist_of(body.linear_velocity, body.angular_velocity), {}};
    constants[i] = {padded({inverse.x.x, inverse.y.y, inverse.z.z}, body.inverse_mass),
                    padded({inverse.y.x, inverse.z.x, inverse.z.y}, body.locks.bits),
                    padded(acceleration * seconds, std::max(0.0F, 1 - body.linear_damping * seconds)),
                    padded(inverse * body.torque * seconds, std::max(0.0F, 1 - body.angular_damping * seconds)),
                    padded(body.locks.holds_turning() ? Vec3{} : relative_moments(body.inverse_inertia)),
                    to_jolt(body.inertia_rotation).GetXYZW()};
    progress[i] = {states[i].velocity, to_jolt(body.rotation).GetXYZW()};
    start_poses[i] = body.mass_pose();
  }
}

/// Also warm starts the contacts for every substep but the first. A contact's arms and masses are fixed for a pass, so
/// applying its last impulses again changes each body's velocity just as they did in the last substep. That change is
/// added again here, with no visit to the contacts.
void SolverBodies::integrate_velocities(std::size_t begin, std::size_t end, float seconds) {
  for (std::size_t batch = begin; batch < end; ++batch) {
    const auto spin_field = [&](std::size_t i) -> JPH::Vec4& { return progress[i].before_contacts.angular; };
    for (std::size_t i = batch * simd::width; i < (batch + 1) * simd::width; ++i) {
      Twist& velocity = states[i].velocity;
      Twist& before = progress[i].before_contacts;
      const Twist by_contacts{velocity.linear - before.linear, velocity.angular - before.angular};
      const Constants& own = constants[i];
      const JPH::Vec4 xyz(1, 1, 1, 0);
      before = {(velocity.linear * own.linear_gain.SplatW() + own.linear_gain) * xyz,
                (velocity.angular * own.angular_gain.SplatW() + own.angular_gain) * xyz};
      velocity = by_contacts;
    }
    const Vectors moments = simd::xyz(load_batch(batch, [&](std::size_t i) -> auto& { return constants[i].moments; }));
    if (const simd::Mask precesses = simd::less(simd::broadcast(0), moments.x); simd::bits(precesses) != 0) {
      // What torque added in this substep is left out of the precession, since contacts and joints may be about to
      // cancel it.
      const Vectors gain =
          simd::xyz(load_batch(batch, [&](std::size_t i) -> auto& { return constants[i].angular_gain; }));
      const simd::Rotations axes =
          as_rotations(load_batch(batch, [&](std::size_t i) -> auto& { return progress[i].rotation; })) *
          as_rotations(load_batch(batch, [&](std::size_t i) -> auto& { return constants[i].moment_axes; }));
      const Vectors spin = simd::xyz(load_batch(batch, spin_field));
      const Vectors own = rotate(inverse(axes), spin - gain);
      const Vectors change = rotate(axes, precess(own, moments, seconds) - own);
      store_batch(batch, spin_field, select(precesses, spin + change, spin));
    }
    for (std::size_t i = batch * simd::width; i < (batch + 1) * simd::width; ++i) {
      states[i].velocity += progress[i].before_contacts;
    }
  }
}

void SolverBodies::integrate_positions(std::size_t begin, std::size_t end, float seconds) {
  for (std::size_t batch = begin; batch < end; ++batch) {
    const auto rotation_field = [&](std::size_t i) -> JPH::Vec4& { return progress[i].rotation; };
    const Vectors velocity =
        simd::xyz(load_batch(batch, [&](std::size_t i) -> auto& { return states[i].velocity.linear; }));
    const Vectors spin =
        simd::xyz(load_batch(batch, [&](std::size_t i) -> auto& { return states[i].velocity.angular; }));
    const Floats linear_cap = speed_cap(velocity, top_speed);
    const Floats angular_cap = speed_cap(spin, top_spin);
    for (std::size_t lane = 0; lane < simd::width; ++lane) {
      const std::size_t i = batch * simd::width + lane;
      Twist& now = states[i].velocity;
      if (linear_cap[lane] < 1 || angular_cap[lane] < 1) {
        now = {now.linear * linear_cap[lane], now.angular * angular_cap[lane]};
        Twist& before = progress[i].before_contacts;
        before = {before.linear * linear_cap[lane], before.angular * angular_cap[lane]};
      }
      states[i].displacement += now * seconds;
    }
    // A turn by 2 x is the quaternion (tan x, 1), once it is normalised. This is the series of tan x / x.
    const Vectors half = spin * (angular_cap * simd::broadcast(seconds / 2));
    const Floats xx = dot(half, half);
    const Floats stretch = simd::broadcast(1) + xx * (simd::broadcast(1.0F / 3) + xx * simd::broadcast(2.0F / 15));
    const simd::Rotations before = as_rotations(load_batch(batch, rotation_field));
    const simd::Rotations after = simd::Rotations{half * stretch, simd::broadcast(1)} * before;
    const Floats unit = simd::broadcast(1) / simd::sqrt(dot(after.axis, after.axis) + after.w * after.w);
    const simd::Mask turns = simd::less(simd::broadcast(0), xx);
    store_batch(batch, rotation_field, select(turns, after.axis * unit, before.axis),
                simd::select(turns, after.w * unit, before.w));
  }
}

/// Adding zero turns -0 into 0. The sign of a zero is all that may depend on which contacts shared a batch.
void SolverBodies::store(std::size_t begin, std::size_t end) {
  for (std::size_t i = std::max<std::size_t>(1, begin * simd::width); i < std::min(first_external_, end * simd::width);
       ++i) {
    Body& body = bodies_.edit(slots_[i]);
    const Vec3 center = body.center + unpadded(states[i].displacement.linear) + Vec3{};
    body.center = lowest(highest(center, splat(-farthest)), splat(farthest));
    body.rotation = from_jolt(JPH::Quat(progress[i].rotation + JPH::Vec4::sZero()));
    body.set_velocity(unpadded(states[i].velocity.linear) + Vec3{}, unpadded(states[i].velocity.angular) + Vec3{});
    body.update_bounds();
  }
}

Twist SolverBodies::response(std::uint32_t index, Vec3 linear, Vec3 angular) const {
  const Vec3 diagonal = unpadded(constants[index].inverse_diagonal);
  const auto [xy, xz, yz] = unpadded(constants[index].inverse_products);
  const Mat3 inverse{{diagonal.x, xy, xz}, {xy, diagonal.y, yz}, {xz, yz, diagonal.z}};
  if (const AxisLocks own = locks(index)) linear = scaled(linear, own.linear_freedom());
  return twist_of(linear * constants[index].inverse_diagonal.GetW(), inverse * angular);
}

}  // namespace plinth::detail
