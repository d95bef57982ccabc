#pragma once

#include "world/bodies/bodies.hpp"
#include "world/solver/twist.hpp"

namespace plinth::detail {

/// The bodies that move in one collision pass, packed for the solver. Index 0 stands for every body that does not move.
/// The dynamic bodies follow, then the kinematic ones, and then the external ones: bases that have a velocity, but
/// whose poses this solver does not write back.
class SolverBodies {
 public:
  /// What contacts read and write: one cache line.
  struct alignas(64) State {
    Twist velocity;
    /// Since the pass began. The angular part is the sum of the substeps' turns.
    Twist displacement;
  };
  struct Constants {
    /// The inverse inertia in world space as the pass begins: XX, YY, ZZ and the inverse mass, then XY, XZ, YZ and
    /// the bits of its `AxisLocks`.
    JPH::Vec4 inverse_diagonal, inverse_products;
    /// The velocity gained in a substep, and in the fourth float the share that damping leaves.
    JPH::Vec4 linear_gain, angular_gain;
    /// The principal moments over the largest, or zeros if the body has no gyroscopic torque; and their axes.
    JPH::Vec4 moments, moment_axes;
  };
  struct Progress {
    /// The velocity less all that contacts have added in this substep.
    Twist before_contacts;
    JPH::Vec4 rotation;
  };

  explicit SolverBodies(Bodies& bodies) : bodies_(bodies) {}

  /// Gives an index to each of the awake bodies that are to be moved.
  void begin(std::span<const Slot> awake);
  /// The index of a base that is not dynamic. One that has a velocity and no index yet is added as external.
  std::uint32_t index_of_mover(Slot slot);
  /// To be called once all have their indices.
  void allocate();

  [[nodiscard]] std::uint32_t index_of(Slot slot) const { return slot < index_of_.size() ? index_of_[slot] : 0; }
  [[nodiscard]] bool is_dynamic(std::uint32_t index) const { return index - 1 < dynamic_count_; }
  [[nodiscard]] std::uint32_t dynamic_count() const { return dynamic_count_; }
  /// By index; `no_slot` for index 0.
  [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
  /// The slots of the dynamic and kinematic bodies that this solver moves, from index 1.
  [[nodiscard]] std::span<const Slot> own_slots() const { return slots().subspan(1, first_external_ - 1); }
  /// Bodies are worked on in batches of the vector width. The functions below take a range of batches.
  [[nodiscard]] std::size_t batch_count() const { return states.size() / simd::width; }

  void load(std::size_t begin, std::size_t end, Vec3 gravity, float seconds);
  void integrate_velocities(std::size_t begin, std::size_t end, float seconds);
  void integrate_positions(std::size_t begin, std::size_t end, float seconds);
  /// Writes the motions back.
  void store(std::size_t begin, std::size_t end);

  /// Adds a change that does not come from a contact, so that warm starting does not repeat it in the next substep.
  void add_velocity(std::uint32_t index, const Twist& change) {
    states[index].velocity += change;
    progress[index].before_contacts += change;
  }
  [[nodiscard]] AxisLocks locks(std::uint32_t index) const {
    return {static_cast<std::uint8_t>(constants[index].inverse_products.GetW())};
  }
  /// The change of a body's velocity from a linear and an angular impulse.
  [[nodiscard]] Twist response(std::uint32_t index, Vec3 linear, Vec3 angular) const;

  Array<State> states;
  Array<Constants> constants;
  Array<Progress> progress;
  /// Of the centre of mass, as the pass began.
  Array<Pose> start_poses;

 private:
  void add(Slot slot);

  Bodies& bodies_;
  Array<Slot> slots_{no_slot};
  /// By slot.
  Array<std::uint32_t> index_of_;
  std::uint32_t dynamic_count_ = 0;
  std::size_t first_external_ = 1;
};

}  // namespace plinth::detail
