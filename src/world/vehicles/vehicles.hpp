#pragma once

#include "plinth/executor.hpp"
#include "plinth/rows.hpp"
#include "world/vehicles/vehicle_solver.hpp"

namespace plinth::detail {

/// Owns the vehicles, finds the ground under the awake ones, and wakes those whose ground changes.
class Vehicles final : public Part {
 public:
  struct Saved {
    /// By the chassis's slot.
    SharedTable<Vehicle> vehicles;
    /// Ascending.
    Array<std::pair<BodyId, Slot>> order;
    /// The sum of the setups' digests.
    std::uint64_t structure = 0;
  };

  Vehicles(Bodies& bodies, PairRules& rules, std::size_t threads);

  /// Null if there is none. `slot` may be `no_slot`.
  [[nodiscard]] const Vehicle* find(Slot slot) const {
    return slot != no_slot && state_.vehicles[slot].setup ? &state_.vehicles[slot] : nullptr;
  }
  /// Callers have checked what they pass.
  void add(Slot slot, const AddVehicle& definition);
  void remove(Slot slot);
  void set_controls(Slot slot, const Controls& controls);
  /// Stops the wheels of a body that has been put to sleep, if it has any.
  void stop(Slot slot);

  /// Wakes the vehicles whose wheels a moving kinematic body is about to reach.
  void wake_near_movers(float seconds);
  /// Casts the wheels of the awake vehicles, for a collision pass of `seconds`.
  void find_ground(const WorldSettings& settings, float seconds, Executor& executor);
  [[nodiscard]] VehicleSolver& solver() { return solver_; }
  /// To be called once the resting bodies have fallen asleep.
  void after_step();

  std::span<const VehicleRow> rows();
  std::span<const WheelRow> wheel_rows();
  /// To be called when a command may have moved a chassis.
  void forget_rows() { rows_are_current_ = false; }
  [[nodiscard]] std::uint64_t structure() const { return state_.structure; }

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  void note_reach(const VehicleSetup& setup, Slot slot);
  /// Wakes the vehicles with a wheel that may reach into `box`.
  void wake_near(const Bounds& box);
  /// Takes a vehicle's wheels off what they stand on, and wakes that.
  void lift_wheels(Slot slot);
  void set_ground(Slot chassis, WheelState& wheel, Slot ground);
  void update_before_solver(const VehicleSolver::Awake& own, float seconds);
  void refresh_rows();

  Bodies& bodies_;
  PairRules& rules_;
  Saved state_;
  /// m: no wheel reaches farther than this from its chassis's bounds. It only narrows a search, so it never shrinks.
  float farthest_reach_ = 0;
  VehicleSolver solver_;
  Array<GroundFinder> finders_;
  Array<Slot> found_;
  Array<VehicleRow> rows_;
  Array<WheelRow> wheel_rows_;
  bool rows_are_current_ = true;
};

}  // namespace plinth::detail
