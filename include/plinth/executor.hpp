// The threads that worlds run on. Their number never changes a result.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace plinth {

/// A parallel for. Implement it to run Plinth on an engine's own job system.
class Executor {
 public:
  using Task = void (*)(void* context, std::size_t index);

  Executor() = default;
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  /// Threads in all, the caller's included.
  [[nodiscard]] virtual int thread_count() const = 0;

  /// Calls `task` once for each index below `count`, in any order and on any threads, and returns when all are done.
  /// It may be called from inside a task, and from several threads at once. Tasks do not throw.
  virtual void run(std::size_t count, Task task, void* context) = 0;

  template <class Function>
  void for_each(std::size_t count, Function function) {
    run(count, [](void* context, std::size_t index) { (*static_cast<Function*>(context))(index); }, &function);
  }
};

/// A pool that any number of worlds can share. `threads` includes the caller's; 0 is one for each core.
[[nodiscard]] std::shared_ptr<Executor> make_thread_pool(int threads = 0);

}  // namespace plinth
