// Poses between two steps. `Runner` does this for a world that it steps; here scripts and replays do the stepping.
#pragma once

#include "plinth/world.hpp"

namespace plinth::playground {

class Motion {
 public:
  void before_step(const World& world) { before_.assign(world.bodies().begin(), world.bodies().end()); }
  /// After a jump in time there is nothing to blend from.
  void forget() { before_.clear(); }

  /// One pose for each row, `alpha` of the way through the last step. It lasts until the next call.
  std::span<const Pose> blend(const World& world, float alpha);

 private:
  std::vector<BodyRow> before_;
  std::vector<Pose> poses_;
};

}  // namespace plinth::playground
