#include "world/vehicles/vehicle_solver.hpp"

#include "world/vehicles/drivetrain.hpp"

namespace plinth::detail {
namespace {

/// The slip, over the speed of rolling, at which a tyre grips best: along the wheel, and across it. A steered tyre is
/// the softer, so that a car runs wide at its limit and does not spin.
constexpr float peak_slip_ratio = 0.1F;
constexpr float peak_side_slip = 0.1F;
constexpr float peak_steered_side_slip = 0.16F;
/// The share of its grip that a tyre has left at `sliding_slip` times its peak slip, and beyond.
constexpr float sliding_grip = 0.9F;
constexpr float sliding_slip = 3;
/// m/s. Slower than this, a tyre's slip is measured as if it rolled at this speed.
constexpr float crawling_speed = 2;
/// m/s of compression past which a damper pushes no harder, as one with a blow-off valve does.
constexpr float blow_off_speed = 3;
/// m/s by which a driven tread may outrun the chassis. Without a bound, a jump would end in a long skid.
constexpr float most_wheelspin = 25;
/// The bearings of a coasting vehicle that is slower than `parking_speed` m/s resist with this share of its load, so
/// that it comes to a stop.
constexpr float bearing_friction = 0.015F;
constexpr float parking_speed = 0.5F;
/// A wheel in the air slows by this many rad/s2, and by this share of its spin each second.
constexpr float air_slowing = 3;
constexpr float air_damping = 0.3F;
/// The share of a tyre's grip that traction control fills, and the least that it leaves for driving in a bend.
constexpr float controlled_grip = 0.8F;
constexpr float least_controlled_grip = 0.2F;
/// The share of a steered tyre's grip that its brake may fill under traction control.
constexpr float controlled_braking = 0.95F;
/// rad/s
constexpr float top_wheel_spin = 1e4F;

float reciprocal_or_zero(float value) { return value > FLT_MIN ? 1 / value : 0; }

}  // namespace

/// One vehicle in one iteration. It works on a copy of the chassis's velocity, which `finish` writes back.
class VehicleSolver::Substep {
 public:
  Substep(VehicleSolver& solver, std::size_t index, SolverBodies& moved, const Tuning& tuning)
      : vehicle_(*solver.solved_[index].vehicle),
        setup_(*vehicle_.setup),
        contacts_(std::span(solver.contacts).subspan(solver.solved_[index].first_wheel, vehicle_.wheels.size())),
        rows_(std::span(solver.rows_).subspan(solver.solved_[index].first_wheel, vehicle_.wheels.size())),
        moved_(moved),
        tuning_(tuning),
        chassis_(moved.index_of(solver.solved_[index].slot)),
        velocity_(moved.states[chassis_].velocity) {}

  void finish() { moved_.states[chassis_].velocity = velocity_; }

  void prepare() {
    for (std::size_t i = 0; i < rows_.size(); ++i) prepare_wheel(i);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (has_bar(i)) set_bar(i, vehicle_.wheels[i].bar_force * tuning_.seconds);
    }
  }

  /// `ahead` is the s that the bodies are yet to move in this substep.
  void iterate(float ahead) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (rows_[i].touches) solve_suspension(i, ahead);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (has_bar(i)) solve_bar(i, ahead);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (rows_[i].touches) solve_tyre(i);
      const WheelRows& own = rows_[i];
      const float inertia = setup_.wheels[i].inertia;
      const float unbraked = own.free_spin - own.forward_impulse * setup_.definition.wheels[i].radius / inertia;
      const float most = own.most_braking / inertia;
      vehicle_.wheels[i].spin =
          std::clamp(unbraked - std::clamp(unbraked, -most, most), -top_wheel_spin, top_wheel_spin);
    }
  }

  /// Gives each wheel its share of the drive, and its brake, for the coming substep.
  void apply_controls() {
    const Controls& controls = vehicle_.controls;
    const float seconds = tuning_.seconds;
    const DriveTorque torque = setup_.driven_count > 0 ? drive_torque(vehicle_) : DriveTorque{};
    const float share = reciprocal_or_zero(static_cast<float>(setup_.driven_count));
    const float mean_spin = torque.drive != 0 ? driven_spin(vehicle_) : 0;
    const float coupling = differential_coupling(torque.drive, mean_spin);
    const float most_tread_speed = length(unpadded(velocity_.linear)) + most_wheelspin;
    const auto outruns = [&](std::size_t i) {
      const Wheel& wheel = setup_.definition.wheels[i];
      const float spin = vehicle_.wheels[i].spin;
      return wheel.driven && spin * torque.drive > 0 && std::fabs(spin) * wheel.radius > most_tread_speed;
    };
    // A differential gives each wheel the same torque, so one that spins freely takes the drive from all.
    bool all_cut = false;
    for (std::size_t i = 0; i < rows_.size() && setup_.definition.engine; ++i) all_cut |= outruns(i);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const Wheel& wheel = setup_.definition.wheels[i];
      const float inertia = setup_.wheels[i].inertia;
      const float spin = vehicle_.wheels[i].spin;
      WheelRows& own = rows_[i];
      float drive = 0;
      float braking = controls.brake * wheel.max_brake_torque;
      if (braking > 0 && setup_.traction_control) braking = without_locking(i, braking);
      braking += controls.hand_brake * wheel.max_hand_brake_torque;
      if (wheel.driven) {
        drive = (all_cut || outruns(i) ? 0 : torque.drive * share * seconds) + coupling * (mean_spin - spin);
        if (setup_.traction_control) drive = within_traction(i, drive);
        braking += torque.drag * share;
      }
      const bool parks = controls.throttle == 0 && std::fabs(spin) * wheel.radius < parking_speed;
      const float resistance = contacts_[i].rolling_resistance + (parks ? bearing_friction : 0);
      if (own.load() == 0) braking += inertia * (air_slowing + air_damping * std::fabs(spin));
      own.most_braking = braking * seconds + resistance * own.load() * wheel.radius;
      own.free_spin = spin + drive / inertia;
    }
  }

  /// To be called once the bodies have moved.
  void advance() {
    const Twist& displacement = moved_.states[chassis_].displacement;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      vehicle_.wheels[i].angle += vehicle_.wheels[i].spin * tuning_.seconds;
      WheelRows& own = rows_[i];
      if (!own.touches) continue;
      own.compression = contacts_[i].compression - dot(own.lift.on_chassis, displacement, own.lift.on_ground,
                                                       moved_.states[own.ground].displacement);
    }
  }

 private:
  [[nodiscard]] float speed_along(const WheelRows& own, const Row& row) const {
    if (own.ground == 0) return dot(row.on_chassis, velocity_, {}, {}) - row.surface_speed;
    return dot(row.on_chassis, velocity_, row.on_ground, moved_.states[own.ground].velocity) - row.surface_speed;
  }

  void push(const WheelRows& own, const Row& row, float impulse) {
    velocity_ += row.chassis_response * impulse;
    if (moved_.is_dynamic(own.ground)) moved_.states[own.ground].velocity += row.ground_response * impulse;
  }

  /// Sets one of a row's impulses, and applies the change.
  void set(const WheelRows& own, const Row& row, float& impulse, float wanted) {
    push(own, row, wanted - std::exchange(impulse, wanted));
  }

  void prepare_wheel(std::size_t i) {
    const WheelContact& contact = contacts_[i];
    WheelRows& own = rows_[i];
    own.spring = own.stop = own.own_bar = own.bar = own.forward_impulse = own.side_impulse = own.compression = 0;
    own.touches = contact.ground != no_slot;
    if (!own.touches) return;
    const auto build = [&](Row& row, Vec3 direction) {
      const Vec3 lever = cross(contact.arm, direction);
      row.on_chassis = twist_of(direction, lever);
      row.chassis_response = moved_.response(chassis_, direction, lever);
      row.on_ground = row.ground_response = {};
      if (own.ground != 0) {
        const Vec3 ground_lever = cross(direction, contact.ground_arm);
        row.on_ground = twist_of(-direction, ground_lever);
        row.ground_response = moved_.response(own.ground, -direction, ground_lever) * contact.reaction;
      }
      // Of the inverse of the sprung mass. Along a locked axis the response is only rounding, and the solver divides by
      // it.
      constexpr float least_response = 1e-4F;
      row.response = std::max(dot(row.on_chassis, row.chassis_response, row.on_ground, row.ground_response),
                              least_response / setup_.wheels[i].sprung_mass);
      row.surface_speed = dot(contact.surface_velocity, direction);
    };
    build(own.lift, contact.lift);
    build(own.forward, contact.forward);
    build(own.side, contact.side);
    own.lift.surface_speed = 0;
    own.lift_scale = length(contact.lift);
    own.compression = contact.compression;
    const WheelState& last = vehicle_.wheels[i];
    set(own, own.lift, own.spring, last.spring_force * tuning_.seconds);
    set(own, own.lift, own.stop, last.stop_force * tuning_.seconds);
    set(own, own.forward, own.forward_impulse, last.forward_force * tuning_.seconds);
    set(own, own.side, own.side_impulse, last.side_force * tuning_.seconds);
  }

  /// The spring is implicit: with the compression c and the speed v at which it lengthens, its impulse over the substep
  /// h is h k (c - ahead v) - h d v. The bump stop is a contact at the top of the travel.
  void solve_suspension(std::size_t i, float ahead) {
    const WheelSetup& wheel = setup_.wheels[i];
    const float seconds = tuning_.seconds;
    WheelRows& own = rows_[i];
    float speed = speed_along(own, own.lift);
    const float resistance = seconds * (ahead * wheel.stiffness + wheel.damping);
    const float wanted = seconds * wheel.stiffness * own.compression - resistance * speed;
    const float reached = own.compression - ahead * speed;
    const float most = reached > 0 ? seconds * (wheel.stiffness * reached + wheel.damping * blow_off_speed) : 0;
    const float spring =
        std::clamp(own.spring + (wanted - own.spring) / (1 + resistance * own.lift.response), 0.0F, most);
    speed += (spring - own.spring) * own.lift.response;
    set(own, own.lift, own.spring, spring);

    const float room = setup_.definition.wheels[i].travel - own.compression;
    if (own.stop == 0 && speed + room / seconds > 0) return;
    const Softness& soft = tuning_.softness;
    const bool pushes_out = room < 0 && ahead > 0;
    const float bias =
        pushes_out ? std::max(room * soft.bias_rate, -tuning_.push_out_speed) : std::max(room, 0.0F) / seconds;
    const float rigid = own.stop - (speed + bias) / own.lift.response;
    set(own, own.lift, own.stop, std::max(0.0F, pushes_out ? rigid * soft.mass_scale : rigid));
  }

  [[nodiscard]] bool has_bar(std::size_t i) const {
    const std::uint32_t partner = setup_.wheels[i].partner;
    return partner != WheelSetup::no_partner && rows_[i].touches && rows_[partner].touches;
  }

  void set_bar(std::size_t i, float impulse) {
    WheelRows& own = rows_[i];
    WheelRows& other = rows_[setup_.wheels[i].partner];
    // A bar can take all of a wheel's load, but cannot pull on the ground.
    own.own_bar = std::clamp(impulse, -own.spring, other.spring);
    set(own, own.lift, own.bar, own.own_bar);
    set(other, other.lift, other.bar, -own.own_bar);
  }

  /// An implicit spring on the difference of two compressions.
  void solve_bar(std::size_t i, float ahead) {
    const WheelRows& own = rows_[i];
    const WheelRows& other = rows_[setup_.wheels[i].partner];
    const float stiffness = setup_.wheels[i].bar_stiffness * tuning_.seconds;
    const float speed = speed_along(own, own.lift) - speed_along(other, other.lift);
    const float coupling = dot(own.lift.on_chassis, other.lift.chassis_response, {}, {});
    const float response = std::max(0.0F, own.lift.response + other.lift.response - 2 * coupling);
    const float wanted = stiffness * (own.compression - other.compression - ahead * speed);
    set_bar(i, own.own_bar + (wanted - own.own_bar) / (1 + stiffness * ahead * response));
  }

  /// With s the slip over its peak, the force is s (2 - s) times the limit up to the peak, and then falls to
  /// `sliding_grip`. At the share f of the limit, that is a slip of f / (1 + sqrt(1 - f)) peaks: a compliance that
  /// grows with the speed of rolling, and leaves a standing tyre rigid. Both directions share the one limit.
  void solve_tyre(std::size_t i) {
    const Wheel& wheel = setup_.definition.wheels[i];
    const float inertia = setup_.wheels[i].inertia;
    WheelRows& own = rows_[i];
    const float limit = contacts_[i].friction * own.load();
    WheelState& state = vehicle_.wheels[i];
    const float forward_speed = speed_along(own, own.forward);
    const float side_speed = speed_along(own, own.side);
    const float forward_slip = forward_speed - state.spin * wheel.radius;
    state.slip = std::sqrt(squared(forward_slip) + squared(side_speed));
    // N s. A tyre with less grip than this has none, since dividing by it would overflow.
    constexpr float least_grip = FLT_MIN * 1e12F;
    if (!(limit > least_grip)) {
      set(own, own.forward, own.forward_impulse, 0);
      set(own, own.side, own.side_impulse, 0);
      return;
    }
    const float per_limit = 1 / limit;
    const float side_peak = wheel.max_steer != 0 ? peak_steered_side_slip : peak_side_slip;
    const float rolling = std::fabs(forward_speed);
    // An unsteered tyre loses no grip by sliding sideways, so that a car can be caught when its tail steps out.
    const float sideways = wheel.max_steer != 0 ? side_speed / side_peak : 0;
    const float peaks =
        std::sqrt(squared(forward_slip / peak_slip_ratio) + squared(sideways)) / std::max(rolling, crawling_speed);
    const float most = 1 - (1 - sliding_grip) * std::clamp((peaks - 1) / (sliding_slip - 1), 0.0F, 1.0F);
    const auto share_of_limit = [&](float forward, float side) {
      return std::sqrt(squared(forward * per_limit) + squared(side * per_limit));
    };
    const float used = std::min(1.0F, share_of_limit(own.forward_impulse, own.side_impulse));
    const float compliance = rolling * per_limit / (1 + std::sqrt(1 - used));

    const float side =
        (own.side_impulse * own.side.response - side_speed) / (own.side.response + side_peak * compliance);
    // The speed that it would have without the tyre, and the response of the tread while the brake holds it.
    const float unheld = forward_speed - own.forward_impulse * own.forward.response;
    const float response = own.forward.response + peak_slip_ratio * compliance;
    float forward = -unheld / response;
    const auto cut = [&] { return most / std::max(most, share_of_limit(forward, side)); };
    float kept = own.most_braking > 0 ? cut() : 0;
    const float to_hold = own.free_spin * inertia - forward * kept * wheel.radius;
    if (own.most_braking == 0 || std::fabs(to_hold) > own.most_braking) {
      const float spin = own.free_spin - std::copysign(own.most_braking, to_hold) / inertia;
      forward = (spin * wheel.radius - unheld) / (response + squared(wheel.radius) / inertia);
      kept = cut();
    }
    set(own, own.forward, own.forward_impulse, forward * kept);
    set(own, own.side, own.side_impulse, side * kept);
  }

  /// N m s that the differential passes to a wheel for each rad/s that it is slower than the mean: as much as would
  /// level them in a substep, within its share of the drive torque.
  [[nodiscard]] float differential_coupling(float drive, float mean_spin) const {
    if (!setup_.definition.engine || drive == 0) return 0;
    float least_inertia_driven = FLT_MAX;
    float lag = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (!setup_.definition.wheels[i].driven) continue;
      least_inertia_driven = std::min(least_inertia_driven, setup_.wheels[i].inertia);
      lag += std::max(0.0F, mean_spin - vehicle_.wheels[i].spin);
    }
    const float most = setup_.definition.engine->limited_slip * std::fabs(drive) * tuning_.seconds;
    return least_inertia_driven * lag > most ? most / lag : least_inertia_driven;
  }

  /// Cuts a wheel's driving impulse to the grip that cornering leaves it.
  [[nodiscard]] float within_traction(std::size_t i, float drive) const {
    const float limit = contacts_[i].friction * rows_[i].load();
    if (!(limit > 0)) return 0;
    const float left = squared(controlled_grip) - squared(std::min(1.0F, std::fabs(rows_[i].side_impulse) / limit));
    const float most =
        std::sqrt(std::max(left, squared(least_controlled_grip))) * limit * setup_.definition.wheels[i].radius;
    return std::clamp(drive, -most, most);
  }

  /// Cuts a brake's torque likewise while the wheel rolls. A steered wheel brakes first, and corners with what is left.
  [[nodiscard]] float without_locking(std::size_t i, float torque) const {
    const WheelRows& own = rows_[i];
    const Wheel& wheel = setup_.definition.wheels[i];
    if (!own.touches || std::fabs(speed_along(own, own.forward)) < crawling_speed) return torque;
    if (wheel.max_steer == 0) return within_traction(i, torque * tuning_.seconds) / tuning_.seconds;
    return std::min(torque, controlled_braking * contacts_[i].friction * own.load() * wheel.radius / tuning_.seconds);
  }

  Vehicle& vehicle_;
  const VehicleSetup& setup_;
  std::span<const WheelContact> contacts_;
  std::span<WheelRows> rows_;
  SolverBodies& moved_;
  const Tuning& tuning_;
  std::uint32_t chassis_;
  Twist velocity_;
};

void VehicleSolver::begin_pass(SolverBodies& moved) {
  solved_.clear();
  independent_ = 0;
  if (awake.empty()) return;
  keep_room(solved_, awake.size());
  resize_scratch(rows_, std::max(rows_.size(), contacts.size()));
  for (const bool wanted : {false, true}) {
    independent_ = solved_.size();
    for (const Awake& own : awake) {
      if (!moved.is_dynamic(moved.index_of(own.slot))) continue;
      bool on_dynamic = false;
      for (std::size_t i = own.first_wheel; i < own.first_wheel + own.vehicle->wheels.size(); ++i) {
        rows_[i].ground = contacts[i].ground != no_slot ? moved.index_of_mover(contacts[i].ground) : 0;
        on_dynamic |= moved.is_dynamic(rows_[i].ground);
      }
      if (on_dynamic == wanted) solved_.push_back(own);
    }
  }
}

void VehicleSolver::prepare(std::size_t index, SolverBodies& moved, const Tuning& tuning) {
  Substep own(*this, index, moved, tuning);
  own.prepare();
  own.finish();
}

void VehicleSolver::solve(std::size_t index, SolverBodies& moved, const Tuning& tuning) {
  Substep own(*this, index, moved, tuning);
  own.apply_controls();
  own.iterate(tuning.seconds);
  own.finish();
}

void VehicleSolver::relax(std::size_t index, SolverBodies& moved, const Tuning& tuning) {
  Substep own(*this, index, moved, tuning);
  own.advance();
  own.iterate(0);
  own.finish();
}

/// Adding zero turns -0 into 0, as in `SolverBodies::store`.
void VehicleSolver::store(std::size_t index, const Tuning& tuning) {
  Vehicle& vehicle = *solved_[index].vehicle;
  for (std::size_t i = 0; i < vehicle.wheels.size(); ++i) {
    const WheelRows& own = rows_[solved_[index].first_wheel + i];
    WheelState& state = vehicle.wheels[i];
    // m/s. An impulse that would give more is diverging, and is not carried into the next pass.
    constexpr float runaway_speed = 1e5F;
    const bool settles = own.touches && (own.spring + own.stop) * own.lift.response < runaway_speed;
    const auto force = [&](float impulse) { return settles ? impulse / tuning.seconds + 0.0F : 0; };
    state.compression = own.compression + 0.0F;
    state.spin += 0.0F;
    state.angle = wrapped(state.angle) + 0.0F;
    state.load = force(own.load());
    if (state.load == 0) state.slip = 0;
    state.spring_force = force(own.spring);
    state.stop_force = force(own.stop);
    state.bar_force = force(own.own_bar);
    state.forward_force = force(own.forward_impulse);
    state.side_force = force(own.side_impulse);
  }
}

}  // namespace plinth::detail
