#include "world/solver/jolt.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <mutex>

#include "world/solver/cpu.hpp"

namespace plinth::detail {
namespace {

void ignore_message(const char* /*format*/, ...) {}

}  // namespace

void start_jolt() {
  require_supported_cpu();
  static std::once_flag once;
  std::call_once(once, [] {
    if (JPH::Factory::sInstance != nullptr) return;
    if (!JPH::VerifyJoltVersionID()) throw Error("Jolt: the library was built with other options than its headers");
#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
    if (JPH::Allocate == nullptr) JPH::RegisterDefaultAllocator();
#endif
    // Jolt's own default stops the process at its first message.
    JPH::Trace = ignore_message;
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
  });
}

}  // namespace plinth::detail
