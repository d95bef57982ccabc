// Runs one named workload and prints its figures as a line of JSON. Plinth and plain Jolt share it.
#pragma once

#include <chrono>
#include <ctime>
#include <string>
#include <string_view>

namespace bench {

/// Wall-clock milliseconds that `work` takes.
template <class Work>
double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The most memory that the process has held so far.
double peak_megabytes();

/// One run of a workload: what was asked for, and the figures it gives back.
class Run {
 public:
  Run(int threads, int size) : threads_(threads), size_(size) {}

  [[nodiscard]] int threads() const { return threads_; }
  /// The SIZE on the command line, if there is one.
  [[nodiscard]] int size_or(int fallback) const { return size_ > 0 ? size_ : fallback; }

  void report(std::string_view name, double value);

  /// Calls `frame(0)`, `frame(1)` and so on, and reports `ms_per_frame` and `cpu_ms_per_frame`.
  template <class Frame>
  void time_frames(int count, Frame frame) {
    const std::clock_t cpu_start = std::clock();
    const double total = milliseconds([&] {
      for (int index = 0; index < count; ++index) frame(index);
    });
    report("ms_per_frame", total / count);
    report("cpu_ms_per_frame", 1e3 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC / count);
  }

  [[nodiscard]] const std::string& figures() const { return figures_; }

 private:
  int threads_;
  int size_;
  std::string figures_;
};

/// Define one at namespace scope, in any file of this folder, to add a workload.
struct Workload {
  Workload(std::string_view name, std::string_view summary, void (*function)(Run&));
};

}  // namespace bench
