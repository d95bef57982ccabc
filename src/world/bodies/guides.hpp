#pragma once

#include <set>

#include "world/bodies/bodies.hpp"

namespace plinth::detail {

/// Bodies that are led rather than solved: kinematic ones on their way to a pose, and sensors that follow a body.
class Guides final : public Part {
 public:
  struct Move {
    Slot slot = no_slot;
    Pose target{};
    /// 1 once it is there. Its row shows the speed it came at until the next step stops it.
    std::uint32_t arrived = 0;

    static constexpr auto members() { return std::tuple{&Move::slot, &Move::target, &Move::arrived}; }
  };
  struct Saved {
    std::vector<Move> moves;
    /// (what is followed, the sensor)
    std::set<std::pair<BodyId, BodyId>> attachments;
  };

  explicit Guides(Bodies& bodies) : bodies_(bodies) {}

  void move(Slot slot, std::optional<Vec3> position, std::optional<Quat> rotation);
  /// Drops a body's move, and the speed that the last one left it with.
  void cancel_move(Slot slot);

  /// Puts the sensors that follow `leader` in their places.
  void follow(BodyId leader, const Pose& pose);

  void before_step(float seconds);
  void after_solver();
  /// Calls `visit(BodyId)` once for each body that is followed.
  template <class Visit>
  void for_each_leader(Visit visit) {
    BodyId last;
    for (const auto& [leader, sensor] : state_.attachments) {
      if (std::exchange(last, leader) != leader) visit(leader);
    }
  }

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  [[nodiscard]] Move* move_of(Slot slot);
  /// Sensors that followed it stay where they are.
  void forget(Slot slot);

  Bodies& bodies_;
  Saved state_;
  /// By slot: where in `moves` to look. It may be out of date.
  std::vector<std::uint32_t> move_index_;
};

}  // namespace plinth::detail
