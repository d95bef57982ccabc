#include "world/solver/solver.hpp"

#include "world/platform/processor.hpp"
#include "world/threads/stages.hpp"

namespace plinth::detail {
namespace {

/// The fewest items that are worth handing to a thread: about two microseconds of work.
constexpr std::size_t bodies_in_block = 128;
constexpr std::size_t contacts_in_block = 48;
constexpr std::size_t joints_in_block = 16;
constexpr std::size_t vehicles_in_block = 12;

}  // namespace

Solver::Solver(Bodies& bodies, Contacts& contacts, Joints& joints, VehicleSolver& vehicles, std::size_t worker_count)
    : contacts_(contacts), joints_(joints), vehicles_(vehicles), worker_count_(worker_count), packed_(bodies) {}

std::uint32_t Solver::blocks_for(std::size_t count, std::size_t grain) const {
  const std::size_t most = worker_count_ > 1 ? std::min<std::size_t>(2 * worker_count_, most_blocks) : 1;
  return static_cast<std::uint32_t>(std::clamp<std::size_t>(count / grain, 1, most));
}

void Solver::add_stage(Job job, std::size_t count, std::size_t grain) {
  if (count > 0) stages_.push_back({job, 0, static_cast<std::uint32_t>(count), blocks_for(count, grain)});
}

void Solver::plan_batches() {
  keep_room(entries_, colouring_.all().size() / simd::width + 2 * colouring_.colour_count());
  entries_.clear();
  for (Array<Stage>* ranges : {&colours_, &face_colours_}) {
    keep_room(*ranges, colouring_.colour_count());
    ranges->clear();
  }
  const auto add_batches = [&](std::span<const Colouring::Entry> entries) {
    for (std::size_t first = 0; first < entries.size(); first += simd::width) {
      entries_.push_back(entries.subspan(first, std::min(simd::width, entries.size() - first)));
    }
  };
  const auto add_range = [&](Array<Stage>& ranges, std::size_t begin, std::size_t contacts) {
    const auto end = static_cast<std::uint32_t>(entries_.size());
    const std::uint32_t blocks = blocks_for(contacts, contacts_in_block);
    if (blocks == 1 && !ranges.empty() && ranges.back().blocks == 1) {
      ranges.back().end = end;
    } else {
      ranges.push_back({{}, static_cast<std::uint32_t>(begin), end, blocks});
    }
  };
  for (std::size_t i = 0; i < colouring_.colour_count(); ++i) {
    const std::span<const Colouring::Entry> colour = colouring_.colour(i);
    const std::size_t begin = entries_.size();
    const std::size_t faces = colouring_.face_count(i);
    add_batches(colour.first(faces));
    if (faces > 0) add_range(face_colours_, begin, faces);
    add_batches(colour.subspan(faces));
    add_range(colours_, begin, colour.size());
  }
  resize_scratch(batches_, std::max(batches_.size(), entries_.size()));
}

void Solver::add_colour_stages(Job job) {
  for (const Stage& colour : job == Job::relax_faces || job == Job::finish_faces ? face_colours_ : colours_)
    stages_.emplace_back(colour).job = job;
}

void Solver::add_vehicle_stages(Job job) {
  const auto independent = static_cast<std::uint32_t>(vehicles_.independent_count());
  const auto count = static_cast<std::uint32_t>(vehicles_.count());
  add_stage(job, independent, vehicles_in_block);
  if (count > independent) stages_.push_back({job, independent, count, 1});
}

void Solver::plan_stages(const Tuning& tuning, bool bounces) {
  constexpr std::size_t body_grain = bodies_in_block / simd::width;
  constexpr std::size_t contact_grain = contacts_in_block / simd::width;
  const Articulations& articulations = joints_.articulations();
  const std::size_t jointed = articulations.awake_count();
  const std::size_t joint_grain =
      1 + joints_in_block * jointed / std::max<std::size_t>(articulations.awake_joint_count(), 1);
  const std::size_t motors = motors_.empty() ? 0 : 1;
  keep_room(stages_, 5 * std::size_t{tuning.substeps} * (colouring_.colour_count() + 10));
  stages_.clear();
  add_stage(Job::load_bodies, packed_.batch_count(), body_grain);
  add_stage(Job::prepare_contacts, entries_.size(), contact_grain);
  for (std::uint32_t substep = 0; substep < tuning.substeps; ++substep) {
    add_stage(Job::bounce, bounces ? 1 : 0, 1);
    add_stage(Job::integrate_velocities, packed_.batch_count(), body_grain);
    if (substep == 0) add_colour_stages(Job::warm_start_contacts);
    if (substep == 0) add_stage(Job::warm_start_motors, motors, 1);
    if (substep == 0) add_vehicle_stages(Job::prepare_vehicles);
    add_stage(Job::prepare_joints, jointed, joint_grain);
    add_vehicle_stages(Job::solve_vehicles);
    add_stage(Job::solve_motors, motors, 1);
    add_colour_stages(Job::solve_contacts);
    add_stage(Job::solve_joints, jointed, joint_grain);
    add_stage(Job::integrate_positions, packed_.batch_count(), body_grain);
    add_stage(Job::solve_motors, motors, 1);
    add_vehicle_stages(Job::relax_vehicles);
    const bool is_last = substep + 1 == tuning.substeps;
    add_colour_stages(is_last ? Job::finish_contacts : Job::relax_contacts);
    add_colour_stages(is_last ? Job::finish_faces : Job::relax_faces);
    add_stage(is_last ? Job::finish_joints : Job::relax_joints, jointed, joint_grain);
  }
  add_stage(Job::store_contacts, entries_.size(), contact_grain);
  add_stage(Job::store_vehicles, vehicles_.count(), vehicles_in_block);
  add_stage(Job::store_bodies, packed_.batch_count(), body_grain);
}

void Solver::run(Job job, std::size_t begin, std::size_t end, const Tuning& tuning) {
  const auto each = [&](auto work) {
    for (std::size_t i = begin; i < end; ++i) work(i);
  };
  Articulations& articulations = joints_.articulations();
  switch (job) {
    case Job::load_bodies:
      return packed_.load(begin, end, gravity_, tuning.seconds);
    case Job::prepare_contacts:
      return each([&](std::size_t i) {
        // A colour's contacts are scattered in memory, so those of the next batch are fetched ahead.
        for (const Colouring::Entry& next : entries_[std::min(i + 1, end - 1)]) {
          prefetch(contacts_.contacts()[next.contact]);
          prefetch(contacts_.manifolds()[next.contact].impulses);
        }
        batches_[i].prepare(entries_[i], contacts_.contacts(), contacts_.manifolds(), packed_, colouring_, tuning);
      });
    case Job::bounce:
      return bounces_.apply(tuning);
    case Job::integrate_velocities:
      return packed_.integrate_velocities(begin, end, tuning.seconds);
    case Job::warm_start_contacts:
      return each([&](std::size_t i) { batches_[i].warm_start(packed_); });
    case Job::warm_start_motors:
      for (PushMotor& motor : motors_) motor.warm_start(packed_, tuning.seconds);
      return;
    case Job::prepare_joints:
      return each([&](std::size_t i) { articulations.prepare(i, packed_, tuning.seconds); });
    case Job::solve_motors:
      for (PushMotor& motor : motors_) motor.solve(packed_, tuning.seconds);
      return;
    case Job::prepare_vehicles:
      return each([&](std::size_t i) { vehicles_.prepare(i, packed_, tuning); });
    case Job::solve_vehicles:
      return each([&](std::size_t i) { vehicles_.solve(i, packed_, tuning); });
    case Job::relax_vehicles:
      return each([&](std::size_t i) { vehicles_.relax(i, packed_, tuning); });
    case Job::store_vehicles:
      return each([&](std::size_t i) { vehicles_.store(i, tuning); });
    case Job::solve_contacts:
      return each([&](std::size_t i) { batches_[i].solve(packed_, tuning); });
    case Job::solve_joints:
      return each([&](std::size_t i) { articulations.solve(i, packed_, tuning.seconds); });
    case Job::integrate_positions:
      return packed_.integrate_positions(begin, end, tuning.seconds);
    case Job::relax_contacts:
    case Job::finish_contacts:
      return each([&](std::size_t i) { batches_[i].relax(packed_, tuning, job == Job::finish_contacts); });
    case Job::relax_faces:
    case Job::finish_faces:
      return each([&](std::size_t i) { batches_[i].relax_again(packed_, tuning, job == Job::finish_faces); });
    case Job::relax_joints:
    case Job::finish_joints:
      return each([&](std::size_t i) { articulations.relax(i, packed_, job == Job::finish_joints); });
    case Job::store_contacts:
      return each([&](std::size_t i) { batches_[i].store(contacts_.manifolds(), tuning); });
    case Job::store_bodies:
      return packed_.store(begin, end);
  }
}

void Solver::step(std::span<const Slot> awake, const Tuning& tuning, Vec3 gravity, std::span<PushMotor> motors,
                  Executor& executor) {
  motors_ = motors;
  gravity_ = gravity;
  packed_.begin(awake);
  colouring_.assign(awake.empty() ? std::span<const ContactLink>() : contacts_.links(), packed_);
  joints_.articulations().begin_pass(packed_, tuning.seconds * static_cast<float>(tuning.substeps), tuning.division);
  vehicles_.begin_pass(packed_);
  packed_.allocate();
  if (awake.empty()) return;
  plan_batches();
  plan_stages(tuning, bounces_.prepare(colouring_, contacts_.contacts()));

  // With fewer contacts and bodies than this for each worker, waiting between stages costs more than threads save.
  constexpr std::size_t least_work_per_worker = 400;
  // A joint or a vehicle takes about as long as this many contacts.
  constexpr std::size_t joint_cost = 8;
  const std::size_t work = colouring_.all().size() + packed_.slots().size() +
                           joint_cost * (joints_.articulations().awake_joint_count() + vehicles_.count());
  run_stages(executor, std::min(worker_count_, work / least_work_per_worker), std::span<const Stage>(stages_),
             [&](const Stage& stage, std::size_t block) {
               const std::size_t count = stage.end - stage.begin;
               run(stage.job, stage.begin + count * block / stage.blocks,
                   stage.begin + count * (block + 1) / stage.blocks, tuning);
             });
  bounces_.store(contacts_.manifolds());
}

}  // namespace plinth::detail
