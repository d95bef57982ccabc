#pragma once

#include "world/bodies/bodies.hpp"

namespace plinth::detail {

/// Moves the kinematic bodies that have a target: a pose from `move-kinematic`, or for an attached sensor, a place on
/// another body, its leader.
class KinematicTargets final : public Part {
 public:
  struct Move {
    Slot slot = no_slot;
    Pose target{};
    /// 1 once the body has reached the target. It keeps the velocity of the move, for its row, until the next step
    /// begins.
    std::uint32_t arrived = 0;

    static constexpr auto members() { return std::tuple{&Move::slot, &Move::target, &Move::arrived}; }
  };
  struct Saved {
    Array<Move> moves;
    /// Pairs of a leader and a sensor that is attached to it.
    Set<std::pair<BodyId, BodyId>> attachments;
  };

  explicit KinematicTargets(Bodies& bodies) : bodies_(bodies) {}

  void move(Slot slot, std::optional<Vec3> position, std::optional<Quat> rotation);
  /// Drops a body's move, if it has one, and zeroes the velocity that the move gave it.
  void cancel_move(Slot slot);

  /// Puts the sensors that follow `leader` in their places.
  void follow(BodyId leader, const Pose& pose);

  /// Gives each body the velocity that takes it to its target in `seconds`.
  void before_step(float seconds);
  /// Puts each body exactly on its target.
  void after_solver();
  /// Calls `visit(BodyId)` once for each body that is followed.
  template <class Visit>
  void for_each_leader(Visit visit) {
    BodyId last;
    for (const auto& [leader, sensor] : state_.attachments) {
      if (std::exchange(last, leader) != leader) visit(leader);
    }
  }

  /// Calls `visit(Slot)` for each sensor that follows `leader`.
  template <class Visit>
  void for_each_follower(BodyId leader, Visit visit) const {
    auto entry = state_.attachments.lower_bound({leader, BodyId{}});
    for (; entry != state_.attachments.end() && entry->first == leader; ++entry) visit(bodies_.find(entry->second));
  }

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  [[nodiscard]] Move* move_of(Slot slot);
  /// Drops the attachments of a body that is being removed. Sensors that were attached to it stay where they are.
  void detach(Slot slot);

  Bodies& bodies_;
  Saved state_;
  /// By slot: the index of the body's entry in `moves`. It may be stale, so `move_of` checks the entry's slot.
  Array<std::uint32_t> move_index_;
};

}  // namespace plinth::detail
