#include <array>
#include <new>

#include "capi/handles.hpp"
#include "plinth/hooks.hpp"
#include "plinth/version.hpp"

namespace plinth::capi {
namespace {

// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 1024> last_error{};

constexpr std::uint32_t max_threads = 1024;

class JobSystem final : public Executor {
 public:
  explicit JobSystem(const plinth_job_system& jobs) : jobs_(jobs) {}

  [[nodiscard]] int thread_count() const override { return static_cast<int>(jobs_.threads); }
  void run(std::size_t count, Task task, void* context) override { jobs_.run(jobs_.user, count, task, context); }

 private:
  plinth_job_system jobs_;
};

}  // namespace

plinth_status fail(plinth_status status, const char* message) noexcept {
  const std::size_t size = std::string_view(message).copy(last_error.data(), last_error.size() - 1);
  last_error[size] = '\0';
  return status;
}

plinth_status fail_with_exception() noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    return fail(failure.status, failure.what());
  } catch (const Error& error) {
    return fail(PLINTH_BAD_INPUT, error.what());
  } catch (const std::bad_alloc&) {
    return fail(PLINTH_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return fail(PLINTH_INTERNAL_ERROR, error.what());
  } catch (...) {
    return fail(PLINTH_INTERNAL_ERROR, "an unknown exception");
  }
}

void throw_null(const char* name) { throw Failure(PLINTH_NULL_POINTER, std::string(name) + ": is null"); }

plinth_status fits(std::size_t count, std::size_t capacity, const char* name) {
  if (count <= capacity) return PLINTH_OK;
  const std::string message =
      std::string(name) + ": has room for " + std::to_string(capacity) + " and needs it for " + std::to_string(count);
  return fail(PLINTH_SHORT_BUFFER, message.c_str());
}

void check_size(std::size_t size, std::size_t first, std::size_t present, const char* name) {
  if (size >= first && size <= present && size % 4 == 0) return;
  throw Failure(PLINTH_WRONG_SIZE, std::string(name) + "_size: must be the struct's size, which is " +
                                       std::to_string(present) + " in this library, got " + std::to_string(size));
}

std::shared_ptr<Executor> executor_of(const plinth_pool* pool, [[maybe_unused]] std::uint32_t threads) {
  if (pool != nullptr) return pool->executor;
#ifdef __wasm__
  return make_thread_pool(1);
#else
  return make_thread_pool(static_cast<int>(threads));
#endif
}

}  // namespace plinth::capi

using namespace plinth::capi;

// Both views are of string literals, which end in a null.
const char* plinth_version() { return &plinth::version.front(); }
const char* plinth_simulation_id() { return &plinth::simulation_id.front(); }
uint32_t plinth_definitions() { return PLINTH_DEFINITIONS; }
const char* plinth_last_error() { return last_error.data(); }

const char* plinth_status_name(plinth_status status) {
  constexpr std::array names{"PLINTH_OK",           "PLINTH_NULL_POINTER",  "PLINTH_WRONG_SIZE",
                             "PLINTH_SHORT_BUFFER", "PLINTH_BAD_INPUT",     "PLINTH_REFUSED",
                             "PLINTH_WRONG_STATE",  "PLINTH_OUT_OF_MEMORY", "PLINTH_INTERNAL_ERROR"};
  return status < names.size() ? names[status] : "an unknown status";
}

plinth_status plinth_set_allocator(const plinth_allocator* allocator, size_t allocator_size) {
  return guarded([&] {
    if (allocator == nullptr) throw_null("allocator");
    check_size(allocator_size, sizeof *allocator, sizeof *allocator, "allocator");
    plinth::set_allocator({allocator->allocate, allocator->deallocate, allocator->user});
  });
}

size_t plinth_bytes_in_use() { return plinth::bytes_in_use(); }

plinth_status plinth_set_profiler(const plinth_profiler* profiler, size_t profiler_size) {
  return guarded([&] {
    if (profiler == nullptr) throw_null("profiler");
    check_size(profiler_size, sizeof *profiler, sizeof *profiler, "profiler");
    plinth::set_profiler({profiler->begin, profiler->end, profiler->user});
  });
}

plinth_status plinth_pool_create(uint32_t threads, plinth_pool** pool) {
  return guarded([&] {
    plinth_pool*& result = output(pool, "pool");
    if (threads > max_threads) throw plinth::Error("threads: must be at most 1024, got " + std::to_string(threads));
    result = new plinth_pool{executor_of(nullptr, threads)};
  });
}

plinth_status plinth_pool_from_job_system(const plinth_job_system* jobs, size_t jobs_size, plinth_pool** pool) {
  return guarded([&] {
    plinth_pool*& result = output(pool, "pool");
    if (jobs == nullptr) throw_null("jobs");
    check_size(jobs_size, sizeof *jobs, sizeof *jobs, "jobs");
    if (jobs->run == nullptr) throw_null("jobs.run");
    if (jobs->threads == 0 || jobs->threads > max_threads) {
      throw plinth::Error("jobs.threads: must be from 1 to 1024, got " + std::to_string(jobs->threads));
    }
    result = new plinth_pool{std::make_shared<JobSystem>(*jobs)};
  });
}

void plinth_pool_destroy(plinth_pool* pool) { delete pool; }
