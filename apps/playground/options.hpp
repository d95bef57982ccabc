// The playground's command line.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace plinth::playground {

struct Options {
  std::string file;
  int threads = 0;
  std::array<int, 2> size{1280, 720};
  /// 0 runs until the window closes.
  int frames = 0;
  std::string screenshot;
  int steps = 0;
  bool scripted = false, paused = false, no_panels = false, log = false;
  std::vector<std::string> debug;
  std::optional<std::array<float, 3>> player;
  /// The ground under the default car, then its heading in degrees.
  std::optional<std::array<float, 4>> car;
  /// The eye, then what it looks at.
  std::optional<std::array<float, 6>> view;
  std::string select;
};

/// The options, or the exit status once it has printed the help or an error.
[[nodiscard]] std::variant<Options, int> parse_options(int count, char** arguments);

}  // namespace plinth::playground
