// Waiting for something that is microseconds away.
#pragma once

#include <atomic>
#include <thread>

#include "world/platform/processor.hpp"

namespace plinth::detail {

/// Spins at first, then gives the core away, so that more threads than cores still make progress.
class Backoff {
 public:
  void wait() {
    if (++rounds_ > spins) {
      std::this_thread::yield();
    } else {
      pause_spinning();
    }
  }
  [[nodiscard]] int rounds() const { return rounds_; }

 private:
  static constexpr int spins = 128;
  int rounds_ = 0;
};

class SpinLock {
 public:
  void lock() {
    for (Backoff backoff; held_.exchange(true, std::memory_order_acquire);) backoff.wait();
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_{false};
};

}  // namespace plinth::detail
