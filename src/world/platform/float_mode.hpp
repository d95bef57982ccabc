#pragma once

#if defined(__SSE2__) && !defined(__EMSCRIPTEN__)
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace plinth::detail {

/// Holds the thread at IEEE defaults for a scope, whatever rounding or flushing the host has chosen.
class StandardFloats {
 public:
  StandardFloats() {
    if (host_ != standard) set_mode(standard);
  }
  StandardFloats(const StandardFloats&) = delete;
  StandardFloats& operator=(const StandardFloats&) = delete;
  ~StandardFloats() {
    if (host_ != standard) set_mode(host_);
  }

 private:
#if defined(__SSE2__) && !defined(__EMSCRIPTEN__)
  static constexpr unsigned standard = 0x1F80;
  static constexpr unsigned sticky_flags = 0x3F;
  static unsigned mode() { return _mm_getcsr() & ~sticky_flags; }
  static void set_mode(unsigned value) { _mm_setcsr(value); }
#else
  static constexpr unsigned standard = FE_TONEAREST;
  static unsigned mode() { return static_cast<unsigned>(std::fegetround()); }
  static void set_mode(unsigned value) { std::fesetround(static_cast<int>(value)); }
#endif
  unsigned host_ = mode();
};

}  // namespace plinth::detail
