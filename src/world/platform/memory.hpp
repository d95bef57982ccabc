// The containers of the simulation, which take their memory from the engine's allocator.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <vector>

namespace plinth::detail {

/// Throws `std::bad_alloc`. `size` must be above 0.
[[nodiscard]] void* allocate_bytes(std::size_t size, std::size_t alignment);
void deallocate_bytes(void* block, std::size_t size, std::size_t alignment) noexcept;

/// Gives Jolt its memory functions, unless the host has. From then on the allocator cannot change.
void set_jolt_allocator();

template <class T>
struct EngineAllocator {
  using value_type = T;

  EngineAllocator() = default;
  template <class Other>
  EngineAllocator(const EngineAllocator<Other>& /*other*/) {}

  // NOLINTBEGIN(bugprone-sizeof-expression): containers allocate arrays of pointers too.
  [[nodiscard]] T* allocate(std::size_t count) {
    return static_cast<T*>(allocate_bytes(count * sizeof(T), alignof(T)));
  }
  void deallocate(T* items, std::size_t count) noexcept {
    deallocate_bytes(static_cast<void*>(items), count * sizeof(T), alignof(T));
  }
  // NOLINTEND(bugprone-sizeof-expression)
  friend bool operator==(EngineAllocator /*a*/, EngineAllocator /*b*/) { return true; }
};

template <class T>
using Array = std::vector<T, EngineAllocator<T>>;
template <class Key>
using Set = std::set<Key, std::less<>, EngineAllocator<Key>>;
template <class Key, class Value>
using Map = std::map<Key, Value, std::less<>, EngineAllocator<std::pair<const Key, Value>>>;
template <class Key, class Value, class Hash = std::hash<Key>>
using HashMap = std::unordered_map<Key, Value, Hash, std::equal_to<>, EngineAllocator<std::pair<const Key, Value>>>;

template <class T, class... Arguments>
std::shared_ptr<T> new_shared(Arguments&&... arguments) {
  return std::allocate_shared<T>(EngineAllocator<std::remove_const_t<T>>(), std::forward<Arguments>(arguments)...);
}

}  // namespace plinth::detail
