#include "world/platform/memory.hpp"

#include <atomic>
#include <cstring>

#include "plinth/hooks.hpp"
#include "world/platform/jolt.hpp"

namespace plinth {
namespace detail {
namespace {

constinit Allocator engine_allocator;
constinit bool allocator_was_set = false;
constinit std::atomic<bool> jolt_has_allocator = false;
constinit std::atomic<std::size_t> allocated_bytes = 0;

#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
/// Jolt does not say how large a block is when it frees it, so this goes just before each of its blocks.
struct JoltBlockHeader {
  /// Of the whole allocation. The header's room is as large as the alignment.
  std::size_t size, alignment;
};
/// What Jolt expects of a block for which it names no alignment.
constexpr std::size_t least_jolt_alignment = 16;
static_assert(sizeof(JoltBlockHeader) <= least_jolt_alignment);

void* allocate_for_jolt(std::size_t size, std::size_t alignment) {
  alignment = std::max(alignment, least_jolt_alignment);
  const JoltBlockHeader header{size + alignment, alignment};
  std::byte* block = static_cast<std::byte*>(allocate_bytes(header.size, alignment)) + alignment;
  std::memcpy(block - sizeof header, &header, sizeof header);
  return block;
}

void free_for_jolt(void* block) {
  if (block == nullptr) return;
  JoltBlockHeader header{};
  std::memcpy(&header, static_cast<std::byte*>(block) - sizeof header, sizeof header);
  deallocate_bytes(static_cast<std::byte*>(block) - header.alignment, header.size, header.alignment);
}
#endif

}  // namespace

void* allocate_bytes(std::size_t size, std::size_t alignment) {
  const Allocator& engine = engine_allocator;
  void* block = engine.allocate != nullptr                     ? engine.allocate(engine.user, size, alignment)
                : alignment > __STDCPP_DEFAULT_NEW_ALIGNMENT__ ? ::operator new(size, std::align_val_t{alignment})
                                                               : ::operator new(size);
  if (block == nullptr) throw std::bad_alloc();
  allocated_bytes.fetch_add(size, std::memory_order_relaxed);
  return block;
}

void deallocate_bytes(void* block, std::size_t size, std::size_t alignment) noexcept {
  allocated_bytes.fetch_sub(size, std::memory_order_relaxed);
  if (engine_allocator.deallocate != nullptr) {
    engine_allocator.deallocate(engine_allocator.user, block, size, alignment);
  } else if (alignment > __STDCPP_DEFAULT_NEW_ALIGNMENT__) {
    ::operator delete(block, std::align_val_t{alignment});
  } else {
    ::operator delete(block);
  }
}

void set_jolt_allocator() {
  jolt_has_allocator = true;
#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
  if (JPH::Allocate != nullptr) return;
  // A host that uses Jolt itself may register the default later on, which must then be able to free these blocks.
  if (!allocator_was_set) {
    JPH::RegisterDefaultAllocator();
    return;
  }
  JPH::Allocate = [](std::size_t size) { return allocate_for_jolt(size, 0); };
  JPH::AlignedAllocate = allocate_for_jolt;
  JPH::Free = JPH::AlignedFree = free_for_jolt;
  JPH::Reallocate = [](void* old, std::size_t old_size, std::size_t size) {
    void* block = allocate_for_jolt(size, 0);
    if (old != nullptr) std::memcpy(block, old, std::min(old_size, size));
    free_for_jolt(old);
    return block;
  };
#endif
}

}  // namespace detail

void set_allocator(const Allocator& allocator) {
  if ((allocator.allocate == nullptr) != (allocator.deallocate == nullptr)) {
    throw Error("allocator: allocate and deallocate must be set together");
  }
  if (detail::jolt_has_allocator || bytes_in_use() != 0) {
    throw Error("allocator: must be set before the first world, shape or snapshot is made");
  }
  detail::engine_allocator = allocator;
  detail::allocator_was_set = true;
}

std::size_t bytes_in_use() { return detail::allocated_bytes.load(std::memory_order_relaxed); }

}  // namespace plinth
