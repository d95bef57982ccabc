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
  // m: short of the range of coordinates, to leave room for the camera's own casts.
  constexpr float edge = 9e5F;
  return {std::clamp(point.x, -edge, edge), std::clamp(point.y, -edge, edge), std::clamp(point.z, -edge, edge)};
}

void zoom(Orbit& orbit, float notches) {
  // Multiples of the camera's usual distance.
  constexpr float per_notch = 0.88F, nearest = 0.3F, farthest = 6;
  orbit.zoom = std::clamp(orbit.zoom * std::pow(per_notch, notches), nearest, farthest);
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
  perspective.pose = {within_world(eye), rotation_of(orbit)};
  perspective.focus_distance = std::max(length(target - eye), 1.0F);
}

void Camera::turn(const FrameInput& frame_input) {
  orbit.yaw = std::remainder(orbit.yaw + frame_input.turn, 360.0F);
  orbit.pitch = std::clamp(orbit.pitch + frame_input.tilt, -89.0F, 89.0F);
}

void Camera::fly(const World& world, const FrameInput& frame_input, float seconds) {
  perspective.pose.rotation = rotation_of(orbit);
  // Speed follows the distance to what is in view, so that a prop and a town both feel right.
  const float reach = std::max(perspective.focus_distance, 4.0F);
  const Vec3 heading =
      rotate(perspective.pose.rotation, {frame_input.controls.right, 0, -frame_input.controls.forward}) +
      Vec3{0, frame_input.rise, 0};
  const Vec3 travel = heading * (reach * seconds * (frame_input.fast ? 2.4F : 0.7F)) +
                      perspective.forward() * (frame_input.zoom * reach * 0.12F);
  perspective.pose.position = within_world(perspective.pose.position + travel);
  if (const auto hit = world.raycast(perspective.ray_through(0, 0))) {
    perspective.focus_distance = std::lerp(perspective.focus_distance, hit->distance, std::min(1.0F, 4 * seconds));
  }
}

void Camera::follow(const gameplay::Gameplay& gameplay, Vec3 position, const FrameInput& frame_input, float seconds) {
  // m that the view may trail the player's height, which smooths stairs.
  constexpr float most_lag = 0.3F;
  zoom(orbit, frame_input.zoom);
  const float lag = std::clamp(eased_height_ - position.y, -most_lag, most_lag) * std::exp(-12 * seconds);
  eased_height_ = position.y + lag;
  perspective.pose = follow_player(gameplay, orbit, within_world({position.x, eased_height_, position.z}));
  perspective.focus_distance = length(perspective.pose.position - position);
}

void Camera::start_chase(Quat rotation) {
  orbit = {.yaw = yaw_behind(rotation)};
  clear_share_ = 1;
}

void Camera::chase(const World& world, const VehicleRow& vehicle, const Pose& pose, const FrameInput& frame_input,
                   float seconds) {
  // m that the view may trail the chassis's height, which hides the bouncing of its springs.
  constexpr float most_lag = 0.6F;
  // 1/s at which the view swings behind it: for each m/s of its speed, and at most.
  constexpr float swing_by_speed = 0.6F, fastest_swing = 3.5F;
  // m kept between the eye and a wall.
  constexpr float eye_radius = 0.25F;
  if (frame_input.turn == 0) {
    const float rate = std::min(swing_by_speed * std::fabs(vehicle.speed), fastest_swing);
    orbit.yaw += std::remainder(yaw_behind(pose.rotation) - orbit.yaw, 360.0F) * (1 - std::exp(-rate * seconds));
  }
  zoom(orbit, frame_input.zoom);
  eased_height_ =
      pose.position.y + std::clamp(eased_height_ - pose.position.y, -most_lag, most_lag) * std::exp(-6 * seconds);

  const float size = std::max(size_of(world.inspect(vehicle.id())->shape->bounds), 1.0F);
  const Vec3 pivot = within_world({pose.position.x, eased_height_ + 0.25F * size, pose.position.z});
  const float distance = 1.5F * size * orbit.zoom;
  perspective.pose.rotation = rotation_of(orbit);
  const std::optional<Hit> hit =
      world.sphere_cast({pivot, -perspective.forward(), distance, eye_radius}, {.exclude = vehicle.id()});
  // Only static bodies push the view in, or every crate that flew past would.
  const float clear = hit && world.row(hit->body) == nullptr ? hit->distance / distance : 1;
  clear_share_ = std::min(clear, std::lerp(clear_share_, 1.0F, std::min(1.0F, 2 * seconds)));
  perspective.pose.position = within_world(pivot - perspective.forward() * (distance * clear_share_));
  perspective.focus_distance = distance;
}

}  // namespace plinth::playground
