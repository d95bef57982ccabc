#pragma once

#include "plinth/hooks.hpp"

namespace plinth::detail {

extern Profiler engine_profiler;

/// Tells the engine's profiler of a scope. Zones go round phases, and never round one body's work.
class ProfileZone {
 public:
  /// `name` is a literal.
  explicit ProfileZone(const char* name) {
    if (engine_profiler.begin != nullptr) zone_ = engine_profiler.begin(engine_profiler.user, name);
  }
  ProfileZone(const ProfileZone&) = delete;
  ProfileZone& operator=(const ProfileZone&) = delete;
  ~ProfileZone() {
    if (engine_profiler.end != nullptr) engine_profiler.end(engine_profiler.user, zone_);
  }

 private:
  std::uint64_t zone_ = 0;
};

/// Calls `work` inside a zone.
template <class Work>
auto profiled(const char* name, Work work) {
  const ProfileZone zone(name);
  return work();
}

}  // namespace plinth::detail
