#include "world/simulation.hpp"

#include <chrono>

#include "protocol/reader.hpp"
#include "world/bodies/jolt_body.hpp"
#include "world/digest.hpp"
#include "world/handlers.hpp"
#include "world/snapshots/format.hpp"
#include "world/threads/parallel.hpp"

namespace plinth::detail {
namespace {

class Stopwatch {
 public:
  /// Seconds since the last lap.
  float lap() {
    const auto before = std::exchange(last_, std::chrono::steady_clock::now());
    return std::chrono::duration<float>(last_ - before).count();
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

void sort_unique(std::vector<BodyId>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace

Simulation::Simulation(const WorldSettings& initial, std::shared_ptr<Executor> threads)
    : settings(initial),
      executor(std::move(threads)),
      lanes(lane_count(*executor)),
      solver(settings),
      bodies(solver),
      guides(bodies),
      pairs(bodies, lanes),
      listener(bodies, pairs, lanes),
      joints(solver, bodies),
      characters(solver, bodies, shapes, lanes),
      pushes(solver, bodies),
      rows(bodies, characters),
      scene(*this) {}

std::span<const Refusal> Simulation::apply(std::span<const std::byte> commands) {
  refusals_.clear();
  scene.world_changed();
  settled_ = false;
  WireReader reader(commands);
  for (std::uint32_t index = 0; !reader.done(); ++index) {
    std::string_view op;
    Verdict problem = read_command(reader, command_, op);
    if (!problem) problem = validate_command(command_);
    if (!problem) problem = std::visit([&](auto& command) { return handle(*this, command); }, command_);
    if (problem) refusals_.push_back({index, op, std::move(problem->field), std::move(problem->reason)});
  }
  return refusals_;
}

Verdict handle(Simulation& world, const SetWorld& command) {
  const bool gravity_changes = command.gravity && *command.gravity != world.settings.gravity;
  overlay(world.settings, command);
  world.solver.configure(world.settings);
  for (Slot slot = 0; gravity_changes && slot < world.bodies.slot_count(); ++slot) {
    const BodyRecord& record = world.bodies.record(slot);
    if (record.id() && record.settings.type == BodyType::dynamic) world.bodies.wake(slot);
  }
  return {};
}

void Simulation::settle_now() {
  const std::scoped_lock lock(readers_);
  if (settled_) return;
  const StandardFloats floats;
  bodies.update_broad_phase();
  characters.settle();
  rows.refresh();
  settled_.store(true, std::memory_order_release);
}

Pose Simulation::pose(Slot slot) const {
  const BodyRecord& record = bodies.record(slot);
  return record.character ? characters.find(record.id())->body_row().pose() : pose_of(bodies.body(slot));
}

void Simulation::jumped(BodyId id) {
  // A world that is edited but never stepped must not grow for ever.
  if (jumped_.size() > 4 * std::size_t{settings.max_bodies}) {
    sort_unique(jumped_);
    std::erase_if(jumped_, [&](BodyId listed) { return bodies.find(listed) == no_slot; });
  }
  jumped_.push_back(id);
}

StepReport Simulation::step() {
  StepReport report;
  Stopwatch watch;
  settle();
  solver.tidy_for_step();
  sort_unique(jumped_);
  teleported_.swap(jumped_);
  jumped_.clear();
  scene.world_changed();
  rows.begin_step();
  guides.before_step(1 / settings.hz);
  joints.before_step(settings);
  if (characters.before_step(settings, step_count)) ++revision;
  note_awake();
  pairs.begin_step(awake_);
  // With a listener, Jolt rebuilds every resting contact to show it.
  solver.system().SetContactListener(bodies.need_listener() ? &listener : nullptr);
  pushes.before_solver();
  report.contacts_overflowed = !solver.step(settings, *executor, lanes);
  pushes.after_solver();
  ++step_count;
  finish_solver();
  report.solver_seconds = watch.lap();

  characters.step(settings, *executor, pairs, pushes);
  if (solver.layers().population(Tree::sensors) > 0) {
    for (const Character* character : characters.stepped()) {
      const Vec3 from = character->state.position - character->state.velocity / settings.hz;
      listener.sweep_sensors(solver, bodies.body(character->slot), to_jolt(from));
    }
  }
  report.character_seconds = watch.lap();

  guides.for_each_leader([&](BodyId leader) { guides.follow(leader, pose(bodies.find(leader))); });
  report.dropped_events = pairs.end_step(awake_, settings.max_events_per_step);
  for (const Event& event : joints.breaks()) pairs.add_event(event);
  for (const Slot slot : bodies.touched().slots()) moved_.insert(slot);
  bodies.touched().clear();
  for (const Slot slot : moved_.slots()) {
    bodies.touch_moving(slot);
    if (rows.of(slot) != nullptr) rows.write_stepped(slot, rows.read(slot));
  }
  for (const Character* character : characters.stepped()) {
    if (!moved_.contains(character->slot)) rows.write_stepped(character->slot, character->body_row());
    bodies.touch_moving(character->slot);
  }
  warn(report);
  report.output_seconds = watch.lap();
  return report;
}

void Simulation::note_awake() {
  awake_.clear();
  moved_.clear();
  bullets_.clear();
  awake_.reserve(bodies.slot_count());
  moved_.reserve(bodies.slot_count());
  const bool has_sensors = solver.layers().population(Tree::sensors) > 0;
  for (const JPH::BodyID id : solver.awake()) {
    awake_.insert(id.GetIndex());
    moved_.insert(id.GetIndex());
    if (!has_sensors) continue;
    const JPH::Body& body = bodies.body(id);
    // Jolt holds the answer for a dynamic body, which spares reading its record.
    const bool continuous = body.IsDynamic()
                                ? body.GetMotionProperties()->GetMotionQuality() == JPH::EMotionQuality::LinearCast
                                : is_swept(body, bodies.record(id.GetIndex()));
    if (continuous && !body.IsSensor()) {
      bullets_.emplace_back(id.GetIndex(), from_jolt(body.GetCenterOfMassPosition()));
    }
  }
}

void Simulation::finish_solver() {
  for (const JPH::BodyID id : solver.awake()) moved_.insert(id.GetIndex());
  rescue_lost_bodies();
  guides.after_solver();
  listener.take_conveyed([&](Slot slot) { bodies.wake(slot); });
  for (const auto& [slot, from] : bullets_) listener.sweep_sensors(solver, bodies.body(slot), to_jolt(from));
  joints.after_step(settings, moved_);
  if (!joints.breaks().empty()) ++revision;
}

/// Absurd masses or levers can overflow the solver. Such a body is put back, at rest, before that spreads.
void Simulation::rescue_lost_bodies() {
  bool any = false;
  for (const Slot slot : moved_.slots()) {
    JPH::Body& body = bodies.body(slot);
    const JPH::Vec3 sum =
        body.GetCenterOfMassPosition().Abs() + body.GetLinearVelocity().Abs() + body.GetAngularVelocity().Abs();
    if (sum.Dot(JPH::Vec3::sOne()) + std::fabs(body.GetRotation().GetW()) < farthest || rows.of(slot) == nullptr)
      continue;
    const BodyRow& before = *rows.of(slot);
    const Vec3 center = before.pose() * from_jolt(body.GetShape()->GetCenterOfMass());
    solver.set_motion(
        body, {.center = center, .rotation = before.rotation, .may_sleep = bodies.record(slot).settings.can_sleep});
    joints.suspend(before.id());
    joints.resume(before.id());
    any = true;
  }
  if (!any) return;
  solver.restore_cache({});
  solver.configure(settings);
}

void Simulation::warn(StepReport& report) {
  if (report.contacts_overflowed) {
    report.warning = "more contacts than max_contacts holds: bodies may sink, and runs may differ; raise max_contacts";
  } else if (report.dropped_events > 0 && !std::exchange(has_warned_of_events_, true)) {
    report.warning = "more events than max_events_per_step: the surplus begins and stays are dropped";
  }
}

std::uint64_t Simulation::hash() {
  // Capacities are left out: they change no result.
  const SetWorld physics{settings.gravity, settings.velocity_iterations, settings.position_iterations,
                         settings.substeps};
  const std::array<std::uint64_t, 8> parts{digest_record(physics, scratch_, std::bit_cast<std::uint32_t>(settings.hz)),
                                           digest_bytes(std::as_bytes(rows.all())),
                                           bodies.digest(),
                                           solver.awake().size(),
                                           guides.digest(),
                                           characters.digest(),
                                           digest_bytes(std::as_bytes(std::span(pushes.save()))),
                                           joints.digest()};
  return digest_value(parts);
}

SavedState Simulation::save() {
  return {settings,          step_count,    shapes.save(), bodies.save(), guides.save(),
          characters.save(), pushes.save(), joints.save(), pairs.save(),  solver.save_cache()};
}

void Simulation::restore(const SavedState& saved) {
  if (saved.bodies.slot_count > settings.max_bodies) {
    throw Error("snapshot: needs a max_bodies of " + to_text(saved.bodies.slot_count) + ", and this world's is " +
                to_text(settings.max_bodies));
  }
  if (std::uint32_t contacts = 0; saved.settings.max_contacts > settings.max_contacts &&
                                  !snapshot_format::check_solver_cache(saved.solver_cache, contacts) &&
                                  contacts > settings.max_contacts) {
    throw Error("snapshot: needs a max_contacts of " + to_text(contacts) + ", and this world's is " +
                to_text(settings.max_contacts));
  }
  const WorldSettings own = std::exchange(settings, saved.settings);
  settings.max_bodies = own.max_bodies;
  settings.max_contacts = own.max_contacts;
  step_count = saved.step_count;

  bodies.update_broad_phase();
  const std::uint64_t structure = bodies.digest() + joints.structure();
  shapes.restore(saved.shapes);
  bodies.restore(saved.bodies, [&](BodyId id) { joints.suspend(id); });
  guides.restore(saved.guides);
  characters.restore(saved.characters);
  pushes.restore(saved.pushes);
  joints.restore(saved.joints);
  pairs.restore(saved.pairs);
  solver.restore_cache(saved.solver_cache);
  solver.configure(settings);
  if (structure != bodies.digest() + joints.structure()) ++revision;
  jumped_.clear();
  teleported_.clear();
  rows.mark_all_changed();
  scene.world_changed();
  settled_ = false;
}

}  // namespace plinth::detail
