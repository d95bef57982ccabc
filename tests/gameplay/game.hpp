// A floor with gameplay on it, at 100 units a metre.
#pragma once

#include "ecs/yard.hpp"
#include "plinth/gameplay/gameplay.hpp"

namespace plinth::gameplay::test {

using namespace ecs;
using namespace ecs::test;

struct Game : Yard {
  explicit Game(float hz = 60) : Yard(hz) {
    take_step = [this] {
      game.step();
      blows.insert(blows.end(), game.blows().begin(), game.blows().end());
    };
  }

  void run(float seconds) { step(static_cast<int>(std::lround(seconds * world.settings().hz))); }

  Gameplay game{physics};
  entt::entity floor = add_floor();
  /// All that have landed.
  std::vector<Damage> blows;
};

}  // namespace plinth::gameplay::test
