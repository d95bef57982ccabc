// Where an engine takes over Plinth's memory, and sees its time. Both hooks serve the whole process.
#pragma once

#include <cstddef>
#include <cstdint>

namespace plinth {

/// Both functions are called from any thread, and must not throw or call Plinth. Leave both null for the C++ heap.
struct Allocator {
  /// `size` is above 0, and `alignment` is a power of two, at most 64. Null means that memory has run out.
  void* (*allocate)(void* user, std::size_t size, std::size_t alignment) = nullptr;
  /// Gets the size and alignment that the block was asked for with.
  void (*deallocate)(void* user, void* block, std::size_t size, std::size_t alignment) = nullptr;
  void* user = nullptr;
};

/// Call it before the first world, shape or snapshot is made; later, it throws `Error`. The allocator must outlive
/// them.
void set_allocator(const Allocator& allocator);

/// What worlds, their snapshots and their shapes hold now. What Jolt holds for shapes counts after `set_allocator`
/// only.
[[nodiscard]] std::size_t bytes_in_use();

/// Zones nest, and end on the thread that began them. Both functions are called from any thread, and must not throw.
struct Profiler {
  /// `name` lasts as long as the program. The result is handed to `end`.
  std::uint64_t (*begin)(void* user, const char* name) = nullptr;
  void (*end)(void* user, std::uint64_t zone) = nullptr;
  void* user = nullptr;
};

/// Call it while no other thread is inside Plinth. `{}` turns profiling off. Throws `Error` if only one function is
/// set.
void set_profiler(const Profiler& profiler);

}  // namespace plinth
