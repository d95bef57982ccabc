#pragma once

#include "world/characters/walker.hpp"
#include "world/solver/push_motor.hpp"

namespace plinth::detail {

/// What characters walked into in the last step. In the next, each push is a motor in the solver: it spends what force
/// it needs, however light the prop and whatever is behind it, and never drives it faster than the character walks.
class Pushes final : public Part {
 public:
  struct Pending {
    /// From the prop's centre of mass.
    Vec3 arm{};
    Vec3 direction{};
    /// m/s and N.
    float speed = 0, force = 0;
    /// N that it used in the last step, from which the solver starts.
    float last_force = 0;
    BodyId character{}, prop{};
    /// The dynamic ground that takes the reaction, and that `speed` is relative to; or none.
    BodyId brace{};

    static constexpr auto members() {
      using P = Pending;
      return std::tuple{&P::arm,        &P::direction, &P::speed, &P::force,
                        &P::last_force, &P::character, &P::prop,  &P::brace};
    }
  };
  /// Ascending by character.
  using Saved = Array<Pending>;

  explicit Pushes(Bodies& bodies) : bodies_(bodies) {}

  /// Turns the pending pushes into `motors`, which last until the next call.
  void before_solver();
  void after_solver();
  [[nodiscard]] std::span<PushMotor> motors() { return motors_; }
  /// To be called for characters in id order. They share its `push_force`.
  void add(const Character& character, std::span<const Push> pushes);
  /// So that up to this many pushes allocate nothing.
  void reserve(std::size_t count);

  void before_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  Bodies& bodies_;
  Saved pending_, solved_;
  /// One for each of `solved_`.
  Array<PushMotor> motors_;
  std::vector<std::byte> scratch_;
};

}  // namespace plinth::detail
