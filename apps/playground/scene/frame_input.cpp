#include "scene/frame_input.hpp"

#include <algorithm>
#include <cmath>

namespace plinth::playground {
namespace {

/// Nothing within a round dead zone, then rising evenly to 1.
std::pair<float, float> past_dead_zone(float x, float y) {
  constexpr float dead_zone = 0.2F;
  const float size = std::sqrt(x * x + y * y);
  const float scale = size > dead_zone ? std::min(1.0F, (size - dead_zone) / (1 - dead_zone)) / size : 0;
  return {x * scale, y * scale};
}

}  // namespace

void add_gamepad(FrameInput& frame_input, const Gamepad& now, const Gamepad& before, float seconds) {
  const auto pressed = [&](bool Gamepad::* button) { return now.*button && !(before.*button); };
  const auto [right, back] = past_dead_zone(now.left_x, now.left_y);
  frame_input.controls.right += right;
  frame_input.controls.forward -= back;
  const auto [look_right, look_down] = past_dead_zone(now.right_x, now.right_y);
  frame_input.turn -= look_right * 170 * seconds;
  frame_input.tilt += look_down * 110 * seconds;
  frame_input.rise += static_cast<float>(now.a) - static_cast<float>(now.b);
  frame_input.controls.jump |= pressed(&Gamepad::a);
  frame_input.controls.crouch |= now.b;
  frame_input.controls.attack |= pressed(&Gamepad::x);
  frame_input.controls.hand_brake |= now.a;
  frame_input.controls.pedal += past_dead_zone(now.right_trigger - now.left_trigger, 0).first;
  frame_input.place_vehicle |= pressed(&Gamepad::pad_up);
  frame_input.switch_vehicle |= pressed(&Gamepad::pad_down);
  frame_input.place_player |= pressed(&Gamepad::y);
  frame_input.throw_ball |= pressed(&Gamepad::right_bumper);
  frame_input.throw_crate |= pressed(&Gamepad::left_bumper);
  frame_input.switch_camera |= pressed(&Gamepad::back);
  frame_input.switch_pause |= pressed(&Gamepad::start);
  if (pressed(&Gamepad::y) || pressed(&Gamepad::pad_up) || pressed(&Gamepad::left_bumper) ||
      pressed(&Gamepad::right_bumper)) {
    frame_input.pointer_x = frame_input.pointer_y = 0;
  }
}

}  // namespace plinth::playground
