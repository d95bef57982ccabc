// A character driven by a stick, and a camera that follows it. Forward is -Z, and angles here are degrees.
// These components are read every step, so write to them directly. An absent length has a default in metres.
#pragma once

#include "plinth/ecs/transform.hpp"

namespace plinth::gameplay {

struct ThirdPersonController {
  entt::entity camera = entt::null;
  std::optional<float> move_speed{};
  std::optional<float> acceleration{};
  std::optional<float> deceleration{};
  float rotation_speed = 720;
  float jump_speed = 0;
  float air_control = 0.3F;
  float coyote_time = 0.12F;
  float jump_buffer = 0.14F;
  float stick_right = 0;
  float stick_forward = 0;
  bool jump = false;

  /// For the animator, after every step: the level speed that it reached, in world units a second.
  float speed = 0;
  /// It began a jump in the last step.
  bool jumped = false;
  /// Seconds left of coyote time, and of a buffered press; negative when spent.
  float coyote_left = -1;
  float buffer_left = -1;

  static constexpr schema::RecordInfo info{0, "third-person-controller",
                                           "Turns a stick into requests to the character controller beside it."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("camera", &ThirdPersonController::camera, any,
              "Whose forward the stick is read against. Absent: the world's -Z."),
        field("move_speed", &ThirdPersonController::move_speed, Range{"units/s", 0, 1e9},
              "At full stick. Absent: 3.2 m/s."),
        field("acceleration", &ThirdPersonController::acceleration, Range{"units/s2", 0, 1e12}, "Absent: 24 m/s2."),
        field("deceleration", &ThirdPersonController::deceleration, Range{"units/s2", 0, 1e12}, "Absent: 32 m/s2."),
        field("rotation_speed", &ThirdPersonController::rotation_speed, Range{"degrees/s", 0, 1e9},
              "How fast it turns to face where it went."),
        field("jump_speed", &ThirdPersonController::jump_speed, Range{"units/s", 0, 1e9}, "0 cannot jump."),
        field("air_control", &ThirdPersonController::air_control, fraction,
              "The share of acceleration and deceleration that it has off the floor."),
        field("coyote_time", &ThirdPersonController::coyote_time, Range{"s", 0, 10},
              "How long after walking off an edge it can still jump."),
        field("jump_buffer", &ThirdPersonController::jump_buffer, Range{"s", 0, 10},
              "How long a press waits for the floor."),
        field("stick_right", &ThirdPersonController::stick_right, any, "Input, -1 to 1. It holds until replaced."),
        field("stick_forward", &ThirdPersonController::stick_forward, any,
              "Likewise. A stick longer than 1 counts as 1."),
        field("jump", &ThirdPersonController::jump, any, "Input: one press, which the next step clears."),
    };
  }
};

struct ThirdPersonCamera {
  entt::entity target = entt::null;
  std::optional<float> distance{};
  float yaw = 0;
  float pitch = 15;
  Interval pitch_limits{-30, 70};
  std::optional<float> pivot_height{};
  std::optional<float> probe_radius{};
  std::uint32_t layers = 0;

  static constexpr schema::RecordInfo info{
      0, "third-person-camera", "Keeps its entity's transform looking at a target, in front of whatever is between."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("target", &ThirdPersonCamera::target, any, "What it follows."),
        field("distance", &ThirdPersonCamera::distance, units::extent_or_zero,
              "From the pivot to the eye. Absent: 4.2 m."),
        field("yaw", &ThirdPersonCamera::yaw, Range{"degrees", -1e9, 1e9},
              "Input. 0 looks along -Z, and more turns left."),
        field("pitch", &ThirdPersonCamera::pitch, Range{"degrees", -1e9, 1e9},
              "Input. More looks down. Each step clamps it."),
        field("pitch_limits", &ThirdPersonCamera::pitch_limits, Range{"degrees", -90, 90},
              "The least and greatest pitch."),
        field("pivot_height", &ThirdPersonCamera::pivot_height, units::place,
              "Above the target's origin. Absent: 0.9 m."),
        field("probe_radius", &ThirdPersonCamera::probe_radius, units::extent,
              "Of the sphere that is swept from the pivot to the eye. Absent: 0.15 m."),
        field("layers", &ThirdPersonCamera::layers, any, "A bit for each layer that pulls it in. 0 is every layer."),
    };
  }
};

}  // namespace plinth::gameplay
