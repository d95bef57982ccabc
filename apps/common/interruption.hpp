#pragma once

#include <string>
#include <vector>

namespace plinth::apps {

/// What to do if a signal ends the process while this lives. There is one at a time.
class OnInterruption {
 public:
  /// Removes the file `remove`, and prints `message` to standard error. Either may be empty.
  OnInterruption(std::string remove, std::string message);
  OnInterruption(const OnInterruption&) = delete;
  OnInterruption& operator=(const OnInterruption&) = delete;
  ~OnInterruption();

 private:
  static void handle(int signal);

  std::string remove_, message_;
  std::vector<int> taken_;
};

}  // namespace plinth::apps
