#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace bench {

/// Loading takes one thread and the files are cached, so this is the wall time less other programs' turns.
template <class Work>
double cpu_milliseconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace bench
