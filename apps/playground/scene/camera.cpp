#include "scene/camera.hpp"

#include <algorithm>
#include <numeric>

#include "scene/draw_list.hpp"

namespace plinth::playground {
namespace {

Quat rotation_of(const Orbit& orbit) {
  return axis_angle({0, 1, 0}, radians(orbit.yaw)) * axis_angle({1, 0, 0}, -radians(orbit.pitch));
}

/// Queries refuse places beyond the world's edge.
Vec3 within_world(Vec3 point) {
  constexpr float edge = 9e5F;
  return {std::clamp(point.x, -edge, edge), std::clamp(point.y, -edge, edge), std::clamp(point.z, -edge, edge)};
}

float size_of(const Bounds& bounds) { return length(bounds.max - bounds.min); }

}  // namespace

void Camera::frame(const World& world) {
  std::vector<Bounds> boxes;
  for (const BodyId id : world.body_ids()) boxes.push_back(world.inspect(id)->bounds);
  if (boxes.empty()) boxes.push_back({{-4, 0, -4}, {4, 0, 4}});
  std::ranges::sort(boxes, {}, size_of);
  // Each is now around itself and all that are smaller.
  std::partial_sum(boxes.begin(), boxes.end(), boxes.begin(), around);
  float least_distance = 1;
  for (; boxes.size() > 1 && size_of(boxes.back()) > 4 * size_of(boxes[boxes.size() - 2]); boxes.pop_back())
    least_distance = 10;
  const Bounds& subject = boxes.back();
  const Vec3 center = lerp(subject.min, subject.max, 0.5F);
  look(center + normalized(Vec3{0.45F, 0.6F, 0.8F}) * std::max(0.85F * size_of(subject), least_distance), center);
}

void Camera::look(Vec3 eye, Vec3 target) {
  const Vec3 forward = normalized(target - eye, {0, 0, -1});
  orbit.yaw = degrees(std::atan2(-forward.x, -forward.z));
  orbit.pitch = degrees(std::asin(std::clamp(-forward.y, -1.0F, 1.0F)));
  lens.pose = {within_world(eye), rotation_of(orbit)};
  lens.focus_distance = std::max(length(target - eye), 1.0F);
}

void Camera::turn(const Intent& intent) {
  orbit.yaw = std::remainder(orbit.yaw + intent.turn, 360.0F);
  orbit.pitch = std::clamp(orbit.pitch + intent.tilt, -89.0F, 89.0F);
}

void Camera::fly(const World& world, const Intent& intent, float seconds) {
  lens.pose.rotation = rotation_of(orbit);
  // Speed follows the distance to what is in view, so that a prop and a town both feel right.
  const float reach = std::max(lens.focus_distance, 4.0F);
  const Vec3 heading =
      rotate(lens.pose.rotation, {intent.controls.right, 0, -intent.controls.forward}) + Vec3{0, intent.rise, 0};
  const Vec3 travel =
      heading * (reach * seconds * (intent.hurry ? 2.4F : 0.7F)) + lens.forward() * (intent.zoom * reach * 0.12F);
  lens.pose.position = within_world(lens.pose.position + travel);
  if (const auto hit = world.raycast(lens.ray_through(0, 0))) {
    lens.focus_distance = std::lerp(lens.focus_distance, hit->distance, std::min(1.0F, 4 * seconds));
  }
}

void Camera::follow(const gameplay::Gameplay& gameplay, Vec3 position, const Intent& intent, float seconds) {
  constexpr float most_lag = 0.3F;
  orbit.zoom = std::clamp(orbit.zoom * std::pow(0.88F, intent.zoom), 0.3F, 6.0F);
  const float lag = std::clamp(eased_height_ - position.y, -most_lag, most_lag) * std::exp(-12 * seconds);
  eased_height_ = position.y + lag;
  lens.pose = follow_player(gameplay, orbit, within_world({position.x, eased_height_, position.z}));
  lens.focus_distance = length(lens.pose.position - position);
}

}  // namespace plinth::playground
