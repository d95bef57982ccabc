// Runs the gameplay components around each physics step.
#pragma once

#include <functional>

#include "plinth/ecs/physics.hpp"
#include "plinth/gameplay/clip_player.hpp"
#include "plinth/gameplay/melee.hpp"
#include "plinth/gameplay/motor_switch.hpp"
#include "plinth/gameplay/ragdoll_reaction.hpp"
#include "plinth/gameplay/third_person.hpp"

namespace plinth::gameplay {

namespace detail {
/// All that gameplay remembers outside components.
struct Buses {
  std::vector<Damage> sent, landed;
  std::vector<ClipCue> cues;
  /// The characters in every sensor, since any may be given a switch.
  std::vector<ecs::SensorCrossing> visits;
  std::uint32_t last_attack_id = 0;
};
}  // namespace detail

/// Step, save and restore through this in place of `physics`, which must outlive it.
/// A component with a bad field is skipped, and listed in `physics.problems()`.
class Gameplay {
 public:
  class Checkpoint;

  explicit Gameplay(ecs::Physics& physics);
  Gameplay(const Gameplay&) = delete;
  Gameplay& operator=(const Gameplay&) = delete;

  /// `before_step`, the world's step, then `after_step`.
  StepReport step();
  /// For a loop that steps the world itself. Lands last step's blows, then runs controllers, clips and swings.
  void before_step();
  /// Writes back the world, then updates speeds, switches and cameras.
  void after_step();

  /// A beat from your own animator, once it has posed the anchor. It takes effect at once.
  void beat(entt::entity attacker, Beat beat);
  /// Puts a blow on the bus. It lands at the start of the next step.
  void send(const Damage& blow);
  /// Sees each blow just before health does, and may change it; false drops it.
  void set_damage_rule(std::function<bool(Damage& blow)> rule);
  /// The blows that landed in the last step, in the order that they were sent.
  [[nodiscard]] std::span<const Damage> blows() const { return buses_.landed; }
  /// The events that clip players passed in the last step, beats included.
  [[nodiscard]] std::span<const ClipCue> cues() const { return buses_.cues; }

  [[nodiscard]] Checkpoint save() const;
  void restore(const Checkpoint& checkpoint);

  [[nodiscard]] ecs::Physics& physics() const { return *physics_; }

 private:
  ecs::Physics* physics_;
  detail::Buses buses_;
  std::function<bool(Damage&)> damage_rule_;
};

/// The physics checkpoint, which holds the gameplay components, and the blows on their way.
class Gameplay::Checkpoint {
 public:
  [[nodiscard]] const Snapshot& snapshot() const { return physics_.snapshot(); }

 private:
  friend class Gameplay;
  Checkpoint(ecs::Checkpoint physics, detail::Buses buses) : physics_(std::move(physics)), buses_(std::move(buses)) {}

  ecs::Checkpoint physics_;
  detail::Buses buses_;
};

/// Where a camera would be, in world space, with its target at `target_position`. It changes nothing, so a renderer
/// can call it every frame with an interpolated target. Throws `Error` for a bad field.
[[nodiscard]] Pose camera_pose(const ecs::Physics& physics, const ThirdPersonCamera& camera, Vec3 target_position);

}  // namespace plinth::gameplay
