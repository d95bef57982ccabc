#pragma once

#include <array>
#include <span>

#include "world/platform/processor.hpp"
#include "world/threads/parallel.hpp"
#include "world/threads/spin.hpp"

namespace plinth::detail {

/// The most blocks that a stage is cut into.
inline constexpr std::uint32_t most_blocks = 128;

/// Runs stages one after another, each on all threads, in one call of the executor: a step has a hundred stages of a
/// few microseconds. It calls `work(stage, block)` for each of a stage's `blocks`.
///
/// A thread waits only for blocks that another has begun, so an executor may run its tasks in turn, or late. Each
/// thread starts at its own share of a stage, and so finds the same data in its cache from one substep to the next.
template <class Stage, class Work>
void run_stages(Executor& executor, std::size_t worker_count, std::span<const Stage> stages, Work work) {
  if (!has_threads || worker_count < 2) {
    for (const Stage& stage : stages) {
      for (std::uint32_t block = 0; block < stage.blocks; ++block) work(stage, block);
    }
    return;
  }
  struct alignas(64) Counter {
    std::atomic<std::uint32_t> value{0};
  };
  // For each block, the number from 1 of the last stage in which it was taken.
  std::array<Counter, most_blocks> taken;
  Counter finished;
  executor.for_each(worker_count, [&](std::size_t worker) {
    const StandardFloats floats;
    const ProfileZone zone("plinth task");
    std::uint32_t due = 0;
    std::uint32_t number = 0;
    for (const Stage& stage : stages) {
      ++number;
      std::uint32_t done = 0;
      const auto take = [&](std::uint32_t block) {
        std::uint32_t last = taken[block].value.load(std::memory_order_relaxed);
        if (last >= number || !taken[block].value.compare_exchange_strong(last, number, std::memory_order_relaxed)) {
          return false;
        }
        work(stage, block);
        ++done;
        return true;
      };
      // Forwards through its own share, then backwards through those of threads that are behind or absent.
      const auto first = static_cast<std::uint32_t>(worker * stage.blocks / worker_count);
      std::uint32_t tried = 0;
      while (tried < stage.blocks && take((first + tried) % stage.blocks)) ++tried;
      for (std::uint32_t back = stage.blocks; back > tried + 1;) take((first + --back) % stage.blocks);
      if (done > 0) finished.value.fetch_add(done, std::memory_order_release);
      due += stage.blocks;
      for (Backoff backoff; finished.value.load(std::memory_order_acquire) < due;) backoff.wait();
    }
  });
}

}  // namespace plinth::detail
