#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>

namespace plinth::tool {

/// A bar on standard error, if that is a terminal and the run has lasted half a second.
class Progress {
 public:
  explicit Progress(std::uint64_t total_steps);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void count_step();
  /// Takes the bar away if text for `stream` would run into it.
  static void erase_before(std::FILE* stream);

 private:
  std::uint64_t total_, done_ = 0;
  bool on_terminal_;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace plinth::tool
