// What the simulation needs of a processor beyond standard C++ and the vectors of simd.hpp.
//
// `float_mode` is the thread's rounding and flushing, and `standard_float_mode` is IEEE's default. `pause_spinning`
// tells the processor that this thread is in a wait loop. `prefetch_line` asks for a cache line, and never changes a
// result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#if defined(__aarch64__) || defined(_M_ARM64)
#define PLINTH_ARM64
#ifdef _MSC_VER
#include <intrin.h>
#endif
#elif defined(__x86_64__) || defined(_M_X64)
#define PLINTH_X86_64
#include <emmintrin.h>
#elif !defined(__wasm__)
#error "Plinth runs on x86-64, ARM64 and wasm32"
#endif

namespace plinth::detail {

/// The wasm module is built without threads, so the code that shares work between them is left out of it.
#ifdef __wasm__
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

#if defined(PLINTH_X86_64)

/// MXCSR with every exception masked.
inline constexpr std::uint64_t standard_float_mode = 0x1F80;
inline std::uint64_t float_mode() {
  constexpr unsigned raised_exceptions = 0x3F;
  return _mm_getcsr() & ~raised_exceptions;
}
inline void set_float_mode(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
inline void pause_spinning() { _mm_pause(); }
inline void prefetch_line(const std::byte* address) {
  _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T0);
}

#elif defined(PLINTH_ARM64) && defined(_MSC_VER)

inline constexpr std::uint64_t standard_float_mode = 0;
inline std::uint64_t float_mode() { return static_cast<std::uint64_t>(_ReadStatusReg(ARM64_FPCR)); }
inline void set_float_mode(std::uint64_t mode) { _WriteStatusReg(ARM64_FPCR, static_cast<__int64>(mode)); }
inline void pause_spinning() { __yield(); }
inline void prefetch_line(const std::byte* address) { __prefetch(address); }

#elif defined(PLINTH_ARM64)

inline constexpr std::uint64_t standard_float_mode = 0;
inline std::uint64_t float_mode() {
  std::uint64_t mode = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
inline void set_float_mode(std::uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory"); }
inline void pause_spinning() { __asm__ volatile("yield"); }
inline void prefetch_line(const std::byte* address) { __builtin_prefetch(address); }

#else

/// WebAssembly has no other mode, and none of these instructions.
inline constexpr std::uint64_t standard_float_mode = 0;
inline std::uint64_t float_mode() { return standard_float_mode; }
inline void set_float_mode(std::uint64_t /*mode*/) {}
inline void pause_spinning() {}
inline void prefetch_line(const std::byte* /*address*/) {}

#endif

template <class T>
void prefetch(std::span<const T> items) {
  constexpr std::size_t cache_line = 64;
  const std::span<const std::byte> bytes = std::as_bytes(items);
  for (std::size_t i = 0; i < bytes.size(); i += cache_line) prefetch_line(&bytes[i]);
}

template <class T>
void prefetch(const T& item) {
  prefetch(std::span<const T>(&item, 1));
}

}  // namespace plinth::detail
