// The playground's only access to entities. It works in metres and body ids.
#pragma once

#include "scene/timeline.hpp"

namespace plinth::playground {

/// The body of the first entity with a third-person controller, or none.
[[nodiscard]] BodyId player_body(const gameplay::Gameplay& gameplay);
/// Stands the player on `feet`, making one if there is none.
void drop_player(gameplay::Gameplay& gameplay, Vec3 feet);
/// Writes the input into the player's components.
void steer_player(gameplay::Gameplay& gameplay, const StepInput& input);
/// Makes checkpoints save the component in which `steer_player` keeps the crouch.
void track_steering(gameplay::Gameplay& gameplay);

/// In degrees: 0 yaw looks along -Z and more turns left; more pitch looks down.
struct Orbit {
  float yaw = 0, pitch = 15;
  /// Multiplies the camera's usual distance.
  float zoom = 1;
};

/// These two need a player. `follow_player` clamps the pitch, and takes where the player is drawn.
[[nodiscard]] Orbit player_orbit(const gameplay::Gameplay& gameplay);
[[nodiscard]] Pose follow_player(const gameplay::Gameplay& gameplay, Orbit& orbit, Vec3 position);

[[nodiscard]] Label entity_label(const gameplay::Gameplay& gameplay, BodyId id);
/// Whether something turns this character to face where it goes.
[[nodiscard]] bool is_steered(const gameplay::Gameplay& gameplay, BodyId id);

struct HealthBar {
  BodyId body{};
  float current = 0, max = 0;
};
[[nodiscard]] std::vector<HealthBar> health_bars(const gameplay::Gameplay& gameplay);

struct Blow {
  BodyId source{}, target{};
  float amount = 0;
  Vec3 point{};
};
/// Of the last step.
[[nodiscard]] std::vector<Blow> blows(const gameplay::Gameplay& gameplay);

struct Weapon {
  BodyId bearer{};
  /// The middle of the blade, which points along -Z, in the bearer's space.
  Pose pose{};
};
[[nodiscard]] std::vector<Weapon> weapons(const gameplay::Gameplay& gameplay);

/// Appends the authoring view.
void outline_entities(std::vector<Line>& lines, const gameplay::Gameplay& gameplay);

}  // namespace plinth::playground
