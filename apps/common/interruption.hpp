#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace plinth::apps {

/// Cleans up if a signal ends the process during this object's lifetime. Only one may exist at a time.
class OnInterruption {
 public:
  /// Removes the file `remove`, and prints `message` to standard error. Either may be empty.
  OnInterruption(std::filesystem::path remove, std::string message);
  OnInterruption(const OnInterruption&) = delete;
  OnInterruption& operator=(const OnInterruption&) = delete;
  ~OnInterruption();

 private:
  static void handle(int signal);

  std::filesystem::path remove_;
  std::string message_;
  std::vector<int> signals_;
};

}  // namespace plinth::apps
