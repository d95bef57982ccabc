#pragma once

#include <mutex>

#include "plinth/commands/world.hpp"
#include "plinth/executor.hpp"
#include "world/bodies/kinematic_targets.hpp"
#include "world/fluids/immersion.hpp"

namespace plinth::detail {

/// Floats bodies in the sensors that have a `fluid_density`. All that it does follows from the bodies' state, so it has
/// none of its own to save.
class Fluids final : public Part {
 public:
  Fluids(Bodies& bodies, const KinematicTargets& targets, const PairRules& rules, std::size_t worker_count);

  /// Wakes what lies in a pool that is about to move. To be called once kinematic bodies have their velocities.
  void before_step(float seconds);
  /// Gives each awake body in a fluid its forces and added mass, for a collision pass of `seconds`. To be called after
  /// the contacts have woken what they reach.
  void before_solver(const WorldSettings& settings, float seconds, Executor& executor);
  /// Takes those away again, and keeps awake what has not settled.
  void after_solver();
  /// m from a character's feet up to the surface of the fluid that it is in, or 0. Safe from any thread.
  [[nodiscard]] float depth_of(Slot character, const WorldSettings& settings) const;

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void restore(const SavedState& state) override;

 private:
  /// A body that is in a fluid during a pass, with the values that it has outside it.
  struct Floater {
    /// `no_slot` marks a body that is dry.
    Slot slot = no_slot;
    Vec3 force{}, torque{};
    float inverse_mass = 0;
    Vec3 inverse_inertia{};
    /// m/s of the fluid around it.
    float current = 0;
    /// The fluid could be all that holds it up, or all that makes it slow.
    bool is_afloat = false;
  };

  Floater load(Slot slot, Vec3 gravity, float seconds, Immersion& immersion);
  /// Wakes the dynamic bodies in `box` that a pool acts on. Those already awake start their rest afresh if `all`.
  void wake_within(Slot pool, const Bounds& box, bool all);
  /// The same for a body that is a pool, and for the pools that follow it.
  void wake_for(Slot slot);

  Bodies& bodies_;
  const KinematicTargets& targets_;
  const PairRules& rules_;
  /// How many pools are enabled, and which of them are not static, in no fixed order.
  std::size_t pool_count_ = 0;
  Array<Slot> movable_pools_;
  /// One for each awake body.
  Array<Floater> floaters_;
  Vec3 up_{};
  /// One for each thread of the step.
  Array<Immersion> workers_;
  mutable std::mutex depth_lock_;
  mutable Immersion depth_finder_;
};

}  // namespace plinth::detail
