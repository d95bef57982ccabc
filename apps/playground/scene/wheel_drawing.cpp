#include "scene/wheel_drawing.hpp"

#include <bit>

#include "plinth/math.hpp"

namespace plinth::playground {

WheelDrawing::Group& WheelDrawing::group_of(const WheelRow& wheel) {
  Group& group = groups_[{wheel.radius, wheel.width}];
  if (group.tyre) return group;
  const float half_width = wheel.width / 2;
  // Both sizes are positive, so the complement of their bits is no other wheel's key.
  const auto key = std::bit_cast<std::uint64_t>(std::array{wheel.radius, wheel.width});
  group.tyre = compound_shape(key, {{Cylinder{wheel.radius, half_width}, {{}, axis_angle({0, 0, 1}, pi / 2)}}});
  const Box spoke{{1.08F * half_width, 0.7F * wheel.radius, 0.1F * wheel.radius}};
  group.spokes = compound_shape(~key, {{spoke, {}}, {spoke, {{}, axis_angle({1, 0, 0}, pi / 2)}}});
  return group;
}

void WheelDrawing::update(const World& world, std::span<const Pose> poses, float alpha) {
  for (auto& [size, group] : groups_) group.poses.clear();
  const float seconds_early = (1 - alpha) / world.settings().hz;
  for (const WheelRow& wheel : world.wheels()) {
    const BodyRow* chassis = world.row(wheel.vehicle());
    const Pose& drawn = poses[static_cast<std::size_t>(chassis - world.bodies().data())];
    const Pose turned_back{{}, axis_angle({1, 0, 0}, -wheel.spin * seconds_early)};
    group_of(wheel).poses.push_back(drawn * (inverse(chassis->pose()) * wheel.pose()) * turned_back);
  }
  std::erase_if(groups_, [](const auto& entry) { return entry.second.poses.empty(); });

  drawing_.batches.clear();
  drawing_.instances.clear();
  for (const auto& [size, group] : groups_) {
    for (const Pose& pose : group.poses) drawing_.add(group.tyre, pose, {44, 46, 52});
    for (const Pose& pose : group.poses) drawing_.add(group.spokes, pose, {205, 210, 218});
  }
}

}  // namespace plinth::playground
