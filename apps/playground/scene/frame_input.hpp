// What the keyboard, the mouse and a gamepad asked for during one frame.
#pragma once

#include "scene/timeline.hpp"

namespace plinth::playground {

struct FrameInput {
  Controls controls{};
  /// For the free camera: up and down, -1 to 1, and whether to go fast.
  float rise = 0;
  bool fast = false;
  /// Degrees to the left, and downwards.
  float turn = 0, tilt = 0;
  /// Notches of the wheel, towards the scene.
  float zoom = 0;

  /// -1 to 1, rightwards and upwards.
  float pointer_x = 0, pointer_y = 0;
  /// `click`: the button went down over the scene in this frame. `hold`: it is down.
  bool click = false, hold = false;
  /// A click only selects.
  bool inspect_only = false;

  bool throw_ball = false, throw_crate = false, place_player = false;
  bool switch_camera = false, switch_pause = false;
  /// Takes the free camera to where all of the scene is in sight.
  bool overview = false;
  /// Stands the driven vehicle, or the default car, at the pointer.
  bool place_vehicle = false;
  /// Gets into a vehicle, or out of it.
  bool switch_vehicle = false;
};

/// A gamepad in the standard layout.
struct Gamepad {
  /// -1 to 1, rightwards and downwards.
  float left_x = 0, left_y = 0, right_x = 0, right_y = 0;
  bool a = false, b = false, x = false, y = false, left_bumper = false, right_bumper = false;
  bool back = false, start = false, pad_up = false, pad_down = false;
  /// 0 to 1.
  float left_trigger = 0, right_trigger = 0;
};

/// Adds what a gamepad did in a frame of `seconds`.
void add_gamepad(FrameInput& frame_input, const Gamepad& now, const Gamepad& before, float seconds);

}  // namespace plinth::playground
