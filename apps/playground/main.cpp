#include <imgui.h>

#include <algorithm>
#include <format>
#include <iostream>

#include "common/output_file.hpp"
#include "common/platform.hpp"
#include "common/printable.hpp"
#include "options.hpp"
#include "render/renderer.hpp"
#include "ui/devices.hpp"
#include "ui/panels.hpp"

namespace plinth::playground {
namespace {

void print_line(std::uint64_t tick, const std::string& text) {
  std::cout << tick << ' ' << apps::printable(text) << '\n' << std::flush;
}

/// Prints the place of the player, or of the vehicle that it drives, whenever it has gone half a metre.
class PositionLog {
 public:
  void follow(const Playground& playground) {
    const Session& session = playground.session;
    const BodyRow* row = playground.followed() ? session.world().row(playground.followed()) : nullptr;
    if (row == nullptr || (last_ && length(row->position - *last_) < 0.5F)) return;
    last_ = row->position;
    print_line(session.timeline().tick(),
               std::format("{} is at {:.2f} {:.2f} {:.2f}", session.name_of(row->id()), last_->x, last_->y, last_->z));
  }

 private:
  std::optional<Vec3> last_;
};

BodyId body_called(const Session& session, const std::string& name) {
  for (const BodyId id : session.world().body_ids()) {
    if (session.name_of(id) == name || std::to_string(id.value) == name) return id;
  }
  throw Error("--select: there is no body called \"" + name + "\"");
}

void set_up(Playground& playground, const Options& options) {
  Session& session = playground.session;
  if (options.log) session.on_log = [](const LogEntry& entry) { print_line(entry.tick, entry.text); };
  session.input.scripted = options.scripted;
  if (!session.open(options.file)) {
    // A run with `--frames` is unattended, so it must fail, and not just show the message.
    if (options.frames > 0) throw Error(session.error);
    std::cerr << apps::printable(session.error) << '\n';
    return;
  }
  playground.frame({}, 0, options.size[0], options.size[1]);
  if (const auto& feet = options.player) {
    playground.drop_player({(*feet)[0], (*feet)[1], (*feet)[2]});
    session.step();
  }
  if (const auto& car = options.car) {
    playground.drop_vehicle({{(*car)[0], (*car)[1], (*car)[2]}, axis_angle({0, 1, 0}, radians((*car)[3]))});
    session.step();
  }
  for (int step = 0; step < options.steps && !session.paused; ++step) session.step();
  session.paused |= options.paused;
  if (const auto& view = options.view)
    playground.look({(*view)[0], (*view)[1], (*view)[2]}, {(*view)[3], (*view)[4], (*view)[5]});
  if (!options.select.empty()) playground.selected = body_called(session, options.select);
  for (const std::string& name : options.debug) {
    if (name == "shapes") playground.debug_view.shapes = DebugShapes::outlines;
    if (name == "bounds") playground.debug_view.shapes = DebugShapes::bounds;
    if (name == "contacts") playground.debug_view.contacts = DebugContacts::all;
    if (name == "joints") playground.debug_view.joints = true;
    if (name == "authoring") playground.authoring_view = true;
  }
}

void draw_panels(Playground& playground, int draw_calls) {
  draw_sidebar(playground, draw_calls);
  draw_event_log(playground.session);
  draw_inspector(playground);
  draw_timeline(playground.session);
}

void save_screenshot(const Window& window, const Session& session, const std::filesystem::path& path) {
  apps::check_distinct(path, session.timeline().inputs());
  apps::OutputFile file(path);
  file.write(window.png());
  file.commit();
}

void play(const Options& options) {
  Window window(options.size[0], options.size[1]);
  Renderer renderer;
  Playground playground(make_thread_pool(options.threads));
  Session& session = playground.session;
  Devices devices;
  devices.panels_shown = !options.no_panels;
  PositionLog position_log;
  set_up(playground, options);

  // Panels take two frames to find their size, so a counted run starts with two in which no time passes.
  for (int frame = -1; window.begin_frame(); ++frame) {
    const double counted_seconds = frame > 0 ? 1.0 / session.world().settings().hz : 0;
    const double seconds = options.frames > 0 ? counted_seconds : std::min(ImGui::GetIO().DeltaTime, 0.1F);
    if (const auto file = window.take_dropped_file()) session.open(*file);
    const FrameInput frame_input = devices.read(window, playground, static_cast<float>(seconds));
    const auto [width, height] = window.size();
    const Picture& picture = playground.frame(frame_input, seconds, width, height);
    const int draw_calls = renderer.draw(picture);
    draw_overlay(playground, window.mouse_captured());
    if (devices.panels_shown) draw_panels(playground, draw_calls);
    draw_banner(playground, devices.panels_shown);
    window.draw_interface();
    window.set_title(session.file().filename().string() + " - Plinth");
    if (options.log) position_log.follow(playground);
    if (options.frames > 0 && frame == options.frames) {
      if (options.log) print_line(session.timeline().tick(), std::format("drew {} calls", draw_calls));
      if (!session.error.empty()) throw Error(session.error);
      if (!options.screenshot.empty()) save_screenshot(window, session, options.screenshot);
      return;
    }
    window.present();
  }
}

}  // namespace
}  // namespace plinth::playground

int main(int count, char** arguments) {
  plinth::apps::reserve_standard_streams();
  const auto options = plinth::playground::parse_options(count, arguments);
  if (const int* status = std::get_if<int>(&options)) return *status;
  try {
    plinth::playground::play(std::get<0>(options));
  } catch (const std::exception& error) {
    std::cerr << "plinth-playground: " << plinth::apps::printable(error.what()) << '\n';
    return 2;
  }
}
