#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>

namespace plinth::tool {

/// A bar on standard error, if that is a terminal and the work has lasted half a second.
class Progress {
 public:
  explicit Progress(std::uint64_t total_steps = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void count_step();
  /// For work that has no steps. `done` runs from 0 to 1.
  void show(float done, const std::string& task);
  /// Takes the bar away if text for `stream` would run into it.
  static void erase_before(std::FILE* stream);

 private:
  [[nodiscard]] bool is_due();

  std::uint64_t total_, done_ = 0;
  bool on_terminal_;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace plinth::tool
