// The view: behind the player, behind a vehicle, or free.
#pragma once

#include "scene/entities.hpp"
#include "scene/frame_input.hpp"
#include "scene/perspective.hpp"

namespace plinth::playground {

class Camera {
 public:
  /// Moves back until all bodies are in view, leaving out any that is far larger than the rest, such as a floor.
  void frame(const World& world);
  void look(Vec3 eye, Vec3 target);

  void turn(const FrameInput& frame_input);
  void fly(const World& world, const FrameInput& frame_input, float seconds);
  /// `position` is where the player is drawn.
  void follow(const gameplay::Gameplay& gameplay, Vec3 position, const FrameInput& frame_input, float seconds);
  /// `pose` is where the chassis is drawn. The view swings behind it while it moves.
  void chase(const World& world, const VehicleRow& vehicle, const Pose& pose, const FrameInput& frame_input,
             float seconds);
  /// Starts a chase from straight behind a vehicle that is turned that way.
  void start_chase(Quat rotation);

  Perspective perspective;
  Orbit orbit;

 private:
  /// The followed height trails the player's, which goes up stairs in jumps.
  float eased_height_ = 0;
  /// The share of the chase's distance that walls leave. It shrinks at once, and grows back slowly.
  float clear_share_ = 1;
};

}  // namespace plinth::playground
