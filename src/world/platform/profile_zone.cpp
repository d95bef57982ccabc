#include "world/platform/profile_zone.hpp"

#include "plinth/types.hpp"

namespace plinth {

constinit Profiler detail::engine_profiler;

void set_profiler(const Profiler& profiler) {
  if ((profiler.begin == nullptr) != (profiler.end == nullptr))
    throw Error("profiler: begin and end must be set together");
  detail::engine_profiler = profiler;
}

}  // namespace plinth
