// What one JavaScript thread has made. A worker that ends runs no finalizer of JavaScript's, so it is all freed here.
#pragma once

#define NAPI_VERSION 8
#include <node_api.h>

#include <memory>
#include <unordered_map>

namespace plinth::addon {

class Holdings {
 public:
  /// Handles may go in any order: a world shares its pool's threads, and a rewound view knows when its world is gone.
  template <auto destroy, class Handle>
  Handle* keep(Handle* handle) {
    keep(handle, [](void* pointer) { destroy(static_cast<Handle*>(pointer)); });
    return handle;
  }

  void keep(void* handle, void (*destroy)(void*)) {
    Owner owner(handle, destroy);
    owners_.emplace(handle, std::move(owner));
  }

  void release(void* handle) { owners_.erase(handle); }

  /// The function that makes a JavaScript error of a status.
  napi_ref error_maker = nullptr;
  /// The function that runs damage rules.
  napi_ref judge = nullptr;

 private:
  using Owner = std::unique_ptr<void, void (*)(void*)>;
  std::unordered_map<void*, Owner> owners_;
};

}  // namespace plinth::addon
