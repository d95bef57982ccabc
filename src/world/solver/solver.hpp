#pragma once

#include "plinth/executor.hpp"
#include "world/contacts/contacts.hpp"
#include "world/solver/bounces.hpp"
#include "world/solver/contact_batch.hpp"
#include "world/solver/push_motor.hpp"
#include "world/vehicles/vehicle_solver.hpp"

namespace plinth::detail {

/// Moves bodies through one collision pass, in substeps (Macklin and others, "Small Steps in Physics
/// Simulation"). Each adds the forces, solves every constraint once, moves the bodies, and solves again without pushing
/// overlaps out. It keeps nothing from one pass to the next.
class Solver {
 public:
  Solver(Bodies& bodies, Contacts& contacts, Joints& joints, VehicleSolver& vehicles, std::size_t worker_count);

  /// Moves the bodies in `awake`, which must consist of whole islands.
  void step(std::span<const Slot> awake, const Tuning& tuning, Vec3 gravity, std::span<PushMotor> motors,
            Executor& executor);

  /// The bodies and the colouring of the last pass.
  [[nodiscard]] const SolverBodies& moved() const { return packed_; }
  [[nodiscard]] const Colouring& colouring() const { return colouring_; }

 private:
  enum class Job : std::uint8_t {
    load_bodies,
    prepare_contacts,
    bounce,
    integrate_velocities,
    warm_start_contacts,
    warm_start_motors,
    prepare_joints,
    solve_motors,
    prepare_vehicles,
    solve_vehicles,
    relax_vehicles,
    store_vehicles,
    solve_contacts,
    solve_joints,
    integrate_positions,
    relax_contacts,
    relax_faces,
    relax_joints,
    finish_contacts,
    finish_faces,
    finish_joints,
    store_contacts,
    store_bodies,
  };
  /// A job over a range of its items, cut into blocks for the threads.
  struct Stage {
    Job job;
    std::uint32_t begin, end, blocks;
  };

  [[nodiscard]] std::uint32_t blocks_for(std::size_t count, std::size_t grain) const;
  void plan_batches();
  void plan_stages(const Tuning& tuning, bool bounces);
  void add_stage(Job job, std::size_t count, std::size_t grain);
  void add_colour_stages(Job job);
  void add_vehicle_stages(Job job);
  void run(Job job, std::size_t begin, std::size_t end, const Tuning& tuning);

  Contacts& contacts_;
  Joints& joints_;
  VehicleSolver& vehicles_;
  std::size_t worker_count_;
  SolverBodies packed_;
  Colouring colouring_;
  Bounces bounces_{packed_};
  std::span<PushMotor> motors_;
  Vec3 gravity_;
  Array<ContactBatch> batches_;
  /// By batch.
  Array<std::span<const Colouring::Entry>> entries_;
  /// Ranges of batches: one colour each, or several small colours as one block. `face_colours_` covers the batches of
  /// three or four points, and may include others that lie between them.
  Array<Stage> colours_, face_colours_;
  Array<Stage> stages_;
};

}  // namespace plinth::detail
