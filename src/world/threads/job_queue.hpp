#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Core/JobSystem.h>

#include <deque>
#include <functional>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "plinth/executor.hpp"
#include "world/float_mode.hpp"
#include "world/threads/spin.hpp"

namespace plinth::detail {

/// Runs Jolt's job graph inside one parallel for, so that any executor can carry it and no thread sleeps mid-step.
class JobQueue final : public JPH::JobSystem {
 public:
  /// `before_solving` runs once in each collision pass, when the islands are final and none is being solved.
  explicit JobQueue(std::function<void(std::size_t lanes)> before_solving)
      : before_solving_(std::move(before_solving)) {}

  /// Calls `lead`, which makes and awaits jobs, while `lanes - 1` other threads help.
  template <class Lead>
  void run(Executor& executor, std::size_t lanes, Lead lead) {
    lanes_ = static_cast<int>(lanes);
    arrivals_ = 0;
    finished_ = false;
    solvers_ = passes_prepared_ = 0;
    // The first to arrive leads, so the loop also ends on an executor that runs its indices one after another.
    const auto join = [&](std::size_t) {
      const StandardFloats floats;
      const std::size_t outer_lane = std::exchange(this_lane(), arrivals_++);
      if (this_lane() == 0) {
        lead();
        finished_ = true;
      }
      work_until([&] { return finished_.load(); });
      this_lane() = outer_lane;
    };
    lanes == 1 ? join(0) : executor.for_each(lanes, join);
  }

  /// Which of the running lanes this thread is.
  static std::size_t& this_lane();

  [[nodiscard]] int GetMaxConcurrency() const override { return lanes_; }
  JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                      JPH::uint32 dependencies) override;
  Barrier* CreateBarrier() override { return &barrier_; }
  void DestroyBarrier(Barrier* /*barrier*/) override {}
  void WaitForJobs(Barrier* barrier) override;

 private:
  class Countdown final : public Barrier {
   public:
    void AddJob(const JobHandle& job) override;
    void AddJobs(const JobHandle* jobs, JPH::uint count) override;
    void OnJobFinished(Job* /*job*/) override { --open; }
    std::atomic<int> open{0};
  };
  struct alignas(64) Storage {
    std::array<std::byte, sizeof(Job)> bytes;
    bool solves;
  };

  void QueueJob(Job* job) override { QueueJobs(&job, 1); }
  void QueueJobs(Job** jobs, JPH::uint count) override;
  void FreeJob(Job* job) override;
  bool run_one();
  void await_solving();

  /// Also empties the queue, so that no job outlives the step.
  template <class Done>
  void work_until(Done done) {
    for (Backoff backoff;;) {
      if (run_one()) {
        backoff = {};
      } else if (done()) {
        return;
      } else {
        backoff.wait();
      }
    }
  }

  int lanes_ = 1;
  std::atomic<std::size_t> arrivals_{0};
  std::atomic<bool> finished_{false};
  Countdown barrier_;

  std::function<void(std::size_t)> before_solving_;
  /// Each pass has one solving job for each lane.
  std::atomic<int> solvers_{0}, passes_prepared_{0};

  SpinLock lock_;
  std::atomic<std::size_t> waiting_{0};
  std::vector<Job*> ready_;
  std::size_t next_ready_ = 0;
  std::deque<Storage> storage_;
  std::vector<Storage*> free_;
};

}  // namespace plinth::detail
