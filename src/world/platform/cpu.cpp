// Jolt's library uses AVX in its static initialisers, so a check in ordinary code would come too late. The dynamic
// loader calls an indirect function's resolver before any of those, and before the C library can be used.
#include "world/platform/cpu.hpp"

#include <cstddef>

#if defined(JPH_USE_AVX2) && defined(__x86_64__) && defined(__GLIBC__)

#include <sys/syscall.h>

namespace {

void system_call(long number, long first, const void* second, std::size_t third) {
  asm volatile("syscall" : "+a"(number) : "D"(first), "S"(second), "d"(third) : "rcx", "r11", "memory");
}

}  // namespace

extern "C" auto plinth_check_cpu() -> void (*)() {
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi")) {
    static constexpr char message[] = "plinth: this CPU lacks AVX2, which the Jolt physics library needs\n";
    system_call(SYS_write, 2, message, sizeof message - 1);
    system_call(SYS_exit_group, 2, nullptr, 0);
  }
  return [] {};
}

namespace plinth::detail {
[[gnu::ifunc("plinth_check_cpu")]] void require_supported_cpu();
}

#else

void plinth::detail::require_supported_cpu() {}

#endif
