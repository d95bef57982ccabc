// Turns bad arguments and exceptions into statuses.
#pragma once

#include <span>
#include <string>

#include "plinth/plinth.h"
#include "plinth/types.hpp"

namespace plinth::capi {

/// An error with a status other than `PLINTH_BAD_INPUT`.
class Failure : public Error {
 public:
  Failure(plinth_status code, const std::string& message) : Error(message), status(code) {}
  plinth_status status;
};

/// Keeps the message for `plinth_last_error`, and returns `status`.
plinth_status fail(plinth_status status, const char* message) noexcept;
/// Call it in a catch block.
plinth_status fail_with_exception() noexcept;

/// Runs the body of a C function. It returns a status, or nothing for success.
template <class Body>
plinth_status guarded(Body body) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return PLINTH_OK;
    } else {
      return body();
    }
  } catch (...) {
    return fail_with_exception();
  }
}

[[noreturn]] void throw_null(const char* name);

template <class T>
T& need(T* pointer, const char* name) {
  if (pointer == nullptr) throw_null(name);
  return *pointer;
}

/// An output, emptied first so that a failed call leaves nothing stale in it.
template <class T>
T& output(T* pointer, const char* name) {
  return need(pointer, name) = T{};
}

/// A caller's array as the C++ type of the same layout.
template <class Item, class CItem>
std::span<Item> array(CItem* items, std::size_t count, const char* name) {
  if constexpr (!std::is_void_v<CItem>) static_assert(sizeof(Item) == sizeof(CItem));
  if (count > PTRDIFF_MAX / sizeof(Item)) {
    throw Failure(PLINTH_WRONG_SIZE, std::string(name) + ": no array holds " + std::to_string(count) + " items");
  }
  if (items == nullptr && count != 0) throw_null(name);
  return {reinterpret_cast<Item*>(items), count};
}

/// Lends the array that `read` gives, as the C type of the same layout.
template <class CItem, class Read>
plinth_status lend(const CItem** items, std::size_t* count, Read read) noexcept {
  return guarded([&] {
    std::size_t& size = output(count, "count");
    const CItem*& first = output(items, "the array's output pointer");
    const std::span source = read();
    static_assert(sizeof source[0] == sizeof(CItem));
    first = reinterpret_cast<const CItem*>(source.data());
    size = source.size();
  });
}

/// `PLINTH_SHORT_BUFFER` when `count` is over `capacity`.
plinth_status fits(std::size_t count, std::size_t capacity, const char* name);

}  // namespace plinth::capi
