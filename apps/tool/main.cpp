#include <CLI/CLI.hpp>
#include <cstdio>
#include <iostream>
#include <sstream>

#include "common/platform.hpp"
#include "common/printable.hpp"
#include "output.hpp"
#include "plinth/version.hpp"
#include "subcommands.hpp"

namespace plinth::tool {
namespace {

/// Makes a subcommand that calls `action` with its options, and leaves the result in `status`.
template <class Options>
std::pair<CLI::App&, Options&> add_subcommand(CLI::App& app, int& status, const std::string& name,
                                              const std::string& help, int (*action)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *app.add_subcommand(name, help);
  command.callback([=, &status] { status = action(*options); });
  return {command, *options};
}

CLI::Validator whole_number(std::int64_t least, std::int64_t most) { return CLI::Range(least, most).description(""); }

void add_threads(CLI::App& command, int& threads) {
  command.add_option("--threads", threads, "Threads in all; never changes a result (default: one for each core)")
      ->type_name("N")
      ->check(whole_number(1, 256));
}

void add_limits(CLI::App& command, FileLimits& limits) {
  command.add_flag("--allow-outside-folder", limits.allow_outside_folder,
                   "Let a glTF file read buffers from outside its folder");
}

void add_play_flags(CLI::App& command, PlayOptions& options) {
  command.add_flag("--json", options.json, "Print JSON lines, ending with the last state");
  command.add_flag("--trace", options.trace, "Print JSON lines, with the state after every step");
  add_threads(command, options.threads);
}

void add_run(CLI::App& app, int& status) {
  auto [command, options] = add_subcommand(app, status, "run", "Simulate a script or a level", run);
  command.add_option("FILE", options.file, "A script, a glTF scene, a mesh file or a cooked level")->required();
  add_play_flags(command, options);
  command.add_option("--steps", options.steps, "More steps to take after the script")
      ->type_name("N")
      ->check(whole_number(0, 100'000'000));
  command.add_flag("--keep-going", options.keep_going, "Print a refused op and go on");
  command.add_option("--record", options.record, "Write a recording")->type_name("OUT");
  add_limits(command, options.limits);
}

void add_inspect(CLI::App& app, int& status) {
  auto [command, options] =
      add_subcommand(app, status, "inspect", "List what a level holds, and its likely faults", inspect);
  command.add_option("FILE", options.file, "A glTF scene, a mesh file, a cooked level or a script")->required();
  command.add_flag("--all", options.all, "List every body, joint and warning");
  add_limits(command, options.limits);
}

void add_replay(CLI::App& app, int& status) {
  auto [command, options] = add_subcommand(app, status, "replay", "Play a recording and check every hash", replay);
  command.add_option("FILE", options.file, "A recording")->required();
  add_play_flags(command, options);
  command.add_option("--seek", options.seek, "Print nothing before this step")
      ->type_name("STEP")
      ->check(whole_number(0, INT64_MAX));
  command.add_option("--until", options.until, "Stop at this step")
      ->type_name("STEP")
      ->check(whole_number(0, INT64_MAX));
}

void add_diff(CLI::App& app, int& status) {
  auto [command, options] = add_subcommand(app, status, "diff", "Find where two recordings part", diff);
  command.add_option("A", options.a, "A recording")->required();
  command.add_option("B", options.b, "Another")->required();
  add_threads(command, options.threads);
}

void add_dump(CLI::App& app, int& status) {
  auto [command, options] = add_subcommand(app, status, "dump", "Turn a recording into a script", dump);
  command.add_option("FILE", options.file, "A recording")->required();
  command.add_option("-o,--output", options.output, "Write it here, not to standard output")->type_name("OUT");
  add_threads(command, options.threads);
}

void add_draw(CLI::App& app, int& status) {
  auto [command, options] = add_subcommand(app, status, "draw", "Draw wireframes, contacts and paths as SVG", draw);
  command.add_option("FILE", options.file, "A script, a glTF scene, a mesh file, a cooked level or a recording")
      ->required();
  command.add_option("-o,--output", options.output, "The SVG file to write")->type_name("OUT")->required();
  command.add_option("--view", options.view, "Where to look from (default: corner)")
      ->check(CLI::IsMember({"corner", "top", "front", "side"}));
  command.add_option("--steps", options.steps, "More steps to take after the script")
      ->type_name("N")
      ->check(whole_number(0, 100'000'000));
  command.add_option("--until", options.until, "Stop at this step")
      ->type_name("STEP")
      ->check(whole_number(0, INT64_MAX));
  add_limits(command, options.limits);
  add_threads(command, options.threads);
}

void add_cook(CLI::App& app, int& status) {
  auto [command, options] = add_subcommand(app, status, "cook", "Build a level or a shape, to load quickly", cook);
  command.add_option("FILE", options.file, "A glTF scene, a mesh file or a script")->required();
  command.add_option("-o,--output", options.output, "The cooked file to write")->type_name("OUT")->required();
  command.add_option("--scale", options.scale, "Metres in one of the file's units (default: 1)")
      ->type_name("S")
      ->check(CLI::Range(1e-5, 1e5).description(""));
  CLI::Option* shape = command.add_option("--shape", options.shape, "Cook the file's triangles as one shape")
                           ->check(CLI::IsMember({"mesh", "hull", "hulls"}));
  command.add_option("--node", options.node, "Make that shape of this node alone")->type_name("NAME")->needs(shape);
  command
      .add_option("--max-hulls", options.max_hulls,
                  "Cut each dynamic mesh into at most this many hulls (default: 1; for --shape hulls, 32)")
      ->type_name("N")
      ->check(whole_number(1, 256));
  add_limits(command, options.limits);
}

int run_command_line(int argc, char** argv) {
  CLI::App app("3D physics for game engines: simulate, record and examine scenes.", "plinth");
  app.set_version_flag("--version", "plinth " + std::string(version) + " (" + std::string(simulation_id) + ")");
  app.footer("Exit status: 0; 1 when a replay diverges or recordings differ; 2 for bad input or an exceeded limit.");
  app.require_subcommand(0, 1);
  int status = exit_ok;
  add_run(app, status);
  add_inspect(app, status);
  add_replay(app, status);
  add_diff(app, status);
  add_dump(app, status);
  add_draw(app, status);
  add_cook(app, status);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty() && argc > 1 && *argv[1] != '-') {
      throw Error(std::string("plinth: \"") + argv[1] + "\" is not a command; try plinth run FILE, or plinth --help");
    }
    std::ostringstream complaint;
    const int code = app.exit(error, std::cout, complaint);
    std::cerr << apps::printable_lines(complaint.str());
    return code == 0 ? exit_ok : exit_bad_input;
  }
  if (app.get_subcommands().empty()) {
    std::fputs(app.help().c_str(), stderr);
    return exit_bad_input;
  }
  finish_output();
  return status;
}

}  // namespace
}  // namespace plinth::tool

int main(int argc, char** argv) {
  plinth::apps::reserve_standard_streams();
  try {
    return plinth::tool::run_command_line(argc, argv);
  } catch (const std::bad_alloc&) {
    plinth::tool::print_error("plinth: out of memory");
  } catch (const std::exception& error) {
    plinth::tool::print_error(error.what());
  }
  return plinth::tool::exit_bad_input;
}
