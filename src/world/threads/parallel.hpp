#pragma once

#include <algorithm>
#include <atomic>

#include "plinth/executor.hpp"
#include "world/platform/float_mode.hpp"
#include "world/platform/processor.hpp"
#include "world/platform/profile_zone.hpp"

namespace plinth::detail {

/// The most workers that a phase uses. A worker is one task of the executor, and has its own scratch memory.
inline std::size_t worker_count_of(const Executor& executor) {
  return static_cast<std::size_t>(std::clamp(executor.thread_count(), 1, 32));
}

/// Calls `work(begin, end, worker)` over 0 to `count` in runs of `grain`. Calls with the same `worker` never overlap.
template <class Work>
void parallel_runs(Executor& executor, std::size_t worker_count, std::size_t count, std::size_t grain, Work work) {
  worker_count = std::min(worker_count, count / grain);
  if (!has_threads || worker_count < 2) {
    work(std::size_t{0}, count, std::size_t{0});
    return;
  }
  std::atomic<std::size_t> next{0};
  executor.for_each(worker_count, [&](std::size_t worker) {
    const StandardFloats floats;
    const ProfileZone zone("plinth task");
    for (std::size_t begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain)) {
      work(begin, std::min(count, begin + grain), worker);
    }
  });
}

}  // namespace plinth::detail
