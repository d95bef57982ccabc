// Keys, the mouse and the gamepad.
#pragma once

#include "scene/playground.hpp"
#include "ui/window.hpp"

namespace plinth::playground {

class Devices {
 public:
  /// Applies the keys for debug views and the timeline at once, and returns the other input.
  FrameInput read(Window& window, Playground& playground, float seconds);

  bool panels_shown = true;

 private:
  Gamepad gamepad_;
  /// The pointer jumps as it is captured and released.
  int frames_to_ignore_motion_ = 0;
};

/// What each key does, for the help.
[[nodiscard]] std::span<const std::pair<const char*, const char*>> key_help();

}  // namespace plinth::playground
