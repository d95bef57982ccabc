#include "world/solver/solver.hpp"

#include <Jolt/Physics/Constraints/PointConstraint.h>

#include <cstdlib>
#include <ranges>
#include <string>

#include "world/solver/narrow_phase.hpp"
#include "world/solver/state_stream.hpp"

namespace plinth::detail {
namespace {

/// One byte for "awake", the floats of a `Motion`, and one byte for "may sleep".
constexpr std::size_t motion_floats_size = offsetof(Motion, may_sleep);
using SavedBody = std::array<std::byte, motion_floats_size + 2>;

/// Address space, mostly: pages count only once contacts fill them.
JPH::uint scratch_size(const WorldSettings& settings) {
  return 900 * settings.max_contacts + 128 * settings.max_bodies + (1U << 19U);
}

/// Jolt does not check its allocations, so find out first whether they will fit.
void require_address_space(const WorldSettings& settings) {
  const std::size_t tables = std::size_t{560} * settings.max_contacts + std::size_t{320} * settings.max_bodies;
  const std::size_t size = tables + scratch_size(settings);
  void* volatile trial = std::malloc(size);
  if (trial == nullptr) {
    throw Error("world: a max_bodies of " + std::to_string(settings.max_bodies) + " and a max_contacts of " +
                std::to_string(settings.max_contacts) + " need " + std::to_string(size / 1000000) +
                " MB of address space, and there is less");
  }
  std::free(trial);
}

}  // namespace

Solver::Solver(const WorldSettings& settings)
    : jobs_([this](std::size_t lanes) {
        // It works on one thread. Many threads would wait longer for it than for memory.
        if (lanes <= 4) contact_order_.arrange(system_);
      }),
      max_bodies_(settings.max_bodies) {
  require_address_space(settings);
  // Jolt aborts when its broad phase runs out of nodes, and sizes that pool by the body count: see `insert`.
  const JPH::uint body_room = 2 * settings.max_bodies + 256;
  // Pairs whose bounds overlap outnumber those that touch, and each thread takes cache memory in blocks.
  const JPH::uint pair_room = 2 * settings.max_contacts + 4096;
  // It also clears its contact table four entries at a time.
  system_.Init(body_room, 1, pair_room, std::max(settings.max_contacts, 4U), layers_, layers_, layers_);
  broad_phase_ = &order_sweeps(system_);
  system_.SetSimCollideBodyVsBody([this](auto&&... pair) { collide_bodies(to_jolt(down_), pair...); });
  scratch_ = std::make_unique<JPH::TempAllocatorImplWithMallocFallback>(scratch_size(settings));
  configure(settings);
}

void Solver::configure(const WorldSettings& settings) {
  JPH::PhysicsSettings solver = system_.GetPhysicsSettings();
  solver.mNumVelocitySteps = settings.velocity_iterations;
  solver.mNumPositionSteps = settings.position_iterations;
  const auto substeps = static_cast<float>(settings.substeps);
  // Longer than a step, or a body could wake, move and sleep again unseen. Jolt counts only each step's last substep.
  solver.mTimeBeforeSleep = std::max(0.5F, 1.5F / settings.hz) / substeps;
  solver.mPointVelocitySleepThreshold = JPH::PhysicsSettings().mPointVelocitySleepThreshold * substeps;
  // m/s below which contacts are reused. A stale one keeps a ball rolling, so the ball must be slow enough to sleep.
  constexpr float reuse_speed = 0.025F;
  const float reuse_distance = std::min(0.001F, reuse_speed / (settings.hz * substeps));
  solver.mBodyPairCacheMaxDeltaPositionSq = reuse_distance * reuse_distance;
  system_.SetPhysicsSettings(solver);
  down_ = normalized(settings.gravity, {0, -1, 0});
  system_.SetGravity(to_jolt(settings.gravity));
}

bool Solver::step(const WorldSettings& settings, Executor& executor, std::size_t lanes) {
  // Below this, handing work over costs more than it saves.
  constexpr std::size_t bodies_per_lane = 40;
  lanes = std::clamp<std::size_t>(awake().size() / bodies_per_lane, 1, lanes);
  // Characters that have just changed their size are new misfits.
  tidy_for_step();
  system_.SetSimShapeFilter(riders_.filter());
  auto error = JPH::EPhysicsUpdateError::None;
  jobs_.run(executor, lanes, [&] {
    error = system_.Update(1 / settings.hz, static_cast<int>(settings.substeps), scratch_.get(), &jobs_);
  });
  misfits_ = 0;
  riders_.clear();
  return error == JPH::EPhysicsUpdateError::None;
}

JPH::Body& Solver::create(JPH::BodyID id, JPH::BodyCreationSettings& settings, const LayerKey& key) {
  settings.mObjectLayer = layers_.acquire(key);
  return *bodies().CreateBodyWithID(id, settings);
}

void Solver::destroy(JPH::Body& body) {
  extract(body);
  layers_.release(body.GetObjectLayer());
  bodies().DestroyBody(JPH::BodyID(body.GetID()));
}

void Solver::insert(JPH::Body& body) {
  bodies().AddBody(body.GetID(), JPH::EActivation::DontActivate);
  count_misfit();
  // Nodes come back only with a rebuild, so one is forced before churn can use up the spare half.
  if (++insertions_ >= max_bodies_) rebuild_broad_phase();
}

void Solver::extract(JPH::Body& body) {
  if (body.IsInBroadPhase()) bodies().RemoveBody(body.GetID());
}

void Solver::bounds_changed(std::span<JPH::BodyID> ids) {
  if (ids.empty()) return;
  // Jolt's own setters notify one body at a time.
  broad_phase_->NotifyBodiesAABBChanged(ids.data(), static_cast<int>(ids.size()), true);
}

void Solver::tidy(std::uint64_t searches) {
  // Rebuilding costs for each body about what this many misfits add to one search.
  constexpr std::uint64_t rebuild_cost = 75;
  if (misfits_ > 32 && misfits_ * searches > rebuild_cost * system_.GetNumBodies()) rebuild_broad_phase();
}

void Solver::rebuild_broad_phase() {
  system_.OptimizeBroadPhase();
  insertions_ = 0;
  misfits_ = 0;
}

void Solver::add(JPH::Constraint& constraint) {
  reserve_constraints(1);
  system_.AddConstraint(&constraint);
  ++constraint_count_;
}

void Solver::remove(JPH::Constraint& constraint) {
  system_.RemoveConstraint(&constraint);
  --constraint_count_;
}

/// Jolt's list grows by just what is added, copying itself each time, so it is stretched with placeholders.
void Solver::reserve_constraints(std::size_t more) {
  if (constraint_count_ + more <= constraint_room_) return;
  constraint_room_ = constraint_count_ + constraint_count_ / 8 + more;
  std::vector<JPH::Constraint*> placeholders(constraint_room_ - constraint_count_);
  const JPH::PointConstraintSettings settings;
  for (JPH::Constraint*& entry : placeholders)
    entry = settings.Create(JPH::Body::sFixedToWorld, JPH::Body::sFixedToWorld);
  system_.AddConstraints(placeholders.data(), static_cast<int>(placeholders.size()));
  for (JPH::Constraint* entry : std::views::reverse(placeholders)) system_.RemoveConstraint(entry);
}

Motion Solver::motion_of(const JPH::Body& body) const {
  SavedBody saved{};
  FixedStream stream{std::span<std::byte>(saved)};
  system_.SaveBodyState(body, stream);
  Motion motion;
  std::memcpy(static_cast<void*>(&motion), &saved[1], motion_floats_size);
  motion.awake = saved.front() != std::byte{0};
  motion.may_sleep = saved.back() != std::byte{0};
  return motion;
}

void Solver::set_motion(JPH::Body& body, const Motion& motion) {
  SavedBody saved{};
  saved.front() = static_cast<std::byte>(motion.awake && !body.IsStatic());
  std::memcpy(&saved[1], &motion, motion_floats_size);
  saved.back() = static_cast<std::byte>(motion.may_sleep);
  const bool inserted = body.IsInBroadPhase();
  FixedStream stream{std::span<const std::byte>(saved).subspan(inserted ? 0 : 1)};
  inserted ? system_.RestoreBodyState(body, stream) : body.RestoreState(stream);
}

std::vector<std::byte> Solver::save_cache() {
  GrowingStream stream(cache_scratch_);
  system_.SaveState(stream, JPH::EStateRecorderState::Global | JPH::EStateRecorderState::Contacts);
  return {stream.written().begin(), stream.written().end()};
}

void Solver::restore_cache(std::span<const std::byte> bytes) {
  // Past its end the stream reads as zeros: no last step and no contacts.
  static constexpr std::array empty{
      static_cast<std::byte>(JPH::EStateRecorderState::Global | JPH::EStateRecorderState::Contacts)};
  FixedStream stream(bytes.empty() ? std::span<const std::byte>(empty) : bytes);
  system_.RestoreState(stream);
}

}  // namespace plinth::detail
