#pragma once

#include <algorithm>
#include <atomic>

#include "plinth/executor.hpp"
#include "world/platform/float_mode.hpp"
#include "world/platform/profile_zone.hpp"

namespace plinth::detail {

/// The most threads that one phase uses; per-thread scratch arrays have this many lanes at most.
inline std::size_t lane_count(const Executor& executor) {
  return static_cast<std::size_t>(std::clamp(executor.thread_count(), 1, 32));
}

/// Calls `work(begin, end, lane)` over 0 to `count` in runs of `grain`. No two threads have the same lane.
template <class Work>
void parallel_runs(Executor& executor, std::size_t lanes, std::size_t count, std::size_t grain, Work work) {
  lanes = std::min(lanes, count / grain);
  if (lanes < 2) {
    work(std::size_t{0}, count, std::size_t{0});
    return;
  }
  std::atomic<std::size_t> next{0};
  executor.for_each(lanes, [&](std::size_t lane) {
    const StandardFloats floats;
    const ProfileZone zone("plinth task");
    for (std::size_t begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain)) {
      work(begin, std::min(count, begin + grain), lane);
    }
  });
}

}  // namespace plinth::detail
