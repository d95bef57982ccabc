#include "options.hpp"

#include <CLI/CLI.hpp>
#include <iostream>
#include <sstream>

#include "common/platform.hpp"
#include "common/printable.hpp"

namespace plinth::playground {

std::variant<Options, int> parse_options(int count, char** arguments) {
  Options options{};
  options.file = (apps::executable_path().parent_path() / "../share/plinth/scenes/courtyard.json").string();
  std::array<float, 3> player{};
  std::array<float, 4> car{};
  std::array<float, 6> view{};
  const CLI::Range coordinate(-1e6, 1e6);

  CLI::App app("Plays a scene in a window: walk in it, see why something is stuck, and scrub through time.",
               "plinth-playground");
  app.add_option("FILE", options.file, "A script, entity scene, mesh, glTF file or recording (default: the courtyard)");
  app.add_option("--frames", options.frames, "Draw this many frames, one step each, and exit")
      ->check(CLI::Range(1, 1000000000));
  app.add_option("--screenshot", options.screenshot, "Write the last frame to this PNG file and exit");
  app.add_option("--steps", options.steps, "Take this many steps before the first frame")
      ->check(CLI::Range(0, 1000000000));
  app.add_option("--size", options.size, "The window's WIDTHxHEIGHT (default: 1280x720)")
      ->delimiter('x')
      ->check(CLI::Range(64, 8192));
  app.add_option("--threads", options.threads, "Threads in all (default: one for each core)")
      ->check(CLI::Range(1, 256));
  app.add_option("--debug", options.debug, "Debug views to start with, separated by commas")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember({"shapes", "bounds", "contacts", "joints", "authoring"}));
  const auto* player_option =
      app.add_option("--player", player, "Stand the player at X,Y,Z")->delimiter(',')->check(coordinate);
  const auto* car_option = app.add_option("--car", car, "Drive the default car from X,Y,Z,DEGREES; 0 degrees faces +Z")
                               ->delimiter(',')
                               ->check(coordinate);
  const auto* view_option =
      app.add_option("--view", view, "Look from X,Y,Z at X,Y,Z: six numbers")->delimiter(',')->check(coordinate);
  app.add_option("--select", options.select, "Inspect the body with this name or id");
  app.add_flag("--scripted", options.scripted, "Let the file's own input ops drive the player");
  app.add_flag("--paused", options.paused, "Start paused");
  app.add_flag("--no-panels", options.no_panels, "Start with the panels hidden");
  app.add_flag("--log", options.log, "Print the event log, and where the player goes");
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    std::ostringstream complaint;
    const int code = app.exit(error, std::cout, complaint);
    std::cerr << apps::printable_lines(complaint.str());
    return code == 0 ? 0 : 2;
  }
  if (*player_option) options.player = player;
  if (*car_option) options.car = car;
  if (*view_option) options.view = view;
  if (!options.screenshot.empty() && options.frames == 0) options.frames = 1;
  return options;
}

}  // namespace plinth::playground
