#include "world/fluids/fluids.hpp"

#include "world/threads/parallel.hpp"

namespace plinth::detail {
namespace {

bool is_pool(const Body& body) { return body.in_world && body.traits.has(BodyTraits::fluid); }

/// The usual test for sleep allows for the jitter of a stack. That would also stop a body at the top of a slow bob, or
/// one that is slowly sinking or drifting.
bool is_settling(const Body& body, Vec3 up, float current) {
  // m up or down in the time before sleep.
  constexpr float most_heave = 0.001F;
  // m/s up or down. A ship that stays under this is within a centimetre of its draught.
  constexpr float fastest_heave = 0.003F;
  // s. A body is adrift if it goes as far as the current does in this time, or `most_heave`.
  constexpr float drift_seconds = 0.01F;
  // m/s: rounding alone moves a body that far.
  constexpr float slowest_current = 1e-3F;
  const Vec3 travel = body.center - body.rest.center;
  const Vec3 turn = vector_part(body.rotation * inverse(body.rest.rotation)) * 2;
  const float heave = std::fabs(dot(travel, up)) + length(cross(turn, up)) * body.turning_reach;
  const float drift = length(travel) + length(turn) * body.turning_reach;
  if (heave > most_heave || std::fabs(dot(body.linear_velocity, up)) > fastest_heave) return true;
  return current > slowest_current && drift > std::min(most_heave, current * drift_seconds);
}

bool is_finite(const FluidLoad& load) {
  const Vec3 sum = load.force + load.torque + load.added_inertia;
  return std::isfinite(sum.x + sum.y + sum.z + load.added_mass);
}

}  // namespace

Fluids::Fluids(Bodies& bodies, const KinematicTargets& targets, const PairRules& rules, std::size_t worker_count)
    : bodies_(bodies),
      targets_(targets),
      rules_(rules),
      workers_(worker_count, {bodies, rules}),
      depth_finder_(bodies, rules) {}

void Fluids::before_step(float seconds) {
  for (const Slot slot : movable_pools_) {
    const Body& sensor = bodies_[slot];
    const Body& carrier = Pool(bodies_, slot).carrier();
    const bool moves = carrier.linear_velocity != Vec3{} || carrier.angular_velocity != Vec3{};
    // A character's capsule does not show its velocity.
    if (!moves && carrier.tree != Tree::characters) continue;
    // What rests on a dynamic carrier must be able to fall asleep with it.
    wake_within(slot, swept(sensor.bounds, carrier.velocity_at(sensor.center) * seconds), !carrier.is_dynamic());
  }
}

void Fluids::wake_within(Slot pool, const Bounds& box, bool all) {
  bodies_.broad_phase().for_each_near(box, {Tree::moving}, [&](Slot near) {
    const Body& body = bodies_[near];
    if (body.is_dynamic() && (all || body.awake == 0) && overlap(box, body.bounds) &&
        acts_on(bodies_, rules_, pool, near)) {
      bodies_.wake(near);
    }
  });
}

Fluids::Floater Fluids::load(Slot slot, Vec3 gravity, float seconds, Immersion& immersion) {
  Body& body = bodies_.edit(slot);
  if (!body.is_dynamic() || body.is_sensor()) return {};
  const std::optional<Immersion::Result> result = immersion.measure(slot, gravity, seconds);
  // Only sizes and densities near the ends of their ranges overflow.
  if (!result || !is_finite(result->load)) return {};
  const FluidLoad& load = result->load;
  // Of its mass. With less than this displaced or added, it lies on something, or is falling too fast to sleep.
  constexpr float least_lift = 0.9F;
  const bool is_afloat = (result->displaced_mass + load.added_mass) * body.inverse_mass > least_lift;
  const Floater floater{slot,     body.force, body.torque, body.inverse_mass, body.inverse_inertia, result->current,
                        is_afloat};
  const auto with_added = [](float inverse, float added) { return inverse > 0 ? 1 / (1 / inverse + added) : 0; };
  // The solver takes gravity as an acceleration, and the added mass has no weight.
  body.force += load.force - gravity * (body.gravity_scale * load.added_mass);
  body.torque += load.torque;
  body.inverse_mass = with_added(body.inverse_mass, load.added_mass);
  body.inverse_inertia = {with_added(body.inverse_inertia.x, load.added_inertia.x),
                          with_added(body.inverse_inertia.y, load.added_inertia.y),
                          with_added(body.inverse_inertia.z, load.added_inertia.z)};
  return floater;
}

void Fluids::before_solver(const WorldSettings& settings, float seconds, Executor& executor) {
  if (pool_count_ == 0) return;
  constexpr std::size_t bodies_in_run = 16;
  up_ = up_of(settings.gravity);
  const std::span<const Slot> awake = bodies_.awake();
  resize_scratch(floaters_, awake.size());
  parallel_runs(executor, workers_.size(), awake.size(), bodies_in_run,
                [&](std::size_t begin, std::size_t end, std::size_t worker) {
                  for (std::size_t i = begin; i < end; ++i) {
                    floaters_[i] = load(awake[i], settings.gravity, seconds, workers_[worker]);
                  }
                });
}

void Fluids::after_solver() {
  for (const Floater& floater : floaters_) {
    if (floater.slot == no_slot) continue;
    Body& body = bodies_.edit(floater.slot);
    body.force = floater.force;
    body.torque = floater.torque;
    body.inverse_mass = floater.inverse_mass;
    body.inverse_inertia = floater.inverse_inertia;
    if (floater.is_afloat && body.rest.seconds > 0 && is_settling(body, up_, floater.current)) body.rest = {};
  }
  floaters_.clear();
}

float Fluids::depth_of(Slot character, const WorldSettings& settings) const {
  if (pool_count_ == 0 || !bodies_[character].in_world) return 0;
  const std::scoped_lock lock(depth_lock_);
  return depth_finder_.depth_of(character, settings.gravity);
}

void Fluids::wake_for(Slot slot) {
  const auto wake_if_pool = [&](Slot sensor) {
    if (is_pool(bodies_[sensor])) wake_within(sensor, bodies_[sensor].bounds, true);
  };
  wake_if_pool(slot);
  if (!movable_pools_.empty()) targets_.for_each_follower(bodies_[slot].traits.id, wake_if_pool);
}

void Fluids::before_change(Slot slot, BodyChange /*change*/) {
  wake_for(slot);
  if (!is_pool(bodies_[slot])) return;
  --pool_count_;
  if (!bodies_[slot].is_static()) std::erase(movable_pools_, slot);
}

void Fluids::after_change(Slot slot, BodyChange /*change*/) {
  wake_for(slot);
  if (!is_pool(bodies_[slot])) return;
  ++pool_count_;
  if (!bodies_[slot].is_static()) movable_pools_.push_back(slot);
}

void Fluids::restore(const SavedState& /*state*/) {
  if (!bodies_.restore_rebuilt_any()) return;
  pool_count_ = 0;
  movable_pools_.clear();
  bodies_.broad_phase().for_each_near({splat(-FLT_MAX / 4), splat(FLT_MAX / 4)}, {Tree::sensors}, [&](Slot slot) {
    if (!is_pool(bodies_[slot])) return;
    ++pool_count_;
    if (!bodies_[slot].is_static()) movable_pools_.push_back(slot);
  });
}

}  // namespace plinth::detail
