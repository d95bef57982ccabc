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

/// The yaw of a view along a vehicle's +Z.
float yaw_behind(Quat rotation) {
  const Vec3 forward = rotate(rotation, {0, 0, 1});
  return degrees(std::atan2(-forward.x, -forward.z));
}

}  // namespace

void Camera::frame(const World& world) {
  std::vector<Bounds> boxes;
  for (const BodyId id : world.body_ids()) boxes.push_back(world.inspect(id)->bounds);
  if (boxes.empty()) boxes.push_back({{-4, 0, -4}, {4, 0, 4}});
  std::ranges::sort(boxes, {}, size_of);
  // Each box grows to hold all the smaller ones too.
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
      heading * (reach * seconds * (intent.fast ? 2.4F : 0.7F)) + lens.forward() * (intent.zoom * reach * 0.12F);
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

void Camera::start_chase(Quat rotation) {
  orbit = {.yaw = yaw_behind(rotation)};
  clear_share_ = 1;
}

void Camera::chase(const World& world, const VehicleRow& vehicle, const Pose& pose, const Intent& intent,
                   float seconds) {
  // m that the view may trail the chassis's height, which hides the bouncing of its springs.
  constexpr float most_lag = 0.6F;
  // 1/s at which the view swings behind it: for each m/s of its speed, and at most.
  constexpr float swing_by_speed = 0.6F, fastest_swing = 3.5F;
  // m kept between the eye and a wall.
  constexpr float eye_radius = 0.25F;
  if (intent.turn == 0) {
    const float rate = std::min(swing_by_speed * std::fabs(vehicle.speed), fastest_swing);
    orbit.yaw += std::remainder(yaw_behind(pose.rotation) - orbit.yaw, 360.0F) * (1 - std::exp(-rate * seconds));
  }
  orbit.zoom = std::clamp(orbit.zoom * std::pow(0.88F, intent.zoom), 0.3F, 6.0F);
  eased_height_ =
      pose.position.y + std::clamp(eased_height_ - pose.position.y, -most_lag, most_lag) * std::exp(-6 * seconds);

  const float size = std::max(size_of(world.inspect(vehicle.id())->shape->bounds), 1.0F);
  const Vec3 pivot = within_world({pose.position.x, eased_height_ + 0.25F * size, pose.position.z});
  const float distance = 1.5F * size * orbit.zoom;
  lens.pose.rotation = rotation_of(orbit);
  const std::optional<Hit> hit =
      world.sphere_cast({pivot, -lens.forward(), distance, eye_radius}, {.exclude = vehicle.id()});
  // Only static bodies push the view in, or every crate that flew past would.
  const float clear = hit && world.row(hit->body) == nullptr ? hit->distance / distance : 1;
  clear_share_ = std::min(clear, std::lerp(clear_share_, 1.0F, std::min(1.0F, 2 * seconds)));
  lens.pose.position = within_world(pivot - lens.forward() * (distance * clear_share_));
  lens.focus_distance = distance;
}

}  // namespace plinth::playground
