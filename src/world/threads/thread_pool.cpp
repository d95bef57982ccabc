#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <string>
#include <vector>

#include "plinth/executor.hpp"
#include "plinth/types.hpp"
#include "world/platform/processor.hpp"
#include "world/threads/spin.hpp"

namespace plinth {
namespace {

/// Runs one loop at a time. A loop that finds the pool taken runs on its caller, whose neighbours are busy anyway.
class ThreadPool final : public Executor {
 public:
  explicit ThreadPool(int threads) : threads_(threads) {}

  ~ThreadPool() override {
    stopping_ = true;
    announce();
    for (std::thread& worker : workers_) worker.join();
  }

  [[nodiscard]] int thread_count() const override { return threads_; }

  void run(std::size_t count, Task task, void* context) override {
    if (!detail::has_threads || count < 2 || threads_ == 1 || taken_.exchange(true)) {
      for (std::size_t i = 0; i < count; ++i) task(context, i);
      return;
    }
    start_workers();
    task_ = task;
    context_ = context;
    count_ = count;
    next_ = 0;
    open_ = true;
    announce();
    drain();
    open_ = false;
    for (detail::Backoff backoff; helping_ != 0;) backoff.wait();
    taken_ = false;
  }

 private:
  /// Threads start with the first loop, so a world that stays small never has any.
  void start_workers() {
    try {
      while (workers_.size() + 1 < static_cast<std::size_t>(threads_)) workers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      return;  // The loop runs on the threads that the system did allow.
    }
  }

  void announce() {
    ++generation_;
    if (sleeping_ == 0) return;
    const std::scoped_lock lock(mutex_);
    wake_.notify_all();
  }

  void drain() {
    for (std::size_t i = next_++; i < count_; i = next_++) task_(context_, i);
  }

  void work() {
    for (std::uint64_t seen = 0; await_news(seen);) {
      seen = generation_;
      ++helping_;
      if (open_) drain();
      --helping_;
    }
  }

  /// Stays hot through the gaps between the phases of a step, and sleeps between frames.
  bool await_news(std::uint64_t seen) {
    constexpr int patience = 1000;
    const auto news = [&] { return generation_ != seen || stopping_; };
    for (detail::Backoff backoff; !news() && backoff.rounds() < patience;) backoff.wait();
    if (!news()) {
      std::unique_lock lock(mutex_);
      ++sleeping_;
      wake_.wait(lock, news);
      --sleeping_;
    }
    return !stopping_;
  }

  int threads_;
  std::vector<std::thread> workers_;
  Task task_ = nullptr;
  void* context_ = nullptr;
  std::size_t count_ = 0;
  std::atomic<std::size_t> next_{0};
  std::atomic<std::uint64_t> generation_{0};
  std::atomic<int> helping_{0}, sleeping_{0};
  std::atomic<bool> taken_{false}, open_{false}, stopping_{false};
  std::mutex mutex_;
  std::condition_variable wake_;
};

}  // namespace

std::shared_ptr<Executor> make_thread_pool(int threads) {
  constexpr int most = 1024;
  if (threads < 0 || threads > most) {
    throw Error("threads: must be from 0 to " + std::to_string(most) + ", got " + std::to_string(threads));
  }
  if (threads == 0) threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return std::make_shared<ThreadPool>(threads);
}

}  // namespace plinth
