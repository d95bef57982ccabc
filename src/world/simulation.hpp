#pragma once

#include <mutex>

#include "plinth/world.hpp"
#include "world/bodies/guides.hpp"
#include "world/bodies/rows.hpp"
#include "world/characters/characters.hpp"
#include "world/contacts/listener.hpp"
#include "world/joints/joints.hpp"
#include "world/queries/query_scene.hpp"

namespace plinth::detail {

/// Owns the parts of a world and orders their work.
class Simulation {
 public:
  Simulation(const WorldSettings& initial, std::shared_ptr<Executor> threads);

  std::span<const Refusal> apply(std::span<const std::byte> commands);
  StepReport step();
  [[nodiscard]] SavedState save();
  void restore(const SavedState& saved);
  [[nodiscard]] std::uint64_t hash();

  /// Finishes the bookkeeping that commands put off, so that many small batches cost no more than one large one.
  void settle() {
    if (!settled_.load(std::memory_order_acquire)) settle_now();
  }
  /// For const calls that fill caches, which may come from several threads.
  [[nodiscard]] std::unique_lock<std::mutex> lock_settled() {
    settle();
    return std::unique_lock(readers_);
  }

  /// A body's, or a character's as its row shows it.
  [[nodiscard]] Pose pose(Slot slot) const;
  /// Notes that a body did not travel to where it now is.
  void jumped(BodyId id);
  [[nodiscard]] std::span<const BodyId> teleported() const { return teleported_; }

  WorldSettings settings;
  std::shared_ptr<Executor> executor;
  std::size_t lanes;
  std::uint64_t step_count = 0;
  std::uint64_t revision = 0;

  Solver solver;
  Shapes shapes;
  Bodies bodies;
  Guides guides;
  Pairs pairs;
  Listener listener;
  Joints joints;
  Characters characters;
  Pushes pushes;
  Rows rows;
  QueryScene scene;

 private:
  void settle_now();
  void note_awake();
  void finish_solver();
  void rescue_lost_bodies();
  void warn(StepReport& report);

  std::atomic<bool> settled_{true};
  std::mutex readers_;
  Command command_;
  std::vector<Refusal> refusals_;
  std::vector<BodyId> jumped_, teleported_;
  /// Awake when the step began, and at any time during it.
  SlotSet awake_, moved_;
  /// Continuous bodies, and where their centres of mass began the step.
  std::vector<std::pair<Slot, Vec3>> bullets_;
  bool has_warned_of_events_ = false;
  std::vector<std::byte> scratch_;
};

}  // namespace plinth::detail
