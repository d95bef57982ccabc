#pragma once

#include "world/characters/walker.hpp"

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

namespace plinth::detail {

/// What characters walked into in the last step. In the next, each push is a motor in the solver: it spends what force
/// it needs, however light the prop and whatever is behind it, and never drives it faster than the character walks.
class Pushes {
 public:
  /// Whole words with no padding: it is hashed and saved as it lies.
  struct Pending {
    /// From the prop's centre of mass.
    Vec3 arm{};
    Vec3 direction{};
    /// m/s and N.
    float speed = 0, force = 0;
    /// N s that it took in the last pass of the solver, which starts from there.
    float impulse = 0;
    BodyId character{}, prop{};
    /// The dynamic ground that takes the reaction, and that `speed` is relative to; or none.
    BodyId brace{};
  };
  /// Ascending by character.
  using Saved = std::vector<Pending>;

  Pushes(Solver& solver, Bodies& bodies);
  Pushes(const Pushes&) = delete;
  Pushes& operator=(const Pushes&) = delete;
  ~Pushes();

  /// The solver holds the motors only between these two.
  void before_solver();
  void after_solver();
  /// To be called for characters in id order. They share its `push_force`.
  void add(const Character& character, std::span<const Push> pushes);
  /// Drops the pushes by or on a body that is teleported, made anew or taken out of the world.
  void forget(BodyId id);
  /// So that up to this many pushes allocate nothing.
  void reserve(std::size_t count);

  [[nodiscard]] const Saved& save() const { return pending_; }
  void restore(const Saved& saved) { pending_ = saved; }

 private:
  class Motor;

  Solver& solver_;
  Bodies& bodies_;
  Saved pending_, solved_;
  /// The first serve `solved_`, one each.
  std::vector<JPH::Ref<Motor>> motors_;
};

}  // namespace plinth::detail
