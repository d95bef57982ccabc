// Jolt does not check its allocations, and address 0 is writable in wasm. So stop at once when one fails.
#include <Jolt/Jolt.h>

#include <cstdlib>

extern "C" __attribute__((import_module("env"), import_name("plinth_out_of_memory"))) void plinth_out_of_memory();

namespace {

void* checked(void* memory, std::size_t size) {
  if (memory != nullptr || size == 0) return memory;
  plinth_out_of_memory();
  __builtin_trap();
}

[[gnu::constructor]] void check_jolt_allocations() {
#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
  JPH::Allocate = [](std::size_t size) { return checked(std::malloc(size), size); };
  JPH::Reallocate = [](void* old, std::size_t, std::size_t size) { return checked(std::realloc(old, size), size); };
  JPH::AlignedAllocate = [](std::size_t size, std::size_t alignment) {
    return checked(std::aligned_alloc(alignment, JPH::AlignUp(size, alignment)), size);
  };
  JPH::Free = JPH::AlignedFree = std::free;
#endif
}

}  // namespace
