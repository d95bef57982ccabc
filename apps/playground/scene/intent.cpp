#include "scene/intent.hpp"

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

void add_gamepad(Intent& intent, const Gamepad& now, const Gamepad& before, float seconds) {
  const auto pressed = [&](bool Gamepad::* button) { return now.*button && !(before.*button); };
  const auto [right, back] = past_dead_zone(now.left_x, now.left_y);
  intent.controls.right += right;
  intent.controls.forward -= back;
  const auto [look_right, look_down] = past_dead_zone(now.right_x, now.right_y);
  intent.turn -= look_right * 170 * seconds;
  intent.tilt += look_down * 110 * seconds;
  intent.rise += static_cast<float>(now.a) - static_cast<float>(now.b);
  intent.controls.jump |= pressed(&Gamepad::a);
  intent.controls.crouch |= now.b;
  intent.controls.attack |= pressed(&Gamepad::x);
  intent.controls.hand_brake |= now.a;
  intent.controls.pedal += past_dead_zone(now.right_trigger - now.left_trigger, 0).first;
  intent.place_vehicle |= pressed(&Gamepad::pad_up);
  intent.switch_vehicle |= pressed(&Gamepad::pad_down);
  intent.place_player |= pressed(&Gamepad::y);
  intent.throw_ball |= pressed(&Gamepad::right_bumper);
  intent.throw_crate |= pressed(&Gamepad::left_bumper);
  intent.switch_camera |= pressed(&Gamepad::back);
  intent.switch_pause |= pressed(&Gamepad::start);
  if (pressed(&Gamepad::y) || pressed(&Gamepad::pad_up) || pressed(&Gamepad::left_bumper) ||
      pressed(&Gamepad::right_bumper)) {
    intent.pointer_x = intent.pointer_y = 0;
  }
}

}  // namespace plinth::playground
