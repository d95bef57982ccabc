#include "world/platform/jolt.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <mutex>

#include "world/platform/cpu.hpp"

namespace plinth::detail {
namespace {

void ignore_message(const char* /*format*/, ...) {}

}  // namespace

#ifdef PLINTH_WASM_MODULE
void register_jolt_shapes();
#endif

void start_jolt() {
  require_supported_cpu();
  static std::once_flag once;
  std::call_once(once, [] {
    set_jolt_allocator();
    if (JPH::Factory::sInstance != nullptr) return;
    if (!JPH::VerifyJoltVersionID()) throw Error("Jolt: the library was built with other options than its headers");
    // Jolt's own default stops the process at its first message.
    JPH::Trace = ignore_message;
#ifdef PLINTH_WASM_MODULE
    register_jolt_shapes();
#else
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
#endif
  });
}

}  // namespace plinth::detail
