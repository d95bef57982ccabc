#pragma once

#include "world/platform/processor.hpp"

namespace plinth::detail {

/// Holds the thread at IEEE defaults for a scope, whatever rounding or flushing the host has chosen.
class StandardFloats {
 public:
  StandardFloats() {
    if (host_ != standard_float_mode) set_float_mode(standard_float_mode);
  }
  StandardFloats(const StandardFloats&) = delete;
  StandardFloats& operator=(const StandardFloats&) = delete;
  ~StandardFloats() {
    if (host_ != standard_float_mode) set_float_mode(host_);
  }

 private:
  std::uint64_t host_ = float_mode();
};

}  // namespace plinth::detail
