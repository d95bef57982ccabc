#include "world/simulation.hpp"

#include <chrono>

#include "protocol/reader.hpp"
#include "world/digest.hpp"
#include "world/events/contact_reports.hpp"
#include "world/handlers.hpp"
#include "world/snapshots/saved_state.hpp"
#include "world/solver/tunnelling.hpp"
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

}  // namespace

Simulation::Simulation(const WorldSettings& initial, std::shared_ptr<Executor> threads)
    : settings(initial), executor(std::move(threads)), worker_count(worker_count_of(*executor)) {}

std::span<const Refusal> Simulation::apply(std::span<const std::byte> commands) {
  const ProfileZone zone("plinth apply");
  refusals_.clear();
  settled_ = false;
  WireReader reader(commands);
  for (std::uint32_t index = 0; !reader.done(); ++index) {
    std::string_view op;
    Verdict problem = read_command(reader, command_, op);
    if (!problem) problem = validate_command(command_);
    // A rewound scene holds its own shapes, so one can be added for a query to cast.
    if (problem || !(std::holds_alternative<AddShape>(command_) || std::holds_alternative<RemoveShape>(command_)))
      scene.world_changed();
    if (!problem) problem = std::visit([&](auto& command) { return handle(*this, command); }, command_);
    if (problem) refusals_.push_back({index, op, std::move(problem->field), std::move(problem->reason)});
  }
  bodies.broad_phase().rebuild_if_degraded();
  return refusals_;
}

Verdict handle(Simulation& world, const SetWorld& command) {
  const bool gravity_changes = command.gravity && *command.gravity != world.settings.gravity;
  overlay(world.settings, command);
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
  characters.settle();
  rows.refresh();
  vehicles.forget_rows();
  settled_.store(true, std::memory_order_release);
}

Pose Simulation::pose(Slot slot) const {
  const BodyRecord& record = bodies.record(slot);
  return record.character ? characters.find(record.id())->body_row().pose() : bodies[slot].pose();
}

void Simulation::announce(Slot slot, BodyChange change) {
  // A moving body's place is in its row, and no part of the structure.
  if (change != BodyChange::teleported || !bodies.record(slot).has_row()) ++revision;
  if (change == BodyChange::removed) return;
  for (Part* part : parts_) part->after_change(slot, change);
}

StepReport Simulation::step() {
  const ProfileZone zone("plinth step");
  StepReport report;
  Stopwatch watch;
  settle();
  scene.world_changed();
  events.clear();
  rows.begin_step();
  joints.update_links();
  kinematic_targets.before_step(1 / settings.hz);
  if (characters.before_step(settings)) ++revision;
  fluids.before_step(1 / settings.hz);
  open_pairs.begin_step(bodies.awake());
  pushes.before_solver();
  report.contacts_overflowed = !move_bodies();
  pushes.after_solver();
  ++step_count;
  report.solver_seconds = watch.lap();

  profiled("plinth characters", [&] { characters.step(settings, *executor, open_pairs, pushes); });
  report.character_seconds = watch.lap();

  kinematic_targets.for_each_leader(
      [&](BodyId leader) { kinematic_targets.follow(leader, pose(bodies.find(leader))); });
  for (const Slot slot : bodies.touched().slots()) moved_.insert(slot);
  bodies.touched().clear();
  update_sensors();
  report.dropped_events = open_pairs.end_step(settings.max_events_per_step);
  joints.report_breaks(events);
  write_rows();
  warn(report);
  report.output_seconds = watch.lap();
  return report;
}

bool Simulation::move_bodies() {
  const float seconds = 1 / (settings.hz * static_cast<float>(settings.substeps));
  bool all_fit = true;
  moved_.clear();
  moved_.reserve(bodies.slot_count());
  for (std::uint32_t pass = 0; pass < settings.substeps; ++pass) {
    vehicles.wake_near_movers(seconds);
    all_fit &= profiled("plinth contacts", [&] { return contacts.update(settings, seconds, *executor); });
    profiled("plinth wheels", [&] { vehicles.find_ground(settings, seconds, *executor); });
    fluids.before_solver(settings, seconds, *executor);
    characters.before_solver(contacts, settings, seconds);
    solve(seconds);
    fluids.after_solver();
    characters.after_solver(contacts, settings, seconds);
    for (const Slot slot : bodies.awake()) bodies.refit(slot);
    follow_paths(strained_solver_);
    follow_paths(solver_);
    report_contacts(bodies, contacts, open_pairs);
  }
  for (const Slot slot : bodies.awake()) {
    moved_.insert(slot);
    Body& body = bodies.edit(slot);
    body.force = body.torque = {};
    if (body.is_dynamic()) open_pairs.was_simulated(slot);
  }
  kinematic_targets.after_solver();
  if (joints.after_step(1 / settings.hz)) ++revision;
  islands_.put_resting_to_sleep(1 / settings.hz);
  vehicles.after_step();
  return all_fit;
}

void Simulation::solve(float seconds) {
  const ProfileZone zone("plinth solver");
  islands_.sort_by_strain();
  // First, so that it finds the kinematic bodies where the pass began.
  strained_solver_.step(islands_.strained(), {settings, seconds, true}, settings.gravity, pushes.motors(), *executor);
  solver_.step(islands_.unstrained(), {settings, seconds, false}, settings.gravity, pushes.motors(), *executor);
}

void Simulation::follow_paths(const Solver& solver) {
  const ProfileZone zone("plinth sweeps");
  undo_tunnelling(bodies, solver, pair_rules);
  if (!sensors.any()) return;
  const SolverBodies& moved = solver.moved();
  for (const Slot slot : moved.own_slots()) {
    if (bodies[slot].continuous && !bodies[slot].is_sensor())
      sensors.sweep(slot, moved.start_poses[moved.index_of(slot)].position);
  }
}

void Simulation::update_sensors() {
  const ProfileZone zone("plinth sensors");
  for (const Character* character : characters.stepped()) {
    if (sensors.any())
      sensors.sweep(character->slot, character->state.position - character->state.velocity / settings.hz);
  }
  sensors.update(moved_);
}

void Simulation::write_rows() {
  const ProfileZone zone("plinth rows");
  for (const Slot slot : moved_.slots()) {
    bodies.touch_moving(slot);
    if (rows.of(slot) != nullptr) rows.write_stepped(slot, rows.read(slot));
  }
  for (const Character* character : characters.stepped()) {
    if (!moved_.contains(character->slot)) rows.write_stepped(character->slot, character->body_row());
    bodies.touch_moving(character->slot);
  }
}

void Simulation::warn(StepReport& report) {
  if (report.contacts_overflowed) {
    report.warning =
        "more contacts than max_contacts holds: bodies may pass through each other, and runs may differ; raise "
        "max_contacts";
  } else if (report.dropped_events > 0 && !std::exchange(has_warned_of_events_, true)) {
    report.warning = "more events than max_events_per_step: the surplus begins and stays are dropped";
  }
}

std::uint64_t Simulation::hash() {
  const ProfileZone zone("plinth hash");
  // Capacities are left out: they change no result.
  const WorldSettings physics{.gravity = settings.gravity,
                              .hz = settings.hz,
                              .velocity_iterations = settings.velocity_iterations,
                              .position_iterations = settings.position_iterations,
                              .substeps = settings.substeps};
  std::uint64_t sum = digest_record(physics, scratch_);
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (const std::uint64_t digest = parts_[i]->digest(); digest != 0) sum += digest_value(digest, i);
  }
  return sum;
}

SavedState Simulation::save() {
  const ProfileZone zone("plinth save");
  SavedState state;
  state.settings = settings;
  state.step_count = step_count;
  for (Part* part : parts_) part->save(state);
  return state;
}

void Simulation::restore(const SavedState& saved) {
  const ProfileZone zone("plinth restore");
  if (saved.bodies.slot_count > settings.max_bodies) {
    throw Error("snapshot: needs a max_bodies of " + to_text(saved.bodies.slot_count) + ", and this world's is " +
                to_text(settings.max_bodies));
  }
  if (saved.settings.max_contacts > settings.max_contacts) {
    const auto touching = std::ranges::count_if(saved.contacts.active.pairs, &ContactPair::count);
    if (std::cmp_greater(touching, settings.max_contacts)) {
      throw Error("snapshot: needs a max_contacts of " + std::to_string(touching) + ", and this world's is " +
                  to_text(settings.max_contacts));
    }
  }
  const WorldSettings own = std::exchange(settings, saved.settings);
  settings.max_bodies = own.max_bodies;
  settings.max_contacts = own.max_contacts;
  step_count = saved.step_count;

  const auto structure = [&] {
    return bodies.structure() + joints.structure() + pair_rules.digest() + vehicles.structure();
  };
  const std::uint64_t before = structure();
  for (Part* part : parts_) part->restore(saved);
  if (before != structure()) ++revision;
  settled_ = false;
}

}  // namespace plinth::detail
