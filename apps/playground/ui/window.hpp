// The desktop window, with its OpenGL context and Dear ImGui.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "scene/frame_input.hpp"

struct GLFWwindow;

namespace plinth::playground {

class Window {
 public:
  /// Throws `Error` when there is no display, or it has no OpenGL 3.3.
  Window(int width, int height);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Takes in events and starts a frame of the interface. False once the window is asked to close.
  bool begin_frame();
  /// Draws the interface over the scene.
  void draw_interface();
  /// What has been drawn so far, as a PNG file. Throws `Error`.
  [[nodiscard]] std::vector<std::byte> png() const;
  void present();

  /// In pixels, at least 1.
  [[nodiscard]] std::pair<int, int> size() const;
  void set_title(const std::string& title);
  /// The file dropped on the window since the last call.
  std::optional<std::filesystem::path> take_dropped_file();
  /// The first one connected; at rest if there is none.
  [[nodiscard]] static Gamepad gamepad();

  /// A captured mouse is hidden, and only turns the view.
  void capture_mouse(bool captured);
  [[nodiscard]] bool mouse_captured() const;

 private:
  GLFWwindow* window_ = nullptr;
  std::optional<std::filesystem::path> dropped_file_;
  std::string title_;
};

}  // namespace plinth::playground
