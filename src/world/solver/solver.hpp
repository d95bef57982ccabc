#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>

#include <memory>
#include <span>

#include "plinth/commands/world.hpp"
#include "world/solver/contact_order.hpp"
#include "world/solver/layers.hpp"
#include "world/solver/motion.hpp"
#include "world/solver/riders.hpp"
#include "world/solver/sweep_order.hpp"
#include "world/threads/job_queue.hpp"

namespace plinth::detail {

/// Jolt's physics system, with the guards that its release build lacks.
class Solver {
 public:
  explicit Solver(const WorldSettings& settings);

  /// Takes on gravity and the iteration counts.
  void configure(const WorldSettings& settings);
  /// Returns false when contacts did not fit.
  bool step(const WorldSettings& settings, Executor& executor, std::size_t lanes);

  /// The body starts outside the broad phase.
  JPH::Body& create(JPH::BodyID id, JPH::BodyCreationSettings& settings, const LayerKey& key);
  void destroy(JPH::Body& body);
  void insert(JPH::Body& body);
  void extract(JPH::Body& body);
  /// Tells the broad phase of bodies whose bounds were changed directly. It reorders `ids`.
  void bounds_changed(std::span<JPH::BodyID> ids);
  /// Notes a body that has left its branch of the broad phase far behind.
  void count_misfit() { ++misfits_; }
  /// Rebalances the broad phase if that is cheaper than so many searches of it as it is. It never changes a result.
  void tidy(std::uint64_t searches = likely_queries);
  /// The same, counting a search for each awake body and each character too.
  void tidy_for_step() { tidy(awake().size() + layers_.population(Tree::characters) + likely_queries); }

  void add(JPH::Constraint& constraint);
  void remove(JPH::Constraint& constraint);
  /// So that adding this many more allocates nothing.
  void reserve_constraints(std::size_t more);

  /// For the next step alone.
  [[nodiscard]] Riders& riders() { return riders_; }

  [[nodiscard]] Motion motion_of(const JPH::Body& body) const;
  void set_motion(JPH::Body& body, const Motion& motion);

  /// Jolt's contact cache and last step length: what makes a restored world continue bit for bit.
  [[nodiscard]] std::vector<std::byte> save_cache();
  /// Empty bytes clear it.
  void restore_cache(std::span<const std::byte> bytes);

  /// In no fixed order.
  [[nodiscard]] std::span<const JPH::BodyID> awake() const {
    return {system_.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody),
            system_.GetNumActiveBodies(JPH::EBodyType::RigidBody)};
  }
  [[nodiscard]] JPH::PhysicsSystem& system() { return system_; }
  [[nodiscard]] JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }
  [[nodiscard]] const JPH::BroadPhaseQuery& broad_phase() const { return *broad_phase_; }
  [[nodiscard]] const Layers& layers() const { return layers_; }

  /// Calls `visit(JPH::BodyID)`, in no fixed order, for at least every body whose bounds reach into `box`.
  template <class Visit>
  void for_each_near(const JPH::AABox& box, const TreeFilter& trees, Visit visit) const {
    struct Collector final : JPH::CollideShapeBodyCollector {
      explicit Collector(Visit& callback) : visit(callback) {}
      void AddHit(const JPH::BodyID& id) override { visit(id); }
      Visit& visit;
    } collector(visit);
    broad_phase().CollideAABox(box, collector, trees);
  }

 private:
  static constexpr std::uint64_t likely_queries = 1000;

  void rebuild_broad_phase();

  Layers layers_;
  ContactOrder contact_order_;
  JobQueue jobs_;
  std::unique_ptr<JPH::TempAllocator> scratch_;
  JPH::PhysicsSystem system_;
  JPH::BroadPhase* broad_phase_ = nullptr;
  Vec3 down_;
  std::uint32_t max_bodies_;
  /// Since the broad phase was last rebuilt whole.
  std::uint32_t insertions_ = 0;
  /// Bodies inserted or moved far since it was last stepped or rebuilt. Each makes every search a little longer.
  std::uint64_t misfits_ = 0;
  std::size_t constraint_count_ = 0, constraint_room_ = 0;
  Riders riders_;
  std::vector<std::byte> cache_scratch_;
};

}  // namespace plinth::detail
