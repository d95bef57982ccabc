// The view: behind the player, or free.
#pragma once

#include "scene/entities.hpp"
#include "scene/intent.hpp"
#include "scene/lens.hpp"

namespace plinth::playground {

class Camera {
 public:
  /// Stands back until the bodies are in sight, but for a floor that dwarfs the rest.
  void frame(const World& world);
  void look(Vec3 eye, Vec3 target);

  void turn(const Intent& intent);
  void fly(const World& world, const Intent& intent, float seconds);
  /// `position` is where the player is drawn.
  void follow(const gameplay::Gameplay& gameplay, Vec3 position, const Intent& intent, float seconds);

  Lens lens;
  Orbit orbit;

 private:
  /// The followed height trails the player's, which goes up stairs in jumps.
  float eased_height_ = 0;
};

}  // namespace plinth::playground
