#pragma once

#include <cstdint>

namespace plinth::detail {

/// Two things can collide only if each one's `layer` shares a bit with the other's `mask`.
struct Filter {
  std::uint32_t layer = 0;
  std::uint32_t mask = 0;

  [[nodiscard]] bool meets(Filter other) const { return (layer & other.mask) != 0 && (other.layer & mask) != 0; }
};

}  // namespace plinth::detail
