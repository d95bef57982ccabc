#include "world/events/events.hpp"

#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

void Events::save(SavedState& state) { state.events = events_; }

void Events::restore(const SavedState& state) { events_ = state.events; }

}  // namespace plinth::detail
