#pragma once

#include <mutex>

#include "plinth/world.hpp"
#include "world/bodies/kinematic_targets.hpp"
#include "world/bodies/rows.hpp"
#include "world/characters/characters.hpp"
#include "world/events/sensors.hpp"
#include "world/fluids/fluids.hpp"
#include "world/queries/query_scene.hpp"
#include "world/solver/islands.hpp"
#include "world/solver/solver.hpp"
#include "world/vehicles/vehicles.hpp"

namespace plinth::detail {

/// Owns the parts of a world and orders their work.
class Simulation {
 public:
  Simulation(const WorldSettings& initial, std::shared_ptr<Executor> threads);

  static void* operator new(std::size_t size) { return allocate_bytes(size, alignof(Simulation)); }
  static void operator delete(void* block) { deallocate_bytes(block, sizeof(Simulation), alignof(Simulation)); }

  std::span<const Refusal> apply(std::span<const std::byte> commands);
  StepReport step();
  [[nodiscard]] SavedState save();
  void restore(const SavedState& saved);
  [[nodiscard]] std::uint64_t hash();

  /// Calls `make()`, which changes a body, and tells every part before and after.
  template <class Make>
  void change_body(Slot slot, BodyChange change, Make make) {
    for (Part* part : parts_) part->before_change(slot, change);
    make();
    announce(slot, change);
  }
  /// The second half of that, which is all that a new body needs.
  void announce(Slot slot, BodyChange change);

  /// Finishes the bookkeeping that commands put off, so that many small batches cost no more than one large one.
  void settle() {
    if (!settled_.load(std::memory_order_acquire)) settle_now();
  }
  /// For const calls that fill caches, which may come from several threads.
  [[nodiscard]] std::unique_lock<std::mutex> lock_settled() {
    settle();
    return lock();
  }
  [[nodiscard]] std::unique_lock<std::mutex> lock() { return std::unique_lock(readers_); }

  /// A body's, or a character's as its row shows it.
  [[nodiscard]] Pose pose(Slot slot) const;

  WorldSettings settings;
  std::shared_ptr<Executor> executor;
  std::size_t worker_count;
  std::uint64_t step_count = 0;
  std::uint64_t revision = 0;

  Shapes shapes;
  Bodies bodies;
  KinematicTargets kinematic_targets{bodies};
  Joints joints{bodies};
  PairRules pair_rules{bodies, joints};
  Contacts contacts{bodies, pair_rules, worker_count};
  Events events;
  OpenPairs open_pairs{bodies, events, worker_count};
  Sensors sensors{bodies, pair_rules, open_pairs};
  Characters characters{bodies, shapes, pair_rules, worker_count};
  Pushes pushes{bodies};
  Rows rows{bodies, characters};
  QueryScene scene{*this};
  Fluids fluids{bodies, kinematic_targets, pair_rules, worker_count};
  Vehicles vehicles{bodies, pair_rules, worker_count};

 private:
  void settle_now();
  /// Returns false when `max_contacts` did not hold them all.
  bool move_bodies();
  void solve(float seconds);
  void follow_paths(const Solver& solver);
  void update_sensors();
  void write_rows();
  void warn(StepReport& report);

  /// A new part goes at the end, since its place is part of the hash.
  std::array<Part*, 15> parts_{&shapes,     &bodies,     &kinematic_targets, &joints, &contacts, &events,
                               &open_pairs, &sensors,    &characters,        &pushes, &rows,     &scene,
                               &fluids,     &pair_rules, &vehicles};
  Solver strained_solver_{bodies, contacts, joints, vehicles.solver(), worker_count};
  Solver solver_{bodies, contacts, joints, vehicles.solver(), worker_count};
  Islands islands_{bodies, contacts, pair_rules};

  std::atomic<bool> settled_{true};
  std::mutex readers_;
  Command command_;
  Array<Refusal> refusals_;
  /// Awake at any time during the step.
  SlotSet moved_;
  bool has_warned_of_events_ = false;
  std::vector<std::byte> scratch_;
};

}  // namespace plinth::detail
