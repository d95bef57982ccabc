// An engine's allocator, profiler and job system, with the code in docs/engines.md.
#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "support/random_commands.hpp"
#include "support/stage.hpp"

namespace plinth::test {
namespace {

/// Checks that each block comes back as it was asked for.
struct Heap {
  void* allocate(std::size_t size, std::size_t alignment) {
    const std::scoped_lock lock(mutex);
    if (is_full) return nullptr;
    void* block = ::operator new(size, std::align_val_t{alignment});
    blocks[block] = {size, alignment};
    bytes += size;
    return block;
  }
  void free(void* block, std::size_t size, std::size_t alignment) {
    const std::scoped_lock lock(mutex);
    EXPECT_EQ(blocks[block], std::pair(size, alignment));
    blocks.erase(block);
    bytes -= size;
    ::operator delete(block, std::align_val_t{alignment});
  }

  std::mutex mutex;
  std::map<void*, std::pair<std::size_t, std::size_t>> blocks;
  std::size_t bytes = 0;
  bool is_full = false;
};

/// It is never destroyed, since Jolt frees its own tables as the program ends.
Heap& engine_heap() {
  static Heap* const installed = [] {
    auto* heap = new Heap;
    set_allocator({
        .allocate = [](void* user, std::size_t size,
                       std::size_t alignment) { return static_cast<Heap*>(user)->allocate(size, alignment); },
        .deallocate = [](void* user, void* block, std::size_t size,
                         std::size_t alignment) { static_cast<Heap*>(user)->free(block, size, alignment); },
        .user = heap,
    });
    return heap;
  }();
  return *installed;
}

struct Hooks : testing::Test {
  /// Of a random scene after some steps.
  static std::uint64_t hash_on(std::shared_ptr<Executor> executor) {
    Random random(5);
    World world({}, std::move(executor));
    world.apply(random_scene(random));
    world.apply(AddShape{ShapeId{500}, Box{}});
    for (int i = 0; i < 300; ++i) {
      world.apply(AddBody{.id = body_id(500 + i), .shape = ShapeId{500}, .position = {0, real(i), 0}});
    }
    for (int i = 0; i < 5; ++i) world.step();
    return world.hash();
  }

  Heap& heap = engine_heap();
};

TEST_F(Hooks, TheAllocatorHoldsAWorldItsShapesAndItsSnapshots) {
  static_cast<void>(hash_on(make_thread_pool(2)));
  const std::size_t at_rest = bytes_in_use();
  {
    std::optional<Stage> stage(std::in_place);
    const std::size_t empty = bytes_in_use();
    EXPECT_GT(empty, at_rest);
    stage->add(grid(50, 1), {.id = floor_id, .type = fixed});
    EXPECT_GT(bytes_in_use(), empty + std::size_t{20'000} * 8);
    EXPECT_EQ(bytes_in_use(), heap.bytes);
    const Snapshot snapshot = stage->world.save();
    stage.reset();
    EXPECT_GT(bytes_in_use(), at_rest + std::size_t{20'000} * 8);
  }
  EXPECT_EQ(bytes_in_use(), at_rest);
}

TEST_F(Hooks, AnAllocatorCannotChangeOnceItIsInUse) {
  const World world;
  EXPECT_THROW(set_allocator({}), Error);
}

TEST_F(Hooks, AFullHeapIsAnException) {
  const World first;
  heap.is_full = true;
  EXPECT_THROW(World(), std::bad_alloc);
  heap.is_full = false;
}

TEST_F(Hooks, ZonesNestAndChangeNoResult) {
  const std::uint64_t unprofiled = hash_on(make_thread_pool(1));
  static std::vector<std::string> open;
  static std::set<std::string> seen;
  static constexpr auto begin_zone = [](const char* name) -> std::uint64_t {
    seen.insert((open.empty() ? "" : open.back() + " > ") + name);
    open.emplace_back(name);
    return open.size();
  };
  static constexpr auto end_zone = [](std::uint64_t zone) {
    EXPECT_EQ(zone, open.size());
    open.pop_back();
  };
  set_profiler({
      .begin = [](void* /*user*/, const char* name) { return begin_zone(name); },
      .end = [](void* /*user*/, std::uint64_t zone) { end_zone(zone); },
  });
  EXPECT_EQ(hash_on(make_thread_pool(1)), unprofiled);
  set_profiler({});
  EXPECT_TRUE(open.empty());
  for (const char* zone : {"plinth apply", "plinth step > plinth contacts", "plinth step > plinth solver"}) {
    EXPECT_TRUE(seen.contains(zone)) << zone;
  }
  EXPECT_THROW(set_profiler({.end = [](void* /*user*/, std::uint64_t /*zone*/) {}}), Error);
}

/// Stands for an engine's.
struct JobSystem {
  [[nodiscard]] int worker_count() const { return 3; }
  std::future<void> submit(std::function<void()> job) { return std::async(std::launch::async, std::move(job)); }
  void wait(const std::future<void>& job) { job.wait(); }
};

class EngineExecutor final : public Executor {
 public:
  explicit EngineExecutor(JobSystem& jobs) : jobs_(jobs) {}

  [[nodiscard]] int thread_count() const override { return jobs_.worker_count() + 1; }

  void run(std::size_t count, Task task, void* context) override {
    std::vector<std::future<void>> submitted;
    for (std::size_t i = 1; i < count; ++i) submitted.push_back(jobs_.submit([=] { task(context, i); }));
    if (count > 0) task(context, 0);
    for (const auto& job : submitted) jobs_.wait(job);
  }

 private:
  JobSystem& jobs_;
};

TEST_F(Hooks, AnEnginesJobSystemGivesTheSameBits) {
  JobSystem jobs;
  EXPECT_EQ(hash_on(std::make_shared<EngineExecutor>(jobs)), hash_on(make_thread_pool(1)));
}

}  // namespace
}  // namespace plinth::test
