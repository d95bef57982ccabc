#include "scene/motion.hpp"

#include <algorithm>

#include "plinth/math.hpp"

namespace plinth::playground {

std::span<const Pose> Motion::blend(const World& world, float alpha) {
  const std::span<const BodyId> teleported = world.teleported();
  poses_.clear();
  auto before = before_.begin();
  for (const BodyRow& row : world.bodies()) {
    while (before != before_.end() && before->id_lane < row.id_lane) ++before;
    const bool travelled =
        before != before_.end() && before->id_lane == row.id_lane && !std::ranges::binary_search(teleported, row.id());
    poses_.push_back(
        travelled ? Pose{lerp(before->position, row.position, alpha), nlerp(before->rotation, row.rotation, alpha)}
                  : row.pose());
  }
  return poses_;
}

}  // namespace plinth::playground
