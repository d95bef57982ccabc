#include "ui/devices.hpp"

#include <imgui.h>

#include <algorithm>

namespace plinth::playground {
namespace {

bool pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key, false); }

float key_axis(ImGuiKey more, ImGuiKey less) {
  return static_cast<float>(ImGui::IsKeyDown(more)) - static_cast<float>(ImGui::IsKeyDown(less));
}

template <class Mode>
Mode next_of_three(Mode mode) {
  return static_cast<Mode>((static_cast<int>(mode) + 1) % 3);
}

void apply_switch_keys(Playground& playground) {
  Session& session = playground.session;
  DebugView& view = playground.debug_view;
  if (pressed(ImGuiKey_1)) view.shapes = next_of_three(view.shapes);
  if (pressed(ImGuiKey_2)) view.contacts = next_of_three(view.contacts);
  view.joints ^= pressed(ImGuiKey_3);
  playground.authoring_view ^= pressed(ImGuiKey_4);
  if (ImGui::IsKeyPressed(ImGuiKey_Period)) session.step_once();
  if (ImGui::IsKeyPressed(ImGuiKey_Comma)) session.step_back();
  if (pressed(ImGuiKey_LeftBracket)) session.speed = std::max(session.speed / 2, Session::slowest);
  if (pressed(ImGuiKey_RightBracket)) session.speed = std::min(session.speed * 2, Session::fastest);
  if (pressed(ImGuiKey_R)) playground.restart();
  if (pressed(ImGuiKey_F5)) session.save_recording({});
}

FrameInput read_keys(float seconds) {
  const bool shift = ImGui::GetIO().KeyShift;
  return {.controls = {.right = key_axis(ImGuiKey_D, ImGuiKey_A),
                       .forward = key_axis(ImGuiKey_W, ImGuiKey_S),
                       .jump = pressed(ImGuiKey_Space),
                       .attack = pressed(ImGuiKey_F),
                       .crouch = ImGui::IsKeyDown(ImGuiKey_C),
                       .hand_brake = ImGui::IsKeyDown(ImGuiKey_Space),
                       .pedal = key_axis(ImGuiKey_W, ImGuiKey_S)},
          .rise = key_axis(ImGuiKey_E, ImGuiKey_Q),
          .fast = shift,
          .turn = key_axis(ImGuiKey_LeftArrow, ImGuiKey_RightArrow) * 140 * seconds,
          .tilt = key_axis(ImGuiKey_DownArrow, ImGuiKey_UpArrow) * 80 * seconds,
          .inspect_only = shift,
          .throw_ball = pressed(ImGuiKey_T) && !shift,
          .throw_crate = pressed(ImGuiKey_T) && shift,
          .place_player = pressed(ImGuiKey_G),
          .switch_camera = pressed(ImGuiKey_Tab),
          .switch_pause = pressed(ImGuiKey_P),
          .overview = pressed(ImGuiKey_O),
          .place_vehicle = pressed(ImGuiKey_V),
          .switch_vehicle = pressed(ImGuiKey_Enter)};
}

/// A captured mouse points at the middle, attacks with its left button and drags with its right.
void add_mouse(FrameInput& frame_input, bool captured, bool ignore_motion) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool on_scene = captured || !io.WantCaptureMouse;
  if (!ignore_motion && on_scene && (captured || ImGui::IsMouseDown(ImGuiMouseButton_Right))) {
    constexpr float degrees_per_pixel = 0.18F;
    frame_input.turn -= io.MouseDelta.x * degrees_per_pixel;
    frame_input.tilt += io.MouseDelta.y * degrees_per_pixel;
  }
  if (!captured && ImGui::IsMousePosValid() && io.DisplaySize.x > 0 && io.DisplaySize.y > 0) {
    frame_input.pointer_x = 2 * io.MousePos.x / io.DisplaySize.x - 1;
    frame_input.pointer_y = 1 - 2 * io.MousePos.y / io.DisplaySize.y;
  }
  const ImGuiMouseButton drag_button = captured ? ImGuiMouseButton_Right : ImGuiMouseButton_Left;
  frame_input.click = on_scene && ImGui::IsMouseClicked(drag_button);
  frame_input.hold = ImGui::IsMouseDown(drag_button);
  frame_input.controls.attack |= captured && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  if (on_scene) frame_input.zoom = io.MouseWheel;
}

}  // namespace

FrameInput Devices::read(Window& window, Playground& playground, float seconds) {
  FrameInput frame_input;
  if (!ImGui::GetIO().WantTextInput) {
    apply_switch_keys(playground);
    frame_input = read_keys(seconds);
    panels_shown ^= pressed(ImGuiKey_H);
    if (pressed(ImGuiKey_M) || (pressed(ImGuiKey_Escape) && window.mouse_captured())) {
      window.capture_mouse(!window.mouse_captured());
      frames_to_ignore_motion_ = 3;
    } else if (pressed(ImGuiKey_Escape)) {
      playground.selected = {};
    }
  }
  add_mouse(frame_input, window.mouse_captured(), frames_to_ignore_motion_ > 0);
  frames_to_ignore_motion_ = std::max(frames_to_ignore_motion_ - 1, 0);
  const Gamepad gamepad = Window::gamepad();
  add_gamepad(frame_input, gamepad, gamepad_, seconds);
  gamepad_ = gamepad;
  return frame_input;
}

std::span<const std::pair<const char*, const char*>> key_help() {
  static constexpr std::array<std::pair<const char*, const char*>, 21> help{{
      {"W A S D", "walk, drive or fly"},
      {"Space, C", "jump, crouch"},
      {"F", "attack"},
      {"Right drag", "look (or arrows)"},
      {"M", "capture the mouse"},
      {"Click", "inspect, drag"},
      {"T, Shift T", "throw ball, crate"},
      {"G", "player to pointer"},
      {"V", "car to pointer"},
      {"Enter", "get in, get out"},
      {"Space", "hand brake"},
      {"Tab", "free camera"},
      {"O", "overview"},
      {"Q, E", "fly down, up"},
      {"P", "pause"},
      {", .", "step back, on"},
      {"[ ]", "slower, faster"},
      {"1 2 3 4", "debug views"},
      {"R", "restart"},
      {"F5", "save a recording"},
      {"H", "hide the panels"},
  }};
  return help;
}

}  // namespace plinth::playground
