#include "ui/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <png.h>

#include <algorithm>
#include <utility>

#include "render/gl.hpp"
#include "ui/theme.hpp"

namespace plinth::playground {
namespace {

std::string glfw_error() {
  const char* text = nullptr;
  glfwGetError(&text);
  return text != nullptr ? text : "no cause given";
}

}  // namespace

Window::Window(int width, int height) {
  if (glfwInit() == GLFW_FALSE) {
    throw Error("no display (" + glfw_error() + "). `plinth draw FILE -o OUT.svg` needs none.");
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_SAMPLES, 4);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  window_ = glfwCreateWindow(width, height, "Plinth", nullptr, nullptr);
  if (window_ == nullptr) {
    const std::string cause = glfw_error();
    glfwTerminate();
    throw Error("the display cannot open an OpenGL 3.3 window (" + cause + ")");
  }
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  glfwSetWindowUserPointer(window_, this);
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    if (count > 0) static_cast<Window*>(glfwGetWindowUserPointer(window))->dropped_file_ = paths[0];
  });

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window_, true);
  apply_theme(ImGui_ImplGlfw_GetContentScaleForWindow(window_));
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

bool Window::begin_frame() {
  glfwPollEvents();
  if (glfwWindowShouldClose(window_) == GLFW_TRUE) return false;
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  return true;
}

void Window::draw_interface() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

std::vector<std::byte> Window::png() const {
  const auto [width, height] = size();
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(width);
  image.height = static_cast<png_uint_32>(height);
  image.format = PNG_FORMAT_RGB;
  std::vector<std::uint8_t> pixels(std::size_t{3} * image.width * image.height);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  const int bottom_row_first = -3 * width;
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<std::byte> bytes(length);
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels.data(), bottom_row_first, nullptr) == 0) {
    throw Error(std::string("the screenshot cannot be encoded: ") + image.message);
  }
  bytes.resize(length);
  return bytes;
}

void Window::present() { glfwSwapBuffers(window_); }

std::pair<int, int> Window::size() const {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window_, &width, &height);
  return {std::max(width, 1), std::max(height, 1)};
}

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

std::optional<std::filesystem::path> Window::take_dropped_file() { return std::exchange(dropped_file_, {}); }

Gamepad Window::gamepad() {
  for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
    GLFWgamepadstate state{};
    if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE) continue;
    const auto down = [&](int button) { return state.buttons[button] == GLFW_PRESS; };
    return {.left_x = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X],
            .left_y = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y],
            .right_x = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X],
            .right_y = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y],
            .a = down(GLFW_GAMEPAD_BUTTON_A),
            .b = down(GLFW_GAMEPAD_BUTTON_B),
            .x = down(GLFW_GAMEPAD_BUTTON_X),
            .y = down(GLFW_GAMEPAD_BUTTON_Y),
            .left_bumper = down(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER),
            .right_bumper = down(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
            .back = down(GLFW_GAMEPAD_BUTTON_BACK),
            .start = down(GLFW_GAMEPAD_BUTTON_START),
            .pad_up = down(GLFW_GAMEPAD_BUTTON_DPAD_UP),
            .pad_down = down(GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
            .left_trigger = (state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2,
            .right_trigger = (state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2};
  }
  return {};
}

void Window::capture_mouse(bool captured) {
  glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

bool Window::mouse_captured() const { return glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED; }

}  // namespace plinth::playground
