#pragma once

#include "world/solver/solver_bodies.hpp"
#include "world/solver/tuning.hpp"
#include "world/vehicles/wheel_contact.hpp"

namespace plinth::detail {

/// The springs, bump stops, anti-roll bars, tyres and brakes of the awake vehicles, in the solver's substeps.
/// Wheels keep their arms through a collision pass, as contacts do, and so are warm started as those are.
class VehicleSolver {
 public:
  struct Awake {
    Slot slot = no_slot;
    /// It lasts until the world is next saved or edited.
    Vehicle* vehicle = nullptr;
    /// Where its wheels are in `contacts`.
    std::uint32_t first_wheel = 0;
  };

  /// Of the present collision pass, ascending by id.
  Array<Awake> awake;
  Array<WheelContact> contacts;

  /// Finds those that a solver moves. The functions below count through them.
  void begin_pass(SolverBodies& moved);
  [[nodiscard]] std::size_t count() const { return solved_.size(); }
  /// The first ones stand on nothing dynamic, so any thread may take any. The rest go in order, on one thread.
  [[nodiscard]] std::size_t independent_count() const { return independent_; }

  /// Builds the rows, and applies the last pass's forces.
  void prepare(std::size_t index, SolverBodies& moved, const Tuning& tuning);
  /// Before the bodies move in a substep, and after.
  void solve(std::size_t index, SolverBodies& moved, const Tuning& tuning);
  void relax(std::size_t index, SolverBodies& moved, const Tuning& tuning);
  void store(std::size_t index, const Tuning& tuning);

 private:
  /// One direction at a wheel's contact.
  struct Row {
    Twist on_chassis, chassis_response, on_ground, ground_response;
    /// The speed that a unit impulse gives, and the speed of the ground's surface.
    float response = 0, surface_speed = 0;
  };
  /// Impulses are in N s, or N m s, over the present substep.
  struct WheelRows {
    Row lift, forward, side;
    /// Among the solver's bodies; 0 if it does not move.
    std::uint32_t ground = 0;
    bool touches = false;
    float compression = 0;
    /// The length of the contact's `lift`.
    float lift_scale = 1;
    float spring = 0, stop = 0;
    /// Of the bar that it is the first wheel of, and of the bar on this wheel, whichever wheel that is of.
    float own_bar = 0, bar = 0;
    float forward_impulse = 0, side_impulse = 0;
    /// rad/s that it would end the substep with, but for its tyre and its brake.
    float free_spin = 0;
    float most_braking = 0;

    [[nodiscard]] float load() const { return std::max(0.0F, spring + stop + bar) * lift_scale; }
  };
  class Substep;

  Array<Awake> solved_;
  std::size_t independent_ = 0;
  /// One for each of `contacts`.
  Array<WheelRows> rows_;
};

}  // namespace plinth::detail
