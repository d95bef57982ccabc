// Structs that cross with their size, so that they can grow. A program built against an older header has shorter ones.
#pragma once

#include <cstring>

#include "capi/guard.hpp"

namespace plinth::capi {

/// In the release that first had it. These never change.
template <class Struct>
constexpr std::size_t first_size() {
  if (std::is_same_v<Struct, plinth_world_settings>) return 40;
  if (std::is_same_v<Struct, plinth_step_report>) return 8 + sizeof(void*);
  if (std::is_same_v<Struct, plinth_replay_info>) return 16 + 2 * sizeof(void*);
  if (std::is_same_v<Struct, plinth_character_state>) return 176;
  if (std::is_same_v<Struct, plinth_placement>) return 32;
  if (std::is_same_v<Struct, plinth_level_info>) return 40;
  return 16;
}

void check_size(std::size_t size, std::size_t first, std::size_t present, const char* name);

/// The caller's struct. What it lacks, or all of it when it is null, comes from `defaults`.
template <class Struct>
Struct take(const Struct* in, std::size_t size, Struct defaults, const char* name) {
  if (in == nullptr) return defaults;
  check_size(size, first_size<Struct>(), sizeof(Struct), name);
  std::memcpy(&defaults, in, size);
  return defaults;
}

/// Fills as much as the caller has of a struct. `make` runs only once `out` and `size` are known to be good.
template <class Struct, class Make>
void give(Struct* out, std::size_t size, const char* name, Make make) {
  need(out, name);
  check_size(size, first_size<Struct>(), sizeof(Struct), name);
  const Struct value = make();
  std::memcpy(out, &value, size);
}

}  // namespace plinth::capi
